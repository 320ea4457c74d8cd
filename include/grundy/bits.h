// Words as sets of bits.
#pragma once

#include <stddef.h>
#include <stdint.h>

// For the parts of a loop that is compiled once for each of a few constant sizes.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

// Without a popcount instruction in the baseline processor, this is quicker than the compiler's call.
static inline unsigned bits_count(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return (unsigned)(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

// The index of the lowest, or the highest, set bit. There must be one.
static inline unsigned bits_lowest(uint64_t word) {
    return (unsigned)__builtin_ctzll(word);
}

static inline unsigned bits_highest(uint64_t word) {
    return 63 - (unsigned)__builtin_clzll(word);
}

// One more than the index of the highest set bit; 0 for 0.
static inline unsigned bits_length(uint64_t word) {
    return word ? 64 - (unsigned)__builtin_clzll(word) : 0;
}

// The lowest `count` bits, or all of them from 64 on.
static inline uint64_t bits_mask(size_t count) {
    return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

// The lowest `length` bits, from 1 to 64 of them, in the opposite order.
static inline uint64_t bits_reverse(uint64_t word, unsigned length) {
    word = __builtin_bswap64(word);
    word = (word >> 4 & 0x0F0F0F0F0F0F0F0F) | (word & 0x0F0F0F0F0F0F0F0F) << 4;
    word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
    word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
    return word >> (64 - length);
}
