// What a proved automaton says of a whole range of pieces.
#pragma once

#include "prover.h"

// Lists the losing pieces between the corners in order. False if who wins is not proved.
bool prover_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink);

typedef struct {
    Int value, heaps;
} ValueCount;

// Appends how many heaps of the range have each value, by ascending value. False if the values are not
// proved, or if more than `most` occur.
bool prover_tally(Job *job, const Rules *rules, Int from, Int to, size_t most, Buffer *counts);
