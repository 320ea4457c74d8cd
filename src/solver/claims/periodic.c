// The automaton of a one-heap game whose period is proved. Nothing needs learning: it keeps the heap modulo
// the period.
#include "subject.h"

#include "solver/periods.h"

#include "grundy/quotient.h"
#include "grundy/text.h"

enum { HEAP, VALUE, TWIN }; // the tracks
enum { MAX_HEAPS = 1 << 18, MANY_VALUES = 32, QUOTIENT_EFFORT = 1 << 29 };

typedef struct {
    Subject subject;
    bool wants_values;
    Period period;
    const Automaton *automaton;
} Periodic;

static bool find_misere_period(Job *job, const Rules *rules, Period *period) {
    if (rules_facts(rules)->tameness != NOT_TAME)
        return rules_period_for_all(job, rules, SEEK_VALUES, MAX_HEAPS, period);
    if (rules_period_for_all(job, rules, SEEK_MISERE_WINNERS, MAX_HEAPS, period))
        return true;
    if (rules->standard->program || !rules_facts(rules)->values)
        return false;
    Quotient quotient = quotient_find(job, rules->standard, int_of(MAX_HEAPS), QUOTIENT_EFFORT);
    *period = period_of((Repetition){quotient.preperiod, quotient.period});
    return quotient.period > 0;
}

// A saltus takes the values past 0 and 1 within two periods, and no heap loses after that.
static bool find_period(Job *job, Periodic *periodic) {
    const Rules *rules = periodic->subject.rules;
    Period *period = &periodic->period;
    if (periodic->subject.misere
            ? !find_misere_period(job, rules, period)
            : !rules_period_for_all(job, rules, periodic->wants_values ? SEEK_VALUES : SEEK_WINNERS,
                                    MAX_HEAPS, period))
        return false;
    if (!periodic->wants_values && !int_is(period->saltus, 0))
        *period =
            (Period){int_add(job, period->preperiod, int_shift_left(job, period->period, 1)), int_of(1)};
    if (!int_below(int_add(job, period->preperiod, period->period), MAX_HEAPS + 1))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_states", .limit = MAX_HEAPS},
                 "The game has the period %s from a heap of %s on, which is too long for an automaton.",
                 int_brief(job, period->period), int_brief(job, period->preperiod));
    return true;
}

// The values of the heaps before the end of the first period, or 1 for those that lose.
static int64_t *first_cells(Job *job, const Periodic *periodic, int64_t count) {
    Oracle *oracle = oracle_open(job, periodic->subject.rules, periodic->subject.misere);
    int64_t *cells = JOB_ARRAY(job, int64_t, (size_t)count);
    for (int64_t heap = count; heap-- > 0;)
        oracle->answer(job, oracle, periodic->wants_values ? OP_GRUNDY : OP_LOSE, list_of(&heap, 1),
                       &cells[heap]);
    return cells;
}

// The heaps that leave one of the marked remainders.
static const Automaton *of_remainders(Foundry *foundry, const bool *marks, size_t modulus) {
    JobMark mark = job_mark(foundry->job);
    uint32_t *next = JOB_ARRAY(foundry->job, uint32_t, 2 * modulus);
    for (size_t longer = 0; longer < 2 * modulus; longer++)
        next[longer] = (uint32_t)(longer % modulus);
    return automaton_keep(foundry, mark,
                          automaton_of_table(foundry, (TransitionTable){TRACK(HEAP), next, marks}));
}

// A heap has the value of its twin in the first period. This may cost the square of the period, but unlike
// the grouping below it does not grow with the number of values.
static const Automaton *values_of_twins(Foundry *foundry, const int64_t *cells, Repetition repetition) {
    uint64_t *pairs = JOB_ARRAY(foundry->job, uint64_t, 2 * repetition.period);
    for (size_t i = 0; i < repetition.period; i++) {
        pairs[2 * i] = (uint64_t)cells[repetition.preperiod + i];
        pairs[2 * i + 1] = repetition.preperiod + i;
    }
    const Automaton *twins =
        automaton_multiple(foundry, &(TrackSum){{[HEAP] = 1, [TWIN] = -1}}, (int64_t)repetition.period);
    const Automaton *values =
        automaton_of_tuples(foundry, TRACK(VALUE) | TRACK(TWIN), pairs, repetition.period);
    return automaton_exists(foundry, TRACK(TWIN), automaton_and(foundry, twins, values));
}

