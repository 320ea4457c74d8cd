// POST /play: checks and makes a person's move, or makes the server's.
#include "../operations.h"

#include "grundy/moves.h"

static const Field fields[] = {
    {"move", NULL, false, "The move to make. Without it the server moves."},
    {"solve", &shape_flag, false, "Whether to solve the new position."},
    ANSWER_FIELDS,
    {0},
};

// A move as one game reads it.
typedef struct {
    Reader *reader;
    const cJSON *json; // NULL if no field is given
    const Path *path;
    const Game *game;
    Datum claim;
} Reading;

static void read_claim(Job *job, void *context) {
    Reading *reading = context;
    const Field index[] = {{.name = reading->game->index_field, .shape = &shape_natural}, {0}};
    FieldSet known = {{index, reading->game->move_fields}};
    reading->claim =
        reading->json ? read_object(reading->reader, reading->json, known, reading->path) : datum_null();
}

// The part may be left out, and then the move need only make sense in some of the games.
static void match_any_part(Job *job, const Position *position, Reading reading, const Game *named,
                           Matches *matches) {
    Error first_error = {.code = ERROR_NONE};
    bool understood = false;
    for (size_t i = 0; (reading.game = request_game_at(i)); i++) {
        bool is_read = false;
        for (size_t part = 0; part < position->part_count && matches->count < 2; part++) {
            if (position->parts[part].rules->game != reading.game || (named && named != reading.game))
                continue;
            if (!is_read && !job_try(job, read_claim, &reading)) {
                if (job->error.code != ERROR_BAD_FIELD)
                    job_fail_again(job);
                first_error = first_error.code ? first_error : job->error;
                break;
            }
            understood = is_read = true;
            matches_gather(job, position, part, reading.claim, matches);
        }
    }
    if (!understood && first_error.code) {
        job->error = first_error;
        job_fail_again(job);
    }
}

static void match_in_sum(Call *call, const Position *position, const cJSON *json, const Path *path,
                         Matches *matches) {
    Job *job = call->job;
    Datum part =
        datum_get(read_object(&call->reader, json, (FieldSet){{game_sum.move_fields}}, path), "part");
    const Game *named = read_game(&call->reader, json, NULL, path);
    Reading reading = {.reader = &call->reader,
                       .json = json_member(job, json, "move"),
                       .path = &(Path){.parent = path, .name = "move"}};
    if (part.kind == DATUM_NULL) {
        match_any_part(job, position, reading, named, matches);
        return;
    }
    if (!int_below(datum_as_int(part), position->part_count))
        move_refuse(job, "not_a_move", "there is no part %s: there are %zu, counted from 0",
                    datum_brief(job, part), position->part_count);
    reading.game = position->parts[part.word].rules->game;
    if (named && named != reading.game)
        move_refuse(job, "not_a_move", "part %s is %s, not %s", datum_brief(job, part), reading.game->name,
                    named->name);
    read_claim(job, &reading);
    matches_gather(job, position, (size_t)part.word, reading.claim, matches);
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
    Reading reading = {.reader = &call->reader,
                       .json = json_member(job, call->body, "move"),
                       .path = &(Path){.name = "move"},
                       .game = request.game};
    if (request.game != &game_sum)
        read_claim(job, &reading);
    call_release_body(call, &request);
    Position position = request_position(&call->reader, &request);
    Extras extras = {.distance = request_flag(&request, "distance", false)};
    position.search = position.misere || extras.distance ? whole_search_create(job) : NULL;
    Matches matches = {0};
    if (given && position.is_sum)
        match_in_sum(call, &position, reading.json, reading.path, &matches);
    else if (given)
        matches_gather(job, &position, 0, reading.claim, &matches);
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
    write_field(writer, "move", play_describe(job, &position, &matches.plays[0], &matches.leaves));
    write_field(writer, "after", position_show(job, &after));
    write_name(writer, "answer");
    if (request_flag(&request, "solve", true))
        answer_write(job, writer, &request, &after);
    else
        write_datum(writer, datum_null());
    write_close(writer, '}');
}

const Operation operation_play = {"POST", "/play", play_move, fields};
