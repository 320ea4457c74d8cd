#include "request.h"

#define PARTS_EXPECTED \
    "a list of requests that each name a game, such as [{\"game\": \"nim\", \"heaps\": [1]}]"

static const Field sum_fields[] = {
    {"parts", NULL, true, PARTS_EXPECTED},
    {0},
};

static const Field sum_move_fields[] = {
    {"part", &shape_natural, false, "The index of the part that moves."},
    {"game", NULL, false, "That part's game."},
    {"move", NULL, false, "The move, as that game writes it."},
    {0},
};

const Game game_sum = {
    .name = "sum",
    .route = "/sg/sum",
    .title = "Sum of games",
    .summary = "Play several games side by side, moving in exactly one of them.",
    .example = "{\"parts\":[{\"game\":\"nim\",\"heaps\":[3]},{\"game\":\"wythoff\",\"heaps\":[2,4]},{"
               "\"game\":\"subtraction\",\"set\":[2,5],\"heaps\":[9]}]}",
    .limits = "100,000 parts, each within its own game's limits. A part of unknown value is decided only "
              "when the others XOR to 0.",
    .position_fields = sum_fields,
    .move_fields = sum_move_fields,
};

enum { MAX_PARTS = 100000 };

const Field game_fields[] = {
    {"game", NULL, false, "The game's name."},
    {"misere", &shape_flag, false, "Whether the player who cannot move wins."},
    {0},
};

// ---- The game

const Game *request_game_at(size_t index) {
    size_t count = 0;
    while (games[count])
        count++;
    return index < count ? games[index] : index == count ? &game_sum : NULL;
}

static _Noreturn void refuse_game(Reader *reader, const cJSON *json, const Path *path) {
    Job *job = reader->job;
    Spelling spelling = {.text = json && cJSON_IsString(json) ? text_keyword(job, json->valuestring) : ""};
    const char *expected = "one of";
    for (size_t i = 0; request_game_at(i); i++) {
        spelling_offer(&spelling, request_game_at(i)->name);
        expected = text_format(job, "%s%s %s", expected, i > 0 ? "," : "", request_game_at(i)->name);
    }
    if (!json)
        reader_refuse(reader, path, (Fault){.reason = "missing_field"},
                      text_format(job, "is missing; it must be %s", expected));
    if (!cJSON_IsString(json))
        refuse_type(reader, json, expected, path);
    reader_refuse(reader, path, (Fault){.reason = "unknown_game", .suggestion = spelling.nearest},
                  text_format(job, "is \"%s\", but must be %s; the nearest is %s",
                              text_brief(job, json->valuestring), expected, spelling_quote(job, spelling)));
}

const Game *read_game(Reader *reader, const cJSON *object, const Game *fallback, const Path *path) {
    if (!cJSON_IsObject(object))
        refuse_type(reader, object, "an object", path);
    const cJSON *json = json_member(reader->job, object, "game");
    if (!json)
        return fallback;
    const char *name = cJSON_IsString(json) ? text_keyword(reader->job, json->valuestring) : "";
    const Game *game = strcmp(name, game_sum.name) == 0 ? &game_sum : game_named(name);
    if (!game)
        refuse_game(reader, json, &(Path){.parent = path, .name = "game"});
    return game;
}

const Game *require_game(Reader *reader, const cJSON *object, const Game *fallback, const Path *path) {
    const Game *game = read_game(reader, object, fallback, path);
    if (!game)
        refuse_game(reader, NULL, &(Path){.parent = path, .name = "game"});
    return game;
}

// ---- Fields

const Field *field_at(const Field *fields, size_t *index) {
    for (const Field *field = fields; field && field->name; field++)
        if ((*index)-- == 0)
            return field;
    return NULL;
}

const Field *request_field_at(size_t index) {
    const Field *field = field_at(game_fields, &index);
    for (size_t i = 0; !field && request_game_at(i); i++) {
        field = field_at(request_game_at(i)->rule_fields, &index);
        field = field ? field : field_at(request_game_at(i)->position_fields, &index);
    }
    return field;
}

static Request read_fields(Reader *reader, const cJSON *object, const Game *game, const Field *further,
                           bool with_position, const Path *path) {
    FieldSet known = {
        {game->rule_fields, with_position ? game->position_fields : NULL, further, game_fields}};
    Datum own = read_object(reader, object, known, path);
    return (Request){.game = game, .path = path, .own = own, .fields = own};
}

