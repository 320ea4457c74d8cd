// Claims and both ways of answering queries, against plain evaluation over plain search.
#include "plain_expressions.h"
#include "subjects.h"

#include "solver/claims/deciding.h"
#include "solver/claims/query.h"

typedef struct {
    Subject subject;
    Grammar grammar;
    PlainValues *plain;
} Arena;

enum { ARENAS = 5 };

// Periods with and without a saltus, learned automata in base 2 and in Fibonacci's digits, and a theorem.
static Arena arena_at(Job *job, size_t index) {
    Subject subjects[ARENAS] = {OCTAL_SUBJECT(job, "lasker"), OCTAL_SUBJECT(job, "0.3033"),
                                subject_of_zeros(job), subject_of(job, "wythoff", NULL, datum_null()),
                                subject_of(job, "euclid", NULL, datum_null())};
    const Rules *rules = subjects[index].rules;
    bool is_binary = index < 3;
    return (Arena){
        subjects[index], {job, rules->table_axes, index < 2, is_binary}, plain_values_create(job, rules)};
}

// ---- Queries

typedef struct {
    Subject subject;
    Statement query;
    bool by_automata;
    const char *hindrance;
    Totals totals;
} Asking;

static void ask_query(Job *job, void *context) {
    Asking *asking = context;
    if (asking->by_automata)
        asking->hindrance = query_by_automata(job, asking->subject, &asking->query, &asking->totals);
    else
        asking->totals = query_by_turns(job, asking->subject, &asking->query);
}

static bool totals_are(const Totals *totals, int64_t sum, const PlainScope *plain) {
    bool agree = int_is(totals->sum, sum) && int_is(totals->count, plain->count) &&
                 (totals->first.kind == DATUM_NULL) == (plain->count == 0);
    for (size_t i = 0; agree && i < totals->first.count; i++) {
        const Member *loop = &totals->first.members[i];
        agree = int_is(datum_as_int(loop->value), plain->first[loop->name[1] - '0']);
    }
    return agree;
}

JOB_TEST(both_ways_of_a_query_agree_with_plain_evaluation) {
    enum { TRIALS = 120 };
    size_t by_automata = 0, faults = 0;
    for (size_t index = 0; index < ARENAS; index++) {
        Arena arena = arena_at(job, index);
        for (int trial = 0; trial < TRIALS; trial++) {
            JobMark mark = job_mark(job);
            const PlainExpression *query = plain_random_query(&arena.grammar, trial % (index < 2 ? 3 : 2));
            PlainScope plain = {job, arena.plain};
            int64_t sum = plain_evaluate(query, &plain);
            for (int way = 0; way < 2; way++) {
                Asking asking = {arena.subject,
                                 query_parse(job, plain_text(query), subject_topic(arena.subject)), way};
                bool succeeded = job_try(job, ask_query, &asking);
                if (!asking.hindrance &&
                    (succeeded ? plain.has_failed || !totals_are(&asking.totals, sum, &plain)
                               : !plain.has_failed || job->error.code != ERROR_BAD_RULE))
                    fail_msg("way %d is wrong in game %zu: %s", way, index, plain_text(query));
                by_automata += way && !asking.hindrance;
                faults += way && !succeeded;
            }
            job_rewind(job, mark);
        }
    }
    assert_in_range(by_automata, ARENAS * TRIALS * 3 / 4, ARENAS * TRIALS);
    assert_in_range(faults, ARENAS * TRIALS / 20, ARENAS * TRIALS / 3);
}

JOB_TEST(a_query_is_exact_past_64_bits) {
    Subject nim = subject_of(job, "nim", NULL, datum_null());
    Totals totals = query_answer(job, nim, "1000000007 * n - 3 for n in -1e18..3e18");
    Int turns = int_parse(job, "4000000000000000001");
    assert_ints_equal(job, totals.count, turns);
    assert_ints_equal(job, totals.sum, int_mul(job, turns, int_parse(job, "1000000006999999999999999997")));
    // Its few turns overflow when they are evaluated.
    assert_ints_equal(job, query_answer(job, nim, "4 * n for n in 3e18..3e18").sum,
                      int_parse(job, "12000000000000000000"));
    assert_ints_equal(job, query_answer(job, nim, "n * n for n in [3e9, -3e9]").sum,
                      int_parse(job, "18000000000000000000"));
}

