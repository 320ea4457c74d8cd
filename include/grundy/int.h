// Exact signed integers: a machine word when the number fits one, else GMP limbs in the job's memory.
// An Int is an immutable value; a big one lasts until the job rewinds past its making.
#pragma once

#include "grundy/buffer.h"

#include <gmp.h>

typedef struct {
    int64_t word;   // the number, when `big` is NULL
    mpz_srcptr big; // only for numbers that do not fit a word
} Int;

static inline Int int_of(int64_t word) {
    return (Int){.word = word};
}

static inline bool int_is(Int n, int64_t word) {
    return !n.big && n.word == word;
}

// Whether 0 <= n < bound, in which case n.word is the number.
static inline bool int_below(Int n, uint64_t bound) {
    return !n.big && n.word >= 0 && (uint64_t)n.word < bound;
}

int int_compare_big(Int a, Int b);
// Applies a GMP function whose result has at most `limbs` limbs more than its longer operand.
Int int_apply(Job *job, void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), Int a, Int b, size_t limbs);

static inline int int_compare(Int a, Int b) {
    return a.big || b.big ? int_compare_big(a, b) : (a.word > b.word) - (a.word < b.word);
}

static inline bool int_equal(Int a, Int b) {
    return int_compare(a, b) == 0;
}

static inline bool int_less(Int a, Int b) {
    return int_compare(a, b) < 0;
}

static inline int int_sign(Int n) {
    return int_compare(n, int_of(0));
}

static inline Int int_min(Int a, Int b) {
    return int_less(b, a) ? b : a;
}

static inline Int int_max(Int a, Int b) {
    return int_less(a, b) ? b : a;
}

static inline Int int_add(Job *job, Int a, Int b) {
    int64_t sum;
    if (a.big || b.big || __builtin_add_overflow(a.word, b.word, &sum))
        return int_apply(job, mpz_add, a, b, 1);
    return int_of(sum);
}

static inline Int int_sub(Job *job, Int a, Int b) {
    int64_t difference;
    if (a.big || b.big || __builtin_sub_overflow(a.word, b.word, &difference))
        return int_apply(job, mpz_sub, a, b, 1);
    return int_of(difference);
}

static inline Int int_plus(Job *job, Int n, int64_t word) {
    return int_add(job, n, int_of(word));
}

static inline Int int_xor(Job *job, Int a, Int b) {
    return a.big || b.big ? int_apply(job, mpz_xor, a, b, 1) : int_of(a.word ^ b.word);
}

Int int_and(Job *job, Int a, Int b);
Int int_mul(Job *job, Int a, Int b);
// Division rounds down, and the divisor must be positive.
Int int_div(Job *job, Int n, Int divisor);
Int int_mod(Job *job, Int n, Int divisor);

// The rest of the arithmetic is for n >= 0.
// The caller bounds the result's length.
Int int_power(Job *job, Int base, Int exponent);
Int int_power_mod(Job *job, Int base, Int exponent, Int modulus);
Int int_sqrt(Job *job, Int n);
uint64_t word_sqrt(uint64_t n); // n < 2^63
Int int_shift_left(Job *job, Int n, size_t bits);
Int int_shift_right(Job *job, Int n, size_t bits);
size_t int_bit_length(Int n);
size_t int_popcount(Int n);
bool int_bit(Int n, size_t index);

// The number's bits from 64 × index on, as many as fit.
static inline uint64_t int_limb(Int n, size_t index) {
    return n.big ? mpz_getlimbn(n.big, (mp_size_t)index) : index == 0 ? (uint64_t)n.word : 0;
}

Int int_from_limbs(Job *job, const uint64_t *limbs, size_t count);

// Compares two tuples from their first numbers.
static inline int ints_compare(const Int *a, const Int *b, size_t width) {
    int order = 0;
    for (size_t i = 0; i < width && order == 0; i++)
        order = int_compare(a[i], b[i]);
    return order;
}

// The bit length of the longest; 0 if there is none.
size_t ints_bit_length(const Int *numbers, size_t count);
// Sorts `count` tuples that lie end to end.
void ints_sort(Job *job, Int *numbers, size_t count, size_t width);
// For qsort and bsearch over arrays of Int.
int int_order(const void *a, const void *b);

// The number `digits` × 10^zeros, from `count` decimal digits.
Int int_from_digits(Job *job, const char *digits, size_t count, size_t zeros);
const char *int_text(Job *job, Int n);
// For sentences: a long number is cut to its ends and its length.
const char *int_brief(Job *job, Int n);

// A running sum or XOR of natural numbers that leaves no trail of big values. It lives as a Buffer does.
typedef struct {
    int64_t word;
    mpz_ptr big; // the rest of the total
} IntTotal;

IntTotal int_total_create(Job *job);
void int_total_add(IntTotal *total, Int n);
void int_total_xor(IntTotal *total, Int n);
Int int_total_sum(Job *job, const IntTotal *total);
Int int_total_nim_sum(Job *job, const IntTotal *total);

// Rewinds to `mark` but keeps `numbers`, moving the big ones. `room` must be older than the mark.
void int_rewind_keeping(Job *job, JobMark mark, Buffer *room, Int *numbers, size_t count);

// A GMP variable for loops that would otherwise leave a trail of big values. Cleared on rewind.
mpz_ptr int_scratch(Job *job, Int initial);
void int_store(mpz_ptr scratch, Int n);
Int int_from_mpz(Job *job, mpz_srcptr n);
