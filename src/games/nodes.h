// Numbers a graph's nodes in order of first appearance, and remembers how each was first written.
#pragma once

#include "grundy/datum.h"
#include "grundy/digraph.h"
#include "grundy/hash.h"
#include "grundy/shape.h"

extern const Shape shape_node, shape_nodes, shape_edges;

enum { MAX_EDGES = 1300000 };

#define NODE_ABSENT UINT32_MAX

typedef struct {
    Interner keys;
    Buffer *nodes; // one for each key
} NodeIndex;

typedef struct {
    Buffer *written; // a pointer to each node's Datum
    // Most graphs number their nodes from 0 or 1, and those need no hashing: the node of each, plus 1.
    uint32_t *by_integer;
    size_t integer_bound;
    uint32_t declared_count; // the first nodes
    // Twins are names that differ only by a slip: in full-width forms, or in letter case unless that matters.
    NodeIndex firsts; // the first node of each set of twins
    NodeIndex twins;  // the later ones, by their exact names
    bool case_matters;
    bool has_wide_integer; // some first is a name such as "１", so even an integer may be a twin
} Nodes;

typedef struct {
    const char *declaring_field; // "nodes" by default
    bool case_matters;           // names that differ in letter case are not twins
    bool admits_twins;           // else they must be declared
} Naming;

// Reads the list of declared nodes (which may be null) and `edges`, which must outlive the result.
// Adds each edge, as an Edge, to `numbered`.
Nodes nodes_read(Job *job, Datum declared, Datum edges, Naming naming, Buffer *numbered);

static inline uint32_t nodes_count(const Nodes *nodes) {
    return (uint32_t)BUFFER_COUNT(nodes->written, const Datum *);
}

static inline Datum nodes_written(const Nodes *nodes, uint32_t node) {
    return *BUFFER_ITEMS(nodes->written, const Datum *)[node];
}

// As a list of two names.
Datum nodes_show_edge(Job *job, const Nodes *nodes, Edge edge);

// NODE_ABSENT if there is no such node.
uint32_t nodes_find(Job *job, const Nodes *nodes, Datum name);
// The first node that has the name or a twin of it, or NODE_ABSENT.
uint32_t nodes_find_alike(Job *job, const Nodes *nodes, Datum name);
// The node that was probably meant by a name that none has, or NODE_ABSENT.
uint32_t nodes_guess(Job *job, const Nodes *nodes, Datum name);
// For a token on a name that is not in the graph. Suggests the node that was probably meant.
_Noreturn void nodes_refuse(Job *job, const Nodes *nodes, Datum name, const char *pointer);
