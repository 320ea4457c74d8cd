// One stage in the growth of a table of distances, and the two ways to fill it.
#pragma once

#include "table.h"

typedef struct {
    const uint32_t *at; // ascending
    size_t count;
} Takes;

// The heaps from `from` up to `to` are to be filled in, given those before them.
typedef struct {
    uint32_t *distances;
    size_t from, to;
    Takes partial, whole; // as in TakeLists
    bool misere;
} Stage;

static inline Takes takes_in(const Buffer *buffer) {
    return (Takes){BUFFER_ITEMS(buffer, uint32_t), BUFFER_COUNT(buffer, uint32_t)};
}

static inline size_t takes_below(Takes takes, size_t bound) {
    size_t low = 0, high = takes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (takes.at[middle] < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline bool stage_loses(const Stage *stage, size_t heap) {
    return verdict_at_distance(stage->distances[heap], stage->misere) == VERDICT_LOSE;
}

static inline bool takes_have(Takes takes, size_t take) {
    size_t index = takes_below(takes, take);
    return index < takes.count && takes.at[index] == take;
}

// Both return where they stopped. This one stops short only when job_spend has said so.
size_t stage_sieve(Job *job, const Stage *stage);
// This one also stops, perhaps at once, where the sieve would be the quicker.
size_t stage_by_levels(Job *job, const Stage *stage);
