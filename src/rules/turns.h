// Goes through the turns of a body, a query or a rule on lists. Unlike the loops of a rule on tuples, it
// keeps no state but the stack's, and so may be nested.
#pragma once

#include "evaluate.h"

// Meets each turn that passes the conditions, with the names set in the scope. False stops. What it takes
// from the job may be released when it returns.
typedef bool TurnVisitor(Scope *scope, void *context);

typedef struct {
    const Rule *rule;
    Scope *scope;
    TurnVisitor *visit;
    void *context;
    // Loops that start at the value that the scope has for them. They take no other turn, unless they go on.
    Variables pinned;
    bool goes_on;
    bool is_unordered; // any fixed order will do, and one turn for all that have the same results
    uint64_t visits;
} Tour;

// False if it was stopped, which the first operation that has no result does too.
bool turns_take(Tour *tour);

static inline bool turns_visit(const Rule *rule, Scope *scope, TurnVisitor *visit, void *context) {
    return turns_take(&(Tour){rule, scope, visit, context});
}

// The value of any, all or sum. The first two stop at the turn that decides them.
int64_t turns_fold(const Expression *expression, Scope *scope);
// The values of the rule's loops, by name.
Datum turns_show(Job *job, const Rule *rule, const Scope *scope);
