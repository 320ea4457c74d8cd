// The automata and formulas of games, against their tables; and the reach of the search for formulas.
#include "subjects.h"

#include "solver/claims/deciding.h"
#include "solver/claims/formula.h"

#include "grundy/table.h"

typedef struct {
    Theorem theorem;
    bool is_about_values;
    const Expression *formula;
} Holding;

static void hold_to_cell(Job *job, void *context, const TableCell *cell) {
    const Holding *holding = context;
    size_t width = piece_width(cell->piece);
    int64_t wanted = holding->is_about_values ? cell->grundy.word : cell->verdict == VERDICT_LOSE;
    Scope scope = {job};
    uint64_t tuple[AUTOMATON_TRACKS] = {0};
    for (size_t axis = 0; axis < width; axis++)
        tuple[axis] = (uint64_t)(scope.variables[axis] = cell->piece.at[axis].word);
    if (holding->formula)
        assert_int_equal(evaluate(holding->formula, &scope), wanted);
    if (!holding->is_about_values)
        assert_int_equal(automaton_accepts(holding->theorem.automaton, tuple), wanted);
    for (int64_t value = 0; holding->is_about_values && value <= wanted + 1; value++) {
        tuple[width] = holding->theorem.writes_zeros ? (uint64_t)1 << value : (uint64_t)value;
        assert_int_equal(automaton_accepts(holding->theorem.automaton, tuple), value == wanted);
    }
}

typedef enum { LOSING = 1, VALUES = 2, MISERE = 4, EVERYTHING = 7 } Abouts;

// Each theorem must be found. Returns how many have a formula.
static size_t hold_to_table(Job *job, Subject subject, Abouts abouts, int64_t side) {
    size_t width = subject.rules->table_axes, formulas = 0;
    for (Abouts about = LOSING; about <= MISERE; about *= 2) {
        if (!(abouts & about))
            continue;
        subject.misere = about == MISERE;
        Holding holding = {theorem_find(job, subject, about == VALUES), about == VALUES};
        const Theorem *theorem = &holding.theorem;
        if (!theorem->automaton)
            fail_msg("%s %s, %d: %s", subject.rules->game->name, datum_brief(job, subject.fields), about,
                     theorem->note);
        if (theorem->formula)
            holding.formula =
                formula_parse(job, theorem->formula, (Topic){width}, theorem->names, width).rule.result[0];
        Int from[] = {int_of(0), int_of(0), int_of(0)}, to[] = {int_of(side), int_of(side), int_of(side)};
        table_visit(job,
                    (TableRange){subject.rules, piece_of(from, width), piece_of(to, width), subject.misere},
                    hold_to_cell, &holding);
        formulas += theorem->formula != NULL;
    }
    return formulas;
}

JOB_TEST(built_in_games_have_the_theorems_of_their_tables) {
    Datum none = datum_null();
    assert_int_equal(hold_to_table(job, subject_of(job, "nim", NULL, none), EVERYTHING, 100), 3);
    assert_int_equal(hold_to_table(job, subject_of(job, "split", NULL, none), EVERYTHING, 20), 2);
    assert_int_equal(hold_to_table(job, OCTAL_SUBJECT(job, "lasker"), EVERYTHING, 20), 3);
    hold_to_table(job, OCTAL_SUBJECT(job, "kayles"), EVERYTHING, 300);
    hold_to_table(job, OCTAL_SUBJECT(job, "dawsons-chess"), LOSING | VALUES, 300);
    hold_to_table(job, OCTAL_SUBJECT(job, "0.300[3]"), EVERYTHING, 100);
    hold_to_table(job, OCTAL_SUBJECT(job, "0.1[302]"), LOSING | MISERE, 100);
    hold_to_table(job, OCTAL_SUBJECT(job, "8.[3]"), LOSING | VALUES, 40);
    for (int64_t number = 0; number < 2; number++) {
        hold_to_table(job, subject_of(job, "wythoff", "slack", datum_word(number)), LOSING | MISERE, 30);
        hold_to_table(job, subject_of(job, "fibonacci-nim", "factor", datum_word(1 + number)),
                      LOSING | MISERE, 30);
    }
    hold_to_table(job, subject_of(job, "euclid", NULL, none), LOSING | MISERE, 60);
    hold_to_table(job, subject_of(job, "euclid", "ends_at", datum_text("equal")), LOSING, 60);
    Datum range = RECORD(job, {"min", datum_word(2)}, {"max", datum_word(90)});
    hold_to_table(job, subject_of(job, "subtraction", "set", range), EVERYTHING, 300);
}

