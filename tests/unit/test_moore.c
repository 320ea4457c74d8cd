// The formula for Moore's Nim on k + 1 heaps, and its moves: against plain search, and at sizes beyond it.
#include "plain_value.h"
#include "support.h"

#include "grundy/questions.h"

enum { MAX_HEAPS = 8 };

static const Rules *rules_for(Job *job, size_t k) {
    return game_compile(job, game_named("moore"), RECORD(job, {"k", datum_size(k)}), "");
}

static Piece after_legal_move(Job *job, const Rules *rules, Piece heaps, const Move *move) {
    Datum claim = rules->game->describe(job, rules, heaps, move);
    assert_int_equal(rules->game->propose(job, rules, heaps, claim).count, 1);
    for (size_t i = 0; i < piece_width(heaps); i++)
        assert_true(int_sign(move->payload.at[i]) >= 0);
    return pieces_get(rules->game->leaves(job, rules, heaps, move), 0);
}

// Values above the position's own count too: in a sum, a move to one of them may be the first that wins.
static void check_against_search(Job *job, PlainValues *known, Piece heaps, int64_t total) {
    const Rules *rules = known->rules;
    assert_true(int_is(piece_value(job, rules, heaps).grundy, plain_value(job, known, heaps)));
    bool *is_reached = JOB_ZEROS(job, bool, (size_t)total + 2);
    for (Move move = {0}; rules->game->next(job, rules, heaps, &move);)
        is_reached[plain_value_after(job, known, heaps, &move)] = true;
    for (int64_t target = 0; target <= total + 1; target++) {
        Move move;
        Finding finding = rules->normal->find_move(job, rules, heaps, int_of(target), &move);
        assert_int_equal(finding, is_reached[target] ? FIND_FOUND : FIND_NONE);
        if (finding == FIND_FOUND)
            assert_int_equal(plain_value(job, known, after_legal_move(job, rules, heaps, &move)), target);
    }
}

JOB_TEST(every_small_position_has_the_value_and_the_options_of_plain_search) {
    static const int64_t sides[] = {[2] = 17, [3] = 8, [4] = 5, [5] = 4};
    for (size_t k = 2; k <= 5; k++) {
        PlainValues *known = plain_values_create(job, rules_for(job, k));
        Int heaps[MAX_HEAPS] = {0}; // counted like an odometer, with one heap more that stays empty
        while (int_is(heaps[k + 1], 0)) {
            int64_t total = 0;
            for (size_t i = 0; i <= k; i++)
                total += heaps[i].word;
            JobMark mark = job_mark(job);
            check_against_search(job, known, piece_of(heaps, k + 2), total);
            job_rewind(job, mark);
            for (size_t i = 0; ++heaps[i].word == sides[k]; i++)
                heaps[i].word = 0;
        }
    }
}

JOB_TEST(a_position_of_any_size_has_a_move_to_each_lower_value_and_none_to_its_own) {
    for (size_t trial = 0; trial < 3000; trial++) {
        JobMark mark = job_mark(job);
        size_t k = (size_t)random_between(2, MAX_HEAPS - 2), bits = (size_t)random_between(2, 300);
        const Rules *rules = rules_for(job, k);
        // Heaps that differ by about the root of their size fall on both sides of the formula's threshold.
        Int base = int_plus(job, random_int(job, bits), 1), numbers[MAX_HEAPS] = {0};
        size_t spread = 1 + random_below(bits), empty = random_below(k + 2);
        for (size_t i = 0; i < k + 2; i++)
            numbers[i] = i == empty ? int_of(0) : int_add(job, base, random_int(job, spread));
        Piece heaps = piece_of(numbers, k + 2);
        Value value = piece_value(job, rules, heaps);
        assert_int_equal(value.kind, VALUE_FINITE);
        Move move;
        assert_false(piece_find_move(job, rules, heaps, value.grundy, &move));
        for (size_t i = 0; i < 8 && int_sign(value.grundy) > 0; i++) {
            Int near = int_mod(job, random_int(job, 1 + random_below(bits + 4)), value.grundy);
            Int target = i % 2 ? near : int_sub(job, int_plus(job, value.grundy, -1), near);
            assert_true(piece_find_move(job, rules, heaps, target, &move));
            Value after = piece_value(job, rules, after_legal_move(job, rules, heaps, &move));
            assert_ints_equal(job, after.grundy, target);
        }
        job_rewind(job, mark);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_position_has_the_value_and_the_options_of_plain_search),
        cmocka_unit_test(a_position_of_any_size_has_a_move_to_each_lower_value_and_none_to_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
