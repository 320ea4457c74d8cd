// Every kernel against the mex rule, with portable and vector loops, stopped and resumed at random points.
#include "kernels/fill.h"
#include "plain_tables.h"

#include <string.h>

static const OctalCode GRUNDYS_GAME = {.digits = {4}, .length = 1, .unequal = true};

// Fills in a few random pieces, some of which a budget cuts short.
static uint16_t *fill_in_pieces(Job *job, Kernel *kernel, const void *rules, const Loops *loops,
                                size_t count) {
    uint16_t *values = JOB_ARRAY(job, uint16_t, count);
    memset(values, 0xAA, count * sizeof *values);
    for (size_t done = 0; done < count;) {
        Job piece;
        int64_t allowance = random_below(3) ? 0 : random_between(1, 100 * (int64_t)count);
        job_start(&piece, (JobLimits){.memory = job->limits.memory, .allowance = allowance});
        size_t to = size_min(done + 1 + random_below(count), count);
        size_t reached = fill_run(&piece, kernel, rules,
                                  (Fill){.values = values, .count = done, .to = to, .loops = loops});
        assert_in_range(reached, allowance ? done : to, to);
        job_finish(&piece);
        done = reached;
    }
    return values;
}

static void assert_kernel_gives(Job *job, Kernel *kernel, const void *rules, const uint16_t *expected,
                                size_t count) {
    size_t size = count * sizeof *expected;
    assert_memory_equal(fill_in_pieces(job, kernel, rules, &PORTABLE_LOOPS, count), expected, size);
    assert_memory_equal(fill_in_pieces(job, kernel, rules, loops_fastest(), count), expected, size);
}

static void check_code(Job *job, OctalCode code, size_t count) {
    JobMark mark = job_mark(job);
    assert_kernel_gives(job, octal_kernel, &code, plain_octal_table(job, &code, count), count);
    job_rewind(job, mark);
}

JOB_TEST(codes_that_split_in_two) {
    for (int round = 0; round < 40; round++)
        check_code(job, random_code(4, 7), 4000);
    for (int round = 0; round < 12; round++)
        check_code(job, random_code(MAX_CODE_DIGITS, 7), 2500);
}

JOB_TEST(unequal_splits) {
    check_code(job, GRUNDYS_GAME, 12000);
    for (int round = 0; round < 20; round++) {
        OctalCode code = random_code(3, 7);
        code.unequal = true;
        check_code(job, code, 3000);
    }
}

JOB_TEST(codes_that_split_in_three) {
    for (int round = 0; round < 100; round++)
        check_code(job, random_code(round % 10 ? 3 : 40, 15), 150);
    check_code(job, code_of("0.3F"), 600);
    check_code(job, code_of("C.0"), 600);
}

JOB_TEST(codes_that_never_split) {
    for (int round = 0; round < 100; round++)
        check_code(job, random_code(round % 2 ? 6 : MAX_CODE_DIGITS, 3), 1500);
}

// Too long for a plain table: each value is the mex of the earlier ones at a sample of heaps.
JOB_TEST(long_tables) {
    const struct {
        OctalCode code;
        size_t count;
    } games[] = {{GRUNDYS_GAME, 110000},    {code_of("0.6"), 50000},   {code_of("0.007"), 20000},
                 {code_of("0.127"), 60000}, {code_of("0.376"), 50000}, {code_of("0.165"), 20000}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        size_t count = games[i].count;
        uint16_t *values = JOB_ARRAY(job, uint16_t, count);
        assert_int_equal(octal_extend(job, &games[i].code, values, 0, count), count);
        for (int sample = 0; sample < 300; sample++) {
            size_t heap = random_below(count);
            assert_int_equal(values[heap], plain_octal_value(&games[i].code, values, heap));
        }
        assert_memory_equal(fill_in_pieces(job, octal_kernel, &games[i].code, &PORTABLE_LOOPS, count), values,
                            count * sizeof *values);
    }
}

static void check_set(Job *job, size_t most, size_t largest, size_t count) {
    JobMark mark = job_mark(job);
    SubtractionSet set;
    set.members = random_set(job, most, largest, &set.count);
    assert_kernel_gives(job, subtraction_kernel, &set,
                        plain_subtraction_table(job, set.members, set.count, count), count);
    job_rewind(job, mark);
}

