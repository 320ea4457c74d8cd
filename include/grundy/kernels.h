// The loops that fill tables. Each has a portable form, and where it pays an AVX2 form that gives the same
// values and is chosen at run time.
//
// The *_extend functions have the contract of SequenceSource.extend. They keep no state between calls but
// the values themselves, and fail as too large if a value would not fit 16 bits.
#pragma once

#include "grundy/job.h"

enum { MAX_CODE_DIGITS = 255 }; // after the point

enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4, LEAVES_THREE = 8 };

// A take-and-break game: bit j of digits[k] allows taking k and leaving j non-empty heaps.
typedef struct {
    uint8_t digits[MAX_CODE_DIGITS + 1];
    size_t length; // digits in use, digits[0] included
    size_t cycle;  // the last this many of them repeat for ever
    bool unequal;  // the two heaps that a move leaves must differ, as in Grundy's game
} OctalCode;

// The least take whose digit repeats; in a finite code, the first past its end.
static inline size_t octal_cycle_start(const OctalCode *code) {
    return code->length - code->cycle;
}

static inline unsigned octal_digit(const OctalCode *code, size_t take) {
    size_t start = octal_cycle_start(code);
    return take < code->length ? code->digits[take]
           : code->cycle       ? code->digits[start + (take - start) % code->cycle]
                               : 0;
}

// The bits that are set in any digit from this take on, which is at most the cycle's start.
static inline unsigned octal_bits_from(const OctalCode *code, size_t take) {
    unsigned bits = 0;
    for (; take < code->length; take++)
        bits |= code->digits[take];
    return bits;
}

size_t octal_extend(Job *job, const OctalCode *code, uint16_t *values, size_t from, size_t to);
// For a code with a cycle that never splits a heap. Its values mostly keep pace with the heap, so they are
// wide.
size_t octal_extend_unsplit(Job *job, const OctalCode *code, uint32_t *values, size_t from, size_t to);

// `members` ascend from 1 or more. Those that are `to` or more cost nothing.
size_t subtraction_extend(Job *job, const uint32_t *members, size_t member_count, uint16_t *values,
                          size_t from, size_t to);

// The subtraction game whose set is the primes.
size_t primes_extend(Job *job, uint16_t *values, size_t from, size_t to);
// The primes below `bound`, ascending, in the job's memory.
uint32_t *primes_below(Job *job, size_t bound, size_t *count);

// The Walsh-Hadamard transform, in place: entry m becomes the sum of the tallies whose index has an even
// number of 1 bits within m, less the sum of the others. `count` is a power of two.
void walsh_transform(Job *job, int32_t *tallies, size_t count);

enum { WYTHOFF_TABLE_SIDE = 4096 };

// Where the pair (small, large) stands in a triangle of Wythoff values; small <= large.
static inline size_t wythoff_index(size_t small, size_t large) {
    return large * (large + 1) / 2 + small;
}

// Fills the wythoff_index(0, side) values of the pairs below `side`, or fails.
void wythoff_fill(Job *job, uint16_t *triangle, size_t side);
