// Interval arithmetic that keeps the slope in x through sums, and through products and exact quotients with a
// constant. So n - k less n is known to be negative however wide n ranges.
#include "span.h"

#include "arithmetic.h"

#include "grundy/bits.h"

// With this bound on slopes, and values that fit 64 bits, no sum of spans overflows 128.
#define MAX_SLOPE ((Wide)1 << 61)

static Span between(Wide least, Wide most) {
    return (Span){0, least, most};
}

static Wide largest_size(Span bounds) {
    return wide_max(-bounds.least, bounds.most);
}

static Span troubled(SpanScope *scope, Trouble trouble) {
    if (scope->trouble == TROUBLE_NONE)
        scope->trouble = scope->doubts > 0 ? TROUBLE_POSSIBLE : trouble;
    return span_line(0, 0);
}

ALWAYS_INLINE Span fitted(SpanScope *scope, Span span) {
    Span bounds = span_bounds(scope, span);
    if (bounds.least < INT64_MIN || bounds.most > INT64_MAX)
        return troubled(scope, bounds.most < INT64_MIN || bounds.least > INT64_MAX ? TROUBLE_CERTAIN
                                                                                   : TROUBLE_POSSIBLE);
    return span.slope < -MAX_SLOPE || span.slope > MAX_SLOPE ? bounds : span;
}

static Span negated(Span span) {
    return span_minus(span_line(0, 0), span);
}

void span_assign(SpanScope *scope, size_t variable, Span span) {
    bool is_exact = span.slope == 0 && span_is_line(span);
    scope->spanned = (scope->spanned & ~variable_bit(variable)) | (is_exact ? 0 : variable_bit(variable));
    scope->spans[variable] = span;
    scope->exact->variables[variable] = is_exact ? (int64_t)span.least : 0;
}

Truth span_truth(const SpanScope *scope, Span span) {
    Span bounds = span_bounds(scope, span);
    return bounds.least > 0 || bounds.most < 0 ? TRUTH_ALWAYS
           : span_is_line(bounds)              ? TRUTH_NEVER
                                               : TRUTH_UNDECIDED;
}

static Span of_truth(Truth truth) {
    return between(truth == TRUTH_ALWAYS, truth != TRUTH_NEVER);
}

// ---- Operators that keep a slope

static bool compares(Operator op, Wide difference) {
    bool below = op == OP_LESS || op == OP_LESS_EQUAL || op == OP_NOT_EQUAL;
    bool above = op == OP_GREATER || op == OP_GREATER_EQUAL || op == OP_NOT_EQUAL;
    bool equal = op == OP_EQUAL || op == OP_LESS_EQUAL || op == OP_GREATER_EQUAL;
    return difference < 0 ? below : difference > 0 ? above : equal;
}

static Span compare(const SpanScope *scope, Operator op, Span difference) {
    Span bounds = span_bounds(scope, difference);
    bool at_least = compares(op, bounds.least), passes_zero = bounds.least < 0 && bounds.most > 0;
    if (at_least == compares(op, bounds.most) && (!passes_zero || at_least == compares(op, 0)))
        return span_line(0, at_least);
    return between(0, 1);
}

static Span scale(SpanScope *scope, Span span, Wide factor) {
    Span bounds = span_bounds(scope, span);
    if (span.slope * factor < -MAX_SLOPE || span.slope * factor > MAX_SLOPE)
        span = bounds;
    if (largest_size(bounds) * (factor < 0 ? -factor : factor) > (Wide)1 << 63)
        return troubled(scope, TROUBLE_POSSIBLE);
    Wide least = span.least * factor, most = span.most * factor;
    return fitted(scope, (Span){span.slope * factor, wide_min(least, most), wide_max(least, most)});
}

// Rounds down.
static Span quotient(SpanScope *scope, Span span, Wide positive) {
    if (span.slope % positive != 0) {
        uint64_t slope = (uint64_t)wide_max(span.slope, -span.slope);
        scope->wanted_factor = positive / word_gcd(slope, (uint64_t)positive);
        span = span_bounds(scope, span);
    }
    return (Span){span.slope / positive, wide_floor_divide(span.least, positive),
                  wide_floor_divide(span.most, positive)};
}

