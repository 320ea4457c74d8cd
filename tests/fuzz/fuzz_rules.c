// Custom rules, one to a line.
#include "harness.h"

void write_seeds(void (*write_seed)(const char *text)) {
    static const char *const seeds[] = {
        "(n) -> (n-k) for k in 1..n/2",
        "(n) -> (d) for d in 1..isqrt(n) if n % d == 0 && d < n\n(n) -> (n/2) if n > 0 || is_prime(n)",
        "(w,h) -> (i,h) + (w-i,h) for i in 2..w-2\n(w,h) -> (w,j) + (w,h-j) for j in 2..h-2",
        "(a,b,c) -> (a > b ? a-k : min(a,b), max(0,b), c-1) for k in 1..gcd(a,b) if popcount(a ^ k) & 1",
        "(n) -> (a) + (b) for a in 0..n-1 for b in 0..a if abs(~a << 1) >= -b >> 1 | !9223372036854775807",
        "(n,s) -> (n-k, k) for k in a if k > 0 && k != s && (n % 5 != a[c] || n > 40)",
        "(n) -> (r) for d in divisors(n) let r = n - d if r > 0\n(n) -> () if n == pow(c, len(a))",
        "(n) -> {(n-i) for i in 1..k if i != 2} + (n/2) for k in [0, 3, n % 4] if n > 0",
        "(n) -> (m) for k in -n..n if 2*k <= n && k > 0 let m = n - k",
        "(n) -> (n-k) for k in 1..n if any(k == i*i for i in 1..k) && all(j != n for j in a)",
        "(n,s) -> (n-k, sum(i for i in 1..k if i < s) % 3) for k in 1..min(n, 4)",
        "(a,b,c,d,e,f,g,h) -> (a-k,b,c,d,h,g,f,e) for k in 1..2",
        "(...l, '+', '+', ...r) -> (...l) + (...r)\n(1, ...r, x) -> {(...r, i) for i in 0..1 if i < x}",
        "(x, ...r) -> (...least([k, ...r], reversed([k, ...r]))) for k in a if k < x\n(...l, x) -> (...l)",
        "(...h) -> (...sorted(g)) for g in each(0..x%4 for x in h) if sum(g[i]<h[i] for i in 0..1) == 2",
        "(...l,x,...m,y,...r) -> (...p, max(m)) let p = [v/c for v in l if v != y] if len(m)>0 && sum(r)<x",
    };
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        write_seed(seeds[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_rules("custom", data, size);
    return 0;
}
