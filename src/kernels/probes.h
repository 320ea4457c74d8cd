// Finds the values of many splits with few instructions, by trying one small part on a block of totals at
// once.
//
// Heaps are sorted by key (see sparse_space.h), and each key has a row of bits that says which recent heaps
// have it. Fix a small heap a, the anchor, and a key k. A total t splits into a and a heap with the key k
// exactly when bit t - a of k's row is set, and every such split has the same value. So one load from the
// row, called a probe, tests that value for a whole run of totals.
//
// Each block of totals gets two sweeps of probes:
// - The smallest rare heaps are anchors against every common key. A common value needs a split with a rare
//   part, so this finds all the common values that those heaps lead to.
// - A few heaps of each key are anchors against the most frequent keys. This finds most of the rare values.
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
