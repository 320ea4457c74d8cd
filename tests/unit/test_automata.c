// Making automata, in each numeration, against plain evaluation.
#include "formulas.h"

static const Numeration NUMERATIONS[] = {{2}, {3}, {1, true}, {2, true}, {3, true}, {5}};
enum { NUMERATION_COUNT = sizeof NUMERATIONS / sizeof *NUMERATIONS };

static Foundry *shop_for(Job *job, size_t turn) {
    return foundry_create(job, NUMERATIONS[turn % NUMERATION_COUNT], UINT64_MAX);
}

static uint64_t random_number(unsigned most_bits) {
    return random_below((uint64_t)1 << random_between(1, most_bits));
}

JOB_TEST(digits_are_greedy) {
    assert_int_equal(numeration_places(job, (Numeration){1, true}, 6)[5].word, 13);
    assert_int_equal(numeration_places(job, (Numeration){2, true}, 4)[3].word, 17);
    for (size_t turn = 0; turn < 1200; turn++) {
        Numeration numeration = NUMERATIONS[turn % NUMERATION_COUNT];
        Int n = turn < NUMERATION_COUNT ? int_of(INT64_MAX) : random_int(job, random_below(100));
        Digits digits = numeration_write(job, numeration, n);
        const Int *places = numeration_places(job, numeration, digits.length + 1);
        Int total = int_of(0);
        for (size_t i = 0; i < digits.length; i++) {
            total = int_add(job, total, int_mul(job, places[i], int_of(digits.at[i])));
            assert_true(int_less(total, places[i + 1]));
        }
        assert_ints_equal(job, total, n);
        assert_true(digits.length == 0 || digits.at[digits.length - 1] > 0);
    }
}

JOB_TEST(formulas_mean_what_they_say) {
    for (size_t turn = 0; turn < 1200; turn++) {
        JobMark mark = job_mark(job);
        Foundry *foundry = shop_for(job, turn);
        const Formula *f = formula_random(foundry, (unsigned)random_below(5), true);
        const Automaton *a = formula_automaton(foundry, f);
        for (unsigned sample = 0; sample < 200; sample++) {
            uint64_t tuple[FORMULA_TRACKS];
            for (unsigned track = 0; track < FORMULA_TRACKS; track++)
                tuple[track] = random_number(sample % 4 ? 5 : 58);
            assert_int_equal(automaton_accepts(a, tuple), formula_holds(foundry->numeration, f, tuple));
        }
        // This would fail if `a` accepted a word that is not greedy, or were not in its one form.
        assert_true(automaton_equal(foundry, a, automaton_not(foundry, automaton_not(foundry, a))));
        assert_true(automaton_equal(foundry, a, automaton_and(foundry, a, automaton_all(foundry, TRACK(7)))));
        assert_false(automaton_equal(foundry, a, automaton_not(foundry, a)));
        job_rewind(job, mark);
    }
}

JOB_TEST(large_constants_are_exact) {
    for (size_t turn = 0; turn < 60; turn++) {
        JobMark mark = job_mark(job);
        Foundry *foundry = shop_for(job, turn);
        uint64_t x = 2 + random_below(INT64_MAX - 4), y = random_below(INT64_MAX);
        int64_t factor = turn % 5 ? 1 : 1000000007, p = factor * random_between(1, 2),
                q = factor * random_between(-2, 2);
        Int value = int_add(job, int_mul(job, int_of(p), int_of((int64_t)x)),
                            int_mul(job, int_of(q), int_of((int64_t)y)));
        TrackSum sum = {{p, q}, int_sub(job, int_of(0), value)};
        const Automaton *zero = automaton_zero(foundry, &sum),
                        *no_more = automaton_at_most_zero(foundry, &sum);
        const Automaton *multiple = automaton_multiple(foundry, &sum, 7);
        for (uint64_t near = x - 2; near <= x + 2; near++) {
            assert_int_equal(automaton_accepts(zero, (uint64_t[]){near, y}), near == x);
            assert_int_equal(automaton_accepts(no_more, (uint64_t[]){near, y}), near <= x);
            assert_int_equal(automaton_accepts(multiple, (uint64_t[]){near, y}), near == x);
        }
        job_rewind(job, mark);
    }
    TrackSum extreme = {{INT64_MIN, INT64_MIN}, int_shift_left(job, int_of(3), 63)};
    assert_true(automaton_accepts(automaton_zero(shop_for(job, 0), &extreme), (uint64_t[]){1, 2}));
}

JOB_TEST(a_list_has_its_tuples_and_no_other) {
    for (size_t turn = 0; turn < 120; turn++) {
        Foundry *foundry = shop_for(job, turn);
        uint64_t tuples[20] = {0};
        size_t count = random_below(11);
        const Automaton *expected = automaton_none(foundry, TRACK(1) | TRACK(4));
        for (size_t i = 0; i < 2 * count; i++)
            tuples[i] = random_number(turn % 5 ? 3 : 63);
        for (size_t i = 0; i < count; i++)
            expected = automaton_or(
                foundry, expected,
                automaton_and(foundry, automaton_number(foundry, 1, int_of((int64_t)tuples[2 * i])),
                              automaton_number(foundry, 4, int_of((int64_t)tuples[2 * i + 1]))));
        assert_true(automaton_equal(foundry, expected,
                                    automaton_of_tuples(foundry, TRACK(1) | TRACK(4), tuples, count)));
    }
}

