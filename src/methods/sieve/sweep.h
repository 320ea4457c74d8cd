// A sieve as the cache holds it, and the sweep through its box that fills it.
#pragma once

#include "layout.h"

#include "grundy/bits.h"
#include "grundy/order.h"

typedef struct {
    Box box;
    size_t done; // pieces
    bool is_lined;
    uint64_t wins[]; // and then the words of its shadows
} Sieve;

// The piece's number, or SIZE_MAX if there is no sieve or it has not come that far.
static inline size_t sieve_locate(const Sieve *sieve, const Tuple *piece) {
    if (!sieve || !tuple_is_within(piece, &sieve->box.corner))
        return SIZE_MAX;
    size_t index = box_index(&sieve->box, piece);
    return index < sieve->done ? index : SIZE_MAX;
}

static inline bool sieve_is_marked(const Sieve *sieve, size_t index) {
    return sieve->wins[index / 64] >> index % 64 & 1;
}

// The first piece from `index` to before `end` that is not marked, or else `end`.
static inline size_t sieve_next_unmarked(const Sieve *sieve, size_t index, size_t end) {
    uint64_t unmarked = ~sieve->wins[index / 64] >> index % 64;
    for (; !unmarked && index < end; unmarked = ~sieve->wins[index / 64])
        index = index / 64 * 64 + 64;
    return unmarked ? size_min(index + bits_lowest(unmarked), end) : end;
}

// For Need.grow: publishes a sieve with this layout, as far as it gets. It goes on from `last` if that has
// the same box.
void sweep_publish(Job *job, Lease *lease, const Sieve *last, const SieveLayout *layout,
                   const Workshop *workshop, Sought sought);
