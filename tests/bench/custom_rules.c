// Custom rules against the same loops written in C. Each side fills a whole table from nothing.
#include "game_job.h"

#include "grundy/questions.h"

#include <stdio.h>
#include <string.h>

enum { HEAPS = 20000, SIDE = 200, LONG_CHAIN = 1000000, MAX_VALUE = 1 << 15 };

static uint32_t plain[LONG_CHAIN + 1], seen[MAX_VALUE], stamp;

static uint32_t close_mex(void) {
    uint32_t least = 0;
    while (seen[least] == stamp)
        least++;
    stamp++;
    return least;
}

static void take_half(void) {
    for (int n = 0; n <= HEAPS; n++) {
        for (int k = 1; k <= n / 2; k++)
            seen[plain[n - k]] = stamp;
        plain[n] = close_mex();
    }
}

static void take_sharing_a_bit(void) {
    for (int n = 0; n <= HEAPS; n++) {
        for (int k = 1; k <= n / 2; k++)
            if (k & n)
                seen[plain[n - k]] = stamp;
        plain[n] = close_mex();
    }
}

static void divisors(void) {
    for (int n = 0; n <= HEAPS; n++) {
        for (int d = 1; d * d <= n; d++)
            if (n % d == 0 && d < n)
                seen[plain[d]] = stamp;
        for (int d = 2; d * d <= n; d++)
            if (n % d == 0 && d * d < n)
                seen[plain[n / d]] = stamp;
        plain[n] = close_mex();
    }
}

static void rectangles(void) {
    uint32_t(*grid)[SIDE + 1] = (void *)plain;
    for (int w = 0; w <= SIDE; w++) {
        for (int h = 0; h <= SIDE; h++) {
            for (int i = 2; i <= w - 2; i++)
                seen[grid[i][h] ^ grid[w - i][h]] = stamp;
            for (int j = 2; j <= h - 2; j++)
                seen[grid[w][j] ^ grid[w][h - j]] = stamp;
            grid[w][h] = close_mex();
        }
    }
}

static void chain(void) {
    for (int n = 0; n <= LONG_CHAIN; n++) {
        for (int k = 1; k <= 3 && k <= n; k++)
            if (k == 1 || __builtin_popcount((unsigned)n) != k)
                seen[plain[n - k]] = stamp;
        plain[n] = close_mex();
    }
}

typedef struct {
    const char *name, *rules[2];
    int64_t last; // on each axis
    void (*in_c)(void);
} Example;

static const Example examples[] = {
    {"take up to half, to 20,000", {"(n) -> (n-k) for k in 1..n/2"}, HEAPS, take_half},
    {"the same, if k & n", {"(n) -> (n-k) for k in 1..n/2 if k & n"}, HEAPS, take_sharing_a_bit},
    {"divisors, to 20,000",
     {"(n) -> (d) for d in 1..isqrt(n) if n % d == 0 && d < n",
      "(n) -> (n/d) for d in 2..isqrt(n) if n % d == 0 && d*d < n"},
     HEAPS,
     divisors},
    {"rectangles, to 200 by 200",
     {"(w,h) -> (i,h) + (w-i,h) for i in 2..w-2", "(w,h) -> (w,j) + (w,h-j) for j in 2..h-2"},
     SIDE,
     rectangles},
    {"a chain, to 1,000,000",
     {"(n) -> (n-k) for k in 1..3 if k == 1 || popcount(n) != k"},
     LONG_CHAIN,
     chain},
};

static void fill_in_c(Job *job, void *example) {
    (void)job;
    memset(seen, 0, sizeof seen);
    stamp = 1;
    ((const Example *)example)->in_c();
}

typedef struct {
    const Example *example;
    bool largest_first; // as /solve meets the pieces; /table meets the smallest first
} Run;

static void fill_by_rules(Job *job, void *context) {
    const Run *run = context;
    Datum texts[] = {datum_text(run->example->rules[0]), datum_text(run->example->rules[1])};
    Datum list = {.kind = DATUM_LIST, .count = texts[1].text ? 2 : 1, .items = texts};
    const Rules *rules = game_compile(job, game_named("custom"), RECORD(job, {"rules", list}), "");
    int64_t side = run->example->last + 1, count = rules->table_axes == 1 ? side : side * side;
    for (int64_t step = 0; step < count; step++) {
        int64_t index = run->largest_first ? count - 1 - step : step;
        Int at[] = {int_of(index / side), int_of(index % side)};
        Piece piece = piece_of(at + 2 - rules->table_axes, rules->table_axes);
        if (!int_is(piece_value(job, rules, piece).grundy, plain[index]))
            job_fail(job, (Fault){.code = ERROR_INTERNAL}, "the two tables differ");
    }
}

int main(void) {
    printf("%-28s %9s %26s %26s\n", "CPU time", "C", "rules, smallest first", "rules, largest first");
    for (const Example *example = examples; example < examples + sizeof examples / sizeof *examples;
         example++) {
        double in_c = least_job_seconds(fill_in_c, (void *)example);
        printf("%-28s %6.1f ms", example->name, in_c * 1e3);
        for (int order = 0; order < 2; order++) {
            double by_rules = least_job_seconds(fill_by_rules, &(Run){example, order});
            printf(" %9.1f ms %7.1f times", by_rules * 1e3, by_rules / in_c);
        }
        printf("\n");
    }
    return 0;
}
