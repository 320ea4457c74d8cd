// Undirected graphs, as Buffers of Edge on the nodes from 0.
#pragma once

#include "grundy/digraph.h"
#include "grundy/position.h"

void edges_add(Buffer *edges, uint32_t a, uint32_t b);
uint32_t edges_node_count(const Buffer *edges);

// Each pair of nodes is joined once in `sparseness`. Every node has a loop, so that it is there.
Buffer *random_graph(Job *job, uint32_t count, uint64_t sparseness);
Buffer *grid_graph(Job *job, uint32_t rows, uint32_t columns);
// P(count, 2)
Buffer *petersen_graph(Job *job, uint32_t count);
// A path with a 4-cycle on each edge.
Buffer *linked_squares(Job *job, uint32_t count);
// The same graph, with its nodes renamed and its edges in a random order.
Buffer *edges_shuffled(Job *job, const Buffer *edges);

Datum edges_datum(Job *job, const Buffer *edges);
Digraph edges_digraph(Job *job, const Buffer *edges);
