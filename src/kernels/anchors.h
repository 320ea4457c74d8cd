// The small parts that probes (probes.h) try, chosen and laid out for sweeping.
#pragma once

#include "sparse_space.h"

enum { BLOCK_TOTALS = 2 * LANE_COUNT }; // a row holds heaps of one parity

typedef struct {
    size_t count;
    size_t window;      // a multiple of 16, and no anchor is above it
    size_t work;        // to sweep one row
    Sweep by_parity[2]; // of the row's heaps; the row starts `window` heaps before the block
} Anchors;

// As many of the first rare heaps, none above `window`, as pay when they are swept over `rows` rows.
Anchors anchors_rare(Job *job, const SparseSpace *space, size_t window, size_t rows);
// A few heaps up to `window` of each key but the rare ones.
Anchors anchors_sampled(Job *job, const SparseSpace *space, size_t window);

static inline size_t anchors_row_length(size_t window) {
    return window / BLOCK_TOTALS + 2;
}

// A key with its parity as the highest bit, which keeps XORs and puts the values of one parity together.
static inline size_t slot_of(const SparseSpace *space, size_t key) {
    return (key & 1) * (space->key_count / 2) | key >> 1;
}
