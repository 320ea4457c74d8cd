#include "grundy/period.h"

#include <string.h>

// Any odd number with well-mixed bits serves: a false match costs one comparison, never an answer.
static const uint64_t HASH_BASE = 0x9E3779B97F4A7C15;

// Karp and Rabin's search, backwards.
size_t period_of_tail(const uint16_t *values, size_t count, size_t tail) {
    size_t length = count - tail;
    uint64_t wanted = 0, leaving_weight = 1;
    for (size_t i = count; i-- > tail;) {
        wanted = wanted * HASH_BASE + values[i];
        leaving_weight *= HASH_BASE;
    }
    uint64_t hash = wanted;
    for (size_t start = tail; start-- > 1;) {
        hash = hash * HASH_BASE + (values[start] - values[start + length] * leaving_weight);
        if (hash == wanted && memcmp(values + start, values + tail, length * sizeof *values) == 0)
            return tail - start;
    }
    return 0;
}

// The least period divides every other.
Repetition period_least(Job *job, const uint32_t *values, Repetition known) {
    const uint32_t *cycle = values + known.preperiod;
    Repetition least = known;
    for (size_t factor = 2, rest = known.period; rest > 1; factor += rest % factor != 0) {
        factor = factor * factor > rest ? rest : factor;
        if (rest % factor != 0)
            continue;
        rest /= factor;
        job_charge(job, least.period);
        size_t shorter = least.period / factor;
        if (memcmp(cycle, cycle + shorter, (least.period - shorter) * sizeof *cycle) == 0)
            least.period = shorter;
    }
    while (least.preperiod > 0 && values[least.preperiod - 1] == values[least.preperiod - 1 + least.period])
        least.preperiod--;
    return least;
}

typedef struct {
    const void *values;
    size_t count;
    bool is_wide;
} List;

static int64_t value_from_end(List list, size_t index) {
    size_t heap = list.count - 1 - index;
    return list.is_wide ? ((const uint32_t *)list.values)[heap] : ((const uint16_t *)list.values)[heap];
}

// The differences between neighbours. A period with a saltus is a plain period of these.
static uint64_t step_from_end(List list, size_t index) {
    return (uint64_t)(value_from_end(list, index) - value_from_end(list, index + 1));
}

// How many steps from the end agree with those `period` before them.
static size_t matching_steps(Job *job, List list, size_t period) {
    size_t length = 0;
    for (; period + length + 1 < list.count; length++) {
        job_charge(job, 1);
        if (step_from_end(list, length) != step_from_end(list, period + length))
            break;
    }
    return length;
}

// Any period that is wanted matches at least the last third of the steps, less one. By Fine and Wilf's
// theorem it is a multiple of the least that does so, which then holds just as far back. So the same search
// as above finds the only period that need be tried.
static bool find_apparent(Job *job, List list, Repetition *found) {
    if (list.count < 3)
        return false;
    size_t length = list.count / 3 - 1;
    uint64_t wanted = 0, leaving_weight = 1;
    for (size_t i = 0; i < length; i++) {
        job_charge(job, 2);
        wanted = wanted * HASH_BASE + step_from_end(list, i);
        leaving_weight *= HASH_BASE;
    }
    uint64_t hash = wanted;
    for (size_t period = 1; period <= list.count / 3; period++) {
        job_charge(job, 2);
        hash = hash * HASH_BASE + step_from_end(list, period - 1 + length) -
               step_from_end(list, period - 1) * leaving_weight;
        size_t matched = hash == wanted ? matching_steps(job, list, period) : 0, span = period + matched + 1;
        if (matched < length)
            continue;
        *found = (Repetition){.preperiod = list.count - span,
                              .period = period,
                              .saltus = value_from_end(list, 0) - value_from_end(list, period)};
        return 2 * span >= list.count && span >= 3 * period && found->saltus >= 0;
    }
    return false;
}

bool period_apparent(Job *job, const uint32_t *values, size_t count, Repetition *found) {
    return find_apparent(job, (List){values, count, true}, found);
}

bool period_apparent_in_table(Job *job, const uint16_t *values, size_t count, Repetition *found) {
    return find_apparent(job, (List){values, count, false}, found);
}
