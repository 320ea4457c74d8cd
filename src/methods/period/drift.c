// Runs the rules on n = modulus·x + residue as a span, for all large x at once. Every loop, condition and
// result must come out the same for all of them, but for a shift by n itself. Where one does not, a larger
// modulus or a later start may mend it: n % 3 asks for the first, and n > 100000 for the second.
#include "drift.h"

#include "methods/table/memo.h"

#include "rules/arithmetic.h"
#include "rules/span.h"

enum { MAX_PHASES = 1 << 20, WORK_PER_SPAN = 30, WORK_PER_PHASE = 100 };

// Rules that add to n, or double it, overflow near the largest integer.
static const int64_t ceilings[] = {INT64_MAX, INT64_MAX - ((int64_t)1 << 32), (int64_t)1 << 60};

// Why a survey stops.
typedef enum { GOING, UNSTEADY, OUT_OF_WORK, NEEDS_FACTOR, NEEDS_CEILING } Snag;

typedef struct {
    Job *job;
    const Program *program;
    Drift *drift;
    uint64_t work_limit;
    Snag snag;
    int64_t first_x, residue;
    SpanScope scope;
    Buffer **divisors; // by the slot of their loop
} Survey;

// Whether the expression is settled from this x on: a line, a condition that is decided, or sure to fail.
static bool is_settled(Survey *survey, const Expression *expression, bool is_condition, int64_t from,
                       Span *span) {
    SpanScope *scope = &survey->scope;
    job_charge(survey->job, WORK_PER_SPAN + 4 * (uint64_t)expression->cost);
    span_begin(scope, from, scope->to);
    *span = span_of(expression, scope);
    if (scope->trouble)
        return scope->trouble == TROUBLE_CERTAIN;
    return is_condition ? span_truth(scope, *span) != TRUTH_UNDECIDED : span_is_line(*span);
}

// Moves the start on until the expression is settled. False if it cannot be, or fails there.
static bool settle(Survey *survey, const Expression *expression, bool is_condition, Span *span) {
    const SpanScope *scope = &survey->scope;
    survey->drift->work += WORK_PER_SPAN + expression->cost;
    if (survey->snag == GOING && survey->drift->work > survey->work_limit)
        survey->snag = OUT_OF_WORK;
    if (survey->snag != GOING)
        return false;
    if (is_settled(survey, expression, is_condition, survey->first_x, span))
        return !scope->trouble;
    int64_t unsettled = survey->first_x, settled = (int64_t)memo_most_pieces() / survey->drift->modulus;
    if (!is_settled(survey, expression, is_condition, settled, span)) {
        survey->snag = scope->wanted_factor > 1 ? NEEDS_FACTOR : scope->trouble ? NEEDS_CEILING : UNSTEADY;
        return false;
    }
    // The next start is tried first, since a loop such as `for k in 1..1000 if k <= n` asks for each in turn.
    for (int64_t middle = unsettled + 1; middle < settled; middle = unsettled + (settled - unsettled + 1) / 2)
        *(is_settled(survey, expression, is_condition, middle, span) ? &settled : &unsettled) = middle;
    survey->first_x = settled;
    return is_settled(survey, expression, is_condition, settled, span) && !scope->trouble;
}

static void give_up(Survey *survey) {
    survey->snag = survey->snag == GOING ? UNSTEADY : survey->snag;
}

// A piece that does not move with n is one piece for all of them, and so is no obstacle to a period.
static void note_leaf(Survey *survey, const Expression *const *coordinates) {
    Drift *drift = survey->drift;
    size_t width = survey->program->width;
    Span leaf[MAX_WIDTH] = {0};
    bool is_steady = true;
    for (size_t axis = 0; axis < width; axis++) {
        if (!settle(survey, coordinates[axis], false, &leaf[axis]) ||
            (leaf[axis].slope == 0 && leaf[axis].least < 0))
            return;
        is_steady &= axis == 0 || leaf[axis].slope == 0;
    }
    Wide drop = survey->residue - leaf[0].least;
    if (is_steady && leaf[0].slope == 0)
        return;
    if (!is_steady || leaf[0].slope != drift->modulus || drop < 0 || drop >= (Wide)memo_most_pieces()) {
        give_up(survey);
        return;
    }
    drift->reach = drop > drift->reach ? (int64_t)drop : drift->reach;
    int64_t phase[MAX_WIDTH] = {
        (int64_t)((leaf[0].least % drift->modulus + drift->modulus) % drift->modulus)};
    for (size_t axis = 1; axis < width; axis++)
        phase[axis] = (int64_t)leaf[axis].least;
    // A proof holds `reach` rows of every state, so this ends the survey early where states grow for ever.
    int64_t least_states = drift->phases.count / drift->modulus;
    if (interner_add(&drift->phases, phase, width * sizeof *phase) >= MAX_PHASES ||
        drift->reach * least_states > (int64_t)memo_most_pieces())
        give_up(survey);
}

static void walk(Survey *survey, const Rule *rule, size_t depth);

static void walk_with(Survey *survey, const Rule *rule, size_t depth, Span value) {
    span_assign(&survey->scope, rule->clauses[depth].variable, value);
    survey->drift->work += WORK_PER_SPAN;
    job_charge(survey->job, WORK_PER_SPAN);
    walk(survey, rule, depth + 1);
}

