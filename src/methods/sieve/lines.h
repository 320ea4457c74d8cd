// Rules that are shown to move a piece any distance along fixed lines, as a queen moves, and in no other way.
#pragma once

#include "box.h"

// A piece has a move to itself less `offset`, and from there on by any number of steps, as far as no
// coordinate gets negative.
typedef struct {
    Tuple offset, step; // neither has a negative coordinate, or is all zeros
} Line;

typedef struct {
    const Line *at;
    size_t count;
    const bool *is_lined; // by rule: its moves in the box are just those of some of the lines
} Lines;

// The rules must have no fault in the box.
Lines lines_find(Job *job, const Program *program, const Box *box);
