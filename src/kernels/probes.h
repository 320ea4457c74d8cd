// Trying one small part, the anchor, on a whole block of totals at once.
//
// Each key has a row of bits that says which of the recent heaps have it. A run of that row, read at the
// anchor's distance, shows which of the block's totals split into the anchor and a heap with that key, and
// all those splits have one XOR. Reading such a run is a probe. Two sweeps of probes are made for each block:
// - the first rare heaps against the rows of all common keys, which finds every split of theirs to a common
// key;
// - a few heaps of each other key against the rows of the most frequent keys, which finds most rare keys.
#pragma once

#include "anchors.h"

typedef struct Probes Probes;

// The most heaps that one Probes should serve from here on; 0 if the rows would be too large.
size_t probes_epoch_length(const SparseSpace *space, size_t first_heap);

// For the totals from `first_total` on, which is even. The space must keep its mask and keys meanwhile.
Probes *probes_create(Job *job, const SparseSpace *space, const Loops *loops, size_t first_total,
                      size_t epoch_length);

// How many of the rare heaps are anchors.
size_t probes_rare_anchors(const Probes *probes);

// Probes the block that starts at `first_total`, a multiple of 16 past the first, for splits whose larger
// part is below `known`. `scan_work` is what it cost to find the splits that the last block's probes had
// missed, and steers the second sweep. Returns the work done.
size_t probes_sweep_block(Job *job, Probes *probes, size_t first_total, size_t known, size_t scan_work);

// The values that a total's splits were found to reach: word w of the set is words[w * HITS_STRIDE].
enum { HITS_STRIDE = LANE_COUNT };
const uint64_t *probes_hits(const Probes *probes, size_t total);
