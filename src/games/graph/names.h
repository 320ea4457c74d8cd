// The names of a graph's nodes. Those in `edges` and those in `nodes` are indexed apart, so that the entries
// of a batch can share one list and each give the other. The nodes of `edges` are numbered first.
#pragma once

#include "../nodes.h"

#include "grundy/piece.h"

typedef struct {
    Nodes joined;   // by edges
    Nodes declared; // all zeros if there are none
} Names;

// Each reads one field, which must outlive the result. Adds each edge, as an Edge, to `numbered`.
Nodes names_read_joined(Job *job, Datum edges, Buffer *numbered);
Nodes names_read_declared(Job *job, Datum nodes);
// Fails if two names are twins, unless both are declared. Where none do, it takes time for
// the shorter list alone.
void names_check_twins(Job *job, const Names *names, Datum nodes, Datum edges);

// NODE_ABSENT if there is no such node.
uint32_t names_find(Job *job, const Names *names, Datum name);
// As first written, `nodes` before `edges`.
Datum names_written(Job *job, const Names *names, uint32_t node);
// Every node, in order of first appearance.
Pieces names_list(Job *job, const Names *names);
// As nodes_refuse.
_Noreturn void names_refuse(Job *job, const Names *names, Datum name, const char *pointer);
