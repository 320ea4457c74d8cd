// The period of a one-heap game: by closed form, by theorem from its table, or as it merely appears.
#include "grundy/table.h"

#include "first_values.h"

#include "grundy/period.h"
#include "grundy/sequence.h"
#include "grundy/shortcuts.h"

static Period period_of(size_t preperiod, size_t period, int64_t saltus) {
    return (Period){
        .preperiod = int_of((int64_t)preperiod), .period = int_of((int64_t)period), .saltus = int_of(saltus)};
}

static PeriodReport report_apparent(Job *job, const FirstValues *gathering) {
    size_t count = BUFFER_COUNT(gathering->values, uint32_t);
    PeriodReport report = {.status = PERIOD_NOT_FOUND,
                           .checked_to = int_of(count > 0 ? (int64_t)count - 1 : 0),
                           .complete = count == gathering->wanted};
    Repetition found;
    if (count > 0 && period_apparent(job, BUFFER_ITEMS(gathering->values, uint32_t), count, &found)) {
        report.status = PERIOD_APPARENT;
        report.period = period_of(found.preperiod, found.period, found.saltus);
    }
    return report;
}

PeriodReport period_report(Job *job, const Rules *rules, Int max_heap) {
    PeriodReport proved = {.status = PERIOD_PROVED, .checked_to = max_heap, .complete = true};
    if (rules_closed_period(job, rules, &proved.period))
        return proved;

    Int heap = int_of(0);
    FirstValues gathering = first_values_open(job, rules, piece_of(&heap, 1), max_heap);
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
    if (table)
        first_values_copy(&gathering, table);
    return report_apparent(job, &gathering);
}
