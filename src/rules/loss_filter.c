#include "loss_filter.h"

// Names, numbers and comparisons of them.
static bool cannot_fail(const Expression *expression) {
    Operator op = expression->op;
    return op == OP_NUMBER || op == OP_VARIABLE ||
           (op >= OP_LESS && op <= OP_MAX && cannot_fail(expression->operands[0]) &&
            cannot_fail(expression->operands[1]));
}

// A call of lose that the condition needs, and before which nothing can fail; or NULL.
static const Expression *needed_loss(const Expression *condition) {
    if (condition->op != OP_AND)
        return condition->op == OP_LOSE ? condition : NULL;
    return needed_loss(condition->operands[cannot_fail(condition->operands[0])]);
}

bool loss_filter_find(const Rule *rule, const Clause *loop, Scope *scope, LossFilter *filter) {
    const Clause *clause = loop + 1, *end = rule->clauses + rule->clause_count;
    while (clause < end && clause->kind == CLAUSE_IF && cannot_fail(clause->operands[0]))
        clause++;
    const Expression *call =
        clause < end && clause->kind == CLAUSE_IF ? needed_loss(clause->operands[0]) : NULL;
    if (!call || !scope->oracle->count_wins)
        return false;
    *filter = (LossFilter){.axis = MAX_WIDTH};
    for (size_t axis = 0; axis < scope->oracle->width; axis++) {
        const Expression *argument = call->arguments[axis];
        if (!argument || argument->is_open_ended || operator_gives_list(argument->op))
            return false;
        bool moves = argument->variables & variable_bit(loop->variable);
        if (moves && (argument->op != OP_VARIABLE || filter->axis != MAX_WIDTH))
            return false;
        filter->axis = moves ? axis : filter->axis;
        filter->piece.at[axis] = moves ? 0 : evaluate(argument, scope);
        // The turns will name the fault, if they come to it.
        bool has_fault = scope->failed || filter->piece.at[axis] < 0;
        scope->failed = NULL;
        if (has_fault)
            return false;
    }
    return filter->axis != MAX_WIDTH && !call->arguments[scope->oracle->width];
}
