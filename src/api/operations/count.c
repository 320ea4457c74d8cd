// POST /count: how many positions of a one-heap game lose.
#include "one_heap.h"

#include "grundy/count.h"

static const Field fields[] = {
    {"to", &shape_natural, true, "The largest heap."},
    {"from", &shape_natural, false, "The smallest heap; 0 by default."},
    {"heap_count", &shape_natural, false, "How many heaps a position has; 1 by default."},
    {"ordered", &shape_flag, false,
     "Whether positions that differ only in order count apart; true by default."},
    {"modulus", &shape_modulus, false, "2 or more. The counts are given modulo this."},
    {0},
};

static CountQuery read_query(Call *call) {
    Job *job = call->job;
    Request request;
    const Rules *rules = one_heap_read(call, &request);
    CountQuery query = {.rules = rules,
                        .from = request_int(&request, "from", 0),
                        .to = request_int(&request, "to", 0),
                        .heap_count = request_int(&request, "heap_count", 1),
                        .ordered = request_flag(&request, "ordered", true),
                        .modulus = request_int(&request, "modulus", 0)};
    if (int_less(query.to, query.from))
        reader_refuse(&call->reader, &(Path){.name = "to"}, (Fault){.reason = "out_of_range"},
                      text_format(job, "is %s, which is below \"from\", %s", int_brief(job, query.to),
                                  int_brief(job, query.from)));
    return query;
}

static void count(Call *call) {
    CountQuery query = read_query(call);
    Counts counts = count_positions(call->job, query);
    answer_open(&call->writer, query.rules->game, false);
    write_field(&call->writer, "losing", datum_int(counts.losing));
    write_field(&call->writer, "total", datum_int(counts.total));
    write_close(&call->writer, '}');
}

const Operation operation_count = {
    "/count",
    count,
    .id = "countPositions",
    .title = "Count the losing positions of a one-heap game",
    .summary = "The range may be of any size where a period without a saltus is proved. Grundy values must "
               "be below 2^20.",
    .example = "{\"game\":\"nim\",\"from\":1,\"to\":7,\"heap_count\":3}",
    .takes = TAKES_RULES,
    .applies = is_one_heap_game,
    .reason = "no_count",
    .needs = "only the positions of a game played on single heaps are counted",
    .fields = fields,
    .answer =
        (const Field[]){OPENING_FIELDS,
                        {"losing", &shape_natural, true, "The positions that the player to move loses."},
                        {"total", &shape_natural, true, "All the positions."},
                        {0}},
};
