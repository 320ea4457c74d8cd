// POST /period: where the values of single heaps start to repeat.
#include "../operations.h"

#include "grundy/table.h"

enum { DEFAULT_MAX_HEAP = 1 << 20 };

static const Field fields[] = {
    {"max_heap", &shape_natural, false, "The largest heap whose value may be used."},
    {0},
};

bool game_has_period(const Game *game) {
    return game->tables && game->tables->axes == 1;
}

static _Noreturn void refuse_game(Call *call, const char *field, const char *complaint) {
    reader_refuse(&call->reader, &(Path){.name = field}, (Fault){.reason = "no_period"}, complaint);
}

static void find_period(Call *call) {
    static const char *const statuses[] = {
        [PERIOD_PROVED] = "proved", [PERIOD_APPARENT] = "apparent", [PERIOD_NOT_FOUND] = "not_found"};
    const Game *game = require_game(&call->reader, call->body, NULL, NULL);
    if (!game_has_period(game))
        refuse_game(call, "game",
                    text_format(call->job, "is \"%s\", but only a game played on single heaps has a period",
                                game->name));
    Request request = call_read(call, fields, false);
    const Rules *rules = request_rules(&call->reader, &request);
    if (rules->table_axes != 1)
        refuse_game(call, game->rule_fields[0].name,
                    "has pieces of several numbers, but only a game played on single heaps has a period");
    if (request_flag(&request, "misere", false))
        refuse_game(call, "misere",
                    "is true, but misère play has no Grundy values to repeat; /table lists its verdicts");

    PeriodReport report =
        period_report(call->job, rules, request_int(&request, "max_heap", DEFAULT_MAX_HEAP));
    bool found = report.status != PERIOD_NOT_FOUND;
    Writer *writer = &call->writer;
    answer_open(writer, game, false);
    write_field(writer, "status", datum_text(statuses[report.status]));
    write_field(writer, "preperiod", found ? datum_int(report.period.preperiod) : datum_null());
    write_field(writer, "period", found ? datum_int(report.period.period) : datum_null());
    write_field(writer, "saltus", found ? datum_int(report.period.saltus) : datum_null());
    write_field(writer, "checked_to", datum_int(report.checked_to));
    write_field(writer, "complete", datum_flag(report.complete));
    write_close(writer, '}');
}

const Operation operation_period = {"POST", "/period", find_period, fields};
