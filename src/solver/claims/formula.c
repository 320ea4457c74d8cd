#include "formula.h"

#include "deciding.h"

#include "grundy/order.h"
#include "grundy/text.h"

enum {
    LOSING_SYMBOLS = 7,
    VALUE_SYMBOLS = 5,
    PLAIN_NUMBERS = 5, // those below this are always tried
    // A short period without exceptions says more than a trick that equals it, such as n * 4 % 7 <= 1.
    PLAIN_PERIOD_LENGTH = 60,
    CHECK_EFFORT = 1 << 27,
};

int64_t target_at(const Target *target, Foundry *foundry, const Tuple *piece) {
    job_charge(target->job, 50 * target->width);
    if (!target_has_values(target))
        return automaton_accepts(target->proved.automaton, (const uint64_t *)piece->at);
    JobMark mark = job_mark(target->job);
    Int tuple[AUTOMATON_TRACKS] = {0};
    for (size_t axis = 0; axis < target->width; axis++)
        tuple[axis] = int_of(piece->at[axis]);
    unsigned value = (unsigned)target->width;
    automaton_least(foundry, target->proved.automaton, TRACKS_BELOW(value), (TrackOrder){&value, 1}, tuple);
    job_rewind(target->job, mark);
    return tuple[value].big ? -1 : tuple[value].word;
}

// ---- Proofs

typedef struct {
    const Target *target;
    const char *formula;
    uint64_t effort; // that is left
    Check check;
    Tuple *counterexample;
} Checking;

static void check_formula(Job *job, void *context) {
    Checking *checking = context;
    const Target *target = checking->target;
    const char *piece = target->names[0];
    for (size_t axis = 1; axis < target->width; axis++)
        piece = text_format(job, "%s, %s", piece, target->names[axis]);
    const char *text = text_format(job, "%s(%s) == (%s)", target_has_values(target) ? "grundy" : "lose",
                                   piece, checking->formula);
    Statement claim = formula_parse(job, text, (Topic){target->width}, target->names, target->width);
    Decider decider = decider_with(job, &claim, target->width, target->proved, checking->effort);
    checking->effort = 0;
    const Int *failing =
        first_tuple(decider.foundry, automaton_not(decider.foundry, decider_truth(&decider)), target->width);
    checking->effort = decider.foundry->effort;
    checking->check = !failing                                       ? FORMULA_PROVED
                      : ints_bit_length(failing, target->width) < 64 ? FORMULA_REFUTED
                                                                     : FORMULA_UNDECIDED;
    for (size_t axis = 0; checking->check == FORMULA_REFUTED && axis < target->width; axis++)
        checking->counterexample->at[axis] = failing[axis].word;
}

Check target_check(Target *target, const char *formula, Tuple *counterexample) {
    JobMark mark = job_mark(target->job);
    uint64_t granted = size_min(target->effort, CHECK_EFFORT);
    Checking checking = {target, formula, granted, FORMULA_UNDECIDED, counterexample};
    try_within_limits(target->job, check_formula, &checking);
    target->effort -= granted - checking.effort;
    job_rewind(target->job, mark);
    return checking.check;
}

// ---- The numbers that a formula may have

typedef struct {
    int64_t at[MAX_FORMULA_NUMBERS];
    size_t count;
} Numbers;

static void add_number(Numbers *numbers, int64_t number) {
    size_t place = 0;
    while (place < numbers->count && numbers->at[place] != number)
        place++;
    if (place == numbers->count && place < MAX_FORMULA_NUMBERS && number >= 0)
        numbers->at[numbers->count++] = number;
}

static void add_numbers_of_rule(Numbers *numbers, const Rule *rule, size_t width);

static void add_numbers_of(Numbers *numbers, const Expression *const *expressions, size_t count) {
    for (size_t i = 0; i < count && expressions[i]; i++) {
        if (expressions[i]->op == OP_NUMBER)
            add_number(numbers, expressions[i]->number);
        if (operator_has_body(expressions[i]->op))
            add_numbers_of_rule(numbers, expressions[i]->body, 1);
        add_numbers_of(numbers, expressions[i]->operands, 3);
    }
}

static void add_numbers_of_rule(Numbers *numbers, const Rule *rule, size_t width) {
    add_numbers_of(numbers, rule->result, rule->leaf_count * width);
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        add_numbers_of(numbers, clause->operands, clause->operand_count);
        for (size_t i = 0; clause->list && i < size_min(clause->list->distinct_count, MAX_FORMULA_NUMBERS);
             i++)
            add_number(numbers, clause->list->distinct[i]);
    }
}

// ---- The order of the attempts

static const char *if_proved(Target *target, const char *formula) {
    return formula && target_check(target, formula, &(Tuple){0}) == FORMULA_PROVED ? formula : NULL;
}

const char *formula_find(Target *target, const Program *program) {
    Numbers numbers = {0};
    for (int64_t number = 0; number < PLAIN_NUMBERS; number++)
        add_number(&numbers, number);
    Repetition repetition = {0};
    bool is_periodic = target->width == 1 && target_seems_periodic(target, &repetition);
    add_number(&numbers, (int64_t)repetition.period);
    for (size_t i = 0; program && i < program->rule_count; i++)
        add_numbers_of_rule(&numbers, &program->rules[i], program->width);

    const char *periodic = is_periodic ? if_proved(target, periodic_formula(target, repetition)) : NULL;
    if (periodic && !strchr(periodic, '?') && strlen(periodic) <= PLAIN_PERIOD_LENGTH)
        return periodic;
    const char *found = formula_search(target, numbers.at, numbers.count,
                                       target_has_values(target) ? VALUE_SYMBOLS : LOSING_SYMBOLS);
    return found ? found : periodic;
}
