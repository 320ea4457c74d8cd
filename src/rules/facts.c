#include "facts.h"

#include "region.h"
#include "survey.h"

#include "grundy/order.h"

// ---- Faults

typedef struct {
    Survey survey;
    size_t width;
} Inspection;

static void read_result(Survey *survey, const Rule *rule) {
    for (size_t i = 0; i < rule->leaf_count * ((const Inspection *)survey)->width; i++)
        survey_read(survey, rule->result[i], false, &(Span){0});
    survey->is_over = survey->met_trouble;
}

bool program_is_safe(Job *job, const Program *program, const Tuple *corner) {
    Inspection inspection = {{.arrive = read_result}, program->width};
    Survey *survey = &inspection.survey;
    survey_open(job, survey);
    for (size_t axis = 0; axis < program->width; axis++)
        span_assign(&survey->scope, axis, (Span){0, 0, corner->at[axis]});
    for (size_t rule = 0; rule < program->rule_count; rule++)
        survey_walk(survey, &program->rules[rule]);
    return !survey->met_trouble;
}

// ---- Descent

static bool stop(Job *job, Region region, void *context) {
    return false;
}

static bool branch_descends(Job *job, const Branch *branch, void *program) {
    size_t width = ((const Program *)program)->width;
    const Guard *fails = &guard_false;
    for (const Sum *leaf = branch->leaves; leaf < branch->leaves + branch->rule->leaf_count * width;
         leaf += width) {
        const Guard *stays = &guard_true;
        for (size_t axis = 0; axis < width; axis++) {
            fails =
                guard_or(job, fails, guard_compare(job, leaf[axis], OP_GREATER, sum_of_unknown(job, axis)));
            stays =
                guard_and(job, stays, guard_compare(job, leaf[axis], OP_EQUAL, sum_of_unknown(job, axis)));
        }
        fails = guard_or(job, fails, stays);
    }
    return branch->rule->term_count == 0 && region_visit_cases(job, branch, fails, stop, NULL);
}

bool program_descends(Job *job, const Program *program) {
    return linear_visit(job, program, FEW_TURNS, branch_descends, (void *)program);
}

// ---- Steps

typedef struct {
    size_t width, axis;
    Region box;
} Stepping;

static bool misses_box(Job *job, Region region, void *context) {
    const Stepping *stepping = context;
    region = region_without(job, region, UINT32_MAX << stepping->width);
    return region.is_loose || !region_is_covered(job, stepping->box, &region, 1);
}

static bool lacks_step(Job *job, const Branch *branch, void *context) {
    const Stepping *stepping = context;
    if (branch->obstacle.what || branch->rule->leaf_count == 0)
        return true;
    const Guard *is_step = &guard_true;
    for (size_t axis = 0; axis < stepping->width; axis++) {
        Sum after = sum_of_unknown(job, axis);
        after.constant = -(axis == stepping->axis);
        is_step = guard_and(job, is_step, guard_compare(job, branch->leaves[axis], OP_EQUAL, after));
    }
    return region_visit_cases(job, branch, is_step, misses_box, context);
}

bool program_steps_down(Job *job, const Program *program, const Tuple *low, const Tuple *high, size_t axis) {
    Stepping stepping = {program->width, axis};
    for (size_t i = 0; i < program->width; i++)
        stepping.box = region_within(job, stepping.box, i, low->at[i], high->at[i]);
    return !linear_visit(job, program, FEW_TURNS, lacks_step, &stepping);
}

// ---- Numbers

static size_t size_within(int64_t number, size_t bound) {
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    return size <= bound ? size : 0;
}

static size_t largest_in_rules(const Rule *rules, size_t count, size_t width, size_t bound);

static size_t largest_in(const Expression *const *expressions, size_t count, size_t bound) {
    size_t largest = 0;
    for (size_t i = 0; i < count && expressions[i]; i++) {
        const Expression *expression = expressions[i];
        if (operator_has_body(expression->op)) {
            largest = size_max(largest, largest_in_rules(expression->body, 1, 1, bound));
        } else if (expression->variables || expression->is_open_ended) {
            largest = size_max(largest, largest_in(expression->operands, 3, bound));
        } else {
            Scope scope = {.failed = NULL};
            int64_t number = evaluate(expression, &scope);
            largest = size_max(largest, scope.failed ? 0 : size_within(number, bound));
        }
    }
    return largest;
}

static size_t largest_in_rules(const Rule *rules, size_t count, size_t width, size_t bound) {
    size_t largest = 0;
    for (const Rule *rule = rules; rule < rules + count; rule++) {
        largest = size_max(largest, largest_in(rule->result, rule->leaf_count * width, bound));
        for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++)
            largest = size_max(largest, largest_in(clause->operands, clause->operand_count, bound));
        if (rule->term_count > 0)
            largest = size_max(largest, largest_in_rules(rule->terms, rule->term_count, width, bound));
    }
    return largest;
}

size_t program_largest_number(const Program *program, size_t bound) {
    size_t largest = largest_in_rules(program->rules, program->rule_count, program->width, bound);
    for (const Constant *list = program->constants; list < program->constants + program->constant_count;
         list++)
        for (size_t i = 0; list->is_list && i < list->count; i++)
            largest = size_max(largest, size_within(list->items[i], bound));
    return largest;
}
