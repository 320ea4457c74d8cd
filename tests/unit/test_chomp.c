// Chomp bars that are read from the tables of larger ones, against plain search.
#include "plain_value.h"
#include "samples.h"

#include "grundy/questions.h"

static const Rules *chomp(Job *job) {
    return game_compile(job, game_named("chomp"), datum_null(), "");
}

static Piece full_bar(Job *job, size_t height, int64_t width) {
    Int *rows = JOB_ARRAY(job, Int, height);
    for (size_t row = 0; row < height; row++)
        rows[row] = int_of(width);
    return piece_of(rows, height);
}

// One of the smaller bites, which leave a bar that is still large.
static Piece after_nibble(Job *job, const Rules *rules, Piece bar) {
    Piece most = {0};
    for (int tries = 0; tries < 6; tries++) {
        Walk walk = {rules, bar};
        walk_to(job, &walk, int_of(random_between(0, piece_count(job, rules, bar).word - 1)));
        Piece left = pieces_get(rules->game->leaves(job, rules, bar, &walk.move), 0);
        most = tries == 0 || int_less(piece_count(job, rules, most), piece_count(job, rules, left)) ? left
                                                                                                    : most;
    }
    return most;
}

static void check_bar(Job *job, PlainValues *plain, Piece bar) {
    const Rules *rules = plain->rules;
    Value value = piece_value(job, rules, bar);
    assert_int_equal(value.grundy.word, plain_value(job, plain, bar));
    int64_t target = random_between(0, 3);
    bool is_option = false;
    for (Move move = {0}; piece_next(job, rules, bar, &move);) {
        int64_t after = plain_value_after(job, plain, bar, &move);
        assert_int_equal(piece_value_after(job, rules, bar, value, &move).grundy.word, after);
        is_option |= after == target;
    }
    Move found;
    assert_int_equal(piece_find_move(job, rules, bar, int_of(target), &found), is_option);
    assert_true(!is_option || plain_value_after(job, plain, bar, &found) == target);
}

// The matches take turns, and no first bar lies within another.
static void check_matches(Job *job, void *unused) {
    PlainValues *plain = plain_values_create(job, chomp(job));
    for (int round = 0; round < 4; round++) {
        Piece bars[] = {full_bar(job, 7, 8), full_bar(job, 5, 12), full_bar(job, 12, 5), full_bar(job, 8, 7)};
        for (int turn = 0; turn < 40; turn++) {
            Piece *bar = &bars[random_below(sizeof bars / sizeof *bars)];
            check_bar(job, plain, *bar);
            if (piece_has_move(job, plain->rules, *bar))
                *bar = after_nibble(job, plain->rules, *bar);
        }
    }
}

JOB_TEST(matches_have_the_values_and_moves_of_plain_search_whatever_is_evicted) {
    check_matches(job, NULL);
    Job inner;
    job_start(&inner, (JobLimits){job->limits.memory, cache_create(30 << 10, job->limits.memory)});
    bool succeeded = job_try(&inner, check_matches, NULL);
    job_finish(&inner);
    assert_true(succeeded && cache_stats(inner.limits.cache).evictions > 0);
    cache_destroy(inner.limits.cache);
}

static int64_t work_of_value(Job *job, const Rules *rules, Piece bar) {
    int64_t before = job_work(job);
    piece_value(job, rules, bar);
    return job_work(job) - before;
}

JOB_TEST(the_rest_of_a_match_costs_little_beside_its_first_move) {
    const Rules *rules = chomp(job);
    Piece bar = full_bar(job, 9, 10);
    int64_t first = work_of_value(job, rules, bar), rest = 0;
    work_of_value(job, rules, full_bar(job, 4, 30));
    while (piece_has_move(job, rules, bar))
        rest += work_of_value(job, rules, bar = after_nibble(job, rules, bar));
    assert_true(rest < first / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_have_the_values_and_moves_of_plain_search_whatever_is_evicted),
        cmocka_unit_test(the_rest_of_a_match_costs_little_beside_its_first_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
