// A set of values that can skip a run of millions of members in a few steps. It is `words` words with a bit
// for each value, followed by such a set of those words that are full.
#pragma once

#include "grundy/bits.h"

#include <stdbool.h>
#include <stddef.h>

static inline size_t value_set_words(size_t value_bound) {
    return (value_bound + 63) / 64;
}

// With all its levels, in words.
static inline size_t value_set_size(size_t words) {
    return words == 1 ? 1 : words + value_set_size(value_set_words(words));
}

static inline void value_set_add(uint64_t *set, size_t words, size_t value) {
    while ((set[value / 64] |= (uint64_t)1 << value % 64) == UINT64_MAX && words > 1) {
        set += words;
        words = value_set_words(words);
        value /= 64;
    }
}

static inline void value_set_remove(uint64_t *set, size_t words, size_t value) {
    for (bool was_full = true; was_full; set += words, words = value_set_words(words), value /= 64) {
        was_full = set[value / 64] == UINT64_MAX && words > 1;
        set[value / 64] &= ~((uint64_t)1 << value % 64);
    }
}

// The least value from `from` on that is not a member. It is at most 64 × words, unless `from` is more.
static inline size_t value_set_next_absent(const uint64_t *set, size_t words, size_t from) {
    if (from / 64 >= words)
        return from;
    uint64_t absent = ~set[from / 64] >> from % 64;
    if (absent)
        return from + bits_lowest(absent);
    size_t word = words == 1 ? 1 : value_set_next_absent(set + words, value_set_words(words), from / 64 + 1);
    return word >= words ? 64 * words : 64 * word + bits_lowest(~set[word]);
}
