// Rules as people type them, and the moves that people claim.
#include "custom_support.h"

static void compile_text(Job *job, void *lines) {
    compile_lines(job, lines);
}

static const char *move_text(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return datum_brief(job, rules->game->describe(job, rules, piece, move));
}

static const char *options_text(Job *job, const char *lines, Piece piece) {
    const Rules *rules = compile_lines(job, lines);
    const char *text = "";
    for (Move move = {0}; rules->game->next(job, rules, piece, &move);)
        text = text_format(
            job, "%s%s", text,
            datum_brief(job, pieces_show(job, rules, rules->game->leaves(job, rules, piece, &move))));
    return text;
}

JOB_TEST(spellings_with_one_meaning_are_accepted) {
    static const char *const spellings[] = {
        "(n)->(n-k)for k in 1..3 if k!=2",
        " (N) -> (N - K) FOR K In 1 .. MIN(3, 9, N) If K != 2\t",
        "(n) \u2192 (n \u2212 k)\u00a0for k in 1..6\u00f72 if k \u2260 2",
        "\uff08\uff4e\uff09\uff0d\uff1e\uff08n\uff0dk\uff09\u3000for k in \uff11..\uff13 if k\uff05\uff12",
        "(\u5806) -> (\u5806-cafe\u0301) for caf\u00e9 in 01..0x3 if caf\u00e9 & 1 == 1",
        "(max) -> (max - min) for min in 1e0..max(1, 3e18 / 1e18) if +min != 2",
    };
    for (size_t i = 0; i < COUNT(spellings); i++)
        assert_string_equal(options_text(job, spellings[i], HEAP(5)), "[[4]][[2]]");
}

JOB_TEST(clauses_come_in_any_order_and_see_earlier_names) {
    assert_string_equal(
        options_text(job,
                     "(n) -> (9) if n > 4\n"
                     "(n) -> (a) + (b-1) if n for a in 0..3 if a != 2 for b in a-1..a if a + b < 6\n"
                     "(n) -> (n/0) for k in 1..0\n"
                     "(n) -> (7)",
                     HEAP(4)),
        "[[1], [0]][[3], [1]][[7]]");
}

