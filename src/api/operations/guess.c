// POST /guess: a pattern that the values of single heaps seem to follow, and what it gives for other heaps.
#include "one_heap.h"

#include "grundy/guess.h"

// A period just above the largest number needs MIN_CASE_VALUES rounds, after its preperiod.
enum { USUAL_MAX_HEAP = 4096, TIMES_LARGEST_NUMBER = 3 * MIN_CASE_VALUES };

static const Field fields[] = {
    {"max_heap", &shape_natural, false,
     "The largest heap that the pattern must fit. By default it is 4,096, or 48 times the largest number in "
     "the rules if that is more, as far as a second or two of work gets."},
    {"at", &shape_naturals, false, "Heaps of any size to give values for."},
    {0},
};

static void write_cases(Job *job, Writer *writer, const Pattern *pattern) {
    write_open(writer, '[');
    for (size_t residue = 0; residue < pattern->modulus; residue++) {
        JobMark mark = job_mark(job);
        write_datum(writer, datum_text(case_text(job, pattern->cases[residue])));
        job_rewind(job, mark);
    }
    write_close(writer, ']');
}

static void write_values(Job *job, Writer *writer, const Pattern *pattern, const Request *request) {
    Datum heaps = datum_get(request->fields, "at");
    Guesser guesser = guesser_open(job, request->game, request->fields, pattern);
    size_t largest = rules_largest_number(guesser.rules);
    if (datum_get(request->fields, "max_heap").kind == DATUM_NULL && pattern->count <= largest)
        guesser.trusted_below = largest;
    write_open(writer, '[');
    for (size_t i = 0; i < heaps.count; i++) {
        JobMark mark = job_mark(job);
        Int value;
        bool has_value = guesser_value(job, &guesser, datum_as_int(heaps.items[i]), &value);
        write_datum(writer, has_value ? datum_int(value) : datum_null());
        job_rewind(job, mark);
    }
    write_close(writer, ']');
}

static void write_pattern(Job *job, Writer *writer, const Pattern *pattern, const Request *request) {
    write_field(writer, "status", datum_text("apparent"));
    write_field(writer, "from", datum_size(pattern->from));
    write_field(writer, "modulus", datum_size(pattern->modulus));
    write_name(writer, "cases");
    write_cases(job, writer, pattern);
    write_field(writer, "checked_to", datum_size(pattern->count - 1));
    write_name(writer, "values");
    write_values(job, writer, pattern, request);
}

static void write_no_pattern(Writer *writer) {
    static const char *const names[] = {"from", "modulus", "cases", "checked_to", "values"};
    write_field(writer, "status", datum_text("not_found"));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        write_field(writer, names[i], datum_null());
}

static void guess(Call *call) {
    Job *job = call->job;
    Request request;
    const Rules *rules = one_heap_read(call, &request);
    Pattern pattern;
    Int max_heap = one_heap_max(&request, rules, USUAL_MAX_HEAP, TIMES_LARGEST_NUMBER);
    bool is_stretched =
        datum_get(request.fields, "max_heap").kind == DATUM_NULL && max_heap.word > USUAL_MAX_HEAP;
    bool found = is_stretched ? pattern_guess_between(job, request.game, request.fields, USUAL_MAX_HEAP,
                                                      (size_t)max_heap.word, &pattern)
                              : pattern_guess(job, rules, max_heap, &pattern);
    answer_open(&call->writer, rules->game, false);
    if (found)
        write_pattern(job, &call->writer, &pattern, &request);
    else
        write_no_pattern(&call->writer);
    write_close(&call->writer, '}');
}

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"status", SHAPE_ONE_OF("apparent", "not_found"), true,
     "`apparent` fits every heap from `from` to `checked_to`, and may fail beyond. With `not_found` the "
     "other five fields are null."},
    {"from", &shape_natural_or_null, true},
    {"modulus", &shape_natural_or_null, true},
    {"cases", SHAPE_LIST_OR_NULL(&shape_text), true, "Expressions such as `8*q + 7` or `2*G(3*q + 1) + 1`."},
    {"checked_to", &shape_natural_or_null, true},
    {"values", SHAPE_LIST_OR_NULL(&shape_natural_or_null), true,
     "One for each heap of `at`: its exact value if that is quick to find, else the pattern's. An entry is "
     "null if the pattern leads to a negative value, or if the default `max_heap` fell short of a number in "
     "the rules that the heap reaches."},
    {0},
};

const Operation operation_guess = {
    "/guess",
    guess,
    .id = "guessPattern",
    .title = "Guess the pattern of a one-heap game",
    .summary = "For every heap n from `from` on, written `modulus`·q + r, G(n) seems to be `cases[r]`. The "
               "pattern is not proved.",
    .example = "{\"game\":\"custom\",\"rules\":[\"(n) -> (n-k) for k in 1..n/2\"],\"at\":[999999999]}",
    .takes = TAKES_RULES,
    .applies = is_one_heap_game,
    .reason = "no_pattern",
    .needs = "patterns are sought only in a game played on single heaps",
    .fields = fields,
    .answer = answer_fields,
};
