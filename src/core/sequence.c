// Growing a table of single heaps, and proving its period.
//
// Each longer table is searched for a period before it is published. So whether a period is proved depends
// only on how many values there are, and never on the requests that came before.
#include "grundy/sequence.h"

#include "grundy/cache.h"
#include "grundy/order.h"
#include "grundy/period.h"

#include <string.h>

enum {
    MAX_COUNT = MAX_TABLE_HEAP + 1,
    MIN_STAGE = 192,
    OVERSHOOT_DIVISOR = 32, // a table that grows at all grows by this part of its length
    COPY_SLICE = 1 << 18,
    WORK_PER_KEPT_VALUE = 2, // to copy it, and to search it for a period
};

struct Sequence {
    SequenceSource source;
    Lease *lease;
};

typedef struct {
    Sequence *sequence;
    size_t count; // of values wanted, unless a period comes first
    bool may_overshoot;
    size_t goal; // the count to grow to, or 0 until growth starts
} Demand;

Sequence *sequence_open(Job *job, SequenceSource source) {
    Sequence *sequence = JOB_ARRAY(job, Sequence, 1);
    *sequence = (Sequence){.source = source, .lease = lease_open(job, source.key, source.key_size)};
    return sequence;
}

// ---- Proofs

// Heap 0 never counts as part of the period in a proof: taking a whole heap is a move of another kind than
// leaving some of it, and 0.1 would otherwise "have period 2" after the values 0, 1, 0.
static size_t proof_count(const SequenceSource *source, size_t preperiod, size_t period) {
    size_t copies = source->proof == PROOF_SPLITS ? 2 : 1;
    return copies * (size_max(preperiod, 1) + period) + source->reach;
}

static bool can_prove_within(const SequenceSource *source, size_t count) {
    return source->proof != PROOF_NONE && source->reach < count && proof_count(source, 0, 1) <= count;
}

// The theorem is turned into a string search. Solved for the period, proof_count() <= count becomes
// max(preperiod, 1) + period <= tail. That holds exactly when values[tail, count) also stands `period` places
// earlier. Every period is a multiple of the least and starts at the same heap, so the nearest match gives
// the least period.
static void prove_period(const SequenceSource *source, SequenceTable *table) {
    if (!can_prove_within(source, table->count))
        return;
    size_t tail = (table->count - source->reach) / (source->proof == PROOF_SPLITS ? 2 : 1);
    size_t period = period_of_tail(table->values, table->count, tail);
    if (!period)
        return;
    size_t preperiod = tail - period;
    while (preperiod > 0 && table->values[preperiod - 1] == table->values[preperiod - 1 + period])
        preperiod--;
    table->count = preperiod + period;
    table->preperiod = preperiod;
    table->period = period;
    table->proof_count = proof_count(source, preperiod, period);
}

static _Noreturn void fail_without_period(Job *job, const char *why) {
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "table", .limit = MAX_TABLE_HEAP},
             "A heap above %d needs a proved period, and %s. Try a heap of at most %d.", MAX_TABLE_HEAP, why,
             MAX_TABLE_HEAP);
}

// ---- Growth

static size_t table_size(size_t count) {
    return sizeof(SequenceTable) + count * sizeof(uint16_t);
}

static bool meets_demand(const void *bytes, void *context) {
    const SequenceTable *table = bytes;
    const Demand *demand = context;
    return table->period || table->count >= demand->count;
}

// A stage copies and searches all the values before it, so each stage is a fixed share longer than the last.
// Where moves split heaps the share is small: values are dear there, and any computed after the period could
// have been proved are wasted. A stage that would end just short of the goal goes on to it.
static size_t stage_end(Demand *demand, size_t count) {
    if (!demand->goal) {
        size_t least = demand->may_overshoot ? count + count / OVERSHOOT_DIVISOR : 0;
        demand->goal = size_min(size_max(demand->count, least), MAX_COUNT);
    }
    size_t step = size_max(demand->sequence->source.proof == PROOF_SPLITS ? count / 4 : count, MIN_STAGE);
    return count + step + step / 4 >= demand->goal ? demand->goal : count + step;
}

