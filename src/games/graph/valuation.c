#include "valuation.h"

#include <stdlib.h>

enum { HUB_DEGREE = 64, WORK_PER_FOLLOWER = 5, WORK_PER_SORTED_FOLLOWER = 100 };

Valuation valuation_open(Job *job, Digraph graph, const void *key, size_t key_size) {
    return (Valuation){.graph = graph,
                       .survey = buffer_create(job),
                       .labels = lease_open(job, key, key_size),
                       .by_value = buffer_create(job)};
}

NodeSurvey valuation_survey(Job *job, const Valuation *valuation, uint32_t node) {
    Buffer *survey = valuation->survey;
    if (survey->size == 0) {
        size_t size = valuation->graph.node_count * sizeof(NodeSurvey);
        buffer_reserve(survey, size);
        digraph_survey(job, valuation->graph, BUFFER_ITEMS(survey, NodeSurvey));
        survey->size = size; // only now, so that a survey cut short is not taken for a whole one
    }
    return BUFFER_ITEMS(survey, NodeSurvey)[node];
}

// ---- The cached table: the labels, and after them the exits

static void label_graph(Job *job, Lease *lease, const void *table, void *context) {
    (void)table;
    const Digraph *graph = context;
    size_t count = graph->node_count, labels_size = (count + 1) * sizeof(NodeLabel);
    NodeLabel *labels = lease_draft(job, lease, labels_size + graph->first[count] * sizeof(uint32_t));
    digraph_label(job, *graph, labels, (uint32_t *)(labels + count + 1));
    lease_publish(lease, labels_size + labels[count].first_exit * sizeof(uint32_t), 1);
}

static const NodeLabel *labels_of(Job *job, const Valuation *valuation) {
    return lease_require(job, valuation->labels,
                         (Need){.grow = label_graph, .context = (void *)&valuation->graph});
}

static uint32_t grundy_of(Job *job, const Valuation *valuation, uint32_t node) {
    uint32_t grundy = valuation_survey(job, valuation, node).grundy;
    return grundy != NO_GRUNDY ? grundy : labels_of(job, valuation)[node].grundy;
}

Value valuation_value(Job *job, const Valuation *valuation, uint32_t node) {
    uint32_t grundy = grundy_of(job, valuation, node);
    if (grundy != NO_GRUNDY)
        return value_finite(int_of(grundy));
    const NodeLabel *labels = labels_of(job, valuation);
    const uint32_t *exits = (const uint32_t *)(labels + valuation->graph.node_count + 1);
    return (Value){.kind = VALUE_INFINITE,
                   .exits = exits + labels[node].first_exit,
                   .exit_count = labels[node + 1].first_exit - labels[node].first_exit};
}

uint32_t valuation_counter(Job *job, const Valuation *valuation, uint32_t node) {
    bool can_cycle = valuation_survey(job, valuation, node).grundy == NO_GRUNDY;
    return can_cycle ? labels_of(job, valuation)[node].counter : 0;
}

// ---- Followers by value. Many tokens may stand on one hub, so its followers are sorted once and searched.

// A follower's value above its rank. A hub's are all 0 until they are sorted; afterwards the last is not.
typedef uint64_t Sorted;

enum { RANK_BITS = 32 };

static int sorted_order(const void *a, const void *b) {
    Sorted first = *(const Sorted *)a, second = *(const Sorted *)b;
    return (first > second) - (first < second);
}

static const Sorted *sorted_followers(Job *job, const Valuation *valuation, uint32_t hub) {
    Digraph graph = valuation->graph;
    if (valuation->by_value->size == 0) {
        size_t size = graph.first[graph.node_count] * sizeof(Sorted);
        memset(buffer_extend(valuation->by_value, size), 0, size);
    }
    Sorted *sorted = BUFFER_ITEMS(valuation->by_value, Sorted) + graph.first[hub];
    uint32_t degree = digraph_degree(graph, hub);
    if (sorted[degree - 1] == 0) {
        job_charge(job, (uint64_t)WORK_PER_SORTED_FOLLOWER * degree);
        for (uint32_t rank = 0; rank < degree; rank++)
            sorted[rank] =
                (Sorted)grundy_of(job, valuation, digraph_followers(graph, hub)[rank]) << RANK_BITS | rank;
        qsort(sorted, degree, sizeof *sorted, sorted_order);
    }
    return sorted;
}

static uint32_t count_below(const Sorted *sorted, uint32_t count, uint64_t grundy) {
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (sorted[middle] >> RANK_BITS < grundy)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Int sorted_rank(Job *job, const void *sorted, Int index) {
    (void)job;
    return int_of((uint32_t)((const Sorted *)sorted)[index.word]);
}

void valuation_reaching(Job *job, const Valuation *valuation, uint32_t node, uint32_t grundy, Ranks *ranks) {
    uint32_t degree = digraph_degree(valuation->graph, node);
    if (degree >= HUB_DEGREE) {
        const Sorted *sorted = sorted_followers(job, valuation, node);
        uint32_t start = count_below(sorted, degree, grundy),
                 end = count_below(sorted, degree, grundy + 1ULL);
        ranks_add_run(job, ranks, int_of(0), int_of(end - start), sorted_rank, sorted + start);
        return;
    }
    job_charge(job, (uint64_t)WORK_PER_FOLLOWER * degree);
    for (uint32_t rank = 0; rank < degree && !ranks_satisfied(ranks); rank++)
        if (grundy_of(job, valuation, digraph_followers(valuation->graph, node)[rank]) == grundy)
            ranks_add(job, ranks, int_of(rank));
}
