// POST /solve, and every game's own route.
#include "../operations.h"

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

void answer_write(Job *job, Writer *writer, const Game *game, const Position *position,
                  bool with_explanation) {
    Analysis analysis = analysis_create(job, position);
    Play play;
    const Play *winning = strategy_winning_move(job, &analysis, &play) ? &play : NULL;
    Datum grundy = analysis_grundy(&analysis);

    answer_open(writer, game, position->misere);
    write_field(writer, "verdict", datum_text(verdict_name(analysis.verdict)));
    write_field(writer, "game_over", datum_flag(analysis.game_over));
    write_field(writer, "grundy", grundy);
    write_field(writer, "grundy_values", analysis_grundy_values(job, &analysis));
    if (grundy.kind == DATUM_NULL)
        write_field(writer, "grundy_note", datum_text(analysis_grundy_note(&analysis)));
    write_winning_move(job, writer, position, winning);
    if (with_explanation)
        write_field(writer, "explanation", explain(job, &analysis, winning));
    write_close(writer, '}');
}

static void solve(Call *call) {
    static const Field fields[] = {EXPLAIN_FIELD, {0}};
    Request request = call_read(call, fields, true);
    call_release_body(call, &request);
    Position position = request_position(&call->reader, &request);
    answer_write(call->job, &call->writer, request.game, &position, request_flag(&request, "explain", false));
}

const Operation operation_solve = {"POST", "/solve", solve};
