// Sets whose values have a closed form: ranges and powers.
#include "set.h"

static void set_close(Job *job, Set *set, int64_t form, Int first, Int second, Int period) {
    Buffer *key = buffer_create_sized(job, 4 * sizeof(uint64_t));
    piece_pack(key, PIECE_TUPLE, piece_of((Int[]){int_of(form), first, second}, 3));
    Int largest = int_below(second, table_limit() + 1) ? second : first;
    set->base = (Rules){
        .key = key->data,
        .key_size = key->size,
        .facts = {.closed_period.period = period,
                  .largest_number = int_below(largest, table_limit() + 1) ? (size_t)largest.word : 0}};
}

// ---- min..max. The values are 0, 1, 2, …, each min times over, and start again after min + max heaps.

static bool range_member(Job *job, const Set *set, Int rank, Int *member) {
    *member = int_add(job, set->range.min, rank);
    return !int_less(set->range.max, *member);
}

static Int range_count(Job *job, const Set *set, Int bound) {
    return int_max(int_of(0), int_plus(job, int_sub(job, int_min(bound, set->range.max), set->range.min), 1));
}

static Int range_period(Job *job, const Set *set) {
    return int_add(job, set->range.min, set->range.max);
}

static Int range_value(Job *job, const Set *set, Int heap) {
    return int_div(job, int_mod(job, heap, range_period(job, set)), set->range.min);
}

static void range_tally(Job *job, const Set *set, Int end, ValueSpan *spans) {
    Int last = int_div(job, end, set->range.min);
    spans[0] = (ValueSpan){int_of(0), last, set->range.min};
    spans[1] = (ValueSpan){last, int_plus(job, last, 1), int_mod(job, end, set->range.min)};
}

// The moves lead to fewer than a period of consecutive heaps, so they meet the target's block at most twice.
static void range_reaching(Job *job, const Set *set, Int heap, Int target, Ranks *ranks) {
    Int period = range_period(job, set), count = range_count(job, set, heap);
    Int block_start = int_mul(job, target, set->range.min);
    Int block_end = int_min(int_add(job, block_start, set->range.min), period);
    // The move of rank r leaves the remainder top - 1 - r.
    Int top = int_plus(job, int_mod(job, int_sub(job, heap, set->range.min), period), 1);
    for (int lap = 0; lap < 2; lap++, top = int_add(job, top, period)) {
        Int first = int_max(int_of(0), int_sub(job, top, block_end));
        Int end = int_min(count, int_sub(job, top, block_start));
        ranks_add_span(job, ranks, first, int_sub(job, end, first));
    }
}

// The losing heaps come in blocks a period apart. The winner can reach only the next block down, and the
// loser none, so each block costs two moves.
static Int range_distance(Job *job, const Rules *rules, Piece heap) {
    const Set *set = (const Set *)rules;
    Int blocks = int_div(job, heap.at[0], range_period(job, set));
    return int_plus(job, int_shift_left(job, blocks, 1), !int_is(range_value(job, set, heap.at[0]), 0));
}

// Under misère play nobody goes below the least member while there is a choice. So play goes as normal play
// does on a heap that much smaller, and the loser then has one move more.
static Int range_misere_distance(Job *job, const Rules *rules, Piece heap) {
    Int rest = int_sub(job, heap.at[0], ((const Set *)rules)->range.min);
    return int_sign(rest) < 0 ? int_of(0) : int_plus(job, range_distance(job, rules, piece_of(&rest, 1)), 1);
}

static const char *range_name(Job *job, const Set *set) {
    return text_format(job, "the range %s to %s", int_brief(job, set->range.min),
                       int_brief(job, set->range.max));
}

static Datum range_explain(Job *job, const Set *set, Int heap, Int value) {
    Int period = range_period(job, set), remainder = int_mod(job, heap, period);
    const char *min = int_brief(job, set->range.min);
    const char *text = text_format(job,
                                   "With takes in %s, the values rise by 1 every %s heaps and start again "
                                   "every %s. A heap of %s leaves the remainder %s, "
                                   "which divided by %s and rounded down gives the value %s.",
                                   range_name(job, set), min, int_brief(job, period), int_brief(job, heap),
                                   int_brief(job, remainder), min, int_brief(job, value));
    return formula_step(job, "range", text,
                        RECORD(job, {"min", datum_int(set->range.min)}, {"max", datum_int(set->range.max)},
                               {"remainder", datum_int(remainder)}));
}

