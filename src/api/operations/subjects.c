#include "subjects.h"

#include "one_heap.h"

bool is_subject(const Game *game) {
    return is_one_heap_game(game) || game->wording;
}

Subject subject_read(Call *call, Request *request) {
    *request = call_read(call, call->operation->fields, false);
    const Rules *rules = call_rules(call, request);
    require_fields(&call->reader, request->fields, call->operation->fields, NULL);
    return (Subject){rules, request->fields, request_flag(request, "misere", false)};
}
