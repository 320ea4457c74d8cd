#include "lowering.h"

#include "expression.h"

#include "grundy/text.h"

void lower_obstacle(Lowering *lowering, uint32_t column, const char *what) {
    if (!lowering->obstacle.what)
        lowering->obstacle = (Obstacle){column, what};
}

Sum lower_unknown(Lowering *lowering, Unknown unknown) {
    unknown.definition = unknown.definition ? unknown.definition : &guard_true;
    *BUFFER_PUSH(lowering->unknowns, Unknown) = unknown;
    return sum_of_unknown(lowering->job, BUFFER_COUNT(lowering->unknowns, Unknown) - 1);
}

Lowering lowering_open(Job *job, size_t width) {
    Lowering lowering = {job, buffer_create_sized(job, 2 * MAX_WIDTH * sizeof(Unknown)), .copies = 1};
    for (size_t axis = 0; axis < width; axis++)
        lowering.names[axis] = lower_unknown(&lowering, (Unknown){UNKNOWN_COORDINATE, .variable = axis});
    return lowering;
}

static Sum next_unknown(const Lowering *lowering) {
    return sum_of_unknown(lowering->job, BUFFER_COUNT(lowering->unknowns, Unknown));
}

static const Guard *at_least(const Lowering *lowering, Sum sum, Wide least) {
    return guard_compare(lowering->job, sum, OP_GREATER_EQUAL, sum_of_number(least));
}

static const Guard *either(Job *job, const Guard *condition, const Guard *if_true, const Guard *if_false) {
    return guard_or(job, guard_and(job, condition, if_true),
                    guard_and(job, guard_not(job, condition), if_false));
}

// ---- What is not linear

static const char *obstacle_of(Job *job, Operator op) {
    return op == OP_MULTIPLY                             ? "a product of two variables"
           : op == OP_DIVIDE || op == OP_REMAINDER       ? "a division by a variable or by zero"
           : op == OP_ITEM                               ? "a variable index"
           : op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT ? "a shift by a variable or a large count"
                                                         : text_format(job, "%s()", operator_spelling(op));
}

// Its sign is often enough to show that a move makes the piece smaller.
static Sum opaque(Lowering *lowering, const Expression *expression, const char *what, Sum a, Sum b) {
    Job *job = lowering->job;
    Operator op = expression->op;
    lower_obstacle(lowering, expression->column, what);
    Sum result = next_unknown(lowering);
    const Guard *sign = &guard_true;
    if (op == OP_MULTIPLY || op == OP_POW || op == OP_SHIFT_LEFT)
        sign = guard_or(job, at_least(lowering, result, 1),
                        guard_not(job, guard_and(job, at_least(lowering, a, 1),
                                                 at_least(lowering, b, op == OP_MULTIPLY))));
    else if (op == OP_ISQRT || op == OP_POPCOUNT || op == OP_IS_PRIME || op == OP_GCD)
        sign = at_least(lowering, result, 0);
    return lower_unknown(lowering, (Unknown){UNKNOWN_OPAQUE, sign});
}

Sum lower_combination(Lowering *lowering, const Expression *expression, Sum a, Wide times, Sum b) {
    Sum result;
    if (sum_combine(lowering->job, a, times, b, &result))
        return result;
    lower_obstacle(lowering, expression->column, "a number that is too large");
    return lower_unknown(lowering, (Unknown){UNKNOWN_OPAQUE});
}

// ---- What an unknown of its own makes linear

Sum lower_choice(Lowering *lowering, const Guard *condition, Sum if_true, Sum if_false) {
    if (condition == &guard_true || condition == &guard_false)
        return condition == &guard_true ? if_true : if_false;
    Job *job = lowering->job;
    Sum result = next_unknown(lowering);
    return lower_unknown(
        lowering,
        (Unknown){UNKNOWN_DEFINED, either(job, condition, guard_compare(job, result, OP_EQUAL, if_true),
                                          guard_compare(job, result, OP_EQUAL, if_false))});
}

// Rounds down where `rounds_down` holds, and up elsewhere.
static Sum divided(Lowering *lowering, const Expression *expression, Sum a, Wide positive,
                   const Guard *rounds_down, bool wants_rest) {
    Job *job = lowering->job;
    Sum rest;
    if (!sum_combine(job, a, -positive, next_unknown(lowering), &rest))
        return opaque(lowering, expression, "a number that is too large", a, a);
    const Guard *down =
        guard_and(job, at_least(lowering, rest, 0), guard_not(job, at_least(lowering, rest, positive)));
    const Guard *up =
        guard_and(job, at_least(lowering, rest, 1 - positive), guard_not(job, at_least(lowering, rest, 1)));
    Sum quotient = lower_unknown(lowering, (Unknown){UNKNOWN_DEFINED, either(job, rounds_down, down, up)});
    return wants_rest ? rest : quotient;
}

static bool is_low_mask(Sum sum) {
    return sum.count == 0 && sum.constant > 0 && (sum.constant & (sum.constant + 1)) == 0 &&
           sum.constant < INT32_MAX;
}

static bool is_word(Sum sum) {
    return sum.count == 0 && sum.constant == (int64_t)sum.constant;
}

