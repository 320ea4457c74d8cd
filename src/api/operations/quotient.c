// POST /quotient: the monoid in which a game's heaps multiply under misère play.
#include "../operations.h"

#include "grundy/quotient.h"

enum { DEFAULT_MAX_HEAP = 200 };

static const Field fields[] = {
    {"max_heap", &shape_natural, false,
     "The largest heap that the quotient need cover; 200 by default. A proved period may end the work "
     "sooner."},
    {0},
};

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
    Request request = call_read(call, fields, false);
    const Rules *rules = call_rules(call, &request);
    if (rules->table_axes != 1)
        call_refuse(call, request.game->rule_fields[0].name, "has pieces of several numbers",
                    "a quotient is about single heaps");
    if (!request_flag(&request, "misere", true))
        call_refuse(call, "misere", "is false",
                    "a quotient is about misère play; /period is about normal play");

    Int max_heap = request_int(&request, "max_heap", DEFAULT_MAX_HEAP);
    Quotient quotient = quotient_attempt(call->job, rules, max_heap);
    Writer *writer = &call->writer;
    answer_open(writer, request.game, true);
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

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"status", SHAPE_ONE_OF("proved", "partial"), true,
     "Whether the heaps' elements are shown to repeat for ever."},
    {"order", &shape_count, true, "The elements are 0 to `order` − 1, and 0 is the identity."},
    {"product", SHAPE_LIST_OF(&shape_naturals), true, "`product[a][b]` is a times b."},
    {"losing", &shape_naturals, true, "The elements of the positions that lose, ascending."},
    {"elements", &shape_naturals, true, "The element of each heap from 0 to `checked_to`."},
    {"preperiod", &shape_natural_or_null, true,
     "The least heap from which the elements repeat. Null unless that is proved."},
    {"period", &shape_natural_or_null, true, "Their least period, likewise."},
    {"checked_to", &shape_count, true},
    {"complete", &shape_flag, true, "False if a limit came before `max_heap` and before a proof."},
    {0},
};

const Operation operation_quotient = {
    "/quotient",
    find_quotient,
    .id = "findQuotient",
    .title = "Find the misère quotient of a game's heaps",
    .summary = "It is the least commutative monoid in which each heap up to `checked_to` has an element, and "
               "the product of a position's elements tells who wins under misère play. At a limit of time or "
               "size, the answer is the last one finished.",
    .example = "{\"game\":\"octal\",\"code\":\"kayles\",\"max_heap\":1}",
    .takes = TAKES_RULES,
    .applies = game_has_quotients,
    .reason = "no_quotient",
    .needs = "only \"subtraction\", \"octal\" and \"custom\" games have a quotient here",
    .misere = "It cannot be false: a quotient is always of misère play.",
    .fields = fields,
    .answer = answer_fields,
};