static void copy_values(Job *job, SequenceTable *draft, const SequenceTable *table) {
    for (size_t start = 0; start < table->count; start += COPY_SLICE) {
        size_t count = size_min(table->count - start, COPY_SLICE);
        job_charge(job, count * WORK_PER_KEPT_VALUE);
        memcpy(draft->values + start, table->values + start, count * sizeof(uint16_t));
    }
}

static void grow_one_stage(Job *job, Lease *lease, const void *bytes, void *context) {
    const SequenceTable *table = bytes;
    Demand *demand = context;
    const SequenceSource *source = &demand->sequence->source;
    size_t from = table ? table->count : 0;
    size_t to = stage_end(demand, from);
    SequenceTable *draft = lease_draft(job, lease, table_size(to));
    if (table)
        copy_values(job, draft, table);
    size_t reached = source->extend(job, source->rules, draft->values, from, to);
    if (reached == from)
        job_fail_stopped(job);

    uint16_t value_bits = table ? table->value_bits : 0;
    for (size_t heap = from; heap < reached; heap++)
        value_bits |= draft->values[heap];
    draft->count = reached;
    draft->preperiod = draft->period = draft->proof_count = 0;
    draft->value_bits = value_bits;
    prove_period(source, draft);
    bool stopped_short = reached < to && !meets_demand(draft, demand);
    lease_publish(lease, table_size(draft->count), draft->period ? UINT64_MAX : reached);
    if (stopped_short)
        job_fail_stopped(job);
}

static void grow_to_demand(Job *job, void *context) {
    Demand *demand = context;
    lease_require(job, demand->sequence->lease,
                  (Need){.covers = meets_demand, .grow = grow_one_stage, .context = demand});
}

static bool try_to_hold(Job *job, Sequence *sequence, size_t count) {
    Demand demand = {.sequence = sequence, .count = count, .may_overshoot = true};
    const SequenceTable *table = lease_table(sequence->lease);
    if ((table && meets_demand(table, &demand)) || job_try(job, grow_to_demand, &demand))
        return true;
    // The table was made longer than was asked. If that passed a limit, the length asked for may still fit.
    return job->error.code == ERROR_TOO_LARGE && demand.goal > count &&
           job_try(job, grow_to_demand, &(Demand){.sequence = sequence, .count = count});
}

const SequenceTable *sequence_require(Job *job, Sequence *sequence, Int heap) {
    bool needs_period = !int_below(heap, MAX_COUNT);
    if (needs_period && !can_prove_within(&sequence->source, MAX_COUNT))
        fail_without_period(job, sequence->source.proof == PROOF_NONE
                                     ? "no theorem can prove one for this game"
                                     : "this game's largest take is too large for a proof");
    if (!try_to_hold(job, sequence, needs_period ? MAX_COUNT : (size_t)heap.word + 1))
        job_fail_again(job);
    const SequenceTable *table = lease_table(sequence->lease);
    if (needs_period && !table->period)
        fail_without_period(job, "this game's values up to there prove none");
    return table;
}

typedef struct {
    Sequence *sequence;
    size_t heap;
} Attempt;

static void require_heap(Job *job, void *context) {
    const Attempt *attempt = context;
    sequence_require(job, attempt->sequence, int_of((int64_t)size_min(attempt->heap, INT64_MAX)));
}

const SequenceTable *sequence_attempt(Job *job, Sequence *sequence, size_t heap) {
    if (!job_try(job, require_heap, &(Attempt){sequence, heap}) && job->error.code != ERROR_TIME_LIMIT)
        job_fail_again(job);
    return lease_table(sequence->lease);
}

size_t sequence_reduce(Job *job, const SequenceTable *table, Int heap) {
    if (int_below(heap, table->count))
        return (size_t)heap.word;
    JobMark mark = job_mark(job);
    Int past_preperiod = int_sub(job, heap, int_of((int64_t)table->preperiod));
    size_t phase = (size_t)int_mod(job, past_preperiod, int_of((int64_t)table->period)).word;
    job_rewind(job, mark);
    return table->preperiod + phase;
}
