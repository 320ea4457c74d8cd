// The period of a one-heap game: by closed form, by theorem from its table, or as it merely appears.
#include "grundy/table.h"

#include "grundy/buffer.h"
#include "grundy/period.h"
#include "grundy/sequence.h"
#include "grundy/shortcuts.h"

typedef struct {
    const Rules *rules;
    size_t wanted;
    Buffer *values; // uint32_t
} Gathering;

static void gather_by_heap(Job *job, void *context) {
    Gathering *gathering = context;
    for (Int heap = int_of(0); (size_t)heap.word < gathering->wanted; heap.word++) {
        JobMark mark = job_mark(job);
        Value value = piece_value(job, gathering->rules, piece_of(&heap, 1));
        *BUFFER_PUSH(gathering->values, uint32_t) = (uint32_t)value.grundy.word;
        job_rewind(job, mark);
    }
}

static void gather_from_table(Gathering *gathering, const SequenceTable *table) {
    size_t count = table->period || table->count > gathering->wanted ? gathering->wanted : table->count;
    uint32_t *values = buffer_extend(gathering->values, count * sizeof *values);
    for (size_t heap = 0; heap < count; heap++)
        values[heap] = heap < table->count ? table->values[heap] : values[heap - table->period];
}

static Period period_of(size_t preperiod, size_t period, int64_t saltus) {
    return (Period){
        .preperiod = int_of((int64_t)preperiod), .period = int_of((int64_t)period), .saltus = int_of(saltus)};
}

static PeriodReport report_apparent(Job *job, const Gathering *gathering) {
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
    if (!int_below(max_heap, MAX_TABLE_HEAP + 1))
        job_fail(
            job,
            (Fault){
                .code = ERROR_TOO_LARGE, .reason = "heap", .pointer = "/max_heap", .limit = MAX_TABLE_HEAP},
            "\"max_heap\" is %s, and tables go up to %d.", int_brief(job, max_heap), MAX_TABLE_HEAP);

    Gathering gathering = {.rules = rules, .wanted = (size_t)max_heap.word + 1, .values = buffer_create(job)};
    Sequence *sequence = rules_sequence(rules);
    const SequenceTable *table = sequence ? sequence_attempt(job, sequence, (size_t)max_heap.word) : NULL;
    if (!sequence && !job_try(job, gather_by_heap, &gathering) && job->error.code != ERROR_TIME_LIMIT)
        job_fail_again(job);
    // The time limit ends the table, not the request: what is left to do takes linear time.
    job->deadline = 0;
    if (table && table->period && table->proof_count <= gathering.wanted) {
        proved.period = period_of(table->preperiod, table->period, 0);
        proved.checked_to = int_min(max_heap, int_of((int64_t)table->proof_count));
        return proved;
    }
    if (table)
        gather_from_table(&gathering, table);
    return report_apparent(job, &gathering);
}