static Summand read_summand(Reader *reader, const cJSON *object, const Path *path) {
    job_charge(reader->job, 500);
    const Game *game = require_game(reader, object, NULL, path);
    if (game == &game_sum)
        reader_refuse(reader, &(Path){.parent = path, .name = "game"}, (Fault){.reason = "nested_sum"},
                      "is \"sum\", but a part cannot be a sum; list its parts with the others");
    Datum fields = read_fields(reader, object, game, NULL, true, path).fields;
    if (datum_get(fields, "misere").kind != DATUM_NULL)
        reader_refuse(reader, &(Path){.parent = path, .name = "misere"}, (Fault){.reason = "misplaced_field"},
                      "belongs to the whole sum; give it beside \"parts\"");
    return (Summand){game, fields};
}

static void read_summands(Reader *reader, const cJSON *list, Request *sum) {
    Path list_path = {.parent = sum->path, .name = "parts"}, part_path = {.parent = &list_path};
    sum->summand_count = read_length(reader, list, MAX_PARTS, PARTS_EXPECTED, &list_path);
    sum->summands = JOB_ARRAY(reader->job, Summand, sum->summand_count);
    if (json_is_numbers(list))
        refuse_number(reader, "an object", &part_path);
    for (const cJSON *part = list->child; part; part = part->next, part_path.index++)
        sum->summands[part_path.index] = read_summand(reader, part, &part_path);
}

Request request_read(Reader *reader, const cJSON *object, const Game *game, const Field *further,
                     bool with_position, const Path *path) {
    Request request = read_fields(reader, object, game, further, with_position, path);
    if (game == &game_sum && request_flag(&request, "parts", false))
        read_summands(reader, json_member(reader->job, object, "parts"), &request);
    return request;
}

void request_lay_over(Job *job, Request *request, const Request *under) {
    request->under = under;
    request->fields = datum_join(job, request->own, under->fields);
}

static bool gives_field(const Request *request, const char *name, size_t length) {
    for (size_t i = 0; i < request->own.count; i++)
        if (strncmp(request->own.members[i].name, name, length) == 0 && !request->own.members[i].name[length])
            return true;
    return false;
}

static bool gives_any(const Request *request, const Field *fields) {
    for (const Field *field = fields; field && field->name; field++)
        if (gives_field(request, field->name, strlen(field->name)))
            return true;
    return false;
}

// The object in which to look for these fields.
static const char *origin_of(Job *job, const Request *request, const Field *fields) {
    return path_pointer(job,
                        request->under && !gives_any(request, fields) ? request->under->path : request->path);
}

// ---- Rules and positions

typedef struct {
    const Request *request;
    Part *part;
} Building;

static void compile_rules(Job *job, void *context) {
    const Building *building = context;
    const Request *request = building->request;
    // Faults that show in play lie in the first rule field: in a custom game's rules, not its constants.
    const Field *first = request->game->rule_fields;
    const char *origin = origin_of(job, request, first ? (const Field[]){*first, {0}} : NULL);
    const Rules *base = request->under ? request->under->prepared.rules : NULL;
    building->part->rules = base ? game_amend(job, base, request->fields, origin)
                                 : game_compile(job, request->game, request->fields, origin);
}

Datum request_narrow(Job *job, const Rules *rules, Datum record, const Path *pieces) {
    if (!rules->piece_shape)
        return record;
    record = datum_join(job, record, datum_null());
    for (Member *member = record.members; member < record.members + record.count; member++) {
        if (strcmp(member->name, pieces->name) == 0) {
            member->value = read_items_again(&(Reader){job}, member->value, rules->piece_shape, pieces);
            break;
        }
    }
    return record;
}

static void place_pieces(Job *job, void *context) {
    const Building *building = context;
    const Rules *rules = building->part->rules;
    Datum fields = request_narrow(job, rules, building->request->fields,
                                  &(Path){.name = rules->game->position_fields->name});
    building->part->pieces = rules->game->place(job, rules, fields);
}

// A game's faults point from its own fields, which may lie in either object.
static void build(Job *job, void (*step)(Job *, void *), const Request *request, Part *part) {
    if (job_try(job, step, &(Building){.request = request, .part = part}))
        return;
    const char *name = job->error.pointer + 1;
    if (job->error.pointer[0] && (!request->under || gives_field(request, name, strcspn(name, "/"))))
        error_nest(&job->error, path_pointer(job, request->path));
    job_fail_again(job);
}

static Datum given_fields(Job *job, Datum record, const Field *fields) {
    Datum given = datum_null();
    for (const Field *field = fields; field && field->name; field++)
        if (datum_get(record, field->name).kind != DATUM_NULL)
            given = datum_join(job, given, RECORD(job, {field->name, datum_get(record, field->name)}));
    return given;
}

