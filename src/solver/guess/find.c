// Fitting a pattern to a table, one residue of one modulus at a time.
//
// The residue's last values settle a case's free numbers, which leaves at most a few thousand cases to try.
// Nearly all fail at the first value that they meet, so the table is read only a few times in all.
#include "grundy/guess.h"

#include "grundy/order.h"
#include "grundy/period.h"

#include <stdlib.h>

enum {
    MAX_CANDIDATES = 1 + MAX_CASE_FACTOR * MAX_RECURSIVE_MODULUS * (2 * MAX_RECURSIVE_MODULUS + 1),
    WORK_PER_CHECK = 3,
};

typedef struct {
    Job *job;
    const uint32_t *values;
    int64_t last; // heap of the table
    int64_t modulus, residue;
    Case *candidates; // for that residue
    size_t candidate_count;
    // Where a case last failed after fitting for long. Its rivals are likely to fail there too, as when a
    // regular table has one late exception, so it is tried first.
    int64_t hard_heap;
} Fitting;

static int64_t heap_at(const Fitting *fitting, int64_t q) {
    return fitting->modulus * q + fitting->residue;
}

// The q of the residue's first heap from `heap` on.
static int64_t first_q_from(const Fitting *fitting, int64_t heap) {
    return (heap - fitting->residue + fitting->modulus - 1) / fitting->modulus;
}

// False if the case refers to something other than a smaller heap.
static inline bool evaluate(const Fitting *fitting, Case formula, int64_t q, int64_t *value) {
    int64_t term = formula.slope * q + formula.offset;
    if (formula.factor && (term < 0 || term >= heap_at(fitting, q)))
        return false;
    *value = formula.factor ? formula.factor * fitting->values[term] + formula.addend : term;
    return true;
}

static inline bool fits_at(const Fitting *fitting, Case formula, int64_t q) {
    int64_t value;
    return evaluate(fitting, formula, q, &value) && value == fitting->values[heap_at(fitting, q)];
}

// Turns to a residue, and lists the cases that fit its last two values. A slope of 0 within G is left out,
// since a constant says the same.
static void list_candidates(Fitting *fitting, int64_t residue) {
    fitting->residue = residue;
    int64_t modulus = fitting->modulus, q = first_q_from(fitting, fitting->last + 1) - 1;
    int64_t wanted = fitting->values[heap_at(fitting, q)];
    int64_t rise = wanted - fitting->values[heap_at(fitting, q - 1)];
    Case *end = fitting->candidates;
    if (rise >= 0)
        *end++ = (Case){.slope = rise, .offset = wanted - rise * q};
    for (int64_t slope = 1; slope < modulus && modulus <= MAX_RECURSIVE_MODULUS; slope++) {
        job_charge(fitting->job, (uint64_t)(2 * modulus * MAX_CASE_FACTOR));
        for (int64_t offset = -modulus; offset <= modulus; offset++) {
            Case plain = {.slope = slope, .offset = offset, .factor = 1};
            int64_t inner, inner_before;
            if (!evaluate(fitting, plain, q, &inner) || !evaluate(fitting, plain, q - 1, &inner_before))
                continue;
            for (int64_t factor = 1; factor <= MAX_CASE_FACTOR; factor++)
                if (factor * (inner - inner_before) == rise)
                    *end++ = (Case){slope, offset, factor, wanted - factor * inner};
        }
    }
    fitting->candidate_count = (size_t)(end - fitting->candidates);
}

static bool fits_from(Fitting *fitting, Case formula, int64_t from) {
    int64_t first = first_q_from(fitting, from), hard = first_q_from(fitting, fitting->hard_heap);
    job_charge(fitting->job, WORK_PER_CHECK);
    if (hard >= first && heap_at(fitting, hard) <= fitting->last && !fits_at(fitting, formula, hard))
        return false;
    for (int64_t q = first; heap_at(fitting, q) <= fitting->last; q++) {
        job_charge(fitting->job, WORK_PER_CHECK);
        if (!fits_at(fitting, formula, q)) {
            if (q - first >= MIN_CASE_VALUES)
                fitting->hard_heap = heap_at(fitting, q);
            return false;
        }
    }
    return true;
}

// The least heap from which some candidate fits, but no less than `earliest`; above `latest` if none does.
static int64_t earliest_fit(Fitting *fitting, int64_t earliest, int64_t latest) {
    int64_t best = latest + 1;
    for (size_t i = 0; i < fitting->candidate_count && best > earliest; i++) {
        Case formula = fitting->candidates[i];
        if (!fits_from(fitting, formula, best - 1))
            continue;
        int64_t q = first_q_from(fitting, best - 1) - 1;
        for (; heap_at(fitting, q) >= earliest && fits_at(fitting, formula, q); q--)
            job_charge(fitting->job, WORK_PER_CHECK);
        best = heap_at(fitting, q) >= earliest ? heap_at(fitting, q) + 1 : earliest;
    }
    return best;
}

// A case without G is the simplest. Then fewer numbers to write are simpler, and then smaller ones.
static int64_t complexity(Case formula) {
    if (!formula.factor)
        return 0;
    int64_t numbers =
        (formula.slope != 1) + (formula.offset != 0) + (formula.factor != 1) + (formula.addend != 0);
    return (numbers << 48) + formula.slope + llabs(formula.offset) + formula.factor + llabs(formula.addend);
}

// Some candidate must fit.
static Case simplest_fit(Fitting *fitting, int64_t from) {
    Case best = {0};
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < fitting->candidate_count; i++) {
        Case formula = fitting->candidates[i];
        if (complexity(formula) < least && fits_from(fitting, formula, from)) {
            best = formula;
            least = complexity(formula);
        }
    }
    return best;
}

static bool fit_modulus(Fitting *fitting, size_t modulus, Pattern *pattern) {
    if (pattern->count < MIN_CASE_VALUES * modulus)
        return false;
    int64_t latest = (int64_t)size_min((pattern->count - 1) / 4, pattern->count - MIN_CASE_VALUES * modulus);
    int64_t from = 0, hard_heap = fitting->hard_heap;
    fitting->modulus = (int64_t)modulus;
    for (int64_t i = 0; i < fitting->modulus; i++) {
        list_candidates(fitting, (hard_heap + i) % fitting->modulus);
        from = earliest_fit(fitting, from, latest);
        if (from > latest)
            return false;
    }
    Case *cases = JOB_ARRAY(fitting->job, Case, modulus);
    for (int64_t residue = 0; residue < fitting->modulus; residue++) {
        list_candidates(fitting, residue);
        cases[residue] = simplest_fit(fitting, from);
    }
    pattern->modulus = modulus;
    pattern->from = (size_t)from;
    pattern->cases = cases;
    return true;
}

bool pattern_find(Job *job, const uint32_t *values, size_t count, Pattern *pattern) {
    *pattern = (Pattern){.values = values, .count = count};
    Fitting fitting = {.job = job,
                       .values = values,
                       .last = (int64_t)count - 1,
                       .candidates = JOB_ARRAY(job, Case, MAX_CANDIDATES)};
    for (size_t modulus = 1; modulus <= MAX_RECURSIVE_MODULUS; modulus++)
        if (fit_modulus(&fitting, modulus, pattern))
            return true;
    // Of the larger moduli only the table's period is tried, as every case then rises by its saltus.
    Repetition repetition;
    return period_apparent(job, values, count, &repetition) && repetition.period > MAX_RECURSIVE_MODULUS &&
           fit_modulus(&fitting, repetition.period, pattern);
}