// From 0 to below the modulus.
static Span residue(SpanScope *scope, Span span, Wide modulus) {
    Span times = quotient(scope, span, modulus);
    return span_is_line(times) ? span_minus(span, span_line(times.slope * modulus, times.least * modulus))
                               : between(0, modulus - 1);
}

// / and % round toward zero, so they are odd functions of their left side.
static Span divide(SpanScope *scope, Operator op, Span a, Wide divisor) {
    bool is_negative = span_bounds(scope, a).least < 0;
    Span size = is_negative ? negated(a) : a;
    Wide positive = wide_max(divisor, -divisor);
    Span result = op == OP_DIVIDE ? quotient(scope, size, positive) : residue(scope, size, positive);
    return fitted(scope, is_negative != (op == OP_DIVIDE && divisor < 0) ? negated(result) : result);
}

static Span mask(SpanScope *scope, Span span, Wide bits) {
    Span low = span_bounds(scope, residue(scope, span, (Wide)1 << bits_length((uint64_t)bits)));
    return span_is_line(low) ? span_line(0, low.least & bits) : between(0, bits);
}

// False if the operator loses the slope. `b` is the bounds of the second operand, and a single number.
static bool operate_with_constant(SpanScope *scope, Operator op, Span a, Wide b, Span *result) {
    Span bounds = span_bounds(scope, a);
    bool has_one_sign = bounds.least >= 0 || bounds.most <= 0, is_shift = b >= 0 && b < 63;
    if (op == OP_MULTIPLY || (op == OP_SHIFT_LEFT && is_shift))
        *result = scale(scope, a, op == OP_MULTIPLY ? b : (Wide)1 << b);
    else if (op == OP_SHIFT_RIGHT && is_shift)
        *result = quotient(scope, a, (Wide)1 << b);
    else if ((op == OP_DIVIDE || op == OP_REMAINDER) && b == 0)
        *result = troubled(scope, TROUBLE_CERTAIN);
    else if ((op == OP_DIVIDE || op == OP_REMAINDER) && has_one_sign)
        *result = divide(scope, op, a, b);
    else if (op == OP_BIT_AND && b >= 0)
        *result = mask(scope, a, b);
    else
        return false;
    return true;
}

// ---- Operators on bounds alone

// For an operator that only rises or only falls in each operand while the other stays.
static Span by_corners(SpanScope *scope, Operator op, Span a, Span b) {
    Span result = between(INT64_MAX, INT64_MIN);
    for (int corner = 0; corner < 4; corner++) {
        int64_t value;
        if (!evaluate_operator(op, (int64_t)(corner & 1 ? a.most : a.least),
                               (int64_t)(corner & 2 ? b.most : b.least), &value))
            return troubled(scope, span_is_line(a) && span_is_line(b) ? TROUBLE_CERTAIN : TROUBLE_POSSIBLE);
        result = between(wide_min(result.least, value), wide_max(result.most, value));
    }
    return result;
}

static Span operate_on_bounds(SpanScope *scope, Operator op, Span a, Span b) {
    bool are_natural = a.least >= 0 && b.least >= 0, may_divide = b.least > 0 || b.most < 0;
    switch (op) {
    case OP_ABS:
        return fitted(scope, between(0, largest_size(a)));
    case OP_POPCOUNT:
        return are_natural ? between(a.least > 0, 63) : troubled(scope, TROUBLE_POSSIBLE);
    case OP_IS_PRIME:
        return between(0, 1);
    case OP_DIVIDE:
        return may_divide ? by_corners(scope, op, a, b) : troubled(scope, TROUBLE_POSSIBLE);
    case OP_REMAINDER:
        return may_divide ? between(a.least < 0 ? 1 - largest_size(b) : 0, largest_size(b) - 1)
                          : troubled(scope, TROUBLE_POSSIBLE);
    case OP_BIT_AND:
    case OP_BIT_XOR:
    case OP_BIT_OR:
        return are_natural ? between(0, ((Wide)1 << bits_length((uint64_t)(a.most | b.most))) - 1)
                           : between(INT64_MIN, INT64_MAX);
    case OP_GCD:
        return fitted(scope, a.least > 0 && b.least > 0
                                 ? between(1, wide_min(a.most, b.most))
                                 : between(0, wide_max(largest_size(a), largest_size(b))));
    case OP_POW:
        return are_natural && a.least + b.least > 0 ? by_corners(scope, op, a, b)
                                                    : troubled(scope, TROUBLE_POSSIBLE);
    default:
        return by_corners(scope, op, a, b);
    }
}

