// Graphs as the search of Node Kayles sees them.
#pragma once

#include "grundy/digraph.h"
#include "grundy/game.h"

enum {
    MAX_SEARCHED_NODES = 1023, // in a region that no theorem values
    LEAST_PAIRED_NODES = 16,   // a smaller region is searched as quickly as a pairing is sought
};

// A part is a connected graph, with each edge in both directions.

// Whether it is a path or a cycle.
bool graph_is_line(Digraph part);
// `paths` are the rules of Dawson's chess.
void graph_reduce(Job *job, const Rules *paths, Digraph part, Reduction *reduction);
void graph_expand(Job *job, const Rules *paths, Packed form, Reduction *reduction);
// Its count of nodes.
uint32_t graph_weigh(Packed form);
