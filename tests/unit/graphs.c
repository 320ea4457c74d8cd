#include "graphs.h"

#include "samples.h"

#include "grundy/order.h"

void edges_add(Buffer *edges, uint32_t a, uint32_t b) {
    *BUFFER_PUSH(edges, Edge) = (Edge){a, b};
}

uint32_t edges_node_count(const Buffer *edges) {
    size_t count = 0;
    for (size_t i = 0; i < BUFFER_COUNT(edges, uint32_t); i++)
        count = size_max(count, BUFFER_ITEMS(edges, uint32_t)[i] + 1);
    return (uint32_t)count;
}

Buffer *random_graph(Job *job, uint32_t count, uint64_t sparseness) {
    Buffer *edges = buffer_create(job);
    for (uint32_t a = 0; a < count; a++)
        for (uint32_t b = 0; b <= a; b++)
            if (a == b || random_below(sparseness) == 0)
                edges_add(edges, a, b);
    return edges;
}

Buffer *grid_graph(Job *job, uint32_t rows, uint32_t columns) {
    Buffer *edges = buffer_create(job);
    for (uint32_t node = 0; node < rows * columns; node++) {
        if ((node + 1) % columns > 0)
            edges_add(edges, node, node + 1);
        if (node + columns < rows * columns)
            edges_add(edges, node, node + columns);
    }
    return edges;
}

Buffer *petersen_graph(Job *job, uint32_t count) {
    Buffer *edges = buffer_create(job);
    for (uint32_t i = 0; i < count; i++) {
        edges_add(edges, i, (i + 1) % count);
        edges_add(edges, i, count + i);
        edges_add(edges, count + i, count + (i + 2) % count);
    }
    return edges;
}

Buffer *linked_squares(Job *job, uint32_t count) {
    Buffer *edges = buffer_create(job);
    for (uint32_t node = 0; node < 3 * count; node++) {
        edges_add(edges, node, node + 1);
        if (node % 3 == 0)
            edges_add(edges, node, node + 3);
    }
    return edges;
}

static uint32_t *random_order(Job *job, size_t count) {
    uint32_t *order = JOB_ZEROS(job, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        size_t other = random_below(i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

Buffer *edges_shuffled(Job *job, const Buffer *edges) {
    size_t count = BUFFER_COUNT(edges, Edge);
    const uint32_t *names = random_order(job, edges_node_count(edges)), *order = random_order(job, count);
    Buffer *shuffled = buffer_create(job);
    for (size_t i = 0; i < count; i++) {
        Edge edge = BUFFER_ITEMS(edges, Edge)[order[i]];
        edges_add(shuffled, names[edge.from], names[edge.to]);
    }
    return shuffled;
}

Datum edges_datum(Job *job, const Buffer *edges) {
    Datum list = datum_list(job, BUFFER_COUNT(edges, Edge));
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = LIST(job, BUFFER_ITEMS(edges, Edge)[i].from, BUFFER_ITEMS(edges, Edge)[i].to);
    return list;
}

Digraph edges_digraph(Job *job, const Buffer *edges) {
    Buffer *arcs = buffer_create(job);
    for (size_t i = 0; i < BUFFER_COUNT(edges, Edge); i++) {
        Edge edge = BUFFER_ITEMS(edges, Edge)[i];
        if (edge.from != edge.to) {
            edges_add(arcs, edge.from, edge.to);
            edges_add(arcs, edge.to, edge.from);
        }
    }
    uint32_t count = edges_node_count(edges);
    size_t arc_count = BUFFER_COUNT(arcs, Edge);
    return digraph_build(job, JOB_ARRAY(job, uint32_t, count + 1 + arc_count), count,
                         BUFFER_ITEMS(arcs, Edge), arc_count);
}
