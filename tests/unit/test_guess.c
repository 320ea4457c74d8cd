// Guessed patterns against planted ones, and against a plain search of every pattern.
#include "grundy/guess.h"
#include "support.h"

// ---- Plain versions

// The case's value at the heap modulus·q + r, or -1 if it has none.
static int64_t plain_case(const uint32_t *values, Case formula, size_t modulus, size_t heap) {
    int64_t term = formula.slope * (int64_t)(heap / modulus) + formula.offset;
    if (!formula.factor)
        return term;
    return term >= 0 && term < (int64_t)heap ? formula.factor * values[term] + formula.addend : -1;
}

// One past the last heap of the residue of `last` that the case does not fit.
static size_t plain_start(const uint32_t *values, Case formula, size_t modulus, size_t last) {
    for (int64_t heap = (int64_t)last; heap >= 0; heap -= (int64_t)modulus)
        if (plain_case(values, formula, modulus, (size_t)heap) != values[heap])
            return (size_t)heap + 1;
    return 0;
}

static size_t plain_least_start(const uint32_t *values, size_t modulus, size_t last) {
    int64_t m = (int64_t)modulus, q = (int64_t)(last / modulus), wanted = values[last];
    int64_t rise = wanted - values[last - modulus];
    size_t least = rise < 0 ? last : plain_start(values, (Case){rise, wanted - rise * q}, modulus, last);
    for (int64_t slope = 0; slope < m && m <= MAX_RECURSIVE_MODULUS; slope++)
        for (int64_t offset = -m; offset <= m; offset++)
            for (int64_t factor = 1; factor <= MAX_CASE_FACTOR; factor++) {
                Case formula = {slope, offset, factor};
                formula.addend = wanted - plain_case(values, formula, modulus, last);
                size_t start = plain_start(values, formula, modulus, last);
                least = start < least ? start : least;
            }
    return least;
}

static bool plain_find(const uint32_t *values, size_t count, Pattern *found) {
    for (size_t modulus = 1; MIN_CASE_VALUES * modulus <= count; modulus++) {
        size_t from = 0;
        for (size_t last = count - modulus; last < count && 4 * from < count; last++) {
            size_t start = plain_least_start(values, modulus, last);
            from = start > from ? start : from;
        }
        *found = (Pattern){.modulus = modulus, .from = from};
        if (4 * from < count && (count - from) / modulus >= MIN_CASE_VALUES)
            return true;
    }
    return false;
}

// ---- Planted patterns

// Where the pattern has not begun or gives no sound value, the value is random.
static uint32_t *planted_values(Job *job, Pattern pattern, size_t count) {
    uint32_t *values = JOB_ARRAY(job, uint32_t, count);
    for (size_t heap = 0; heap < count; heap++) {
        int64_t value = plain_case(values, pattern.cases[heap % pattern.modulus], pattern.modulus, heap);
        bool is_sound = heap >= pattern.from && value >= 0 && value <= INT32_MAX;
        values[heap] = (uint32_t)(is_sound ? value : random_between(0, 3));
    }
    return values;
}

static Pattern random_pattern(Job *job, int64_t modulus, size_t from) {
    Case *cases = JOB_ARRAY(job, Case, (size_t)modulus);
    int64_t saltus = random_between(0, 2), recursive_in_four = random_between(0, 4);
    for (int64_t residue = 0; residue < modulus; residue++)
        if (modulus > MAX_RECURSIVE_MODULUS)
            cases[residue] = (Case){saltus, random_between(0, 5)};
        else if (random_between(0, 3) >= recursive_in_four)
            cases[residue] = (Case){random_between(0, 2), random_between(0, 2) - (random_below(30) == 0)};
        else
            cases[residue] = (Case){random_between(0, modulus - 1), random_between(-modulus, modulus),
                                    random_below(3) ? 1 : random_between(2, MAX_CASE_FACTOR),
                                    random_between(0, 2) - (random_below(10) == 0)};
    return (Pattern){.modulus = (size_t)modulus, .from = from, .cases = cases};
}

