// POST /play: checks and makes a person's move, or makes the server's.
#include "../operations.h"

#include "grundy/moves.h"

static const Field fields[] = {
    {"move", NULL, false, "The move to make. Without it the server moves."},
    {"solve", &shape_flag, false, "Whether to solve the new position; true by default."},
    ANSWER_FIELDS,
    {0},
};

// A move as one game reads it.
typedef struct {
    const Game *game;
    Datum fields;
} Claim;

// What a request's move may mean.
typedef struct {
    Buffer *claims; // one for each game that can read it
    size_t first_part, end_part;
} Claims;

typedef struct {
    Reader *reader;
    const cJSON *json; // NULL if no field is given
    const Path *path;
    const Game *game;
    Buffer *claims;
} Reading;

static void read_claim(Job *job, void *context) {
    const Reading *reading = context;
    const Field index[] = {{.name = reading->game->index_field, .shape = &shape_natural}, {0}};
    FieldSet known = {{index, reading->game->move_fields}};
    Datum given =
        reading->json ? read_object(reading->reader, reading->json, known, reading->path) : datum_null();
    *BUFFER_PUSH(reading->claims, Claim) = (Claim){reading->game, given};
}

static bool has_summand(const Request *sum, const Game *game) {
    for (size_t i = 0; i < sum->summand_count; i++)
        if (sum->summands[i].game == game)
            return true;
    return false;
}

// The part may be left out, and then the move need only make sense in some of the games.
static void read_in_any_part(Job *job, const Request *sum, Reading reading, const Game *named) {
    Error first_error = {.code = ERROR_NONE};
    for (size_t i = 0; (reading.game = request_game_at(i)); i++) {
        if ((named && named != reading.game) || !has_summand(sum, reading.game) ||
            job_try(job, read_claim, &reading))
            continue;
        if (job->error.code != ERROR_BAD_FIELD)
            job_fail_again(job);
        first_error = first_error.code ? first_error : job->error;
    }
    if (reading.claims->size == 0 && first_error.code) {
        job->error = first_error;
        job_fail_again(job);
    }
}

static Claims read_in_sum(Job *job, const Request *sum, Reading whole) {
    require_fields(whole.reader, sum->fields, game_sum.position_fields, NULL);
    Datum part = datum_get(
        read_object(whole.reader, whole.json, (FieldSet){{game_sum.move_fields}}, whole.path), "part");
    const Game *named = read_game(whole.reader, whole.json, NULL, whole.path);
    Reading reading = whole;
    reading.json = json_member(job, whole.json, "move");
    reading.path = &(Path){.parent = whole.path, .name = "move"};
    if (part.kind == DATUM_NULL) {
        read_in_any_part(job, sum, reading, named);
        return (Claims){reading.claims, .end_part = sum->summand_count};
    }
    if (!int_below(datum_as_int(part), sum->summand_count))
        move_refuse(job, "not_a_move", "there is no part %s: there are %zu, counted from 0",
                    datum_brief(job, part), sum->summand_count);
    reading.game = sum->summands[part.word].game;
    if (named && named != reading.game)
        move_refuse(job, "not_a_move", "part %s is %s, not %s", datum_brief(job, part), reading.game->name,
                    named->name);
    read_claim(job, &reading);
    return (Claims){reading.claims, (size_t)part.word, (size_t)part.word + 1};
}

static Claims read_move(Call *call, const Request *request) {
    Reading reading = {.reader = &call->reader,
                       .json = json_member(call->job, call->body, "move"),
                       .path = &(Path){.name = "move"},
                       .game = request->game,
                       .claims = buffer_create_sized(call->job, 2 * sizeof(Claim))};
    if (request->game == &game_sum)
        return read_in_sum(call->job, request, reading);
    read_claim(call->job, &reading);
    return (Claims){reading.claims, .end_part = 1};
}

typedef struct {
    const Rules *rules;
    Datum fields;
    const Path *leaves;
} Narrowing;

