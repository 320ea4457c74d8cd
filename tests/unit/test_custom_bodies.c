// any, all and sum in rules: the evaluators, spans and proofs, against plain evaluation.
#include "custom_support.h"
#include "plain_expressions.h"

#include "methods/prover/prover.h"
#include "rules/scan.h"
#include "rules/span.h"

#include "grundy/table.h"

enum { HEAP_SIZE = 5, FIRST_TURN = -4, TURNS = 24, OFFSET = 1000000 };

typedef struct {
    const char *rule;
    size_t count;
    int64_t results[TURNS];
} Trace;

static void trace_rule(Job *job, void *context) {
    Trace *trace = context;
    const Program *program = compile_lines(job, trace->rule)->program;
    Scan scan;
    scan_open(job, &scan, program, NULL, lists_create(job, program));
    scan_start(&scan, &(Tuple){{HEAP_SIZE}}, 0);
    while (scan_next(&scan))
        for (size_t move = 0; move < scan.count; move++)
            trace->results[trace->count++] = scan_leaf(&scan, move, 0).at[0] - OFFSET;
}

static const char *rule_with(Job *job, const PlainExpression *expression) {
    return text_format(job, "(x0) -> (%d + %s) for x1 in %d..%d", OFFSET, plain_text(expression), FIRST_TURN,
                       FIRST_TURN + TURNS - 1);
}

JOB_TEST(bodies_have_their_plain_values_and_failures) {
    enum { TRIALS = 1500 };
    size_t failures = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        JobMark mark = job_mark(job);
        const PlainExpression *expression =
            plain_random(&(Grammar){job, .has_bits = true, .is_unruly = true}, 2, 1 + trial % 3);
        Trace trace = {rule_with(job, expression)};
        bool succeeded = job_try(job, trace_rule, &trace);
        PlainScope plain = {job, .names = {HEAP_SIZE}};
        size_t turn = 0;
        for (; turn < TURNS; turn++) {
            plain.names[1] = FIRST_TURN + (int64_t)turn;
            int64_t value = plain_evaluate(expression, &plain);
            if (plain.has_failed)
                break;
            if (turn >= trace.count || trace.results[turn] != value)
                fail_msg("wrong at turn %zu: %s: %s", turn, trace.rule, succeeded ? "" : job->error.detail);
        }
        if (turn != trace.count || succeeded == plain.has_failed)
            fail_msg("wrong ending: %s", trace.rule);
        failures += !succeeded;
        job_rewind(job, mark);
    }
    assert_in_range(failures, TRIALS / 50, TRIALS / 2);
}

JOB_TEST(the_span_of_a_body_holds_every_value_of_its_range) {
    enum { TRIALS = 4000 };
    size_t exact = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        JobMark mark = job_mark(job);
        const PlainExpression *expression =
            plain_random(&(Grammar){job, .is_unruly = true}, 2, 1 + trial % 3);
        const char *rule = rule_with(job, expression);
        Program program =
            program_parse(job, (Datum){DATUM_LIST, 1, .items = (Datum[]){datum_text(rule)}}, datum_null());
        const Expression *parsed = program.rules->result[0]->operands[1];
        int64_t from = random_between(-4, 12), to = from + random_between(1, 6);
        Span spans[MAX_VARIABLES];
        SpanScope scope = {.exact = &(Scope){job, .variables = {HEAP_SIZE}}, .spans = spans};
        span_assign(&scope, 1, span_line(1, 0));
        span_begin(&scope, from, trial % 5 ? to : INT64_MAX / 2);
        Span span = span_of(parsed, &scope);
        for (int64_t x = from; x <= to && scope.trouble != TROUBLE_POSSIBLE; x++) {
            PlainScope plain = {job, .names = {HEAP_SIZE, x}};
            Wide rest = plain_evaluate(expression, &plain) - span.slope * x;
            if (scope.trouble ? !plain.has_failed : plain.has_failed || rest < span.least || rest > span.most)
                fail_msg("wrong at x1 = %d: %s", (int)x, rule);
        }
        exact += parsed->is_open_ended && !scope.trouble && span_is_line(span);
        job_rewind(job, mark);
    }
    assert_in_range(exact, TRIALS / 10, TRIALS / 2);
}

