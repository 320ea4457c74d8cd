// Evaluates expressions: exactly, for one value of each variable, or quickly, for rows of values.
#pragma once

#include "list.h"
#include "program.h"

// Not a power of two, or the same lanes of different rows would compete in the processor's cache.
enum { LANES = 240 };

typedef int64_t Row[LANES];

// Answers lose and grundy, for a piece without a negative coordinate. False if the value passes 64 bits.
typedef struct Oracle {
    bool (*answer)(Job *job, struct Oracle *oracle, Operator op, List piece, int64_t *result);
    size_t width; // of its pieces; 0 where they are lists
    // Optional: how many pieces in a row it has at hand as wins, from this one up along the axis, to `most`.
    uint64_t (*count_wins)(Job *job, struct Oracle *oracle, const Tuple *piece, size_t axis, uint64_t most);
} Oracle;

typedef struct {
    // These two are needed only for open-ended expressions, which charge the job as they go.
    Job *job;
    Oracle *oracle;
    List *lists; // by variable, with room for all, if any holds a list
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

// ---- evaluate_lists.c

enum { MAX_COMPUTED_ITEMS = 1000000 };

// A list that is computed lives until the job rewinds. After a failure it may have any items.
List evaluate_computed_list(const Expression *list, Scope *scope);

static inline List evaluate_list(const Expression *list, Scope *scope) {
    return list->op == OP_LIST_VARIABLE ? scope->lists[list->number] : evaluate_computed_list(list, scope);
}

// The list that an expression's arguments make.
List evaluate_arguments(const Expression *whole, Scope *scope);
// An item of a list, or a measure of it.
int64_t evaluate_from_list(const Expression *expression, Scope *scope);
// Adds the results of each turn of an expression's body.
void evaluate_results(const Expression *whole, Scope *scope, Buffer *numbers);

// ---- Operators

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

// ---- failure.c

// What went wrong in scope->failed, as "7 / 0 is a division by zero". Sets the fault's reason, and
// its code and limit if it passes one.
const char *failure_text(Job *job, const Scope *scope, Fault *fault);
// Those of the variables that scope->failed reads, as " with k = 3, m = 4"; empty if there is none.
const char *failure_names(Job *job, const Scope *scope, const char *const *names, Variables variables);
// Fails for a piece that comes back after so many moves, the first by this rule. 0 is for an unknown number.
_Noreturn void fail_recurrence(Job *job, const char *origin, const char *piece, size_t rule, size_t moves);
