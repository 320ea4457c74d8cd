// The quotient of any rules. Those that are not tame go to the method that grows it heap by heap.
//
// In a tame game each heap plays as the Nim heap of its value does, and the values first
// appear in order, so the monoid is that of Nim up to the largest value, with the same numbering.
#include "methods/quotient/growth.h"

#include "grundy/bits.h"
#include "grundy/buffer.h"
#include "grundy/order.h"
#include "grundy/questions.h"
#include "grundy/sequence.h"

typedef struct {
    Wish wish; // its count falls once a period is proved
    size_t preperiod, period;
    Buffer *values; // Element, of the heaps that are finished
    Quotient nim;   // covers them
} Gathering;

// `needed` heaps prove the period, and `shown` are enough to list.
static void note_period(Gathering *gathering, size_t preperiod, size_t period, size_t needed, size_t shown) {
    if (needed > gathering->wish.heap_count)
        return;
    gathering->preperiod = preperiod;
    gathering->period = period;
    gathering->wish.heap_count = size_min(gathering->wish.heap_count, shown);
}

static void try_closed_period(Job *job, Gathering *gathering) {
    Period closed = gathering->wish.rules->facts.closed_period;
    if (int_is(closed.period, 0) || !int_is(closed.saltus, 0) ||
        !int_below(int_add(job, closed.preperiod, closed.period), gathering->wish.heap_count + 1))
        return;
    size_t preperiod = (size_t)closed.preperiod.word, period = (size_t)closed.period.word;
    note_period(gathering, preperiod, period, preperiod + period, preperiod + 2 * period);
}

static void try_proved_period(Job *job, Gathering *gathering, size_t count) {
    Sequence *sequence = gathering->wish.rules->facts.values;
    const SequenceTable *table =
        sequence ? sequence_require(job, sequence, int_of((int64_t)count - 1)) : NULL;
    if (table && table->period && !gathering->period)
        note_period(gathering, table->preperiod, table->period, table->proof_count, table->proof_count);
}

// Nim's monoid grows only at powers of two, so the heaps up to the next come with it. False if out of reach.
static bool cover_value(Job *job, Gathering *gathering, size_t value) {
    if (value < gathering->nim.heap_count)
        return true;
    Quotient nim = grown_quotient(job, (Wish){.rules = game_compile(job, game_named("nim"), datum_null(), ""),
                                              .heap_count = (size_t)1 << bits_length(value),
                                              .effort = gathering->wish.effort});
    if (value < nim.heap_count)
        gathering->nim = nim;
    return value < nim.heap_count;
}

static bool gather_heap(Job *job, Gathering *gathering, Int heap) {
    JobMark mark = job_mark(job);
    job_charge(job, 20);
    size_t value = (size_t)piece_value(job, gathering->wish.rules, piece_of(&heap, 1)).grundy.word;
    job_rewind(job, mark);
    if (!cover_value(job, gathering, value))
        return false;
    *BUFFER_PUSH(gathering->values, Element) = (Element)value;
    return true;
}

static void gather(Job *job, void *context) {
    Gathering *gathering = context;
    try_closed_period(job, gathering);
    for (size_t heap = 1, tabled = 1; heap < gathering->wish.heap_count; heap++) {
        if (heap == tabled) {
            tabled = size_min(2 * tabled, gathering->wish.heap_count);
            try_proved_period(job, gathering, tabled);
        }
        if (heap < gathering->wish.heap_count && !gather_heap(job, gathering, int_of((int64_t)heap)))
            return;
    }
}

static Quotient tame_quotient(Job *job, Wish wish) {
    Gathering gathering = {.wish = wish, .values = buffer_create(job), .nim = quotient_of_no_heaps};
    *BUFFER_PUSH(gathering.values, Element) = 0;
    wish_pursue(job, &wish, gather, &gathering);

    Quotient quotient = gathering.nim;
    Element *elements = BUFFER_ITEMS(gathering.values, Element);
    quotient.heap_count = BUFFER_COUNT(gathering.values, Element);
    for (size_t heap = 0; heap < quotient.heap_count; heap++)
        elements[heap] = quotient.elements[elements[heap]];
    quotient.elements = elements;
    if (quotient.heap_count == gathering.wish.heap_count) {
        quotient.preperiod = gathering.preperiod;
        quotient.period = gathering.period;
    }
    return quotient;
}

static size_t count_up_to(Int max_heap) {
    return 1 + (int_below(max_heap, MAX_QUOTIENT_HEAP) ? (size_t)max_heap.word : MAX_QUOTIENT_HEAP);
}

static Quotient grant(Job *job, Wish wish) {
    return wish.rules->facts.tameness != NOT_TAME ? tame_quotient(job, wish) : grown_quotient(job, wish);
}

Quotient quotient_find(Job *job, const Rules *rules, Int max_heap, uint64_t effort) {
    return grant(job,
                 (Wish){.rules = rules->standard, .heap_count = count_up_to(max_heap), .effort = effort});
}

Quotient quotient_attempt(Job *job, const Rules *rules, Int max_heap) {
    quotient_admit_empty_heap(job, rules);
    return grant(job, (Wish){.rules = rules->standard,
                             .heap_count = count_up_to(max_heap),
                             .effort = ANY_EFFORT,
                             .may_fall_short = true});
}
