// Counts of losing positions against a table that adds one heap size at a time.
#include "plain_value.h"
#include "samples.h"

#include "grundy/count.h"
#include "grundy/questions.h"

enum { WIDTH = 256 }; // above all the values here

// ways[k][x] is how many positions of k heaps have the value x.
static Counts plain_counts(Job *job, CountQuery query) {
    PlainValues *known = plain_values_create(job, query.rules);
    int64_t k = query.heap_count.word;
    Int(*ways)[WIDTH] = job_alloc_zeroed(job, (size_t)k + 1, sizeof *ways);
    ways[0][0] = int_of(1);
    // Ordered positions gain a heap of any size at each step. Unordered ones gain each size any number of
    // times.
    int64_t sizes = query.to.word - query.from.word + 1;
    for (int64_t step = 0; step < k * sizes; step++) {
        int64_t heaps = query.ordered ? step / sizes : step % k;
        Int size = int_of(query.from.word + (query.ordered ? step % sizes : step / k));
        int64_t value = plain_value(job, known, piece_of(&size, 1));
        assert_true(value < WIDTH);
        for (int64_t x = 0; x < WIDTH; x++)
            if (!int_is(ways[heaps][x], 0))
                ways[heaps + 1][x ^ value] = int_add(job, ways[heaps + 1][x ^ value], ways[heaps][x]);
    }
    Counts counts = {.losing = ways[k][0]};
    for (size_t x = 0; x < WIDTH; x++)
        counts.total = int_add(job, counts.total, ways[k][x]);
    return counts;
}

static Int random_modulus(Job *job) {
    const Int moduli[] = {int_of(random_between(2, 40)),
                          int_of(1000000007),
                          int_of(720720),
                          int_shift_left(job, int_of(1), (size_t)random_between(1, 130)),
                          power_of_ten(job, 25),
                          int_plus(job, random_int(job, 90), 2)};
    return moduli[random_below(sizeof moduli / sizeof *moduli)];
}

static void assert_counts(Job *job, CountQuery query, Counts exact) {
    Counts counts = count_positions(job, query);
    assert_ints_equal(job, counts.losing, exact.losing);
    assert_ints_equal(job, counts.total, exact.total);
    query.modulus = random_modulus(job);
    counts = count_positions(job, query);
    assert_ints_equal(job, counts.losing, int_mod(job, exact.losing, query.modulus));
    assert_ints_equal(job, counts.total, int_mod(job, exact.total, query.modulus));
}

static const Rules *rules_of(Job *job, const char *game, const char *field, Datum value) {
    return game_compile(job, game_named(game), RECORD(job, {field, value}), "");
}

JOB_TEST(every_one_heap_game_counts_as_the_table_does) {
    static const char *const names[] = {"nim",   "subtraction", "subtraction", "split",
                                        "octal", "octal",       "custom"};
    for (int round = 0; round < 350; round++) {
        JobMark mark = job_mark(job);
        const Game *game = game_named(names[round % 7]);
        CountQuery query = {
            .rules = part_from_fields(job, game, sample_fields(job, game, (SampleLimits){9, 1})).rules};
        query.from = int_of(random_below(2) ? 0 : random_between(0, 20));
        query.to = int_of(query.from.word + random_between(0, random_below(2) ? 3 : 20));
        query.heap_count = int_of(random_between(0, random_below(4) ? 6 : 30));
        query.ordered = random_below(2);
        if (query.rules->table_axes == 1)
            assert_counts(job, query, plain_counts(job, query));
        job_rewind(job, mark);
    }
}

static const Rules *periodic_rules(Job *job) {
    switch (random_below(5)) {
    case 0:
        return rules_of(job, "octal", "code", datum_text(random_below(2) ? "kayles" : "0.07"));
    case 1:
        return rules_of(job, "subtraction", "set", LIST(job, 2, 4, 7));
    case 2:
        return rules_of(job, "subtraction", "set",
                        RECORD(job, {"powers_of", datum_word(random_between(2, 12))}));
    default:
        return rules_of(job, "subtraction", "set",
                        RECORD(job, {"min", datum_word(random_between(1, 6))},
                               {"max", datum_word(random_between(6, 40))}));
    }
}

JOB_TEST(ranges_across_periods_count_as_the_table_does) {
    for (int round = 0; round < 150; round++) {
        JobMark mark = job_mark(job);
        CountQuery query = {periodic_rules(job), int_of(random_between(0, 150)),
                            .heap_count = int_of(random_between(1, 4)), .ordered = random_below(2)};
        query.to = int_of(query.from.word + random_between(0, random_below(2) ? 15 : 150));
        assert_counts(job, query, plain_counts(job, query));
        job_rewind(job, mark);
    }
}

// The two are worked out by different formulas.
JOB_TEST(counts_with_a_modulus_are_the_exact_ones_reduced) {
    for (int round = 0; round < 40; round++) {
        JobMark mark = job_mark(job);
        bool has_many_heaps = round % 4 == 0;
        CountQuery query = {periodic_rules(job), random_int(job, 70), .ordered = round % 4 == 1};
        query.to = int_add(job, query.from, random_int(job, has_many_heaps ? 9 : 100));
        query.heap_count = int_of(random_between(1, has_many_heaps ? 10000 : 200));
        assert_counts(job, query, count_positions(job, query));
        job_rewind(job, mark);
    }
}

// Nim heaps of 0 and 1 lose when the 1s are even in number. Of heaps up to 7, the last decides.
JOB_TEST(very_many_heaps) {
    const Rules *nim = game_compile(job, game_named("nim"), datum_null(), "");
    Counts counts = count_positions(job, (CountQuery){nim, int_of(0), int_of(1), power_of_ten(job, 40)});
    assert_ints_equal(job, counts.total, int_plus(job, power_of_ten(job, 40), 1));
    assert_ints_equal(job, counts.losing, int_plus(job, int_shift_right(job, power_of_ten(job, 40), 1), 1));

    // 8 has the order 3 modulo 73, and 10^18 is 1 more than a multiple of 3.
    counts = count_positions(
        job, (CountQuery){nim, int_of(0), int_of(7), power_of_ten(job, 18), true, int_of(73)});
    assert_int_equal(counts.total.word, 8);
    assert_int_equal(counts.losing.word, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_one_heap_game_counts_as_the_table_does),
        cmocka_unit_test(ranges_across_periods_count_as_the_table_does),
        cmocka_unit_test(counts_with_a_modulus_are_the_exact_ones_reduced),
        cmocka_unit_test(very_many_heaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
