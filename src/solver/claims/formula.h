// Short formulas for what an automaton accepts. Each is guessed from some pieces, and then proved as a claim,
// from the very text that is shown.
#pragma once

#include "subject.h"

typedef struct {
    Job *job;
    Proved proved; // without values written as zeros
    const char *const *names;
    size_t width;
    uint64_t effort; // that is left for proofs
} Target;

static inline bool target_has_values(const Target *target) {
    return target->proved.writing != WRITES_NO_VALUE;
}

// NULL if none is found. `program` has the numbers that it may use, if it is not NULL.
const char *formula_find(Target *target, const Program *program);

// The piece's value, or 1 if it loses and 0 if it wins; -1 for a value past 63 bits.
int64_t target_at(const Target *target, Foundry *foundry, const Tuple *piece);

typedef enum { FORMULA_PROVED, FORMULA_REFUTED, FORMULA_UNDECIDED } Check;

// A formula is refuted only by a piece that fits a Tuple.
Check target_check(Target *target, const char *formula, Tuple *counterexample);

// ---- formula_periods.c

// For one coordinate: the period of the first heaps, if they seem to have one.
bool target_seems_periodic(const Target *target, Repetition *repetition);
// NULL if it would be long. It is not proved.
const char *periodic_formula(const Target *target, Repetition repetition);

// ---- formula_search.c

enum { MAX_FORMULA_NUMBERS = 40 };

// A proved one of at most so many symbols, made of the names and these numbers; or NULL.
const char *formula_search(Target *target, const int64_t *numbers, size_t number_count, size_t most_symbols);
