// Node Kayles: remove a node and its neighbours. A piece is the set of nodes that are left, and a move is the
// node plus 1.
#include "../network.h"
#include "forms.h"

#include "grundy/order.h"

#include <stdlib.h>

enum { SHOWN_NODES = 64 };

typedef struct {
    Rules base;
    Network network;
    const Rules *paths;
} NodeKayles;

static const NodeKayles *own(const Rules *rules) {
    return (const NodeKayles *)rules;
}

static Move move_of(uint32_t node) {
    return (Move){.at = {int_of((int64_t)node + 1)}};
}

static uint32_t node_of(const Move *move) {
    return (uint32_t)move->at[0].word - 1;
}

static Rules *compile(Job *job, Datum fields) {
    NodeKayles *game = JOB_NEW(job, NodeKayles);
    game->base.key = ""; // a form holds its own edges, so all graphs share their findings
    game->network = network_read(job, fields);
    game->paths =
        game_compile(job, game_named("octal"), RECORD(job, {"code", datum_text("dawsons-chess")}), "");
    return &game->base;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    return piece_alone(node_set_piece(network_all_nodes(job, &own(rules)->network)));
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    return network_show(job, &own(rules)->network, node_set_of(pieces_get(pieces, 0)));
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    NodeSet set = node_set_of(piece);
    size_t index = move->at[0].word == 0 ? 0 : node_set_find(set, node_of(move)) + 1;
    if (index < set.count)
        *move = move_of(set.nodes[index]);
    return index < set.count;
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    NodeSet set = node_set_of(piece);
    Digraph graph = own(rules)->network.neighbours;
    uint32_t taken = node_of(move), *nodes = job_copy(job, set.nodes, set.count, sizeof *nodes);
    job_charge(job, 2 * set.count + 10 * digraph_degree(graph, taken));
    for (size_t i = 0; i <= digraph_degree(graph, taken); i++) {
        uint32_t index = node_set_find(set, i == 0 ? taken : digraph_followers(graph, taken)[i - 1]);
        if (index != NODE_ABSENT)
            nodes[index] = NODE_ABSENT;
    }
    size_t count = 0;
    for (size_t i = 0; i < set.count; i++)
        if (nodes[i] != NODE_ABSENT)
            nodes[count++] = nodes[i];
    return piece_alone(node_set_piece((NodeSet){nodes, count}));
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return RECORD(job, {"node", nodes_written(&own(rules)->network.nodes, node_of(move))});
}

static Int count(Job *job, const Rules *rules, Piece piece) {
    return int_of((int64_t)node_set_of(piece).count);
}

static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Datum name = datum_get(claim, "node");
    uint32_t node = nodes_find(job, &own(rules)->network.nodes, name);
    if (node_set_find(node_set_of(piece), node) == NODE_ABSENT)
        return proposals_refuse(job, "the graph has no node %s", datum_brief(job, name));
    return proposals_only(move_of(node));
}

// ---- Regions

// The graph on a set of nodes, visited one connected part after another.
typedef struct {
    Digraph graph;
    uint32_t *indexes; // of each node in its part's members, or NODE_ABSENT until it is visited
    uint32_t *members; // of the part at hand
    size_t count;
    uint32_t next_start;
} Parts;

static Parts parts_of(Job *job, const Rules *rules, NodeSet set) {
    Parts parts = {.graph = network_restrict(job, &own(rules)->network, set),
                   .indexes = JOB_ARRAY(job, uint32_t, set.count),
                   .members = JOB_ARRAY(job, uint32_t, set.count)};
    memset(parts.indexes, UINT8_MAX, set.count * sizeof *parts.indexes);
    return parts;
}

static bool next_part(Job *job, Parts *parts) {
    while (parts->next_start < parts->graph.node_count && parts->indexes[parts->next_start] != NODE_ABSENT)
        parts->next_start++;
    if (parts->next_start == parts->graph.node_count)
        return false;
    parts->members[0] = parts->next_start;
    parts->indexes[parts->next_start] = 0;
    parts->count = 1;
    for (size_t i = 0; i < parts->count; i++) {
        const uint32_t *neighbours = digraph_followers(parts->graph, parts->members[i]);
        uint32_t degree = digraph_degree(parts->graph, parts->members[i]);
        job_charge(job, 10 + 3 * degree);
        for (size_t k = 0; k < degree; k++) {
            if (parts->indexes[neighbours[k]] == NODE_ABSENT) {
                parts->indexes[neighbours[k]] = (uint32_t)parts->count;
                parts->members[parts->count++] = neighbours[k];
            }
        }
    }
    return true;
}

static void regions(Job *job, const Rules *rules, Piece piece, Buffer *found) {
    NodeSet set = node_set_of(piece);
    for (Parts parts = parts_of(job, rules, set); next_part(job, &parts);) {
        uint32_t *nodes = JOB_ARRAY(job, uint32_t, parts.count);
        for (size_t i = 0; i < parts.count; i++)
            nodes[i] = set.nodes[parts.members[i]];
        job_charge(job, 50 * parts.count);
        qsort(nodes, parts.count, sizeof *nodes, uint32_order);
        *BUFFER_PUSH(found, Piece) = node_set_piece((NodeSet){nodes, parts.count});
    }
}

static Datum show_region(Job *job, const Rules *rules, Piece region) {
    NodeSet set = node_set_of(region);
    Datum names = node_set_show(job, &own(rules)->network, set, SHOWN_NODES);
    return RECORD(job, {"nodes", names}, {"nodes_omitted", datum_size(set.count - names.count)});
}

static void reduce(Job *job, const Rules *rules, Piece piece, Reduction *reduction) {
    for (Parts parts = parts_of(job, rules, node_set_of(piece)); next_part(job, &parts);)
        graph_reduce(job, own(rules)->paths, parts.graph, parts.members, parts.count, parts.indexes,
                     reduction);
}

static void expand(Job *job, const Rules *rules, Packed form, Reduction *reduction) {
    graph_expand(job, own(rules)->paths, form, reduction);
}

static const SearchHints search = {
    .reduce = reduce,
    .expand = expand,
    .weigh = graph_weigh,
    .regions = regions,
    .show_region = show_region,
    .region_fields = (const Field[]){{"nodes", &shape_nodes, true, "The first 64 of the region's nodes."},
                                     {"nodes_omitted", &shape_count, true, "How many more it has."},
                                     {0}},
};

const Game game_node_kayles = {
    .name = "node-kayles",
    .route = "/node-kayles",
    .title = "Node Kayles",
    .summary = "Remove a node of an undirected graph, with all its neighbours.",
    .example = "{\"edges\":[[\"a\",\"b\"],[\"b\",\"c\"],[\"c\",\"d\"],[\"b\",\"d\"],[\"d\",\"e\"]]}",
    .limits =
        "Paths and cycles of any length that a request can hold. Other connected parts are searched as time "
        "allows, up to 1,023 nodes each: about 50 with three edges at a node, or the queens' graph of 12 by "
        "12.",
    .position_fields = (const Field[]){NETWORK_FIELDS, {0}},
    .move_fields =
        (const Field[]){{"node", &shape_node, false, "The node that is removed with its neighbours."}, {0}},
    .piece_kind = PIECE_BYTES,
    .compile = compile,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = count,
    .propose = propose,
    .search = &search,
};