ALWAYS_INLINE Span operate(SpanScope *scope, Operator op, Span a, Span b) {
    if (op == OP_ADD || op == OP_SUBTRACT)
        return fitted(scope, span_minus(a, op == OP_ADD ? negated(b) : b));
    if (op == OP_NEGATE || op == OP_COMPLEMENT)
        return fitted(scope, span_minus(span_line(0, -(op == OP_COMPLEMENT)), a));
    if (op == OP_NOT || (op >= OP_LESS && op <= OP_NOT_EQUAL))
        return compare(scope, op == OP_NOT ? OP_EQUAL : op, span_minus(a, b));
    if (op == OP_MIN || op == OP_MAX || op == OP_ABS) {
        Span other = op == OP_ABS ? negated(a) : b, lead = span_bounds(scope, span_minus(a, other));
        if (lead.least >= 0 || lead.most <= 0)
            return fitted(scope, (lead.least >= 0) == (op != OP_MIN) ? a : other);
    }
    Span a_bounds = span_bounds(scope, a), b_bounds = span_bounds(scope, b), result;
    if (span_is_line(a_bounds) && span_is_line(b_bounds))
        return by_corners(scope, op, a_bounds, b_bounds);
    bool commutes = op == OP_MULTIPLY || op == OP_BIT_AND;
    if ((span_is_line(b_bounds) && operate_with_constant(scope, op, a, b_bounds.least, &result)) ||
        (commutes && span_is_line(a_bounds) && operate_with_constant(scope, op, b, a_bounds.least, &result)))
        return result;
    return operate_on_bounds(scope, op, a_bounds, b_bounds);
}

// ---- Expressions

static Span item(SpanScope *scope, const Constant *list, Span index) {
    Span bounds = span_bounds(scope, index);
    if (bounds.least < 0 || bounds.most >= (Wide)list->count)
        return troubled(scope, span_is_line(bounds) ? TROUBLE_CERTAIN : TROUBLE_POSSIBLE);
    return span_is_line(bounds) ? span_line(0, list->items[bounds.least]) : between(list->least, list->most);
}

// Only a list that has a name is read, since computing one may take for ever.
static bool find_list(const SpanScope *scope, const Expression *list, List *least, List *most) {
    if (list->op != OP_LIST_VARIABLE || !scope->exact->lists)
        return false;
    *least = scope->exact->lists[list->number];
    *most = list->lists & scope->boxed ? list_of(scope->box_top, least->count) : *least;
    return true;
}

static Span from_list(const Expression *expression, SpanScope *scope) {
    List least, most;
    Operator op = expression->op;
    if (operator_gives_list(op) || !find_list(scope, expression->operands[0], &least, &most))
        return op == OP_LENGTH && expression->operands[0]->op == OP_LIST_VARIABLE
                   ? between(0, MAX_COMPUTED_ITEMS)
                   : troubled(scope, TROUBLE_POSSIBLE);
    if (op == OP_LENGTH)
        return span_line(0, least.count);
    Span places = op == OP_INDEX ? span_bounds(scope, span_of(expression->operands[1], scope))
                                 : between(0, (Wide)least.count - 1);
    if (places.least < 0 || places.most >= least.count || places.least > places.most)
        return troubled(scope, TROUBLE_POSSIBLE);
    job_charge(scope->exact->job, 4 * (uint64_t)(places.most - places.least));
    size_t first = (size_t)places.least;
    Span all = between(list_item(least, first), list_item(most, first));
    for (size_t i = first + 1; i <= places.most; i++) {
        Span next = between(list_item(least, i), list_item(most, i));
        all = op == OP_TOTAL ? fitted(scope, span_minus(all, negated(next)))
                             : between((op == OP_LARGEST ? wide_max : wide_min)(all.least, next.least),
                                       (op == OP_SMALLEST ? wide_min : wide_max)(all.most, next.most));
    }
    return all;
}

