// Claims and queries, after a character that chooses the game.
#include "harness.h"

void write_seeds(void (*write_seed)(const char *text)) {
    static const char *const seeds[] = {
        "0lose(a) == (a == 0) && grundy(a + b) >= b",
        "1n < 4 || lose(n) != any(lose(n - k) for k in [1, 3, 4])",
        "2n % 4 != 3 || grundy(n) == n + 1",
        "4all(!lose(k) || k % 7 < 4 for k in n..2*n if k > 2) ? 1 : n / -3",
        "0sum(d for d in divisors(n) let e = d*d if e < n) != 6",
        "1a - 2*b for a in -3..40 for b in a/2..abs(a) if lose(b + 2) && a & 1",
        "2xor(grundy(a), k) for a in 0..20 let m = a % 3 for k in [m, 2, m + 1]",
        "5sum(x*n for x in 1..3) for n in 1..9 if any(lose(i) for i in 0..n if i > 0)",
        "1grundy(...[max(h)]) for h in each(0..k for k in [2, 3]) let s = sorted(h) if lose(s[0])",
    };
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        write_seed(seeds[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_statement(data, size);
    return 0;
}
