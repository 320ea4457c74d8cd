// How long play lasts when the winner hurries and the loser delays, and the moves that make it so.
#pragma once

#include "grundy/analysis.h"

// For an analysis that has its verdict. It does the work that the position's own distance needs.
const struct Distances *distances_create(Job *job, const Analysis *analysis);
// The first of the quickest wins or of the longest defences, in a position that is neither over nor a draw.
// False if the move that the strategy would choose without distances is that move.
bool distances_best_move(Job *job, const Analysis *analysis, Play *play);

// ---- nim_distance.c: for normal play, where every piece that has a move is a Nim heap

typedef struct {
    const Value *heaps; // by piece; 0 for a finished piece of any game
    size_t count;
    Int stones, nim_sum;
} NimHeaps;

NimHeaps nim_heaps_of(Job *job, const Analysis *analysis);
// The distance once the heap of this index has become `left`.
Int nim_distance_after(Job *job, const NimHeaps *nim, size_t index, Int left);
Int nim_distance(Job *job, const NimHeaps *nim);
// Returns the take, and sets the heap's index.
Int nim_best_take(Job *job, const NimHeaps *nim, size_t *index);
