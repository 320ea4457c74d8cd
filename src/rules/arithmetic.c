#include "arithmetic.h"

#include "grundy/bits.h"

#include <pthread.h>

uint64_t word_gcd(uint64_t a, uint64_t b) {
    if (a == 0 || b == 0)
        return a | b;
    unsigned twos = bits_lowest(a | b);
    a >>= bits_lowest(a);
    while (b != 0) {
        b >>= bits_lowest(b);
        uint64_t smaller = a < b ? a : b;
        b = (a < b ? b : a) - smaller;
        a = smaller;
    }
    return a << twos;
}

// Rules ask about the same small numbers again and again, so those are sieved once.
enum { SIEVE_BOUND = 1 << 20 };

static uint16_t least_factors[SIEVE_BOUND / 2]; // of each odd number; 0 for a prime
static pthread_once_t sieved = PTHREAD_ONCE_INIT;

static void sieve(void) {
    for (uint16_t prime = 3; prime * prime < SIEVE_BOUND; prime += 2)
        if (!least_factors[prime / 2])
            for (size_t n = (size_t)prime * prime; n < SIEVE_BOUND; n += 2 * (size_t)prime)
                least_factors[n / 2] = least_factors[n / 2] ? least_factors[n / 2] : prime;
}

// For an odd number above 1.
static uint64_t sieved_factor(uint64_t n) {
    pthread_once(&sieved, sieve);
    return least_factors[n / 2] ? least_factors[n / 2] : n;
}

static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    return (uint64_t)(__extension__(unsigned __int128) a * b % modulus);
}

static bool is_strong_probable_prime(uint64_t n, uint64_t base) {
    unsigned twos = bits_lowest(n - 1);
    uint64_t power = 1;
    for (uint64_t exponent = (n - 1) >> twos; exponent > 0; exponent /= 2) {
        power = exponent & 1 ? multiply_modulo(power, base, n) : power;
        base = multiply_modulo(base, base, n);
    }
    if (power == 1)
        return true;
    for (; twos > 1 && power != n - 1; twos--)
        power = multiply_modulo(power, power, n);
    return power == n - 1;
}

// Miller and Rabin's test, which no composite of 64 bits passes for all of the first twelve primes.
bool word_is_prime(uint64_t n) {
    static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (n < 3 || n % 2 == 0)
        return n == 2;
    if (n < SIEVE_BOUND)
        return sieved_factor(n) == n;
    for (size_t i = 0; i < sizeof bases; i++)
        if (n % bases[i] == 0)
            return false;
    for (size_t i = 0; i < sizeof bases; i++)
        if (!is_strong_probable_prime(n, bases[i]))
            return false;
    return true;
}

// ---- Divisors

enum {
    TRIAL_BOUND = 1 << 8,
    SMALL_NUMBER = 1 << 26, // below this, trial division to the root is quicker than a test for a prime
    STEPS_PER_GCD = 64,
    WORK_PER_STEP = 30,
    WORK_PER_PRIME_TEST = 3000,
    WORK_PER_DIVISOR = 6,
};

// Pollard's rho, with Brent's search for the circle: a proper factor of an odd composite.
static uint64_t rho_factor(Job *job, uint64_t n) {
    // A product of many differences can hold every factor at once. The next try then takes them singly.
    for (uint64_t shift = 1, batch = STEPS_PER_GCD;; shift++, batch = 1) {
        uint64_t runner = 2, milestone = 2, product = 1, factor = 1;
        for (uint64_t step = 1; factor == 1; step++) {
            job_charge(job, WORK_PER_STEP);
            runner = (multiply_modulo(runner, runner, n) + shift) % n;
            product =
                multiply_modulo(product, runner > milestone ? runner - milestone : milestone - runner, n);
            factor = step % batch == 0 ? word_gcd(product, n) : 1;
            milestone = step & (step - 1) ? milestone : runner;
        }
        if (factor < n)
            return factor;
    }
}

// Some prime factor of an odd number above 1.
static uint64_t prime_factor(Job *job, uint64_t n) {
    if (n < SIEVE_BOUND)
        return sieved_factor(n);
    if (n < SMALL_NUMBER) {
        uint32_t divisor = 3;
        while (divisor * divisor <= n && (uint32_t)n % divisor != 0)
            divisor += 2;
        job_charge(job, divisor);
        return divisor * divisor <= n ? divisor : n;
    }
    job_charge(job, WORK_PER_PRIME_TEST);
    for (uint64_t divisor = 3; divisor < TRIAL_BOUND; divisor += 2)
        if (n % divisor == 0)
            return divisor;
    return word_is_prime(n) ? n : prime_factor(job, rho_factor(job, n));
}

// Merges the multiples by `factor` of the numbers `before` into the list, from the back.
static void merge_multiples(int64_t *list, size_t length, const int64_t *before, size_t count,
                            int64_t factor) {
    for (int64_t *end = list + length + count; count > 0;)
        *--end = length > 0 && list[length - 1] > before[count - 1] * factor ? list[--length]
                                                                             : before[--count] * factor;
}

static void add_prime(Buffer *divisors, int64_t prime, size_t times) {
    size_t count = BUFFER_COUNT(divisors, int64_t), total = count * (times + 1);
    job_charge(divisors->job, WORK_PER_DIVISOR * total);
    buffer_reserve(divisors, total * sizeof(int64_t));
    int64_t *list = BUFFER_ITEMS(divisors, int64_t), factor = 1;
    const int64_t *before = memcpy(list + total, list, count * sizeof *list);
    for (size_t length = count; length < total; length += count)
        merge_multiples(list, length, before, count, factor *= prime);
    divisors->size = total * sizeof *list;
}

void word_divisors(int64_t n, Buffer *divisors) {
    divisors->size = 0;
    if (n >= 1)
        *BUFFER_PUSH(divisors, int64_t) = 1;
    while (n > 1) {
        int64_t prime = n % 2 ? (int64_t)prime_factor(divisors->job, (uint64_t)n) : 2;
        size_t times = 0;
        for (; n % prime == 0; n /= prime)
            times++;
        add_prime(divisors, prime, times);
    }
}
