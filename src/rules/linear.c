// Cuts rules into branches.
#include "lowering.h"

typedef struct {
    Lowering lowering;
    Branch branch;
    size_t width; // 0 for a query
    uint64_t most_turns;
    bool (*visit)(Job *job, const Branch *branch, void *context);
    void *context;
} Cutting;

static bool cut(Cutting *cutting, size_t depth, const Guard *guard);

// Goes on with one value for the clause's name, and then forgets all that came of it.
static bool take_turn(Cutting *cutting, size_t depth, const Guard *guard, Sum value, int64_t offset) {
    Lowering *lowering = &cutting->lowering;
    Branch *branch = &cutting->branch;
    const Clause *clause = &branch->rule->clauses[depth];
    JobMark mark = job_mark(lowering->job);
    size_t unknowns = lowering->unknowns->size;
    Obstacle obstacle = lowering->obstacle;
    Variables pinned = branch->pins.variables;
    bool had_long_range = branch->has_long_range;
    job_charge(lowering->job, 30);
    lowering->names[clause->variable] = value;
    if (clause_is_loop(clause))
        branch->offsets[clause->loop] = offset;
    if (clause_is_loop(clause) && value.count == 0) {
        branch->pins.variables |= variable_bit(clause->variable);
        branch->pins.values[clause->variable] = (int64_t)value.constant;
    }
    bool goes_on = cut(cutting, depth + 1, guard);
    lowering->unknowns->size = unknowns;
    lowering->obstacle = obstacle;
    branch->pins.variables = pinned;
    branch->has_long_range = had_long_range;
    job_rewind(lowering->job, mark);
    return goes_on;
}

static bool cut_range(Cutting *cutting, size_t depth, const Guard *guard, Sum first, Sum last) {
    Job *job = cutting->lowering.job;
    bool is_constant = first.count == 0 && last.count == 0, goes_on = true;
    if (is_constant && last.constant - first.constant < cutting->most_turns) {
        for (int64_t offset = 0; first.constant <= last.constant && goes_on; first.constant++)
            goes_on = take_turn(cutting, depth, guard, first, offset++);
        return goes_on;
    }
    cutting->branch.has_long_range |= is_constant;
    size_t variable = cutting->branch.rule->clauses[depth].variable;
    Sum turn =
        lower_unknown(&cutting->lowering, (Unknown){UNKNOWN_LOOP, .variable = variable, .operands = {first}});
    guard = guard_and(job, guard, guard_compare(job, turn, OP_GREATER_EQUAL, first));
    return take_turn(cutting, depth, guard_and(job, guard, guard_compare(job, turn, OP_LESS_EQUAL, last)),
                     turn, -1);
}

// An item that equals an earlier one is no turn.
static bool cut_items(Cutting *cutting, size_t depth, const Guard *guard) {
    Job *job = cutting->lowering.job;
    const Clause *loop = &cutting->branch.rule->clauses[depth];
    Sum *items = JOB_ARRAY(job, Sum, loop->operand_count);
    for (size_t i = 0; i < loop->operand_count; i++)
        items[i] = lower_number(&cutting->lowering, loop->operands[i]);
    bool goes_on = true;
    for (size_t i = 0; i < loop->operand_count && goes_on; i++) {
        JobMark mark = job_mark(job);
        const Guard *is_new = guard;
        for (size_t earlier = 0; earlier < i; earlier++)
            is_new = guard_and(job, is_new, guard_compare(job, items[i], OP_NOT_EQUAL, items[earlier]));
        goes_on = take_turn(cutting, depth, is_new, items[i], (int64_t)i);
        job_rewind(job, mark);
    }
    return goes_on;
}

static bool finish(Cutting *cutting, const Guard *guard) {
    Lowering *lowering = &cutting->lowering;
    Job *job = lowering->job;
    Branch *branch = &cutting->branch;
    const Rule *rule = branch->rule;
    if (rule->term_count > 0)
        lower_obstacle(lowering, rule->terms->result[0]->column, "a result of many pieces");
    size_t count = cutting->width > 0 ? rule->leaf_count * cutting->width : 1;
    Sum *leaves = JOB_ARRAY(job, Sum, count);
    for (size_t i = 0; i < count; i++) {
        leaves[i] = lower_number(lowering, rule->result[i]);
        if (cutting->width > 0)
            guard = guard_and(job, guard, guard_compare(job, leaves[i], OP_GREATER_EQUAL, sum_of_number(0)));
    }
    branch->unknowns = BUFFER_ITEMS(lowering->unknowns, Unknown);
    branch->unknown_count = BUFFER_COUNT(lowering->unknowns, Unknown);
    branch->guard = guard;
    branch->leaves = leaves;
    branch->names = lowering->names;
    branch->obstacle = lowering->obstacle;
    return cutting->visit(job, branch, cutting->context);
}

// The branch has no move, but what stood in the way of telling so may have a fault.
static bool finish_empty(Cutting *cutting) {
    return !cutting->lowering.obstacle.what || finish(cutting, &guard_false);
}

static bool cut(Cutting *cutting, size_t depth, const Guard *guard) {
    Lowering *lowering = &cutting->lowering;
    const Rule *rule = cutting->branch.rule;
    if (guard == &guard_false)
        return finish_empty(cutting);
    if (depth == rule->clause_count)
        return finish(cutting, guard);
    const Clause *clause = &rule->clauses[depth];
    if (clause->kind == CLAUSE_IF)
        return cut(cutting, depth + 1,
                   guard_and(lowering->job, guard, lower_condition(lowering, clause->operands[0])));
    if (clause->kind == CLAUSE_ITEMS)
        return cut_items(cutting, depth, guard);
    if (clause->kind == CLAUSE_CONSTANT) {
        bool goes_on = clause->list->distinct_count > 0 || finish_empty(cutting);
        for (size_t i = 0; i < clause->list->distinct_count && goes_on; i++)
            goes_on = take_turn(cutting, depth, guard, sum_of_number(clause->list->distinct[i]), (int64_t)i);
        return goes_on;
    }
    Sum first = lower_number(lowering, clause->operands[0]);
    if (clause->kind == CLAUSE_LET)
        return take_turn(cutting, depth, guard, first, 0);
    if (clause->kind == CLAUSE_DIVISORS)
        lower_obstacle(lowering, clause->column, "divisors()");
    Sum last = clause->kind == CLAUSE_RANGE ? lower_number(lowering, clause->operands[1]) : first;
    first = clause->kind == CLAUSE_RANGE ? first : sum_of_number(1);
    return guard_compare(lowering->job, first, OP_GREATER, last) == &guard_true
               ? finish_empty(cutting)
               : cut_range(cutting, depth, guard, first, last);
}

bool linear_visit(Job *job, const Program *program, uint64_t most_turns,
                  bool (*visit)(Job *job, const Branch *branch, void *context), void *context) {
    bool goes_on = true;
    for (const Rule *rule = program->rules; rule < program->rules + program->rule_count && goes_on; rule++) {
        JobMark mark = job_mark(job);
        Cutting cutting = {
            lowering_open(job, program->width), {rule}, program->width, most_turns, visit, context};
        goes_on = cut(&cutting, 0, &guard_true);
        job_rewind(job, mark);
    }
    return goes_on;
}

bool linear_visit_query(Job *job, const Rule *query, uint64_t most_turns,
                        bool (*visit)(Job *job, const Branch *branch, void *context), void *context) {
    return linear_visit(job, &(Program){query, 1}, most_turns, visit, context);
}
