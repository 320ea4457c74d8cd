// The board of a game on an undirected graph, from the fields `nodes` and `edges`.
#pragma once

#include "nodes.h"

#include "grundy/game.h"

typedef struct {
    Nodes nodes;
    const Edge *edges; // as given
    size_t edge_count;
    Digraph neighbours; // in the order of the edges, without repeats or loops
} Network;

// Fields for the board. Both ends of an edge count alike.
#define NETWORK_FIELDS                                                                               \
    {"edges", &shape_edges, true,                                                                    \
     "Undirected edges, each a pair of nodes. Repeats and loops change nothing.", .is_board = true}, \
    {                                                                                                \
        "nodes", &shape_nodes, false, "Declares nodes, those without edges too.", .is_board = true   \
    }

Network network_read(Job *job, Datum fields);

// Some of a network's nodes, ascending. It serves as a piece of bytes.
typedef struct {
    const uint32_t *nodes;
    size_t count;
} NodeSet;

static inline NodeSet node_set_of(Piece piece) {
    return (NodeSet){piece.bytes, piece.size / sizeof(uint32_t)};
}

static inline Piece node_set_piece(NodeSet set) {
    return (Piece){.bytes = set.nodes, .size = set.count * sizeof(uint32_t)};
}

NodeSet network_all_nodes(Job *job, const Network *network);
// The node's index in the set, or NODE_ABSENT.
uint32_t node_set_find(NodeSet set, uint32_t node);
// The graph on the set, whose nodes are the indexes in it.
Digraph network_restrict(Job *job, const Network *network, NodeSet set);
// The names of at most `limit` nodes.
Datum node_set_show(Job *job, const Network *network, NodeSet set, size_t limit);
// {nodes, edges}: the set, and the edges within it.
Datum network_show(Job *job, const Network *network, NodeSet set);
