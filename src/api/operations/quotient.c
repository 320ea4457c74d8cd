// POST /quotient: the monoid in which a game's heaps multiply under misère play.
#include "../operations.h"

#include "grundy/quotient.h"

enum { DEFAULT_MAX_HEAP = 200 };

static const Field fields[] = {
    {"max_heap", &shape_natural, false, "The largest heap that the quotient need cover."},
    {0},
};

static _Noreturn void refuse(Call *call, const char *field, const char *complaint) {
    reader_refuse(&call->reader, &(Path){.name = field}, (Fault){.reason = "no_quotient"}, complaint);
}

static void write_elements(Writer *writer, const Element *elements, size_t count) {
    write_open(writer, '[');
    for (size_t i = 0; i < count; i++)
        write_datum(writer, datum_word(elements[i]));
    write_close(writer, ']');
}

static void write_monoid(Writer *writer, const Quotient *quotient) {
    write_field(writer, "order", datum_size(quotient->order));
    write_name(writer, "product");
    write_open(writer, '[');
    for (size_t row = 0; row < quotient->order; row++)
        write_elements(writer, quotient->product + row * quotient->order, quotient->order);
    write_close(writer, ']');
    write_name(writer, "losing");
    write_open(writer, '[');
    for (size_t element = 0; element < quotient->order; element++)
        if (quotient->losing[element])
            write_datum(writer, datum_size(element));
    write_close(writer, ']');
}

static void find_quotient(Call *call) {
    const Game *game = require_game(&call->reader, call->body, NULL, NULL);
    if (!game_has_quotients(game))
        refuse(call, "game",
               text_format(call->job,
                           "is \"%s\", but only \"subtraction\" and \"octal\" games have a quotient here",
                           game->name));
    Request request = call_read(call, fields, false);
    const Rules *rules = request_rules(&call->reader, &request);
    if (!request_flag(&request, "misere", true))
        refuse(call, "misere", "is false, but a quotient is about misère play; /period is about normal play");

    Int max_heap = request_int(&request, "max_heap", DEFAULT_MAX_HEAP);
    Quotient quotient = quotient_attempt(call->job, rules, max_heap);
    Writer *writer = &call->writer;
    answer_open(writer, game, true);
    write_field(writer, "status", datum_text(quotient.period ? "proved" : "partial"));
    write_monoid(writer, &quotient);
    write_name(writer, "elements");
    write_elements(writer, quotient.elements, quotient.heap_count);
    write_field(writer, "preperiod", quotient.period ? datum_size(quotient.preperiod) : datum_null());
    write_field(writer, "period", quotient.period ? datum_size(quotient.period) : datum_null());
    write_field(writer, "checked_to", datum_size(quotient.heap_count - 1));
    write_field(writer, "complete", datum_flag(quotient_covers(&quotient, max_heap)));
    write_close(writer, '}');
}

const Operation operation_quotient = {"POST", "/quotient", find_quotient, fields};
