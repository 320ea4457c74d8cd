// Walking a tree costs far more than the arithmetic at its nodes. So the inner loop of a rule walks each tree
// once for a whole row of turns, with a tight loop at every node.
#include "evaluate.h"

#include "arithmetic.h"
#include "turns.h"

#include "grundy/bits.h"

#include <string.h>

// `failed` is negative where there is no result. A sign, unlike a flag, can be gathered over a vector of
// lanes without comparing them.
typedef struct {
    int64_t value, failed;
} Outcome;

ALWAYS_INLINE Outcome exactly(int64_t value) {
    return (Outcome){value, 0};
}

static const Outcome no_result = {0, -1};

ALWAYS_INLINE Outcome add(int64_t a, int64_t b) {
    int64_t sum = (int64_t)((uint64_t)a + (uint64_t)b);
    return (Outcome){sum, (a ^ sum) & (b ^ sum)};
}

ALWAYS_INLINE Outcome subtract(int64_t a, int64_t b) {
    int64_t difference = (int64_t)((uint64_t)a - (uint64_t)b);
    return (Outcome){difference, (a ^ b) & (a ^ difference)};
}

ALWAYS_INLINE Outcome multiply(int64_t a, int64_t b) {
    int64_t product;
    return __builtin_mul_overflow(a, b, &product) ? no_result : exactly(product);
}

// Many processors divide 32 bits several times faster than 64.
ALWAYS_INLINE bool are_narrow(int64_t a, int64_t b) {
    return (uint64_t)(a | b) <= UINT32_MAX;
}

ALWAYS_INLINE Outcome divide(int64_t a, int64_t b) {
    if (b == 0)
        return no_result;
    return b == -1 ? subtract(0, a) : exactly(are_narrow(a, b) ? (uint32_t)a / (uint32_t)b : a / b);
}

ALWAYS_INLINE Outcome modulo(int64_t a, int64_t b) {
    if (b == 0)
        return no_result;
    return exactly(b == -1 ? 0 : are_narrow(a, b) ? (uint32_t)a % (uint32_t)b : a % b);
}

ALWAYS_INLINE Outcome shift_left(int64_t a, int64_t bits) {
    if (bits < 0 || bits > 63)
        return bits < 0 || a != 0 ? no_result : exactly(0);
    int64_t shifted = (int64_t)((uint64_t)a << bits);
    return shifted >> bits == a ? exactly(shifted) : no_result;
}

ALWAYS_INLINE uint64_t magnitude(int64_t n) {
    return n < 0 ? -(uint64_t)n : (uint64_t)n;
}

// Only 2^63 is too large, and it turns negative.
ALWAYS_INLINE Outcome signed_again(uint64_t n) {
    return (Outcome){(int64_t)n, (int64_t)n};
}

static Outcome power(int64_t base, int64_t exponent) {
    if (exponent < 0)
        return no_result;
    int64_t result = 1;
    for (; exponent > 0; exponent /= 2)
        if ((exponent % 2 && __builtin_mul_overflow(result, base, &result)) ||
            (exponent > 1 && __builtin_mul_overflow(base, base, &base)))
            return no_result;
    return exactly(result);
}

ALWAYS_INLINE Outcome item(const Constant *list, int64_t index) {
    return (uint64_t)index < list->count ? exactly(list->items[index]) : no_result;
}

