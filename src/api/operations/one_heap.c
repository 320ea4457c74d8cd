#include "one_heap.h"

#include "grundy/order.h"
#include "grundy/table_limit.h"

bool has_table_of_heaps(const Game *game) {
    return game->tables && game->tables->axes == 1;
}

// A row of coins has a table of single heads, but is itself one piece.
bool is_one_heap_game(const Game *game) {
    return has_table_of_heaps(game) && game->index_field;
}

// The fields without their shapes, so that their values are passed over.
static const Field *unread(Job *job, const Field *fields) {
    Buffer *names = buffer_create(job);
    do
        *BUFFER_PUSH(names, Field) = (Field){.name = fields->name};
    while (fields++->name);
    return BUFFER_ITEMS(names, Field);
}

static void read_own_fields(Call *call, const Field *fields, Request *request) {
    Job *job = call->job;
    for (const Field *field = fields; field->name; field++) {
        const cJSON *json = json_member(job, call->body, field->name);
        Datum value =
            json ? read_value(&call->reader, json, field->shape, &(Path){.name = field->name}) : datum_null();
        request->fields = datum_join(job, RECORD(job, {field->name, value}), request->fields);
    }
    require_fields(&call->reader, request->fields, fields, NULL);
}

static bool has_field(const Field *fields, const char *name) {
    while (fields->name && strcmp(fields->name, name) != 0)
        fields++;
    return fields->name != NULL;
}

static void check_coordinates(Call *call, const Request *request, const Rules *rules) {
    const Game *game = rules->game;
    bool takes_state = has_field(call->operation->fields, "state") && rules->program;
    if (rules->table_axes == 1 || (takes_state && request_flag(request, "state", false)))
        return;
    const char *example = "0";
    for (size_t axis = 2; axis < rules->table_axes; axis++)
        example = text_format(call->job, "%s, 0", example);
    call_refuse(
        call, game->rule_fields[0].name, "has pieces of several numbers",
        takes_state
            ? text_format(call->job,
                          "a period is sought in the first; give the others as \"state\", such as [%s]",
                          example)
            : call->operation->needs);
}

const Rules *one_heap_read(Call *call, Request *request) {
    // The rules come first: if they are for pairs, a pair in "from" is not the fault.
    *request = call_read(call, unread(call->job, call->operation->fields), false);
    const Rules *rules = call_rules(call, request);
    check_coordinates(call, request, rules);
    read_own_fields(call, call->operation->fields, request);
    if (request_flag(request, "misere", false))
        call_refuse(call, "misere", "is true", "misère play has no Grundy values; /table lists its verdicts");
    return rules;
}

Int one_heap_max(const Request *request, const Rules *rules, size_t usual, size_t times_largest) {
    size_t largest = rules_largest_number(rules);
    return request_int(request, "max_heap",
                       (int64_t)size_min(size_max(usual, times_largest * largest), table_limit()));
}
