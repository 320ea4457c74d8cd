// Periods in the first coordinate that are proved from written rules.
#pragma once

#include "methods/workshop.h"

// From the heap `settled_from` on, the moves depend only on the heap modulo `modulus` and on the state, and
// take at most `reach`. That many cells in a row, of every state that play can reach, come again `shift`
// heaps later.
typedef struct {
    Period period;      // the least, for the state that was asked about
    size_t value_count; // how many heaps the proof looks at
    size_t modulus, settled_from, reach, state_count, shift;
    int64_t settled_to; // past this heap the rules may overflow, and the proof says nothing
} PeriodProof;

// The period of the pieces in the state of `last`, from those up to it; false if they prove none, or the
// rules are not written ones. `sparingly` gives up where a proof is dear and the piece needs none. The cache
// does not change the result.
bool period_prove(Job *job, const Rules *rules, Sought sought, Piece last, bool sparingly,
                  PeriodProof *proof);