static void walk_numbers(Survey *survey, const Rule *rule, size_t depth, const int64_t *numbers,
                         size_t count) {
    for (size_t i = 0; i < count && survey->snag == GOING; i++)
        walk_with(survey, rule, depth, span_line(0, numbers[i]));
}

static void walk_range(Survey *survey, const Rule *rule, size_t depth, Span first, Span last) {
    if (first.slope != last.slope || last.least - first.least >= (Wide)memo_most_pieces())
        give_up(survey);
    for (Wide offset = first.least; offset <= last.least && survey->snag == GOING; offset++)
        walk_with(survey, rule, depth, span_line(first.slope, offset));
}

static void walk_divisors(Survey *survey, const Rule *rule, size_t depth, Span dividend) {
    Buffer *divisors = survey->divisors[rule->clauses[depth].slot];
    if (dividend.slope != 0)
        give_up(survey);
    word_divisors(dividend.slope == 0 ? (int64_t)dividend.least : 0, divisors);
    walk_numbers(survey, rule, depth, BUFFER_ITEMS(divisors, int64_t), BUFFER_COUNT(divisors, int64_t));
}

// Goes through the turns of the clauses from `depth` on. A turn that fails is passed over: the piece then has
// no value, in every period alike.
static void walk(Survey *survey, const Rule *rule, size_t depth) {
    if (depth == rule->clause_count) {
        for (size_t leaf = 0; leaf < rule->leaf_count; leaf++)
            note_leaf(survey, rule->result + leaf * survey->program->width);
        for (size_t term = 0; term < rule->term_count; term++)
            walk(survey, &rule->terms[term], 0);
        return;
    }
    const Clause *clause = &rule->clauses[depth];
    Span span, last;
    if (clause->kind == CLAUSE_CONSTANT)
        walk_numbers(survey, rule, depth, clause->list->distinct, clause->list->distinct_count);
    for (size_t i = 0; i < (clause->kind == CLAUSE_RANGE ? 1 : clause->operand_count); i++) {
        if (!settle(survey, clause->operands[i], clause->kind == CLAUSE_IF, &span))
            return;
        if (clause->kind == CLAUSE_IF && span_truth(&survey->scope, span) == TRUTH_ALWAYS)
            walk(survey, rule, depth + 1);
        else if (clause->kind == CLAUSE_LET || clause->kind == CLAUSE_ITEMS)
            walk_with(survey, rule, depth, span);
        else if (clause->kind == CLAUSE_DIVISORS)
            walk_divisors(survey, rule, depth, span);
        else if (clause->kind == CLAUSE_RANGE && settle(survey, clause->operands[1], false, &last))
            walk_range(survey, rule, depth, span, last);
    }
}

static void survey_phases(Survey *survey, const Tuple *state) {
    Drift *drift = survey->drift;
    size_t width = survey->program->width;
    interner_clear(&drift->phases);
    survey->first_x = drift->reach = 0;
    drift->work = WORK_PER_PHASE * (uint64_t)drift->modulus;
    survey->snag = drift->work > survey->work_limit ? OUT_OF_WORK : GOING;
    Tuple phase = *state;
    for (phase.at[0] = 0; phase.at[0] < drift->modulus && survey->snag == GOING; phase.at[0]++) {
        job_charge(survey->job, WORK_PER_PHASE);
        interner_add(&drift->phases, phase.at, width * sizeof *phase.at);
    }
    for (uint32_t number = 0; number < drift->phases.count && survey->snag == GOING; number++) {
        memcpy(phase.at, interner_key(&drift->phases, number, &(size_t){0}), width * sizeof *phase.at);
        survey->residue = phase.at[0];
        survey->scope.to = (drift->settled_to - survey->residue) / drift->modulus;
        for (size_t axis = 0; axis < width; axis++)
            span_assign(&survey->scope, axis, span_line(axis == 0 ? drift->modulus : 0, phase.at[axis]));
        for (size_t rule = 0; rule < survey->program->rule_count; rule++)
            walk(survey, &survey->program->rules[rule], 0);
    }
}

DriftEnd drift_find(Job *job, const Program *program, const Tuple *state, uint64_t work, Drift *drift) {
    *drift = (Drift){.modulus = 1, .phases = interner_create(job)};
    Span spans[MAX_VARIABLES];
    Survey survey = {job, program, drift, work, .scope = {.exact = &(Scope){.failed = NULL}, .spans = spans}};
    Lists *lists = lists_create(job, program);
    survey.divisors = lists ? lists->items : NULL;
    for (size_t ceiling = 0; ceiling < sizeof ceilings / sizeof *ceilings;) {
        drift->settled_to = ceilings[ceiling];
        survey_phases(&survey, state);
        if (survey.snag == NEEDS_FACTOR && survey.scope.wanted_factor <= MAX_PHASES / drift->modulus)
            drift->modulus *= (int64_t)survey.scope.wanted_factor;
        else if (survey.snag == NEEDS_CEILING)
            ceiling++;
        else
            break;
    }
    // Below the reach, a move can be cut off by a negative result.
    drift->settled_from = survey.first_x * drift->modulus;
    drift->settled_from = drift->reach > drift->settled_from ? drift->reach : drift->settled_from;
    return survey.snag == GOING         ? DRIFT_STEADY
           : survey.snag == OUT_OF_WORK ? DRIFT_OUT_OF_WORK
                                        : DRIFT_UNSTEADY;
}
