#include "grundy/api.h"

#include "operations.h"

#include <stdlib.h>

#define DECLARED(name) extern const Operation operation_##name;
#define LISTED(name) &operation_##name,
EACH_OPERATION(DECLARED)
const Operation *const operations[] = {EACH_OPERATION(LISTED) NULL};

enum { OPERATION_COUNT = sizeof operations / sizeof(Operation *) - 1, MAX_ROUTES = 64 };

static ApiRoute routes[MAX_ROUTES + 1];

void api_init(void) {
    json_init();
    size_t count = 0;
    for (const Game *game; (game = request_game_at(count)); count++) {
        if (count + OPERATION_COUNT >= MAX_ROUTES)
            abort();
        routes[count] =
            (ApiRoute){.method = "POST", .path = game->route, .operation = &operation_solve, .game = game};
    }
    for (size_t i = 0; i < OPERATION_COUNT; i++)
        routes[count++] = (ApiRoute){.method = operations[i]->is_get ? "GET" : "POST",
                                     .path = operations[i]->path,
                                     .operation = operations[i]};
}

const ApiRoute *api_routes(void) {
    return routes;
}

void call_refuse(Call *call, const char *field, const char *found, const char *objection) {
    reader_refuse(&call->reader, &(Path){.name = field}, (Fault){.reason = call->operation->reason},
                  text_format(call->job, "%s, but %s", found, objection));
}

static void check_game(Call *call) {
    const Game *game = require_game(&call->reader, call->body, NULL, NULL);
    if (!call->operation->applies(game))
        call_refuse(call, "game", text_format(call->job, "is \"%s\"", game->name), call->operation->needs);
}

Request call_read(Call *call, const Field *further, bool with_position) {
    const Game *game = require_game(&call->reader, call->body, call->route_game, NULL);
    if (call->route_game && game != call->route_game)
        reader_refuse(&call->reader, &(Path){.name = "game"},
                      (Fault){.reason = "wrong_game", .suggestion = call->route_game->name},
                      text_format(call->job,
                                  "is \"%s\", but this route is for \"%s\"; send the body to %s or /solve",
                                  game->name, call->route_game->name, game->route));
    return request_read(&call->reader, call->body, game, further, with_position, NULL);
}

const Rules *call_rules(Call *call, const Request *request) {
    const Rules *rules = request_rules(&call->reader, request);
    if (rules->list_program && !call->operation->takes_lists)
        call_refuse(call, "rules", "has \"...\", so its pieces are lists",
                    text_format(call->job,
                                "%s is about numbers. /query counts and tests lists, and /batch solves many",
                                call->operation->path));
    return rules;
}

void call_release_body(Call *call) {
    buffer_release(call->body_memory);
    call->body = NULL;
}

const Field *api_field_at(size_t index) {
    const Field *field = NULL;
    for (size_t i = 0; !field && i < OPERATION_COUNT; i++)
        field = field_at(operations[i]->fields, &index);
    return field ? field : request_field_at(index);
}

typedef struct {
    const ApiRequest *request;
    ApiAnswer *answer;
} Exchange;

static void run_operation(Job *job, void *context) {
    const Exchange *exchange = context;
    const ApiRequest *request = exchange->request;
    const ApiRoute *route = request->route;
    Call call = {.job = job,
                 .operation = route->operation,
                 .reader = {.job = job},
                 .route_game = route->game,
                 .wants_csv = request->wants_csv,
                 .writer = writer_create(job)};
    if (!call.operation->is_get) {
        JsonTree tree = json_parse(job, request->body, request->body_size);
        call.body = tree.object;
        call.body_memory = tree.memory;
    }
    if (call.operation->applies)
        check_game(&call);
    call.operation->run(&call);

    Buffer *text = call.writer.text;
    if (!call.is_csv)
        *BUFFER_PUSH(text, char) = '\n'; // so that a shell's prompt starts on its own line
    writer_admit(job, text->size);
    *exchange->answer =
        (ApiAnswer){.content_type = call.is_csv ? "text/csv; charset=utf-8" : "application/json",
                    .body = text->data,
                    .size = text->size,
                    .reserved = text->capacity};
    job_disown_block(job, text->capacity);
    *text = (Buffer){.job = job};
}

bool api_answer(Job *job, const ApiRequest *request, ApiAnswer *answer) {
    JobMark mark = job_mark(job);
    bool answered = job_try(job, run_operation, &(Exchange){.request = request, .answer = answer});
    job_rewind(job, mark);
    return answered;
}
