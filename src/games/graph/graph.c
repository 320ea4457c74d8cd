// Tokens on a directed graph. A piece is the number of a token's node, and a move is the rank of an edge
// among those that leave the node, plus 1.
#include "names.h"
#include "valuation.h"

#include "grundy/game.h"
#include "grundy/order.h"
#include "grundy/text.h"

enum { SHOWN_EXITS = 32 };

typedef struct {
    Rules rules;
    Datum edges, nodes; // as given
    Names names;
    Valuation valuation;
} GraphRules;

static const GraphRules *own(const Rules *rules) {
    return (const GraphRules *)rules;
}

// In the digraph, one last node stands for all those that no edge touches.
static uint32_t node_of(const Rules *rules, Piece piece) {
    return (uint32_t)size_min((size_t)piece.at[0].word, own(rules)->valuation.graph.node_count - 1);
}

static uint32_t degree_of(const Rules *rules, Piece piece) {
    return digraph_degree(own(rules)->valuation.graph, node_of(rules, piece));
}

static uint32_t target_of(const Rules *rules, Piece piece, const Move *move) {
    return digraph_followers(own(rules)->valuation.graph, node_of(rules, piece))[move->at[0].word - 1];
}

static Move move_of_rank(int64_t rank) {
    return (Move){{int_of(rank + 1)}};
}

// The numbered edges are the cache's key, so graphs that differ only in their names share their labels.
typedef struct {
    char kind[sizeof "graph\0\0"];
    uint32_t node_count;
    uint32_t words[];
} GraphKey;

static void read_edges(Job *job, GraphRules *graph) {
    Datum edges = graph->edges;
    Buffer *numbered = buffer_create_sized(job, (edges.count + 1) * sizeof(Edge));
    graph->names.joined = names_read_joined(job, edges, numbered);

    uint32_t count = nodes_count(&graph->names.joined) + 1;
    size_t size_without_edges = sizeof(GraphKey) + (count + 1) * sizeof(uint32_t);
    GraphKey *key = job_alloc(job, size_without_edges + edges.count * sizeof(uint32_t), 1);
    *key = (GraphKey){.kind = "graph", .node_count = count};
    Digraph digraph = digraph_build(job, key->words, count, BUFFER_ITEMS(numbered, Edge), edges.count);
    buffer_release(numbered);

    graph->rules =
        (Rules){.key = key, .key_size = size_without_edges + digraph.first[count] * sizeof(uint32_t)};
    graph->valuation = valuation_open(job, digraph, key, graph->rules.key_size);
}

static Rules *amend(Job *job, const Rules *base, Datum fields) {
    GraphRules *graph = base ? job_copy(job, own(base), 1, sizeof *graph) : JOB_NEW(job, GraphRules);
    graph->rules.standard = &graph->rules;
    graph->nodes = datum_get(fields, "nodes");
    graph->edges = datum_get(fields, "edges");
    if (!base || !datum_is_same_list(graph->nodes, own(base)->nodes))
        graph->names.declared = names_read_declared(job, graph->nodes);
    if (!base || !datum_is_same_list(graph->edges, own(base)->edges))
        read_edges(job, graph);
    names_check_twins(job, &graph->names, graph->nodes, graph->edges);
    return &graph->rules;
}

static Rules *compile(Job *job, Datum fields) {
    return amend(job, NULL, fields);
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum tokens = datum_get(fields, "tokens");
    Pieces pieces = pieces_create(job, tokens.count, 1);
    for (size_t i = 0; i < tokens.count; i++) {
        uint32_t node = names_find(job, &own(rules)->names, tokens.items[i]);
        if (node == NODE_ABSENT)
            names_refuse(job, &own(rules)->names, tokens.items[i], text_format(job, "/tokens/%zu", i));
        pieces.numbers[i] = int_of(node);
    }
    return pieces;
}

static Datum show_piece(Job *job, const Rules *rules, Piece piece) {
    return names_written(job, &own(rules)->names, (uint32_t)piece.at[0].word);
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"tokens", pieces_show(job, rules, pieces)});
}

static Pieces all_nodes(Job *job, const Rules *rules) {
    return names_list(job, &own(rules)->names);
}

// ---- Moves

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    (void)job;
    return ++move->at[0].word <= degree_of(rules, piece);
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Pieces pieces = pieces_create(job, 1, 1);
    pieces.numbers[0] = int_of(target_of(rules, piece, move));
    return pieces;
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return RECORD(job, {"from", show_piece(job, rules, piece)},
                  {"to", names_written(job, &own(rules)->names, target_of(rules, piece, move))});
}

static Int count(Job *job, const Rules *rules, Piece piece) {
    (void)job;
    return int_of(degree_of(rules, piece));
}

static void seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move) {
    (void)job, (void)rules, (void)piece;
    *move = move_of_rank(rank.word);
}

// A move along a longest path shortens the longest play by one, or not at all where it is endless.
static SlowMove slowest(Job *job, const Rules *rules, Piece piece) {
    NodeSurvey survey = valuation_survey(job, &own(rules)->valuation, node_of(rules, piece));
    return (SlowMove){.move = move_of_rank(survey.longest),
                      .stones = int_of(1),
                      .haste = int_of(survey.grundy != NO_GRUNDY)};
}

