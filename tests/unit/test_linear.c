// The linear form and its regions against the evaluator, on random rules.
#include "custom_support.h"

#include "rules/facts.h"
#include "rules/region.h"
#include "rules/scan.h"

enum { SIDE = 6, ROUNDS = 1500, NEAR = 5 };

static const char *random_expression(Job *job, int depth) {
    if (depth == 0)
        return PICK("n", "m", "k", "k", "1", "2", "5", "most", "takes[3]");
    const char *a = random_expression(job, (int)random_below((uint64_t)depth)),
               *b = random_expression(job, depth - 1);
    switch (random_below(8)) {
    case 0:
        return text_format(job, "(%s %s)", b,
                           PICK("/ 2", "% 3", "/ -3", "% -2", ">> 1", "<< 1", "* 3", "& 3"));
    case 1:
        return text_format(job, "%s(%s)", PICK("-", "~", "!", "abs"), b);
    case 2:
        return text_format(job, "%s(%s, %s)", PICK("min", "max"), a, b);
    case 3:
        return text_format(job, "(%s ? %s : %s)", random_expression(job, depth - 1), a, b);
    case 4:
        return text_format(job, "(%s %s %s)", a, PICK("<", "<=", ">", ">=", "==", "!=", "&&", "||"), b);
    default:
        return text_format(job, "(%s %s %s)", a, PICK("+", "-", "-", "-", "+", "*", "|"), b);
    }
}

static const Program *random_program(Job *job, const char **line) {
    *line = text_format(job, "(n,m) -> (%s, %s) for k in %s if %s",
                        random_below(2) ? PICK("n-1", "n-k") : random_expression(job, 2),
                        random_below(2) ? "m" : random_expression(job, 1),
                        PICK("0..n", "1..3", "m-2..n", "-1..20", "[1, n, m-1]", "takes"),
                        random_expression(job, 3));
    return compile_lines(job, *line)->program;
}

typedef struct {
    Tuple piece, leaf;
    bool is_found, is_exact;
} Sought;

static Region with_value(Job *job, Region region, Sum sum, int64_t value) {
    sum.constant -= value;
    return region_with_sum(job, region_with_sum(job, region, 1, sum), -1, sum);
}

typedef struct {
    Sought *sought;
    const Branch *branch;
} Visit;

static bool look_in_case(Job *job, Region region, void *context) {
    const Visit *visit = context;
    Sought *sought = visit->sought;
    for (size_t axis = 0; axis < 2; axis++) {
        region = with_value(job, region, sum_of_unknown(job, axis), sought->piece.at[axis]);
        region = with_value(job, region, visit->branch->leaves[axis], sought->leaf.at[axis]);
    }
    region = region_without(job, region, UINT32_MAX);
    sought->is_found |= !region.is_empty;
    sought->is_exact |= !region.is_empty && !region.is_loose && !visit->branch->obstacle.what;
    return !sought->is_exact;
}

static bool look_in_branch(Job *job, const Branch *branch, void *sought) {
    return region_visit_cases(job, branch, &guard_true, look_in_case, &(Visit){sought, branch});
}

// Tuple
static const Buffer *options_of(Job *job, const Program *program, const Tuple *piece) {
    Buffer *options = buffer_create(job);
    Scan scan;
    scan_open(job, &scan, program, "", lists_create(job, program));
    for (scan_start(&scan, piece, 0); scan_next(&scan);)
        for (size_t move = 0; move < scan.count; move++)
            *BUFFER_PUSH(options, Tuple) = scan_leaf(&scan, move, 0);
    return options;
}

static bool has_option(const Buffer *options, const Tuple *option) {
    for (size_t i = 0; i < BUFFER_COUNT(options, Tuple); i++)
        if (tuple_equal(BUFFER_ITEMS(options, Tuple) + i, option))
            return true;
    return false;
}

