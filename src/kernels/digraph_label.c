// The generalised Grundy function (Smith; Fraenkel and Perl), in one round for each value 0, 1, 2, …
//
// In round g, call a node "answered" once it has a follower of value g. The candidates are the nodes without
// a value that were answered in every earlier round. A candidate gets the value g if it is not answered and
// each of its followers either has a value or is answered: a move to a larger or infinite value can then be
// reversed. A candidate that ends the round with neither value nor answer is infinite.
//
// A node's counter is its place in the order of labelling. So a move to a smaller value lowers the counter,
// and so does any other move together with its reversal, which is why winning play ends.
//
// Each candidate waits on a single follower that stands in its way, and looks further only when that one is
// answered. A candidate in round g has at least g edges, so E edges allow at most sqrt(2E) rounds and
// E·sqrt(E) steps; only a graph built for the purpose takes more than a few steps for each edge.
#include "grundy/digraph.h"
#include "grundy/order.h"

#include <stdlib.h>

#define NO_NODE UINT32_MAX

enum { WORK_PER_NODE = 20, WORK_PER_EDGE = 4 };

typedef struct {
    uint32_t answered_in; // the last such round, plus 1
    uint32_t open;        // in `targets`: the followers before this have values, and need no second look
    uint32_t cursor;      // in `targets`: the follower that this candidate waits on
    uint32_t waiters;     // the first candidate that waits on this node
    uint32_t next;        // in a list of waiters, or in the queue
} NodeState;

typedef struct {
    const uint32_t *first;
    uint32_t *targets; // a copy, to reorder
    Digraph reverse;
    NodeLabel *labels;
    NodeState *states;
    uint32_t head, tail; // the queue of candidates to examine
    uint32_t round, labelled;
} Labeller;

static bool is_answered(const Labeller *labeller, uint32_t node) {
    return labeller->states[node].answered_in == labeller->round + 1;
}

static void enqueue(Labeller *labeller, uint32_t node) {
    *(labeller->head == NO_NODE ? &labeller->head : &labeller->states[labeller->tail].next) = node;
    labeller->states[node].next = NO_NODE;
    labeller->tail = node;
}

static void answer(Labeller *labeller, uint32_t node) {
    NodeState *state = &labeller->states[node];
    state->answered_in = labeller->round + 1;
    while (state->waiters != NO_NODE) {
        uint32_t waiter = state->waiters;
        state->waiters = labeller->states[waiter].next;
        enqueue(labeller, waiter);
    }
}

static void label(Job *job, Labeller *labeller, uint32_t node) {
    labeller->labels[node] = (NodeLabel){.grundy = labeller->round, .counter = ++labeller->labelled};
    const uint32_t *leaders = digraph_followers(labeller->reverse, node);
    uint32_t count = digraph_degree(labeller->reverse, node);
    job_charge(job, (uint64_t)WORK_PER_EDGE * count);
    for (uint32_t i = 0; i < count; i++)
        answer(labeller, leaders[i]);
}

// Labels the candidate, or has it wait on the next follower in its way.
static void examine(Job *job, Labeller *labeller, uint32_t node) {
    NodeState *state = &labeller->states[node];
    uint32_t *targets = labeller->targets, start = state->cursor, end = labeller->first[node + 1], at = start;
    for (; at < end; at++) {
        uint32_t follower = targets[at];
        if (labeller->labels[follower].grundy != NO_GRUNDY) {
            targets[at] = targets[state->open];
            targets[state->open++] = follower;
        } else if (!is_answered(labeller, follower)) {
            break;
        }
    }
    job_charge(job, WORK_PER_NODE + (uint64_t)WORK_PER_EDGE * (at - start));
    state->cursor = at;
    if (at == end) {
        label(job, labeller, node);
    } else {
        state->next = labeller->states[targets[at]].waiters;
        labeller->states[targets[at]].waiters = node;
    }
}

// Leaves the next round's candidates in the list, and returns their number.
static uint32_t run_round(Job *job, Labeller *labeller, uint32_t *candidates, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        labeller->states[candidates[i]].cursor = labeller->states[candidates[i]].open;
        enqueue(labeller, candidates[i]);
    }
    while (labeller->head != NO_NODE) {
        uint32_t node = labeller->head;
        labeller->head = labeller->states[node].next;
        if (!is_answered(labeller, node))
            examine(job, labeller, node);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t node = candidates[i], cursor = labeller->states[node].cursor;
        if (cursor < labeller->first[node + 1])
            labeller->states[labeller->targets[cursor]].waiters = NO_NODE;
        if (is_answered(labeller, node))
            candidates[kept++] = node;
    }
    return kept;
}

static Digraph reversed(Job *job, Digraph graph) {
    size_t edge_count = graph.first[graph.node_count];
    uint32_t *words = JOB_ARRAY(job, uint32_t, graph.node_count + 1 + edge_count);
    JobMark mark = job_mark(job);
    Edge *edges = JOB_ARRAY(job, Edge, edge_count);
    for (uint32_t node = 0; node < graph.node_count; node++)
        for (uint32_t at = graph.first[node]; at < graph.first[node + 1]; at++)
            edges[at] = (Edge){.from = graph.targets[at], .to = node};
    Digraph reverse = digraph_build(job, words, graph.node_count, edges, edge_count);
    job_rewind(job, mark);
    return reverse;
}

// `listed_for` holds, for each value, the last node that listed it, plus 1.
static uint32_t list_exits(Digraph graph, const NodeLabel *labels, uint32_t node, uint32_t *listed_for,
                           uint32_t *exits) {
    uint32_t count = 0;
    for (uint32_t at = graph.first[node]; at < graph.first[node + 1]; at++) {
        uint32_t grundy = labels[graph.targets[at]].grundy;
        if (grundy != NO_GRUNDY && listed_for[grundy] != node + 1) {
            listed_for[grundy] = node + 1;
            exits[count++] = grundy;
        }
    }
    qsort(exits, count, sizeof *exits, uint32_order);
    return count;
}

void digraph_label(Job *job, Digraph graph, NodeLabel *labels, uint32_t *exits) {
    JobMark mark = job_mark(job);
    uint32_t node_count = graph.node_count, exit_count = 0;
    Labeller labeller = {.first = graph.first, .labels = labels, .head = NO_NODE};
    labeller.reverse = reversed(job, graph);
    labeller.targets = job_copy(job, graph.targets, graph.first[node_count], sizeof(uint32_t));
    labeller.states = JOB_ARRAY(job, NodeState, node_count);
    uint32_t *candidates = JOB_ARRAY(job, uint32_t, node_count);
    for (uint32_t node = 0; node < node_count; node++) {
        labels[node] = (NodeLabel){.grundy = NO_GRUNDY};
        labeller.states[node] = (NodeState){.open = graph.first[node], .waiters = NO_NODE};
        candidates[node] = node;
    }
    for (uint32_t count = node_count; count > 0; labeller.round++)
        count = run_round(job, &labeller, candidates, count);

    uint32_t *listed_for = JOB_ZEROS(job, uint32_t, labeller.round);
    for (uint32_t node = 0; node < node_count; node++) {
        job_charge(job, WORK_PER_NODE + (uint64_t)WORK_PER_EDGE * digraph_degree(graph, node));
        labels[node].first_exit = exit_count;
        if (labels[node].grundy == NO_GRUNDY)
            exit_count += list_exits(graph, labels, node, listed_for, exits + exit_count);
    }
    labels[node_count] = (NodeLabel){.first_exit = exit_count};
    job_rewind(job, mark);
}
