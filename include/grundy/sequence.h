// The Grundy values of single heaps under one set of rules: cached, grown on demand from where they
// stopped, and cut down to preperiod + period once a period is proved.
#pragma once

#include "grundy/int.h"

enum { MAX_TABLE_HEAP = 1 << 25 };

typedef enum {
    PROOF_NONE,   // no theorem covers the game
    PROOF_WINDOW, // no move splits a heap: max(preperiod, 1) + period + reach values prove a period
    PROOF_SPLITS, // moves leave at most two heaps: 2·max(preperiod, 1) + 2·period + reach values do
} ProofKind;

typedef struct {
    const void *key; // for the cache; must outlive the sequence, as must `rules`
    size_t key_size;
    // Fills values[from, to) given values[0, from), and returns where it stopped: short of `to` only when
    // job_spend has said so. It is never asked for an empty range.
    size_t (*extend)(Job *job, const void *rules, uint16_t *values, size_t from, size_t to);
    const void *rules;
    ProofKind proof;
    size_t reach; // the largest take
} SequenceSource;

typedef struct {
    size_t count;             // of values; preperiod + period once a period is proved
    size_t preperiod, period; // both least; period is 0 until one is proved
    size_t proof_count;       // how many values the proof needs
    uint16_t value_bits;      // every bit that is set in some value
    uint16_t values[];
} SequenceTable;

// A job's view of one sequence. It lives as a Lease does.
typedef struct Sequence Sequence;

Sequence *sequence_open(Job *job, SequenceSource source);

// A table that gives the value of every heap up to `heap`, valid until the next call on this sequence.
// Past MAX_TABLE_HEAP that takes a proved period: without one the job fails as too large, at once where
// no proof is possible.
const SequenceTable *sequence_require(Job *job, Sequence *sequence, Int heap);
// The same, but at the time limit it returns what there is, which may be NULL, in place of failing.
const SequenceTable *sequence_attempt(Job *job, Sequence *sequence, size_t heap);

// The heap within the table that has the value of `heap`, which the table must cover.
size_t sequence_reduce(Job *job, const SequenceTable *table, Int heap);

// False if neither a value nor an XOR of values can be `target`.
static inline bool sequence_may_make(const SequenceTable *table, Int target) {
    return !target.big && (target.word & ~(int64_t)table->value_bits) == 0;
}

static inline uint16_t sequence_at(const SequenceTable *table, size_t heap) {
    if (heap >= table->count)
        heap = table->preperiod + (heap - table->preperiod) % table->period;
    return table->values[heap];
}