typedef struct {
    uint32_t *next;
    unsigned radix;
} TwoTrackTable;

static void note_transition(void *context, uint32_t from, const uint8_t *digits, uint32_t to) {
    TwoTrackTable *table = context;
    table->next[(from * table->radix + digits[0]) * table->radix + digits[1]] = to;
}

static bool table_accepts(Foundry *foundry, TransitionTable table, const uint64_t *pair) {
    unsigned radix = numeration_radix(foundry->numeration);
    Digits x = numeration_write(foundry->job, foundry->numeration, int_of((int64_t)pair[0]));
    Digits y = numeration_write(foundry->job, foundry->numeration, int_of((int64_t)pair[1]));
    uint32_t state = 0;
    for (size_t i = x.length > y.length ? x.length : y.length; i-- > 0 && state != AUTOMATON_REJECT;)
        state = table.next[(state * radix + digits_at(x, i)) * radix + digits_at(y, i)];
    return state != AUTOMATON_REJECT && table.accepts[state];
}

// The tables are random, so they mind leading zeros and accept words that are not greedy.
JOB_TEST(tables_go_in_and_come_out) {
    for (size_t turn = 0; turn < 240; turn++) {
        Foundry *foundry = shop_for(job, turn);
        unsigned radix = numeration_radix(foundry->numeration);
        uint32_t next[4 * 25];
        bool accepts[4];
        for (size_t i = 0; i < 4 * 25; i++) {
            next[i] = random_below(6) ? (uint32_t)random_below(4) : AUTOMATON_REJECT;
            accepts[i % 4] = random_below(2);
        }
        TransitionTable table = {TRACKS_BELOW(2), next, accepts};
        const Automaton *a = automaton_of_table(foundry, table);
        for (unsigned sample = 0; sample < 100; sample++) {
            uint64_t pair[] = {random_number(7), random_number(7)};
            assert_int_equal(automaton_accepts(a, pair), table_accepts(foundry, table, pair));
        }
        assert_true(automaton_equal(foundry, a, automaton_not(foundry, automaton_not(foundry, a))));

        size_t states = automaton_states(a), size = states * radix * radix * sizeof(uint32_t);
        assert_int_equal(states == 0, automaton_is_empty(a));
        TwoTrackTable listed = {memset(job_alloc(job, size, 1), 0xFF, size), radix};
        automaton_transitions(foundry, job_copy(job, a, automaton_size(a), 1), note_transition, &listed);
        bool *accepting = JOB_ARRAY(job, bool, states);
        for (uint32_t state = 0; state < states; state++)
            accepting[state] = automaton_state_accepts(a, state);
        table = (TransitionTable){TRACKS_BELOW(2), listed.next, accepting};
        assert_true(states == 0 || automaton_equal(foundry, a, automaton_of_table(foundry, table)));
    }
}

static void make_large_modulus(Job *job, void *foundry) {
    automaton_multiple(foundry, &(TrackSum){{1}}, INT64_MAX);
}

static void make_large_coefficient(Job *job, void *foundry) {
    automaton_zero(foundry, &(TrackSum){{1, INT64_MIN}});
}

static void make_far_track(Job *job, void *foundry) {
    automaton_rename(foundry, automaton_all(foundry, TRACK(0)), (unsigned[]){AUTOMATON_TRACKS});
}

static void make_bitwise(Job *job, void *foundry) {
    automaton_bitwise(foundry, LOGIC_XOR, 0, 1, 2);
}

static void assert_too_large(Foundry *foundry, void (*body)(Job *job, void *foundry), const char *reason) {
    JobMark mark = job_mark(foundry->job);
    assert_job_fails(foundry->job, ERROR_TOO_LARGE, body, foundry);
    assert_string_equal(foundry->job->error.reason, reason);
    job_rewind(foundry->job, mark);
}

JOB_TEST(limits_can_be_caught) {
    Foundry *foundry = shop_for(job, 0);
    assert_too_large(foundry, make_large_modulus, "automaton_states");
    assert_too_large(foundry, make_large_coefficient, "automaton_states");
    assert_too_large(foundry, make_far_track, "automaton_tracks");
    assert_too_large(foundry_create(job, (Numeration){1, true}, UINT64_MAX), make_bitwise,
                     "automaton_numeration");
    foundry->effort = 1000000;
    assert_too_large(foundry, make_large_modulus, "automaton_effort");
}

JOB_TEST(long_work_holds_no_more_memory) {
    Foundry *foundry = shop_for(job, 0);
    JobMark mark = job_mark(job);
    const Automaton *a = automaton_none(foundry, TRACK(0));
    for (int64_t n = 0; n < 3000; n++)
        a = automaton_keep(foundry, mark, automaton_or(foundry, a, automaton_number(foundry, 0, int_of(n))));
    assert_true(automaton_equal(foundry, a, at_most(foundry, 0, int_of(2999))));
    assert_in_range(job->held, 0, 256 << 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_are_greedy),
        cmocka_unit_test(formulas_mean_what_they_say),
        cmocka_unit_test(large_constants_are_exact),
        cmocka_unit_test(a_list_has_its_tuples_and_no_other),
        cmocka_unit_test(tables_go_in_and_come_out),
        cmocka_unit_test(limits_can_be_caught),
        cmocka_unit_test(long_work_holds_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
