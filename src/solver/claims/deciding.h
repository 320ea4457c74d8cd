// Turns a linear claim or query into automata, with those of the game for its calls.
//
// Where a function gives a hindrance, that is a sentence on why it cannot be done, or else NULL. They all
// fail as too large past the limits on automata.
#pragma once

#include "subject.h"

#include "rules/translation.h"

typedef struct {
    const Statement *statement;
    Foundry *foundry;
    Callee callee;
} Decider;

// Gives a hindrance if there is an obstacle.
const char *statement_obstacle(Job *job, const Statement *statement, Obstacle obstacle);
bool unknowns_need_bits(const Unknown *unknowns, size_t count);
// Gives a hindrance, and otherwise says whether the claim needs base 2.
const char *claim_inspect(Job *job, const Statement *claim, bool *needs_bits);

// Finds the automata that the statement calls, or gives a hindrance.
const char *decider_open(Job *job, Decider *decider, const Statement *statement, Subject subject,
                         bool needs_bits);
// With an automaton that is at hand.
Decider decider_with(Job *job, const Statement *statement, size_t width, Proved proved, uint64_t effort);

// Where a linear claim is true, with its free names on the first tracks.
const Automaton *decider_truth(Decider *decider);
// Fails as a bad rule if a call can be evaluated with a negative coordinate.
void decider_raise_faults(Decider *decider);
// The free names for which what has been translated so far may be wrong, as a value is too large to count.
const Automaton *decider_doubts(Decider *decider);
// The first in dictionary order, on the tracks below `count`; NULL if there is none.
const Int *first_tuple(Foundry *foundry, const Automaton *a, size_t count);
