// Growing a table of single heaps, and proving its period.
//
// Each longer table is searched for a period before it is published. So whether a period is proved depends
// only on how many values there are, and never on the requests that came before.
#include "grundy/sequence.h"

#include "grundy/cache.h"
#include "grundy/order.h"
#include "grundy/period.h"
#include "grundy/text.h"

#include <math.h>
#include <string.h>

enum {
    MAX_COUNT = MAX_TABLE_HEAP + 1,
    MIN_STAGE = 192,
    OVERSHOOT_DIVISOR = 32, // a table that grows at all grows by this part of its length
    COPY_SLICE = 1 << 18,
    WORK_PER_KEPT_VALUE = 2, // to copy it, and to search it for a period
    USUAL_QUICK_HEAP = 1000000,
    // Nearly all games that split in three have values that grow for ever, and are dear to tabulate. So past
    // this many values a period is sought only while they stay small.
    SHORT_SEARCH = 1 << 12,
    SMALL_VALUES = 256,
};

struct Sequence {
    SequenceSource source;
    Lease *lease;
    size_t limit; // the largest heap that needs no period
};

typedef struct {
    Sequence *sequence;
    size_t count; // of values wanted, unless a period comes first
    bool may_overshoot;
    bool only_for_period;
    size_t goal; // the count to grow to, or 0 until growth starts
} Demand;

// A quadratic table stops where it would plainly take many times the time limit.
static size_t table_limit(const Job *job, const SequenceSource *source) {
    const double usual_seconds = 10, margin = 40;
    if (!source->quick_heap || job->limits.seconds <= 0)
        return MAX_TABLE_HEAP;
    double heap = (double)source->quick_heap * sqrt(margin * fmax(job->limits.seconds, usual_seconds));
    return (size_t)fmin(heap, MAX_TABLE_HEAP);
}

Sequence *sequence_open(Job *job, SequenceSource source) {
    Sequence *sequence = JOB_ARRAY(job, Sequence, 1);
    *sequence = (Sequence){.source = source,
                           .lease = lease_open(job, source.key, source.key_size),
                           .limit = table_limit(job, &source)};
    return sequence;
}

// ---- Proofs

// Heap 0 never counts as part of the period in a proof: taking a whole heap is a move of another kind than
// leaving some of it, and 0.1 would otherwise "have period 2" after the values 0, 1, 0.
static size_t proof_count(const SequenceSource *source, size_t preperiod, size_t period) {
    return source->proof * (size_max(preperiod, 1) + period) + source->reach;
}

static bool can_prove_within(const SequenceSource *source, size_t count) {
    return source->proof != PROOF_NONE && source->reach < count && proof_count(source, 0, 1) <= count;
}

// The theorem is turned into a string search. Solved for the period, proof_count() <= count becomes
// max(preperiod, 1) + period <= tail. That holds exactly when values[tail, count) also stands `period` places
// earlier. Every period is a multiple of the least and starts at the same heap, so the nearest match gives
// the least period.
Proof sequence_prove(const Sequence *sequence, const uint16_t *values, size_t count) {
    const SequenceSource *source = &sequence->source;
    if (!can_prove_within(source, count))
        return (Proof){0};
    size_t tail = (count - source->reach) / source->proof;
    size_t period = period_of_tail(values, count, tail);
    if (!period)
        return (Proof){0};
    size_t preperiod = tail - period;
    while (preperiod > 0 && values[preperiod - 1] == values[preperiod - 1 + period])
        preperiod--;
    return (Proof){preperiod, period, proof_count(source, preperiod, period)};
}

// How many values are searched for a period.
static size_t search_length(const SequenceSource *source, const SequenceTable *table) {
    return source->proof == PROOF_SPLITS_IN_THREE && table->value_bits >= SMALL_VALUES ? SHORT_SEARCH
                                                                                       : MAX_COUNT;
}

static void prove_period(const Sequence *sequence, SequenceTable *table) {
    Proof proof = sequence_prove(sequence, table->values,
                                 size_min(table->count, search_length(&sequence->source, table)));
    table->preperiod = proof.preperiod;
    table->period = proof.period;
    table->proof_count = proof.proof_count;
    if (proof.period)
        table->count = proof.preperiod + proof.period;
}

// ---- Growth

static size_t value_size(const SequenceSource *source) {
    return source->is_wide ? sizeof(uint32_t) : sizeof(uint16_t);
}

static size_t table_size(const SequenceSource *source, size_t count) {
    return sizeof(SequenceTable) + count * value_size(source);
}

static bool meets_demand(const void *bytes, void *context) {
    const SequenceTable *table = bytes;
    const Demand *demand = context;
    return table->period || table->count >= demand->count ||
           (demand->only_for_period && table->count >= search_length(&demand->sequence->source, table));
}

// A stage copies and searches all the values before it, so each stage is a fixed share longer than the last.
// Where moves split heaps in two the share is small: values are dear there, and any computed after the period
// could have been proved are wasted. Splits in three are dearer still, but each stage must redo a part of the
// work of all before it. A stage that would end just short of the goal goes on to it.
static size_t stage_end(Demand *demand, size_t count) {
    if (!demand->goal) {
        size_t least = demand->may_overshoot ? count + count / OVERSHOOT_DIVISOR : 0;
        demand->goal = size_min(size_max(demand->count, least), MAX_COUNT);
    }
    size_t step = size_max(demand->sequence->source.proof == PROOF_SPLITS ? count / 4 : count, MIN_STAGE);
    size_t end = count + step + step / 4 >= demand->goal ? demand->goal : count + step;
    bool may_give_up = demand->only_for_period && demand->sequence->source.proof == PROOF_SPLITS_IN_THREE;
    return may_give_up && count < SHORT_SEARCH ? size_min(end, SHORT_SEARCH) : end;
}

