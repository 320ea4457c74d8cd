#include "loops.h"

#include "arithmetic.h"
#include "constants.h"

#include "grundy/text.h"

enum { WORK_PER_CLAUSE = 15 };

Lists *lists_create(Job *job, const Program *program) {
    if (!program->computes_lists)
        return NULL;
    Lists *lists = JOB_NEW(job, Lists);
    for (size_t slot = 0; slot < MAX_LOOPS; slot++)
        lists->items[slot] = buffer_create(job);
    return lists;
}

void loops_open(Job *job, Loops *loops, const Program *program, const char *origin, Lists *lists) {
    loops->job = job;
    loops->program = program;
    loops->origin = origin;
    loops->lists = lists;
    loops->pins = NULL;
    loops->work = 0;
    loops->scope.job = job;
    loops->scope.failed = NULL;
}

void loops_fail(const Loops *loops) {
    Job *job = loops->job;
    const Scope *scope = &loops->scope;
    size_t width = loops->program->width, index = loops->rule->index;
    Tuple piece = {0};
    memcpy(piece.at, scope->variables, width * sizeof *piece.at);
    const char *names = failure_names(job, scope, loops->rule->names, ~(variable_bit(width) - 1));
    Fault fault = {.code = ERROR_BAD_RULE,
                   .within = loops->origin,
                   .pointer = text_format(job, "/rules/%zu", index),
                   .column = scope->failed->column};
    const char *failure = failure_text(job, scope, &fault);
    job_fail(job, fault,
             "Rule %zu, column %u: on the piece %s%s, %s. An earlier \"if\" can rule this case out.", index,
             fault.column, tuple_text(job, &piece, width), names, failure);
}

static const Buffer *compute_list(Loops *loops, const Clause *loop) {
    Buffer *items = loops->lists->items[loop->slot];
    int64_t *dividend = &loops->lists->dividend[loop->slot];
    int64_t wanted = loop->kind == CLAUSE_DIVISORS ? loops_evaluate(loops, loop->operands[0]) : 0;
    if (wanted != 0 && wanted == *dividend)
        return items;
    *dividend = 0;
    word_divisors(wanted, items);
    *dividend = wanted;
    loops->work += items->size;
    if (loop->kind == CLAUSE_ITEMS) {
        int64_t *numbers = buffer_extend(items, loop->operand_count * sizeof *numbers);
        for (size_t i = 0; i < loop->operand_count; i++)
            numbers[i] = loops_evaluate(loops, loop->operands[i]);
        items->size = numbers_drop_repeats(loops->job, numbers, loop->operand_count) * sizeof *numbers;
    }
    return items;
}

// Finds what the loop runs over, and returns its first turn.
static int64_t open_loop(Loops *loops, const Clause *loop) {
    if (loop->kind == CLAUSE_RANGE) {
        int64_t first = loops_evaluate(loops, loop->operands[0]);
        loops->last_turns[loop->loop] = loops_evaluate(loops, loop->operands[1]);
        loops->items[loop->loop] = NULL;
        return first;
    }
    const Buffer *computed = loop->kind == CLAUSE_CONSTANT ? NULL : compute_list(loops, loop);
    size_t count = computed ? BUFFER_COUNT(computed, int64_t) : loop->list->distinct_count;
    loops->items[loop->loop] = computed ? BUFFER_ITEMS(computed, int64_t) : loop->list->distinct;
    loops->last_turns[loop->loop] = (int64_t)count - 1;
    return 0;
}

// Cuts the loop down to the turn that has this value; false if none has.
static bool pin_loop(Loops *loops, const Clause *loop, int64_t value, int64_t *first) {
    const int64_t *items = loops->items[loop->loop];
    int64_t turn = items ? 0 : value, *last = &loops->last_turns[loop->loop];
    for (; items && turn <= *last && items[turn] != value; turn++)
        loops_charge(loops, 1);
    if (turn < *first || turn > *last)
        return false;
    *first = *last = turn;
    return true;
}

bool loops_enter(Loops *loops, const Clause *clause) {
    loops_charge(loops, WORK_PER_CLAUSE + clause->cost);
    if (!clause_is_loop(clause)) {
        int64_t value = loops_evaluate(loops, clause->operands[0]);
        if (clause->kind == CLAUSE_IF)
            return value != 0;
        loops->scope.variables[clause->variable] = value;
        return true;
    }
    int64_t first = open_loop(loops, clause);
    const Pins *pins = loops->pins;
    if (first > loops->last_turns[clause->loop] ||
        (pins && pins->variables & variable_bit(clause->variable) &&
         !pin_loop(loops, clause, pins->values[clause->variable], &first)))
        return false;
    loops_set_turn(loops, clause, first);
    return true;
}

// Whether the clause has another turn, which it then takes.
static bool advance(Loops *loops, const Clause *clause) {
    if (!clause_is_loop(clause) || loops->turns[clause->loop] == loops->last_turns[clause->loop])
        return false;
    loops_set_turn(loops, clause, loops->turns[clause->loop] + 1);
    return true;
}

// The clauses before `depth` have been entered.
static bool find_range(Loops *loops, size_t depth, bool inward) {
    const Rule *rule = loops->rule;
    while (depth <= rule->inner) {
        if (inward)
            inward = loops_enter(loops, &rule->clauses[depth]);
        else if (depth == 0)
            return false;
        else
            inward = advance(loops, &rule->clauses[--depth]);
        depth += inward;
    }
    return true;
}

bool loops_first_range(Loops *loops) {
    return find_range(loops, 0, true);
}

bool loops_next_range(Loops *loops) {
    return find_range(loops, loops->rule->inner, false);
}

void loops_restore(Loops *loops, const Choice *choice) {
    const Rule *rule = loops->rule = &loops->program->rules[choice->rule];
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        if (clause->kind == CLAUSE_LET) {
            loops_enter(loops, clause);
        } else if (clause_is_loop(clause)) {
            loops_charge(loops, clause->cost);
            open_loop(loops, clause);
            loops_set_turn(loops, clause, choice->turns[clause->loop]);
        }
    }
}