JOB_TEST(each_short_period_becomes_a_formula) {
    for (int trial = 0; trial < 20; trial++) {
        JobMark mark = job_mark(job);
        Int takes[] = {int_of(random_between(1, 3)), int_of(random_between(4, 7)),
                       int_of(random_between(8, 12))};
        Subject set =
            subject_of(job, "subtraction", "set", datum_ints(job, takes, (size_t)random_between(1, 3)));
        assert_int_equal(hold_to_table(job, set, EVERYTHING, 300), 3);
        const char *rule = text_format(job, "(n) -> (n-k) for k in 1..%d if n %% %d != k*k %% 5",
                                       (int)takes[1].word, (int)random_between(2, 6));
        assert_in_range(hold_to_table(job, CUSTOM_SUBJECT(job, rule), EVERYTHING, 300), 2, 3);
        job_rewind(job, mark);
    }
}

JOB_TEST(custom_rules_have_the_theorems_of_their_tables) {
    hold_to_table(job, subject_of_zeros(job), EVERYTHING, 40);
    Subject nim = CUSTOM_SUBJECT(job, "(a,b,c) -> (k,b,c) for k in 0..a-1",
                                 "(a,b,c) -> (a,k,c) for k in 0..b-1", "(a,b,c) -> (a,b,k) for k in 0..c-1");
    assert_int_equal(hold_to_table(job, nim, LOSING | VALUES, 9), 2);
}

// In a and b, of exactly so many symbols, and linear.
static const char *random_term(Job *job, int size) {
    if (size == 1)
        return PICK("a", "b", "a", "b", "1", "2", "3", "4", "11");
    if (size % 2 == 0)
        return text_format(job, "abs(%s)", random_term(job, size - 1));
    int left = (int)random_between(0, size / 2 - 1) * 2 + 1;
    const char *op = PICK("+", "-", "&", "|", "xor", "min", "max", "*", "%");
    if (strchr("*%", *op))
        return text_format(job, "(%s %s %s)", random_term(job, size - 2), op, PICK("2", "3", "4", "11"));
    const char *a = random_term(job, left), *b = random_term(job, size - 1 - left);
    return op[1] ? text_format(job, "%s(%s, %s)", op, a, b) : text_format(job, "(%s %s %s)", a, op, b);
}

JOB_TEST(every_formula_of_seven_symbols_is_in_reach) {
    static const char *const names[] = {"a", "b", "value"};
    const Program *eleven = compile_lines(job, "(a,b) -> (a-11,b)")->program;
    for (int trial = 0; trial < 60; trial++) {
        JobMark mark = job_mark(job);
        int left = (int)random_between(3, 5);
        bool is_value = trial % 4 == 0;
        const char *text =
            is_value ? text_format(job, "value == abs(%s)", random_term(job, 3))
                     : text_format(job, "%s %s %s", random_term(job, left),
                                   PICK("==", "!=", "<", "<=", ">", ">="), random_term(job, 6 - left));
        Statement claim = formula_parse(job, text, (Topic){2}, names, 2U + is_value);
        Decider decider = decider_with(job, &claim, 2, (Proved){0}, STATEMENT_EFFORT);
        Target target = {job,
                         {decider_truth(&decider), is_value ? WRITES_DIGITS : WRITES_NO_VALUE},
                         names,
                         2,
                         STATEMENT_EFFORT};
        if (!formula_find(&target, eleven))
            fail_msg("not found: %s", text);
        job_rewind(job, mark);
    }
}

JOB_TEST(a_formula_that_fails_only_far_out_is_not_given) {
    static const char *const names[] = {"n"};
    Statement claim = formula_parse(job, "n % 3 == 0 && n != 3e17", (Topic){1}, names, 1);
    Decider decider = decider_with(job, &claim, 1, (Proved){0}, STATEMENT_EFFORT);
    assert_null(formula_find(&(Target){job, {decider_truth(&decider)}, names, 1, STATEMENT_EFFORT}, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_games_have_the_theorems_of_their_tables),
        cmocka_unit_test(each_short_period_becomes_a_formula),
        cmocka_unit_test(custom_rules_have_the_theorems_of_their_tables),
        cmocka_unit_test(every_formula_of_seven_symbols_is_in_reach),
        cmocka_unit_test(a_formula_that_fails_only_far_out_is_not_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