JOB_TEST(subtraction_sets) {
    for (int round = 0; round < 40; round++) {
        check_set(job, 8, 40, 500);
        check_set(job, 150, 150, 1000);
        check_set(job, 100, 5000, 4000);
    }
    for (int round = 0; round < 4; round++) // far members
        check_set(job, 400, 25000, 30000);
    for (int round = 0; round < 8; round++) // values past what the sets of bits hold
        check_set(job, 1500, 1500, 3000);
    assert_kernel_gives(job, subtraction_kernel, &(SubtractionSet){0}, JOB_ZEROS(job, uint16_t, 50), 50);
}

static void pass_the_largest_value(Job *job, void *context) {
    (void)context;
    uint32_t *members = JOB_ARRAY(job, uint32_t, VALUE_LIMIT);
    uint16_t *values = JOB_ARRAY(job, uint16_t, VALUE_LIMIT + 1);
    for (uint32_t heap = 0; heap < VALUE_LIMIT; heap++) {
        members[heap] = heap + 1;
        values[heap] = (uint16_t)heap;
    }
    subtraction_extend(job, members, VALUE_LIMIT, values, VALUE_LIMIT - 3, VALUE_LIMIT + 1);
}

JOB_TEST(a_value_past_16_bits_is_refused) {
    assert_job_fails(job, ERROR_TOO_LARGE, pass_the_largest_value, NULL);
    assert_int_equal(job->error.limit, UINT16_MAX);
}

static bool is_prime(size_t n) {
    for (size_t divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0)
            return false;
    return n >= 2;
}

JOB_TEST(primes_are_those_of_trial_division) {
    const size_t bounds[] = {0, 1, 2, 3, 4, 9, 10, 17, 18, 1100000};
    for (size_t i = 0; i < sizeof bounds / sizeof *bounds; i++) {
        size_t count = 0, listed = 0;
        const uint32_t *primes = primes_below(job, bounds[i], &count);
        for (size_t n = 0; n < bounds[i]; n++)
            if (is_prime(n))
                assert_true(listed < count && primes[listed++] == n);
        assert_int_equal(listed, count);
    }
}

JOB_TEST(subtract_a_prime) {
    size_t count = 30000, prime_count = 0;
    const uint32_t *primes = primes_below(job, count, &prime_count);
    assert_kernel_gives(job, primes_kernel, NULL, plain_subtraction_table(job, primes, prime_count, count),
                        count);
}

static uint16_t plain_wythoff_value(const uint16_t *triangle, size_t small, size_t large) {
    bool seen[2 * WYTHOFF_TABLE_SIDE] = {0};
    for (size_t take = 1; take <= small; take++)
        seen[triangle[wythoff_index(small - take, large)]] =
            seen[triangle[wythoff_index(small - take, large - take)]] = true;
    for (size_t other = 0; other < large; other++)
        seen[triangle[other < small ? wythoff_index(other, small) : wythoff_index(small, other)]] = true;
    return (uint16_t)((bool *)memchr(seen, 0, sizeof seen) - seen);
}

JOB_TEST(wythoff_triangles) {
    uint16_t *whole = JOB_ARRAY(job, uint16_t, wythoff_index(0, WYTHOFF_TABLE_SIDE));
    wythoff_fill(job, whole, WYTHOFF_TABLE_SIDE);
    for (size_t large = 0; large < WYTHOFF_TABLE_SIDE; large++)
        for (size_t small = large < 200 ? 0 : random_below(large); small <= large;
             small += large < 200 ? 1 : 1500)
            assert_int_equal(whole[wythoff_index(small, large)], plain_wythoff_value(whole, small, large));
    for (size_t side = 1; side < 700; side += 1 + side / 4) {
        uint16_t *triangle = JOB_ARRAY(job, uint16_t, wythoff_index(0, side));
        wythoff_fill(job, triangle, side);
        assert_memory_equal(triangle, whole, wythoff_index(0, side) * sizeof *whole);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_that_split_in_two),
        cmocka_unit_test(unequal_splits),
        cmocka_unit_test(codes_that_split_in_three),
        cmocka_unit_test(codes_that_never_split),
        cmocka_unit_test(long_tables),
        cmocka_unit_test(subtraction_sets),
        cmocka_unit_test(a_value_past_16_bits_is_refused),
        cmocka_unit_test(primes_are_those_of_trial_division),
        cmocka_unit_test(subtract_a_prime),
        cmocka_unit_test(wythoff_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
