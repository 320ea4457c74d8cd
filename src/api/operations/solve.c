// POST /solve, and every game's own route.
#include "../operations.h"

#define OMIT_EXPECTED "\"values\" or \"move\""

static const Shape shape_omitted = {.forms = SHAPE_KEYWORD,
                                    .expected = OMIT_EXPECTED,
                                    .keywords = (const char *const[]){"values", "move", NULL}};

const Shape shape_omit = {.name = "Omit",
                          .forms = SHAPE_LIST,
                          .expected = "a list of " OMIT_EXPECTED " or both, such as [\"values\"]",
                          .item = &shape_omitted};

const Shape shape_distance = {.name = "Distance", .forms = SHAPE_FLAG, .expected = "true or false"};
const Shape shape_game_name = {.name = "GameName"};
const Shape shape_convention = {.forms = SHAPE_KEYWORD,
                                .keywords = (const char *const[]){"normal", "misere", NULL}};

Omit request_omit(const Request *request) {
    Datum list = datum_get(request->fields, "omit");
    Omit omit = {0};
    for (size_t i = 0; i < list.count; i++)
        *(strcmp(list.items[i].text, "values") == 0 ? &omit.values : &omit.move) = true;
    return omit;
}

void answer_open(Writer *writer, const Game *game, bool misere) {
    write_open(writer, '{');
    write_field(writer, "game", datum_text(game->name));
    write_field(writer, "convention", datum_text(misere ? "misere" : "normal"));
}

static void write_winning_move(Job *job, Writer *writer, const Position *position, const Play *play) {
    write_field(writer, "winning_move", play ? play_describe(job, position, play, NULL) : datum_null());
    Datum after = datum_null();
    if (play) {
        Position next = position_after(job, position, play->place, play_leaves(job, position, play));
        after = position_show(job, &next);
    }
    write_field(writer, "after", after);
}

void answer_write(Job *job, Writer *writer, const Request *request, const Position *position) {
    Omit omit = request_omit(request);
    Extras extras = {.distance = request_flag(request, "distance", false),
                     .explanation = request_flag(request, "explain", false)};
    Analysis analysis = analysis_create_with(job, position, omit, extras);
    Play play;
    const Play *winning = !omit.move && strategy_winning_move(job, &analysis, &play) ? &play : NULL;
    Datum grundy = analysis_grundy(&analysis);

    answer_open(writer, request->game, position->misere);
    write_field(writer, "verdict", datum_text(verdict_name(analysis.verdict)));
    write_field(writer, "game_over", datum_flag(analysis.game_over));
    write_field(writer, "grundy", grundy);
    write_field(writer, "grundy_values", analysis_grundy_values(job, &analysis));
    if (grundy.kind == DATUM_NULL)
        write_field(writer, "grundy_note", datum_text(analysis_grundy_note(&analysis)));
    if (extras.distance)
        write_field(writer, "distance", analysis_distance(job, &analysis, NULL));
    write_winning_move(job, writer, position, winning);
    if (extras.explanation)
        write_field(writer, "explanation", explain(job, &analysis, winning));
    write_close(writer, '}');
}

static const Field fields[] = {ANSWER_FIELDS, {0}};

static void solve(Call *call) {
    Request request = call_read(call, fields, true);
    call_release_body(call);
    Position position = request_position(&call->reader, &request);
    answer_write(call->job, &call->writer, &request, &position);
}

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"verdict", SHAPE_NAMED("Verdict"), true},
    {"game_over", &shape_flag, true, "Whether there is no legal move."},
    {"grundy", &shape_natural_or_null, true,
     "The position's Grundy value. Null if it is infinite, unknown or omitted, and under misère play."},
    {"grundy_values", SHAPE_LIST_OR_NULL(&shape_natural_or_null), true,
     "The value of each piece, each step of a staircase, each head of a coin game or each part of a sum; "
     "they XOR to `grundy`. An entry is null if infinite or unknown, and the list is null if omitted or "
     "under misère play."},
    {"grundy_note", &shape_text, false, "Why `grundy` is null, when it is."},
    {"distance", &shape_natural_or_null, false,
     "If it was asked for, the number of moves left when the winner hurries and the loser delays. Null for a "
     "draw."},
    {"winning_move", NULL, true,
     "The first winning move in the game's order, or where play can cycle, one that brings the end nearer. A "
     "game that does not promise the first gives any, and always the same. With `distance`, the first of the "
     "quickest wins. Null if omitted, and unless the verdict is `win` and there is a move."},
    {"after", NULL, true,
     "The position after `winning_move`. Laid over the request, it is the next request."},
    {"explanation", SHAPE_LIST_OF(SHAPE_NAMED("Step"))},
    {0},
};

const Operation operation_solve = {
    "/solve",
    solve,
    .id = "solve",
    .title = "Solve a position of any game",
    .summary = "The same as the game's own route, with the game named in the body.",
    .example = "{\"game\":\"nim\",\"heaps\":[\"1e18\",5]}",
    .takes = TAKES_POSITION,
    .misere = MISERE_SUMMARY,
    .fields = fields,
    .answer = answer_fields,
};
