// What is known so far of a pairing, as a partition of two copies of the graph's nodes: the nodes of a cell's
// left copy must have their images among those of its right copy.
#pragma once

#include "grundy/digraph.h"

#define NO_NODE UINT32_MAX

// A point is a node in one of the copies.
static inline uint32_t left_point(uint32_t node) {
    return 2 * node;
}

static inline uint32_t right_point(uint32_t node) {
    return 2 * node + 1;
}

typedef struct {
    uint32_t start, end; // in `points`
    uint32_t marked;     // how many of its first points are about to be split off
    uint32_t parent;     // the cell that it was split from
} Cell;

typedef struct {
    Job *job;
    Digraph graph;
    uint32_t *points;
    uint32_t *places, *cell_of; // by point; a removed node's cell is NO_NODE
    Cell *cells;
    uint32_t cell_count;
    bool is_hopeless; // no pairing fits it
    uint64_t work;    // done so far

    uint32_t settled_cells; // the first ones, whose neighbours have been counted
    uint32_t *hits, *hit_points, *marked_cells, marked_count;
} Partition;

// `graph` has each edge in both directions.
Partition partition_create(Job *job, Digraph graph);
// Makes one cell of all nodes but `taken` and its neighbours. It may be NO_NODE.
void partition_reset(Partition *partition, uint32_t taken);
// Splits cells until the points of each have equally many neighbours in any one cell, or until it is
// hopeless.
void partition_refine(Partition *partition);
// The same to the end, hopeless or not.
void partition_refine_fully(Partition *partition);
// Makes two nodes each other's images. The left point of one and the right point of the other share a cell.
void partition_pair(Partition *partition, uint32_t a, uint32_t b);
// Goes back to when it had this many cells, was refined and was not hopeless.
void partition_undo(Partition *partition, uint32_t cell_count);

static inline void partition_charge(Partition *partition, uint64_t work) {
    partition->work += work;
    job_charge(partition->job, work);
}

static inline uint32_t cell_size(const Cell *cell) {
    return cell->end - cell->start;
}
