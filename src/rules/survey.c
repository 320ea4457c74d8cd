#include "survey.h"

#include "arithmetic.h"

enum { WORK_PER_SPAN = 30 };

static void charge(Survey *survey, uint64_t work) {
    survey->work += work;
    job_charge(survey->job, work);
}

bool survey_read(Survey *survey, const Expression *expression, bool is_condition, Span *span) {
    SpanScope *scope = &survey->scope;
    charge(survey, WORK_PER_SPAN + 4 * (uint64_t)expression->cost);
    span_begin(scope, scope->from, scope->to);
    scope->work = 0;
    *span = span_of(expression, scope);
    survey->work += scope->work;
    survey->met_trouble |= scope->trouble != TROUBLE_NONE;
    return !scope->trouble;
}

void survey_open(Job *job, Survey *survey) {
    survey->job = survey->exact.job = job;
    survey->read = survey->read ? survey->read : survey_read;
    survey->scope = (SpanScope){.exact = &survey->exact, .spans = survey->spans};
}

static void walk(Survey *survey, const Rule *rule, size_t depth);

static void pass(Survey *survey, const Rule *rule, size_t depth, bool is_sure) {
    survey->doubts += !is_sure;
    walk(survey, rule, depth + 1);
    survey->doubts -= !is_sure;
}

static void take_turn(Survey *survey, const Rule *rule, size_t depth, Span value, bool is_sure) {
    charge(survey, WORK_PER_SPAN);
    span_assign(&survey->scope, rule->clauses[depth].variable, value);
    pass(survey, rule, depth, is_sure);
}

static void walk_range(Survey *survey, const Rule *rule, size_t depth, Span first, Span last) {
    Span lead = span_bounds(&survey->scope, span_minus(last, first));
    bool is_short = span_is_line(lead) && lead.most < survey->short_loop;
    Wide turn = 0;
    for (; turn <= lead.most && (is_short || turn < survey->first_turns) && !survey->is_over; turn++)
        take_turn(survey, rule, depth, span_minus(first, span_line(0, -turn)), turn <= lead.least);
    Span rest = {0, span_bounds(&survey->scope, first).least, span_bounds(&survey->scope, last).most};
    if (survey->follows_last && last.slope == 1 && rest.least >= 0)
        rest = (Span){1, rest.least - survey->scope.to, last.most};
    if (turn <= lead.most && !survey->is_over)
        take_turn(survey, rule, depth, rest, false);
}

static void walk_numbers(Survey *survey, const Rule *rule, size_t depth, const int64_t *numbers,
                         size_t count) {
    size_t turn = 0;
    for (; turn < count && (count <= survey->short_loop || turn < survey->first_turns) && !survey->is_over;
         turn++)
        take_turn(survey, rule, depth, span_line(0, numbers[turn]), true);
    if (turn == count || survey->is_over)
        return;
    charge(survey, count);
    Span rest = span_line(0, numbers[turn]);
    for (; turn < count; turn++)
        rest = (Span){0, wide_min(rest.least, numbers[turn]), wide_max(rest.most, numbers[turn])};
    take_turn(survey, rule, depth, rest, false);
}

static void walk_divisors(Survey *survey, const Rule *rule, size_t depth, Span dividend) {
    Span bounds = span_bounds(&survey->scope, dividend);
    if (span_is_line(bounds)) {
        Buffer *divisors = buffer_create(survey->job);
        word_divisors((int64_t)bounds.least, divisors);
        walk_numbers(survey, rule, depth, BUFFER_ITEMS(divisors, int64_t), BUFFER_COUNT(divisors, int64_t));
    } else if (bounds.most >= 1) {
        take_turn(survey, rule, depth, span_line(0, 1), bounds.least >= 1);
        take_turn(survey, rule, depth, (Span){0, 1, bounds.most}, false);
    }
}

static void enter(Survey *survey, const Rule *rule, size_t depth, const Span *operands) {
    const Clause *clause = &rule->clauses[depth];
    Truth truth = clause->kind == CLAUSE_IF ? span_truth(&survey->scope, operands[0]) : TRUTH_NEVER;
    if (truth != TRUTH_NEVER)
        pass(survey, rule, depth, truth == TRUTH_ALWAYS);
    else if (clause->kind == CLAUSE_RANGE)
        walk_range(survey, rule, depth, operands[0], operands[1]);
    else if (clause->kind == CLAUSE_CONSTANT)
        walk_numbers(survey, rule, depth, clause->list->distinct, clause->list->distinct_count);
    else if (clause->kind == CLAUSE_DIVISORS)
        walk_divisors(survey, rule, depth, operands[0]);
    else if (clause->kind != CLAUSE_IF)
        for (size_t i = 0; i < clause->operand_count; i++)
            take_turn(survey, rule, depth, operands[i], true);
}

static void walk(Survey *survey, const Rule *rule, size_t depth) {
    if (survey->is_over)
        return;
    if (depth == rule->clause_count) {
        survey->arrive(survey, rule);
        for (size_t term = 0; term < rule->term_count; term++)
            walk(survey, &rule->terms[term], 0);
        return;
    }
    const Clause *clause = &rule->clauses[depth];
    JobMark mark = job_mark(survey->job);
    Span *operands = JOB_ARRAY(survey->job, Span, clause->operand_count);
    size_t count = 0;
    while (count < clause->operand_count &&
           survey->read(survey, clause->operands[count], clause->kind == CLAUSE_IF, &operands[count]))
        count++;
    if (count == clause->operand_count)
        enter(survey, rule, depth, operands);
    job_rewind(survey->job, mark);
}

void survey_walk(Survey *survey, const Rule *rule) {
    walk(survey, rule, 0);
}
