// Goes through all the turns of a body or a query. Unlike the loops of a rule, it cannot be resumed, and so
// needs no state but the stack's and may be nested.
#pragma once

#include "evaluate.h"

// Meets the result of each turn that passes the conditions, with the names set in the scope. False stops.
typedef bool TurnVisitor(Scope *scope, int64_t result, void *context);

// It also stops at the first operation that has no result.
void turns_visit(const Rule *rule, Scope *scope, TurnVisitor *visit, void *context);
// The value of any, all or sum. The first two stop at the turn that decides them.
int64_t turns_fold(const Expression *expression, Scope *scope);