static void assert_fits(const Pattern *pattern) {
    for (size_t heap = pattern->from; heap < pattern->count; heap++)
        assert_int_equal(
            plain_case(pattern->values, pattern->cases[heap % pattern->modulus], pattern->modulus, heap),
            pattern->values[heap]);
}

// The sizes and starts lie on both sides of what is allowed, and some tables are spoilt at one heap.
JOB_TEST(the_least_modulus_and_start_are_those_of_plain_search) {
    size_t fitted = 0, beyond_recursion = 0;
    for (int round = 0; round < 1200; round++) {
        JobMark mark = job_mark(job);
        int64_t modulus = random_between(1, round % 8 ? 6 : 40);
        size_t count = (size_t)random_between(15 * modulus, 40 * modulus);
        size_t from = random_below(3) ? random_below(count / 4) : count / 4 + random_below(3);
        uint32_t *values = planted_values(job, random_pattern(job, modulus, from), count);
        values[random_below(count)] += random_below(5) == 0;
        Pattern found, expected;
        bool has_pattern = plain_find(values, count, &expected);
        assert_int_equal(pattern_find(job, values, count, &found), has_pattern);
        if (has_pattern) {
            assert_int_equal(found.modulus, expected.modulus);
            assert_int_equal(found.from, expected.from);
            assert_fits(&found);
        }
        fitted += has_pattern;
        beyond_recursion += has_pattern && found.modulus > MAX_RECURSIVE_MODULUS;
        job_rewind(job, mark);
    }
    assert_in_range(fitted, 300, 900);
    assert_true(beyond_recursion > 5);
}

// From the heap 1,000 on, it refers only to smaller heaps and its values are neither negative nor huge.
static Pattern sound_pattern(Job *job, int64_t modulus) {
    Case *cases = JOB_ARRAY(job, Case, (size_t)modulus);
    for (int64_t residue = 0; residue < modulus; residue++) {
        int64_t slope = random_between(0, modulus - 1);
        int64_t factor = 2 * slope > modulus ? 1 : random_between(1, MAX_CASE_FACTOR);
        cases[residue] =
            slope == 0 || random_below(4) == 0
                ? (Case){random_between(0, 9), random_between(0, 9)}
                : (Case){slope, random_between(-modulus, modulus) * 7 / 8, factor, random_between(0, 2)};
    }
    return (Pattern){.modulus = (size_t)modulus, .from = 1000, .cases = cases};
}

JOB_TEST(a_planted_pattern_of_each_modulus_is_found_and_predicts_later_values) {
    enum { COUNT = 4097, FURTHER = 3 * COUNT };
    for (int64_t modulus = 1; modulus <= MAX_RECURSIVE_MODULUS; modulus++) {
        Pattern planted = sound_pattern(job, modulus);
        uint32_t *values = planted_values(job, planted, FURTHER);
        Pattern found;
        assert_true(pattern_find(job, values, COUNT, &found));
        assert_in_range(found.modulus, 1, modulus);
        for (size_t heap = 0; heap < FURTHER; heap += 7) {
            JobMark mark = job_mark(job);
            Int value;
            assert_true(pattern_value(job, &found, int_of((int64_t)heap), &value));
            assert_true(int_is(value, values[heap]));
            job_rewind(job, mark);
        }
    }
}

// The even cases make G(2q) = G(q - 1) + 1, so either side could stand in the second case.
JOB_TEST(the_simplest_case_is_chosen) {
    enum { COUNT = 1000 };
    const Case cases[] = {{2, -1, 1, 1}, {2, 0, 1, 0}, {2, 0, 1, 1}, {1, 0}};
    Pattern planted = {.modulus = 4, .from = 2, .cases = cases}, found;
    assert_true(pattern_find(job, planted_values(job, planted, COUNT), COUNT, &found));
    assert_int_equal(found.modulus, 4);
    assert_in_range(plain_start(found.values, (Case){1, -1, 1, 1}, 4, COUNT - 3), 0, found.from);
    assert_string_equal(case_text(job, found.cases[1]), "G(2*q)");
}

