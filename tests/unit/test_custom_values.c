// Values under custom rules, against plain search and known results; and what the cache may not change.
#include "custom_support.h"
#include "plain_value.h"
#include "samples.h"

#include "grundy/bits.h"

static void assert_seeks_as_it_steps(Job *job, const Rules *rules, Piece piece) {
    Move stepped = {0}, sought = {0};
    for (int64_t rank = 0; rules->game->next(job, rules, piece, &stepped); rank++) {
        if (random_below(40) == 0) {
            rules->game->seek(job, rules, piece, int_of(rank), &sought);
            assert_memory_equal(&sought, &stepped, sizeof(Move));
        }
    }
}

static void assert_as_by_plain_search(Job *job, const char *lines, size_t width, int64_t most) {
    const Rules *rules = compile_lines(job, lines);
    PlainValues *plain = plain_values_create(job, rules);
    for (size_t trial = 0; trial < 60; trial++) {
        Pieces pieces = pieces_create(job, 1, width);
        for (size_t axis = 0; axis < width; axis++)
            pieces.numbers[axis] = int_of(random_between(0, most));
        Piece piece = pieces_get(pieces, 0);
        assert_int_equal(grundy_of(job, rules, piece), plain_value(job, plain, piece));
        int64_t count = 0;
        for (Move move = {0}; piece_next(job, rules, piece, &move);)
            count++;
        assert_int_equal(piece_count(job, rules, piece).word, count);
        assert_seeks_as_it_steps(job, rules, piece);
        assert_reaching_as_by_scan(job, rules, piece, random_between(0, 3));
    }
}

JOB_TEST(values_counts_and_winning_moves_are_those_of_plain_search) {
    assert_as_by_plain_search(job, "(n) -> (n-k) for k in 1..n/2", 1, 700);
    assert_as_by_plain_search(job, "(n) -> (n-k) for k in 1..300 if is_prime(k)", 1, 900);
    assert_as_by_plain_search(job, "(n) -> (n/k) for k in -9..200 if k > 1 && n > 0 || k != 0 && 7/k > 7", 1,
                              1 << 12);
    assert_as_by_plain_search(job, "(n) -> (a) + (n-t-a) for t in 1..2 for a in 0..n", 1, 300);
    assert_as_by_plain_search(
        job, "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2", 2, 40);
    assert_as_by_plain_search(job, "(a,b) -> (b, a-k*b) if b > 0 for k in max(1, a/b-3)..a/b", 2, 1000);
    assert_as_by_plain_search(
        job, "(a,b,c) -> (a/2,c,b) + (a/3,b/2,c) if a > 0\n(a,b,c) -> (a,b>>k,c) for k in 5..12 if b", 3,
        1 << 11);
    assert_as_by_plain_search(
        job,
        "(a,b,c,d) -> (a-1,b+1,c,d)\n(a,b,c,d) -> (a,b-2,c+1,d)\n(a,b,c,d) -> (a,b,c-k,d-k) for k in 1..4", 4,
        9);
    assert_as_by_plain_search(job, "(n) -> (n-d) for d in divisors(n) let r = n/d if r > 1 && r != d", 1,
                              900);
    assert_as_by_plain_search(job, "(n) -> (n-k*j) for k in takes for j in [1, k, n/9+1, 1] if j != 3", 1,
                              900);
    assert_as_by_plain_search(job, "(n) -> {(n-i) for i in 1..k} for k in 0..n-1", 1, 200);
    assert_as_by_plain_search(
        job, "(n) -> (n/2) + {(n-t) for t in takes if t < k} for k in 2..5 if n > 0\n(n) -> () if n % 7 == 0",
        1, 200);
    assert_as_by_plain_search(job, "(a,b,c,d,e,f,g,h) -> (b,c,d,e,f,g,h,a-k) for k in 1..2", 8, 5);
}

JOB_TEST(known_games_have_their_known_values) {
    const Rules *nim = compile_lines(job, "(n) -> (k) for k in 0..n-1");
    const Rules *three = compile_lines(job, "(n) -> (n-k) for k in 1..3");
    const Rules *lasker =
        compile_lines(job, "(n) -> (k) + (n-k) for k in 1..n/2\n(n) -> (n-k) for k in 1..n");
    const Rules *two_heaps =
        compile_lines(job, "(a,b) -> (k,b) for k in 0..a-1\n(a,b) -> (a,k) for k in 0..b-1");
    for (int64_t n = 2000; n > 0; n -= 7) {
        assert_int_equal(grundy_of(job, nim, HEAP(n)), n);
        assert_int_equal(grundy_of(job, three, HEAP(500 * n + n % 3)), n % 3);
        assert_int_equal(grundy_of(job, lasker, HEAP(n)), n % 4 == 0 ? n - 1 : n % 4 == 3 ? n + 1 : n);
        assert_int_equal(grundy_of(job, two_heaps, PAIR(n % 150, n / 20)), (n % 150) ^ (n / 20));
    }
}