static Sum operate(Lowering *lowering, const Expression *expression, Sum a, Sum b) {
    Job *job = lowering->job;
    Operator op = expression->op;
    Sum zero = sum_of_number(0);
    if (a.count == 0 && (op == OP_MULTIPLY || op == OP_BIT_AND) && b.count > 0)
        return operate(lowering, expression, b, a);
    bool is_shift = b.count == 0 && b.constant >= 0 && b.constant < 61;
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
        return lower_combination(lowering, expression, a, op == OP_ADD ? 1 : -1, b);
    case OP_NEGATE:
    case OP_COMPLEMENT:
        return lower_combination(lowering, expression, sum_of_number(-(op == OP_COMPLEMENT)), -1, a);
    case OP_ABS:
        return lower_choice(lowering, at_least(lowering, a, 0), a,
                            lower_combination(lowering, expression, zero, -1, a));
    case OP_MIN:
    case OP_MAX:
        return lower_choice(lowering, guard_compare(job, a, op == OP_MIN ? OP_LESS : OP_GREATER, b), a, b);
    case OP_MULTIPLY:
        if (b.count == 0)
            return lower_combination(lowering, expression, zero, b.constant, a);
        break;
    case OP_SHIFT_LEFT:
        if (is_shift)
            return lower_combination(lowering, expression, zero, (Wide)1 << b.constant, a);
        break;
    case OP_SHIFT_RIGHT:
        if (is_shift)
            return divided(lowering, expression, a, (Wide)1 << b.constant, &guard_true, false);
        break;
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (b.count > 0 || b.constant == 0)
            break;
        a = divided(lowering, expression, a, wide_max(b.constant, -b.constant), at_least(lowering, a, 0),
                    op == OP_REMAINDER);
        return op == OP_DIVIDE && b.constant < 0 ? lower_combination(lowering, expression, zero, -1, a) : a;
    case OP_BIT_AND:
    case OP_BIT_XOR:
    case OP_BIT_OR:
        if (op == OP_BIT_AND && is_low_mask(b))
            return divided(lowering, expression, a, b.constant + 1, &guard_true, true);
        return lower_unknown(lowering, (Unknown){UNKNOWN_BITS, .op = op, .operands = {a, b}});
    default:
        break;
    }
    return opaque(lowering, expression, obstacle_of(job, op), a, b);
}

// ---- Expressions. An operand that is surely not evaluated is not lowered, so it is no obstacle.

static bool is_condition(Operator op) {
    return op == OP_NOT || (op >= OP_LESS && op <= OP_OR) || op == OP_ANY || op == OP_ALL || op == OP_LOSE;
}

const Sum *lower_arguments(Lowering *lowering, const Expression *const *arguments) {
    Sum *sums = JOB_ARRAY(lowering->job, Sum, MAX_WIDTH);
    for (size_t axis = 0; arguments[axis]; axis++)
        sums[axis] = lower_number(lowering, arguments[axis]);
    return sums;
}

Sum lower_number(Lowering *lowering, const Expression *expression) {
    const Expression *const *operands = expression->operands;
    Operator op = expression->op;
    job_charge(lowering->job, 10);
    if (op == OP_NUMBER || op == OP_VARIABLE)
        return op == OP_NUMBER ? sum_of_number(expression->number) : lowering->names[expression->number];
    if (is_condition(op))
        return lower_choice(lowering, lower_condition(lowering, expression), sum_of_number(1),
                            sum_of_number(0));
    if (op == OP_SUM)
        return lower_sum(lowering, expression);
    if (op == OP_GRUNDY)
        return lower_unknown(lowering, (Unknown){UNKNOWN_VALUE, .arguments = lower_arguments(
                                                                    lowering, expression->arguments)});
    if (op == OP_CHOOSE) {
        const Guard *condition = lower_condition(lowering, operands[0]);
        Sum if_true = condition == &guard_false ? (Sum){0} : lower_number(lowering, operands[1]);
        return lower_choice(lowering, condition, if_true,
                            condition == &guard_true ? (Sum){0} : lower_number(lowering, operands[2]));
    }
    Sum a = lower_number(lowering, operands[0]),
        b = operands[1] ? lower_number(lowering, operands[1]) : (Sum){0};
    if (!is_word(a) || !is_word(b))
        return operate(lowering, expression, a, b);
    int64_t result;
    job_charge(lowering->job, expression->cost);
    if (op == OP_ITEM && a.constant >= 0 && a.constant < expression->list->count)
        return sum_of_number(expression->list->items[a.constant]);
    if (op != OP_ITEM && evaluate_operator(op, (int64_t)a.constant, (int64_t)b.constant, &result))
        return sum_of_number(result);
    return opaque(lowering, expression, "an operation that has no result", a, b);
}

const Guard *lower_condition(Lowering *lowering, const Expression *expression) {
    Job *job = lowering->job;
    const Expression *const *operands = expression->operands;
    Operator op = expression->op;
    if (!is_condition(op))
        return guard_compare(job, lower_number(lowering, expression), OP_NOT_EQUAL, sum_of_number(0));
    if (op == OP_ANY || op == OP_ALL)
        return lower_any_or_all(lowering, expression);
    if (op == OP_LOSE)
        return guard_loses(job, lower_arguments(lowering, expression->arguments));
    if (op != OP_NOT && op != OP_AND && op != OP_OR) {
        // xor(a, b) == 0 is a == b, which needs no bits.
        if ((op == OP_EQUAL || op == OP_NOT_EQUAL) && operands[0]->op == OP_BIT_XOR &&
            operands[1]->op == OP_NUMBER && operands[1]->number == 0)
            operands = operands[0]->operands;
        Sum left = lower_number(lowering, operands[0]);
        return guard_compare(job, left, op, lower_number(lowering, operands[1]));
    }
    const Guard *first = lower_condition(lowering, operands[0]);
    if (op == OP_NOT)
        return guard_not(job, first);
    if (first == (op == OP_OR ? &guard_true : &guard_false))
        return first;
    return (op == OP_OR ? guard_or : guard_and)(job, first, lower_condition(lowering, operands[1]));
}
