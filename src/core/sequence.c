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
    LONG_COUNT = DEFAULT_TABLE_LIMIT + 1, // a longer table is too large to have twice in memory
    RESEARCH_BUDGET = 1 << 30,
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
    size_t limit;     // the largest heap that needs no period
    size_t max_count; // of values in the table
};

typedef struct {
    Sequence *sequence;
    size_t count; // of values wanted, unless a period comes first
    bool may_overshoot;
    bool only_for_period;
    size_t goal; // the count to grow to, or 0 until growth starts
} Demand;

// A quadratic table stops where it would plainly take many times the time limit.
static size_t limit_in_time(const Job *job, const SequenceSource *source, size_t last_heap) {
    const double usual_seconds = 10, margin = 40;
    if (!source->quick_heap || job->limits.seconds <= 0)
        return last_heap;
    double heap = (double)source->quick_heap * sqrt(margin * fmax(job->limits.seconds, usual_seconds));
    return (size_t)fmin(heap, (double)last_heap);
}

Sequence *sequence_open(Job *job, SequenceSource source) {
    Sequence *sequence = JOB_ARRAY(job, Sequence, 1);
    size_t last_heap = source.last_heap ? size_min(source.last_heap, table_limit()) : table_limit();
    *sequence = (Sequence){.source = source,
                           .lease = lease_open(job, source.key, source.key_size),
                           .limit = limit_in_time(job, &source, last_heap),
                           .max_count = last_heap + 1};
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
static size_t search_length(const Sequence *sequence, const SequenceTable *table) {
    bool is_hopeless = sequence->source.proof == PROOF_SPLITS_IN_THREE && table->value_bits >= SMALL_VALUES;
    return is_hopeless ? size_min(SHORT_SEARCH, sequence->max_count) : sequence->max_count;
}

static void prove_period(const Sequence *sequence, SequenceTable *table) {
    Proof proof =
        sequence_prove(sequence, table->values, size_min(table->count, search_length(sequence, table)));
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

// Beside a table lies the last stage that was published.
static TableSize size_wanted(const Demand *demand) {
    const SequenceSource *source = &demand->sequence->source;
    return (TableSize){.heap = demand->count - 1,
                       .bytes = table_size(source, demand->count),
                       .peak_bytes = table_size(source, demand->count + size_min(demand->count, LONG_COUNT))};
}

static bool meets_demand(const void *bytes, void *context) {
    const SequenceTable *table = bytes;
    const Demand *demand = context;
    return table->period || table->count >= demand->count ||
           (demand->only_for_period && table->count >= search_length(demand->sequence, table));
}

// A stage copies and searches all the values before it, so each stage is a fixed share longer than the last.
// Where moves split heaps in two the share is small: values are dear there, and any computed after the period
// could have been proved are wasted. So it is in a long table, for the memory. Splits in three are dearer
// still, but each stage must redo a part of the work of all before it. A stage that would end just short of
// the goal goes on to it.
static size_t stage_end(Demand *demand, size_t count) {
    if (!demand->goal) {
        size_t least = demand->may_overshoot ? count + count / OVERSHOOT_DIVISOR : 0;
        demand->goal = size_min(size_max(demand->count, least), demand->sequence->max_count);
    }
    ProofKind proof = demand->sequence->source.proof;
    bool is_dear = proof == PROOF_SPLITS || (proof == PROOF_WINDOW && count >= LONG_COUNT);
    size_t step = size_max(is_dear ? count / 4 : count, MIN_STAGE);
    size_t end = count + step + step / 4 >= demand->goal ? demand->goal : count + step;
    bool may_give_up = demand->only_for_period && proof == PROOF_SPLITS_IN_THREE;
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

// A period may end a table long before it outgrows the budget, so such a table is still begun. Only a budget
// that was raised for long work is used up in that hope, since that takes minutes.
static void admit_stage(Job *job, const Demand *demand, size_t from) {
    const SequenceSource *source = &demand->sequence->source;
    bool has_hope = can_prove_within(source, demand->count) &&
                    (from < LONG_COUNT || job->limits.memory->limit >= RESEARCH_BUDGET);
    if (!has_hope)
        table_check_fit(job, size_wanted(demand));
}

// False if the job had to stop short of `to`.
static bool fill_stage(Job *job, const Sequence *sequence, SequenceTable *draft, size_t to) {
    const SequenceSource *source = &sequence->source;
    size_t from = draft->count, reached = source->extend(job, source->rules, draft->values, from, to);
    uint16_t value_bits = draft->value_bits;
    for (size_t heap = from; heap < reached && !source->is_wide; heap++)
        value_bits |= draft->values[heap];
    draft->count = reached;
    draft->value_bits = value_bits;
    if (reached > from)
        prove_period(sequence, draft);
    return reached == to;
}

// Publishes one stage. The stages of a long table instead follow each other in one draft, without a copy.
static void grow(Job *job, Lease *lease, const void *bytes, void *context) {
    const SequenceTable *table = bytes;
    Demand *demand = context;
    const SequenceSource *source = &demand->sequence->source;
    size_t from = table ? table->count : 0, to = stage_end(demand, from);
    admit_stage(job, demand, from);
    SequenceTable *draft = lease_draft(job, lease, table_size(source, to));
    *draft = table ? *table : (SequenceTable){0};
    if (table)
        copy_values(job, draft, table, value_size(source));
    progress_show_goal(&job->progress, demand->goal - 1);
    bool goes_on = fill_stage(job, demand->sequence, draft, to);
    while (goes_on && to > LONG_COUNT && !meets_demand(draft, demand) && (goes_on = job_renew_credit(job))) {
        admit_stage(job, demand, to);
        to = stage_end(demand, to);
        draft = lease_enlarge_draft(job, lease, table_size(source, to));
        goes_on = fill_stage(job, demand->sequence, draft, to);
    }
    if (draft->count == from && !draft->period)
        job_fail_stopped(job);
    bool stopped_short = !goes_on && !meets_demand(draft, demand);
    lease_publish(lease, table_size(source, draft->count), draft->period ? UINT64_MAX : draft->count);
    if (stopped_short)
        job_fail_stopped(job);
}

static void grow_to_demand(Job *job, void *context) {
    Demand *demand = context;
    lease_require(job, demand->sequence->lease,
                  (Need){.covers = meets_demand, .grow = grow, .context = demand});
}

static bool try_to_grow(Job *job, Demand wanted) {
    Demand generous = wanted;
    generous.may_overshoot = true;
    if (job_try(job, grow_to_demand, &generous))
        return true;
    // The table was made longer than was asked. If that passed a limit, the length asked for may still fit.
    return job->error.code == ERROR_TOO_LARGE && generous.goal > wanted.count &&
           job_try(job, grow_to_demand, &wanted);
}

// False with the cause in job->error, unless that is the memory budget.
static bool try_to_hold(Job *job, Demand wanted) {
    const SequenceTable *table = lease_table(wanted.sequence->lease);
    if (table && meets_demand(table, &wanted))
        return true;
    bool has_grown = try_to_grow(job, wanted);
    progress_show_goal(&job->progress, 0);
    if (!has_grown && job->error.code == ERROR_TOO_LARGE && job->error.scope == SCOPE_MEMORY)
        table_fail_for_memory(job, size_wanted(&wanted));
    return has_grown;
}

// ---- Requests

// `in_reach` is the heap to advise, unless the table is quadratic. The limit of such a table is far beyond
// what one request reaches, so the sentence leaves it out.
static _Noreturn void fail_without_period(Job *job, const Sequence *sequence, const char *why,
                                          size_t in_reach) {
    size_t quick_heap = sequence->source.quick_heap;
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "table", .limit = sequence->limit},
             "A heap %s needs a proved period, and %s. Try a heap of at most %zu%s. POST /guess looks for a "
             "pattern in the smaller heaps, without proof.%s",
             quick_heap ? "this large" : text_format(job, "above %zu", sequence->limit), why,
             size_min(quick_heap ? quick_heap : in_reach, sequence->limit),
             quick_heap ? ", since twice the heap takes four times as long" : "",
             quick_heap ? "" : table_limit_advice(sequence->limit));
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
    if (!can_prove_within(source, sequence->max_count))
        fail_without_period(job, sequence,
                            source->proof == PROOF_NONE ? "no proof is applied to this game"
                                                        : "this game's largest take is too large for a proof",
                            USUAL_QUICK_HEAP);
    if (!try_to_hold(job,
                     (Demand){.sequence = sequence, .count = sequence->max_count, .only_for_period = true}))
        fail_short(job, sequence, true);
    const SequenceTable *table = lease_table(sequence->lease);
    if (table->period)
        return table;
    size_t searched = search_length(sequence, table) - 1;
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

const SequenceTable *sequence_recall(const Sequence *sequence, Int heap) {
    const SequenceTable *table = lease_table(sequence->lease);
    return table && (table->period || int_below(heap, size_min(table->count, sequence->limit + 1))) ? table
                                                                                                    : NULL;
}

size_t sequence_period_horizon(const Sequence *sequence, size_t heap) {
    const SequenceSource *source = &sequence->source;
    heap =
        size_min(size_min(heap, sequence->limit), source->quick_heap ? source->quick_heap : USUAL_QUICK_HEAP);
    return can_prove_within(source, heap + 1) ? heap : 0;
}

const SequenceTable *sequence_attempt(Job *job, Sequence *sequence, size_t heap) {
    Demand demand = {.sequence = sequence, .count = size_min(heap + 1, sequence->max_count)};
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
