// The moves of linear rules where a scan would take too long, or overflow. They come from automata.
#pragma once

#include "custom.h"

#include "rules/move_set.h"

typedef enum {
    SET_LEGAL,
    SET_LATER,   // the legal moves after the one that is on the tracks beside the turns
    SET_SLOWEST, // of each rule, those that keep the largest sum of coordinates
} SetKind;

// As MoveWays.obtain. It lasts until the job rewinds past this call.
const MoveSet *custom_move_set(Job *job, const Rules *rules, SetKind kind, uint64_t effort);
// The moves that may have these pins, and that leave these pieces in this order unless they are NULL.
const MoveSet *custom_fitting_set(Job *job, const Rules *rules, const Pins *pins, const Tuple *leaves,
                                  size_t count);

void custom_open_exact(Job *job, const Rules *rules, Piece piece, ExactMove *move);
Move move_of_offsets(Job *job, const Rules *rules, Piece piece, const Offsets *offsets);
