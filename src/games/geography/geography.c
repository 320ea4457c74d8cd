// Undirected vertex Geography: move the token along an edge, and delete the node that it leaves.
//
// The player to move wins exactly when every maximum matching covers the token's node (Fraenkel, Scheinerman
// and Ullman). So a move wins when, without the node that it leaves, some maximum matching misses the node
// that it reaches. A piece is the token's node and then the set of nodes that are left. A move is one more
// than the rank of an edge at the token's node in the request's graph.
#include "../network.h"
#include "matching.h"

#include "grundy/order.h"
#include "grundy/text.h"

enum { SMALL_NODES = 12, SHOWN_EDGES = 64 };

typedef struct {
    Rules base;
    Network network;
} Geography;

static const Network *network_of(const Rules *rules) {
    return &((const Geography *)rules)->network;
}

static uint32_t token_of(Piece piece) {
    return *(const uint32_t *)piece.bytes;
}

static NodeSet nodes_of(Piece piece) {
    return (NodeSet){(const uint32_t *)piece.bytes + 1, piece.size / sizeof(uint32_t) - 1};
}

static Pieces position_of(Job *job, uint32_t token, NodeSet set, uint32_t deleted) {
    job_charge(job, 10 + set.count);
    uint32_t *words = JOB_ARRAY(job, uint32_t, set.count + 1), count = 0;
    words[count++] = token;
    for (size_t i = 0; i < set.count; i++)
        if (set.nodes[i] != deleted)
            words[count++] = set.nodes[i];
    return piece_alone((Piece){.bytes = words, .size = count * sizeof *words});
}

static Datum name_of(const Rules *rules, uint32_t node) {
    return nodes_written(&network_of(rules)->nodes, node);
}

static uint32_t target_of(const Rules *rules, Piece piece, const Move *move) {
    return digraph_followers(network_of(rules)->neighbours, token_of(piece))[move->at[0].word - 1];
}

static Rules *compile(Job *job, Datum fields) {
    Geography *game = JOB_NEW(job, Geography);
    game->network = network_read(job, fields);
    Digraph graph = game->network.neighbours;
    game->base.key = graph.first; // its targets follow it
    game->base.key_size = (graph.node_count + 1 + graph.first[graph.node_count]) * sizeof *graph.first;
    return &game->base;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    uint32_t token = nodes_find(job, &network_of(rules)->nodes, datum_get(fields, "token"));
    if (token == NODE_ABSENT)
        nodes_refuse(job, &network_of(rules)->nodes, datum_get(fields, "token"), "/token");
    return position_of(job, token, network_all_nodes(job, network_of(rules)), NODE_ABSENT);
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    Piece piece = pieces_get(pieces, 0);
    return datum_join(job, network_show(job, network_of(rules), nodes_of(piece)),
                      RECORD(job, {"token", name_of(rules, token_of(piece))}));
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    while (++move->at[0].word <= digraph_degree(network_of(rules)->neighbours, token_of(piece)))
        if (node_set_find(nodes_of(piece), target_of(rules, piece, move)) != NODE_ABSENT)
            return true;
    return false;
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return position_of(job, target_of(rules, piece, move), nodes_of(piece), token_of(piece));
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return RECORD(job, {"from", name_of(rules, token_of(piece))},
                  {"to", name_of(rules, target_of(rules, piece, move))});
}

static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Datum to = datum_get(claim, "to"), here = name_of(rules, token_of(piece));
    if (to.kind == DATUM_NULL)
        return (Proposals){.declined = true};
    uint32_t target = nodes_find(job, &network_of(rules)->nodes, to);
    for (Move move = {0}; next(job, rules, piece, &move);)
        if (target_of(rules, piece, &move) == target)
            return proposals_only(move);
    return proposals_refuse(job, "no edge leads from %s, where the token is, to %s", datum_brief(job, here),
                            datum_brief(job, to));
}

// ---- The theorem

// The graph that is left, with its nodes numbered by their places in the set.
typedef struct {
    Digraph graph;
    uint32_t token;
    Matching without_token;
} Study;

