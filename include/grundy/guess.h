// Patterns that the values of single heaps seem to follow. Nothing here is proved, so only /guess uses it.
#pragma once

#include "grundy/game.h"

enum {
    MAX_RECURSIVE_MODULUS = 32,
    MAX_CASE_FACTOR = 4,
    MIN_CASE_VALUES = 16,
    MAX_GUESS_DIGITS = 30000,
};

// With the term x = slope·q + offset, the case is factor·G(x) + addend, or just x if `factor` is 0.
typedef struct {
    int64_t slope, offset, factor, addend;
} Case;

// G(modulus·q + r) is cases[r] for every heap from `from` on.
typedef struct {
    size_t modulus, from;
    const Case *cases;
    const uint32_t *values; // the table that it fits
    size_t count;
} Pattern;

// The pattern of least modulus, and then least `from`, that starts in the table's first quarter and has
// MIN_CASE_VALUES for each case; false if there is none. Of the cases that fit, it has the simplest.
//
// No slope is negative. A case that uses G has a factor up to MAX_CASE_FACTOR, a slope below the modulus and
// an offset of at most the modulus in size, and refers to a smaller heap. Past MAX_RECURSIVE_MODULUS no case
// uses G. `values` must outlive the pattern.
bool pattern_find(Job *job, const uint32_t *values, size_t count, Pattern *pattern);
// The same for the heaps up to `max_heap` of a one-heap game. It fails rather than use a shorter table, so
// that the pattern does not depend on what the cache holds.
bool pattern_guess(Job *job, const Rules *rules, Int max_heap, Pattern *pattern);
// The same for the heaps up to `least`, and on toward `most` for a fixed effort. The job shares no more
// tables, so that it always gets equally far.
bool pattern_guess_between(Job *job, const Game *game, Datum fields, size_t least, size_t most,
                           Pattern *pattern);

// The value that the pattern gives a heap of any size. False if it makes that value, or one on the way to it,
// negative, which shows that the pattern breaks down.
bool pattern_value(Job *job, const Pattern *pattern, Int heap, Int *value);

// Gives heaps their exact values where those are quick to find, and the pattern's otherwise.
typedef struct {
    const Rules *rules;
    const Pattern *pattern;
    int64_t exact_until;  // in the job's work
    size_t trusted_below; // if not 0, the pattern says nothing of the heaps from here on
} Guesser;

// The job shares no more tables after this.
Guesser guesser_open(Job *job, const Game *game, Datum fields, const Pattern *pattern);
// False as for pattern_value, or if the pattern is not trusted there.
bool guesser_value(Job *job, const Guesser *guesser, Int heap, Int *value);

// As a person would write it: "q", "8*q + 7", "2*G(3*q + 1) + 1".
const char *case_text(Job *job, Case formula);
