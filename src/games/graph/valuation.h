// What is known of a graph's nodes. Each part is worked out when it is first asked for, since applying a
// move needs none of it and misère play needs no labels.
#pragma once

#include "grundy/buffer.h"
#include "grundy/cache.h"
#include "grundy/digraph.h"
#include "grundy/ranks.h"
#include "grundy/value.h"

typedef struct {
    Digraph graph;
    Buffer *survey;   // a NodeSurvey for each node
    Lease *labels;    // the generalised Grundy function, for the nodes that can cycle
    Buffer *by_value; // for each edge of a hub, see valuation_reaching
} Valuation;

// `key` identifies the graph in the cache.
Valuation valuation_open(Job *job, Digraph graph, const void *key, size_t key_size);

NodeSurvey valuation_survey(Job *job, const Valuation *valuation, uint32_t node);
Value valuation_value(Job *job, const Valuation *valuation, uint32_t node);
// 0 for a node that cannot cycle, and for an infinite value.
uint32_t valuation_counter(Job *job, const Valuation *valuation, uint32_t node);
// Adds the ranks of the node's followers that have this finite value.
void valuation_reaching(Job *job, const Valuation *valuation, uint32_t node, uint32_t grundy, Ranks *ranks);
