// Exact misère play by search over whole positions, for any game or sum.
#pragma once

#include "catalog.h"

typedef struct {
    Verdict verdict;
    uint32_t depth; // where play can cycle: how many moves the winner needs against the best defence
} Outcome;

typedef struct SearchRoot SearchRoot;

// Prepares to search a position and its options. Valid until the next begin on the same search.
SearchRoot *search_begin(Job *job, const Position *position);
bool search_has_cycles(const SearchRoot *root);
// The outcome after a move, or of the position itself if `play` is NULL.
Outcome search_outcome(Job *job, SearchRoot *root, const Play *play);
// Solves in one pass each of the game's `all_pieces` that can cycle, so that searches from them find it done.
void search_prepare_all_pieces(Job *job, struct Search *search, Rules *rules);

// ---- forward.c: depth first, for play that must end

typedef struct {
    Interner states;
    Buffer *verdicts; // uint8_t, by state
    Buffer *frames, *options, *child;
} Forward;

Forward forward_create(Job *job);
void forward_clear(Forward *forward);
Verdict forward_verdict(Job *job, Forward *forward, Catalog *catalog, State state);

// ---- backward.c: from the ends of the game, for play that can cycle

typedef struct {
    Interner states;
    Buffer *outcomes; // Outcome, by state
} Backward;

Backward backward_create(Job *job);
void backward_clear(Backward *backward);
// Solves every state that can be reached from those in `states`.
void backward_solve(Job *job, Backward *backward, Catalog *catalog);
