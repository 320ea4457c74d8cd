// POST /count: how many positions of a one-heap game lose.
#include "../operations.h"

#include "grundy/count.h"

static const Shape modulus_shape = {
    .forms = SHAPE_INTEGER, .expected = "a whole number, 2 or more", .least = 2};

static const Field fields[] = {
    {"to", &shape_natural, true, "The largest heap."},
    {"from", &shape_natural, false, "The smallest heap."},
    {"heap_count", &shape_natural, false, "How many heaps a position has."},
    {"ordered", &shape_flag, false, "Whether positions that differ only in order count apart."},
    {"modulus", &modulus_shape, false, "The counts are given modulo this."},
    {0},
};

static _Noreturn void refuse_field(Call *call, const char *field, const char *complaint) {
    reader_refuse(&call->reader, &(Path){.name = field}, (Fault){.reason = "no_count"}, complaint);
}

static CountQuery read_query(Call *call, const Game *game) {
    Job *job = call->job;
    if (!game_has_one_heap(game))
        refuse_field(
            call, "game",
            text_format(job, "is \"%s\", but only the positions of a game played on single heaps are counted",
                        game->name));
    Request request = call_read(call, fields, false);
    require_fields(&call->reader, request.fields, fields, NULL);
    CountQuery query = {.rules = request_rules(&call->reader, &request),
                        .from = request_int(&request, "from", 0),
                        .to = request_int(&request, "to", 0),
                        .heap_count = request_int(&request, "heap_count", 1),
                        .ordered = request_flag(&request, "ordered", true),
                        .modulus = request_int(&request, "modulus", 0)};
    if (query.rules->table_axes != 1)
        refuse_field(call, game->rule_fields[0].name,
                     "has pieces of several numbers, but only the positions of a game played on single heaps "
                     "are counted");
    if (request_flag(&request, "misere", false))
        refuse_field(
            call, "misere",
            "is true, but positions are counted by their Grundy values, which decide only normal play");
    if (int_less(query.to, query.from))
        reader_refuse(&call->reader, &(Path){.name = "to"}, (Fault){.reason = "out_of_range"},
                      text_format(job, "is %s, which is below \"from\", %s", int_brief(job, query.to),
                                  int_brief(job, query.from)));
    return query;
}

static void count(Call *call) {
    const Game *game = require_game(&call->reader, call->body, NULL, NULL);
    Counts counts = count_positions(call->job, read_query(call, game));
    answer_open(&call->writer, game, false);
    write_field(&call->writer, "losing", datum_int(counts.losing));
    write_field(&call->writer, "total", datum_int(counts.total));
    write_close(&call->writer, '}');
}

const Operation operation_count = {"POST", "/count", count, fields};
