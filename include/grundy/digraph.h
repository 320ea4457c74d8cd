// Grundy values on an explicit directed graph, whose nodes are the numbers from 0. Nothing here recurses.
#pragma once

#include "grundy/job.h"

typedef struct {
    uint32_t from, to;
} Edge;

// The followers of node u are targets[first[u]] up to targets[first[u + 1]], which is not one of them.
typedef struct {
    uint32_t node_count;
    const uint32_t *first, *targets;
} Digraph;

// Groups the edges by the node that they leave, in their order and without repeats. The graph lies in
// `words`, which has room for node_count + 1 + edge_count, and uses node_count + 1 + first[node_count].
Digraph digraph_build(Job *job, uint32_t *words, uint32_t node_count, const Edge *edges, size_t edge_count);

static inline uint32_t digraph_degree(Digraph graph, uint32_t node) {
    return graph.first[node + 1] - graph.first[node];
}

static inline const uint32_t *digraph_followers(Digraph graph, uint32_t node) {
    return graph.targets + graph.first[node];
}

#define NO_GRUNDY UINT32_MAX

typedef struct {
    uint32_t grundy;  // NO_GRUNDY if a cycle can be reached
    uint32_t longest; // which follower is the first to begin a longest path, an endless one above all
} NodeSurvey;

// Fills an entry for each node, in linear time.
void digraph_survey(Job *job, Digraph graph, NodeSurvey *survey);

// A node's value under the generalised Grundy function.
typedef struct {
    uint32_t grundy;     // NO_GRUNDY for an infinite value
    uint32_t counter;    // positive for a finite value
    uint32_t first_exit; // the next node's is the end of this one's exits
} NodeLabel;

// Fills node_count + 1 labels, the last only to end the exits. An infinite node's exits are the finite values
// of its followers, ascending; `exits` has room for one for each edge.
void digraph_label(Job *job, Digraph graph, NodeLabel *labels, uint32_t *exits);
