// Apparent periods against their definition.
#include "grundy/period.h"
#include "plain_tables.h"

static bool plain_apparent(const uint32_t *values, size_t count, Repetition *found) {
    for (size_t period = 1; period < count; period++) {
        int64_t saltus = (int64_t)values[count - 1] - values[count - 1 - period];
        size_t start = count - period;
        while (start > 0 && values[start - 1 + period] == values[start - 1] + saltus)
            start--;
        *found = (Repetition){.preperiod = start, .period = period, .saltus = saltus};
        if (saltus >= 0 && 2 * start <= count && start + 3 * period <= count)
            return true;
    }
    return false;
}

JOB_TEST(random_lists) {
    size_t periodic = 0;
    for (int round = 0; round < 20000; round++) {
        uint32_t values[80];
        size_t count = random_below(80), period = 1 + random_below(12), start = period + random_below(30);
        int64_t saltus = random_between(-1, 2);
        for (size_t i = 0; i < count; i++)
            values[i] = (uint32_t)(i < start ? random_between(100, 101) : values[i - period] + saltus);
        Repetition found = {0}, expected = {0};
        bool repeats = plain_apparent(values, count, &expected);
        assert_int_equal(period_apparent(job, values, count, &found), repeats);
        if (repeats)
            assert_memory_equal(&found, &expected, sizeof found);
        periodic += repeats;
    }
    assert_in_range(periodic, 2000, 18000);
}

JOB_TEST(an_arithmetic_period) {
    OctalCode code = code_of("0.3F");
    const uint16_t *table = plain_octal_table(job, &code, 401);
    uint32_t values[401];
    for (size_t heap = 0; heap <= 400; heap++)
        values[heap] = table[heap];
    Repetition found = {0};
    assert_true(period_apparent(job, values, 401, &found));
    assert_true(found.period == 6 && found.saltus == 3);
}

// Every period holds for almost half of this list, which would make a search period by period quadratic.
JOB_TEST(the_work_is_linear) {
    enum { COUNT = 300000 };
    uint32_t *values = JOB_ZEROS(job, uint32_t, COUNT);
    values[COUNT / 2 + 1] = 1;
    job->limits.allowance = job->credit = 10 * (int64_t)COUNT;
    assert_false(period_apparent(job, values, COUNT, &(Repetition){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_lists),
        cmocka_unit_test(an_arithmetic_period),
        cmocka_unit_test(the_work_is_linear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
