// The words for what goes wrong when rules are applied.
#include "evaluate.h"

#include "expression.h"

#include "grundy/bits.h"
#include "grundy/text.h"

static const char *operation_text(Job *job, const Scope *scope) {
    Operator op = scope->failed->op;
    const char *a = int_text(job, int_of(scope->operands[0])), *b = int_text(job, int_of(scope->operands[1]));
    if (op == OP_ITEM)
        return text_format(job, "%s[%s]", text_brief(job, scope->failed->list->name), a);
    if (op >= OP_ANY)
        return text_format(job, "%s(…)", operator_spelling(op));
    if (op < OP_ADD)
        return text_format(job, "%s(%s)", operator_spelling(op), a);
    return op >= OP_MIN ? text_format(job, "%s(%s, %s)", operator_spelling(op), a, b)
                        : text_format(job, "%s %s %s", a, operator_spelling(op), b);
}

// A list that is too long gives its limit as the second operand, and an index gives the list's length.
static const char *list_failure_text(Job *job, const Scope *scope, Fault *fault) {
    Operator op = scope->failed->op;
    long long a = scope->operands[0], b = scope->operands[1];
    fault->reason = op == OP_TOTAL ? "overflow" : "outside_list";
    if (op == OP_TOTAL)
        return "the sum of a list overflows 64 bits";
    if (op == OP_SMALLEST || op == OP_LARGEST)
        return text_format(job, "an empty list has no %s", op == OP_SMALLEST ? "min" : "max");
    if (op == OP_INDEX)
        return text_format(
            job, "item %lld is outside the list, whose length is %lld and whose indexes start at 0", a, b);
    if (operator_is_call(op) && b < MAX_ITEMS) {
        fault->reason = "coordinates";
        return text_format(job, "%s(…) has %lld coordinates, but a piece of this game has %lld",
                           operator_spelling(op), a, b);
    }
    fault->code = ERROR_TOO_LARGE;
    fault->reason = "items";
    fault->limit = (uint64_t)b;
    return text_format(job, "%s would have more than %lld items, which is the limit",
                       b == MAX_ITEMS ? "a piece" : "a list", b);
}

const char *failure_text(Job *job, const Scope *scope, Fault *fault) {
    Operator op = scope->failed->op;
    int64_t b = scope->operands[1];
    if (op >= OP_LENGTH || (operator_is_call(op) && b > 0))
        return list_failure_text(job, scope, fault);
    const char *trouble = "overflows 64 bits";
    fault->reason = "overflow";
    if ((op == OP_DIVIDE || op == OP_REMAINDER) && b == 0) {
        trouble = "is a division by zero";
        fault->reason = "division_by_zero";
    } else if (op == OP_ITEM) {
        trouble = text_format(job, "is outside the list, whose length is %zu and whose indexes start at 0",
                              scope->failed->list->count);
        fault->reason = "outside_list";
    } else if (operator_is_call(op) && scope->operands[0] < 0) {
        trouble = text_format(job, "has the negative coordinate %lld", (long long)scope->operands[0]);
        fault->reason = "negative";
    } else if (op == OP_POW && b < 0) {
        trouble = "has a negative exponent";
        fault->reason = "negative";
    } else if (op == OP_ISQRT || op == OP_POPCOUNT ||
               ((op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) && b < 0)) {
        trouble = op < OP_ADD ? "has a negative argument" : "shifts by a negative count";
        fault->reason = "negative";
    }
    return text_format(job, "%s %s", operation_text(job, scope), trouble);
}

const char *failure_names(Job *job, const Scope *scope, const char *const *names, Variables variables) {
    const char *text = "";
    for (Variables rest = variables & scope->failed->variables; rest; rest &= rest - 1)
        text = text_format(job, "%s%s %s = %lld", text, *text ? "," : " with",
                           text_brief(job, names[bits_lowest(rest)]),
                           (long long)scope->variables[bits_lowest(rest)]);
    return text;
}

void fail_recurrence(Job *job, const char *origin, const char *piece, size_t rule, size_t moves) {
    job_fail(
        job, (Fault){ERROR_BAD_RULE, "recurrence", origin, text_format(job, "/rules/%zu", rule)},
        "The piece %s can recur: %s. Custom rules must make every game end; for play that can go round in "
        "circles, use a graph.",
        piece,
        moves == 0   ? text_format(job, "it comes back after a move by rule %zu and others", rule)
        : moves == 1 ? text_format(job, "a move by rule %zu leaves it again", rule)
                     : text_format(job, "it comes back after %zu moves, the first by rule %zu", moves, rule));
}