// Every operator's result from `a` and, if it has a second operand, `b`.
#define OPERATIONS(X)                                                         \
    X(OP_NEGATE, subtract(0, a))                                              \
    X(OP_NOT, exactly(!a))                                                    \
    X(OP_COMPLEMENT, exactly(~a))                                             \
    X(OP_ABS, signed_again(magnitude(a)))                                     \
    X(OP_ISQRT, a < 0 ? no_result : exactly((int64_t)word_sqrt((uint64_t)a))) \
    X(OP_POPCOUNT, a < 0 ? no_result : exactly(bits_count((uint64_t)a)))      \
    X(OP_IS_PRIME, exactly(a > 0 && word_is_prime((uint64_t)a)))              \
    X(OP_ADD, add(a, b))                                                      \
    X(OP_SUBTRACT, subtract(a, b))                                            \
    X(OP_MULTIPLY, multiply(a, b))                                            \
    X(OP_DIVIDE, divide(a, b))                                                \
    X(OP_REMAINDER, modulo(a, b))                                             \
    X(OP_SHIFT_LEFT, shift_left(a, b))                                        \
    X(OP_SHIFT_RIGHT, b < 0 ? no_result : exactly(a >> (b < 63 ? b : 63)))    \
    X(OP_BIT_AND, exactly((a & b)))                                           \
    X(OP_BIT_XOR, exactly(a ^ b))                                             \
    X(OP_BIT_OR, exactly(a | b))                                              \
    X(OP_LESS, exactly(a < b))                                                \
    X(OP_LESS_EQUAL, exactly(a <= b))                                         \
    X(OP_GREATER, exactly(a > b))                                             \
    X(OP_GREATER_EQUAL, exactly(a >= b))                                      \
    X(OP_EQUAL, exactly(a == b))                                              \
    X(OP_NOT_EQUAL, exactly(a != b))                                          \
    X(OP_AND, exactly(a != 0 && b != 0))                                      \
    X(OP_OR, exactly(a != 0 || b != 0))                                       \
    X(OP_MIN, exactly(a < b ? a : b))                                         \
    X(OP_MAX, exactly(a > b ? a : b))                                         \
    X(OP_POW, power(a, b))                                                    \
    X(OP_GCD, signed_again(word_gcd(magnitude(a), magnitude(b))))

#define CASE_OF_ONE(op, outcome) \
    case op:                     \
        return outcome;

ALWAYS_INLINE Outcome operate(Operator op, int64_t a, int64_t b) {
    switch (op) {
        OPERATIONS(CASE_OF_ONE)
    default:
        return no_result;
    }
}

bool evaluate_operator(Operator op, int64_t a, int64_t b, int64_t *result) {
    Outcome outcome = operate(op, a, b);
    *result = outcome.value;
    return outcome.failed >= 0;
}

// A query may make a billion calls, so a few plain numbers take no room from the job.
static List evaluate_piece(const Expression *call, Scope *scope, int64_t numbers[MAX_WIDTH]) {
    size_t count = 0;
    for (; call->arguments[count]; count++)
        if (count == MAX_WIDTH || operator_gives_list(call->arguments[count]->op))
            return evaluate_arguments(call, scope);
    for (size_t i = 0; i < count; i++)
        numbers[i] = scope->failed ? 0 : evaluate(call->arguments[i], scope);
    return list_of(numbers, count);
}

static int64_t evaluate_call(const Expression *call, Scope *scope) {
    JobMark mark = job_mark(scope->job);
    int64_t numbers[MAX_WIDTH];
    List piece = evaluate_piece(call, scope, numbers);
    size_t width = scope->oracle->width;
    if (width > 0 ? piece.count != width : piece.count > MAX_ITEMS)
        scope_fail(scope, call, piece.count, width > 0 ? (int64_t)width : MAX_ITEMS);
    for (size_t i = 0; i < piece.count; i++)
        if (list_item(piece, i) < 0)
            scope_fail(scope, call, list_item(piece, i), 0);
    int64_t result = 0;
    if (!scope->failed && !scope->oracle->answer(scope->job, scope->oracle, call->op, piece, &result))
        scope_fail(scope, call, 0, 0);
    job_rewind(scope->job, mark);
    return result;
}

