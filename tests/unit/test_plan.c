// One answer, or one fault, whichever method is asked and whatever the cache holds.
#include "random_rules.h"

#include "methods/table/search.h"
#include "solver/plan.h"

enum { ROUNDS = 240, MAX_METHODS = 32, FAULT = -3, OPEN = -4, EFFORT = 1 << 28, PROVING_EFFORT = 1 << 23 };

// ---- The definition: every move for a value, and the moves up to the first that wins for a winner

typedef struct {
    const Rules *rules;
    Interner seen;
    Buffer *answers;
} Definition;

static int64_t define(Job *job, Definition *definition, Piece piece, Asked asked) {
    const Rules *rules = definition->rules;
    int64_t key[] = {asked, piece.at[0].word, piece.at[piece_width(piece) - 1].word};
    uint32_t number = interner_add(&definition->seen, key, sizeof key);
    if (number < BUFFER_COUNT(definition->answers, int64_t)) {
        if (BUFFER_ITEMS(definition->answers, int64_t)[number] == OPEN)
            job_fail(job, (Fault){.code = ERROR_BAD_RULE}, "The piece recurs.");
        return BUFFER_ITEMS(definition->answers, int64_t)[number];
    }
    *BUFFER_PUSH(definition->answers, int64_t) = OPEN;
    JobMark mark = job_mark(job);
    bool seen[1024] = {0}, has_move = false;
    for (Move move = {0}; (asked == ASK_VALUE || !seen[0]) && piece_next(job, rules, piece, &move);) {
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        int64_t sum = asked == ASK_MISERE_WINNER && leaves.count == 0;
        for (size_t i = 0; i < leaves.count; i++)
            sum ^= define(job, definition, pieces_get(leaves, i), leaves.count == 1 ? asked : ASK_VALUE);
        assert_in_range(sum, 0, COUNT(seen) - 2);
        has_move = seen[sum] = true;
    }
    job_rewind(job, mark);
    int64_t answer = asked != ASK_VALUE && (seen[0] || (asked == ASK_MISERE_WINNER && !has_move));
    while (asked == ASK_VALUE && seen[answer])
        answer++;
    return BUFFER_ITEMS(definition->answers, int64_t)[number] = answer;
}

static void run_definition(Job *job, void *context) {
    Trial *trial = context;
    Definition definition = {compile_lines(job, trial->lines), interner_create(job), buffer_create(job)};
    Int at[] = {int_of(trial->at[0]), int_of(trial->at[1])};
    trial->answer = define(job, &definition, piece_of(at, definition.rules->table_axes), trial->asked);
}

// ---- Asking

typedef struct {
    int64_t answer;
    Error fault;
} Result;

// A job that is stopped starts again with more allowance, on the same cache.
static Result result_of(Job *job, Cache *cache, int64_t allowance, void (*body)(Job *, void *), Trial trial) {
    for (;; allowance += allowance / 2) {
        Job own;
        job_start(&own, (JobLimits){.memory = job->limits.memory, .cache = cache, .allowance = allowance});
        bool is_done = job_try(&own, body, &trial);
        job_finish(&own);
        if (is_done)
            return (Result){trial.answer};
        if (own.error.code == ERROR_BAD_RULE)
            return (Result){FAULT, own.error};
        assert_int_equal(own.error.code, ERROR_NEEDS_WORKER);
    }
}

static Result cold_result(Job *job, int64_t allowance, Trial trial) {
    Cache *cache = cache_create((size_t)64 << 20, job->limits.memory);
    Result result = result_of(job, cache, allowance, trial_run, trial);
    cache_destroy(cache);
    return result;
}

static void assert_same(const Trial *trial, const char *how, Result got, Result wanted) {
    if (got.answer != wanted.answer || strcmp(got.fault.detail, wanted.fault.detail) != 0)
        fail_msg("%s\nquestion %d on (%lld, %lld), %s: %lld %s\nin place of %lld %s", trial->lines,
                 trial->asked, (long long)trial->at[0], (long long)trial->at[1], how, (long long)got.answer,
                 got.fault.detail, (long long)wanted.answer, wanted.fault.detail);
}

typedef struct {
    size_t applied[MAX_METHODS], answered[MAX_METHODS], faults;
} Coverage;

