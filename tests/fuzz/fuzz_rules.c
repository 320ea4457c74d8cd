// Custom rules, one to a line.
#include "harness.h"

void write_seeds(void (*write_seed)(const char *text)) {
    static const char *const seeds[] = {
        "(n) -> (n-k) for k in 1..n/2",
        "(n) -> (d) for d in 1..isqrt(n) if n % d == 0 && d < n\n(n) -> (n/2) if n > 0 || is_prime(n)",
        "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2",
        "(a,b,c) -> (a > b ? a-k : min(a,b), max(0,b), c-1) for k in 1..gcd(a,b) if popcount(a ^ k) & 1",
        "(n) -> (a) + (b) for a in 0..n-1 for b in 0..a if abs(~a << 1) >= -b >> 1 | !9223372036854775807",
    };
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        write_seed(seeds[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_rules("custom", data, size);
    return 0;
}