// period·G(n) − saltus·n depends only on the remainder, so remainders are grouped by that.
static const Automaton *repeating_values(Foundry *foundry, const int64_t *cells, Repetition repetition) {
    Job *job = foundry->job;
    size_t start = repetition.preperiod, period = repetition.period;
    for (size_t heap = start; repetition.saltus == 0 && heap < start + period; heap++)
        if (cells[heap] > MANY_VALUES)
            return values_of_twins(foundry, cells, repetition);
    int64_t *offsets = JOB_ARRAY(job, int64_t, period);
    for (size_t heap = start; heap < start + period; heap++)
        offsets[heap % period] = (int64_t)period * cells[heap] - repetition.saltus * (int64_t)heap;
    bool *is_done = JOB_ZEROS(job, bool, period), *marks = JOB_ARRAY(job, bool, period);
    JobMark mark = job_mark(job);
    const Automaton *all = automaton_none(foundry, 0);
    for (size_t first = 0; first < period; first++) {
        if (is_done[first])
            continue;
        for (size_t rest = 0; rest < period; rest++)
            is_done[rest] |= marks[rest] = offsets[rest] == offsets[first];
        TrackSum line = {{[HEAP] = repetition.saltus, [VALUE] = -(int64_t)period}, int_of(offsets[first])};
        const Automaton *group =
            automaton_and(foundry, of_remainders(foundry, marks, period), automaton_zero(foundry, &line));
        all = automaton_keep(foundry, mark, automaton_or(foundry, all, group));
    }
    return all;
}

static const Automaton *repeating_losses(Foundry *foundry, const int64_t *cells, Repetition repetition) {
    bool *marks = JOB_ARRAY(foundry->job, bool, repetition.period);
    for (size_t heap = repetition.preperiod; heap < repetition.preperiod + repetition.period; heap++)
        marks[heap % repetition.period] = cells[heap];
    return of_remainders(foundry, marks, repetition.period);
}

static const Automaton *early_heaps(Foundry *foundry, const int64_t *cells, size_t count, bool with_values) {
    uint64_t *tuples = JOB_ARRAY(foundry->job, uint64_t, 2 * count), *end = tuples;
    for (size_t heap = 0; heap < count; heap++) {
        if (with_values || cells[heap])
            *end++ = heap;
        if (with_values)
            *end++ = (uint64_t)cells[heap];
    }
    return automaton_of_tuples(foundry, TRACKS_BELOW(1 + with_values), tuples,
                               with_values ? count : (size_t)(end - tuples));
}

static void build(Job *job, void *context) {
    Periodic *periodic = context;
    if (!find_period(job, periodic))
        return;
    Period period = periodic->period;
    Repetition repetition = {(size_t)period.preperiod.word, (size_t)period.period.word, period.saltus.word};
    const int64_t *cells = first_cells(job, periodic, period.preperiod.word + period.period.word);
    Foundry *foundry = foundry_create(job, (Numeration){2}, STATEMENT_EFFORT);
    const Automaton *late = automaton_and(
        foundry, (periodic->wants_values ? repeating_values : repeating_losses)(foundry, cells, repetition),
        automaton_at_most_zero(foundry, &(TrackSum){{[HEAP] = -1}, period.preperiod}));
    periodic->automaton = automaton_or(
        foundry, early_heaps(foundry, cells, repetition.preperiod, periodic->wants_values), late);
}

Proved periodic_automaton(Job *job, Subject subject, bool wants_values) {
    Periodic periodic = {subject, wants_values};
    const char *limit = try_within_limits(job, build, &periodic);
    if (!periodic.automaton)
        return (Proved){.note = limit};
    Period period = periodic.period;
    return (Proved){periodic.automaton, wants_values ? WRITES_DIGITS : WRITES_NO_VALUE,
                    text_format(job, "%s proved to repeat with the period %s from a heap of %s on%s.",
                                wants_values ? "The values are" : "Who wins is",
                                int_brief(job, period.period), int_brief(job, period.preperiod),
                                int_is(period.saltus, 0) ? ""
                                                         : text_format(job, ", rising by %s each time",
                                                                       int_brief(job, period.saltus)))};
}
