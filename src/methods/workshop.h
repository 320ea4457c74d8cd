// What a job works with under one set of written rules: scratch space, and leases on their tables.
#pragma once

#include "method.h"
#include "table/streaks.h"
#include "table/windows.h"

#include "rules/facts.h"
#include "rules/scan.h"

typedef enum { TABLE_MEMO, TABLE_SIEVE, TABLE_PERIOD, TABLE_PROOF, TABLE_HITS } TableKind;

typedef struct {
    Lease *lease;
    struct {
        char name[8];
        Digest rules;
        uint32_t kind, sought;
        Tuple state;
    } key;
} Binding;

enum { PERIOD_BINDINGS = 8 };

typedef struct {
    const Rules *rules;
    const Program *program;
    Lists *lists[2];  // for values, and for winners, whose scans may wait for a search of values
    Windows *windows; // NULL if no rule is straight, as is the next
    Streaks *streaks;
    // For each value, the last stamp under which an option had it. A new stamp for each piece saves clearing.
    Buffer *stamps;
    uint32_t stamp;
    Binding memos[SOUGHT_KINDS], sieves[SOUGHT_KINDS], periods[PERIOD_BINDINGS], proofs[SOUGHT_KINDS],
        hits[SOUGHT_KINDS];
    Binding *last_period;
    Tuple expected; // the job may go on to ask who wins pieces up to here
} Workshop;

// The job keeps it until it asks for that of other rules.
Workshop *workshop_of(Job *job, const Rules *rules);
// One whose tables start empty, and are shared with no other. It lives as a Buffer does.
Workshop *workshop_apart(Job *job, const Rules *rules);
// Points the binding's lease at a table, and takes what the cache has of that if it was at another.
Lease *workshop_bind(const Workshop *workshop, Binding *binding, TableKind kind, Sought sought,
                     const Tuple *state);
void workshop_scan(Job *job, const Workshop *workshop, Sought sought, Scan *scan);

// For Need.aim. Pieces that differ seldom share one.
static inline uint64_t tuple_aim(const Tuple *piece) {
    uint64_t aim = 0;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        aim += (uint64_t)piece->at[axis] * (0x9E3779B97F4A7C15 >> axis | 1);
    return aim << 1 | 1;
}

// Where a move leaves several pieces, who wins depends on their values, and so only those can be proved.
static inline Sought provable(const Program *program, Sought sought) {
    return program->splits ? SEEK_VALUES : sought;
}

// Whether the rules are written ones, and their pieces can answer the question one by one.
static inline bool question_is_written(const Question *question) {
    return question->rules->program && !(question->misere && question->rules->program->splits);
}

// The same, for a method that evaluates the rules. Where they might overflow and their standard game cannot,
// that alone is asked, or the answer would depend on who came first.
static inline bool workshop_serves(const Question *question) {
    const Rules *rules = question->rules;
    return question_is_written(question) &&
           (rules->standard == rules || int_below(question->piece.at[0], SAFE_HEAP + 1));
}

// Answers from a table's cell; false if that is MEMO_UNKNOWN.
static inline bool question_take(Question *question, Sought sought, uint32_t cell) {
    if (sought == SEEK_VALUES)
        question->answer = value_finite(int_of(cell));
    else
        question_settle(question, cell != 0);
    return cell != MEMO_UNKNOWN;
}
