// POST /moves: a page of the legal moves, each scored for the player who makes it.
#include "../operations.h"

#include "grundy/moves.h"

enum { DEFAULT_LIMIT = 100, MAX_LIMIT = 10000 };

static const char *const filters[] = {"all", "winning", "losing", NULL};
static const Shape filter_shape = {
    .forms = SHAPE_KEYWORD, .expected = "\"all\", \"winning\" or \"losing\"", .keywords = filters};
static const Shape limit_shape = {
    .forms = SHAPE_INTEGER, .expected = "a whole number from 0 to 10,000", .most = MAX_LIMIT};

static const Field fields[] = {
    {"only", &filter_shape, false, "Which moves to list; `all` by default."},
    {"component", &shape_natural, false, "The one heap, token, piece or part whose moves to list."},
    {"offset", &shape_natural, false, "How many moves to skip; 0 by default."},
    {"limit", &limit_shape, false, "The most moves to list; 100 by default."},
    {"solve", &shape_flag, false, "If false, the moves are listed without scores, and `only` must be `all`."},
    OMIT_FIELD,
    DISTANCE_FIELD,
    {0},
};

static void choose_component(Call *call, const Position *position, Int component, MoveQuery *query) {
    size_t count = position->is_sum ? position->part_count : position->parts[0].pieces.count;
    if (!int_below(component, count))
        reader_refuse(
            &call->reader, &(Path){.name = "component"},
            (Fault){.reason = "out_of_range", .limit = count > 0 ? count - 1 : 0, .has_limit = count > 0},
            text_format(call->job, "is %s, but the position has %zu %s, counted from 0",
                        int_brief(call->job, component), count, count == 1 ? "component" : "components"));
    size_t index = (size_t)component.word;
    query->from = position->is_sum ? (Place){.part = index} : (Place){.index = index};
    query->end = position->is_sum ? (Place){.part = index + 1} : (Place){.index = index + 1};
}

static void list_moves(Call *call) {
    Request request = call_read(call, fields, true);
    call_release_body(call);
    Position position = request_position(&call->reader, &request);
    MoveQuery query = {.only = request_says(&request, "only", "winning")  ? MOVES_WINNING
                               : request_says(&request, "only", "losing") ? MOVES_LOSING
                                                                          : MOVES_ALL,
                       .end.part = position.part_count,
                       .offset = request_int(&request, "offset", 0),
                       .limit = (size_t)request_int(&request, "limit", DEFAULT_LIMIT).word,
                       .with_distance = request_flag(&request, "distance", false)};
    if (datum_get(request.fields, "component").kind != DATUM_NULL)
        choose_component(call, &position, request_int(&request, "component", 0), &query);
    bool scored = request_flag(&request, "solve", true);
    if (!scored && query.only != MOVES_ALL)
        reader_refuse(&call->reader, &(Path){.name = "only"}, (Fault){.reason = "conflicting_fields"},
                      "needs the moves to be scored, but \"solve\" is false; leave one of the two out");

    Omit omit = {.values = request_omit(&request).values, .move = true};
    Analysis analysis =
        scored ? analysis_create_with(call->job, &position, omit, (Extras){.distance = query.with_distance})
               : (Analysis){0};
    MovePage page = moves_list(call->job, &position, scored ? &analysis : NULL, query);
    Writer *writer = &call->writer;
    answer_open(writer, request.game, position.misere);
    write_field(writer, "verdict", scored ? datum_text(verdict_name(analysis.verdict)) : datum_null());
    write_field(writer, "count", page.count);
    write_field(writer, "offset", datum_int(query.offset));
    write_field(writer, "more", datum_flag(page.more));
    write_field(writer, "moves", page.moves);
    write_close(writer, '}');
}

static const Shape score_shape = {
    .name = "MoveScore",
    .forms = SHAPE_RECORD,
    .fields = (const Field[]){
        {"move", NULL, true, "As the game writes it."},
        {"for_mover", SHAPE_NAMED("VerdictOrNull"), true,
         "The result for the player who makes this move. Null if `solve` is false."},
        {"grundy_after", &shape_natural_or_null, true, "The `grundy` of the whole position after the move."},
        {"distance_after", &shape_natural_or_null, false,
         "If `distance` was asked for, that of the position after the move. Null for a draw, and if `solve` "
         "is false."},
        {0}}};

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"verdict", SHAPE_NAMED("VerdictOrNull"), true, "Null if `solve` is false."},
    {"count", &shape_natural_or_null, true,
     "How many moves pass `only` and `component`. Null if counting them is out of reach."},
    {"offset", &shape_natural, true},
    {"more", &shape_flag, true, "Whether any moves follow this page."},
    {"moves", SHAPE_LIST_OF(&score_shape), true, "This page of them."},
    {0},
};

const Operation operation_moves = {
    "/moves",
    list_moves,
    .id = "listMoves",
    .title = "List and score the legal moves",
    .summary = "A page of the moves, ordered by piece and then as the game orders them.",
    .example = "{\"game\":\"subtraction\",\"set\":[2,5],\"heaps\":[4,2],\"only\":\"winning\"}",
    .takes = TAKES_POSITION,
    .misere = MISERE_SUMMARY,
    .fields = fields,
    .answer = answer_fields,
};
