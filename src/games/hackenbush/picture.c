// A bridge is worth one more than what it carries (the colon principle). The nodes of a cycle can be fused
// into one, which makes each of its edges a loop, worth 1 (the fusion principle).
#include "picture.h"

Picture picture_create(Job *job, uint32_t node_count, const Edge *edges, uint32_t edge_count) {
    job_charge(job, 2 * (uint64_t)node_count + 20 * (uint64_t)edge_count);
    uint32_t *first = JOB_ZEROS(job, uint32_t, node_count + 2),
             *incident = JOB_ARRAY(job, uint32_t, 2 * (size_t)edge_count);
    for (size_t i = 0; i < edge_count; i++) {
        first[edges[i].from + 2]++;
        first[edges[i].to + 2]++;
    }
    for (size_t node = 2; node < node_count + 2; node++)
        first[node] += first[node - 1];
    for (uint32_t i = 0; i < edge_count; i++) {
        incident[first[edges[i].from + 1]++] = i;
        incident[first[edges[i].to + 1]++] = i;
    }
    return (Picture){node_count, edge_count, edges, first, incident};
}

Survey survey_create(Job *job, uint32_t node_count) {
    return (Survey){.nodes = JOB_ARRAY(job, Reached, node_count),
                    .order = JOB_ARRAY(job, uint32_t, node_count)};
}

static void arrive(const Picture *picture, const uint32_t *loads, Survey *survey, uint32_t node,
                   uint32_t edge) {
    survey->order[survey->count++] = node;
    survey->nodes[node] =
        (Reached){survey->count, edge, survey->count, picture->first[node], loads ? loads[node] : 0};
}

uint32_t picture_survey(Job *job, const Picture *picture, uint32_t cut, const uint32_t *loads,
                        Survey *survey) {
    job_charge(job, 5 * (uint64_t)picture->node_count + 10 * (uint64_t)picture->edge_count);
    Reached *nodes = memset(survey->nodes, 0, picture->node_count * sizeof *nodes);
    survey->count = 0;
    arrive(picture, loads, survey, 0, NO_EDGE);
    for (uint32_t node = 0;;) {
        Reached *here = &nodes[node];
        if (here->next == picture->first[node + 1]) {
            if (node == 0)
                return here->value;
            node = edge_other_end(picture->edges[here->edge], node);
            nodes[node].value ^= stands_on_bridge(here) ? here->value + 1 : here->value ^ 1;
            nodes[node].low = here->low < nodes[node].low ? here->low : nodes[node].low;
            continue;
        }
        uint32_t edge = picture->incident[here->next++], other = edge_other_end(picture->edges[edge], node);
        here->next += other == node; // a loop's second mention follows its first
        if (edge == cut || edge == here->edge)
            continue;
        if (!nodes[other].visit) {
            arrive(picture, loads, survey, other, edge);
            node = other;
        } else if (nodes[other].visit <= here->visit) {
            here->value ^= 1;
            here->low = nodes[other].visit < here->low ? nodes[other].visit : here->low;
        }
    }
}
