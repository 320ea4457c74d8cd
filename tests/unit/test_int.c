#include "support.h"

#include <string.h>

// Numbers around the edge of a word, where the two representations meet, and well beyond it.
static Int random_signed(Job *job) {
    Int n = random_below(3) ? random_int(job, (size_t)random_between(0, 200))
                            : int_plus(job, int_of(INT64_MAX), random_between(-2, 2));
    return random_below(2) ? n : int_sub(job, int_of(0), n);
}

static void assert_same(Job *job, Int n, mpz_srcptr expected) {
    assert_int_equal(mpz_cmp(int_scratch(job, n), expected), 0);
    assert_int_equal(n.big == NULL, mpz_fits_slong_p(expected) != 0);
}

JOB_TEST(arithmetic_agrees_with_gmp) {
    static const struct {
        Int (*ours)(Job *, Int, Int);
        void (*theirs)(mpz_ptr, mpz_srcptr, mpz_srcptr);
        bool divides;
    } operations[] = {{int_add, mpz_add, false},  {int_sub, mpz_sub, false}, {int_mul, mpz_mul, false},
                      {int_xor, mpz_xor, false},  {int_and, mpz_and, false}, {int_div, mpz_fdiv_q, true},
                      {int_mod, mpz_fdiv_r, true}};
    for (int round = 0; round < 3000; round++) {
        JobMark mark = job_mark(job);
        Int a = random_signed(job), b = random_signed(job);
        mpz_ptr left = int_scratch(job, a), right = int_scratch(job, b), expected = int_scratch(job, a);
        assert_int_equal(int_less(a, b), mpz_cmp(left, right) < 0);
        for (size_t i = 0; i < sizeof operations / sizeof *operations; i++) {
            if (operations[i].divides && int_sign(b) <= 0)
                continue;
            operations[i].theirs(expected, left, right);
            assert_same(job, operations[i].ours(job, a, b), expected);
        }
        job_rewind(job, mark);
    }
}

JOB_TEST(roots_and_shifts_agree_with_gmp) {
    for (int round = 0; round < 3000; round++) {
        JobMark mark = job_mark(job);
        Int root = random_int(job, (size_t)random_between(1, 70));
        Int n = int_plus(job, int_mul(job, root, root), int_is(root, 0) ? 0 : random_between(-1, 1));
        size_t bits = random_below(140);
        mpz_ptr number = int_scratch(job, n), expected = int_scratch(job, n);
        mpz_sqrt(expected, number);
        assert_same(job, int_sqrt(job, n), expected);
        mpz_mul_2exp(expected, number, bits);
        assert_same(job, int_shift_left(job, n, bits), expected);
        mpz_fdiv_q_2exp(expected, number, bits);
        assert_same(job, int_shift_right(job, n, bits), expected);
        assert_int_equal(int_bit(n, bits), mpz_tstbit(number, bits));
        job_rewind(job, mark);
    }
}

JOB_TEST(decimal_text_round_trips) {
    const char *samples[] = {"0", "999999999999999999", "9223372036854775807", "9223372036854775808",
                             "18446744073709551616"};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++)
        assert_string_equal(int_text(job, int_parse(job, samples[i])), samples[i]);
    assert_int_equal(strlen(int_text(job, power_of_ten(job, 9999))), 10000);
    assert_string_equal(int_brief(job, power_of_ten(job, 100)), "100000000000…000000000000 (101 digits)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_agrees_with_gmp),
        cmocka_unit_test(roots_and_shifts_agree_with_gmp),
        cmocka_unit_test(decimal_text_round_trips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
