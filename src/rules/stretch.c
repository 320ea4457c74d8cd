#include "stretch.h"

#include "span.h"

Stretch stretch_reversed(const Stretch *stretch) {
    Stretch reversed = {.start = stretch_piece(stretch, stretch->count - 1), .count = stretch->count};
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        reversed.step.at[axis] = -stretch->step.at[axis];
    return reversed;
}

// Whether the expression jumps about as the variables run, so that no span could pin it down.
static bool is_jagged(const Expression *expression, Variables running) {
    if (!expression || !(expression->variables & running))
        return false;
    Operator op = expression->op;
    return expression->is_open_ended || op == OP_ITEM || op == OP_POPCOUNT || op == OP_IS_PRIME ||
           op == OP_REMAINDER || op == OP_GCD || (op >= OP_BIT_AND && op <= OP_BIT_OR) ||
           is_jagged(expression->operands[0], running) || is_jagged(expression->operands[1], running) ||
           is_jagged(expression->operands[2], running);
}

bool rule_is_straight(const Rule *rule, size_t width) {
    if (rule->loop_count == 0 || rule->leaf_count == 0 || rule->leaf_count > MAX_LEGS ||
        rule_inner(rule)->kind != CLAUSE_RANGE)
        return false;
    Variables running = variable_bit(rule_inner(rule)->variable);
    for (const Clause *clause = rule_inner(rule) + 1; clause < rule->clauses + rule->clause_count; clause++) {
        if (is_jagged(clause->operands[0], running))
            return false;
        if (clause->kind == CLAUSE_LET && clause->operands[0]->variables & running)
            running |= variable_bit(clause->variable);
    }
    for (size_t row = 0; row < rule->leaf_count * width; row++)
        if (is_jagged(rule->result[row], running))
            return false;
    return true;
}

typedef struct {
    Wide first, last;
} Turns;

// Sets the scope to these turns, with the names that come before the clause `end`.
static void enter_turns(SpanScope *scope, const Rule *rule, const Clause *end, Turns turns) {
    span_begin(scope, (int64_t)turns.first, (int64_t)turns.last);
    for (const Clause *clause = rule_inner(rule) + 1; clause < end; clause++)
        if (clause->kind == CLAUSE_LET)
            span_assign(scope, clause->variable, span_of(clause->operands[0], scope));
}

static Truth truth_over(SpanScope *scope, const Rule *rule, const Clause *condition, Turns turns) {
    enter_turns(scope, rule, condition, turns);
    Span span = span_of(condition->operands[0], scope);
    return scope->trouble ? TRUTH_UNDECIDED : span_truth(scope, span);
}

// Narrows the turns to those at which the line is not negative.
static void keep_natural(Span line, Turns *turns) {
    if (line.slope > 0) {
        Wide least = -wide_floor_divide(line.least, line.slope);
        turns->first = least > turns->first ? least : turns->first;
    } else if (line.slope < 0) {
        Wide most = wide_floor_divide(line.least, -line.slope);
        turns->last = most < turns->last ? most : turns->last;
    } else if (line.least < 0) {
        turns->last = turns->first - 1;
    }
}

// For a condition such as 2*k <= n or a + b == n, between two lines. False for any other.
static bool solve_inequality(SpanScope *scope, const Rule *rule, const Clause *condition, Turns *turns) {
    const Expression *test = condition->operands[0];
    if (test->op < OP_LESS || test->op > OP_EQUAL)
        return false;
    enter_turns(scope, rule, condition, *turns);
    bool is_less = test->op <= OP_LESS_EQUAL, is_strict = test->op == OP_LESS || test->op == OP_GREATER;
    Span lead = span_minus(span_of(test->operands[is_less], scope), span_of(test->operands[!is_less], scope));
    if (scope->trouble || !span_is_line(lead))
        return false;
    keep_natural(span_minus(lead, span_line(0, is_strict)), turns);
    if (test->op == OP_EQUAL)
        keep_natural(span_minus(span_line(0, 0), lead), turns);
    return true;
}

