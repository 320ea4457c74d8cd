// Pairs one node after another, refining the partition each time, and goes back where that is hopeless.
//
// nauty and bliss do not serve here. They end the process when memory runs out, and one job's search cannot
// be stopped alone. They also give only generators of the symmetries, among whose products a pairing would
// still have to be sought.
#include "pairing.h"

#include "partition.h"

#include "grundy/order.h"

enum {
    EFFORT_PER_STEP = 200, // which allows a few refinements for each node
    MOST_EFFORT = 1 << 28,
    MOST_EFFORT_FOR_MOVES = 1 << 29,
};

typedef struct {
    uint32_t cursor;     // its node, plus the count of nodes in the second pass
    uint32_t untried;    // the least image that is still to be tried
    uint32_t cell_count; // before it
} Choice;

typedef struct {
    Partition partition;
    Choice *choices;
    uint32_t *images, *stamps;
} Search;

static Search search_create(Job *job, Digraph graph) {
    return (Search){partition_create(job, graph), JOB_ARRAY(job, Choice, graph.node_count),
                    JOB_ARRAY(job, uint32_t, graph.node_count), JOB_ARRAY(job, uint32_t, graph.node_count)};
}

static const Cell *cell_of_node(const Partition *partition, uint32_t node) {
    uint32_t index = partition->cell_of[left_point(node)];
    return index == NO_NODE ? NULL : &partition->cells[index];
}

// The least node from `least` on that may be the image of this one, or NO_NODE.
static uint32_t next_image(Partition *partition, uint32_t node, uint32_t least) {
    const Cell *cell = cell_of_node(partition, node);
    uint32_t image = NO_NODE;
    for (uint32_t place = cell ? cell->start : 0; cell && place < cell->end; place++) {
        uint32_t point = partition->points[place], other = point / 2;
        image =
            point == right_point(other) && other != node && other >= least && other < image ? other : image;
    }
    partition_charge(partition, cell ? cell_size(cell) : 1);
    return image;
}

// Moves on to a node that has several possible images; false if there is none. A first pass takes those that
// must be paired within their own cell, since that is where a wrong turn shows.
static bool find_open_node(Partition *partition, uint32_t *cursor) {
    for (uint32_t count = partition->graph.node_count; *cursor < 2 * count; ++*cursor) {
        uint32_t node = *cursor % count;
        const Cell *cell = cell_of_node(partition, node);
        partition_charge(partition, 2);
        if (cell && cell_size(cell) > 2 &&
            (*cursor >= count ||
             partition->cell_of[left_point(node)] == partition->cell_of[right_point(node)]))
            return true;
    }
    return false;
}

// Tries the choice's next image; false if it has none.
static bool try_next(Partition *partition, Choice *choice) {
    partition_undo(partition, choice->cell_count);
    uint32_t node = choice->cursor % partition->graph.node_count,
             image = next_image(partition, node, choice->untried);
    if (image == NO_NODE)
        return false;
    choice->untried = image + 1;
    partition_pair(partition, node, image);
    partition_refine(partition);
    return true;
}

// Whether it has brought every cell down to two points.
static bool pair_all(Search *search) {
    Partition *partition = &search->partition;
    uint64_t nodes = partition->graph.node_count, size = nodes + partition->graph.first[nodes];
    uint64_t work_limit = partition->work + size_min(EFFORT_PER_STEP * nodes * size, MOST_EFFORT);
    partition_refine(partition);
    for (size_t depth = 0;;) {
        uint32_t cursor = depth > 0 ? search->choices[depth - 1].cursor : 0;
        if (!partition->is_hopeless && !find_open_node(partition, &cursor))
            return true;
        if (!partition->is_hopeless)
            search->choices[depth++] = (Choice){cursor, 0, partition->cell_count};
        while (depth > 0 && !try_next(partition, &search->choices[depth - 1]))
            depth--;
        if (depth == 0 || partition->work > work_limit)
            return false;
    }
}

