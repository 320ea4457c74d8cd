// How often each value occurs among the heaps of a range.
#pragma once

#include "grundy/game.h"

enum { MAX_TALLY_LAYERS = 3 * MAX_VALUE_SPANS, MAX_TALLY_WIDTH = 1 << 20 };

// A value occurs as often as the sum, over the layers, of the weight times the value's entry. So a range of
// any size takes a few large numbers, and not one for each value.
typedef struct {
    struct {
        Int weight;
        Buffer *entries; // int32_t, whose sum fits one too
    } layers[MAX_TALLY_LAYERS];
    size_t layer_count;
    size_t width; // of each layer; a power of two
} HeapTally;

HeapTally tally_heaps(Job *job, const Rules *rules, Int from, Int to);
