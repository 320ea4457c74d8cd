// Green Hackenbush: cut an edge, and whatever no longer touches the ground falls. A piece lists the edges
// that are left, by their indexes in the request, and a move is an index in that list plus 1.
#include "../nodes.h"
#include "picture.h"

#include "grundy/text.h"

typedef struct {
    Rules base;
    Nodes nodes;
    uint32_t ground_count; // the first nodes
    const Edge *edges;
    Piece given;       // all the edges
    Surveyed surveyed; // of those, kept since a walk through a large picture is slow and most requests need
                       // no other
} Hackenbush;

static const Hackenbush *own(const Rules *rules) {
    return (const Hackenbush *)rules;
}

static uint32_t edge_count_of(Piece piece) {
    return (uint32_t)(piece.size / sizeof(uint32_t));
}

static Surveyed survey_piece(Job *job, const Hackenbush *game, Piece piece) {
    const uint32_t *left = piece.bytes;
    Edge *edges = JOB_ARRAY(job, Edge, edge_count_of(piece));
    for (size_t i = 0; i < edge_count_of(piece); i++) {
        Edge edge = game->edges[left[i]];
        edges[i] = (Edge){edge.from < game->ground_count ? 0 : edge.from + 1,
                          edge.to < game->ground_count ? 0 : edge.to + 1};
    }
    uint32_t node_count = nodes_count(&game->nodes) + 1;
    Surveyed found = {picture_create(job, node_count, edges, edge_count_of(piece)),
                      survey_create(job, node_count)};
    picture_survey(job, &found.picture, NO_EDGE, NULL, &found.survey);
    return found;
}

static Surveyed surveyed(Job *job, const Rules *rules, Piece piece) {
    return piece.size == own(rules)->given.size ? own(rules)->surveyed : survey_piece(job, own(rules), piece);
}

// For each edge, whether it still reaches the ground after the cut. What a bridge carries was visited in one
// run.
static const bool *standing_edges(Job *job, const Rules *rules, Piece piece, uint32_t cut) {
    bool *stands = JOB_ARRAY(job, bool, edge_count_of(piece));
    JobMark mark = job_mark(job);
    Surveyed whole = surveyed(job, rules, piece);
    const Edge *edges = whole.picture.edges;
    const Reached *nodes = whole.survey.nodes,
                  *top = &nodes[nodes[edges[cut].to].edge == cut ? edges[cut].to : edges[cut].from];
    uint32_t first = top->visit, end = first + (top->edge == cut && stands_on_bridge(top));
    for (; end > first && end <= whole.survey.count; end++) {
        uint32_t node = whole.survey.order[end - 1];
        if (nodes[edge_other_end(edges[nodes[node].edge], node)].visit < first)
            break;
    }
    job_charge(job, 5 * (uint64_t)whole.picture.edge_count);
    for (size_t i = 0; i < whole.picture.edge_count; i++)
        stands[i] = i != cut && (nodes[edges[i].from].visit < first || nodes[edges[i].from].visit >= end);
    job_rewind(job, mark);
    return stands;
}

static uint32_t cut_of(const Move *move) {
    return (uint32_t)move->at[0].word - 1;
}

