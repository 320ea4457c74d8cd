#include "turns.h"

#include "arithmetic.h"
#include "constants.h"

enum { WORK_PER_CLAUSE = 5 };

typedef struct {
    const Rule *rule;
    Scope *scope;
    TurnVisitor *visit;
    void *context;
} Tour;

// Each of these returns whether to go on.
static bool enter(const Tour *tour, const Clause *clause);

static bool take_turn(const Tour *tour, const Clause *clause, int64_t value) {
    tour->scope->variables[clause->variable] = value;
    return enter(tour, clause + 1);
}

static bool take_turns(const Tour *tour, const Clause *loop, const int64_t *items, size_t count) {
    bool goes_on = !tour->scope->failed;
    for (size_t i = 0; i < count && goes_on; i++)
        goes_on = take_turn(tour, loop, items[i]);
    return goes_on;
}

static bool enter_range(const Tour *tour, const Clause *loop, int64_t first) {
    int64_t last = evaluate(loop->operands[1], tour->scope);
    bool goes_on = !tour->scope->failed;
    for (int64_t turn = first; turn < last && goes_on; turn++)
        goes_on = take_turn(tour, loop, turn);
    return goes_on && (first > last || take_turn(tour, loop, last));
}

static bool enter_computed_list(const Tour *tour, const Clause *loop, int64_t first) {
    Job *job = tour->scope->job;
    JobMark mark = job_mark(job);
    Buffer *items = buffer_create_sized(job, (loop->operand_count + 1) * sizeof(int64_t));
    if (loop->kind == CLAUSE_DIVISORS)
        word_divisors(first, items);
    for (size_t i = 0; loop->kind == CLAUSE_ITEMS && i < loop->operand_count; i++)
        *BUFFER_PUSH(items, int64_t) = i == 0 ? first : evaluate(loop->operands[i], tour->scope);
    size_t count = BUFFER_COUNT(items, int64_t);
    if (loop->kind == CLAUSE_ITEMS && !tour->rule->takes_repeats)
        count = numbers_drop_repeats(job, BUFFER_ITEMS(items, int64_t), count);
    bool goes_on = take_turns(tour, loop, BUFFER_ITEMS(items, int64_t), count);
    job_rewind(job, mark);
    return goes_on;
}

static bool enter(const Tour *tour, const Clause *clause) {
    const Rule *rule = tour->rule;
    Scope *scope = tour->scope;
    if (clause == rule->clauses + rule->clause_count) {
        job_charge(scope->job, WORK_PER_CLAUSE + 2 * (uint64_t)rule->result[0]->cost);
        int64_t result = evaluate(rule->result[0], scope);
        return !scope->failed && tour->visit(scope, result, tour->context);
    }
    job_charge(scope->job, WORK_PER_CLAUSE + 2 * (uint64_t)clause->cost);
    if (clause->kind == CLAUSE_CONSTANT)
        return rule->takes_repeats
                   ? take_turns(tour, clause, clause->list->items, clause->list->count)
                   : take_turns(tour, clause, clause->list->distinct, clause->list->distinct_count);
    int64_t first = evaluate(clause->operands[0], scope);
    if (scope->failed)
        return false;
    return clause->kind == CLAUSE_IF      ? !first || enter(tour, clause + 1)
           : clause->kind == CLAUSE_LET   ? take_turn(tour, clause, first)
           : clause->kind == CLAUSE_RANGE ? enter_range(tour, clause, first)
                                          : enter_computed_list(tour, clause, first);
}

void turns_visit(const Rule *rule, Scope *scope, TurnVisitor *visit, void *context) {
    enter(&(Tour){rule, scope, visit, context}, rule->clauses);
}

typedef struct {
    const Expression *expression;
    int64_t value;
} Fold;

static bool fold_turn(Scope *scope, int64_t result, void *context) {
    Fold *fold = context;
    if (fold->expression->op != OP_SUM) {
        fold->value = result != 0;
        return fold->value == (fold->expression->op == OP_ALL);
    }
    if (__builtin_add_overflow(fold->value, result, &fold->value))
        scope_fail(scope, fold->expression, 0, 0);
    return !scope->failed;
}

int64_t turns_fold(const Expression *expression, Scope *scope) {
    Fold fold = {expression, expression->op == OP_ALL};
    turns_visit(expression->body, scope, fold_turn, &fold);
    return fold.value;
}
