// With N heaps of which a have the sign + and b the sign -, the balance is d = a - b. The sum over positions
// of k heaps is d^k if they are ordered, and otherwise the coefficient of x^k in f = (1 - x)^-a (1 + x)^-b.
#include "signed_sums.h"

#include "grundy/kernels.h"
#include "grundy/text.h"

enum {
    MAX_COUNT_DIGITS = 10000,
    MAX_COUNT_BITS = 33220, // of a number with that many digits
    MAX_UNORDERED_HEAPS = 10000,
    SPARE_LIMBS = 8,
};

static const int64_t MAX_ORDERED_HEAPS = 1000000000000000000;

static void charge_product(Job *job, mpz_srcptr a, mpz_srcptr b) {
    job_charge(job, 10 + mpz_size(a) * mpz_size(b));
}

// ---- Exact sums

static Int binomial(Job *job, Int n, Int k) {
    k = int_min(k, int_sub(job, n, k));
    job_charge(job, 20 * (uint64_t)k.word * (int_bit_length(n) / 8 + 1));
    mpz_ptr result = int_scratch(job, n);
    mpz_bin_ui(result, result, (unsigned long)k.word);
    return int_from_mpz(job, result);
}

// For a balance of 0 or more, f = (1 + x)^d (1 - x²)^-a. So the sum is over i + 2j = k of C(d, i) C(a + j -
// 1, j), which has few terms if either k or N is small, and no term is above the count of all positions.
static Int unordered_exactly(Job *job, Int heaps, Int balance, Int k) {
    Int most = int_shift_right(job, int_add(job, heaps, balance), 1);
    // The term, and what it is made of, go from i to i + 2.
    enum { TERM, UNCHOSEN, PAIRS, TOP, SUM, VARIABLES };
    Int pairs = int_shift_right(job, k, 1), top = int_plus(job, int_add(job, most, pairs), -1);
    int64_t i = int_bit(k, 0);
    Int term = int_mul(job, binomial(job, top, pairs), i ? balance : int_of(1));
    Int at[VARIABLES] = {
        [TERM] = term, [UNCHOSEN] = int_plus(job, balance, -i), [PAIRS] = pairs, [TOP] = top, [SUM] = term};
    Buffer *room = buffer_create(job);
    for (JobMark mark = job_mark(job); int_sign(at[PAIRS]) > 0 && int_less(int_of(1), at[UNCHOSEN]); i += 2) {
        job_charge(job, 20);
        Int above = int_mul(job, int_mul(job, at[UNCHOSEN], int_plus(job, at[UNCHOSEN], -1)), at[PAIRS]);
        at[TERM] =
            int_div(job, int_mul(job, at[TERM], above), int_mul(job, int_of((i + 1) * (i + 2)), at[TOP]));
        at[SUM] = int_add(job, at[SUM], at[TERM]);
        at[UNCHOSEN] = int_plus(job, at[UNCHOSEN], -2);
        at[PAIRS] = int_plus(job, at[PAIRS], -1);
        at[TOP] = int_plus(job, at[TOP], -1);
        int_rewind_keeping(job, mark, room, at, VARIABLES);
    }
    return at[SUM];
}

static int64_t most_heaps_with_modulus(CountQuery query) {
    return query.ordered ? MAX_ORDERED_HEAPS : MAX_UNORDERED_HEAPS;
}

static _Noreturn void refuse_digits(Job *job, CountQuery query) {
    int64_t most = most_heaps_with_modulus(query);
    job_fail(
        job,
        (Fault){.code = ERROR_TOO_LARGE,
                .reason = "count_digits",
                .pointer = "/heap_count",
                .limit = MAX_COUNT_DIGITS},
        "The number of positions has more than %d digits. %s", MAX_COUNT_DIGITS,
        int_less(int_of(most), query.heap_count)
            ? text_format(job, "Ask for fewer heaps; with a \"modulus\" there may be %lld.", (long long)most)
            : "Give a \"modulus\", or ask for fewer heaps.");
}

// The count of all positions is N^k or C(N + k - 1, k), and C(n, r) is at least (n / r)^r. What passes this
// test is within a small factor of the limit's length.
static void admit_exact(Job *job, CountQuery query, Int heaps) {
    Int base = heaps, exponent = query.heap_count;
    if (!query.ordered) {
        exponent = int_min(exponent, int_plus(job, heaps, -1));
        base = int_div(job, int_plus(job, int_add(job, heaps, query.heap_count), -1),
                       int_max(exponent, int_of(1)));
    }
    if (int_less(int_of(MAX_COUNT_BITS), int_mul(job, exponent, int_of((int64_t)int_bit_length(base) - 1))))
        refuse_digits(job, query);
    Int total = query.ordered
                    ? int_power(job, heaps, query.heap_count)
                    : binomial(job, int_add(job, int_plus(job, heaps, -1), query.heap_count), exponent);
    if (int_bit_length(total) >= MAX_COUNT_BITS &&
        !int_less(total, int_from_digits(job, "1", 1, MAX_COUNT_DIGITS)))
        refuse_digits(job, query);
}