// For a condition that changes at most once, such as k*k <= n. False if it cannot be shown to.
static bool bisect_condition(SpanScope *scope, const Rule *rule, const Clause *condition, Turns *turns) {
    Truth whole = truth_over(scope, rule, condition, *turns);
    if (whole != TRUTH_UNDECIDED) {
        turns->last = whole == TRUTH_ALWAYS ? turns->last : turns->first - 1;
        return true;
    }
    Turns before = {turns->first, turns->first - 1};
    Truth at_first = TRUTH_UNDECIDED;
    for (Wide undecided = turns->last; undecided - before.last > 1;) {
        Turns tried = {before.first, (before.last + undecided) >> 1};
        Truth truth = truth_over(scope, rule, condition, tried);
        if (truth == TRUTH_UNDECIDED) {
            undecided = tried.last;
        } else {
            before = tried;
            at_first = truth;
        }
    }
    Turns after = {before.last + 1, turns->last};
    Truth at_last = truth_over(scope, rule, condition, after);
    if (at_first == TRUTH_UNDECIDED || at_last == TRUTH_UNDECIDED || at_first == at_last)
        return false;
    *turns = at_first == TRUTH_ALWAYS ? before : after;
    return true;
}

// No earlier condition may fail on the way to the one that never holds.
static bool are_idle(SpanScope *scope, const Rule *rule, Turns turns) {
    for (const Clause *clause = rule_inner(rule) + 1; clause < rule->clauses + rule->clause_count; clause++) {
        if (clause->kind != CLAUSE_IF)
            continue;
        if (truth_over(scope, rule, clause, turns) == TRUTH_NEVER)
            return true;
        if (scope->trouble)
            return false;
    }
    return false;
}

int64_t rule_skip_idle_turns(const Rule *rule, Scope *exact, int64_t first, int64_t last) {
    Span spans[MAX_VARIABLES];
    SpanScope scope = {.exact = exact, .spans = spans};
    span_assign(&scope, rule_inner(rule)->variable, span_line(1, 0));
    for (Wide count = (Wide)1 << 63; count > 0; count /= 2)
        if (first + count <= last && are_idle(&scope, rule, (Turns){first, first + count - 1}))
            first = (int64_t)(first + count);
    return first;
}

bool stretch_find(const Rule *rule, size_t width, Scope *exact, int64_t *first, int64_t *last,
                  Stretch legs[MAX_LEGS]) {
    Span spans[MAX_VARIABLES], result[MAX_LEGS * MAX_WIDTH];
    SpanScope scope = {.exact = exact, .spans = spans};
    span_assign(&scope, rule_inner(rule)->variable, span_line(1, 0));
    const Clause *end = rule->clauses + rule->clause_count;
    Turns turns = {*first, *last};
    legs->count = 0;
    for (const Clause *clause = rule_inner(rule) + 1; clause < end; clause++) {
        if (clause->kind == CLAUSE_IF && !solve_inequality(&scope, rule, clause, &turns) &&
            !bisect_condition(&scope, rule, clause, &turns))
            return false;
        if (turns.first > turns.last)
            return true;
    }

    enter_turns(&scope, rule, end, turns);
    bool moves = false;
    for (size_t row = 0; row < rule->leaf_count * width; row++) {
        result[row] = span_of(rule->result[row], &scope);
        if (scope.trouble || !span_is_line(result[row]))
            return false;
        keep_natural(result[row], &turns);
        moves |= result[row].slope != 0;
    }
    if (turns.first > turns.last || !moves)
        return turns.first > turns.last;
    *first = (int64_t)turns.first;
    *last = (int64_t)turns.last;
    const Span *line = result;
    for (Stretch *leg = legs; leg < legs + rule->leaf_count; leg++) {
        *leg = (Stretch){.count = (uint64_t)(turns.last - turns.first + 1)};
        for (size_t axis = 0; axis < width; axis++, line++) {
            leg->start.at[axis] = (int64_t)(line->slope * turns.first + line->least);
            leg->step.at[axis] = (int64_t)line->slope;
        }
    }
    return true;
}
