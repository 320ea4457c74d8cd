// The mex rule, applied as it stands.
#include "grundy/kernels.h"

#include <string.h>

enum { VALUE_LIMIT = 1 << 16 };

static size_t value_bound(const uint16_t *values, size_t count) {
    size_t bound = 1;
    for (size_t n = 0; n < count; n++)
        while (values[n] >= bound)
            bound *= 2;
    return bound;
}

static uint16_t take_mex(Job *job, uint8_t *seen, size_t *bound) {
    size_t mex = 0;
    while (mex < *bound && seen[mex])
        mex++;
    if (mex == VALUE_LIMIT)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "value", .limit = VALUE_LIMIT - 1},
                 "This game's Grundy values pass %d, the most that a table holds. Try a smaller heap.",
                 VALUE_LIMIT - 1);
    memset(seen, 0, *bound);
    if (mex == *bound)
        *bound *= 2;
    return (uint16_t)mex;
}

size_t octal_extend(Job *job, const OctalCode *code, uint16_t *values, size_t from, size_t to) {
    uint8_t *seen = JOB_ZEROS(job, uint8_t, VALUE_LIMIT);
    size_t bound = value_bound(values, from);
    for (size_t n = from; n < to; n++) {
        size_t work = code->length + bound;
        for (size_t take = 0; take < code->length && take <= n; take++) {
            size_t rest = n - take;
            uint8_t digit = code->digits[take];
            if (digit & 1 && rest == 0)
                seen[0] = 1;
            if (digit & 2 && rest > 0)
                seen[values[rest]] = 1;
            for (size_t a = 1; digit & 4 && 2 * a + code->unequal <= rest; a++, work++)
                seen[values[a] ^ values[rest - a]] = 1;
            for (size_t a = 1; digit & 8 && 3 * a <= rest; a++)
                for (size_t b = a; a + 2 * b <= rest; b++, work++)
                    seen[values[a] ^ values[b] ^ values[rest - a - b]] = 1;
        }
        values[n] = take_mex(job, seen, &bound);
        if (!job_spend(job, work))
            return n + 1;
    }
    return to;
}

size_t subtraction_extend(Job *job, const uint32_t *members, size_t member_count, uint16_t *values,
                          size_t from, size_t to) {
    uint8_t *seen = JOB_ZEROS(job, uint8_t, VALUE_LIMIT);
    size_t bound = value_bound(values, from);
    for (size_t n = from; n < to; n++) {
        size_t used = 0;
        for (; used < member_count && members[used] <= n; used++)
            seen[values[n - members[used]]] = 1;
        values[n] = take_mex(job, seen, &bound);
        if (!job_spend(job, used + 10))
            return n + 1;
    }
    return to;
}

uint32_t *primes_below(Job *job, size_t bound, size_t *count) {
    uint8_t *composite = JOB_ZEROS(job, uint8_t, bound);
    uint32_t *primes = JOB_ARRAY(job, uint32_t, bound / 2 + 1);
    *count = 0;
    for (size_t n = 2; n < bound; n++) {
        if (composite[n])
            continue;
        job_charge(job, bound / n);
        primes[(*count)++] = (uint32_t)n;
        for (size_t multiple = n * n; multiple < bound; multiple += n)
            composite[multiple] = 1;
    }
    return primes;
}

size_t primes_extend(Job *job, uint16_t *values, size_t from, size_t to) {
    size_t count;
    const uint32_t *primes = primes_below(job, to, &count);
    return subtraction_extend(job, primes, count, values, from, to);
}
