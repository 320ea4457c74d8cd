// Green Hackenbush pictures as graphs in which all the ground is node 0. Nothing here recurses.
#pragma once

#include "grundy/digraph.h"
#include "grundy/game.h"

#define NO_EDGE UINT32_MAX

// The edges at node u are incident[first[u]] up to incident[first[u + 1]]. A loop is there twice.
typedef struct {
    uint32_t node_count, edge_count;
    const Edge *edges;
    uint32_t *first, *incident;
} Picture;

Picture picture_create(Job *job, uint32_t node_count, const Edge *edges, uint32_t edge_count);

// What a depth-first walk from the ground finds of a node.
typedef struct {
    uint32_t visit; // its place in the walk, from 1; 0 if it does not reach the ground
    uint32_t edge;  // by which the walk came to it
    uint32_t low;   // the earliest visit that an edge from above it leads back to
    uint32_t next;  // in `incident`
    uint32_t value; // of all that the walk found above it
} Reached;

typedef struct {
    Reached *nodes;
    uint32_t *order; // the nodes that reach the ground, each after the one below it
    uint32_t count;
} Survey;

Survey survey_create(Job *job, uint32_t node_count);
// Walks the picture without the edge `cut`, and returns its value. `loads` is NULL, or a value that stands on
// each node.
uint32_t picture_survey(Job *job, const Picture *picture, uint32_t cut, const uint32_t *loads,
                        Survey *survey);

// A picture, with its survey when nothing is cut.
typedef struct {
    Picture picture;
    Survey survey;
} Surveyed;

static inline uint32_t edge_other_end(Edge edge, uint32_t node) {
    return edge.from ^ edge.to ^ node;
}

// Whether the edge below the node is on no cycle.
static inline bool stands_on_bridge(const Reached *node) {
    return node->edge != NO_EDGE && node->low == node->visit;
}

// ---- cuts.c

// To find a cut in a larger knot of cycles would take too long, unless one of the first few tried is right.
enum { MAX_KNOT_EDGES = 8000 };

// Marks the edges whose cutting leaves the value `target`: all of them, or at least one if `one_is_enough`.
// False if a knot was too large to tell.
bool picture_find_cuts(Job *job, const Surveyed *whole, uint32_t target, bool one_is_enough, bool *marks);
// The fields of the explanation step, and its text.
Datum picture_explain(Job *job, const Surveyed *whole, const char **text);
