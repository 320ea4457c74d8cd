// The moves of linear rules where a scan would take too long, or overflow. They come from automata.
#pragma once

#include "choice.h"
#include "move_set.h"

typedef enum {
    SET_LEGAL,
    SET_LATER,   // the legal moves after the one that is on the tracks beside the turns
    SET_SLOWEST, // of each rule, those that keep the largest sum of coordinates
} SetKind;

// As MoveWays.obtain. It lasts until the job rewinds past this call.
const MoveSet *far_moves_obtain(Job *job, const Program *program, SetKind kind, uint64_t effort);
// The moves that may have these pins, and that leave these pieces in this order unless they are NULL.
const MoveSet *far_moves_fitting(Job *job, const Program *program, const Pins *pins, const Tuple *leaves,
                                 size_t count);

// `origin` is as in Rules.
Move move_of_offsets(Job *job, const Program *program, const char *origin, Piece piece,
                     const Offsets *offsets);
