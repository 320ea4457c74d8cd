#include "scan.h"

#include "grundy/text.h"

#include <string.h>

enum { WORK_PER_STEP = 15, STRIDE_GROWTH = 16 };

void scan_open(Job *job, Scan *scan, const Program *program, const char *origin) {
    Row *rows = JOB_ARRAY(job, Row, 1 + program->result_rows + program->spares + 1);
    *scan = (Scan){.job = job,
                   .program = program,
                   .origin = origin,
                   .rule_end = program->rule_count,
                   .turns = rows[0],
                   .results = rows + 1,
                   .spares = rows + 1 + program->result_rows};
}

static size_t rule_index(const Scan *scan) {
    return (size_t)(scan->rule - scan->program->rules);
}

static size_t inner_variable(const Scan *scan) {
    return scan->rule->clauses[scan->rule->inner].variable;
}

static void charge(Scan *scan, uint64_t work) {
    scan->work += work;
    job_charge(scan->job, work);
}

static _Noreturn void fail_in(const Scan *scan, const Expression *expression) {
    Job *job = scan->job;
    size_t width = scan->program->width;
    Tuple piece = {0};
    memcpy(piece.at, scan->scope.variables, width * sizeof *piece.at);
    const char *loops = "";
    for (size_t i = width; i < width + scan->rule->loop_count; i++)
        if (expression->variables >> i & 1)
            loops = text_format(job, "%s%s %s = %s", loops, *loops ? "," : " with",
                                text_brief(job, scan->rule->names[i]),
                                int_text(job, int_of(scan->scope.variables[i])));
    Fault fault = {.code = ERROR_BAD_RULE,
                   .within = scan->origin,
                   .pointer = text_format(job, "/rules/%zu", rule_index(scan)),
                   .column = scan->scope.failed->column};
    const char *failure = failure_text(job, &scan->scope, &fault.reason);
    job_fail(job, fault,
             "Rule %zu, column %u: on the piece %s%s, %s. An earlier \"if\" can rule this case out.",
             rule_index(scan), fault.column, tuple_text(job, &piece, width), loops, failure);
}

int64_t scan_evaluate(Scan *scan, const Expression *expression) {
    int64_t value = evaluate(expression, &scan->scope);
    if (scan->scope.failed)
        fail_in(scan, expression);
    return value;
}

// ---- The clauses up to the last loop

// Whether the clause lets the scan go further in. A loop is set to its first turn.
static bool enter(Scan *scan, const Clause *clause) {
    if (clause->condition) {
        charge(scan, WORK_PER_STEP + clause->condition->cost);
        return scan_evaluate(scan, clause->condition) != 0;
    }
    charge(scan, WORK_PER_STEP + clause->first->cost + clause->last->cost);
    int64_t first = scan_evaluate(scan, clause->first), last = scan_evaluate(scan, clause->last);
    if (scan->pins.variables >> clause->variable & 1) {
        int64_t pin = scan->pins.values[clause->variable];
        if (pin < first || pin > last)
            return false;
        first = last = pin;
    }
    scan->scope.variables[clause->variable] = first;
    scan->lasts[clause->variable] = last;
    return first <= last;
}

// Whether the clause has another turn, which it then takes.
static bool advance(Scan *scan, const Clause *clause) {
    int64_t *variable = &scan->scope.variables[clause->variable];
    if (clause->condition || *variable == scan->lasts[clause->variable])
        return false;
    ++*variable;
    return true;
}

// Finds the next range of the last loop that is not empty. The clauses before `depth` have been entered.
static bool find_range(Scan *scan, size_t depth, bool inward) {
    const Rule *rule = scan->rule;
    while (depth <= rule->inner) {
        if (inward)
            inward = enter(scan, &rule->clauses[depth]);
        else if (depth == 0)
            return false;
        else
            inward = advance(scan, &rule->clauses[--depth]);
        depth += inward;
    }
    return true;
}

// Makes sure that the last loop has a turn left, in this rule or a later one.
static bool find_turn(Scan *scan) {
    if (scan->phase == SCAN_AFTER_RANGE && find_range(scan, scan->rule->inner, false))
        scan->phase = SCAN_IN_RANGE;
    if (scan->phase == SCAN_BEFORE_RULE && find_range(scan, 0, true))
        scan->phase = SCAN_IN_RANGE;
    while (scan->phase != SCAN_IN_RANGE) {
        if (rule_index(scan) + 1 == scan->rule_end)
            return false;
        scan->rule++;
        if (find_range(scan, 0, true))
            scan->phase = SCAN_IN_RANGE;
    }
    return true;
}

// ---- The last loop

// Leaves the move of the turn at hand as the block, if it has one.
static void try_one(Scan *scan) {
    const Rule *rule = scan->rule;
    scan->count = 0;
    for (size_t i = rule->inner + 1; i < rule->clause_count; i++)
        if (!scan_evaluate(scan, rule->clauses[i].condition))
            return;
    int64_t signs = 0;
    for (size_t row = 0; row < rule->leaf_count * scan->program->width; row++)
        signs |= scan->results[row][0] = scan_evaluate(scan, rule->result[row]);
    scan->turns[0] = scan->scope.variables[inner_variable(scan)];
    scan->count = signs >= 0;
}