JOB_TEST(few_huge_pieces_take_little_room) {
    const Rules *halving = compile_lines(job, "(n) -> (n >> k) for k in 1..2 if n >> k > 0");
    for (int bits = 62; bits >= 0; bits--)
        assert_int_equal(grundy_of(job, halving, HEAP(INT64_MAX >> (62 - bits))), bits % 3);
    assert_in_range(cache_stats(job->limits.cache).bytes, 1, 64 << 10);
}

JOB_TEST(pieces_asked_for_one_by_one_do_not_copy_the_table) {
    const Rules *rules = compile_lines(job, "(n) -> (n-1) if n % 1000 != 0");
    int64_t credit = job->credit = INT64_MAX / 2;
    for (int64_t i = 0; i < 100000; i++)
        assert_int_equal(grundy_of(job, rules, HEAP(i % 2 ? i / 2 : 1000000000000 + i / 2)), i / 2 % 2);
    assert_in_range(credit - job->credit, 1, 100000 * 1000);
}

// ---- Faults

static void assert_bad_rule(Job *job, HeapQuestion question, const char *pointer, const char *words) {
    assert_job_fails(job, ERROR_BAD_RULE, ask, &question);
    assert_string_equal(job->error.pointer, pointer);
    assert_detail_has(job, words);
}

JOB_TEST(recurrence_names_the_greatest_piece_that_comes_back) {
    assert_bad_rule(job, (HeapQuestion){"(n) -> (n) + (0)", 5}, "/rules/0", "(5) can recur");
    assert_bad_rule(job, (HeapQuestion){"(n) -> (0) + (n) if n", 5}, "/rules/0", "(5) can recur");
    assert_bad_rule(job, (HeapQuestion){"(n) -> (1-n)", 1}, "/rules/0",
                    "(1) can recur: it comes back after 2 moves");
    for (int64_t heap = 3; heap < 80; heap++)
        assert_bad_rule(job, (HeapQuestion){"(n) -> (13) if n == 3\n(n) -> (n-1) if n > 3", heap}, "/rules/1",
                        "(13) can recur: it comes back after 11 moves");
}

JOB_TEST(only_pieces_that_play_can_reach_raise_faults) {
    const char *rule = "(n) -> (n-2) if 9 / (n - 7) < 99";
    assert_int_equal(grundy_of(job, compile_lines(job, rule), HEAP(1002)), 1);
    assert_int_equal(grundy_of(job, compile_lines(job, rule), HEAP(5)), 0);
    assert_bad_rule(job, (HeapQuestion){rule, 1001}, "/rules/0",
                    "on the piece (7), 9 / 0 is a division by zero");
    assert_int_equal(job->error.column, 19);
    assert_bad_rule(job, (HeapQuestion){"(n) -> (0) if 0\n(n) -> (n*k) for k in 2..3", 1}, "/rules/1",
                    "(4611686018427387904) with k = 2");
}

JOB_TEST(the_fault_does_not_depend_on_what_is_cached) {
    const char *rule = "(n) -> (k) for k in n/2..n-1 if k % 7 == n % 5 && 1 / (k % 97 - 50) < 9";
    for (int64_t heap = 150; heap < 400; heap += 13) {
        // Trailing spaces make a key of its own.
        HeapQuestion cold = {text_format(job, "%s%*s", rule, (int)heap, ""), heap}, warm = {rule, heap};
        for (int64_t other = heap / 4; other < heap; other += 3)
            (void)job_try(job, ask, &(HeapQuestion){rule, other});
        const char *expected = job_try(job, ask, &cold) ? "" : text_format(job, "%s", job->error.detail);
        assert_string_equal(job_try(job, ask, &warm) ? "" : job->error.detail, expected);
    }
}

// The search leaps along such lines, where plain search would walk them.
JOB_TEST(long_lines_have_the_values_and_faults_of_a_walk) {
    enum { TOP = 30000 };
    const Rules *rules =
        compile_lines(job, "(n) -> (n-k) for k in [3,1,4] if k == 3 || popcount(n) % 5 != k");
    uint8_t *values = JOB_ZEROS(job, uint8_t, TOP + 1);
    for (size_t n = 0; n <= TOP; n++) {
        unsigned seen = 0;
        for (size_t k = 1; k <= 4 && k <= n; k++)
            seen |= k == 3 || (k != 2 && bits_count(n) % 5 != k) ? 1U << values[n - k] : 0;
        values[n] = (uint8_t)bits_lowest(~seen);
    }
    for (int64_t n = TOP; n >= 0; n -= 97)
        assert_int_equal(grundy_of(job, rules, HEAP(n)), values[n]);

    // A walk meets the lowest of these faults first, on its way back.
    HeapQuestion faulty = {"(n) -> (n-k) for k in 1..2 if k == 1 || popcount(n) / (n % 7000 - 6000) > 9",
                           TOP};
    assert_job_fails(job, ERROR_BAD_RULE, ask, &faulty);
    assert_detail_has(job, "(6000)");
    HeapQuestion circle = {"(n) -> (k == 1 ? n-1 : 20000) for k in 1..2 if k == 1 || popcount(n) == 0", TOP};
    assert_job_fails(job, ERROR_BAD_RULE, ask, &circle);
    assert_string_equal(job->error.reason, "recurrence");
}

