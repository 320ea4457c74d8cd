#include "network.h"

#include "grundy/order.h"

Network network_read(Job *job, Datum fields) {
    Datum edges = datum_get(fields, "edges");
    Buffer *numbered = buffer_create(job);
    Network network = {.nodes = nodes_read(job, datum_get(fields, "nodes"), edges, (Naming){0}, numbered),
                       .edge_count = edges.count};
    network.edges = BUFFER_ITEMS(numbered, Edge);
    uint32_t count = nodes_count(&network.nodes),
             *words = JOB_ARRAY(job, uint32_t, count + 1 + 2 * network.edge_count);
    JobMark mark = job_mark(job);
    Edge *arcs = JOB_ARRAY(job, Edge, 2 * network.edge_count);
    size_t arc_count = 0;
    for (const Edge *edge = network.edges; edge < network.edges + network.edge_count; edge++) {
        if (edge->from != edge->to) {
            arcs[arc_count++] = *edge;
            arcs[arc_count++] = (Edge){edge->to, edge->from};
        }
    }
    network.neighbours = digraph_build(job, words, count, arcs, arc_count);
    job_rewind(job, mark);
    return network;
}

NodeSet network_all_nodes(Job *job, const Network *network) {
    uint32_t count = nodes_count(&network->nodes), *nodes = JOB_ARRAY(job, uint32_t, count);
    for (uint32_t node = 0; node < count; node++)
        nodes[node] = node;
    return (NodeSet){nodes, count};
}

// The nodes differ, so a node is no further from either end of the set than its number is from the number
// there. In a set that lacks few nodes, that leaves few places to search.
uint32_t node_set_find(NodeSet set, uint32_t node) {
    if (set.count == 0 || node < set.nodes[0] || node > set.nodes[set.count - 1])
        return NODE_ABSENT;
    size_t low = set.count - 1 - size_min(set.count - 1, set.nodes[set.count - 1] - node);
    size_t high = size_min(set.count - 1, node - set.nodes[0]);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (set.nodes[middle] < node)
            low = middle + 1;
        else
            high = middle;
    }
    return set.nodes[low] == node ? (uint32_t)low : NODE_ABSENT;
}

Digraph network_restrict(Job *job, const Network *network, NodeSet set) {
    if (set.count == network->neighbours.node_count)
        return network->neighbours;
    size_t arc_count = 0;
    for (size_t i = 0; i < set.count; i++)
        arc_count += digraph_degree(network->neighbours, set.nodes[i]);
    job_charge(job, 10 * (set.count + arc_count));
    uint32_t *first = JOB_ARRAY(job, uint32_t, set.count + 1), *targets = JOB_ARRAY(job, uint32_t, arc_count),
             count = 0;
    for (size_t i = 0; i < set.count; i++) {
        first[i] = count;
        const uint32_t *neighbours = digraph_followers(network->neighbours, set.nodes[i]);
        for (size_t k = 0; k < digraph_degree(network->neighbours, set.nodes[i]); k++) {
            uint32_t index = node_set_find(set, neighbours[k]);
            if (index != NODE_ABSENT)
                targets[count++] = index;
        }
    }
    first[set.count] = count;
    return (Digraph){.node_count = (uint32_t)set.count, .first = first, .targets = targets};
}

Datum node_set_show(Job *job, const Network *network, NodeSet set, size_t limit) {
    Datum names = datum_list(job, size_min(set.count, limit));
    for (size_t i = 0; i < names.count; i++)
        names.items[i] = nodes_written(&network->nodes, set.nodes[i]);
    return names;
}

Datum network_show(Job *job, const Network *network, NodeSet set) {
    Datum edges = datum_list(job, network->edge_count);
    job_charge(job, 30 * network->edge_count);
    edges.count = 0;
    for (const Edge *edge = network->edges; edge < network->edges + network->edge_count; edge++)
        if (node_set_find(set, edge->from) != NODE_ABSENT && node_set_find(set, edge->to) != NODE_ABSENT)
            edges.items[edges.count++] = nodes_show_edge(job, &network->nodes, *edge);
    return RECORD(job, {"nodes", node_set_show(job, network, set, SIZE_MAX)}, {"edges", edges});
}