// Holds the images to the definition, so that no answer rests on the search.
static bool is_pairing(Search *search) {
    Digraph graph = search->partition.graph;
    const uint32_t *images = search->images;
    uint32_t *neighbour_of = search->stamps;
    partition_charge(&search->partition, 4 * ((uint64_t)graph.node_count + graph.first[graph.node_count]));
    for (uint32_t node = 0; node < graph.node_count; node++)
        neighbour_of[node] = NO_NODE;
    for (uint32_t node = 0; node < graph.node_count; node++) {
        uint32_t image = images[node];
        if (!cell_of_node(&search->partition, node))
            continue;
        if (image == NO_NODE || image == node || images[image] != node)
            return false;
        for (uint32_t i = 0; i < digraph_degree(graph, image); i++)
            neighbour_of[digraph_followers(graph, image)[i]] = image;
        for (uint32_t i = 0; i < digraph_degree(graph, node); i++) {
            uint32_t other = digraph_followers(graph, node)[i];
            if (other == image || (images[other] != NO_NODE && neighbour_of[images[other]] != image))
                return false;
        }
    }
    return true;
}

static Pairing pair_without(Search *search, uint32_t taken) {
    Partition *partition = &search->partition;
    partition_reset(partition, taken);
    if (!pair_all(search))
        return (Pairing){0};
    for (uint32_t node = 0; node < partition->graph.node_count; node++)
        search->images[node] = next_image(partition, node, 0);
    return (Pairing){is_pairing(search) ? search->images : NULL, taken};
}

// ---- Degrees. A paired graph has an even number of nodes of each, which rules out most graphs at a glance.

static uint64_t degree_code(uint32_t degree) {
    uint64_t code = (degree + 1) * 0x9E3779B97F4A7C15;
    return (code ^ code >> 32) * 0xD6E8FEB86659FD93;
}

// It is 0 if they are all even.
static uint64_t code_of_degrees(Job *job, Digraph graph) {
    job_charge(job, 2 * (uint64_t)graph.node_count);
    uint64_t code = 0;
    for (uint32_t node = 0; node < graph.node_count; node++)
        code ^= degree_code(digraph_degree(graph, node));
    return code;
}

// How the move changes that code. `lost` is zeros, and is so again afterwards.
static uint64_t change_of_code(Partition *partition, uint32_t taken, uint32_t *lost) {
    Digraph graph = partition->graph;
    const uint32_t *removed = digraph_followers(graph, taken), *end = removed + digraph_degree(graph, taken);
    uint64_t change = degree_code(digraph_degree(graph, taken));
    for (const uint32_t *node = removed; node < end; node++) {
        partition_charge(partition, 4 + 6 * (uint64_t)digraph_degree(graph, *node));
        change ^= degree_code(digraph_degree(graph, *node));
        for (uint32_t i = 0; i < digraph_degree(graph, *node); i++)
            lost[digraph_followers(graph, *node)[i]]++;
    }
    lost[taken] = 0;
    for (const uint32_t *node = removed; node < end; node++)
        lost[*node] = 0;
    for (const uint32_t *node = removed; node < end; node++) {
        for (uint32_t i = 0; i < digraph_degree(graph, *node); i++) {
            uint32_t other = digraph_followers(graph, *node)[i], degree = digraph_degree(graph, other);
            change ^= degree_code(degree) ^ degree_code(degree - lost[other]);
            lost[other] = 0;
        }
    }
    return change;
}

// ---- Finding one

Pairing pairing_find(Job *job, Digraph graph) {
    if (code_of_degrees(job, graph) != 0)
        return (Pairing){0};
    Search search = search_create(job, graph);
    return pair_without(&search, NO_NODE);
}

// Nodes of which there is an odd number alike are tried first, since such a one is the centre of a graph that
// is paired but for it.
Pairing pairing_find_after_move(Job *job, Digraph graph) {
    Search search = search_create(job, graph);
    Partition *partition = &search.partition;
    partition_reset(partition, NO_NODE);
    partition_refine_fully(partition);
    bool *is_odd = JOB_ARRAY(job, bool, graph.node_count);
    for (uint32_t node = 0; node < graph.node_count; node++)
        is_odd[node] = cell_size(cell_of_node(partition, node)) / 2 % 2;
    uint64_t code = code_of_degrees(job, graph);
    uint32_t *lost = JOB_ZEROS(job, uint32_t, graph.node_count);
    Pairing pairing = {0};
    for (int odd = 1; odd >= 0; odd--)
        for (uint32_t node = 0;
             node < graph.node_count && !pairing.images && partition->work < MOST_EFFORT_FOR_MOVES; node++)
            if (is_odd[node] == odd && change_of_code(partition, node, lost) == code)
                pairing = pair_without(&search, node);
    return pairing;
}