// ---- Sums with a modulus

// From (1 - x²) f' = (d + Nx) f, the coefficients times n! obey e(n + 1) = d e(n) + n (N + n - 1) e(n - 1),
// which needs no division.
static Int unordered_modulo(Job *job, const SignedSums *sums, Int balance) {
    mpz_ptr precision = int_scratch(job, sums->precision),
            d = int_scratch(job, int_mod(job, balance, sums->argument_period));
    mpz_ptr heaps = int_scratch(job, int_mod(job, sums->heaps, sums->argument_period)),
            factor = int_scratch(job, int_of(0));
    mpz_ptr earlier = int_scratch(job, int_of(0)), latest = int_scratch(job, int_of(1));
    for (unsigned long n = 0; n < (unsigned long)sums->query.heap_count.word; n++) {
        mpz_add_ui(factor, heaps, n);
        mpz_sub_ui(factor, factor, 1);
        mpz_mul_ui(factor, factor, n);
        charge_product(job, latest, factor);
        charge_product(job, latest, d);
        mpz_mul(earlier, earlier, factor);
        mpz_addmul(earlier, latest, d);
        mpz_swap(earlier, latest);
        if (mpz_size(latest) > mpz_size(precision) + SPARE_LIMBS) {
            mpz_mod(earlier, earlier, precision);
            mpz_mod(latest, latest, precision);
        }
    }
    return int_from_mpz(job, latest);
}

// The sums come out times k!. The part of k! that shares no prime with the modulus has an inverse; the other
// is divided out at the end, so the precision grows by it. And modulo p^e, a binomial C(x, i) depends on x
// only modulo p^e times the largest power of p up to i, which keeps the loop's factors small.
static void prepare_unordered(Job *job, SignedSums *sums) {
    Int modulus = sums->query.modulus;
    int64_t k = sums->query.heap_count.word;
    size_t prime_count;
    const uint32_t *primes = primes_below(job, (size_t)k + 1, &prime_count);
    mpz_ptr divisor = int_scratch(job, int_of(1)), unit = int_scratch(job, int_of(1));
    mpz_ptr period = int_scratch(job, int_shift_left(job, sums->precision, 1)),
            power = int_scratch(job, int_of(0));
    for (const uint32_t *prime = primes; prime < primes + prime_count; prime++) {
        bool is_shared = int_is(int_mod(job, modulus, int_of(*prime)), 0);
        unsigned long exponent = 0;
        for (int64_t multiples = k / *prime; multiples > 0; multiples /= *prime) {
            exponent += (unsigned long)multiples;
            mpz_mul_ui(period, period, is_shared ? *prime : 1);
        }
        mpz_ui_pow_ui(power, *prime, exponent);
        mpz_ptr part = is_shared ? divisor : unit;
        charge_product(job, part, power);
        mpz_mul(part, part, power);
    }
    mpz_ptr big_modulus = int_scratch(job, modulus);
    charge_product(job, unit, big_modulus);
    mpz_invert(unit, unit, big_modulus);
    sums->inverse = int_from_mpz(job, unit);
    sums->divisor = int_from_mpz(job, divisor);
    sums->argument_period = int_from_mpz(job, period);
    sums->precision = int_mul(job, sums->precision, sums->divisor);
}

SignedSums signed_sums_create(Job *job, CountQuery query, size_t most_averaged) {
    SignedSums sums = {.query = query,
                       .heaps = int_plus(job, int_sub(job, query.to, query.from), 1),
                       .precision = int_mul(job, query.modulus, int_of((int64_t)most_averaged)),
                       .divisor = int_of(1),
                       .inverse = int_of(1)};
    if (int_is(query.modulus, 0)) {
        admit_exact(job, query, sums.heaps);
        return sums;
    }
    int64_t limit = most_heaps_with_modulus(query);
    if (int_less(int_of(limit), query.heap_count))
        job_fail(job,
                 (Fault){.code = ERROR_TOO_LARGE,
                         .reason = "heap_count",
                         .pointer = "/heap_count",
                         .limit = (uint64_t)limit},
                 "\"heap_count\" is %s, and with a modulus it goes up to %s.",
                 int_brief(job, query.heap_count),
                 query.ordered ? "10^18" : "10000 for unordered heaps, or 10^18 for ordered ones");
    if (!query.ordered)
        prepare_unordered(job, &sums);
    return sums;
}

Int signed_sum(Job *job, const SignedSums *sums, Int balance) {
    Int k = sums->query.heap_count;
    if (int_is(sums->precision, 0))
        return sums->query.ordered ? int_power(job, balance, k)
                                   : unordered_exactly(job, sums->heaps, balance, k);
    return sums->query.ordered ? int_power_mod(job, balance, k, sums->precision)
                               : unordered_modulo(job, sums, balance);
}

Int signed_sums_average(Job *job, const SignedSums *sums, Int total, size_t count) {
    Int average = int_div(job, total, int_mul(job, sums->divisor, int_of((int64_t)count)));
    return int_is(sums->precision, 0)
               ? average
               : int_mod(job, int_mul(job, average, sums->inverse), sums->query.modulus);
}