JOB_TEST(cases_are_written_as_a_person_would) {
    const struct {
        Case formula;
        const char *text;
    } samples[] = {{{0, 0}, "0"},
                   {{0, 7}, "7"},
                   {{1, 0}, "q"},
                   {{1, -1}, "q - 1"},
                   {{8, 7}, "8*q + 7"},
                   {{1, 0, 1}, "G(q)"},
                   {{2, -2, 1, -3}, "G(2*q - 2) - 3"},
                   {{3, 1, 2, 1}, "2*G(3*q + 1) + 1"}};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++)
        assert_string_equal(case_text(job, samples[i].formula), samples[i].text);
}

JOB_TEST(a_short_table_has_no_pattern) {
    const uint32_t zeros[MIN_CASE_VALUES] = {0};
    Pattern found;
    for (size_t count = 1; count <= MIN_CASE_VALUES; count++)
        assert_int_equal(pattern_find(job, zeros, count, &found), count == MIN_CASE_VALUES);
}

// Almost every case of every modulus fits this table up to its one exception.
JOB_TEST(the_work_is_linear) {
    enum { COUNT = 1000000 };
    uint32_t *values = JOB_ZEROS(job, uint32_t, COUNT);
    values[COUNT - 1000] = 1;
    job->limits.allowance = job->credit = 20 * (int64_t)COUNT;
    assert_false(pattern_find(job, values, COUNT, &(Pattern){0}));
}

// ---- Large heaps

static Pattern from_zero(size_t modulus, const Case *cases) {
    static const uint32_t zero = 0;
    return (Pattern){.modulus = modulus, .from = 1, .cases = cases, .values = &zero, .count = 1};
}

JOB_TEST(recursion_runs_through_ten_thousand_digits) {
    Pattern ones = from_zero(2, (const Case[]){{1, 0, 1, 0}, {1, 0, 1, 1}});
    Pattern itself = from_zero(2, (const Case[]){{1, 0, 2, 0}, {1, 0, 2, 1}});
    Int heap = random_int(job, 33000), value;
    assert_true(pattern_value(job, &ones, heap, &value));
    assert_true(int_is(value, (int64_t)int_popcount(heap)));
    assert_true(pattern_value(job, &itself, heap, &value));
    assert_ints_equal(job, value, heap);
}

JOB_TEST(a_negative_value_on_the_way_gives_none) {
    Pattern balance = from_zero(2, (const Case[]){{1, 0, 1, -1}, {1, 0, 1, 1}});
    Int value;
    assert_true(pattern_value(job, &balance, int_of(0x36), &value));
    assert_true(int_is(value, 2));
    assert_false(pattern_value(job, &balance, int_of(0x4), &value));
    assert_false(pattern_value(job, &balance, int_of(0x27), &value));
}

static void apply_to_a_long_heap(Job *job, void *pattern) {
    pattern_value(job, pattern, power_of_ten(job, 9999), &(Int){0});
}

JOB_TEST(long_recursion_is_charged_and_limited) {
    Pattern steep = from_zero(3, (const Case[]){{2, 0, 4, 1}, {2, 0, 4, 1}, {2, 1, 4, 1}});
    assert_job_fails(job, ERROR_TOO_LARGE, apply_to_a_long_heap, &steep);
    assert_int_equal(job->error.limit, MAX_GUESS_DIGITS);
    job->limits.allowance = job->credit = 1000000;
    assert_job_fails(job, ERROR_NEEDS_WORKER, apply_to_a_long_heap, &steep);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_least_modulus_and_start_are_those_of_plain_search),
        cmocka_unit_test(a_planted_pattern_of_each_modulus_is_found_and_predicts_later_values),
        cmocka_unit_test(the_simplest_case_is_chosen),
        cmocka_unit_test(cases_are_written_as_a_person_would),
        cmocka_unit_test(a_short_table_has_no_pattern),
        cmocka_unit_test(the_work_is_linear),
        cmocka_unit_test(recursion_runs_through_ten_thousand_digits),
        cmocka_unit_test(a_negative_value_on_the_way_gives_none),
        cmocka_unit_test(long_recursion_is_charged_and_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