// What && || ?: give when their first operand is true, or false.
static Span branch(const Expression *expression, SpanScope *scope, bool holds) {
    if (expression->op == OP_CHOOSE)
        return span_of(expression->operands[holds ? 1 : 2], scope);
    return holds == (expression->op == OP_OR)
               ? span_line(0, holds)
               : of_truth(span_truth(scope, span_of(expression->operands[1], scope)));
}

static Span choose(const Expression *expression, SpanScope *scope, Truth truth) {
    if (truth != TRUTH_UNDECIDED)
        return branch(expression, scope, truth == TRUTH_ALWAYS);
    scope->doubts++;
    Span a = branch(expression, scope, true), b = branch(expression, scope, false);
    scope->doubts--;
    if (a.slope != b.slope) {
        a = span_bounds(scope, a);
        b = span_bounds(scope, b);
    }
    return (Span){a.slope, wide_min(a.least, b.least), wide_max(a.most, b.most)};
}

// ---- Bodies. They are never left to `evaluate`, since play may never reach one that takes for ever.

enum { MAX_BODY_TURNS = 1 << 12, WORK_PER_BODY_CLAUSE = 30 };

// A count of turns that stands for all larger ones. Its product with 64 bits still fits.
#define COUNTLESS ((Wide)1 << 62)

typedef struct {
    const Expression *expression;
    SpanScope *scope;
    Span total;    // of the terms; for any and all, how many turns decide it
    uint64_t left; // turns that may yet be taken singly
} Folding;

// `times` is 0 where the clause is surely met once, and else the most times that it is met.
static void fold(Folding *folding, const Clause *clause, Wide times);

static void fold_term(Folding *folding, Span term, Wide times) {
    SpanScope *scope = folding->scope;
    Operator op = folding->expression->op;
    term = op == OP_SUM ? term : compare(scope, op == OP_ANY ? OP_NOT_EQUAL : OP_EQUAL, term);
    if (times > 0) {
        Span bounds = span_bounds(scope, term);
        times = op == OP_SUM ? times : 1;
        if (times == COUNTLESS)
            troubled(scope, TROUBLE_POSSIBLE);
        term = between(wide_min(bounds.least, 0) * times, wide_max(bounds.most, 0) * times);
    }
    folding->total = fitted(scope, span_minus(folding->total, negated(term)));
}

static void fold_turn(Folding *folding, const Clause *clause, Span value, Wide times) {
    span_assign(folding->scope, clause->variable, value);
    fold(folding, clause + 1, times);
}

// At most `count` turns as one.
static void fold_together(Folding *folding, const Clause *loop, Span bounds, Wide count, Wide times) {
    if (count > 0 && bounds.least <= bounds.most)
        fold_turn(folding, loop, bounds,
                  wide_min(wide_min(count, COUNTLESS) * wide_max(times, 1), COUNTLESS));
}

static bool may_take_singly(Folding *folding, Wide count) {
    if (count > folding->left)
        return false;
    folding->left -= (uint64_t)wide_max(count, 0);
    return true;
}

static void fold_range(Folding *folding, const Clause *loop, Span first, Span last, Wide times) {
    SpanScope *scope = folding->scope;
    Span lead = span_bounds(scope, span_minus(last, first));
    if (span_is_line(lead) && may_take_singly(folding, lead.most + 1))
        for (Wide turn = 0; turn <= lead.most; turn++)
            fold_turn(folding, loop, span_minus(first, span_line(0, -turn)), times);
    else
        fold_together(folding, loop, between(span_bounds(scope, first).least, span_bounds(scope, last).most),
                      lead.most + 1, times);
}

static void fold_items(Folding *folding, const Clause *loop, Wide times) {
    bool is_singly = loop->operand_count == 1 || may_take_singly(folding, loop->operand_count);
    Span all = between(INT64_MAX, INT64_MIN);
    for (size_t i = 0; i < loop->operand_count; i++) {
        Span bounds = span_bounds(folding->scope, span_of(loop->operands[i], folding->scope));
        all = between(wide_min(all.least, bounds.least), wide_max(all.most, bounds.most));
    }
    for (size_t i = 0; is_singly && i < loop->operand_count; i++)
        fold_turn(folding, loop, span_of(loop->operands[i], folding->scope), times);
    if (!is_singly)
        fold_together(folding, loop, all, loop->operand_count, times);
}

