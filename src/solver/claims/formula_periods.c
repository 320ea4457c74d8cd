// Writes a period as a formula: n % 7 == 0 || n % 7 == 2.
#include "formula.h"

#include "grundy/text.h"

enum { FIRST_HEAPS = 1 << 10, MAX_HEAPS = 1 << 13, MAX_LENGTH = 1000 };

static uint32_t *first_cells(const Target *target, size_t count) {
    Foundry *foundry =
        foundry_create(target->job, automaton_numeration(target->proved.automaton), ANY_EFFORT);
    uint32_t *cells = JOB_ARRAY(target->job, uint32_t, count);
    for (size_t heap = 0; heap < count; heap++)
        cells[heap] = (uint32_t)target_at(target, foundry, &(Tuple){{(int64_t)heap}});
    return cells;
}

// A long run of equal cells may be only part of a longer period.
bool target_seems_periodic(const Target *target, Repetition *repetition) {
    return (period_apparent(target->job, first_cells(target, FIRST_HEAPS), FIRST_HEAPS, repetition) &&
            repetition->period > 1 && repetition->preperiod == 0) ||
           period_apparent(target->job, first_cells(target, MAX_HEAPS), MAX_HEAPS, repetition);
}

// Cells by the value of a term, such as n % 7.
typedef struct {
    Job *job;
    const char *term;
    const int64_t *cells;
    size_t count;
    const char *base; // that a cell is added to, or NULL
} Cases;

static const char *run_text(const Cases *cases, size_t first, size_t last) {
    Job *job = cases->job;
    const char *term = cases->term;
    return last - first + 1 == cases->count ? "1"
           : first == last                  ? text_format(job, "%s == %zu", term, first)
           : first == 0                     ? text_format(job, "%s <= %zu", term, last)
           : last + 1 == cases->count       ? text_format(job, "%s >= %zu", term, first)
           : last == first + 1 ? text_format(job, "%s == %zu || %s == %zu", term, first, term, last)
                               : text_format(job, "(%s >= %zu && %s <= %zu)", term, first, term, last);
}

// These two stop once the text is too long.
static const char *where_cell_is(const Cases *cases, int64_t cell) {
    const char *text = NULL;
    for (size_t first = 0, end; first < cases->count && !(text && strlen(text) > MAX_LENGTH); first = end) {
        for (end = first; end < cases->count && cases->cells[end] == cases->cells[first];)
            end++;
        if (cases->cells[first] == cell)
            text = text_format(cases->job, "%s%s%s", text ? text : "", text ? " || " : "",
                               run_text(cases, first, end - 1));
    }
    return text ? text : "0";
}

static const char *cell_text(const Cases *cases, int64_t cell) {
    return !cases->base ? text_format(cases->job, "%lld", (long long)cell)
           : cell == 0  ? cases->base
                        : text_format(cases->job, "%s %c %lld", cases->base, cell < 0 ? '-' : '+',
                                      (long long)(cell < 0 ? -cell : cell));
}

static const char *choice_of_cells(const Cases *cases) {
    const char *text = "";
    int64_t otherwise = cases->cells[cases->count - 1];
    job_charge(cases->job, cases->count * cases->count);
    for (size_t i = 0; i < cases->count && strlen(text) <= MAX_LENGTH; i++) {
        size_t first = 0;
        while (cases->cells[first] != cases->cells[i])
            first++;
        if (first == i && cases->cells[i] != otherwise)
            text = text_format(cases->job, "%s%s ? %s : ", text, where_cell_is(cases, cases->cells[i]),
                               cell_text(cases, cases->cells[i]));
    }
    return text_format(cases->job, "%s%s", text, cell_text(cases, otherwise));
}

static const char *cases_text(const Target *target, const Cases *cases) {
    return target_has_values(target) ? choice_of_cells(cases) : where_cell_is(cases, 1);
}

// What the saltus adds: a multiple of the heap if it can be, and else of the number of whole periods.
static const char *rise_text(Job *job, const char *heap, int64_t period, int64_t saltus) {
    bool is_multiple = saltus % period == 0;
    int64_t times = is_multiple ? saltus / period : saltus;
    const char *unit = is_multiple ? heap : text_format(job, "%s / %lld", heap, (long long)period);
    return times == 0 ? NULL : times == 1 ? unit : text_format(job, "%s * %lld", unit, (long long)times);
}

const char *periodic_formula(const Target *target, Repetition repetition) {
    Job *job = target->job;
    const char *heap = target->names[0];
    int64_t start = (int64_t)repetition.preperiod, period = (int64_t)repetition.period,
            saltus = repetition.saltus;
    const char *rise = rise_text(job, heap, period, saltus);
    const uint32_t *cells = first_cells(target, (size_t)(start + period));
    int64_t *early = JOB_ARRAY(job, int64_t, (size_t)start), *late = JOB_ARRAY(job, int64_t, (size_t)period);
    for (int64_t n = 0; n < start; n++)
        early[n] = cells[n];
    for (int64_t n = start; n < start + period; n++)
        late[n % period] = cells[n] - (saltus % period == 0 ? saltus / period * n : n / period * saltus);
    const char *text =
        cases_text(target, &(Cases){job, text_format(job, "%s %% %lld", heap, (long long)period), late,
                                    (size_t)period, rise});
    if (start > 0) {
        const char *first = cases_text(target, &(Cases){job, heap, early, (size_t)start});
        text = text_format(job, strchr(first, '?') ? "%s < %lld ? (%s) : %s" : "%s < %lld ? %s : %s", heap,
                           (long long)start, first, text);
    }
    return strlen(text) <= MAX_LENGTH ? text : NULL;
}
