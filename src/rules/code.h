// Reads rules of one coordinate as a take-and-break game, if they are one in other words.
#pragma once

#include "loops.h"

// Each take from `first` to `last` has this digit: bit j allows leaving j heaps that are not empty.
typedef struct {
    int64_t first, last;
    unsigned digit;
} TakeRun;

// Some of a rule's moves, which all take the same.
typedef struct {
    size_t rule;
    Pins pins;
    int64_t take;
    unsigned digit; // no move has a number of heaps that this lacks
} Way;

typedef struct {
    Buffer *runs; // TakeRun, in no order. Where they overlap, their digits add up.
    Buffer *ways; // Way: all the moves, if they split heaps and can be so divided; else empty
} Code;

// Whether the rules have the shape of a code, which takes no work to tell.
bool code_is_possible(const Program *program);
// False unless the rules are shown to have exactly that game's options at every heap, and no fault up to
// SAFE_HEAP. It gives up after a fixed effort.
bool code_read(Job *job, const Program *program, Code *code);
