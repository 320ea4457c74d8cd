#include "sieve.h"

#include "forecast.h"
#include "sweep.h"

enum {
    WORK_PER_LOSS = 100,
    WORK_PER_READING = 5,
    SMALL_BOX = 1 << 12,  // a search of this costs little more
    LEAST_SHARE = 1 << 6, // of its box, that a range must be
    FILLED_SHARE = 8,     // how many times its effort a sieve takes where play seems to fill its box
    FIRST_DEBT = 1 << 19,
};

// ---- The cache

typedef struct {
    Workshop *workshop;
    Sought sought;
    Tuple corner;
    const Sieve *sieve;
} Order;

static Lease *lease_of(Workshop *workshop, Sought sought) {
    return workshop_bind(workshop, &workshop->sieves[sought], TABLE_SIEVE, sought, NULL);
}

static Lease *lease_for(const Order *order) {
    return lease_of(order->workshop, order->sought);
}

static bool fills_order(const void *table, void *context) {
    const Sieve *sieve = table;
    const Order *order = context;
    return tuple_is_within(&order->corner, &sieve->box.corner) &&
           sieve->done > box_index(&sieve->box, &order->corner);
}

static const Layout *layout_for(Job *job, const Order *order, const Sieve *last) {
    return layout_after(job, order->workshop, last ? &last->box : NULL, &order->corner);
}

static void sieve_in_turn(Job *job, Lease *lease, const void *last, void *context) {
    const Order *order = context;
    sweep_publish(job, lease, last, layout_for(job, order, last), order->workshop, order->sought);
}

static void fill_order(Job *job, void *context) {
    Order *order = context;
    order->sieve = lease_require(job, lease_for(order),
                                 (Need){fills_order, sieve_in_turn, order, tuple_aim(&order->corner)});
}

size_t sieve_most_pieces(Job *job, const Rules *rules, Piece corner) {
    if (!has_sieve_shape(rules->program))
        return 0;
    Tuple tuple = tuple_of_piece(job, corner);
    JobMark mark = job_mark(job);
    size_t most = layout_create(job, workshop_of(job, rules), &tuple)->most_pieces;
    job_rewind(job, mark);
    return most;
}

bool sieve_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink) {
    if (!has_sieve_shape(rules->program))
        return false;
    Order order = {workshop_of(job, rules), misere ? SEEK_MISERE_WINNERS : SEEK_WINNERS,
                   tuple_of_piece(job, to)};
    Tuple first = tuple_of_piece(job, from), sides = order.corner;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        sides.at[axis] -= first.at[axis];
    uint64_t size = box_size(&order.corner, rules->program->width);
    if (layout_is_beyond_all(&order.corner, rules->program->width) ||
        box_size(&sides, rules->program->width) < size / LEAST_SHARE ||
        size > sieve_most_pieces(job, rules, to))
        return false;
    fill_order(job, &order);
    const Box *box = &order.sieve->box;
    int64_t found = 0;
    for (size_t index = box_index(box, &first), last = box_index(box, &order.corner);
         (index = sieve_next_unmarked(order.sieve, index, last + 1)) <= last; index++) {
        job_charge(job, WORK_PER_LOSS);
        Tuple piece = box_piece(box, index);
        if (!tuple_is_within(&first, &piece) || !tuple_is_within(&piece, &order.corner))
            continue;
        table_admit(job, int_of(++found));
        JobMark mark = job_mark(job);
        Int numbers[MAX_WIDTH];
        for (size_t axis = 0; axis < box->width; axis++)
            numbers[axis] = int_of(piece.at[axis]);
        sink.accept(job, sink.context, piece_of(numbers, box->width));
        job_rewind(job, mark);
    }
    return true;
}

// ---- The method

static Order order_for(Job *job, const Question *question) {
    return (Order){workshop_of(job, question->rules), sought_by(question),
                   tuple_of_piece(job, question->piece)};
}

static bool applies(Job *job, const void *subject) {
    const Question *question = subject;
    return question_is_who_wins(question) && has_sieve_shape(question->rules->program);
}

static bool recall(Job *job, void *subject) {
    Order order = order_for(job, subject);
    const Sieve *sieve = lease_table(lease_for(&order));
    if (!sieve || !fills_order(sieve, &order))
        return false;
    question_settle(subject, sieve_is_marked(sieve, box_index(&sieve->box, &order.corner)));
    return true;
}

