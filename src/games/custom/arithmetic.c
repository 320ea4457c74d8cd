#include "arithmetic.h"

#include <pthread.h>
#include <stddef.h>

uint64_t word_gcd(uint64_t a, uint64_t b) {
    if (a == 0 || b == 0)
        return a | b;
    int twos = __builtin_ctzll(a | b);
    a >>= __builtin_ctzll(a);
    while (b != 0) {
        b >>= __builtin_ctzll(b);
        uint64_t smaller = a < b ? a : b;
        b = (a < b ? b : a) - smaller;
        a = smaller;
    }
    return a << twos;
}

// Rules ask about the same small numbers again and again, so those are sieved once.
enum { SIEVE_BOUND = 1 << 20 };

static uint8_t odd_composites[SIEVE_BOUND / 16]; // a bit for each odd number
static pthread_once_t sieved = PTHREAD_ONCE_INIT;

static bool is_odd_composite(uint64_t n) {
    return odd_composites[n / 16] >> (n / 2 % 8) & 1;
}

static void sieve(void) {
    for (size_t prime = 3; prime * prime < SIEVE_BOUND; prime += 2)
        if (!is_odd_composite(prime))
            for (size_t n = prime * prime; n < SIEVE_BOUND; n += 2 * prime)
                odd_composites[n / 16] |= (uint8_t)(1U << (n / 2 % 8));
}

static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    return (uint64_t)(__extension__(unsigned __int128) a * b % modulus);
}

static bool is_strong_probable_prime(uint64_t n, uint64_t base) {
    int twos = __builtin_ctzll(n - 1);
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
    if (n < SIEVE_BOUND) {
        pthread_once(&sieved, sieve);
        return !is_odd_composite(n);
    }
    for (size_t i = 0; i < sizeof bases; i++)
        if (n % bases[i] == 0)
            return false;
    for (size_t i = 0; i < sizeof bases; i++)
        if (!is_strong_probable_prime(n, bases[i]))
            return false;
    return true;
}
