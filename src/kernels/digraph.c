// Building a graph, and the one depth-first walk that settles every node from which no cycle can be reached.
#include "grundy/digraph.h"

#include <string.h>

enum { WORK_PER_EDGE = 10 };

// A counting sort, which keeps the order within a node. It leaves the end of node u in first[u].
static void group_edges(uint32_t *first, uint32_t *targets, uint32_t node_count, const Edge *edges,
                        size_t edge_count) {
    memset(first, 0, ((size_t)node_count + 1) * sizeof *first);
    for (size_t i = 0; i < edge_count; i++)
        first[edges[i].from + 1]++;
    for (uint32_t node = 0; node < node_count; node++)
        first[node + 1] += first[node];
    for (size_t i = 0; i < edge_count; i++)
        targets[first[edges[i].from]++] = edges[i].to;
}

Digraph digraph_build(Job *job, uint32_t *words, uint32_t node_count, const Edge *edges, size_t edge_count) {
    job_charge(job, WORK_PER_EDGE * (edge_count + node_count));
    uint32_t *first = words, *targets = words + node_count + 1;
    group_edges(first, targets, node_count, edges, edge_count);

    JobMark mark = job_mark(job);
    uint32_t *kept_for = JOB_ZEROS(job, uint32_t, node_count); // the last node with an edge here, plus 1
    uint32_t kept = 0, at = 0;
    for (uint32_t node = 0; node < node_count; node++) {
        uint32_t end = first[node];
        first[node] = kept;
        for (; at < end; at++) {
            if (kept_for[targets[at]] != node + 1) {
                kept_for[targets[at]] = node + 1;
                targets[kept++] = targets[at];
            }
        }
    }
    first[node_count] = kept;
    job_rewind(job, mark);
    return (Digraph){.node_count = node_count, .first = first, .targets = targets};
}

#define ENDLESS UINT32_MAX

typedef struct {
    Digraph graph;
    NodeSurvey *survey;
    // The nodes on a longest path from here; 0 before the walk arrives. A node that the walk is still inside
    // counts as ENDLESS, since whatever meets it there lies on a cycle.
    uint32_t *height;
    uint32_t *seen_by; // for each value, the last node with a follower that has it, plus 1
} Surveyor;

static void settle(Surveyor *surveyor, uint32_t node) {
    const uint32_t *followers = digraph_followers(surveyor->graph, node);
    uint32_t degree = digraph_degree(surveyor->graph, node), tallest = 0;
    NodeSurvey found = {0};
    for (uint32_t i = 0; i < degree; i++) {
        uint32_t height = surveyor->height[followers[i]];
        if (height == ENDLESS) {
            surveyor->survey[node] = (NodeSurvey){.grundy = NO_GRUNDY, .longest = i};
            return;
        }
        if (height > tallest) {
            tallest = height;
            found.longest = i;
        }
        surveyor->seen_by[surveyor->survey[followers[i]].grundy] = node + 1;
    }
    while (surveyor->seen_by[found.grundy] == node + 1)
        found.grundy++;
    surveyor->survey[node] = found;
    surveyor->height[node] = tallest + 1;
}

typedef struct {
    uint32_t node, next_edge;
} Visit;

static void walk_from(Job *job, Surveyor *surveyor, Visit *path, uint32_t root) {
    Digraph graph = surveyor->graph;
    size_t depth = 0;
    path[depth++] = (Visit){root, graph.first[root]};
    surveyor->height[root] = ENDLESS;
    while (depth > 0) {
        job_charge(job, WORK_PER_EDGE);
        Visit *visit = &path[depth - 1];
        if (visit->next_edge == graph.first[visit->node + 1]) {
            settle(surveyor, visit->node);
            depth--;
            continue;
        }
        uint32_t follower = graph.targets[visit->next_edge++];
        if (surveyor->height[follower] == 0) {
            surveyor->height[follower] = ENDLESS;
            path[depth++] = (Visit){follower, graph.first[follower]};
        }
    }
}

void digraph_survey(Job *job, Digraph graph, NodeSurvey *survey) {
    JobMark mark = job_mark(job);
    Surveyor surveyor = {.graph = graph,
                         .survey = survey,
                         .height = JOB_ZEROS(job, uint32_t, graph.node_count),
                         .seen_by = JOB_ZEROS(job, uint32_t, graph.node_count)};
    Visit *path = JOB_ARRAY(job, Visit, graph.node_count);
    for (uint32_t node = 0; node < graph.node_count; node++)
        if (surveyor.height[node] == 0)
            walk_from(job, &surveyor, path, node);
    job_rewind(job, mark);
}