void set_from_range(Job *job, Set *set, Int min, Int max) {
    static const SetForm form = {
        .member = range_member,
        .count = range_count,
        .value = range_value,
        .reaching = range_reaching,
        .name = range_name,
        .tally = range_tally,
        .explain = range_explain,
        .distance = range_distance,
    };
    set->form = &form;
    set->range.min = min;
    set->range.max = max;
    set_close(job, set, 'r', min, max, range_period(job, set));
    static const Theory misere = {.distance = range_misere_distance};
    set->base.misere = &misere;
}

// ---- 1, b, b², … Powers of an odd b are odd, so the game is that of {1}. Powers of an even b are 1 and b
// by turns modulo b + 1, so it is that of {1, b}: 0, 1, 0, 1, …, 0, 1, 2.

static bool powers_member(Job *job, const Set *set, Int rank, Int *member) {
    *member = int_of(1);
    for (size_t bit = int_bit_length(rank); bit-- > 0;) {
        *member = int_mul(job, *member, *member);
        if (int_bit(rank, bit))
            *member = int_mul(job, *member, set->base_of_powers);
    }
    return true;
}

static Int powers_period(Job *job, const Set *set) {
    return int_bit(set->base_of_powers, 0) ? int_of(2) : int_plus(job, set->base_of_powers, 1);
}

static Int powers_value(Job *job, const Set *set, Int heap) {
    Int remainder = int_mod(job, heap, powers_period(job, set));
    return int_of(int_equal(remainder, set->base_of_powers) ? 2 : int_bit(remainder, 0));
}

static void powers_tally(Job *job, const Set *set, Int end, ValueSpan *spans) {
    Int by_turns = int_min(end, set->base_of_powers), ones = int_shift_right(job, by_turns, 1);
    Int heaps[] = {int_sub(job, by_turns, ones), ones, int_sub(job, end, by_turns)};
    for (int64_t value = 0; value < 3; value++)
        spans[value] = (ValueSpan){int_of(value), int_of(value + 1), heaps[value]};
}

static void powers_reaching(Job *job, const Set *set, Int heap, Int target, Ranks *ranks) {
    uint32_t *offsets = JOB_ARRAY(job, uint32_t, 2);
    size_t count = 0;
    for (uint32_t rank = 0; rank < 2; rank++) {
        Int take = rank == 0 ? int_of(1) : set->base_of_powers;
        if (int_equal(powers_value(job, set, int_sub(job, heap, take)), target))
            offsets[count++] = rank;
    }
    if (count > 0)
        ranks_add_pattern(job, ranks, int_of(0), set_count_by_search(job, set, heap), 2, offsets, count);
}

static const char *powers_name(Job *job, const Set *set) {
    return text_format(job, "the powers of %s", int_brief(job, set->base_of_powers));
}

static Datum powers_explain(Job *job, const Set *set, Int heap, Int value) {
    Int modulus = powers_period(job, set), remainder = int_mod(job, heap, modulus);
    const char *pattern =
        int_bit(set->base_of_powers, 0)
            ? "Every take is odd, so the values are 0 and 1 by turns."
            : text_format(job,
                          "Every take is 1 more or 1 less than a multiple of %s, so the values repeat with "
                          "that period: 0 and 1 by turns, and 2 at the end.",
                          int_brief(job, modulus));
    const char *text =
        text_format(job, "%s A heap of %s leaves the remainder %s, so its value is %s.", pattern,
                    int_brief(job, heap), int_brief(job, remainder), int_brief(job, value));
    return formula_step(job, "powers", text,
                        RECORD(job, {"base", datum_int(set->base_of_powers)}, {"modulus", datum_int(modulus)},
                               {"remainder", datum_int(remainder)}));
}

void set_from_powers(Job *job, Set *set, Int base) {
    static const SetForm form = {
        .member = powers_member,
        .count = set_count_by_search,
        .value = powers_value,
        .reaching = powers_reaching,
        .name = powers_name,
        .tally = powers_tally,
        .explain = powers_explain,
    };
    set->form = &form;
    set->base_of_powers = base;
    set_close(job, set, 'p', base, base, powers_period(job, set));
}
