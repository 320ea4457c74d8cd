// Evaluates expressions: exactly, for one value of each variable, or quickly, for rows of values.
#pragma once

#include "program.h"

// Not a power of two, or the same lanes of different rows would compete in the processor's cache.
enum { LANES = 240 };

typedef int64_t Row[LANES];

// Answers lose and grundy, for a piece without a negative coordinate. False if the value passes 64 bits.
typedef struct Oracle {
    bool (*answer)(Job *job, struct Oracle *oracle, Operator op, const Tuple *piece, int64_t *result);
} Oracle;

typedef struct {
    // These two are needed only for open-ended expressions, which charge the job as they go.
    Job *job;
    Oracle *oracle;
    int64_t variables[MAX_VARIABLES];
    // The first operation that had no result, and its operands. What was evaluated after it means nothing.
    const Expression *failed;
    int64_t operands[2];
} Scope;

static inline void scope_fail(Scope *scope, const Expression *expression, int64_t a, int64_t b) {
    if (scope->failed)
        return;
    scope->failed = expression;
    scope->operands[0] = a;
    scope->operands[1] = b;
}

int64_t evaluate_operation(const Expression *expression, Scope *scope);

static inline int64_t evaluate(const Expression *expression, Scope *scope) {
    return expression->op == OP_NUMBER     ? expression->number
           : expression->op == OP_VARIABLE ? scope->variables[expression->number]
                                           : evaluate_operation(expression, scope);
}

// The result of an operator that has one operand or two, other than OP_ITEM; false if there is none.
bool evaluate_operator(Operator op, int64_t a, int64_t b, int64_t *result);

// Many values of some variables, side by side.
typedef struct {
    Scope *scope; // for the other variables
    Variables varying;
    int64_t *rows[MAX_VARIABLES]; // for those that vary
    size_t count;                 // not 0
} Lanes;

static inline void lanes_start(Lanes *lanes, Scope *scope, size_t count) {
    lanes->scope = scope;
    lanes->varying = 0;
    lanes->count = count;
}

static inline void lanes_vary(Lanes *lanes, size_t variable, int64_t *row) {
    lanes->varying |= variable_bit(variable);
    lanes->rows[variable] = row;
}

// Fills `result`, which is not a row of the lanes, and overwrites the expression's `spares`. Nothing is
// skipped here, so a failure may lie in an operand that && || ?: would pass over: only `evaluate` can tell
// whether it is real. Returns a number that is negative if any of the results is.
int64_t evaluate_lanes(const Expression *expression, const Lanes *lanes, int64_t *result, Row *spares);

// What went wrong in scope->failed, as "7 / 0 divides by zero", and a token for it.
const char *failure_text(Job *job, const Scope *scope, const char **reason);
// Those of the variables that scope->failed reads, as " with k = 3, m = 4"; empty if there is none.
const char *failure_names(Job *job, const Scope *scope, const char *const *names, Variables variables);
