// How the time to number and label a graph with cycles grows from 10^4 to 10^5 nodes, at five edges a node.
#include "game_job.h"

#include "grundy/questions.h"

#include <math.h>

enum { EDGES_PER_NODE = 5, MAX_NODES = 100000, MAX_EDGES = EDGES_PER_NODE * MAX_NODES };

static Datum ends[MAX_EDGES][2], edges[MAX_EDGES];
static uint32_t edge_count;

static void add_edge(int64_t from, int64_t to) {
    if (edge_count == MAX_EDGES)
        abort();
    ends[edge_count][0] = datum_word(from);
    ends[edge_count][1] = datum_word(to);
    edges[edge_count] = (Datum){.kind = DATUM_LIST, .count = 2, .items = ends[edge_count]};
    edge_count++;
}

static int64_t draw(int64_t bound) {
    static uint64_t state;
    state = state * 6364136223846793005 + 1442695040888963407;
    return (int64_t)(state >> 33) % bound;
}

// A tenth of the nodes have no edge, so that many values are finite.
static void at_random(int64_t nodes) {
    while (edge_count < EDGES_PER_NODE * nodes)
        add_edge(nodes / 10 + draw(nodes - nodes / 10), draw(nodes));
}

// Each node can only be labelled after the one below it.
static void chain_of_cycles(int64_t nodes) {
    for (int64_t node = 1; node < nodes; node++) {
        for (int64_t take = 1; take < EDGES_PER_NODE && take <= node; take++)
            add_edge(node, node - take);
        add_edge(node, node + 1 < nodes ? node + 1 : node);
    }
}

// Nodes whose values are 0 to size - 1.
static void add_nim_heap(int64_t size) {
    for (int64_t node = 1; node < size; node++)
        for (int64_t lower = 0; lower < node; lower++)
            add_edge(node, lower);
}

// As many rounds as the edges allow, and a hub with an edge to and from every node, itself included.
static void large_values_and_a_hub(int64_t nodes) {
    add_nim_heap((int64_t)sqrt(2.0 * (EDGES_PER_NODE - 2) * (double)nodes));
    for (int64_t node = 0; node < nodes; node++) {
        add_edge(nodes - 1, node);
        add_edge(node, nodes - 1);
    }
}

// The method's worst case: in every round, every candidate must pass many followers that are infinite.
static void crowded_rounds(int64_t nodes) {
    int64_t size = (int64_t)sqrt(EDGES_PER_NODE * (double)nodes / 3.5) - 1;
    add_nim_heap(size);
    for (int64_t node = size; node < 2 * size; node++) {
        add_edge(node, node);
        for (int64_t other = 0; other < size; other++) {
            add_edge(node, other);
            add_edge(size + node, size + other);
        }
        for (int64_t other = 0; other < size; other++)
            add_edge(size + node, other);
    }
}

static void label(Job *job, void *unused) {
    (void)unused;
    const Game *game = game_named("graph");
    const Rules *rules =
        game_compile(job, game, RECORD(job, {"edges", {DATUM_LIST, edge_count, .items = edges}}), "");
    Pieces nodes = game->tables->nodes(job, rules);
    for (size_t node = 0; node < nodes.count; node++)
        piece_value(job, rules, pieces_get(nodes, node));
    if (cache_stats(job->limits.cache).misses != 1)
        job_fail(job, (Fault){.code = ERROR_INTERNAL}, "the graph has no cycle");
}

static double time_shape(void (*build)(int64_t nodes), int64_t nodes) {
    edge_count = 0;
    build(nodes);
    return least_job_seconds(label, NULL);
}

int main(void) {
    static const struct {
        const char *name;
        void (*build)(int64_t nodes);
    } shapes[] = {{"random", at_random},
                  {"a chain of cycles", chain_of_cycles},
                  {"large values and a hub", large_values_and_a_hub},
                  {"crowded rounds", crowded_rounds}};
    printf("%-24s %14s %14s %8s\n", "CPU time", "50,000 edges", "500,000 edges", "growth");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        double small = time_shape(shapes[i].build, MAX_NODES / 10),
               large = time_shape(shapes[i].build, MAX_NODES);
        printf("%-24s %11.1f ms %11.1f ms %8.1f\n", shapes[i].name, small * 1e3, large * 1e3, large / small);
    }
    return 0;
}