static bool gives_board(const Request *request) {
    for (const Field *field = request->game->position_fields; field->name; field++)
        if (field->is_board && gives_field(request, field->name, strlen(field->name)))
            return true;
    return false;
}

// The first required field that compiling the rules needs and the request lacks, or NULL.
static const Field *missing_for_rules(const Request *request) {
    const Field *missing = missing_field(request->fields, request->game->rule_fields);
    for (const Field *field = request->game->position_fields; !missing && field->name; field++)
        if (field->is_board && field->required && datum_get(request->fields, field->name).kind == DATUM_NULL)
            missing = field;
    return missing;
}

static bool shares_rules(const Request *request) {
    return request->under && request->under->prepared.rules &&
           !gives_any(request, request->game->rule_fields) && !gives_board(request);
}

// A part with rules and no pieces yet.
static Part compile_part(Job *job, const Request *request) {
    Part part = {.rule_fields = given_fields(job, request->fields, request->game->rule_fields)};
    build(job, compile_rules, request, &part);
    return part;
}

static Part read_rules(Reader *reader, const Request *request) {
    if (missing_for_rules(request))
        refuse_missing(reader, missing_for_rules(request), request->path);
    if (request->prepared.rules)
        return request->prepared;
    return shares_rules(request) ? request->under->prepared : compile_part(reader->job, request);
}

const Rules *request_rules(Reader *reader, const Request *request) {
    return read_rules(reader, request).rules;
}

static Part read_part(Reader *reader, const Request *request) {
    Part part = read_rules(reader, request);
    require_fields(reader, request->fields, request->game->position_fields, request->path);
    build(reader->job, place_pieces, request, &part);
    part.origin = origin_of(reader->job, request, request->game->position_fields);
    return part;
}

static Position read_sum(Reader *reader, const Request *sum) {
    require_fields(reader, sum->fields, sum_fields, sum->path);
    size_t count = sum->summand_count;
    Position position = {.parts = JOB_ARRAY(reader->job, Part, count), .part_count = count, .is_sum = true};
    Path list_path = {.parent = sum->path, .name = "parts"};
    for (Path path = {.parent = &list_path}; path.index < count; path.index++) {
        Summand summand = sum->summands[path.index];
        Request request = {
            .game = summand.game, .path = &path, .own = summand.fields, .fields = summand.fields};
        position.parts[path.index] = read_part(reader, &request);
    }
    return position;
}

static bool shares_position(const Request *request) {
    return request->under && request->under->prepared_position.parts &&
           !gives_any(request, request->game->rule_fields) &&
           !gives_any(request, request->game->position_fields);
}

Position request_position(Reader *reader, const Request *request) {
    Position position;
    if (shares_position(request)) {
        position = request->under->prepared_position;
    } else if (request->game == &game_sum) {
        position = read_sum(reader, request);
    } else {
        Part part = read_part(reader, request);
        position = (Position){.parts = job_copy(reader->job, &part, 1, sizeof part), .part_count = 1};
    }
    position.misere = request_flag(request, "misere", false);
    return position;
}

typedef struct {
    Reader *reader;
    Request *request;
} Preparing;

static void prepare_position(Job *job, void *context) {
    const Preparing *preparing = context;
    preparing->request->prepared_position = request_position(preparing->reader, preparing->request);
}

static void prepare_rules(Job *job, void *request) {
    ((Request *)request)->prepared = compile_part(job, request);
}

// A rule field that some entry gives, and that may mend the shared rules there; or NULL.
static const Field *mending_field(Job *job, const Game *game, const cJSON *entries) {
    for (const Field *field = game->rule_fields; entries && field && field->name; field++)
        for (const cJSON *entry = entries->child; entry && field->check_others; entry = entry->next)
            if (cJSON_IsObject(entry) && json_member(job, entry, field->name))
                return field;
    return NULL;
}

void request_prepare(Reader *reader, Request *request, const cJSON *entries) {
    Job *job = reader->job;
    const Game *game = request->game;
    bool has_rules = !missing_for_rules(request);
    if (game != &game_sum && (has_rules || game->amend) && !job_try(job, prepare_rules, request)) {
        const Field *mending = job->error.code == ERROR_BAD_RULE ? mending_field(job, game, entries) : NULL;
        if (!mending)
            job_fail_again(job);
        mending->check_others(job, request->fields);
        return; // each entry compiles the rules for itself
    }
    if (!has_rules || missing_field(request->fields, game->position_fields))
        return;
    // A position that does not fit these rules may still fit those of a request laid over them.
    if (!job_try(job, prepare_position, &(Preparing){reader, request}) &&
        (game == &game_sum || job->error.code != ERROR_BAD_FIELD))
        job_fail_again(job);
}