static Rules *compile(Job *job, Datum fields) {
    Hackenbush *game = JOB_NEW(job, Hackenbush);
    Datum ground = datum_get(fields, "ground"), edges = datum_get(fields, "edges");
    if (ground.kind != DATUM_LIST)
        ground = (Datum){DATUM_LIST, 1, .items = job_copy(job, &ground, 1, sizeof ground)};
    Buffer *numbered = buffer_create(job);
    game->nodes =
        nodes_read(job, ground, edges, (Naming){.declaring_field = "ground", .case_matters = true}, numbered);
    game->ground_count = game->nodes.declared_count;
    game->edges = BUFFER_ITEMS(numbered, Edge);
    uint32_t *all = JOB_ARRAY(job, uint32_t, edges.count);
    for (uint32_t i = 0; i < edges.count; i++)
        all[i] = i;
    game->given = (Piece){.bytes = all, .size = edges.count * sizeof *all};
    game->surveyed = survey_piece(job, game, game->given);

    return &game->base;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    const Surveyed *whole = &own(rules)->surveyed;
    for (size_t i = 0; i < whole->picture.edge_count; i++)
        if (!whole->survey.nodes[whole->picture.edges[i].from].visit)
            job_fail(job,
                     (Fault){.code = ERROR_BAD_FIELD,
                             .reason = "floating_edge",
                             .pointer = text_format(job, "/edges/%zu", i)},
                     "Edge %zu, %s, does not reach the ground, which is %s. Join it to the rest, or add one "
                     "of its nodes to \"ground\". Letter case matters in these names.",
                     i, datum_brief(job, datum_get(fields, "edges").items[i]),
                     datum_brief(job, datum_get(fields, "ground")));
    return piece_alone(own(rules)->given);
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    const uint32_t *left = pieces.bytes;
    Datum edges = datum_list(job, edge_count_of(pieces_get(pieces, 0)));
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i] = nodes_show_edge(job, &own(rules)->nodes, own(rules)->edges[left[i]]);
    return RECORD(job, {"edges", edges});
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    return ++move->at[0].word <= edge_count_of(piece);
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    const bool *stands = standing_edges(job, rules, piece, cut_of(move));
    uint32_t *left = job_copy(job, piece.bytes, piece.size, 1), count = 0;
    for (size_t i = 0; i < edge_count_of(piece); i++)
        if (stands[i])
            left[count++] = left[i];
    return piece_alone((Piece){.bytes = left, .size = count * sizeof *left});
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    const bool *stands = standing_edges(job, rules, piece, cut_of(move));
    size_t lost = 0;
    for (size_t i = 0; i < edge_count_of(piece); i++)
        lost += !stands[i];
    Datum falls = datum_list(job, lost - 1);
    for (size_t i = 0, count = 0; count < falls.count; i++)
        if (!stands[i] && i != cut_of(move))
            falls.items[count++] = datum_size(i);
    return RECORD(job, {"edge", datum_size(cut_of(move))}, {"falls", falls});
}

static Int count(Job *job, const Rules *rules, Piece piece) {
    return int_of(edge_count_of(piece));
}

static void seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move) {
    move->at[0] = int_of(rank.word + 1);
}

// Without `edge`, the cut is known by the number of edges that fall, which only a scan can match.
static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Datum edge = datum_get(claim, "edge");
    if (edge.kind == DATUM_NULL)
        return (Proposals){.declined = true};
    if (!int_below(datum_as_int(edge), edge_count_of(piece)))
        return proposals_refuse(job, "there is no edge %s: there are %u, counted from 0",
                                datum_brief(job, edge), edge_count_of(piece));
    return proposals_only((Move){.at = {int_of(edge.word + 1)}});
}

static Value value(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    uint32_t found = surveyed(job, rules, piece).survey.nodes[0].value;
    job_rewind(job, mark);
    return value_finite(int_of(found));
}

static Value value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move) {
    JobMark mark = job_mark(job);
    Picture picture = surveyed(job, rules, piece).picture;
    Survey survey = survey_create(job, picture.node_count);
    uint32_t found = picture_survey(job, &picture, cut_of(move), NULL, &survey);
    job_rewind(job, mark);
    return value_finite(int_of(found));
}

// NULL if a knot was too large to tell.
static const bool *cuts_to(Job *job, const Rules *rules, Piece piece, Int target, bool one_is_enough) {
    bool *marks = JOB_ZEROS(job, bool, edge_count_of(piece));
    JobMark mark = job_mark(job);
    Surveyed whole = surveyed(job, rules, piece);
    bool is_known = !int_below(target, edge_count_of(piece)) ||
                    picture_find_cuts(job, &whole, (uint32_t)target.word, one_is_enough, marks);
    job_rewind(job, mark);
    return is_known ? marks : NULL;
}

