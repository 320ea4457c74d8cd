// The sparse space of a take-and-break game: the few heaps of which every split to a common key leaves one.
//
// A heap's key is its value, with its parity as a lowest bit, so the keys of the two parts of a split XOR to
// the split's value with the parity of its total. A key is rare if it has an even number of 1 bits within
// the mask, and otherwise common. Two common keys XOR to a rare one, so a split with a common XOR has a rare
// part. That holds for any mask; a good one makes the rare heaps few, and so most mexes common.
#pragma once

#include "grundy/buffer.h"
#include "octal.h"

typedef struct {
    uint32_t heap, value;
} RareHeap;

typedef struct {
    const uint16_t *values;
    size_t phase;      // the parity of the takes; a heap's key is then the XOR that its own splits miss
    bool parity_helps; // the takes all have that parity
    size_t counted;    // the first heap that is not in the tallies
    size_t key_count;  // a power of two above every key so far
    uint32_t *tallies; // of heaps, by key
    size_t mask;       // 0, so that no key is common, when no mask leaves few rare heaps
    Buffer *rare;      // of RareHeap, ascending; empty when the mask is 0
} SparseSpace;

SparseSpace sparse_space_start(Job *job, const OctalMoves *moves, const Fill *fill);
// Chooses the mask that suits the values so far, and lists its rare heaps.
void sparse_space_choose(Job *job, SparseSpace *space, const Fill *fill);

static inline size_t sparse_key(const SparseSpace *space, size_t heap) {
    return (size_t)space->values[heap] << 1 | ((heap + space->phase) & 1);
}

static inline bool sparse_is_common(const SparseSpace *space, size_t key) {
    return __builtin_parityll(key & space->mask);
}

// Keeps the list of rare heaps whole. For each new heap in turn.
static inline void sparse_space_note(SparseSpace *space, size_t heap) {
    if (space->mask && !sparse_is_common(space, sparse_key(space, heap)))
        *BUFFER_PUSH(space->rare, RareHeap) = (RareHeap){(uint32_t)heap, space->values[heap]};
}
