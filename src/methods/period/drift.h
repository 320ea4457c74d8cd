// Shows, from the rules alone, that far enough out the moves of a piece (n, state) depend only on the state
// and on n modulo some number, and lower n by a bounded amount. Values must then repeat once a window of them
// does.
#pragma once

#include "rules/program.h"

#include "grundy/hash.h"

typedef struct {
    int64_t modulus;
    int64_t settled_from, settled_to; // the values of n for which it holds
    int64_t reach;                    // the most that a move lowers n by
    // A phase is a piece with n taken modulo the modulus. These are all that play from the state can reach.
    Interner phases;
    uint64_t work; // that one look at all of them took
} Drift;

typedef enum { DRIFT_STEADY, DRIFT_UNSTEADY, DRIFT_OUT_OF_WORK } DriftEnd;

// `state` is a piece whose n is ignored. The result lives as a Buffer does. It raises no fault of the rules.
DriftEnd drift_find(Job *job, const Program *program, const Tuple *state, uint64_t work, Drift *drift);
