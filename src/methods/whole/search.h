// The search of whole positions, for any game or sum, where the Grundy values of pieces do not give the
// answer.
#pragma once

#include "archive.h"

typedef struct WholeRoot WholeRoot;

// Prepares to search a position and its options, from which play must meet no fault of the rules. Valid until
// the next begin on the same search.
WholeRoot *whole_search_begin(Job *job, const Position *position, Objective objective);
bool whole_search_has_cycles(const WholeRoot *root);
// The outcome after a move, or of the position itself if `play` is NULL.
Outcome whole_search_outcome(Job *job, WholeRoot *root, const Play *play);
// Runs `body`, and lets its questions about the root do this much work in all. False if that was not enough;
// what was found is kept, so that another try goes on from there. If it `starts_cold`, the work is the same
// whatever the cache holds.
bool whole_search_within(Job *job, WholeRoot *root, int64_t effort, bool starts_cold,
                         void (*body)(Job *job, void *context), void *context);
// Solves in one pass each single piece that can cycle, so that searches from them find it done.
void whole_search_prepare(Job *job, struct WholeSearch *search, const Rules *rules, Objective objective);

// ---- forward.c: depth first, for play that must end

typedef struct {
    Objective objective;
    Interner states;
    Buffer *verdicts;  // uint8_t, by state
    Buffer *distances; // uint32_t, by state, if they are wanted
    Buffer *frames, *options, *child;
    int64_t effort_left;
    Archive *archive; // while a state is being solved with one
} Forward;

Forward forward_create(Job *job);
void forward_clear(Forward *forward);
bool forward_has_solved(const Forward *forward, State state);
// The verdict is unknown if the effort runs out.
Outcome forward_solve(Job *job, Forward *forward, Catalog *catalog, State state, bool uses_archive);

// ---- backward.c: from the ends of the game, for play that can cycle

typedef struct {
    Interner states;
    Buffer *outcomes; // Outcome, by state
} Backward;

Backward backward_create(Job *job);
void backward_clear(Backward *backward);
// Solves every state that can be reached from those in `states`.
void backward_solve(Job *job, Backward *backward, Catalog *catalog, bool misere);

// ---- extent.c

// Refuses a position without cycles from which play is sure to reach more positions than a search may hold.
void extent_admit(Job *job, const Position *position);

// ---- lone_heap.c: the distances of single heaps, from the moves of any game whose pieces are single numbers

typedef struct {
    uint64_t rules_id;
    Buffer *pages, *cells, *stack;
} LoneHeaps;

LoneHeaps lone_heaps_create(Job *job);
void lone_heaps_clear(LoneHeaps *heaps);
// Measures every heap that play from this one can reach, which must not be able to cycle. False if a move
// leaves two heaps that have moves, or one past the limit on tables.
bool lone_heaps_solve(Job *job, LoneHeaps *heaps, const Rules *rules, bool misere, size_t heap);
uint32_t lone_heaps_distance(const LoneHeaps *heaps, size_t heap);

enum { NO_HEAP_LEFT = -1, NOT_A_LONE_HEAP = -2 };

// The one heap that a move leaves, those without a move aside, or one of those two.
int64_t lone_heap_left(Job *job, const Rules *rules, Pieces leaves);
