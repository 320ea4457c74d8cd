// Maximum matchings in undirected graphs.
#pragma once

#include "grundy/buffer.h"
#include "grundy/digraph.h"

#define NO_MATE UINT32_MAX

typedef struct {
    Digraph graph; // with each edge in both directions
    size_t size;
    const uint32_t *mates; // by node
    const bool *is_spare;  // by node: some maximum matching leaves it out
} Matching;

// It is found if `room` is empty, and stays there for later calls.
Matching matching_kept(Job *job, Digraph graph, Buffer *room);
// One for the graph of `whole` without these nodes, which are then neither matched nor spare.
Matching matching_without(Job *job, Matching whole, const uint32_t *removed, size_t count);