// ---- Limits

static ErrorCode ask_briefly(const Job *job, HeapQuestion question, int64_t allowance) {
    return run_briefly(job, allowance, ask, &question);
}

JOB_TEST(play_that_is_plainly_too_long_is_refused_at_once) {
    static const HeapQuestion endless[] = {
        {"(n) -> (n+1)", 0},
        {"(n) -> (n-k) for k in 1..n/2 + isqrt(n)", 40000000},
        {"(n) -> (n-k) for k in 1..3 if k == 1 || popcount(n) != k", 40000000},
        {"(n) -> (n-popcount(n)) if n > 0", 1000000000000},
        {"(n) -> (n-d) for d in divisors(n) if d < n", INT64_MAX},
        {"(n) -> (n-2) + (isqrt(n)) if n > 1", 1000000000},
    };
    for (size_t i = 0; i < COUNT(endless); i++)
        assert_int_equal(ask_briefly(job, endless[i], 10000000), ERROR_TOO_LARGE);
    assert_job_fails(job, ERROR_TOO_LARGE, ask, (void *)&endless[1]);
    assert_string_equal(job->error.reason, "play_length");
    assert_detail_has(job, "/guess");
}

// Each is long enough for the question to arise, and would be too long but for one of its parts.
JOB_TEST(play_that_only_starts_like_that_is_answered) {
    static const char *const rules[] = {
        "(n) -> (n-1) if n > 999999900000 || popcount(n) > 70",
        "(n) -> (n-1) if n % 100000 > 0",
        "(n) -> (n-k) for k in 1..min(1, isqrt(n - 999999900000))",
        "(n) -> (n+1) if n < 1000000099998",
    };
    for (size_t i = 0; i < COUNT(rules); i++)
        assert_int_equal(grundy_of(job, compile_lines(job, rules[i]), HEAP(999999999999)), 1);
}

JOB_TEST(loops_that_yield_nothing_are_charged) {
    static const char *const rules[] = {
        "(n) -> (0) for k in 0..9e18 if (k ^ k) > 0",
        "(n) -> (0) for k in 0..9e18 for j in 64..popcount(k)",
        "(n) -> (-1 - popcount(k)) for k in 0..9e18",
        "(n) -> {(0) for k in 0..9e18 if (k ^ k) > 0}",
        "(n) -> (0) for k in 1..9e18 for d in divisors(9e18 - k) if d % 2 > 1",
    };
    for (size_t i = 0; i < COUNT(rules); i++)
        assert_int_equal(ask_briefly(job, (HeapQuestion){rules[i], 1}, 1000000), ERROR_NEEDS_WORKER);
}

// The last two have no value until the end of a line of 900,001 moves, which no one attempt is enough to
// walk. Only in the first of them can the search see where the line ends.
JOB_TEST(work_that_is_cut_off_goes_on) {
    static const HeapQuestion questions[] = {
        {"(n) -> (k) for k in 0..n-1 if (k ^ k) * k == 0", 3000},
        {"(n) -> (n-k) for k in 1..2 if k == 1 || (n ^ n) * n != 0", 900001},
        {"(n) -> (n-1) if (n ^ n) * n == 0", 900001}};
    static const int64_t values[] = {3000, 1, 1};
    for (size_t i = 0; i < COUNT(questions); i++) {
        size_t attempts = 1;
        while (ask_briefly(job, questions[i], 4000000) == ERROR_NEEDS_WORKER)
            assert_in_range(++attempts, 2, 600);
        assert_in_range(attempts, 3, 600);
        assert_int_equal(grundy_of(job, compile_lines(job, questions[i].lines), HEAP(questions[i].heap)),
                         values[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_counts_and_winning_moves_are_those_of_plain_search),
        cmocka_unit_test(known_games_have_their_known_values),
        cmocka_unit_test(few_huge_pieces_take_little_room),
        cmocka_unit_test(pieces_asked_for_one_by_one_do_not_copy_the_table),
        cmocka_unit_test(recurrence_names_the_greatest_piece_that_comes_back),
        cmocka_unit_test(only_pieces_that_play_can_reach_raise_faults),
        cmocka_unit_test(the_fault_does_not_depend_on_what_is_cached),
        cmocka_unit_test(long_lines_have_the_values_and_faults_of_a_walk),
        cmocka_unit_test(play_that_is_plainly_too_long_is_refused_at_once),
        cmocka_unit_test(play_that_only_starts_like_that_is_answered),
        cmocka_unit_test(loops_that_yield_nothing_are_charged),
        cmocka_unit_test(work_that_is_cut_off_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
