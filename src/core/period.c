#include "grundy/period.h"

#include <string.h>

// Any odd number with well-mixed bits serves: a false match costs one comparison, never an answer.
static const uint64_t HASH_BASE = 0x9E3779B97F4A7C15;

// Karp and Rabin's search, backwards, which needs no memory beside the list.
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

// The differences between neighbours, counted from the end. A period with a saltus is a plain period of
// these.
static int64_t step_from_end(const uint32_t *values, size_t count, size_t index) {
    return (int64_t)values[count - 1 - index] - values[count - 2 - index];
}

// The Z algorithm: matched[p] is how many steps from the end agree with those p before them. The match that
// reaches furthest back predicts the start of each later one, so every step is compared about twice.
bool period_apparent(Job *job, const uint32_t *values, size_t count, Repetition *found) {
    JobMark mark = job_mark(job);
    uint32_t *matched = JOB_ARRAY(job, uint32_t, count / 3 + 1);
    size_t furthest_period = 0, furthest_end = 0;
    bool repeats = false;
    for (size_t period = 1; period <= count / 3 && !repeats; period++) {
        size_t length = period < furthest_end ? matched[period - furthest_period] : 0;
        if (period < furthest_end && length > furthest_end - period)
            length = furthest_end - period;
        for (; period + length < count - 1; length++) {
            job_charge(job, 2);
            if (step_from_end(values, count, length) != step_from_end(values, count, period + length))
                break;
        }
        matched[period] = (uint32_t)length;
        if (period + length > furthest_end) {
            furthest_period = period;
            furthest_end = period + length;
        }
        size_t span = period + length + 1;
        int64_t saltus = (int64_t)values[count - 1] - values[count - 1 - period];
        repeats = 2 * span >= count && span >= 3 * period && saltus >= 0;
        if (repeats)
            *found = (Repetition){.preperiod = count - span, .period = period, .saltus = saltus};
    }
    job_rewind(job, mark);
    return repeats;
}
