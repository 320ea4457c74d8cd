// GMP aborts when it cannot allocate and must not be jumped out of. So each operation first takes room for
// its result from the job, which may fail, and only then lets GMP work in a temporary of the same size.
// Operands are limited in length, so GMP holds no more than a few tens of kilobytes for a thread.
#include "grundy/int.h"

#include "grundy/bits.h"
#include "grundy/order.h"
#include "grundy/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(GMP_NUMB_BITS == 64 && sizeof(long) == 8, "a word must be one limb and one long");

enum { CALL_WORK = 40, DIGITS_PER_LIMB = 19, BRIEF_DIGITS = 40, BRIEF_END = 12 };

typedef struct {
    mpz_t number;
    mp_limb_t limbs[];
} Big;

// A word as a read-only GMP number.
typedef struct {
    mpz_t number;
    mp_limb_t limb;
} View;

static mpz_srcptr view_of(Int n, View *view) {
    if (n.big)
        return n.big;
    view->limb = n.word < 0 ? -(uint64_t)n.word : (uint64_t)n.word;
    return mpz_roinit_n(view->number, &view->limb, n.word < 0 ? -1 : 1);
}

static size_t limb_count(Int n) {
    return n.big ? mpz_size(n.big) : 1;
}

static Big *reserve(Job *job, size_t limbs) {
    job_charge(job, CALL_WORK + 2 * limbs);
    return job_alloc(job, 1, sizeof(Big) + limbs * sizeof(mp_limb_t));
}

static Int store(Big *big, mpz_srcptr n) {
    if (mpz_fits_slong_p(n))
        return int_of(mpz_get_si(n));
    mp_size_t size = (mp_size_t)mpz_size(n);
    mpn_copyi(big->limbs, mpz_limbs_read(n), size);
    return (Int){.big = mpz_roinit_n(big->number, big->limbs, mpz_sgn(n) * size)};
}

Int int_from_mpz(Job *job, mpz_srcptr n) {
    return mpz_fits_slong_p(n) ? int_of(mpz_get_si(n)) : store(reserve(job, mpz_size(n)), n);
}

Int int_apply(Job *job, void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), Int a, Int b, size_t limbs) {
    JobMark mark = job_mark(job);
    Big *big = reserve(job, limbs + (limb_count(a) > limb_count(b) ? limb_count(a) : limb_count(b)));
    View left, right;
    mpz_t result;
    mpz_init(result);
    operation(result, view_of(a, &left), view_of(b, &right));
    Int n = store(big, result);
    mpz_clear(result);
    if (!n.big)
        job_rewind(job, mark);
    return n;
}

int int_compare_big(Int a, Int b) {
    View left, right;
    int order = mpz_cmp(view_of(a, &left), view_of(b, &right));
    return (order > 0) - (order < 0);
}

int int_order(const void *a, const void *b) {
    return int_compare(*(const Int *)a, *(const Int *)b);
}

size_t ints_bit_length(const Int *numbers, size_t count) {
    size_t longest = 0;
    for (size_t i = 0; i < count; i++)
        longest = size_max(longest, int_bit_length(numbers[i]));
    return longest;
}

static int tuple_order(const void *a, const void *b, void *width) {
    return ints_compare(a, b, *(const size_t *)width);
}

void ints_sort(Job *job, Int *numbers, size_t count, size_t width) {
    size_t ascending = 1;
    while (ascending < count &&
           ints_compare(numbers + (ascending - 1) * width, numbers + ascending * width, width) <= 0)
        ascending++;
    job_charge(job, (ascending < count ? 150 : 3) * count);
    if (ascending < count)
        qsort_r(numbers, count, width * sizeof *numbers, tuple_order, &width);
}

Int int_from_limbs(Job *job, const uint64_t *limbs, size_t count) {
    if (count == 1 && limbs[0] <= INT64_MAX)
        return int_of((int64_t)limbs[0]);
    mpz_t view;
    return int_from_mpz(job, mpz_roinit_n(view, limbs, (mp_size_t)count));
}

Int int_and(Job *job, Int a, Int b) {
    return a.big || b.big ? int_apply(job, mpz_and, a, b, 1) : int_of(a.word & b.word);
}

// Products, quotients and decimal conversions cost about the product of their operands' lengths.
static void charge_product(Job *job, Int a, Int b) {
    job_charge(job, limb_count(a) * limb_count(b) / 2);
}

Int int_mul(Job *job, Int a, Int b) {
    int64_t product;
    if (!a.big && !b.big && !__builtin_mul_overflow(a.word, b.word, &product))
        return int_of(product);
    charge_product(job, a, b);
    return int_apply(job, mpz_mul, a, b, limb_count(a) < limb_count(b) ? limb_count(a) : limb_count(b));
}

Int int_div(Job *job, Int n, Int divisor) {
    if (!n.big && !divisor.big)
        return int_of(n.word / divisor.word - (n.word % divisor.word < 0));
    charge_product(job, n, divisor);
    return int_apply(job, mpz_fdiv_q, n, divisor, 1);
}

Int int_mod(Job *job, Int n, Int divisor) {
    if (!n.big && !divisor.big) {
        int64_t remainder = n.word % divisor.word;
        return int_of(remainder < 0 ? remainder + divisor.word : remainder);
    }
    charge_product(job, n, divisor);
    if (!divisor.big)
        return int_of((int64_t)mpz_fdiv_ui(n.big, (unsigned long)divisor.word));
    return int_apply(job, mpz_fdiv_r, n, divisor, 1);
}

