// Periods that are proved from custom rules, against plain search far past the proof.
#include "custom_support.h"
#include "plain_value.h"

#include "methods/period/period.h"

#include "grundy/table.h"

enum { CHECKED_HEAPS = 2500, FAR = 1000000000 };

static const char *random_clause(Job *job) {
    int small = (int)random_between(2, 6), late = (int)random_between(5, 400);
    const char *clauses[] = {
        "",
        text_format(job, " if n %% %d != k %% 3", small),
        text_format(job, " if (n + s) %% %d > 0 || k == 1", small),
        text_format(job, " if n %s %d", PICK(">", "<=", "!=", ">="), late),
        text_format(job, " if n > %d || k != %d", late, small),
        text_format(job, " if n - k != %d && k != s", late),
        text_format(job, " if n & %d != k", small),
        text_format(job, " if n / %d %% 2 == 0 || k > 2", small),
        text_format(job, " if k <= min(n / %d, 4)", late / 4),
    };
    return clauses[random_below(COUNT(clauses))];
}

static const char *random_rule(Job *job) {
    return text_format(job, "(n,s) -> (%s, %s) for k in %s%s%s",
                       PICK("n-k", "n-k", "n-2*k", "n-k-n%3", "n-k-s"),
                       PICK("s", "s", "k", "(s+k)%3", "n%2", "n > 90"),
                       PICK("1..3", "takes", "[2,5,7]", "1..min(s,4)+1", "1..n%4+1"), random_clause(job),
                       random_clause(job));
}

// Whether the values, which go well past the proof, repeat like this.
static bool repeats(const int64_t *values, int64_t from, int64_t period) {
    for (int64_t n = from; n + period < CHECKED_HEAPS; n++)
        if (values[n] != values[n + period])
            return false;
    return true;
}

static void try_random_rules(Job *job, void *proved) {
    const char *lines = random_rule(job);
    if (random_below(2))
        lines = text_format(job, "%s\n%s", lines, random_rule(job));
    const Rules *rules = compile_lines(job, lines);
    int64_t state = random_between(0, 3);
    PeriodProof proof;
    if (!period_prove(job, rules, SEEK_VALUES, PAIR(CHECKED_HEAPS / 3, state), false, &proof))
        return;
    ++*(size_t *)proved;
    int64_t values[CHECKED_HEAPS], from = proof.period.preperiod.word, period = proof.period.period.word;
    PlainValues *plain = plain_values_create(job, rules);
    for (int64_t n = 0; n < CHECKED_HEAPS; n++)
        values[n] = plain_value(job, plain, PAIR(n, state));
    bool is_right = repeats(values, from, period) && (from == 0 || !repeats(values, from - 1, period));
    for (int64_t shorter = 1; shorter < period; shorter++)
        is_right &= !repeats(values, from, shorter);
    for (int64_t far = INT64_MAX - ((int64_t)1 << 33); far > FAR; far /= 7)
        is_right &= grundy_of(job, rules, PAIR(far, state)) == values[from + (far - from) % period];
    if (!is_right)
        fail_msg("not the least period, %d from %d in state %d: %s", (int)period, (int)from, (int)state,
                 lines);
}

JOB_TEST(a_proved_period_holds_and_is_the_least) {
    enum { TRIALS = 150 };
    size_t proved = 0;
    for (size_t trial = 0; trial < TRIALS; trial++)
        assert_int_equal(run_briefly(job, INT64_MAX / 2, try_random_rules, &proved), ERROR_NONE);
    assert_in_range(proved, TRIALS * 3 / 4, TRIALS);
}

JOB_TEST(the_largest_heap_has_a_value_and_a_move) {
    const Rules *rules = compile_lines(job, "(n) -> (n-k) for k in 1..3");
    assert_int_equal(grundy_of(job, rules, HEAP(INT64_MAX)), 3);
    Move move = {0};
    assert_true(piece_find_move(job, rules, HEAP(INT64_MAX), int_of(0), &move));
    assert_int_equal(rules->game->leaves(job, rules, HEAP(INT64_MAX), &move).numbers[0].word, INT64_MAX - 3);
}

