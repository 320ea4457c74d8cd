// The Grundy values of single heaps under one set of rules: cached, grown on demand from where they
// stopped, and cut down to preperiod + period once a period is proved.
#pragma once

#include "grundy/int.h"
#include "grundy/table_limit.h"

// Each theorem's number is the most heaps that a move may leave. That many times max(preperiod, 1) + period
// values, and `reach` more, prove a period.
typedef enum { PROOF_NONE, PROOF_WINDOW, PROOF_SPLITS, PROOF_SPLITS_IN_THREE } ProofKind;

typedef struct {
    const void *key; // for the cache; must outlive the sequence, as must `rules`
    size_t key_size;
    // Fills values[from, to) given values[0, from), and returns where it stopped: short of `to` only when
    // job_spend has said so. It is never asked for an empty range.
    size_t (*extend)(Job *job, const void *rules, uint16_t *values, size_t from, size_t to);
    const void *rules;
    ProofKind proof;
    size_t reach; // the largest take
    // For a table whose time always grows with the square of its length: a heap that takes about a second.
    // Other tables must get to a million in that time, or have a theorem.
    size_t quick_heap;
    size_t last_heap; // that `extend` can fill, if the table limit may be past it; else 0
    // The values are uint32_t, for `extend` too, and only sequence_wide_values reads them. Such a sequence
    // has no theorem, and is not one for Facts to give.
    bool is_wide;
} SequenceSource;

typedef struct {
    size_t count;             // of values; preperiod + period once a period is proved
    size_t preperiod, period; // both least; period is 0 until one is proved
    size_t proof_count;       // how many values the proof needs
    uint16_t value_bits;      // every bit that is set in some value
    alignas(uint32_t) uint16_t values[];
} SequenceTable;

// A job's view of one sequence. It lives as a Lease does.
typedef struct Sequence Sequence;

Sequence *sequence_open(Job *job, SequenceSource source);

// A table that gives the value of every heap up to `heap`, valid until the next call on this sequence.
// Past the table limit, or far past what the time limit allows, that takes a proved period: without one the
// job fails as too large, at once where no theorem applies.
const SequenceTable *sequence_require(Job *job, Sequence *sequence, Int heap);
// The table in hand if it gives the heap's value, or else NULL. It looks nothing up.
const SequenceTable *sequence_recall(const Sequence *sequence, Int heap);
// How far to look for a period within `heap` and about a second; 0 if its theorem could prove none there.
size_t sequence_period_horizon(const Sequence *sequence, size_t heap);
// As sequence_require, but at a limit of time or values it returns what there is, which may be NULL.
const SequenceTable *sequence_attempt(Job *job, Sequence *sequence, size_t heap);

typedef struct {
    size_t preperiod, period; // both least; period is 0 if none is proved
    size_t proof_count;       // how many values the proof needs
} Proof;

// The period that the sequence's theorem proves for `values`, which need not be its own: the theorem holds
// for any labels that follow from the set of a heap's options, each taken as the labels of its heaps. It
// takes about a nanosecond a value, and the caller charges for it.
Proof sequence_prove(const Sequence *sequence, const uint16_t *values, size_t count);

// The heap within the table that has the value of `heap`, which the table must cover.
size_t sequence_reduce(Job *job, const SequenceTable *table, Int heap);

// False if neither a value nor an XOR of values can be `target`.
static inline bool sequence_may_make(const SequenceTable *table, Int target) {
    return !target.big && (target.word & ~(int64_t)table->value_bits) == 0;
}

static inline const uint32_t *sequence_wide_values(const SequenceTable *table) {
    return (const void *)table->values;
}

static inline uint16_t sequence_at(const SequenceTable *table, size_t heap) {
    if (heap >= table->count)
        heap = table->preperiod + (heap - table->preperiod) % table->period; // NOLINT(*.DivideZero): covered
    return table->values[heap];
}
