#include "grundy/guess.h"

#include "../first_values.h"

#include "grundy/order.h"
#include "grundy/questions.h"

bool pattern_guess(Job *job, const Rules *rules, Int max_heap, Pattern *pattern) {
    Int heap = int_of(0);
    FirstValues first = first_values_open(job, rules, SEEK_VALUES, piece_of(&heap, 1), max_heap);
    first_values_gather(job, &first);
    return pattern_find(job, BUFFER_ITEMS(first.values, uint32_t), first.wanted, pattern);
}

enum { LOOKING_EFFORT = 1 << 30, EXACT_EFFORT = 1 << 27, LEAST_EXACT_EFFORT = 1 << 10 };

typedef struct {
    FirstValues first;
    size_t goal; // a count of values
} Look;

static void look_in_stages(Job *job, void *context) {
    Look *look = context;
    while (look->first.wanted < look->goal) {
        look->first.wanted = size_min(4 * look->first.wanted, look->goal);
        first_values_gather(job, &look->first);
    }
}

bool pattern_guess_between(Job *job, const Game *game, Datum fields, size_t least, size_t most,
                           Pattern *pattern) {
    job->is_apart = true;
    Int heap = int_of(0);
    Look look = {first_values_open(job, game_compile(job, game, fields, ""), SEEK_VALUES, piece_of(&heap, 1),
                                   int_of((int64_t)least)),
                 most + 1};
    first_values_gather(job, &look.first);
    job_attempt(job, LOOKING_EFFORT, DECLINE_TOO_LARGE, look_in_stages, &look);
    return pattern_find(job, BUFFER_ITEMS(look.first.values, uint32_t),
                        BUFFER_COUNT(look.first.values, uint32_t), pattern);
}

// Tables of their own make the effort, and so what is exact, the same whatever the cache holds.
Guesser guesser_open(Job *job, const Game *game, Datum fields, const Pattern *pattern) {
    job->is_apart = true;
    return (Guesser){game_compile(job, game, fields, ""), pattern, job_work(job) + EXACT_EFFORT};
}

typedef struct {
    const Guesser *guesser;
    Int heap;
    Value value;
} Solving;

static void solve(Job *job, void *context) {
    Solving *solving = context;
    solving->value = piece_value(job, solving->guesser->rules, piece_of(&solving->heap, 1));
}

bool guesser_value(Job *job, const Guesser *guesser, Int heap, Int *value) {
    Solving solving = {guesser, heap, value_opaque()};
    int64_t left = guesser->exact_until - job_work(job);
    if (!int_below(heap, guesser->pattern->count))
        job_attempt(job, left > LEAST_EXACT_EFFORT ? (uint64_t)left : LEAST_EXACT_EFFORT,
                    DECLINE_TOO_LARGE | DECLINE_BAD_RULE, solve, &solving);
    *value = solving.value.grundy;
    bool is_trusted = !guesser->trusted_below || int_below(heap, guesser->trusted_below);
    return solving.value.kind == VALUE_FINITE ||
           (is_trusted && pattern_value(job, guesser->pattern, heap, value));
}