JOB_TEST(rules_with_bodies_are_proved_and_agree_with_plain_search) {
    enum { TRIALS = 25, HEAPS = 70 };
    size_t proofs = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        JobMark mark = job_mark(job);
        const char *rule = text_format(job, "(x0) -> (x0 - x1) for x1 in 1..3 if %s(%s for x2 in x1..x0/2)",
                                       PICK("any", "all"), plain_text(plain_random(&(Grammar){job}, 3, 1)));
        const Rules *rules = compile_lines(job, rule);
        const Automaton *losing = prover_find_in(job, rules, SEEK_WINNERS, (Numeration){2}).automaton;
        PlainValues *plain = plain_values_create(job, rules);
        for (int64_t heap = 0; heap < HEAPS; heap++) {
            int64_t value = plain_value(job, plain, HEAP(heap));
            if (grundy_of(job, rules, HEAP(heap)) != value ||
                (losing && automaton_accepts(losing, (uint64_t[]){(uint64_t)heap}) != (value == 0)))
                fail_msg("wrong at %d: %s", (int)heap, rule);
        }
        proofs += losing != NULL;
        job_rewind(job, mark);
    }
    assert_in_range(proofs, TRIALS * 2 / 3, TRIALS);
}

JOB_TEST(a_body_keeps_a_period_in_reach) {
    const Rules *rules =
        compile_lines(job, "(n) -> (n-k) for k in 1..4 if any(k == t && n % 5 != t for t in takes)");
    assert_int_equal(period_report(job, rules, HEAP(1000), false).status, PERIOD_PROVED);
}

JOB_TEST(a_body_that_is_never_reached_is_never_evaluated) {
    const char *endless = "sum(i % 2 for i in 0..1e18)";
    const Rules *rules = compile_lines(
        job, text_format(job, "(n) -> (n-k) for k in 1..n if k <= 2 || n < 1000 ? k <= 2 : %s", endless));
    assert_int_equal(grundy_of(job, rules, HEAP(500)), 500 % 3);
    HeapQuestion question = {text_format(job, "(n) -> (n-1) if %s", endless), 3};
    assert_int_equal(run_briefly(job, 1000000, ask, &question), ERROR_NEEDS_WORKER);
}

JOB_TEST(names_of_a_body_hide_others_and_its_lists_keep_repeats) {
    static const struct {
        const char *result;
        int64_t value;
    } cases[] = {{"sum(n for n in 1..n) + n", 20},
                 {"sum(t for t in takes)", 12},
                 {"sum(k for k in 1..2) + k", 10},
                 {"sum(sum(i for i in 1..i) for i in 1..3)", 10},
                 {"sum(d for d in divisors(n + k))", 28},
                 {"sum + any", 7},
                 {"all(0 for t in none) - any(1 for t in none)", 1}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Trace trace = {text_format(job, "(n) -> (%d + %s) for k in [7] let sum = 3 let any = 4", OFFSET,
                                   cases[i].result)};
        trace_rule(job, &trace);
        assert_int_equal(trace.results[0], cases[i].value);
    }
}

JOB_TEST(a_fault_in_a_body_has_its_column_and_names) {
    static const struct {
        const char *rule, *reason, *words;
        uint32_t column;
    } cases[] = {
        {"(n) -> (0) if any(n / (i - 2) > 9 for i in 1..3)", "division_by_zero", "with i = 2", 21},
        {"(n) -> (0) if sum(4e18 for i in 1..3)", "overflow", "sum(…) overflows", 15},
        {"(n) -> (0) if any(i > 0)", "unknown_name", "\"i\" is unknown", 19},
        {"(n) -> (0) if any(n > 0)", "syntax", "a clause", 24},
        {"(n) -> (i) if any(1 for i in 1..2)", "unknown_name", "\"i\" is unknown", 9},
        {"(n) -> (0) if any(1 for i in 1..2 for i in 1..2)", "repeated_name", "\"i\"", 39},
        {"(n) -> (0) if lose(n - 1)", "unknown_function", "only in a claim", 15},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_job_fails(job, ERROR_BAD_RULE, trace_rule, &(Trace){cases[i].rule});
        assert_string_equal(job->error.reason, cases[i].reason);
        assert_detail_has(job, cases[i].words);
        assert_int_equal(job->error.column, cases[i].column);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_have_their_plain_values_and_failures),
        cmocka_unit_test(the_span_of_a_body_holds_every_value_of_its_range),
        cmocka_unit_test(rules_with_bodies_are_proved_and_agree_with_plain_search),
        cmocka_unit_test(a_body_keeps_a_period_in_reach),
        cmocka_unit_test(a_body_that_is_never_reached_is_never_evaluated),
        cmocka_unit_test(names_of_a_body_hide_others_and_its_lists_keep_repeats),
        cmocka_unit_test(a_fault_in_a_body_has_its_column_and_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
