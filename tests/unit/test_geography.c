// Geography from the one matching that the starts of a graph share, against plain search.
#include "graphs.h"
#include "plain_value.h"
#include "samples.h"

#include "grundy/questions.h"

static const Rules *rules_of(Job *job, const Buffer *edges) {
    return game_compile(job, game_named("geography"), RECORD(job, {"edges", edges_datum(job, edges)}), "");
}

static Piece start_at(Job *job, const Rules *rules, uint32_t node) {
    return pieces_get(rules->game->place(job, rules, RECORD(job, {"token", datum_word(node)})), 0);
}

static bool wins(Job *job, const Rules *rules, Piece piece) {
    return value_verdict(piece_compare(job, rules, piece, int_of(0))) == VERDICT_WIN;
}

// And those of a random line of play from it.
static void check_piece(Job *job, PlainValues *plain, Piece piece) {
    const Rules *rules = plain->rules;
    Move first = {0}, found, played = {0};
    int64_t winning = 0, count = 0;
    for (Move move = {0}; piece_next(job, rules, piece, &move);) {
        if (plain_value_after(job, plain, piece, &move) == 0 && winning++ == 0)
            first = move;
        played = random_below((uint64_t)++count) == 0 ? move : played;
    }
    assert_int_equal(wins(job, rules, piece), winning > 0);
    assert_int_equal(assert_reaching_as_by_scan(job, rules, piece, 0), winning);
    assert_int_equal(piece_find_move(job, rules, piece, int_of(0), &found), winning > 0);
    assert_true(winning == 0 || found.at[0].word == first.at[0].word);
    if (count > 0)
        check_piece(job, plain, pieces_get(rules->game->leaves(job, rules, piece, &played), 0));
}

JOB_TEST(every_start_has_the_verdict_and_first_winning_move_of_plain_search) {
    for (int round = 0; round < 150; round++) {
        JobMark mark = job_mark(job);
        uint32_t count = (uint32_t)random_between(2, 15);
        const Rules *rules =
            rules_of(job, edges_shuffled(job, random_graph(job, count, 2 + count / 4 + random_below(3))));
        PlainValues *plain = plain_values_create(job, rules);
        for (uint32_t node = 0; node < count; node++)
            check_piece(job, plain, start_at(job, rules, node));
        job_rewind(job, mark);
    }
}

enum { SIDE = 61 };

static void judge_first_start(Job *job, void *rules) {
    assert_false(wins(job, rules, start_at(job, rules, 0)));
}

// A maximum matching of an odd grid can leave out just the nodes of the corners' colour.
static void judge_all_starts(Job *job, void *rules) {
    for (uint32_t node = 0; node < SIDE * SIDE; node++)
        assert_int_equal(wins(job, rules, start_at(job, rules, node)), node % 2);
}

JOB_TEST(a_further_start_costs_a_lookup_even_after_a_matching_was_stopped) {
    void *rules = (void *)rules_of(job, grid_graph(job, SIDE, SIDE));
    assert_false(job_within(job, 50000, judge_first_start, rules));
    judge_first_start(job, rules);
    assert_true(job_within(job, (uint64_t)200 * SIDE * SIDE, judge_all_starts, rules));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_start_has_the_verdict_and_first_winning_move_of_plain_search),
        cmocka_unit_test(a_further_start_costs_a_lookup_even_after_a_matching_was_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
