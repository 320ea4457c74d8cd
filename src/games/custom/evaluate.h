// Evaluates expressions: exactly, for one value of each variable, or quickly, for a row of values of one.
#pragma once

#include "program.h"

// Not a power of two, or the same lanes of different rows would compete in the processor's cache.
enum { LANES = 240 };

typedef int64_t Row[LANES];

typedef struct {
    int64_t variables[MAX_VARIABLES];
    // The first operation that had no result, and its operands. What was evaluated after it means nothing.
    const Expression *failed;
    int64_t operands[2];
} Scope;

int64_t evaluate_operation(const Expression *expression, Scope *scope);

static inline int64_t evaluate(const Expression *expression, Scope *scope) {
    return expression->op == OP_NUMBER     ? expression->number
           : expression->op == OP_VARIABLE ? scope->variables[expression->number]
                                           : evaluate_operation(expression, scope);
}

// The values that one variable takes, side by side.
typedef struct {
    Scope *scope; // for the other variables
    size_t variable;
    const int64_t *values; // ascending
    size_t count;          // not 0
} Lanes;

// Fills `result`, and overwrites the expression's `spares`. Nothing is skipped here, so a failure may lie in
// an operand that && || ?: would pass over: only `evaluate` can tell whether it is real.
// Returns a number that is negative if any of the results is.
int64_t evaluate_lanes(const Expression *expression, const Lanes *lanes, int64_t *result, Row *spares);

// What went wrong in scope->failed, as "7 / 0 divides by zero", and a token for it.
const char *failure_text(Job *job, const Scope *scope, const char **reason);