JOB_TEST(regions_hold_every_move_and_exact_ones_no_other) {
    size_t exact_moves = 0, excluded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        JobMark mark = job_mark(job);
        const char *line;
        const Program *program = random_program(job, &line);
        Tuple piece = {{random_between(0, SIDE), random_between(0, SIDE)}};
        const Buffer *options = options_of(job, program, &piece);
        for (int i = 0; i < NEAR; i++) {
            size_t count = BUFFER_COUNT(options, Tuple);
            Sought sought = {piece, count ? BUFFER_ITEMS(options, Tuple)[random_below(count)] : piece};
            sought.leaf.at[i % 2] += i == 0 ? 0 : random_between(-2, 2);
            linear_visit(job, program, FEW_TURNS, look_in_branch, &sought);
            bool is_move = has_option(options, &sought.leaf);
            if (is_move ? !sought.is_found : sought.is_exact)
                fail_msg("%s: %s to %s", line, tuple_text(job, &piece, 2), tuple_text(job, &sought.leaf, 2));
            exact_moves += sought.is_exact;
            excluded += !sought.is_found;
        }
        job_rewind(job, mark);
    }
    assert_true(exact_moves > ROUNDS / 2 && excluded > ROUNDS);
}

JOB_TEST(facts_that_are_shown_hold_for_every_piece) {
    size_t descending = 0, stepping = 0;
    const Tuple low = {{2, 1}}, high = {{SIDE, SIDE}};
    for (int round = 0; round < ROUNDS; round++) {
        JobMark mark = job_mark(job);
        const char *line;
        const Program *program = random_program(job, &line);
        bool descends = program_descends(job, program),
             steps = program_steps_down(job, program, &low, &high, 0);
        descending += descends;
        stepping += steps;
        for (int64_t i = 0; (descends || steps) && i < (int64_t)(SIDE + 1) * (SIDE + 1); i++) {
            Tuple piece = {{i / (SIDE + 1), i % (SIDE + 1)}};
            const Buffer *options = options_of(job, program, &piece);
            bool holds = !steps || !tuple_is_within(&low, &piece) ||
                         has_option(options, &(Tuple){{piece.at[0] - 1, piece.at[1]}});
            for (size_t j = 0; descends && j < BUFFER_COUNT(options, Tuple); j++) {
                const Tuple *option = BUFFER_ITEMS(options, Tuple) + j;
                holds &= tuple_is_within(option, &piece) && !tuple_equal(option, &piece);
            }
            if (!holds)
                fail_msg("%s at %s", line, tuple_text(job, &piece, 2));
        }
        job_rewind(job, mark);
    }
    assert_true(descending > ROUNDS / 20 && stepping > ROUNDS / 20);
}

JOB_TEST(turns_that_are_skipped_have_no_move) {
    size_t skips = 0;
    for (int round = 0; round < ROUNDS; round++) {
        JobMark mark = job_mark(job);
        const char *line = text_format(job, "(n,m) -> (k,m) for k in 0..40 if %s if %s",
                                       random_expression(job, 2), random_expression(job, 3));
        const Program *program = compile_lines(job, line)->program;
        Tuple piece = {{random_between(0, 40), random_between(0, 40)}};
        Scope scope = {.variables = {piece.at[0], piece.at[1]}};
        int64_t first = rule_skip_idle_turns(program->rules, &scope, 0, 40);
        const Buffer *options = options_of(job, program, &piece);
        if (options->size > 0 && BUFFER_ITEMS(options, Tuple)->at[0] < first)
            fail_msg("%s at %s", line, tuple_text(job, &piece, 2));
        skips += options->size > 0 && first > 0;
        job_rewind(job, mark);
    }
    assert_true(skips > ROUNDS / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(regions_hold_every_move_and_exact_ones_no_other),
        cmocka_unit_test(facts_that_are_shown_hold_for_every_piece),
        cmocka_unit_test(turns_that_are_skipped_have_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
