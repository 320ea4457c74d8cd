// Write the heaps in binary. The position loses exactly when each column sums to a multiple of k + 1 (Moore).
// Misère play is the same while a heap is above 1. After that, it loses when the count of heaps of 1 is one
// more than such a multiple.
#include "moore.h"

#include "grundy/bits.h"
#include "grundy/order.h"

#include <stdlib.h>

enum { SHOWN_COLUMNS = 64 };

typedef struct {
    uint32_t *sums; // by bit
    size_t count;
} Columns;

static Columns columns_of(Job *job, Piece heaps) {
    Columns columns = {.count = ints_bit_length(heaps.at, piece_width(heaps))};
    columns.sums = JOB_ZEROS(job, uint32_t, columns.count + 1);
    for (size_t i = 0; i < piece_width(heaps); i++) {
        size_t length = int_bit_length(heaps.at[i]);
        job_charge(job, 5 + length);
        for (size_t limb = 0; 64 * limb < length; limb++)
            for (uint64_t bits = int_limb(heaps.at[i], limb); bits; bits &= bits - 1)
                columns.sums[64 * limb + bits_lowest(bits)]++;
    }
    return columns;
}

// One more than the highest column whose sum is not a multiple; 0 if there is none.
static size_t unbalanced_height(const Rules *rules, Columns columns) {
    size_t height = columns.count;
    while (height > 0 && columns.sums[height - 1] % (moore_reach(rules) + 1) == 0)
        height--;
    return height;
}

Verdict columns_outcome(Job *job, const Rules *rules, Piece heaps) {
    JobMark mark = job_mark(job);
    bool loses = unbalanced_height(rules, columns_of(job, heaps)) == 0;
    job_rewind(job, mark);
    return loses ? VERDICT_LOSE : VERDICT_WIN;
}

// A heap as it is rebuilt from its highest bit down.
typedef struct {
    uint64_t *limbs;
    uint32_t index, length;
    bool is_lowered; // it has lost a higher bit, so its lower bits may be anything
} Row;

static int longest_first(const void *a, const void *b) {
    const Row *first = a, *second = b;
    return first->length != second->length ? (first->length < second->length ? 1 : -1)
                                           : (first->index > second->index) - (first->index < second->index);
}

// The lowered heaps make up what the others' sum lacks. If they are too few, the excess is less than the
// number of heaps that may still be touched, and that many more lose this bit.
static void balance_column(Row *rows, size_t count, size_t bit, size_t modulus) {
    uint64_t mask = (uint64_t)1 << bit % 64;
    size_t sum = 0, lowered = 0;
    for (Row *row = rows; row < rows + count; row++) {
        lowered += row->is_lowered;
        sum += !row->is_lowered && row->limbs[bit / 64] & mask;
    }
    size_t excess = sum % modulus, to_set = excess > 0 && modulus - excess <= lowered ? modulus - excess : 0,
           to_clear = to_set > 0 ? 0 : excess;
    for (Row *row = rows; row < rows + count; row++) {
        uint64_t *limb = &row->limbs[bit / 64];
        if (row->is_lowered) {
            *limb = to_set > 0 ? *limb | mask : *limb & ~mask;
            to_set -= to_set > 0;
        } else if (to_clear > 0 && *limb & mask) {
            *limb ^= mask;
            row->is_lowered = true;
            to_clear--;
        }
    }
}

Move columns_move(Job *job, const Rules *rules, Piece heaps) {
    size_t count = piece_width(heaps);
    Int *takes = JOB_ZEROS(job, Int, count);
    Row *rows = JOB_ARRAY(job, Row, count);
    for (uint32_t i = 0; i < count; i++) {
        size_t length = int_bit_length(heaps.at[i]);
        rows[i] = (Row){JOB_ARRAY(job, uint64_t, length / 64 + 1), i, (uint32_t)length};
        for (size_t limb = 0; limb <= length / 64; limb++)
            rows[i].limbs[limb] = int_limb(heaps.at[i], limb);
    }
    job_charge(job, 100 * count);
    qsort(rows, count, sizeof *rows, longest_first);
    for (size_t bit = rows[0].length, long_enough = 0; bit-- > 0;) {
        while (long_enough < count && rows[long_enough].length > bit)
            long_enough++;
        job_charge(job, 6 * long_enough);
        balance_column(rows, long_enough, bit, moore_reach(rules) + 1);
    }
    for (const Row *row = rows; row < rows + count; row++)
        if (row->is_lowered)
            takes[row->index] =
                int_sub(job, heaps.at[row->index], int_from_limbs(job, row->limbs, row->length / 64 + 1));
    return moore_move(takes, count);
}

static Datum modulus_of(Job *job, const Rules *rules) {
    return datum_int(int_plus(job, ((const Moore *)rules)->k, 1));
}

