// Maximum matchings in undirected graphs.
#pragma once

#include "grundy/digraph.h"

#define NO_MATE UINT32_MAX

typedef struct {
    size_t size;
    const uint32_t *mates; // by node
    const bool *is_spare;  // by node: some maximum matching leaves it out
} Matching;

// `graph` has each edge in both directions. The node `removed`, unless it is NO_MATE, counts as absent.
Matching matching_find(Job *job, Digraph graph, uint32_t removed);
