// Ways of writing natural numbers as digits: base k, and Ostrowski a.
//
// The place values of base k are its powers. Those of Ostrowski a are 1, a + 1, and then each a times the
// last plus the one before. Digits are chosen greedily, so in Ostrowski a they go up to a, and a 0 follows
// each a but the last. Greedy words of one length are in the same order as their numbers.
#pragma once

#include "grundy/int.h"

enum { NUMERATION_MAX_RADIX = 16 };

typedef struct {
    uint8_t times; // k from 2, or a from 1, within the limit on the radix
    bool is_ostrowski;
} Numeration;

// How many different digits there are.
static inline unsigned numeration_radix(Numeration numeration) {
    return (unsigned)numeration.times + numeration.is_ostrowski;
}

// A number's digits, of which the highest is not 0. So 0 has none.
typedef struct {
    const uint8_t *at; // the lowest first
    size_t length;
} Digits;

static inline unsigned digits_at(Digits digits, size_t place) {
    return place < digits.length ? digits.at[place] : 0;
}

// The first `count` place values.
const Int *numeration_places(Job *job, Numeration numeration, size_t count);
// For n >= 0.
Digits numeration_write(Job *job, Numeration numeration, Int n);

// No number below 2^63 has more digits, in any numeration.
enum { NUMERATION_WORD_DIGITS = 91 };

// Lists the place values that are at most n, and returns how many they are. For n < 2^63.
size_t numeration_word_places(Numeration numeration, uint64_t n, uint64_t places[NUMERATION_WORD_DIGITS]);

// Takes the greedy digit at a place out of what is left of a number. Digits are too random to branch on.
static inline unsigned numeration_take_digit(Numeration numeration, uint64_t *rest, uint64_t place) {
    unsigned digit = 0;
    for (unsigned tried = 1; tried < numeration_radix(numeration); tried++) {
        bool fits = *rest >= place;
        digit += fits;
        *rest -= place & -(uint64_t)fits;
    }
    return digit;
}