static void narrow_claim(Job *job, void *context) {
    Narrowing *narrowing = context;
    narrowing->fields = request_narrow(job, narrowing->rules, narrowing->fields, narrowing->leaves);
}

static void match_claims(Job *job, const Position *position, Claims claims, Matches *matches) {
    for (size_t i = 0; i < BUFFER_COUNT(claims.claims, Claim); i++) {
        Claim claim = BUFFER_ITEMS(claims.claims, Claim)[i];
        Path move = {.name = "move"}, own_move = {.parent = &move, .name = "move"};
        Path leaves = {.parent = position->is_sum ? &own_move : &move, .name = claim.game->leaves_field};
        for (size_t part = claims.first_part; part < claims.end_part && matches->count < 2; part++) {
            Narrowing narrowing = {position->parts[part].rules, claim.fields, &leaves};
            if (strcmp(narrowing.rules->game->name, claim.game->name) != 0)
                continue;
            if (job_try(job, narrow_claim, &narrowing))
                matches_gather(job, position, part, narrowing.fields, matches);
            else if (job->error.code != ERROR_BAD_FIELD || claims.end_part - claims.first_part == 1)
                job_fail_again(job);
        }
    }
}

// The analysis is released, since that of the next position may need the room.
static Play choose_move(Job *job, const Position *position, Omit omit, Extras extras) {
    Buffer *room = buffer_create(job);
    JobMark mark = job_mark(job);
    Analysis analysis = analysis_create_with(job, position, omit, extras);
    Play play = strategy_best_move(job, &analysis);
    move_rewind_keeping(job, mark, room, &play.move);
    return play;
}

static void play_move(Call *call) {
    Job *job = call->job;
    Request request = call_read(call, fields, true);
    bool given = request_flag(&request, "move", false);
    Claims claims = given ? read_move(call, &request) : (Claims){0};
    call_release_body(call);
    Position position = request_position(&call->reader, &request);
    Extras extras = {.distance = request_flag(&request, "distance", false)};
    position.search = position.misere || extras.distance ? whole_search_create(job) : NULL;
    Matches matches = {0};
    if (given)
        match_claims(job, &position, claims, &matches);
    if (matches.count == 0 && !position_has_move(job, &position))
        job_fail(job, (Fault){.code = ERROR_ILLEGAL_MOVE, .reason = "game_over"},
                 "The game is over: there is no legal move.");
    if (given) {
        matches_require_one(job, &position, &matches);
    } else {
        matches.plays[0] =
            choose_move(job, &position, (Omit){.values = request_omit(&request).values}, extras);
        matches.leaves = play_leaves(job, &position, &matches.plays[0]);
    }

    Position after = position_after(job, &position, matches.plays[0].place, matches.leaves);
    Writer *writer = &call->writer;
    answer_open(writer, request.game, position.misere);
    JobMark mark = job_mark(job);
    write_field(writer, "move", play_describe(job, &position, &matches.plays[0], &matches.leaves));
    write_field(writer, "after", position_show(job, &after));
    job_rewind(job, mark);
    write_name(writer, "answer");
    if (request_flag(&request, "solve", true))
        answer_write(job, writer, &request, &after);
    else
        write_datum(writer, datum_null());
    write_close(writer, '}');
}

const Operation operation_play = {
    "/play",
    play_move,
    .id = "play",
    .title = "Check and make a move, or let the server move",
    .summary = "Without `move` the server plays `winning_move` if there is one, else a move that keeps a "
               "draw, else the move that takes least. With `distance` it plays the quickest win or the "
               "longest defence, the first of equals.",
    .example = "{\"game\":\"nim\",\"heaps\":[3,4],\"move\":{\"heap\":1,\"take\":1}}",
    .takes = TAKES_POSITION,
    .misere = MISERE_SUMMARY,
    .fields = fields,
    .answer =
        (const Field[]){OPENING_FIELDS,
                        {"move", NULL, true, "The move in full."},
                        {"after", NULL, true, "The position fields after it."},
                        {"answer", NULL, true, "For the player who moves next. Null if `solve` is false."},
                        {0}},
};
