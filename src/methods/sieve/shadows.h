// Marks every piece that can move along a line to a losing piece, and so lies in its shadow.
//
// The box is taken in rows, along its last axis. Each is entered, and its losing pieces are then given in
// order.
#pragma once

#include "lines.h"

// It lives as job_alloc's memory does.
typedef struct {
    const Box *box;
    size_t row_length; // the size of the box, if rows are no help
    size_t words;      // that the caller keeps for it from row to row. They need no clearing.
    const struct Shadow *at;
    size_t count;
} Shadows;

Shadows shadows_create(Job *job, Lines lines, const Box *box);
// For the row that starts at this index. If it is stopped, it may be called again.
void shadows_enter_row(Job *job, const Shadows *shadows, size_t start, uint64_t *bits, uint64_t *words);
void shadows_cast(Job *job, const Shadows *shadows, const Tuple *losing, uint64_t *bits);
