// The period of a one-heap game: proved, or as it merely appears.
#include "periods.h"

#include "first_values.h"

#include "grundy/order.h"
#include "grundy/table.h"

static bool has_closed_period(const Rules *rules, Sought sought) {
    return sought != SEEK_MISERE_WINNERS && !int_is(rules_facts(rules)->closed_period.period, 0);
}

// Who wins follows from the values, where it has no table of its own.
static Sequence *best_sequence(const Rules *rules, Sought sought) {
    return rules_sequence(rules,
                          sought == SEEK_WINNERS && !rules_sequence(rules, sought) ? SEEK_VALUES : sought);
}

bool rules_period_up_to(Job *job, const Rules *rules, Sought sought, Int heap, Period *period) {
    Sequence *sequence = best_sequence(rules, sought);
    PeriodProof proof = {rules_facts(rules)->closed_period};
    if (sequence) {
        const SequenceTable *table = sequence_require(job, sequence, heap);
        proof.period = period_of((Repetition){table->preperiod, table->period});
    } else if (!has_closed_period(rules, sought) &&
               !period_prove(job, rules, sought, piece_of(&heap, 1), int_below(heap, table_limit() + 1),
                             &proof)) {
        return false;
    }
    *period = proof.period;
    return !int_is(period->period, 0);
}

bool rules_period_for_all(Job *job, const Rules *rules, Sought sought, size_t heap, Period *period) {
    Sequence *sequence = best_sequence(rules, sought);
    PeriodProof proof = {rules_facts(rules)->closed_period, .settled_to = INT64_MAX};
    Int last =
        int_of((int64_t)(sequence ? sequence_period_horizon(sequence, heap) : size_min(heap, table_limit())));
    if (sequence) {
        const SequenceTable *table = last.word > 0 ? sequence_require(job, sequence, last) : NULL;
        if (!table || table->proof_count > (size_t)last.word + 1)
            return false;
        proof.period = period_of((Repetition){table->preperiod, table->period});
    } else if (!has_closed_period(rules, sought) &&
               !period_prove(job, rules, sought, piece_of(&last, 1), true, &proof)) {
        return false;
    }
    *period = proof.period;
    return !int_is(period->period, 0) && proof.settled_to == INT64_MAX;
}

// ---- The report

// With a saltus no heap after the first period loses. Without one, each closed form already has the least
// period of its losing heaps.
static Period closed_winners(Job *job, FirstValues *gathering, Period closed) {
    if (int_is(closed.saltus, 0))
        return closed;
    Repetition known = {(size_t)(closed.preperiod.word + closed.period.word), 1};
    gathering->wanted = known.preperiod + 1;
    first_values_gather(job, gathering);
    return period_of(period_least(job, BUFFER_ITEMS(gathering->values, uint32_t), known));
}

static PeriodReport report_proved(Period period, Int max_heap, size_t value_count) {
    return (PeriodReport){PERIOD_PROVED, period, int_min(max_heap, int_of((int64_t)value_count)), true};
}

// A table without a period is read where it lies, since it may fill most of the memory.
static PeriodReport report_apparent(Job *job, FirstValues *gathering, const SequenceTable *table) {
    bool is_in_table = table && !table->period && rules_sequence(gathering->rules, gathering->sought);
    if (table && !is_in_table)
        first_values_copy(gathering, table);
    size_t count =
        is_in_table ? size_min(table->count, gathering->wanted) : BUFFER_COUNT(gathering->values, uint32_t);
    PeriodReport report = {.status = PERIOD_NOT_FOUND,
                           .checked_to = int_of(count > 0 ? (int64_t)count - 1 : 0),
                           .complete = count == gathering->wanted};
    Repetition found;
    if (is_in_table ? period_apparent_in_table(job, table->values, count, &found)
                    : period_apparent(job, BUFFER_ITEMS(gathering->values, uint32_t), count, &found)) {
        report.status = PERIOD_APPARENT;
        report.period = period_of(found);
    }
    return report;
}

static PeriodReport report_table(Job *job, FirstValues *gathering, Sequence *sequence, Int max_heap) {
    const SequenceTable *table = sequence_attempt(job, sequence, (size_t)max_heap.word);
    // The time limit ends the table, not the request: what is left to do takes linear time.
    job->deadline = 0;
    if (!table || !table->period || table->proof_count > gathering->wanted)
        return report_apparent(job, gathering, table);
    Repetition least = {table->preperiod, table->period};
    if (!rules_sequence(gathering->rules, gathering->sought)) {
        gathering->wanted = table->count;
        first_values_copy(gathering, table);
        least = period_least(job, BUFFER_ITEMS(gathering->values, uint32_t), least);
    }
    return report_proved(period_of(least), max_heap, table->proof_count);
}

typedef struct {
    const FirstValues *gathering;
    PeriodProof proof;
    bool is_proved;
} Proving;

static void prove(Job *job, void *context) {
    Proving *proving = context;
    const FirstValues *gathering = proving->gathering;
    proving->is_proved =
        period_prove(job, gathering->rules, gathering->sought, gathering->piece, false, &proving->proof);
}

// False if time runs out.
static bool try_in_time(Job *job, double deadline, void (*body)(Job *, void *), void *context) {
    double whole = job->deadline;
    job->deadline = deadline;
    bool is_finished = job_try(job, body, context);
    job->deadline = whole;
    if (!is_finished && job->error.code != ERROR_TIME_LIMIT)
        job_fail_again(job);
    return is_finished;
}

// Half of the time is kept for the values, so that there is something to report without a proof.
static PeriodReport report_pieces(Job *job, FirstValues *gathering, Int max_heap) {
    Proving proving = {gathering};
    bool is_proof_finished =
        try_in_time(job, job->deadline > 0 ? (job_clock() + job->deadline) / 2 : 0, prove, &proving);
    if (proving.is_proved)
        return report_proved(proving.proof.period, max_heap, proving.proof.value_count);
    try_in_time(job, job->deadline, first_values_gather, gathering);
    job->deadline = 0;
    PeriodReport report = report_apparent(job, gathering, NULL);
    report.complete &= is_proof_finished;
    return report;
}

PeriodReport period_report(Job *job, const Rules *rules, Piece last, bool only_losing) {
    Sought sought = only_losing ? SEEK_WINNERS : SEEK_VALUES;
    Int max_heap = last.at[0];
    bool is_closed = has_closed_period(rules, sought);
    FirstValues gathering = first_values_open(job, rules, sought, last, is_closed ? int_of(0) : max_heap);
    Period closed = rules_facts(rules)->closed_period;
    if (is_closed)
        return (PeriodReport){PERIOD_PROVED, only_losing ? closed_winners(job, &gathering, closed) : closed,
                              max_heap, true};
    Sequence *sequence = best_sequence(rules, sought);
    return sequence ? report_table(job, &gathering, sequence, max_heap)
                    : report_pieces(job, &gathering, max_heap);
}
