#include "names.h"

Nodes names_read_joined(Job *job, Datum edges, Buffer *numbered) {
    return nodes_read(job, datum_null(), edges, (Naming){.admits_twins = true}, numbered);
}

Nodes names_read_declared(Job *job, Datum nodes) {
    return nodes.count > 0 ? nodes_read(job, nodes, datum_null(), (Naming){0}, buffer_create(job))
                           : (Nodes){0};
}

static uint32_t find_declared(Job *job, const Names *names, Datum name) {
    return names->declared.declared_count > 0 ? nodes_find(job, &names->declared, name) : NODE_ABSENT;
}

static bool is_declared(Job *job, const Names *names, uint32_t joined) {
    return find_declared(job, names, nodes_written(&names->joined, joined)) != NODE_ABSENT;
}

// Whether the name, or a twin of it, stands in both lists, and the first in `edges` is not declared.
static bool is_spelt_apart(Job *job, const Names *names, Datum name) {
    uint32_t first = nodes_find_alike(job, &names->joined, name);
    return first != NODE_ABSENT && !is_declared(job, names, first) &&
           nodes_find_alike(job, &names->declared, name) != NODE_ABSENT;
}

static bool has_undeclared_twin(Job *job, const Names *names) {
    const Buffer *twins = names->joined.twins.nodes;
    for (size_t i = 0; i < BUFFER_COUNT(twins, uint32_t); i++) {
        uint32_t twin = BUFFER_ITEMS(twins, uint32_t)[i];
        if (!is_declared(job, names, twin) || is_spelt_apart(job, names, nodes_written(&names->joined, twin)))
            return true;
    }
    size_t declared_count = names->declared.declared_count;
    const Nodes *fewer = declared_count < nodes_count(&names->joined) ? &names->declared : &names->joined;
    for (uint32_t node = 0; declared_count > 0 && node < nodes_count(fewer); node++)
        if (is_spelt_apart(job, names, nodes_written(fewer, node)))
            return true;
    return false;
}

void names_check_twins(Job *job, const Names *names, Datum nodes, Datum edges) {
    if (has_undeclared_twin(job, names)) // reading both lists together fails at the first such name
        nodes_read(job, nodes, edges, (Naming){0}, buffer_create(job));
}

uint32_t names_find(Job *job, const Names *names, Datum name) {
    uint32_t node = nodes_find(job, &names->joined, name);
    if (node != NODE_ABSENT)
        return node;
    node = find_declared(job, names, name);
    return node == NODE_ABSENT ? node : nodes_count(&names->joined) + node;
}

Datum names_written(Job *job, const Names *names, uint32_t node) {
    uint32_t joined_count = nodes_count(&names->joined);
    if (node >= joined_count)
        return nodes_written(&names->declared, node - joined_count);
    Datum in_edges = nodes_written(&names->joined, node);
    uint32_t declared = find_declared(job, names, in_edges);
    return declared == NODE_ABSENT ? in_edges : nodes_written(&names->declared, declared);
}

Pieces names_list(Job *job, const Names *names) {
    size_t count = 0;
    Int *nodes = JOB_ARRAY(job, Int, names->declared.declared_count + nodes_count(&names->joined));
    for (uint32_t node = 0; node < names->declared.declared_count; node++)
        nodes[count++] = int_of(names_find(job, names, nodes_written(&names->declared, node)));
    for (uint32_t node = 0; node < nodes_count(&names->joined); node++)
        if (!is_declared(job, names, node))
            nodes[count++] = int_of(node);
    return pieces_of(nodes, count, 1);
}

void names_refuse(Job *job, const Names *names, Datum name, const char *pointer) {
    bool is_near_declared = names->declared.declared_count > 0 &&
                            nodes_find_alike(job, &names->joined, name) == NODE_ABSENT &&
                            nodes_guess(job, &names->declared, name) != NODE_ABSENT;
    nodes_refuse(job, is_near_declared ? &names->declared : &names->joined, name, pointer);
}
