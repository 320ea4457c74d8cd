// Counts, sums, ranks and least tuples, against enumeration.
#include "formulas.h"

static const Numeration NUMERATIONS[] = {{2}, {3}, {1, true}, {2, true}, {3, true}};
enum { NUMERATION_COUNT = sizeof NUMERATIONS / sizeof *NUMERATIONS, WIDTH = 3 };

static Foundry *shop_for(Job *job, size_t turn) {
    return foundry_create(job, NUMERATIONS[turn % NUMERATION_COUNT], UINT64_MAX);
}

static void assert_tuple(const Int *tuple, const uint64_t *expected) {
    for (unsigned track = 0; track < WIDTH; track++)
        assert_true(int_is(tuple[track], (int64_t)expected[track]));
}

// `a` is the formula within a cube of that side. It is walked in dictionary order.
static void check_cube(Foundry *foundry, const Formula *f, const Automaton *a, const unsigned *tracks,
                       uint64_t side) {
    TrackOrder order = {tracks, WIDTH}, last_two = {tracks + 1, 2};
    int64_t count = 0, sum = 0, row_start = 0;
    Int found[WIDTH], total;
    for (uint64_t i = 0; i < side * side * side; i++) {
        uint64_t tuple[FORMULA_TRACKS] = {0}, in_row = i % (side * side);
        tuple[tracks[0]] = i / side / side;
        tuple[tracks[1]] = in_row / side;
        tuple[tracks[2]] = i % side;
        Int numbers[] = {int_of((int64_t)tuple[0]), int_of((int64_t)tuple[1]), int_of((int64_t)tuple[2])};
        bool is_sampled = random_below(20) == 0;
        row_start = in_row == 0 ? count : row_start;
        found[tracks[0]] = numbers[tracks[0]];
        if (is_sampled)
            assert_true(automaton_rank(foundry, a, order, numbers, &total) && int_is(total, count));
        if (formula_holds(foundry->numeration, f, tuple)) {
            if (count == row_start) {
                assert_true(automaton_least(foundry, a, TRACK(tracks[0]), last_two, found));
                assert_tuple(found, tuple);
            }
            if (count == 0) {
                assert_true(automaton_least(foundry, a, 0, order, found));
                assert_tuple(found, tuple);
            }
            if (is_sampled) {
                assert_true(automaton_nth(foundry, a, order, int_of(count), found));
                assert_tuple(found, tuple);
            }
            count++;
            sum += (int64_t)tuple[tracks[1]];
        }
        if (in_row + 1 == side * side && count == row_start)
            assert_false(automaton_least(foundry, a, TRACK(tracks[0]), last_two, found));
    }
    assert_true(automaton_count(foundry, a, &total) && int_is(total, count));
    assert_true(automaton_sum(foundry, a, tracks[1], &total) && int_is(total, sum));
    assert_false(automaton_nth(foundry, a, order, int_of(count), found));
}

JOB_TEST(finite_sets_agree_with_their_lists) {
    static const unsigned ORDERS[][WIDTH] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                             {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (size_t turn = 0; turn < 300; turn++) {
        JobMark mark = job_mark(job);
        Foundry *foundry = shop_for(job, turn);
        const Formula *f = formula_random(foundry, (unsigned)random_below(4), true);
        const Automaton *a = formula_automaton(foundry, f);
        int64_t side = random_between(1, 11);
        for (unsigned track = 0; track < FORMULA_TRACKS; track++)
            a = track < WIDTH ? automaton_and(foundry, a, at_most(foundry, track, int_of(side - 1)))
                              : automaton_fix(foundry, a, track, int_of(0));
        check_cube(foundry, f, a, ORDERS[random_below(6)], (uint64_t)side);
        job_rewind(job, mark);
    }
}

// These formulas are too small for a finite set of theirs to reach 5,000.
JOB_TEST(infinite_sets_are_told_apart) {
    for (size_t turn = 0; turn < 300; turn++) {
        JobMark mark = job_mark(job);
        Foundry *foundry = shop_for(job, turn);
        const Automaton *a =
            formula_automaton(foundry, formula_random(foundry, (unsigned)random_below(3), true));
        bool is_finite = true;
        for (unsigned track = 0; track < FORMULA_TRACKS; track++)
            if (automaton_tracks(a) & TRACK(track))
                is_finite &= automaton_is_empty(
                    automaton_combine(foundry, LOGIC_AND_NOT, a, at_most(foundry, track, int_of(5000))));
        Int count;
        assert_int_equal(automaton_count(foundry, a, &count), is_finite);
        job_rewind(job, mark);
    }
}

JOB_TEST(results_pass_a_word) {
    for (size_t turn = 0; turn < NUMERATION_COUNT; turn++) {
        Foundry *foundry = shop_for(job, turn);
        Int n = power_of_ten(job, 20), total, tuple[2];
        TrackOrder order = {(unsigned[]){1, 0}, 2};
        // The pairs x < y <= n.
        const Automaton *pairs =
            automaton_and(foundry, automaton_at_most_zero(foundry, &(TrackSum){{1, -1}, int_of(1)}),
                          at_most(foundry, 1, n));
        Int count = int_div(job, int_mul(job, n, int_plus(job, n, 1)), int_of(2));
        assert_true(automaton_count(foundry, pairs, &total));
        assert_ints_equal(job, total, count);
        assert_true(automaton_sum(foundry, pairs, 0, &total));
        assert_ints_equal(job, total, int_div(job, int_mul(job, count, int_plus(job, n, -1)), int_of(3)));
        assert_true(automaton_nth(foundry, pairs, order, int_plus(job, count, -2), tuple));
        assert_ints_equal(job, tuple[0], int_plus(job, n, -2));
        assert_ints_equal(job, tuple[1], n);
        assert_true(automaton_rank(foundry, pairs, order, tuple, &total));
        assert_ints_equal(job, total, int_plus(job, count, -2));

        // The least x is 0, though only a far longer y goes with it.
        const Automaton *line = automaton_zero(foundry, &(TrackSum){{-1, -1}, n});
        assert_true(automaton_least(foundry, line, 0, (TrackOrder){(unsigned[]){0, 1}, 2}, tuple));
        assert_true(int_is(tuple[0], 0));
        assert_ints_equal(job, tuple[1], n);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finite_sets_agree_with_their_lists),
        cmocka_unit_test(infinite_sets_are_told_apart),
        cmocka_unit_test(results_pass_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
