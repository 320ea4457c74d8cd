#include "tally.h"

#include "../periods.h"

#include "methods/prover/ranges.h"

#include "grundy/order.h"
#include "grundy/questions.h"

static void widen(Buffer *entries, size_t width) {
    size_t added = width * sizeof(int32_t) - entries->size;
    memset(buffer_extend(entries, added), 0, added);
}

static Buffer *add_layer(Job *job, HeapTally *tally, Int weight) {
    Buffer *entries = buffer_create(job);
    widen(entries, tally->width);
    tally->layers[tally->layer_count].weight = weight;
    return tally->layers[tally->layer_count++].entries = entries;
}

static void make_room(Job *job, HeapTally *tally, Int value) {
    if (!int_below(value, MAX_TALLY_WIDTH))
        job_fail(
            job,
            (Fault){
                .code = ERROR_TOO_LARGE, .reason = "value", .pointer = "/to", .limit = MAX_TALLY_WIDTH - 1},
            "A heap in the range has the Grundy value %s, and counting takes values up to %d. Try a range of "
            "smaller heaps.",
            int_brief(job, value), MAX_TALLY_WIDTH - 1);
    while (tally->width <= (size_t)value.word)
        tally->width *= 2;
    for (size_t i = 0; i < tally->layer_count; i++)
        widen(tally->layers[i].entries, tally->width);
}

static Int value_past(Job *job, const Rules *rules, Int first, int64_t offset) {
    Int heap = int_plus(job, first, offset);
    return piece_grundy(job, rules, piece_of(&heap, 1));
}

// Adds a layer for `count` heaps from `first` on.
static void add_heaps(Job *job, HeapTally *tally, const Rules *rules, Int first, Int count, Int weight) {
    if (int_sign(count) <= 0 || int_is(weight, 0))
        return;
    size_t most = size_min(table_limit() + 1, INT32_MAX);
    if (!int_below(count, most + 1))
        job_fail(
            job, (Fault){.code = ERROR_TOO_LARGE, .reason = "table_size", .pointer = "/to", .limit = most},
            "The count needs the values of %s heaps. Unless a period without a saltus is proved, it takes at "
            "most %zu, and "
            "their values must be below %d.",
            int_brief(job, count), most, MAX_TALLY_WIDTH);
    Buffer *entries = add_layer(job, tally, weight);
    // The last heap comes first, so that a table grows in one go, and values that are too large show at once.
    make_room(job, tally, value_past(job, rules, first, count.word - 1));
    Sequence *sequence = rules_sequence(rules, SEEK_VALUES);
    const SequenceTable *table =
        sequence ? sequence_require(job, sequence, int_plus(job, first, count.word - 1)) : NULL;
    size_t start = table ? sequence_reduce(job, table, first) : 0;
    JobMark mark = job_mark(job);
    for (int64_t i = 0; i < count.word; i++) {
        job_charge(job, 2);
        Int value = table ? int_of(sequence_at(table, start + (size_t)i)) : value_past(job, rules, first, i);
        if (!int_below(value, tally->width))
            make_room(job, tally, value);
        BUFFER_ITEMS(entries, int32_t)[value.word]++;
        if (!table)
            job_rewind(job, mark);
    }
}

// Adds the heaps of a period that are below `end`, `times` over.
static void add_by_formula(Job *job, HeapTally *tally, const Rules *rules, Int end, Int times) {
    ValueSpan spans[MAX_VALUE_SPANS] = {0};
    rules->normal->tally(job, rules, end, spans);
    for (const ValueSpan *span = spans; span < spans + MAX_VALUE_SPANS; span++) {
        Int weight = int_mul(job, span->heaps, times);
        if (int_is(weight, 0) || !int_less(span->first, span->end))
            continue;
        make_room(job, tally, int_plus(job, span->end, -1));
        Buffer *entries = add_layer(job, tally, weight);
        job_charge(job, tally->width);
        for (int64_t value = span->first.word; value < span->end.word; value++)
            BUFFER_ITEMS(entries, int32_t)[value] = 1;
    }
}

// The heaps below `end`, less those below `from`.
static void add_range_by_formula(Job *job, HeapTally *tally, const Rules *rules, Int from, Int end,
                                 Int period) {
    Int laps = int_sub(job, int_div(job, end, period), int_div(job, from, period));
    add_by_formula(job, tally, rules, period, laps);
    add_by_formula(job, tally, rules, int_mod(job, end, period), int_of(1));
    add_by_formula(job, tally, rules, int_mod(job, from, period), int_of(-1));
}

// Each layer has so many bits of every count that its sum still fits.
static bool add_by_automaton(Job *job, HeapTally *tally, const Rules *rules, Int from, Int to) {
    enum { LEAST_HEAPS = 1 << 20, VALUE_BITS = 12, LAYER_BITS = 31 - VALUE_BITS };
    Buffer *counts = buffer_create(job);
    if (int_below(int_sub(job, to, from), LEAST_HEAPS) ||
        !prover_tally(job, rules, from, to, 1 << VALUE_BITS, counts))
        return false;
    const ValueCount *first = BUFFER_ITEMS(counts, ValueCount),
                     *end = first + BUFFER_COUNT(counts, ValueCount);
    make_room(job, tally, end[-1].value);
    for (size_t shift = 0; shift < 64; shift += LAYER_BITS) {
        Buffer *entries = add_layer(job, tally, int_shift_left(job, int_of(1), shift));
        for (const ValueCount *count = first; count < end; count++)
            BUFFER_ITEMS(entries, int32_t)
        [count->value.word] = (int32_t)(int_limb(count->heaps, 0) >> shift & ((1 << LAYER_BITS) - 1));
    }
    return true;
}

HeapTally tally_heaps(Job *job, const Rules *rules, Int from, Int to) {
    HeapTally tally = {.width = 1};
    Int end = int_plus(job, to, 1);
    Period period;
    if (rules_period_up_to(job, rules, SEEK_VALUES, to, &period) && int_is(period.saltus, 0)) {
        if (rules->standard->normal->tally) {
            add_range_by_formula(job, &tally, rules->standard, from, end, period.period);
            return tally;
        }
        // Whole periods come off the range's end, and what is left moves down to the first periods.
        Int start = int_max(from, period.preperiod);
        Int laps = int_max(int_of(0), int_div(job, int_sub(job, end, start), period.period));
        Int shift =
            int_mul(job, int_div(job, int_sub(job, start, period.preperiod), period.period), period.period);
        add_heaps(job, &tally, rules, period.preperiod, period.period, laps);
        from = int_sub(job, from, shift);
        end = int_sub(job, int_sub(job, end, shift), int_mul(job, laps, period.period));
    } else if (add_by_automaton(job, &tally, rules, from, to)) {
        return tally;
    }
    add_heaps(job, &tally, rules, from, int_sub(job, end, from), int_of(1));
    return tally;
}
