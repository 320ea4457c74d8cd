// The period of a one-heap game: by closed form, by theorem from its rules or its table, or as it merely
// appears.
#include "grundy/table.h"

#include "first_values.h"

#include "grundy/order.h"
#include "grundy/period.h"
#include "grundy/sequence.h"
#include "grundy/shortcuts.h"

static Period period_of(size_t preperiod, size_t period, int64_t saltus) {
    return (Period){
        .preperiod = int_of((int64_t)preperiod), .period = int_of((int64_t)period), .saltus = int_of(saltus)};
}

// A table without a period is read where it lies, since it may fill most of the memory.
static PeriodReport report_apparent(Job *job, FirstValues *gathering, const SequenceTable *table) {
    bool is_in_table = table && !table->period;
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
        report.period = period_of(found.preperiod, found.period, found.saltus);
    }
    return report;
}

typedef struct {
    const Rules *rules;
    Piece last;
    PeriodProof proof;
    bool is_proved;
} Proving;

static void prove(Job *job, void *context) {
    Proving *proving = context;
    proving->is_proved = rules_prove_period(job, proving->rules, proving->last, false, &proving->proof);
}

// False if time runs out. Half of it is kept for the values, so that there is something to report then.
static bool try_proof(Job *job, Proving *proving) {
    double deadline = job->deadline;
    job->deadline = deadline > 0 ? (job_clock() + deadline) / 2 : 0;
    bool is_finished = job_try(job, prove, proving);
    job->deadline = deadline;
    if (!is_finished && job->error.code != ERROR_TIME_LIMIT)
        job_fail_again(job);
    return is_finished;
}

PeriodReport period_report(Job *job, const Rules *rules, Piece last) {
    Int max_heap = last.at[0];
    PeriodReport proved = {.status = PERIOD_PROVED, .checked_to = max_heap, .complete = true};
    if (rules_closed_period(job, rules, &proved.period))
        return proved;

    FirstValues gathering = first_values_open(job, rules, last, max_heap);
    Proving proving = {rules, last};
    bool is_proof_finished = try_proof(job, &proving);
    if (proving.is_proved) {
        proved.period = proving.proof.period;
        proved.checked_to = int_min(max_heap, int_of((int64_t)proving.proof.value_count));
        return proved;
    }
    Sequence *sequence = rules_sequence(rules);
    const SequenceTable *table = sequence ? sequence_attempt(job, sequence, (size_t)max_heap.word) : NULL;
    if (!sequence && !job_try(job, first_values_gather, &gathering) && job->error.code != ERROR_TIME_LIMIT)
        job_fail_again(job);
    // The time limit ends the table, not the request: what is left to do takes linear time.
    job->deadline = 0;
    if (table && table->period && table->proof_count <= gathering.wanted) {
        proved.period = period_of(table->preperiod, table->period, 0);
        proved.checked_to = int_min(max_heap, int_of((int64_t)table->proof_count));
        return proved;
    }
    PeriodReport report = report_apparent(job, &gathering, table);
    report.complete &= is_proof_finished;
    return report;
}
