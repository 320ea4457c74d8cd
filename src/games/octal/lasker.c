// Lasker's Nim: take any number, or split a heap in two. G(n) = n, except that 4k + 3 and 4k + 4 swap.
//
// The splits that reach a value are found without search. Write a value as 4U + low; its heap is then
// 4U + shift[low]. For parts with values that XOR to 4T + t, each choice of the first part's low bits fixes
// U + V, and U ^ V = T, so U & V is fixed too and U ranges over the subsets of T's bits. All the choices that
// work share one U & V, because their sums of shifts are equal or differ modulo 8.
#include "octal.h"

static const int64_t shift[] = {-1, 1, 2, 4}; // wrong only for the value 0, whose heap is no part

// The swap is its own inverse, so this also gives the heap that has a value.
static Int lasker_value(Job *job, Int heap) {
    int64_t low = int_and(job, heap, int_of(3)).word;
    return int_is(heap, 0) ? heap : int_plus(job, heap, low == 3 ? 1 : low == 0 ? -1 : 0);
}

// The first parts of all ordered splits that reach a value, nearly ascending.
typedef struct {
    Int free_bits, common_bits; // T, and U & V
    int64_t shifts[4];
    Int shift_count, count;
    int64_t skipped; // 1 if the first is the false part -1
} Splits;

static Int nearly_sorted_part(Job *job, const Splits *splits, Int index) {
    Int subset = int_div(job, index, splits->shift_count);
    mpz_ptr high = int_scratch(job, splits->common_bits);
    size_t length = int_bit_length(subset);
    job_charge(job, 5 * int_bit_length(splits->free_bits));
    for (size_t bit = 0, used = 0; used < length; bit++)
        if (int_bit(splits->free_bits, bit) && int_bit(subset, used++))
            mpz_setbit(high, bit);
    int64_t low = splits->shifts[int_mod(job, index, splits->shift_count).word];
    return int_plus(job, int_shift_left(job, int_from_mpz(job, high), 2), low);
}

// Only neighbours can be out of order (4U + 4 and 4(U + 1) - 1), so the median of three is in its place.
static Int sorted_part(Job *job, const Splits *splits, Int index) {
    Int part = nearly_sorted_part(job, splits, index), next = int_plus(job, index, 1);
    if (int_less(next, splits->count))
        part = int_min(part, nearly_sorted_part(job, splits, next));
    return int_is(index, 0) ? part : int_max(part, nearly_sorted_part(job, splits, int_plus(job, index, -1)));
}

static Int rank_of_split(Job *job, const void *data, Int index) {
    const Splits *splits = data;
    return int_plus(job, sorted_part(job, splits, int_plus(job, index, splits->skipped)), -1);
}

static void add_splits(Job *job, Int heap, Int target, Ranks *ranks) {
    Splits *splits = JOB_NEW(job, Splits);
    splits->free_bits = int_shift_right(job, target, 2);
    int64_t target_low = int_and(job, target, int_of(3)).word;
    for (int64_t low = 0; low < 4; low++) {
        // heap - shifts = 4(U + V) = 4T + 8(U & V)
        Int excess = int_sub(job, int_plus(job, heap, -shift[low] - shift[low ^ target_low]),
                             int_plus(job, target, -target_low));
        if (int_sign(excess) < 0 || !int_is(int_and(job, excess, int_of(7)), 0))
            continue;
        Int common_bits = int_shift_right(job, excess, 3);
        if (int_is(int_and(job, common_bits, splits->free_bits), 0)) {
            splits->common_bits = common_bits;
            splits->shifts[splits->shift_count.word++] = shift[low];
        }
    }
    if (splits->shift_count.word == 0)
        return;
    splits->count = int_shift_left(job, splits->shift_count, int_popcount(splits->free_bits));
    splits->skipped = int_sign(sorted_part(job, splits, int_of(0))) < 0;
    Int unordered = int_shift_right(job, int_plus(job, splits->count, 1), 1);
    ranks_add_run(job, ranks, int_of(0), int_plus(job, unordered, -splits->skipped), rank_of_split, splits);
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    Int heap = piece.at[0];
    add_splits(job, heap, target, ranks);
    Int take = int_sub(job, heap, lasker_value(job, target));
    if (int_sign(take) > 0)
        ranks_add(job, ranks, int_add(job, int_shift_right(job, heap, 1), int_plus(job, take, -1)));
    return REACH_LISTED;
}

static Value value(Job *job, const Rules *rules, Piece heap) {
    return value_finite(lasker_value(job, heap.at[0]));
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value found) {
    Int heap = piece.at[0];
    Int remainder = int_and(job, heap, int_of(3));
    const char *text = text_format(
        job,
        "In Lasker's Nim a heap's value is its size, except that the heaps 4k + 3 and 4k + 4 swap values. "
        "A heap of %s leaves the remainder %s when divided by 4, and its value is %s.",
        int_brief(job, heap), int_brief(job, remainder), int_brief(job, found.grundy));
    return formula_step(job, "lasker", text, RECORD(job, {"remainder", datum_int(remainder)}));
}

const Theory lasker_normal = {.value = value, .reaching = reaching, .explain = explain};

// Every larger heap can move to both 0 and 1, so it has the same mex under either convention.
Temper lasker_temper(Job *job, const Rules *rules, Piece heap) {
    return int_below(heap.at[0], 2) ? TEMPER_FICKLE : TEMPER_FIRM;
}
