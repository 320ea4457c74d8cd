// The search of whole positions, for any game or sum, where the Grundy values of pieces do not give the
// answer.
#pragma once

#include "catalog.h"

// The convention, and what to measure.
typedef struct {
    bool misere;
    bool distance; // as well as the verdict
} Objective;

typedef struct {
    Verdict verdict;
    // The moves left when the winner hurries and the loser delays. Known if it was asked for or play can
    // cycle.
    uint32_t distance;
} Outcome;

typedef struct WholeRoot WholeRoot;

// Prepares to search a position and its options. Valid until the next begin on the same search.
WholeRoot *whole_search_begin(Job *job, const Position *position, Objective objective);
bool whole_search_has_cycles(const WholeRoot *root);
// The outcome after a move, or of the position itself if `play` is NULL.
Outcome whole_search_outcome(Job *job, WholeRoot *root, const Play *play);
// Solves in one pass each single piece that can cycle, so that searches from them find it done.
void whole_search_prepare(Job *job, struct WholeSearch *search, const Rules *rules, Objective objective);

// ---- forward.c: depth first, for play that must end

typedef struct {
    Objective objective;
    Interner states;
    Buffer *verdicts;  // uint8_t, by state
    Buffer *distances; // uint32_t, by state, if they are wanted
    Buffer *frames, *options, *child;
} Forward;

Forward forward_create(Job *job);
void forward_clear(Forward *forward);
Outcome forward_solve(Job *job, Forward *forward, Catalog *catalog, State state);

// ---- backward.c: from the ends of the game, for play that can cycle

typedef struct {
    Interner states;
    Buffer *outcomes; // Outcome, by state
} Backward;

Backward backward_create(Job *job);
void backward_clear(Backward *backward);
// Solves every state that can be reached from those in `states`.
void backward_solve(Job *job, Backward *backward, Catalog *catalog, bool misere);
