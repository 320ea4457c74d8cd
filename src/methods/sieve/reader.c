#include "reader.h"

#include "forecast.h"
#include "order.h"

enum { WORK_PER_READING = 5, FIRST_DEBT = 1 << 19 };

void sieve_expect(Job *job, const Rules *rules, const Rule *query) {
    if (has_sieve_shape(rules->program))
        workshop_of(job, rules)->expected = forecast_corner(job, query);
}

SieveReader sieve_reader_of(const Rules *rules, bool misere) {
    return (SieveReader){has_sieve_shape(rules->program) ? rules : NULL, sought_winners(misere),
                         .due = FIRST_DEBT};
}

static const Sieve *sieve_at_hand(Job *job, const SieveReader *reader) {
    return lease_table(workshop_sieve(workshop_of(job, reader->rules), reader->sought));
}

Verdict sieve_read(Job *job, const SieveReader *reader, const Tuple *piece) {
    const Sieve *sieve = sieve_at_hand(job, reader);
    size_t index = sieve_locate(sieve, piece);
    return index == SIZE_MAX ? VERDICT_UNKNOWN : sieve_is_marked(sieve, index) ? VERDICT_WIN : VERDICT_LOSE;
}

uint64_t sieve_count_wins(Job *job, const SieveReader *reader, const Tuple *piece, size_t axis,
                          uint64_t most) {
    const Sieve *sieve = sieve_at_hand(job, reader);
    size_t index = sieve_locate(sieve, piece);
    if (index == SIZE_MAX)
        return 0;
    Tuple step = {0};
    step.at[axis] = 1;
    size_t stride = box_index(&sieve->box, &step), count = 0;
    most = size_min(most, (size_t)(sieve->box.corner.at[axis] - piece->at[axis]) + 1);
    if (stride == 1)
        count = sieve_next_unmarked(sieve, index, index + most) - index;
    while (count < most && sieve_is_marked(sieve, index + count * stride))
        count++;
    job_charge(job, WORK_PER_READING * (1 + (stride == 1 ? count / 64 : count)));
    return count;
}

typedef struct {
    Order order;
    uint64_t effort;
    WorkEnd end;
} Offer;

static void take_offer(Job *job, void *context) {
    Offer *offer = context;
    offer->end = order_take_turn(job, &offer->order, offer->effort);
}

void sieve_note_miss(Job *job, SieveReader *reader, const Tuple *piece, uint64_t work) {
    reader->debt += work;
    if (reader->debt < reader->due)
        return;
    Offer offer = {{workshop_of(job, reader->rules), reader->sought, *piece}, reader->debt, WORK_DECLINED};
    JobMark mark = job_mark(job);
    job_attempt(job, ANY_EFFORT, DECLINE_TOO_LARGE, take_offer, &offer);
    job_rewind(job, mark);
    reader->debt = offer.end == WORK_DONE ? 0 : reader->debt;
    reader->due = size_max(2 * reader->debt, FIRST_DEBT);
}
