// The numbers below F = 2^(2^n) are a field, and F times itself is F + F / 2 (Conway). So a product of two
// numbers is made of four products of their halves.
#include "nim_product.h"

#include "grundy/bits.h"
#include "grundy/order.h"

#include <pthread.h>

enum { TABLE_BITS = 8, WORK_PER_WORD = 150 };

static uint8_t small_products[1 << TABLE_BITS][1 << TABLE_BITS];
static pthread_once_t tabled = PTHREAD_ONCE_INIT;

// `bits` is a power of two, and both numbers have no more. `known_bits` is how far the table has been filled.
static uint64_t multiply(uint64_t a, uint64_t b, unsigned bits, unsigned known_bits) {
    if (a <= 1 || b <= 1)
        return a * b;
    if (bits <= known_bits)
        return small_products[a][b];
    unsigned half = bits / 2;
    uint64_t mask = bits_mask(half), lows = multiply(a & mask, b & mask, half, known_bits);
    uint64_t highs = multiply(a >> half, b >> half, half, known_bits),
             sums = multiply((a ^ a >> half) & mask, (b ^ b >> half) & mask, half, known_bits);
    return (sums ^ lows) << half | (lows ^ multiply(highs, (uint64_t)1 << (half - 1), half, known_bits));
}

static void fill_table(void) {
    for (unsigned bits = 2; bits <= TABLE_BITS; bits *= 2)
        for (size_t a = 0; a < 1U << bits; a++)
            for (size_t b = 0; b < 1U << bits; b++)
                small_products[a][b] = (uint8_t)multiply(a, b, bits, bits / 2);
}

static uint64_t word_product(uint64_t a, uint64_t b, unsigned bits) {
    return multiply(a, b, bits, TABLE_BITS);
}

static bool is_zero(const uint64_t *limbs, size_t count) {
    return mpn_zero_p(limbs, (mp_size_t)count);
}

// XORs the product into `sum`. All three have `count` limbs, a power of two.
static void add_product(Job *job, const uint64_t *a, const uint64_t *b, size_t count, uint64_t *sum) {
    job_charge(job, WORK_PER_WORD + count);
    if (count == 1)
        *sum ^= word_product(*a, *b, 64);
    if (count == 1 || is_zero(a, count) || is_zero(b, count))
        return;
    JobMark mark = job_mark(job);
    size_t half = count / 2;
    uint64_t *lows = JOB_ZEROS(job, uint64_t, 5 * half), *highs = lows + half, *a_sum = highs + half,
             *b_sum = a_sum + half, *half_of_f = b_sum + half;
    add_product(job, a, b, half, lows);
    add_product(job, a + half, b + half, half, highs);
    for (size_t i = 0; i < half; i++) {
        a_sum[i] = a[i] ^ a[half + i];
        b_sum[i] = b[i] ^ b[half + i];
        sum[i] ^= lows[i];
        sum[half + i] ^= lows[i];
    }
    half_of_f[half - 1] = (uint64_t)1 << 63;
    add_product(job, a_sum, b_sum, half, sum + half);
    add_product(job, highs, half_of_f, half, sum);
    job_rewind(job, mark);
}

Int nim_product(Job *job, Int a, Int b) {
    pthread_once(&tabled, fill_table);
    size_t count = 1;
    while (64 * count < size_max(int_bit_length(a), int_bit_length(b)))
        count *= 2;
    if (count == 1) {
        job_charge(job, WORK_PER_WORD);
        return int_from_limbs(job, (uint64_t[]){word_product(int_limb(a, 0), int_limb(b, 0), 64)}, 1);
    }
    uint64_t *limbs = JOB_ZEROS(job, uint64_t, 3 * count);
    for (size_t i = 0; i < count; i++) {
        limbs[i] = int_limb(a, i);
        limbs[count + i] = int_limb(b, i);
    }
    add_product(job, limbs, limbs + count, count, limbs + 2 * count);
    return int_from_limbs(job, limbs + 2 * count, count);
}

// A number times its conjugate, which has the high half added to the low, lies in the field of half the bits.
static uint64_t word_inverse(uint64_t n, unsigned bits) {
    if (n == 1)
        return 1;
    uint64_t conjugate = n ^ n >> bits / 2;
    if (conjugate == n)
        return word_inverse(n, bits / 2);
    return word_product(conjugate, word_inverse(word_product(n, conjugate, bits), bits / 2), bits);
}

Int nim_inverse(Job *job, Int n) {
    pthread_once(&tabled, fill_table);
    job_charge(job, 2 * WORK_PER_WORD);
    return int_from_limbs(job, (uint64_t[]){word_inverse((uint64_t)n.word, 64)}, 1);
}