Int int_power(Job *job, Int base, Int exponent) {
    Int power = int_of(1);
    job_charge(job, 5 * int_bit_length(exponent));
    for (size_t bit = int_bit_length(exponent); bit-- > 0;) {
        power = int_mul(job, power, power);
        if (int_bit(exponent, bit))
            power = int_mul(job, power, base);
    }
    return power;
}

Int int_power_mod(Job *job, Int base, Int exponent, Int modulus) {
    job_charge(job, (int_bit_length(exponent) + 1) * (10 + limb_count(modulus) * limb_count(modulus)));
    mpz_ptr power = int_scratch(job, base);
    View exponent_view, modulus_view;
    mpz_powm(power, power, view_of(exponent, &exponent_view), view_of(modulus, &modulus_view));
    return int_from_mpz(job, power);
}

static void square_root(mpz_ptr result, mpz_srcptr n, mpz_srcptr unused) {
    (void)unused;
    mpz_sqrt(result, n);
}

// A double is off by at most one here, and the square of one more still fits an unsigned word.
uint64_t word_sqrt(uint64_t n) {
    uint64_t root = (uint64_t)sqrt((double)n);
    while (root * root > n)
        root--;
    while ((root + 1) * (root + 1) <= n)
        root++;
    return root;
}

Int int_sqrt(Job *job, Int n) {
    if (!n.big)
        return int_of((int64_t)word_sqrt((uint64_t)n.word));
    charge_product(job, n, n);
    return int_apply(job, square_root, n, int_of(0), 0);
}

static void shift_left(mpz_ptr result, mpz_srcptr n, mpz_srcptr bits) {
    mpz_mul_2exp(result, n, mpz_get_ui(bits));
}

static void shift_right(mpz_ptr result, mpz_srcptr n, mpz_srcptr bits) {
    mpz_fdiv_q_2exp(result, n, mpz_get_ui(bits));
}

Int int_shift_left(Job *job, Int n, size_t bits) {
    if (int_bit_length(n) + bits < 63)
        return int_of(n.word << bits);
    return int_apply(job, shift_left, n, int_of((int64_t)bits), bits / 64 + 1);
}

Int int_shift_right(Job *job, Int n, size_t bits) {
    if (!n.big)
        return int_of(bits < 64 ? n.word >> bits : 0);
    return int_apply(job, shift_right, n, int_of((int64_t)bits), 0);
}

size_t int_bit_length(Int n) {
    if (n.big)
        return mpz_sizeinbase(n.big, 2);
    return bits_length((uint64_t)n.word);
}

size_t int_popcount(Int n) {
    return n.big ? mpz_popcount(n.big) : (size_t)__builtin_popcountll((uint64_t)n.word);
}

bool int_bit(Int n, size_t index) {
    return n.big ? mpz_tstbit(n.big, index) : index < 64 && (n.word >> index & 1);
}

Int int_from_digits(Job *job, const char *digits, size_t count, size_t zeros) {
    if (count + zeros < DIGITS_PER_LIMB) {
        int64_t word = 0;
        for (size_t i = 0; i < count + zeros; i++)
            word = 10 * word + (i < count ? digits[i] - '0' : 0);
        return int_of(word);
    }
    size_t limbs = (count + zeros) / DIGITS_PER_LIMB + 1;
    job_charge(job, limbs * limbs / 2);
    Big *big = reserve(job, limbs);
    JobMark mark = job_mark(job);
    const char *text = text_format(job, "0%.*s", (int)count, digits);
    mpz_t result, scale;
    mpz_init_set_str(result, text, 10);
    mpz_init(scale);
    mpz_ui_pow_ui(scale, 10, zeros);
    mpz_mul(result, result, scale);
    Int n = store(big, result);
    mpz_clears(result, scale, NULL);
    job_rewind(job, mark);
    return n;
}

const char *int_text(Job *job, Int n) {
    if (!n.big)
        return text_format(job, "%" PRId64, n.word);
    job_charge(job, CALL_WORK + limb_count(n) * limb_count(n) / 2);
    return mpz_get_str(job_alloc(job, mpz_sizeinbase(n.big, 10) + 2, 1), 10, n.big);
}

const char *int_brief(Job *job, Int n) {
    const char *text = int_text(job, n);
    size_t length = strlen(text);
    if (length <= BRIEF_DIGITS)
        return text;
    return text_format(job, "%.*s…%s (%zu digits)", BRIEF_END, text, text + length - BRIEF_END, length);
}

static void clear_scratch(void *scratch) {
    mpz_clear(scratch);
}

mpz_ptr int_scratch(Job *job, Int initial) {
    mpz_ptr scratch = job_alloc(job, 1, sizeof(mpz_t));
    mpz_init(scratch); // allocates nothing since GMP 6.2, so job_defer may still fail
    job_defer(job, clear_scratch, scratch);
    if (!int_is(initial, 0))
        int_store(scratch, initial);
    return scratch;
}

void int_store(mpz_ptr scratch, Int n) {
    View view;
    mpz_set(scratch, view_of(n, &view));
}
