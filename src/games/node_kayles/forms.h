// Graphs as the search of Node Kayles sees them.
#pragma once

#include "grundy/digraph.h"
#include "grundy/game.h"

// In a region that is neither a path nor a cycle, or under misère play in any.
enum { MAX_SEARCHED_NODES = 1023 };

// Adds a connected part of an undirected graph, of which `members` lists the nodes. `indexes` gives each
// node's index in the list of its own part. `paths` are the rules of Dawson's chess.
void graph_reduce(Job *job, const Rules *paths, Digraph whole, const uint32_t *members, size_t count,
                  const uint32_t *indexes, Reduction *reduction);
void graph_expand(Job *job, const Rules *paths, Packed form, Reduction *reduction);
// Its count of nodes.
uint32_t graph_weigh(Packed form);