static void fold_list(Folding *folding, const Clause *loop, Wide times) {
    List least, most;
    if (!find_list(folding->scope, loop->operands[0], &least, &most) ||
        !may_take_singly(folding, least.count))
        troubled(folding->scope, TROUBLE_POSSIBLE);
    else
        for (size_t i = 0; i < least.count; i++)
            fold_turn(folding, loop, between(list_item(least, i), list_item(most, i)), times);
}

static void fold(Folding *folding, const Clause *clause, Wide times) {
    SpanScope *scope = folding->scope;
    const Rule *body = folding->expression->body;
    if (scope->trouble || (folding->expression->op != OP_SUM && folding->total.least > 0))
        return;
    bool is_end = clause == body->clauses + body->clause_count;
    uint64_t work = WORK_PER_BODY_CLAUSE + 4 * (uint64_t)(is_end ? body->result[0]->cost : clause->cost);
    scope->work += work;
    job_charge(scope->exact->job, work);
    if (is_end) {
        fold_term(folding, span_of(body->result[0], scope), times);
    } else if (clause->kind == CLAUSE_CONSTANT) {
        const Constant *list = clause->list;
        if (!may_take_singly(folding, list->count))
            fold_together(folding, clause, between(list->least, list->most), list->count, times);
        else
            for (size_t i = 0; i < list->count; i++)
                fold_turn(folding, clause, span_line(0, list->items[i]), times);
    } else if (clause->kind == CLAUSE_ITEMS) {
        fold_items(folding, clause, times);
    } else if (clause->kind == CLAUSE_LIST) {
        fold_list(folding, clause, times);
    } else {
        Span first = span_of(clause->operands[0], scope);
        Wide most = span_bounds(scope, first).most;
        Truth truth = span_truth(scope, first);
        if (clause->kind == CLAUSE_RANGE)
            fold_range(folding, clause, first, span_of(clause->operands[1], scope), times);
        else if (clause->kind == CLAUSE_DIVISORS)
            fold_together(folding, clause, between(1, most), most, times);
        else if (clause->kind == CLAUSE_LET)
            fold_turn(folding, clause, first, times);
        else if (truth != TRUTH_NEVER)
            fold(folding, clause + 1, wide_max(times, truth == TRUTH_UNDECIDED));
    }
}

// A body inside another has fewer turns of its own, or their number would multiply at each level.
static Span span_of_body(const Expression *expression, SpanScope *scope) {
    Folding folding = {expression, scope,
                       .left = MAX_BODY_TURNS >> 6 * (scope->bodies < 3 ? scope->bodies : 3)};
    Variables spanned = scope->spanned;
    scope->doubts++;
    scope->bodies++;
    fold(&folding, expression->body->clauses, 0);
    scope->bodies--;
    scope->doubts--;
    scope->spanned = spanned;
    return expression->op == OP_SUM
               ? folding.total
               : compare(scope, expression->op == OP_ANY ? OP_NOT_EQUAL : OP_EQUAL, folding.total);
}

Span span_of(const Expression *expression, SpanScope *scope) {
    if (operator_has_body(expression->op))
        return span_of_body(expression, scope);
    if (expression->op >= OP_LOSE)
        return operator_is_call(expression->op) ? troubled(scope, TROUBLE_POSSIBLE)
                                                : from_list(expression, scope);
    if (!(expression->variables & scope->spanned) && !expression->is_open_ended) {
        int64_t value = evaluate(expression, scope->exact);
        if (!scope->exact->failed)
            return span_line(0, value);
        scope->exact->failed = NULL;
        return troubled(scope, TROUBLE_CERTAIN);
    }
    Operator op = expression->op;
    if (op == OP_VARIABLE)
        return scope->spans[expression->number];
    Span a = span_of(expression->operands[0], scope);
    if (op == OP_CHOOSE || op == OP_AND || op == OP_OR)
        return choose(expression, scope, span_truth(scope, a));
    if (op == OP_ITEM)
        return item(scope, expression->list, a);
    return operate(scope, op, a, op >= OP_ADD ? span_of(expression->operands[1], scope) : span_line(0, 0));
}