static Datum columns_step(Job *job, const Rules *rules, Piece heaps, const char *opening,
                          const char *if_balanced, const char *if_not, Datum value_terms) {
    Columns columns = columns_of(job, heaps);
    size_t height = unbalanced_height(rules, columns), top = columns.count <= SHOWN_COLUMNS || height == 0
                                                                 ? columns.count
                                                                 : size_max(height, SHOWN_COLUMNS);
    Datum sums = datum_list(job, size_min(top, SHOWN_COLUMNS)), modulus = modulus_of(job, rules);
    for (size_t i = 0; i < sums.count; i++)
        sums.items[i] = datum_size(columns.sums[top - 1 - i]);
    const char *finding =
        height == 0
            ? text_format(job, "Each is a multiple of %s, and no move keeps that so. %s",
                          datum_brief(job, modulus), if_balanced)
            : text_format(job, "That of bit %zu is not a multiple of %s, and a move can make them all so. %s",
                          height - 1, datum_brief(job, modulus), if_not);
    return formula_step(job, "moore",
                        text_format(job, "%sIn binary, the heaps' columns have the sums %s. %s", opening,
                                    datum_brief(job, sums), finding),
                        RECORD(job, {"modulus", modulus}, {"sums", sums},
                               {"low_bit", datum_size(top - sums.count)},
                               {"high_bit", height == 0 ? datum_null() : datum_size(height - 1)},
                               {"value_terms", value_terms}));
}

Datum columns_explain(Job *job, const Rules *rules, Piece heaps, Value value) {
    Datum terms = datum_null();
    bool has_terms =
        value.kind == VALUE_FINITE && !int_is(value.grundy, 0) && one_spare_applies(rules, heaps);
    const char *if_not = has_terms ? one_spare_explain(job, rules, heaps, &terms) : "The value is not 0.";
    return columns_step(job, rules, heaps, "", "The value is 0.", if_not, terms);
}

// ---- Misère play

typedef struct {
    size_t large, single;
} Census;

static Census census_of(Job *job, Piece heaps) {
    job_charge(job, 2 * piece_width(heaps));
    Census census = {0};
    for (size_t i = 0; i < piece_width(heaps); i++) {
        census.single += int_is(heaps.at[i], 1);
        census.large += !int_below(heaps.at[i], 2);
    }
    return census;
}

static Verdict misere_outcome(Job *job, const Rules *rules, Piece heaps) {
    Census census = census_of(job, heaps);
    if (census.large > 0)
        return columns_outcome(job, rules, heaps);
    return census.single % (moore_reach(rules) + 1) == 1 ? VERDICT_LOSE : VERDICT_WIN;
}

// Once one move can cut every large heap to 1 or 0, it can also leave any remainder of 1s.
static Finding misere_move(Job *job, const Rules *rules, Piece heaps, Int target, Move *move) {
    Census census = census_of(job, heaps);
    if (census.large > moore_reach(rules)) {
        *move = columns_move(job, rules, heaps);
        return FIND_FOUND;
    }
    size_t surplus = (census.large + census.single - 1) % (moore_reach(rules) + 1);
    size_t large_to_empty = size_min(surplus, census.large), single_to_empty = surplus - large_to_empty;
    Int *takes = JOB_ZEROS(job, Int, piece_width(heaps));
    for (size_t i = 0; i < piece_width(heaps); i++) {
        size_t *to_empty = int_is(heaps.at[i], 1) ? &single_to_empty : &large_to_empty;
        if (int_is(heaps.at[i], 0))
            continue;
        takes[i] = int_plus(job, heaps.at[i], *to_empty > 0 ? 0 : -1);
        *to_empty -= *to_empty > 0;
    }
    *move = moore_move(takes, piece_width(heaps));
    return FIND_FOUND;
}

static Datum misere_explain(Job *job, const Rules *rules, Piece heaps, Value value) {
    Census census = census_of(job, heaps);
    if (census.large > moore_reach(rules))
        return columns_step(job, rules, heaps,
                            "While more than k heaps are above 1, misère play goes as normal play does. ",
                            "The position loses.", "The position wins.", datum_null());
    Datum modulus = modulus_of(job, rules);
    const char *text = text_format(
        job, "With only heaps of 1, misère play loses when their count is 1 more than a multiple of %s. %s",
        datum_brief(job, modulus),
        census.large == 0
            ? text_format(job, "Here it is %zu.", census.single)
            : text_format(job, "One move can cut the larger heaps, here %zu, so as to leave such a count.",
                          census.large));
    return formula_step(job, "misere_moore", text,
                        RECORD(job, {"modulus", modulus}, {"large_heaps", datum_size(census.large)},
                               {"single_heaps", datum_size(census.single)}));
}

// Heaps of 1 alone are the game of taking 1 to k from their number. Any other position can move to fickle
// ones of both values or of neither, so it has the same mex under either convention.
static Temper temper(Job *job, const Rules *rules, Piece heaps) {
    Census census = census_of(job, heaps);
    return census.large == 0 && census.single % (moore_reach(rules) + 1) < 2 ? TEMPER_FICKLE : TEMPER_FIRM;
}

const Theory moore_misere = {
    .temper = temper, .outcome = misere_outcome, .find_move = misere_move, .explain = misere_explain};