JOB_TEST(a_rule_that_changes_late_gets_no_period_before_that) {
    static const char *const changes[] = {"n > 100000",        "100001 <= n",
                                          "n / 100001 > 0",    "min(n, 100001) == 100001",
                                          "!(n - 100001 < 0)", "3*n > 300000"};
    for (size_t i = 0; i < COUNT(changes); i++) {
        const Rules *rules =
            compile_lines(job, text_format(job, "(n) -> (n-1)\n(n) -> (n-2) if %s", changes[i]));
        assert_int_equal(period_report(job, rules, HEAP(99999), false).status, PERIOD_APPARENT);
        assert_int_equal(grundy_of(job, rules, HEAP(100000 + 3 * (int64_t)FAR)), 0);
        assert_int_equal(grundy_of(job, rules, HEAP(100001 + 3 * (int64_t)FAR)), 2);
        // The proof is in the cache by now, and must not show through.
        assert_int_equal(period_report(job, rules, HEAP(99999), false).status, PERIOD_APPARENT);
        PeriodReport report = period_report(job, rules, HEAP(200000), false);
        assert_int_equal(report.status, PERIOD_PROVED);
        assert_int_equal(report.period.period.word, 3);
        assert_int_equal(report.period.preperiod.word, 99999);
    }
}

JOB_TEST(a_change_past_every_table_or_one_that_never_settles_gets_no_proof) {
    static const char *const changes[] = {"n > 1e12",
                                          "n == 1e17",
                                          "popcount(n) > 40",
                                          "isqrt(n) % 9999999 == 9999998",
                                          "n % 1000000007 == 1000000006",
                                          "n >> 50 & 1"};
    for (size_t i = 0; i < COUNT(changes); i++) {
        const char *lines = text_format(job, "(n) -> (n-1)\n(n) -> (n-2) if %s", changes[i]);
        assert_int_equal(period_report(job, compile_lines(job, lines), HEAP(5000), false).status,
                         PERIOD_APPARENT);
        assert_job_fails(job, ERROR_TOO_LARGE, ask, &(HeapQuestion){lines, 1000000000000000000});
    }
}

JOB_TEST(a_proof_raises_only_the_faults_that_play_reaches) {
    const char *rule = "(n) -> (n-2) if 9 / (n - 7) < 99";
    assert_int_equal(grundy_of(job, compile_lines(job, rule), HEAP(1000000000000000002)), 1);
    assert_job_fails(job, ERROR_BAD_RULE, ask, &(HeapQuestion){rule, 1000000000000000001});
    assert_detail_has(job, "on the piece (7)");

    const char *every_round = "(n) -> (n-4) if 9 / (n % 8 - 3) < 99";
    assert_int_equal(grundy_of(job, compile_lines(job, every_round), HEAP(1000000000000000005)), 1);
    assert_job_fails(job, ERROR_BAD_RULE, ask, &(HeapQuestion){every_round, 1000000000000000007});
    assert_string_equal(job->error.reason, "division_by_zero");
}

JOB_TEST(a_proof_counts_the_states_that_play_reaches) {
    PeriodProof proof;
    const Rules *no_repeat = compile_lines(job, "(n,last) -> (n-k,k) for k in 1..3 if k != last");
    assert_true(period_prove(job, no_repeat, SEEK_VALUES, PAIR(1000, 0), false, &proof));
    assert_int_equal(proof.state_count, 4);
    assert_int_equal(proof.reach, 3);
    const Rules *counting = compile_lines(job, "(n,moves) -> (n-1,moves+1)");
    assert_false(period_prove(job, counting, SEEK_VALUES, PAIR(1000, 0), false, &proof));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proved_period_holds_and_is_the_least),
        cmocka_unit_test(the_largest_heap_has_a_value_and_a_move),
        cmocka_unit_test(a_rule_that_changes_late_gets_no_period_before_that),
        cmocka_unit_test(a_change_past_every_table_or_one_that_never_settles_gets_no_proof),
        cmocka_unit_test(a_proof_raises_only_the_faults_that_play_reaches),
        cmocka_unit_test(a_proof_counts_the_states_that_play_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