static Finding find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    const bool *marks = cuts_to(job, rules, piece, target, true);
    if (!marks && int_less(target, value(job, rules, piece).grundy))
        move_out_of_reach(
            job, MAX_KNOT_EDGES,
            text_format(job, "it lies among more than %d edges that cycles hold together", MAX_KNOT_EDGES));
    while (marks && next(job, rules, piece, move))
        if (marks[cut_of(move)])
            return FIND_FOUND;
    return FIND_NONE;
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    const bool *marks = cuts_to(job, rules, piece, target, false);
    for (uint32_t i = 0; marks && i < edge_count_of(piece); i++)
        if (marks[i])
            ranks_add(job, ranks, int_of(i));
    return marks ? REACH_LISTED : REACH_UNKNOWN;
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value found) {
    Surveyed whole = surveyed(job, rules, piece);
    const char *text;
    Datum details = picture_explain(job, &whole, &text);
    return formula_step(job, "hackenbush", text, details);
}

// ---- Description

static const Shape shape_ground = {.name = "Ground",
                                   .forms = SHAPE_LIST | SHAPE_INTEGER | SHAPE_TEXT,
                                   .expected = "a node, or a list of nodes",
                                   .least = INT64_MIN,
                                   .limit = MAX_LIST_ITEMS,
                                   .item = &shape_node};

static const Shape shape_falls = {.forms = SHAPE_LIST,
                                  .expected = "a list of indexes in \"edges\"",
                                  .is_unordered = true,
                                  .item = &shape_natural};

#define ON_FIELD                                                                    \
    {                                                                               \
        "on", &shape_natural_or_null, true,                                         \
            "The nearest edge below it that is on no cycle; null if there is none." \
    }

static const Shape shape_branch = {
    .forms = SHAPE_RECORD,
    .fields = (const Field[]){{"edge", &shape_count, true, "An edge that is on no cycle."},
                              {"value", &shape_count, true, "One more than the XOR of what stands on it."},
                              ON_FIELD,
                              {0}}};

static const Shape shape_cycle = {
    .forms = SHAPE_RECORD,
    .fields = (const Field[]){
        {"edges", &shape_counts, true, "The first 32 of the edges that cycles hold together."},
        {"edges_omitted", &shape_count, true, "How many more there are."},
        {"value", &shape_count, true, "1 if they are an odd number, else 0."},
        ON_FIELD,
        {0}}};

static const Formula formulas[] = {
    {"hackenbush",
     "The value is the XOR of the branches and fused cycles that stand on nothing but the ground.",
     (const Field[]){
         {"branches", SHAPE_LIST_OF(&shape_branch), true, "At most 16, starting with those on the ground."},
         {"branches_omitted", &shape_count, true, "How many more there are."},
         {"cycles", SHAPE_LIST_OF(&shape_cycle), true,
          "At most 16 sets of cycles, each fused into one node."},
         {"cycles_omitted", &shape_count, true, "How many more there are."},
         {0}}},
    {0},
};

const Game game_hackenbush = {
    .name = "hackenbush",
    .route = "/hackenbush",
    .title = "Green Hackenbush",
    .summary = "Cut an edge. Whatever no longer touches the ground falls.",
    .example = "{\"ground\":\"g\",\"edges\":[[\"g\",\"a\"],[\"a\",\"b\"],[\"a\",\"c\"],[\"c\",\"d\"],[\"g\","
               "\"e\"]]}",
    .limits = "The value at any size. The move too, unless it lies among more than 8,000 edges that cycles "
              "hold together.",
    .rule_fields =
        (const Field[]){{"ground", &shape_ground, true, "The node, or the nodes, on the ground."}, {0}},
    .position_fields =
        (const Field[]){{"edges", &shape_edges, true,
                         "Undirected edges, each a pair of nodes. Loops and repeats all count.",
                         .is_board = true},
                        {0}},
    .move_fields =
        (const Field[]){{"edge", &shape_natural, false, "The index in edges of the one that is cut."},
                        {"falls", &shape_falls, false, "The indexes of the other edges that are lost."},
                        {0}},
    .formulas = formulas,
    .piece_kind = PIECE_BYTES,
    .compile = compile,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = count,
    .seek = seek,
    .propose = propose,
    .normal = &(const Theory){.value = value,
                              .value_after = value_after,
                              .find_move = find_move,
                              .reaching = reaching,
                              .explain = explain},
};
