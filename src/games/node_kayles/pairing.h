// A pairing is a symmetry of a graph that swaps all its nodes in pairs, no pair being neighbours. The second
// player of Node Kayles can then answer each node with its image, which is still there, so the value is 0.
//
// Whether a graph has one is NP-complete, so a search gives up after an effort that depends only on the
// graph. Graphs have each edge in both directions.
#pragma once

#include "grundy/digraph.h"

typedef struct {
    const uint32_t *images; // by node, and UINT32_MAX for one that is removed; NULL if none was found
    uint32_t taken;         // the node that is removed first, with its neighbours
} Pairing;

// Of the whole graph.
Pairing pairing_find(Job *job, Digraph graph);
// Of what some move leaves.
Pairing pairing_find_after_move(Job *job, Digraph graph);