static size_t keep_where(int64_t *row, const int64_t *keep, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        row[kept] = row[i];
        kept += keep[i] != 0;
    }
    return kept;
}

static size_t drop_negative_results(Scan *scan, size_t count) {
    size_t rows = scan->rule->leaf_count * scan->program->width;
    int64_t *keep = scan->spares[0];
    for (size_t i = 0; i < count; i++) {
        int64_t signs = 0;
        for (size_t row = 0; row < rows; row++)
            signs |= scan->results[row][i];
        keep[i] = signs >= 0;
    }
    for (size_t row = 0; row < rows; row++)
        keep_where(scan->results[row], keep, count);
    return keep_where(scan->turns, keep, count);
}

// Leaves the moves of the next `count` turns as the block; false if one of them may fail.
static bool try_many(Scan *scan, size_t count) {
    const Rule *rule = scan->rule;
    Lanes lanes = {
        .scope = &scan->scope, .variable = inner_variable(scan), .values = scan->turns, .count = count};
    int64_t first = scan->scope.variables[lanes.variable];
    for (size_t i = 0; i < count; i++)
        scan->turns[i] = first + (int64_t)i;
    for (size_t i = rule->inner + 1; i < rule->clause_count && lanes.count > 0; i++) {
        evaluate_lanes(rule->clauses[i].condition, &lanes, scan->results[0], scan->spares);
        lanes.count = keep_where(scan->turns, scan->results[0], lanes.count);
    }
    int64_t signs = 0;
    for (size_t row = 0; row < rule->leaf_count * scan->program->width && lanes.count > 0; row++)
        signs |= evaluate_lanes(rule->result[row], &lanes, scan->results[row], scan->spares);
    bool sound = !scan->scope.failed;
    scan->scope.failed = NULL;
    scan->count = signs < 0 ? drop_negative_results(scan, lanes.count) : lanes.count;
    return sound;
}

static uint64_t turns_after_this(const Scan *scan) {
    size_t variable = inner_variable(scan);
    return (uint64_t)scan->lasts[variable] - (uint64_t)scan->scope.variables[variable];
}

static void pass_turns(Scan *scan, size_t count) {
    if (count > turns_after_this(scan))
        scan->phase = SCAN_AFTER_RANGE;
    else
        scan->scope.variables[inner_variable(scan)] += (int64_t)count;
}

static void take_turns(Scan *scan) {
    uint64_t more = turns_after_this(scan);
    size_t count = more < scan->stride ? more + 1 : scan->stride;
    scan->stride = scan->stride * STRIDE_GROWTH < LANES ? scan->stride * STRIDE_GROWTH : LANES;
    count = scan->careful > 0 ? 1 : count;
    charge(scan, WORK_PER_STEP + count * scan->rule->inner_cost);
    if (count > 1 && !try_many(scan, count)) {
        scan->careful = count;
        count = 1;
    }
    if (count == 1) {
        scan->careful -= scan->careful > 0;
        try_one(scan);
    }
    pass_turns(scan, count);
}

// ---- The scan as a whole

void scan_start(Scan *scan, const Tuple *piece, size_t rule) {
    memcpy(scan->scope.variables, piece->at, sizeof piece->at);
    scan->rule = &scan->program->rules[rule];
    scan->phase = SCAN_BEFORE_RULE;
    scan->stride = 1;
    scan->careful = 0;
    scan->work = 0;
}

void scan_resume(Scan *scan, const Tuple *piece, const Choice *choice, bool after) {
    scan_start(scan, piece, choice->rule);
    memcpy(scan->scope.variables + scan->program->width, choice->loops, sizeof choice->loops);
    for (const Clause *clause = scan->rule->clauses; clause <= &scan->rule->clauses[scan->rule->inner];
         clause++) {
        if (clause->last) {
            charge(scan, clause->last->cost);
            scan->lasts[clause->variable] = scan_evaluate(scan, clause->last);
        }
    }
    scan->phase = SCAN_IN_RANGE;
    pass_turns(scan, after);
}

bool scan_next(Scan *scan) {
    while (find_turn(scan)) {
        take_turns(scan);
        if (scan->count > 0)
            return true;
    }
    return false;
}

Choice scan_choice(const Scan *scan, size_t move) {
    Choice choice = {.rule = rule_index(scan)};
    size_t width = scan->program->width, outer_loops = inner_variable(scan) - width;
    for (size_t i = 0; i < outer_loops; i++)
        choice.loops[i] = scan->scope.variables[width + i];
    choice.loops[outer_loops] = scan->turns[move];
    return choice;
}

Tuple scan_leaf(const Scan *scan, size_t move, size_t leaf) {
    Tuple tuple = {0};
    for (size_t axis = 0; axis < scan->program->width; axis++)
        tuple.at[axis] = scan->results[leaf * scan->program->width + axis][move];
    return tuple;
}