JOB_TEST(values_that_are_written_as_zeros_are_counted_and_summed) {
    static const char *const queries[] = {
        "grundy(a, b) for a in 0..40 for b in 1..a",
        "a for a in 1..40 for b in 1..9 if grundy(a, b) >= grundy(b, b) + 2",
        "a for a in 1..40 for b in 1..9 if 3 > grundy(a, b) && grundy(a, b) - 1 == grundy(a + 1, b + 1)",
        "1 for a in 1..70 if xor(grundy(a, a), 1) < 3 && !lose(a, 2)",
    };
    Subject subject = subject_of_zeros(job);
    for (size_t i = 0; i < COUNT(queries); i++) {
        Statement query = query_parse(job, queries[i], subject_topic(subject));
        Totals counted, evaluated = query_by_turns(job, subject, &query);
        const char *hindrance = query_by_automata(job, subject, &query, &counted);
        if (hindrance)
            fail_msg("%s: %s", queries[i], hindrance);
        assert_true(int_sign(evaluated.sum) > 0);
        assert_ints_equal(job, counted.sum, evaluated.sum);
    }
}

static void ask_small_query(Job *job, void *unused) {
    Subject subject = CUSTOM_SUBJECT(job, "(a,b) -> (a-k,3*k) for k in 1..min(a,b)");
    assert_true(
        int_is(query_answer(job, subject, "n for n in 1..9 if lose(n, n-1)").sum, 1 + 2 + 3 + 4 + 6 + 8));
}

JOB_TEST(a_small_query_pays_for_no_proof) {
    assert_int_equal(run_briefly(job, 1 << 20, ask_small_query, NULL), ERROR_NONE);
}

// ---- Claims

typedef struct {
    Subject subject;
    const char *claim;
    Judgement judgement;
} Claiming;

static void judge(Job *job, void *context) {
    Claiming *claiming = context;
    claiming->judgement = claim_judge(job, claiming->subject, claiming->claim);
}

enum { SIDE = 8 };

// The first false case in the square, as a number in base SIDE; -1 if there is none, and -2 if one fails.
static int64_t first_false_case(Job *job, const Arena *arena, const PlainExpression *claim) {
    int64_t first = -1;
    for (int64_t i = SIDE * SIDE; i-- > 0;) {
        PlainScope plain = {job, arena->plain, {i / SIDE, i % SIDE}};
        first = plain_evaluate(claim, &plain) ? first : i;
        if (plain.has_failed)
            return -2;
    }
    return first;
}

JOB_TEST(claims_agree_with_brute_force) {
    enum { TRIALS = 80 };
    size_t outcomes[3] = {0};
    for (size_t index = 0; index < ARENAS; index++) {
        Arena arena = arena_at(job, index);
        for (int trial = 0; trial < TRIALS; trial++) {
            JobMark mark = job_mark(job);
            const PlainExpression *inside = plain_random(&arena.grammar, 2, 1 + trial % 2);
            Claiming claiming = {arena.subject, text_format(job, "x0 >= %d || x1 >= %d || %s", SIDE, SIDE,
                                                            plain_text(inside))};
            bool needs_bits;
            Statement claim = claim_parse(job, claiming.claim, subject_topic(arena.subject));
            if (claim_inspect(job, &claim, &needs_bits))
                continue;
            int64_t found = -2;
            if (job_try(job, judge, &claiming)) {
                const Member *numbers = claiming.judgement.counterexample.members;
                ClaimStatus status = claiming.judgement.status;
                found = status == CLAIM_REFUTED  ? numbers[0].value.word * SIDE + numbers[1].value.word
                        : status == CLAIM_PROVED ? -1
                                                 : -3;
            }
            if (found != first_false_case(job, &arena, inside))
                fail_msg("wrong in game %zu, with %d: %s", index, (int)found, claiming.claim);
            outcomes[found < 0 ? found + 2 : 2]++;
            job_rewind(job, mark);
        }
    }
    for (size_t i = 0; i < COUNT(outcomes); i++)
        assert_in_range(outcomes[i], ARENAS * TRIALS / 40, ARENAS * TRIALS);
}