// Its cost is at least the size of its box, of which play may reach only a thin part. So it does not start
// with much less effort than that, unless a lined one has been worth making and is now outgrown. A lined one
// goes on to its end, since going on later costs a copy.
static WorkEnd take_turn(Job *job, Order *order, uint64_t effort) {
    size_t width = order->workshop->program->width;
    uint64_t size = box_size(&order->corner, width);
    if (layout_is_beyond_all(&order->corner, width))
        return WORK_DECLINED;
    const Sieve *last = lease_table(lease_for(order));
    uint64_t credit = last && last->is_lined ? last->box.size / 2 : 0;
    if (effort + credit / FILLED_SHARE < size / 64)
        return WORK_PAUSED;
    JobMark mark = job_mark(job);
    const Layout *layout = layout_for(job, order, last);
    bool is_possible = layout_is_admitted(layout);
    effort *=
        is_possible && layout_is_filled(layout) && effort < ANY_EFFORT / FILLED_SHARE ? FILLED_SHARE : 1;
    bool is_due = layout->is_lined ? effort + credit >= layout->box.size / 4 : effort >= size / 4;
    effort = layout->is_lined ? size_max(effort, (2 + layout->lines.count / 2) * layout->box.size) : effort;
    job_rewind(job, mark);
    if (!is_possible)
        return WORK_DECLINED;
    return is_due && job_within(job, effort, fill_order, order) ? WORK_DONE : WORK_PAUSED;
}

// Its limit is higher than that of a search, and so is the one to name.
static void refuse_if_too_large(Job *job, const Question *question, const Order *order) {
    size_t width = question->rules->program->width,
           most = sieve_most_pieces(job, question->rules, question->piece);
    if (most > 0 && box_size(&order->corner, width) > most)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "play_length", .limit = most},
                 "There are more than %zu pieces from 0 to %s, and nothing is proved for these rules. Try a "
                 "smaller piece.%s",
                 most, tuple_text(job, &order->corner, width), table_limit_advice(table_limit()));
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Order order = order_for(job, subject);
    if (box_size(&order.corner, order.workshop->program->width) < SMALL_BOX)
        return WORK_DECLINED;
    WorkEnd end = take_turn(job, &order, effort);
    if (end == WORK_DECLINED)
        refuse_if_too_large(job, subject, &order);
    return end == WORK_DONE && !recall(job, subject) ? WORK_PAUSED : end;
}

const Method method_sieve = {"sieve", applies, recall, work, .paces_itself = true};

// ---- Many pieces

void sieve_expect(Job *job, const Rules *rules, const Rule *query) {
    if (has_sieve_shape(rules->program))
        workshop_of(job, rules)->expected = forecast_corner(job, query);
}

SieveReader sieve_reader_of(const Rules *rules, bool misere) {
    return (SieveReader){has_sieve_shape(rules->program) ? rules : NULL,
                         misere ? SEEK_MISERE_WINNERS : SEEK_WINNERS, .due = FIRST_DEBT};
}

// The piece's number in the sieve at hand, or SIZE_MAX if that lacks it.
static inline size_t locate(Job *job, const SieveReader *reader, const Tuple *piece, const Sieve **found) {
    const Sieve *sieve = *found = lease_table(lease_of(workshop_of(job, reader->rules), reader->sought));
    size_t index = 0;
    for (size_t axis = 0; sieve && axis < sieve->box.width; axis++) {
        if (piece->at[axis] > sieve->box.corner.at[axis])
            return SIZE_MAX;
        index = index * ((size_t)sieve->box.corner.at[axis] + 1) + (size_t)piece->at[axis];
    }
    return sieve && index < sieve->done ? index : SIZE_MAX;
}

Verdict sieve_read(Job *job, const SieveReader *reader, const Tuple *piece) {
    const Sieve *sieve;
    size_t index = locate(job, reader, piece, &sieve);
    return index == SIZE_MAX ? VERDICT_UNKNOWN : sieve_is_marked(sieve, index) ? VERDICT_WIN : VERDICT_LOSE;
}

uint64_t sieve_count_wins(Job *job, const SieveReader *reader, const Tuple *piece, size_t axis,
                          uint64_t most) {
    const Sieve *sieve;
    size_t index = locate(job, reader, piece, &sieve);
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
    offer->end = take_turn(job, &offer->order, offer->effort);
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
