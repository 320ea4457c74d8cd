// Undirected vertex Geography: move the token along an edge, and delete the node that it leaves.
//
// The player to move wins exactly when every maximum matching covers the token's node (Fraenkel, Scheinerman
// and Ullman). So a move wins when, without the node that it leaves, some maximum matching misses the node
// that it reaches. A piece is the token's node and then the set of nodes that play has deleted, so a start
// is one word in a graph of any size. A move is one more than the rank of an edge at the token's node in the
// request's graph.
#include "../network.h"
#include "matching.h"

#include "grundy/order.h"
#include "grundy/text.h"

enum { SMALL_NODES = 12, SHOWN_EDGES = 64 };

typedef struct {
    Rules base;
    Network network;
    Buffer *kept; // a maximum matching of the whole graph, once one is needed
} Geography;

static const Network *network_of(const Rules *rules) {
    return &((const Geography *)rules)->network;
}

static uint32_t token_of(Piece piece) {
    return *(const uint32_t *)piece.bytes;
}

static NodeSet deleted_of(Piece piece) {
    return (NodeSet){(const uint32_t *)piece.bytes + 1, piece.size / sizeof(uint32_t) - 1};
}

static NodeSet nodes_left(Job *job, const Rules *rules, Piece piece) {
    NodeSet deleted = deleted_of(piece);
    uint32_t all = network_of(rules)->neighbours.node_count, *nodes = JOB_ARRAY(job, uint32_t, all),
             count = 0;
    job_charge(job, all);
    for (uint32_t node = 0; node < all; node++)
        if (node - count == deleted.count || deleted.nodes[node - count] != node)
            nodes[count++] = node;
    return (NodeSet){nodes, count};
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
    game->kept = buffer_create(job);
    Digraph graph = game->network.neighbours;
    game->base.key = graph.first; // its targets follow it
    game->base.key_size = (graph.node_count + 1 + graph.first[graph.node_count]) * sizeof *graph.first;
    return &game->base;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    uint32_t token = nodes_find(job, &network_of(rules)->nodes, datum_get(fields, "token"));
    if (token == NODE_ABSENT)
        nodes_refuse(job, &network_of(rules)->nodes, datum_get(fields, "token"), "/token");
    return piece_alone((Piece){.bytes = job_copy(job, &token, 1, sizeof token), .size = sizeof token});
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    Piece piece = pieces_get(pieces, 0);
    return datum_join(job, network_show(job, network_of(rules), nodes_left(job, rules, piece)),
                      RECORD(job, {"token", name_of(rules, token_of(piece))}));
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    while (++move->at[0].word <= digraph_degree(network_of(rules)->neighbours, token_of(piece)))
        if (node_set_find(deleted_of(piece), target_of(rules, piece, move)) == NODE_ABSENT)
            return true;
    return false;
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    NodeSet deleted = deleted_of(piece);
    job_charge(job, 10 + deleted.count);
    uint32_t *words = JOB_ARRAY(job, uint32_t, deleted.count + 2);
    words[0] = target_of(rules, piece, move);
    memcpy(words + 1, deleted.nodes, deleted.count * sizeof *words);
    size_t at = deleted.count + 1;
    for (; at > 1 && words[at - 1] > token_of(piece); at--)
        words[at] = words[at - 1];
    words[at] = token_of(piece);
    return piece_alone((Piece){.bytes = words, .size = piece.size + sizeof *words});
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

// All the starts of a batch share it, and the matching of any later piece is a few paths away from it.
static Matching whole_matching(Job *job, const Rules *rules) {
    return matching_kept(job, network_of(rules)->neighbours, ((const Geography *)rules)->kept);
}

static Matching matching_with_token(Job *job, const Rules *rules, Piece piece) {
    NodeSet deleted = deleted_of(piece);
    Matching whole = whole_matching(job, rules);
    return deleted.count == 0 ? whole : matching_without(job, whole, deleted.nodes, deleted.count);
}

static Matching matching_without_token(Job *job, const Rules *rules, Piece piece) {
    return matching_without(job, whole_matching(job, rules), piece.bytes, 1 + deleted_of(piece).count);
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    if (!int_is(target, 0))
        return REACH_DECLINED;
    const bool *is_spare = matching_without_token(job, rules, piece).is_spare;
    int64_t rank = 0;
    for (Move move = {0}; next(job, rules, piece, &move); rank++)
        if (is_spare[target_of(rules, piece, &move)])
            ranks_add(job, ranks, int_of(rank));
    return REACH_LISTED;
}

static Verdict outcome(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    bool loses = matching_with_token(job, rules, piece).is_spare[token_of(piece)];
    job_rewind(job, mark);
    return loses ? VERDICT_LOSE : VERDICT_WIN;
}

// The solver asks only about a piece that wins.
static Value value(Job *job, const Rules *rules, Piece piece) {
    return network_of(rules)->neighbours.node_count - deleted_of(piece).count <= SMALL_NODES
               ? value_opaque()
               : value_other_than(int_of(0));
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value found) {
    Matching whole = matching_with_token(job, rules, piece);
    uint32_t here = token_of(piece);
    bool is_needed = !whole.is_spare[here];
    const uint32_t *mates = is_needed ? whole.mates : matching_without_token(job, rules, piece).mates;
    const Nodes *nodes = &network_of(rules)->nodes;
    Datum edges = datum_list(job, size_min(whole.size, SHOWN_EDGES));
    size_t count = 0;
    if (is_needed)
        edges.items[count++] = nodes_show_edge(job, nodes, (Edge){here, mates[here]});
    for (uint32_t node = 0; count < edges.count; node++)
        if (mates[node] != NO_MATE && node < mates[node] && node != here && mates[node] != here)
            edges.items[count++] = nodes_show_edge(job, nodes, (Edge){node, mates[node]});
    const char *token = datum_brief(job, name_of(rules, here));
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