static void copy_values(Job *job, SequenceTable *draft, const SequenceTable *table, size_t size) {
    for (size_t start = 0; start < table->count; start += COPY_SLICE) {
        size_t count = size_min(table->count - start, COPY_SLICE);
        job_charge(job, count * WORK_PER_KEPT_VALUE);
        memcpy((char *)draft->values + start * size, (const char *)table->values + start * size,
               count * size);
    }
}

static void grow_one_stage(Job *job, Lease *lease, const void *bytes, void *context) {
    const SequenceTable *table = bytes;
    Demand *demand = context;
    const SequenceSource *source = &demand->sequence->source;
    size_t from = table ? table->count : 0;
    size_t to = stage_end(demand, from);
    SequenceTable *draft = lease_draft(job, lease, table_size(source, to));
    if (table)
        copy_values(job, draft, table, value_size(source));
    size_t reached = source->extend(job, source->rules, draft->values, from, to);
    if (reached == from)
        job_fail_stopped(job);

    uint16_t value_bits = table ? table->value_bits : 0;
    for (size_t heap = from; heap < reached && !source->is_wide; heap++)
        value_bits |= draft->values[heap];
    draft->count = reached;
    draft->value_bits = value_bits;
    prove_period(demand->sequence, draft);
    bool stopped_short = reached < to && !meets_demand(draft, demand);
    lease_publish(lease, table_size(source, draft->count), draft->period ? UINT64_MAX : reached);
    if (stopped_short)
        job_fail_stopped(job);
}

static void grow_to_demand(Job *job, void *context) {
    Demand *demand = context;
    lease_require(job, demand->sequence->lease,
                  (Need){.covers = meets_demand, .grow = grow_one_stage, .context = demand});
}

static bool try_to_hold(Job *job, Demand wanted) {
    const SequenceTable *table = lease_table(wanted.sequence->lease);
    Demand generous = wanted;
    generous.may_overshoot = true;
    if ((table && meets_demand(table, &wanted)) || job_try(job, grow_to_demand, &generous))
        return true;
    // The table was made longer than was asked. If that passed a limit, the length asked for may still fit.
    return job->error.code == ERROR_TOO_LARGE && generous.goal > wanted.count &&
           job_try(job, grow_to_demand, &wanted);
}

// ---- Requests

// `in_reach` is the heap to advise, unless the table is quadratic. The limit of such a table is far beyond
// what one request reaches, so the sentence leaves it out.
static _Noreturn void fail_without_period(Job *job, const Sequence *sequence, const char *why,
                                          size_t in_reach) {
    size_t quick_heap = sequence->source.quick_heap;
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "table", .limit = sequence->limit},
             "A heap %s needs a proved period, and %s. Try a heap of at most %zu%s. POST /guess looks for a "
             "pattern in the smaller heaps, without proof.",
             quick_heap ? "this large" : text_format(job, "above %zu", sequence->limit), why,
             quick_heap ? quick_heap : in_reach,
             quick_heap ? ", since twice the heap takes four times as long" : "");
}

// Passes on the error that stopped the table's growth. A time limit gains the heaps that are now in reach.
static _Noreturn void fail_short(Job *job, const Sequence *sequence, bool needs_period) {
    const SequenceTable *table = lease_table(sequence->lease);
    Error error = job->error;
    if (error.code != ERROR_TIME_LIMIT || !table)
        job_fail_again(job);
    job_fail(
        job,
        (Fault){
            .code = error.code, .reason = error.reason, .limit = error.limit, .resumable = error.resumable},
        "%s The table has got to a heap of %zu%s.", error.detail, table->count - 1,
        needs_period ? ", and has not yet proved the period that a heap this large needs" : "");
}

static const SequenceTable *require_period(Job *job, Sequence *sequence) {
    const SequenceSource *source = &sequence->source;
    if (!can_prove_within(source, MAX_COUNT))
        fail_without_period(job, sequence,
                            source->proof == PROOF_NONE ? "no proof is applied to this game"
                                                        : "this game's largest take is too large for a proof",
                            USUAL_QUICK_HEAP);
    if (!try_to_hold(job, (Demand){.sequence = sequence, .count = MAX_COUNT, .only_for_period = true}))
        fail_short(job, sequence, true);
    const SequenceTable *table = lease_table(sequence->lease);
    if (table->period)
        return table;
    size_t searched = search_length(source, table) - 1;
    fail_without_period(job, sequence,
                        text_format(job, "this game's values up to a heap of %zu prove none", searched),
                        searched);
}

const SequenceTable *sequence_require(Job *job, Sequence *sequence, Int heap) {
    if (!int_below(heap, sequence->limit + 1))
        return require_period(job, sequence);
    if (!try_to_hold(job, (Demand){.sequence = sequence, .count = (size_t)heap.word + 1}))
        fail_short(job, sequence, false);
    return lease_table(sequence->lease);
}

const SequenceTable *sequence_attempt(Job *job, Sequence *sequence, size_t heap) {
    Demand demand = {.sequence = sequence, .count = size_min(heap, MAX_TABLE_HEAP) + 1};
    if (!try_to_hold(job, demand) && job->error.code != ERROR_TIME_LIMIT &&
        (job->error.code != ERROR_TOO_LARGE || !lease_table(sequence->lease)))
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
