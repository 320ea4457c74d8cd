#include "one_heap.h"

bool game_has_period(const Game *game) {
    return game->tables && game->tables->axes == 1;
}

// A row of coins has a table of single heads, but is itself one piece.
bool game_has_one_heap(const Game *game) {
    return game_has_period(game) && game->index_field;
}

static _Noreturn void refuse(Call *call, const HeapOperation *operation, const char *field, const char *found,
                             const char *objection) {
    reader_refuse(&call->reader, &(Path){.name = field}, (Fault){.reason = operation->reason},
                  text_format(call->job, "%s, but %s", found, objection));
}

const Rules *one_heap_read(Call *call, const HeapOperation *operation, Request *request) {
    const Game *game = require_game(&call->reader, call->body, NULL, NULL);
    if (!operation->takes_game(game))
        refuse(call, operation, "game", text_format(call->job, "is \"%s\"", game->name), operation->needs);
    *request = call_read(call, operation->fields, false);
    require_fields(&call->reader, request->fields, operation->fields, NULL);
    const Rules *rules = request_rules(&call->reader, request);
    if (rules->table_axes != 1 && !(operation->takes_state && rules->program))
        refuse(call, operation, game->rule_fields[0].name, "has pieces of several numbers", operation->needs);
    if (request_flag(request, "misere", false))
        refuse(call, operation, "misere", "is true",
               text_format(call->job, "misère play has no Grundy values to %s; /table lists its verdicts",
                           operation->verb));
    return rules;
}