static void assert_judged(Job *job, Subject subject, const char *claim, ClaimStatus status,
                          const char *first) {
    Judgement judgement = claim_judge(job, subject, claim);
    if (judgement.status != status)
        fail_msg("%s: %s", claim, judgement.note);
    if (first)
        assert_string_equal(int_text(job, datum_as_int(judgement.counterexample.members->value)), first);
}

JOB_TEST(a_claim_is_about_all_numbers) {
    Subject nim = subject_of(job, "nim", NULL, datum_null());
    assert_judged(job, nim, "grundy(n) / 8 < 9e18", CLAIM_REFUTED, "72000000000000000000");
    assert_judged(job, nim, "n * n >= n", CLAIM_NOT_FOUND, NULL);
    assert_judged(job, nim, "pow(2, n) > n", CLAIM_NOT_FOUND, NULL);
    assert_judged(job, nim, "is_prime(n*n + n + 41)", CLAIM_REFUTED, "40");
    assert_judged(job, nim, "all(!lose(k*k) for k in 1..2000)", CLAIM_PROVED, NULL);
    assert_judged(job, nim, "all(is_prime(k) < pow(2, k) for k in 1..2000)", CLAIM_NOT_FOUND, NULL);
}

JOB_TEST(a_period_that_is_shown_only_below_the_largest_heaps_proves_nothing) {
    Subject late = CUSTOM_SUBJECT(job, "(n) -> (n-1)", "(n) -> (n-2) if 4*n > 5e18");
    assert_int_not_equal(claim_judge(job, late, "lose(n) == (n % 2 == 0)").status, CLAIM_PROVED);
}

JOB_TEST(values_that_are_written_as_zeros_are_compared_at_any_size) {
    Subject subject = subject_of_zeros(job);
    assert_judged(job, subject, "a == 0 || b == 0 || grundy(2*a, 2*b) == grundy(a, b) + 1", CLAIM_PROVED,
                  NULL);
    assert_judged(job, subject, "grundy(n, n) < 70", CLAIM_REFUTED, "1180591620717411303424");
    assert_judged(job, subject, "2 * grundy(n, n) < 100", CLAIM_REFUTED, "1125899906842624");
    // This is false only where values are no longer counted.
    assert_judged(job, subject, "2 * grundy(n, n) != 400", CLAIM_NOT_FOUND, NULL);
}

JOB_TEST(a_negative_coordinate_is_a_fault_only_where_it_is_evaluated) {
    Subject subject = OCTAL_SUBJECT(job, "0.333");
    assert_judged(job, subject, "n == 0 || lose(n) != any(lose(n - k) for k in 1..3)", CLAIM_PROVED, NULL);
    assert_judged(job, subject, "any(lose(n - k) for k in 0..1e18)", CLAIM_PROVED, NULL);
    Claiming far = {subject, "n < 5 || lose(1e15 - n) < 2"};
    assert_job_fails(job, ERROR_BAD_RULE, judge, &far);
    assert_string_equal(job->error.pointer, "/claim");
    assert_int_equal(job->error.column, 10);
    assert_detail_has(job, "n = 1000000000000001");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ways_of_a_query_agree_with_plain_evaluation),
        cmocka_unit_test(a_query_is_exact_past_64_bits),
        cmocka_unit_test(values_that_are_written_as_zeros_are_counted_and_summed),
        cmocka_unit_test(a_small_query_pays_for_no_proof),
        cmocka_unit_test(claims_agree_with_brute_force),
        cmocka_unit_test(a_claim_is_about_all_numbers),
        cmocka_unit_test(a_period_that_is_shown_only_below_the_largest_heaps_proves_nothing),
        cmocka_unit_test(values_that_are_written_as_zeros_are_compared_at_any_size),
        cmocka_unit_test(a_negative_coordinate_is_a_fault_only_where_it_is_evaluated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