static Study study_of(Job *job, const Rules *rules, Piece piece) {
    Study study = {network_restrict(job, network_of(rules), nodes_of(piece)),
                   node_set_find(nodes_of(piece), token_of(piece))};
    study.without_token = matching_find(job, study.graph, study.token);
    return study;
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    if (!int_is(target, 0))
        return REACH_DECLINED;
    Study study = study_of(job, rules, piece);
    for (uint32_t rank = 0; rank < digraph_degree(study.graph, study.token); rank++)
        if (study.without_token.is_spare[digraph_followers(study.graph, study.token)[rank]])
            ranks_add(job, ranks, int_of(rank));
    return REACH_LISTED;
}

static Verdict outcome(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    Ranks winning = {.count_only = true};
    reaching(job, rules, piece, int_of(0), &winning);
    job_rewind(job, mark);
    return int_is(winning.count, 0) ? VERDICT_LOSE : VERDICT_WIN;
}

// The solver asks only about a piece that wins.
static Value value(Job *job, const Rules *rules, Piece piece) {
    return nodes_of(piece).count <= SMALL_NODES ? value_opaque() : value_other_than(int_of(0));
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value found) {
    Study study = study_of(job, rules, piece);
    Matching whole = matching_find(job, study.graph, NO_MATE);
    bool is_needed = whole.size > study.without_token.size;
    const uint32_t *mates = is_needed ? whole.mates : study.without_token.mates,
                   *nodes = nodes_of(piece).nodes;
    Datum edges = datum_list(job, size_min(whole.size, SHOWN_EDGES));
    size_t count = 0;
    if (is_needed)
        edges.items[count++] = nodes_show_edge(job, &network_of(rules)->nodes,
                                               (Edge){token_of(piece), nodes[mates[study.token]]});
    for (uint32_t node = 0; count < edges.count; node++)
        if (mates[node] != NO_MATE && node < mates[node] && node != study.token && mates[node] != study.token)
            edges.items[count++] =
                nodes_show_edge(job, &network_of(rules)->nodes, (Edge){nodes[node], nodes[mates[node]]});
    const char *token = datum_brief(job, name_of(rules, token_of(piece)));
    const char *text =
        is_needed ? text_format(job,
                                "A largest matching has %zu edges, and without %s only %zu. So every largest "
                                "matching covers the token, and whoever moves first here can always go along "
                                "an edge of one. The value is not 0.",
                                whole.size, token, whole.size - 1)
                  : text_format(job,
                                "There is a largest matching, of %zu edges, that leaves out %s. Whoever "
                                "moves second here can always go along one of its edges, so the value is 0.",
                                whole.size, token);
    return formula_step(job, "matching", text,
                        RECORD(job, {"matching", edges},
                               {"matching_omitted", datum_size(whole.size - edges.count)},
                               {"covers_token", datum_flag(is_needed)}));
}

static const Formula formulas[] = {
    {"matching", "The value is 0 exactly when some maximum matching leaves out the token's node.",
     (const Field[]){
         {"matching", &shape_edges, true,
          "At most 64 edges of a maximum matching: one without the token if there is one, else with its edge "
          "first."},
         {"matching_omitted", &shape_count, true, "How many more edges it has."},
         {"covers_token", &shape_flag, true, "Whether every maximum matching covers the token's node."},
         {0}}},
    {0},
};

const Game game_geography = {
    .name = "geography",
    .route = "/geography",
    .title = "Geography",
    .summary = "Move the token along an edge of an undirected graph, and delete the node that it leaves.",
    .example = "{\"edges\":[[\"a\",\"b\"],[\"b\",\"c\"],[\"c\",\"a\"],[\"c\",\"d\"]],\"token\":\"a\"}",
    .limits = "Verdict and move for any graph that a request can hold; Grundy values for losing positions "
              "and for graphs of up to 12 nodes.",
    .position_fields =
        (const Field[]){NETWORK_FIELDS, {"token", &shape_node, true, "The node that the token is on."}, {0}},
    .move_fields = (const Field[]){{"from", &shape_node, false, "The node that the token leaves."},
                                   {"to", &shape_node, false, "The node that it moves to."},
                                   {0}},
    .formulas = formulas,
    .piece_kind = PIECE_BYTES,
    .compile = compile,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .propose = propose,
    .normal = &(const Theory){.outcome = outcome, .value = value, .reaching = reaching, .explain = explain},
};