JOB_TEST(lists_lets_and_terms_give_their_moves_in_order) {
    static const char *const cases[][2] = {
        {"(n) -> (n-k) for k in [3, n/2, 1, 3, 9]", "[[3]][[5]]"},
        {"(n) -> (n-k) for k in takes", "[[2]][[5]][[3]]"},
        {"(n) -> (n-k) for k in none", ""},
        {"(n) -> (takes[i]) for i in takes[1]..len(takes) + most", "[[1]][[4]]"},
        {"(n) -> (d) for d in divisors(n)", "[[1]][[2]][[3]][[6]]"},
        {"(n) -> (d) for k in -1..0 for d in Divisors(k)", ""},
        {"(n) -> (r) let h = n/2 for k in 1..h let r = pow(k, h) if r != 8", "[[1]][[27]]"},
        {"(n) -> () for k in 1..2", "[][]"},
        {"(n) -> {(n-i) for i in 1..k} for k in 0..2", "[][[5]][[5], [4]]"},
        {"(n) -> {(i) for i in 1..2} + (0) + {(i) let i = n if i > 6}", "[[1], [2], [0]]"},
        {"(n) -> {(k-i) for i in 1..2} for k in 1..2", "[[1], [0]]"},
        // The rule's own names hide constants, and the words that the notation knows.
        {"(most) -> (most-takes) for takes in 1..1", "[[5]]"},
        {"(let) -> (let-pow-len) for pow in 1..1 for divisors in pow..pow for len in divisors..1 if let",
         "[[4]]"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(options_text(job, cases[i][0], HEAP(6)), cases[i][1]);
}

JOB_TEST(faults_give_the_column_and_the_cause) {
    static const struct {
        const char *rule;
        uint32_t column;
        const char *words, *suggestion;
    } cases[] = {
        {"", 1, "found the end of the rule", ""},
        {"n -> (n-1)", 1, "expected \"(\"", ""},
        {"(n) => (n-1)", 5, "expected \"->\"", ""},
        {"(n) -> n-1", 8, "a piece in brackets", ""},
        {"(n) -> (n-1", 12, "\")\"", ""},
        {"(n) -> (n-j) for k in 1..3", 11, "Known here: takes, none, most, n, k.", "k"},
        {"(N) -> (n-k) for k in 1..3", 9, "\"n\" is unknown", "N"},
        {"(n) \u2192 (n\u2212k) for k in 1..j for j in 1..2", 25, "only earlier", "n"},
        {"(n) -> (n-k) for k in 1..k", 26, "\"k\" is unknown", "n"},
        {"(n) -> (n-k) for n in 1..3", 18, "already in use", ""},
        {"(n) -> (0) for", 15, "expected a name", ""},
        {"(n) -> (sqrt(n))", 9, "no function", "isqrt"},
        {"(n) -> (abs n)", 9, "is a function", ""},
        {"(n) -> (abs(n, 1))", 14, "one argument", ""},
        {"(n) -> (min(n))", 14, "two arguments", ""},
        {"(n) -> (0) if n = 1", 17, "Equality", "=="},
        {"(n) -> (0) if n AND 1", 17, "found \"AND\"", "&&"},
        {"(n) -> (0) if not n", 15, "found \"not\"", "!"},
        {"(n) -> (0) if 1 < n <= 4", 21, "do not chain", ""},
        {"(n) -> (n - n**2)", 14, "no power operator", ""},
        {"(n) -> (n - n\u00b2)", 14, "no power operator", ""},
        {"(n) -> (n xor 2)", 11, "written xor(a, b)", "xor(a, b)"},
        {"(n) -> (xor(n))", 14, "xor has two arguments or more", ""},
        {"(n) -> (xro(n, 2))", 9, "no function", "xor"},
        {"(n) -> (n-2k) for k in 1..3", 12, "2*k", ""},
        {"(n) -> (n-010)", 11, "leading zero", "10"},
        {"(n) -> (n*0.5)", 11, "fraction", ""},
        {"(n) -> (9223372036854775808)", 9, "2^63", ""},
        {"(n) -> (1e19)", 9, "2^63", ""},
        {"(n) -> (k) for k in 1...3", 22, "two dots", ".."},
        {"(n) -> (k) for k in range(3)", 21, "includes both ends", ""},
        {"(n) -> (n ? 1)", 14, "\":\"", ""},
        {"(n) -> (n\u202e)", 10, "U+202E", ""},
        {"(n) -> (n, 1)", 8, "1, but found 2", ""},
        {"(a,b,c,d,e,f,g,h,i) -> (a)", 18, "at most 8", ""},
        {"(n) -> (n-k) for k in [1..3]", 25, "without square brackets", ""},
        {"(n) -> (n-k) for k in []", 24, "found \"]\"", ""},
        {"(n) -> (n-k) for k in Takes", 23, "\"Takes\" is unknown", "takes"},
        {"(n) -> (n-takes)", 11, "list", ""},
        {"(n) -> (most[0])", 9, "list", ""},
        {"(n) -> (divisors(n))", 9, "for d in", ""},
        {"(n) -> (r) let r = r + 1", 20, "\"r\" is unknown", "n"},
        {"(n) -> () + (1)", 11, "stands alone", ""},
        {"(n) -> {(n-1)}", 14, "as in {(n-i)", ""},
        {"(n) -> {(i) for i in 1..2", 26, "\"}\"", ""},
        {"(n) -> {(i) for i in 1..2} + (i)", 31, "\"i\" is unknown", "n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_job_fails(job, ERROR_BAD_RULE, compile_text, (void *)cases[i].rule);
        assert_detail_has(job, cases[i].words);
        assert_string_equal(job->error.pointer, "/rules/0");
        assert_int_equal(job->error.column, cases[i].column);
        assert_string_equal(job->error.suggestion, cases[i].suggestion);
    }
    assert_job_fails(job, ERROR_BAD_RULE, compile_text, "(n) -> (0)\n(a,b) -> (a,0)");
    assert_string_equal(job->error.pointer, "/rules/1");
}

static const char *rule_leaving(Job *job, const char *expression) {
    return text_format(job, "(n) -> (%s) let a = 3 let b = 5", expression);
}

JOB_TEST(a_caret_is_refused_where_a_power_may_be_meant) {
    // Each is refused at its last caret.
    static const char *const expressions[] = {
        "10^6",  "2 ^ n",   "1^n",       "0^n",   "1e2^n", "-2^n",    "n&1^a",   "n<<2^a", "n^2",
        "n^1e1", "(n+1)^2", "n^2<<a",    "a^b^2", "a^1^b", "n-a^b",   "n+a^b",   "n*a^b",  "n/a^b",
        "n%a^b", "a^b-n",   "(a)+(b)^n", "a^b*n", "a^1+n", "a^-b*-n", "a^b^n%a", "0x2*n^a"};
    for (size_t i = 0; i < COUNT(expressions); i++) {
        const char *rule = rule_leaving(job, expressions[i]);
        assert_job_fails(job, ERROR_BAD_RULE, compile_text, (void *)rule);
        assert_string_equal(job->error.reason, "ambiguous_power");
        assert_int_equal(job->error.column, strrchr(rule, '^') - rule + 1);
        assert_detail_has(job, "pow(a, b)");
        assert_detail_has(job, "xor(a, b, ");
    }
    assert_job_fails(job, ERROR_BAD_RULE, compile_text, "(n) \u2192 (n\uff3e\uff12)");
    assert_string_equal(job->error.reason, "ambiguous_power");
    assert_int_equal(job->error.column, 9);
}

JOB_TEST(exclusive_or_is_read_where_it_is_plainly_meant) {
    static const char *const cases[][2] = {
        {"a^b", "[[6]]"},
        {"n^1", "[[7]]"},
        {"n^0", "[[6]]"},
        {"n^0x5", "[[3]]"},
        {"0X5^n", "[[3]]"},
        {"n^(1<<a)", "[[14]]"},
        {"n^1<<a", "[[14]]"},
        {"(n-a)^(b*2)", "[[9]]"},
        {"(2)^n^(8)", "[[12]]"},
        {"-a^-b", "[[6]]"},
        {"-(n^-2)", "[[8]]"},
        {"a^b^n", "[[0]]"},
        {"n-(a^1)", "[[4]]"},
        {"a^b == n+0", "[[1]]"},
        {"takes[0]^abs(n-7)", "[[5]]"},
        {"xor(n, 2)", "[[4]]"},
        {"XOR(10, n-a, 1)", "[[8]]"},
        {"2*xor(n, a)-1", "[[9]]"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(options_text(job, rule_leaving(job, cases[i][0]), HEAP(6)), cases[i][1]);
    assert_string_equal(options_text(job, "(xor) -> (xor-1) + (xor(xor, 2)) + (xor^xor)", HEAP(6)),
                        "[[5], [4], [0]]");
}

static const char *repeated(Job *job, const char *text, size_t count) {
    const char *result = "";
    while (count-- > 0)
        result = text_format(job, "%s%s", result, text);
    return result;
}

// The clause for each number from 1 to `count`, which names its variable.
static const char *numbered(Job *job, const char *keyword, const char *rest, size_t count) {
    return count == 0 ? ""
                      : text_format(job, "%s %s v%zu %s", numbered(job, keyword, rest, count - 1), keyword,
                                    count, rest);
}

// Rules that are each at a limit, or past it by `excess`.
static const char *rule_at_limit(Job *job, size_t which, size_t excess) {
    const char *const rules[] = {
        text_format(job, "(n) -> (0%s)%s", repeated(job, "+0", 995), repeated(job, " ", excess)),
        text_format(job, "(n) -> (%s0%s)", repeated(job, "(", 64 + excess), repeated(job, ")", 64 + excess)),
        text_format(job, "(n) -> (0) + {(0) for i in 1..%zu}", 99999 + excess),
        text_format(job, "(n) -> (0)%s", numbered(job, "for", "in 1..1", 12 + excess)),
        text_format(job, "(n) -> (0)%s", numbered(job, "let", "= 1", 40 + excess)),
    };
    return rules[which];
}

static void find_a_move(Job *job, void *lines) {
    assert_true(piece_has_move(job, compile_lines(job, lines), HEAP(1)));
}

JOB_TEST(each_limit_is_where_it_is_said_to_be) {
    static const uint64_t limits[] = {2000, 64, 100000, 12, 40};
    for (size_t i = 0; i < COUNT(limits); i++) {
        find_a_move(job, (void *)rule_at_limit(job, i, 0));
        assert_job_fails(job, ERROR_TOO_LARGE, find_a_move, (void *)rule_at_limit(job, i, 1));
        assert_int_equal(job->error.limit, limits[i]);
    }
}

JOB_TEST(a_damaged_rule_is_read_or_refused_but_nothing_worse) {
    static const char rule[] =
        "(w,h) -> {(i,j) for j in [h,takes[0]]} + (w-i,h?1:2) for i in 2..min(w,9) let r = !(i%2) "
        "for d in divisors(r) if d && ~h<<1";
    for (size_t trial = 0; trial < 20000; trial++) {
        JobMark mark = job_mark(job);
        char *text = job_copy(job, rule, sizeof rule, 1);
        for (uint64_t edits = 1 + random_below(3); edits > 0; edits--)
            text[random_below(sizeof rule - 1)] = rule[random_below(sizeof rule)];
        if (!job_try(job, compile_text, text)) {
            assert_int_equal(job->error.code, ERROR_BAD_RULE);
            assert_in_range(job->error.column, 1, strlen(text) + 1);
        }
        job_rewind(job, mark);
    }
}

// ---- Claims

// The one move that fits, or the objection, or "several".
static const char *resolve(Job *job, const char *lines, Piece piece, Datum claim) {
    const Rules *rules = compile_lines(job, lines);
    Proposals found = rules->game->propose(job, rules, piece, claim);
    return found.count == 0   ? found.objection
           : found.count == 1 ? move_text(job, rules, piece, found.moves)
                              : "several";
}

static Datum with_k(Job *job, int64_t k) {
    return RECORD(job, {"with", RECORD(job, {"k", datum_word(k)})});
}

static Datum leaving(Job *job, int64_t first, int64_t second) {
    return RECORD(job, {"leaves", datum_ints(job, (Int[]){int_of(first), int_of(second)}, 2)});
}

JOB_TEST(a_move_given_in_full_is_found_without_a_walk_of_its_range) {
    assert_string_equal(resolve(job, "(n) -> (n+k) for k in -n..-1", HEAP(INT64_MAX), with_k(job, -1)),
                        "{rule: 0, with: {k: -1}, leaves: [[9223372036854775806]]}");
}

JOB_TEST(the_order_of_leaves_decides_between_mirror_images) {
    const char *both_ways = "(n) -> (k) + (n-k) for k in 1..n-1",
               *one_way = "(n) -> (k) + (n-k) for k in 1..n/2";
    assert_string_equal(resolve(job, both_ways, HEAP(5), leaving(job, 3, 2)),
                        "{rule: 0, with: {k: 3}, leaves: [[3], [2]]}");
    assert_string_equal(resolve(job, one_way, HEAP(5), leaving(job, 3, 2)),
                        "{rule: 0, with: {k: 2}, leaves: [[2], [3]]}");
    assert_string_equal(resolve(job, one_way, HEAP(5), leaving(job, 2, 2)),
                        "no move of the piece (5) fits {leaves: [2, 2]}");
    assert_string_equal(resolve(job, "(n) -> (k) + (j) for j in 0..1 for k in 0..j", HEAP(5), with_k(job, 0)),
                        "several");
}

JOB_TEST(an_illegal_move_is_told_why) {
    const char *rule = "(n) -> (n-k) for k in 1..9 if k != 2";
    assert_string_equal(resolve(job, rule, HEAP(5), with_k(job, 10)),
                        "k = 10 is outside the range 1..9 of rule 0");
    assert_string_equal(resolve(job, rule, HEAP(5), with_k(job, 2)),
                        "the condition at column 28 of rule 0 does not hold");
    assert_string_equal(resolve(job, rule, HEAP(5), with_k(job, 6)),
                        "rule 0 would leave (-1), which has a negative coordinate");
    assert_string_equal(resolve(job, rule, HEAP(5), leaving(job, 1, 1)), "rule 0 leaves 1 piece, not 2");
    assert_string_equal(resolve(job, "(n) -> (0)", HEAP(5), with_k(job, 1)),
                        "rule 0 has no loop named \"k\"");
    assert_string_equal(resolve(job, rule, HEAP(5), RECORD(job, {"rule", datum_word(1)})),
                        "there is no rule 1, as the last is rule 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_with_one_meaning_are_accepted),
        cmocka_unit_test(clauses_come_in_any_order_and_see_earlier_names),
        cmocka_unit_test(lists_lets_and_terms_give_their_moves_in_order),
        cmocka_unit_test(faults_give_the_column_and_the_cause),
        cmocka_unit_test(a_caret_is_refused_where_a_power_may_be_meant),
        cmocka_unit_test(exclusive_or_is_read_where_it_is_plainly_meant),
        cmocka_unit_test(each_limit_is_where_it_is_said_to_be),
        cmocka_unit_test(a_damaged_rule_is_read_or_refused_but_nothing_worse),
        cmocka_unit_test(a_move_given_in_full_is_found_without_a_walk_of_its_range),
        cmocka_unit_test(the_order_of_leaves_decides_between_mirror_images),
        cmocka_unit_test(an_illegal_move_is_told_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
