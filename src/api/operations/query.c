// POST /query: a count and a sum over the turns of some loops.
#include "subjects.h"

static const Field fields[] = {
    {"query",
     &(const Shape){.forms = SHAPE_TEXT, .expected = "a query, such as \"n for n in 1..100 if lose(n)\""},
     true,
     "An expression followed by clauses, of which the first is a `for`. It may call `lose` and `grundy`."},
    {"modulus", &shape_modulus, false, "2 or more. The count and the sum are given modulo this."},
    {0},
};

static void query(Call *call) {
    Job *job = call->job;
    Request request;
    Subject subject = subject_read(call, &request);
    Totals totals = query_answer(job, subject, datum_get(request.fields, "query").text);
    Int modulus = request_int(&request, "modulus", 0);
    bool is_exact = int_is(modulus, 0);
    Writer *writer = &call->writer;
    answer_open(writer, subject.rules->game, subject.misere);
    write_field(writer, "count", datum_int(is_exact ? totals.count : int_mod(job, totals.count, modulus)));
    write_field(writer, "sum", datum_int(is_exact ? totals.sum : int_mod(job, totals.sum, modulus)));
    write_field(writer, "first", totals.first);
    write_close(writer, '}');
}

static const Shape shape_integer = {.forms = SHAPE_INTEGER, .least = INT64_MIN};

static const Shape shape_turn = {
    .forms = SHAPE_INTEGER | SHAPE_LIST, .least = INT64_MIN, .item = &shape_integer};

const Operation operation_query = {
    "/query",
    query,
    .id = "queryPositions",
    .title = "Count and sum over positions",
    .summary = "Where the query is linear and the game has an automaton, its ranges may be of any size below "
               "2^63. Otherwise each turn is evaluated, as time allows.",
    .example = "{\"game\":\"wythoff\",\"query\":\"a+b for b in 1..1e18 for a in 1..b if lose(a,b)\","
               "\"modulus\":1000000007}",
    .takes = TAKES_RULES,
    .applies = is_subject,
    .takes_lists = true,
    .reason = "no_query",
    .needs = SUBJECT_NEEDS,
    .misere = "Whether the player who cannot move wins. The query then cannot call `grundy`.",
    .fields = fields,
    .answer =
        (const Field[]){OPENING_FIELDS,
                        {"count", &shape_natural, true, "How many turns of the loops pass the conditions."},
                        {"sum", &shape_integer, true, "Of the expression over those turns."},
                        {"first", &(const Shape){.forms = SHAPE_MAP | SHAPE_NULL, .item = &shape_turn}, true,
                         "The loops' values at the first such turn, by name."},
                        {0}},
};