int64_t evaluate_operation(const Expression *expression, Scope *scope) {
    const Expression *const *operands = expression->operands;
    Operator op = expression->op;
    if (op >= OP_ANY)
        return operator_has_body(op)  ? turns_fold(expression, scope)
               : operator_is_call(op) ? evaluate_call(expression, scope)
                                      : evaluate_from_list(expression, scope);
    int64_t a = evaluate(operands[0], scope);
    if (op == OP_CHOOSE)
        return evaluate(operands[a ? 1 : 2], scope);
    if (op == (a ? OP_OR : OP_AND))
        return a != 0;
    int64_t b = operands[1] ? evaluate(operands[1], scope) : 0;
    Outcome outcome = op == OP_ITEM ? item(expression->list, a) : operate(op, a, b);
    if (outcome.failed < 0)
        scope_fail(scope, expression, a, b);
    return outcome.value;
}

// Returns the OR of the outcomes. With `op` a constant, this is compiled into one loop for each operator.
ALWAYS_INLINE Outcome operate_in_turn(Operator op, int64_t *restrict a, const int64_t *restrict b,
                                      size_t count) {
    Outcome all = {0};
    for (size_t i = 0; i < count; i++) {
        Outcome outcome = operate(op, a[i], op >= OP_ADD ? b[i] : 0);
        all.value |= a[i] = outcome.value;
        all.failed |= outcome.failed;
    }
    return all;
}

#define CASE_OF_LANES(op, outcome) \
    case op:                       \
        return operate_in_turn(op, a, b, count);

static Outcome operate_lanes(Operator op, int64_t *restrict a, const int64_t *restrict b, size_t count) {
    switch (op) {
        OPERATIONS(CASE_OF_LANES)
    default:
        return no_result;
    }
}

static Outcome item_lanes(const Constant *list, int64_t *indexes, size_t count) {
    Outcome all = {0};
    for (size_t i = 0; i < count; i++) {
        Outcome outcome = item(list, indexes[i]);
        all.value |= indexes[i] = outcome.value;
        all.failed |= outcome.failed;
    }
    return all;
}

static int64_t copy_lanes(int64_t *restrict result, const int64_t *restrict row, size_t count) {
    int64_t signs = 0;
    for (size_t i = 0; i < count; i++)
        signs |= result[i] = row[i];
    return signs;
}

static int64_t choose_lanes(int64_t *restrict result, Row *choices, size_t count) {
    int64_t signs = 0;
    for (size_t i = 0; i < count; i++)
        signs |= result[i] = choices[result[i] == 0][i];
    return signs;
}

// An open-ended operand that && || ?: would pass over might never end.
static int64_t evaluate_singly(const Expression *expression, const Lanes *lanes, int64_t *result) {
    Scope scope = *lanes->scope;
    int64_t signs = 0;
    for (size_t i = 0; i < lanes->count; i++) {
        for (Variables rest = expression->variables & lanes->varying; rest; rest &= rest - 1)
            scope.variables[bits_lowest(rest)] = lanes->rows[bits_lowest(rest)][i];
        signs |= result[i] = evaluate(expression, &scope);
    }
    lanes->scope->failed = scope.failed;
    return signs;
}

int64_t evaluate_lanes(const Expression *expression, const Lanes *lanes, int64_t *result, Row *spares) {
    size_t count = lanes->count;
    if (!(expression->variables & lanes->varying)) {
        int64_t value = evaluate(expression, lanes->scope);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++)
            result[i] = value;
        return value;
    }
    if (expression->op == OP_VARIABLE)
        return copy_lanes(result, lanes->rows[expression->number], count);
    if (expression->is_open_ended)
        return evaluate_singly(expression, lanes, result);
    for (size_t i = 0; i < 3 && expression->operands[i]; i++)
        evaluate_lanes(expression->operands[i], lanes, i == 0 ? result : spares[i - 1], spares + i);
    if (expression->op == OP_CHOOSE)
        return choose_lanes(result, spares, count);
    Outcome all = expression->op == OP_ITEM ? item_lanes(expression->list, result, count)
                                            : operate_lanes(expression->op, result, spares[0], count);
    if (all.failed < 0)
        lanes->scope->failed = expression;
    return all.value;
}
