// The two ways to fill the table of a take-and-break game.
#pragma once

#include "fill.h"

typedef struct {
    uint32_t takes[MAX_CODE_DIGITS + 1]; // ascending
    size_t count;
} Takes;

// A code's takes before its cycle, by the number of heaps they leave.
typedef struct {
    const OctalCode *code;
    Takes one, two, three;
} OctalMoves;

// For every code. Fills up to the count `end`.
void octal_fill_dense(Job *job, const OctalMoves *moves, Fill *fill, size_t end);

enum { MIN_SPARSE_HEAP = 1024 };

// For finite codes that leave two heaps but never three, from MIN_SPARSE_HEAP on. Fills the rest of the
// table, and turns to the dense kernel for stretches where that is faster.
void octal_fill_sparse(Job *job, const OctalMoves *moves, Fill *fill);
