// Node Kayles: remove a node and its neighbours. A piece is the set of nodes that are left, and a move is the
// node plus 1.
#include "../network.h"
#include "forms.h"
#include "pairing.h"

#include "grundy/order.h"
#include "grundy/text.h"

#include <stdlib.h>

enum { SHOWN_NODES = 64, SHOWN_PAIRS = 64 };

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

static const Rules *compile_paths(Job *job) {
    return game_compile(job, game_named("octal"), RECORD(job, {"code", datum_text("dawsons-chess")}), "");
}

static Rules *compile(Job *job, Datum fields) {
    NodeKayles *game = JOB_NEW(job, NodeKayles);
    game->base.key = ""; // a form holds its own edges, so all graphs share their findings
    game->network = network_read(job, fields);
    game->paths = compile_paths(job);
    return &game->base;
}

static const Rules *lend(Job *helper, const Rules *rules) {
    NodeKayles *game = job_copy(helper, own(rules), 1, sizeof *game);
    game->paths = compile_paths(helper);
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

// The part at hand, whose nodes are their indexes in it.
static Digraph part_graph(Job *job, const Parts *parts) {
    uint32_t *first = JOB_ZEROS(job, uint32_t, parts->count + 1);
    for (size_t i = 0; i < parts->count; i++)
        first[i + 1] = first[i] + digraph_degree(parts->graph, parts->members[i]);
    uint32_t *targets = JOB_ARRAY(job, uint32_t, first[parts->count]);
    for (size_t i = 0; i < parts->count; i++)
        for (size_t k = first[i]; k < first[i + 1]; k++)
            targets[k] = parts->indexes[digraph_followers(parts->graph, parts->members[i])[k - first[i]]];
    return (Digraph){(uint32_t)parts->count, first, targets};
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
    for (Parts parts = parts_of(job, rules, node_set_of(piece)); next_part(job, &parts);) {
        JobMark mark = job_mark(job);
        graph_reduce(job, own(rules)->paths, part_graph(job, &parts), reduction);
        job_rewind(job, mark);
    }
}

static void expand(Job *job, const Rules *rules, Packed form, Reduction *reduction) {
    graph_expand(job, own(rules)->paths, form, reduction);
}

// ---- Pairings of the whole graph, which may pair one part with another

// What is left, if some part of it would need a search that is worth sparing; otherwise no nodes.
static Digraph graph_to_pair(Job *job, const Rules *rules, Piece piece) {
    for (Parts parts = parts_of(job, rules, node_set_of(piece)); next_part(job, &parts);)
        if (parts.count >= LEAST_PAIRED_NODES && !graph_is_line(part_graph(job, &parts)))
            return parts.graph;
    return (Digraph){0};
}

static Verdict outcome(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    Digraph graph = graph_to_pair(job, rules, piece);
    Verdict verdict = graph.node_count == 0                        ? VERDICT_UNKNOWN
                      : pairing_find(job, graph).images            ? VERDICT_LOSE
                      : pairing_find_after_move(job, graph).images ? VERDICT_WIN
                                                                   : VERDICT_UNKNOWN;
    job_rewind(job, mark);
    return verdict;
}

// A player who keeps leaving a paired graph never needs a search.
static Finding find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    JobMark mark = job_mark(job);
    Digraph graph = int_is(target, 0) ? graph_to_pair(job, rules, piece) : (Digraph){0};
    Pairing pairing = graph.node_count > 0 ? pairing_find_after_move(job, graph) : (Pairing){0};
    job_rewind(job, mark);
    if (!pairing.images)
        return FIND_DECLINED;
    *move = move_of(node_set_of(piece).nodes[pairing.taken]);
    return FIND_FOUND;
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value value) {
    // With a value other than 0 at hand, the search's own steps say more than that it is not 0.
    Digraph graph = int_is(value.grundy, 0) ? graph_to_pair(job, rules, piece) : (Digraph){0};
    bool is_zero = value.kind == VALUE_FINITE;
    Pairing pairing = graph.node_count == 0 ? (Pairing){0}
                      : is_zero             ? pairing_find(job, graph)
                                            : pairing_find_after_move(job, graph);
    if (!pairing.images)
        return datum_null();
    const Nodes *names = &own(rules)->network.nodes;
    const uint32_t *nodes = node_set_of(piece).nodes;
    size_t pair_count = (graph.node_count - (is_zero ? 0 : 1 + digraph_degree(graph, pairing.taken))) / 2;
    Datum pairs = datum_list(job, size_min(pair_count, SHOWN_PAIRS));
    for (size_t node = 0, shown = 0; shown < pairs.count; node++)
        if (pairing.images[node] != UINT32_MAX && node < pairing.images[node])
            pairs.items[shown++] =
                nodes_show_edge(job, names, (Edge){nodes[node], nodes[pairing.images[node]]});
    Datum taken = is_zero ? datum_null() : nodes_written(names, nodes[pairing.taken]);
    const char *symmetry =
        "symmetry swaps all the nodes in pairs, no pair being neighbours, so every move can be "
        "answered by its image";
    const char *text =
        is_zero ? text_format(job, "A %s. The value is 0.", symmetry)
                : text_format(job,
                              "Once %s and its neighbours are removed, a %s. That graph has the value 0, "
                              "so this one does not.",
                              datum_brief(job, taken), symmetry);
    return formula_step(job, "pairing", text,
                        RECORD(job, {"first_node", taken}, {"pairs", pairs},
                               {"pairs_omitted", datum_size(pair_count - pairs.count)}));
}

// ---- Description

static const Formula formulas[] = {
    {"pairing",
     "A symmetry swaps the nodes in pairs, no pair being neighbours, so the second player wins by copying.",
     (const Field[]){{"first_node",
                      &(const Shape){.forms = SHAPE_INTEGER | SHAPE_TEXT | SHAPE_NULL, .least = INT64_MIN},
                      true, "The move that makes it so, or null if it is so already."},
                     {"pairs", &shape_edges, true, "The first 64 pairs."},
                     {"pairs_omitted", &shape_count, true, "How many more there are."},
                     {0}}},
    {0},
};

static const SearchHints search = {
    .reduce = reduce,
    .expand = expand,
    .weigh = graph_weigh,
    .lend = lend,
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
    .limits = "Paths and cycles of any length that a request can hold. A symmetry that swaps the nodes in "
              "pairs decides a graph of many thousands. Other connected parts are searched as time "
              "allows, up to 1,023 nodes each: about 50 with three edges at a node, some hundreds in a thin "
              "chain, or the queens' graph of 12 by "
              "12.",
    .position_fields = (const Field[]){NETWORK_FIELDS, {0}},
    .move_fields =
        (const Field[]){{"node", &shape_node, false, "The node that is removed with its neighbours."}, {0}},
    .formulas = formulas,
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
    .normal = &(const Theory){.outcome = outcome, .find_move = find_move, .explain = explain},
};