static void check_all_ways(Job *job, Trial trial, Result cold, Coverage *coverage) {
    coverage->faults += cold.answer == FAULT;
    assert_same(&trial, "interrupted", cold_result(job, random_between(2000, 20000), trial), cold);
    for (int i = 0; i < 3; i++) {
        Trial other = trial;
        other.asked = (Asked)random_below(ASK_KINDS);
        for (size_t axis = 0; axis < 2; axis++)
            other.at[axis] = random_between(trial.at[axis] / 2, trial.at[axis] + 20);
        result_of(job, job->limits.cache, 0, trial_run, other);
    }
    assert_same(&trial, "warm", result_of(job, job->limits.cache, 0, trial_run, trial), cold);
    for (size_t i = 0; (trial.method = piece_plan[i].method); i++) {
        trial.effort = trial.method->is_exact ? PROVING_EFFORT : EFFORT;
        Result forced = cold_result(job, 0, trial);
        coverage->applied[i] += forced.answer != NOT_APPLICABLE;
        if (forced.answer == NOT_APPLICABLE || forced.answer == NOT_ANSWERED)
            continue;
        coverage->answered[i]++;
        assert_same(&trial, trial.method->name, forced, cold);
    }
}

static Trial random_trial(Job *job, size_t width, int64_t first, int64_t second) {
    const char *lines = random_rules_of(job, width);
    if (random_below(3) == 0) {
        const char *faulty = random_faulty_rule(job, width);
        lines = random_below(2) ? text_format(job, "%s\n%s", lines, faulty)
                                : text_format(job, "%s\n%s", faulty, lines);
    }
    return (Trial){lines,
                   {random_between(first / 2, first), random_between(second / 2, second)},
                   (Asked)random_below(ASK_KINDS),
                   .effort = EFFORT};
}

JOB_TEST(every_way_of_asking_agrees_with_the_definition) {
    Coverage coverage = {0};
    for (int round = 0; round < ROUNDS; round++) {
        JobMark mark = job_mark(job);
        Trial trial = round % 2 ? random_trial(job, 1, 500, 0) : random_trial(job, 2, 130, 70);
        Result cold = cold_result(job, 0, trial);
        if (cold.answer != NOT_APPLICABLE) {
            Result defined = result_of(job, job->limits.cache, 0, run_definition, trial);
            defined.fault = cold.fault;
            assert_same(&trial, "cold", cold, defined);
            check_all_ways(job, trial, cold, &coverage);
        }
        job_rewind(job, mark);
    }
    assert_true(coverage.faults > ROUNDS / 20);
    for (size_t i = 0; piece_plan[i].method; i++)
        if (coverage.applied[i] > 0 && coverage.answered[i] == 0)
            fail_msg("the method \"%s\" never answered", piece_plan[i].method->name);
}

// At these sizes the methods take many turns, and the search leaps and leaves waypoints.
JOB_TEST(every_way_of_asking_agrees_on_larger_pieces) {
    Coverage coverage = {0};
    for (int round = 0; round < ROUNDS / 4; round++) {
        JobMark mark = job_mark(job);
        Trial trial = round % 2 ? random_trial(job, 1, 12000, 0) : random_trial(job, 2, 6000, 8);
        trial.effort = EFFORT / 8;
        Result cold = cold_result(job, 0, trial);
        trial.effort = EFFORT;
        if (cold.answer != NOT_APPLICABLE && cold.answer != NOT_ANSWERED)
            check_all_ways(job, trial, cold, &coverage);
        job_rewind(job, mark);
    }
    assert_true(coverage.faults > 0);
}

// ---- Streaks

JOB_TEST(a_streak_is_as_long_as_the_wins_that_the_table_has_in_a_row) {
    enum { HEAPS = 6000 };
    const Rules *rules = compile_lines(job, "(n) -> (n-k) for k in 1..n/3");
    Workshop *workshop = workshop_of(job, rules);
    uint64_t longest = 0;
    for (int round = 0; round < 3000; round++) {
        // The table grows meanwhile, so that streaks which ended at an unknown piece go on.
        search_run(job, workshop, SEEK_WINNERS, &(Tuple){{random_between(0, 2 * round)}});
        const Memo *memo = search_table(workshop, SEEK_WINNERS);
        int64_t step = random_between(1, 3) * (random_below(2) ? 1 : -1), start = random_between(0, HEAPS);
        Stretch stretch = {
            {{start}}, {{step}}, 1 + random_below((uint64_t)(step > 0 ? HEAPS : start / -step + 1))};
        uint64_t wins = 0;
        while (wins < stretch.count && memo_find(memo, &(Tuple){{start + (int64_t)wins * step}}) == 1)
            wins++;
        assert_int_equal(streaks_count_wins(job, workshop->streaks, memo, SEEK_WINNERS, &stretch), wins);
        longest = wins > longest ? wins : longest;
    }
    assert_true(longest > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_asking_agrees_with_the_definition),
        cmocka_unit_test(every_way_of_asking_agrees_on_larger_pieces),
        cmocka_unit_test(a_streak_is_as_long_as_the_wins_that_the_table_has_in_a_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