static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    const Names *names = &own(rules)->names;
    Datum from = datum_get(claim, "from"), to = datum_get(claim, "to"), here = show_piece(job, rules, piece);
    if (from.kind != DATUM_NULL && names_find(job, names, from) != piece.at[0].word)
        return proposals_refuse(job, "the token is on %s, not on %s%s", datum_brief(job, here),
                                datum_brief(job, from), datum_contrast(job, from, here));
    bool anywhere = to.kind == DATUM_NULL;
    uint32_t target = anywhere ? NODE_ABSENT : names_find(job, names, to);
    if (!anywhere && target == NODE_ABSENT)
        return proposals_refuse(job, "the graph has no node %s", datum_brief(job, to));

    const uint32_t *followers = digraph_followers(own(rules)->valuation.graph, node_of(rules, piece));
    uint32_t degree = degree_of(rules, piece);
    Proposals proposals = {0};
    job_charge(job, degree);
    for (uint32_t rank = 0; rank < degree && proposals.count < 2; rank++)
        if (anywhere || followers[rank] == target)
            proposals_add(&proposals, move_of_rank(rank));
    if (proposals.count > 0)
        return proposals;
    return anywhere ? proposals_refuse(job, "no edge leaves %s", datum_brief(job, here))
                    : proposals_refuse(job, "there is no edge from %s to %s", datum_brief(job, here),
                                       datum_brief(job, to));
}

// ---- Values

static Value value(Job *job, const Rules *rules, Piece piece) {
    return valuation_value(job, &own(rules)->valuation, node_of(rules, piece));
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    if (int_below(target, NO_GRUNDY))
        valuation_reaching(job, &own(rules)->valuation, node_of(rules, piece), (uint32_t)target.word, ranks);
    return REACH_LISTED;
}

static bool can_cycle(Job *job, const Rules *rules, Piece piece) {
    return valuation_survey(job, &own(rules)->valuation, node_of(rules, piece)).grundy == NO_GRUNDY;
}

static uint64_t counter(Job *job, const Rules *rules, Piece piece) {
    return valuation_counter(job, &own(rules)->valuation, node_of(rules, piece));
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value found) {
    if (found.kind != VALUE_INFINITE)
        return datum_null();
    Datum exits = datum_list(job, found.exit_count < SHOWN_EXITS ? found.exit_count : SHOWN_EXITS);
    for (size_t i = 0; i < exits.count; i++)
        exits.items[i] = datum_word(found.exits[i]);
    const char *ways_out =
        exits.count == 0
            ? "None of its moves leads to a finite value."
            : text_format(job, "The finite values that one move can reach are %s.", datum_brief(job, exits));
    const char *text = text_format(job, "Play from %s can go round a cycle, and its value is infinite. %s",
                                   datum_brief(job, show_piece(job, rules, piece)), ways_out);
    return RECORD(job, {"kind", datum_text("cycle")}, {"text", datum_text(text)}, {"exits", exits},
                  {"exits_omitted", datum_size(found.exit_count - exits.count)});
}

// ---- Description

static const Shape shape_tokens = {.name = "Tokens",
                                   .forms = SHAPE_LIST,
                                   .expected = "a list of the nodes that hold tokens, such as [\"a\", \"b\"]",
                                   .limit = MAX_LIST_ITEMS,
                                   .item = &shape_node};

const Game game_graph = {
    .name = "graph",
    .route = "/sg/graph",
    .title = "Tokens on a graph",
    .summary = "Move one token along one edge of a directed graph. Where there are cycles, endless play is a "
               "draw.",
    .example = "{\"edges\":[[\"a\",\"b\"],[\"a\",\"c\"],[\"b\",\"c\"]],\"tokens\":[\"a\",\"b\"]}",
    .limits = "1,300,000 edges, 1,000,000 tokens and 2,600,000 declared nodes, with or without cycles.",
    .rule_fields =
        (const Field[]){{"edges", &shape_edges, true, "The moves, each as [from, to]. Repeats count once."},
                        {"nodes", &shape_nodes, false, "Declares nodes, those without edges too."},
                        {0}},
    .position_fields =
        (const Field[]){{"tokens", &shape_tokens, true, "The node of each token. Tokens may share a node."},
                        {0}},
    .move_fields = (const Field[]){{"from", &shape_node, false, "The node that the token leaves."},
                                   {"to", &shape_node, false, "The node that it moves to."},
                                   {0}},
    .index_field = "token",
    .compile = compile,
    .amend = amend,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .show_piece = show_piece,
    .count = count,
    .seek = seek,
    .slowest = slowest,
    .propose = propose,
    .cycles = &(const Cycles){.can_cycle = can_cycle, .counter = counter},
    .normal = &(const Theory){.value = value, .reaching = reaching, .explain = explain},
    .tables = &(const Tables){.nodes = all_nodes},
};
