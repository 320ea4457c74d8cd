// What a game can know of its heaps as a whole: their table, and where it repeats.
#pragma once

#include "grundy/piece.h"

struct Rules;

// G(n + period) = G(n) + saltus for all n >= preperiod.
typedef struct {
    Int preperiod, period, saltus;
} Period;

// A period that is proved from the rules themselves. From the heap `settled_from` on, the moves depend only
// on the heap modulo `modulus` and on the state, and take at most `reach`. That many values in a row, of
// every state that play can reach, come again `shift` heaps later.
typedef struct {
    Period period;      // the least, for the state that was asked about
    size_t value_count; // how many heaps the proof looks at
    size_t modulus, settled_from, reach, state_count, shift;
} PeriodProof;

// For a game whose pieces are single heaps, or a heap and then a state. Every hook is optional.
typedef struct {
    // The least period by closed form; false if there is none for these rules.
    bool (*closed_period)(Job *job, const struct Rules *rules, Period *period);
    // The cached values of single heaps, or NULL if these rules have none.
    struct Sequence *(*sequence)(const struct Rules *rules);
    // The period of the heaps in the state of `last`, from the values up to it; false if they prove none.
    // `sparingly` gives up where a proof is dear and the piece needs none. The cache does not change the
    // result.
    bool (*prove_period)(Job *job, const struct Rules *rules, Piece last, bool sparingly, PeriodProof *proof);
} HeapTheory;
