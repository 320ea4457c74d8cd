#include "exact.h"

#include "grundy/text.h"

static _Noreturn void fail_too_wide(const ExactMove *move, uint32_t column) {
    const Loops *loops = &move->loops;
    job_fail(loops->job,
             (Fault){.code = ERROR_BAD_RULE,
                     .reason = "overflow",
                     .within = loops->origin,
                     .pointer = text_format(loops->job, "/rules/%zu", loops->rule->index),
                     .column = column},
             "In rule %zu, a number at column %u is too large to work with.", loops->rule->index, column);
}

// False if it overflows, or is not linear.
static bool operate(Operator op, Wide a, Wide b, Wide *result) {
    bool is_shift = b >= 0 && b < 63;
    int64_t truth = 0;
    switch (op) {
    case OP_ADD:
        return !__builtin_add_overflow(a, b, result);
    case OP_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case OP_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case OP_SHIFT_LEFT:
        return is_shift && operate(OP_MULTIPLY, a, (Wide)1 << b, result);
    case OP_NEGATE:
    case OP_ABS:
        return operate(OP_MULTIPLY, a, op == OP_ABS && a > 0 ? 1 : -1, result);
    case OP_DIVIDE:
    case OP_REMAINDER:
        if (b == 0 || b == -1)
            return b != 0 && operate(OP_MULTIPLY, a, op == OP_DIVIDE ? -1 : 0, result);
        *result = op == OP_DIVIDE ? a / b : a % b;
        return true;
    case OP_SHIFT_RIGHT:
        *result = is_shift ? a >> b : 0;
        return is_shift;
    case OP_COMPLEMENT:
    case OP_BIT_AND:
    case OP_BIT_XOR:
    case OP_BIT_OR:
        *result = op == OP_COMPLEMENT ? ~a : op == OP_BIT_AND ? a & b : op == OP_BIT_XOR ? a ^ b : a | b;
        return true;
    case OP_MIN:
    case OP_MAX:
        *result = (a < b) == (op == OP_MIN) ? a : b;
        return true;
    default:
        // A comparison needs only the order of its operands.

        if ((op != OP_NOT && (op < OP_LESS || op > OP_NOT_EQUAL)) ||
            !evaluate_operator(op, (a > b) - (a < b), 0, &truth))
            return false;
        *result = truth;
        return true;
    }
}

Wide exact_evaluate(ExactMove *move, const Expression *expression) {
    Scope *scope = &move->loops.scope;
    const Expression *const *operands = expression->operands;
    Operator op = expression->op;
    loops_charge(&move->loops, expression->cost);
    if (!(expression->variables & move->too_wide)) {
        int64_t word = evaluate(expression, scope);
        if (!scope->failed)
            return word;
        scope->failed = NULL;
    }
    if (op == OP_VARIABLE)
        return move->values[expression->number];
    Wide a = operands[0] ? exact_evaluate(move, operands[0]) : 0, result;
    if (op == OP_CHOOSE)
        return exact_evaluate(move, operands[a ? 1 : 2]);
    if (op == OP_AND || op == OP_OR)
        return (a != 0) == (op == OP_OR) ? a != 0 : exact_evaluate(move, operands[1]) != 0;
    if (!operate(op, a, operands[1] ? exact_evaluate(move, operands[1]) : 0, &result))
        fail_too_wide(move, expression->column);
    return result;
}

static void assign(ExactMove *move, size_t variable, Wide value) {
    move->values[variable] = value;
    move->loops.scope.variables[variable] = (int64_t)value;
    move->too_wide |= value == (int64_t)value ? 0 : variable_bit(variable);
}

// A list that is written out has a turn for each distinct item, but an offset for each that is written.
static void turn_list(ExactMove *move, const Clause *loop, int64_t *turn, Int *offset, bool from_offset) {
    Loops *loops = &move->loops;
    if (move->too_wide && loop->kind != CLAUSE_CONSTANT)
        fail_too_wide(move, loop->column);
    loops_enter(loops, loop);
    const int64_t *items = loops->items[loop->loop];
    bool is_written = loop->kind == CLAUSE_ITEMS;
    if (from_offset)
        for (*turn = is_written ? 0 : offset->word;
             is_written && items[*turn] != exact_evaluate(move, loop->operands[offset->word]);)
            ++*turn;
    else
        for (*offset = int_of(is_written ? 0 : *turn);
             is_written && items[*turn] != exact_evaluate(move, loop->operands[offset->word]);)
            offset->word++;
    assign(move, loop->variable, items[*turn]);
}

static void turn_range(ExactMove *move, const Clause *loop, int64_t *turn, Int *offset, bool from_offset) {
    Wide first = exact_evaluate(move, loop->operands[0]), value = *turn, distance;
    if (from_offset &&
        (int_bit_length(*offset) > 64 || __builtin_add_overflow(first, int_limb(*offset, 0), &value) ||
         value != (int64_t)value))
        fail_too_wide(move, loop->column);
    if (__builtin_sub_overflow(value, first, &distance))
        fail_too_wide(move, loop->column);
    *turn = (int64_t)value;
    *offset = int_of_wide(move->loops.job, distance);
    assign(move, loop->variable, value);
}

static void restore(ExactMove *move, Choice *choice, Offsets *offsets, bool from_offsets) {
    const Rule *rule = move->loops.rule = &move->loops.program->rules[choice->rule];
    move->too_wide = 0;
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        if (clause->kind == CLAUSE_LET)
            assign(move, clause->variable, exact_evaluate(move, clause->operands[0]));
        else if (clause_is_loop(clause) && rule->loop_count > 0)
            (clause->kind == CLAUSE_RANGE ? turn_range : turn_list)(
                move, clause, &choice->turns[clause->loop], &offsets->at[clause->loop], from_offsets);
    }
}

void exact_open(Job *job, ExactMove *move, const Program *program, const char *origin, Lists *lists,
                Piece piece) {
    Tuple tuple = tuple_of_piece(job, piece);
    loops_open(job, &move->loops, program, origin, lists);
    loops_place(&move->loops, &tuple);
}

Offsets exact_from_choice(ExactMove *move, const Choice *choice) {
    Choice same = *choice;
    Offsets offsets = {choice->rule};
    restore(move, &same, &offsets, false);
    return offsets;
}

Choice exact_from_offsets(ExactMove *move, const Offsets *offsets) {
    Offsets same = *offsets;
    Choice choice = {offsets->rule};
    restore(move, &choice, &same, true);
    return choice;
}
