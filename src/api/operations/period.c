// POST /period: where the values of single heaps start to repeat.
#include "one_heap.h"

#include "grundy/table.h"

enum { USUAL_MAX_HEAP = 1 << 20, TIMES_LARGEST_NUMBER = 16 };

static const Shape state_shape = {.forms = SHAPE_INTEGER | SHAPE_LIST,
                                  .expected = "a list of the coordinates after the first, such as [0]",
                                  .most = INT64_MAX,
                                  .item = &(const Shape){.forms = SHAPE_INTEGER,
                                                         .expected = "a whole number from 0 to 2^63 - 1",
                                                         .most = INT64_MAX}};

static const Field fields[] = {
    {"max_heap", &shape_natural, false,
     "The largest heap whose value may be used. By default it is 1,048,576, or 16 times the largest number "
     "in the rules if that is more."},
    {"only", SHAPE_ONE_OF("all", "losing"), false,
     "Whether the period is of all values (the default), or only of who wins, with `saltus` 0."},
    {"state", &state_shape, false,
     "The coordinates of a custom piece after its first. The period is in the first."},
    {0},
};

// The largest heap that may be used, followed by the state.
static Piece read_last_piece(Call *call, const Request *request, const Rules *rules) {
    Job *job = call->job;
    Datum state = datum_get(request->fields, "state");
    size_t wanted = rules->table_axes - 1, given = datum_is_int(state) ? 1 : state.count;
    if (given != wanted)
        reader_refuse(&call->reader, &(Path){.name = "state"}, (Fault){.reason = "wrong_length"},
                      text_format(job, "has %zu %s, but these pieces have %zu after their first", given,
                                  given == 1 ? "number" : "numbers", wanted));
    Int *numbers = JOB_ARRAY(job, Int, 1 + given);
    numbers[0] = one_heap_max(request, rules, USUAL_MAX_HEAP, TIMES_LARGEST_NUMBER);
    for (size_t i = 0; i < given; i++)
        numbers[1 + i] = datum_as_int(datum_is_int(state) ? state : state.items[i]);
    return piece_of(numbers, 1 + given);
}

static void find_period(Call *call) {
    static const char *const statuses[] = {
        [PERIOD_PROVED] = "proved", [PERIOD_APPARENT] = "apparent", [PERIOD_NOT_FOUND] = "not_found"};
    Request request;
    const Rules *rules = one_heap_read(call, &request);
    PeriodReport report = period_report(call->job, rules, read_last_piece(call, &request, rules),
                                        request_says(&request, "only", "losing"));
    bool found = report.status != PERIOD_NOT_FOUND;
    Writer *writer = &call->writer;
    answer_open(writer, rules->game, false);
    write_field(writer, "status", datum_text(statuses[report.status]));
    write_field(writer, "preperiod", found ? datum_int(report.period.preperiod) : datum_null());
    write_field(writer, "period", found ? datum_int(report.period.period) : datum_null());
    write_field(writer, "saltus", found ? datum_int(report.period.saltus) : datum_null());
    write_field(writer, "checked_to", datum_int(report.checked_to));
    write_field(writer, "complete", datum_flag(report.complete));
    write_close(writer, '}');
}

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"status", SHAPE_ONE_OF("proved", "apparent", "not_found"), true,
     "`proved` holds for every heap. `apparent` holds over at least three periods and the last half of the "
     "table, and may fail beyond it. With `not_found` the three numbers are null."},
    {"preperiod", &shape_natural_or_null, true},
    {"period", &shape_natural_or_null, true},
    {"saltus", &(const Shape){.forms = SHAPE_INTEGER | SHAPE_NULL, .least = INT64_MIN}, true},
    {"checked_to", &shape_natural, true, "The heap up to which values were used."},
    {"complete", &shape_flag, true,
     "False if the time limit, or a limit on the table's memory or values, cut it short."},
    {0},
};

const Operation operation_period = {
    "/period",
    find_period,
    .id = "findPeriod",
    .title = "Find the period of a one-heap game",
    .summary = "G(n + period) = G(n) + saltus for every n from `preperiod` on. Both are the least that work.",
    .example = "{\"game\":\"subtraction\",\"set\":{\"min\":2,\"max\":5},\"max_heap\":100}",
    .takes = TAKES_RULES,
    .applies = has_table_of_heaps,
    .reason = "no_period",
    .needs = "only a game played on single heaps has a period",
    .fields = fields,
    .answer = answer_fields,
};
