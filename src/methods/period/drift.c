// Runs the rules on n = modulus·x + residue as a span, for all large x at once. Every loop, condition and
// result must come out the same for all of them, but for a shift by n itself. Where one does not, a larger
// modulus or a later start may mend it: n % 3 asks for the first, and n > 100000 for the second.
#include "drift.h"

#include "methods/table/memo.h"
#include "rules/survey.h"

enum { MAX_PHASES = 1 << 20, WORK_PER_PHASE = 100 };

// Rules that add to n, or double it, overflow near the largest integer.
static const int64_t ceilings[] = {INT64_MAX, INT64_MAX - ((int64_t)1 << 32), (int64_t)1 << 60};

// Why a survey stops.
typedef enum { GOING, UNSTEADY, OUT_OF_WORK, NEEDS_FACTOR, NEEDS_CEILING } Snag;

// The survey's x runs from the first at which all that it has met so far is settled.
typedef struct {
    Survey survey;
    const Program *program;
    Drift *drift;
    uint64_t work_limit;
    Snag snag;
    int64_t residue;
} Sounding;

static void stop(Sounding *sounding, Snag snag) {
    sounding->snag = sounding->snag == GOING ? snag : sounding->snag;
    sounding->survey.is_over = true;
}

// Whether the expression is settled from this x on: a line, a condition that is decided, or sure to fail.
static bool is_settled(Survey *survey, const Expression *expression, bool is_condition, int64_t from,
                       Span *span) {
    survey->scope.from = from;
    if (!survey_read(survey, expression, is_condition, span))
        return survey->scope.trouble == TROUBLE_CERTAIN;
    return is_condition ? span_truth(&survey->scope, *span) != TRUTH_UNDECIDED : span_is_line(*span);
}

// Moves the start on until the expression is settled. False if it cannot be, or fails there. A turn that
// fails is passed over: the piece then has no value, in every period alike.
static bool settle(Survey *survey, const Expression *expression, bool is_condition, Span *span) {
    Sounding *sounding = (Sounding *)survey;
    const SpanScope *scope = &survey->scope;
    if (survey->doubts > 0 || survey->work > sounding->work_limit)
        stop(sounding, survey->doubts > 0 ? UNSTEADY : OUT_OF_WORK);
    if (survey->is_over)
        return false;
    int64_t unsettled = scope->from, settled = (int64_t)memo_most_pieces() / sounding->drift->modulus;
    if (is_settled(survey, expression, is_condition, unsettled, span))
        return !scope->trouble;
    if (!is_settled(survey, expression, is_condition, settled, span)) {
        stop(sounding, scope->wanted_factor > 1 ? NEEDS_FACTOR : scope->trouble ? NEEDS_CEILING : UNSTEADY);
        return false;
    }
    // The next start is tried first, since a loop such as `for k in 1..1000 if k <= n` asks for each in turn.
    for (int64_t middle = unsettled + 1; middle < settled; middle = unsettled + (settled - unsettled + 1) / 2)
        *(is_settled(survey, expression, is_condition, middle, span) ? &settled : &unsettled) = middle;
    return is_settled(survey, expression, is_condition, settled, span) && !scope->trouble;
}

// A piece that does not move with n is one piece for all of them, and so is no obstacle to a period.
static void note_leaf(Sounding *sounding, const Expression *const *coordinates) {
    Drift *drift = sounding->drift;
    size_t width = sounding->program->width;
    Span leaf[MAX_WIDTH] = {0};
    bool is_steady = true;
    for (size_t axis = 0; axis < width; axis++) {
        if (!settle(&sounding->survey, coordinates[axis], false, &leaf[axis]) ||
            (leaf[axis].slope == 0 && leaf[axis].least < 0))
            return;
        is_steady &= axis == 0 || leaf[axis].slope == 0;
    }
    Wide drop = sounding->residue - leaf[0].least;
    if (is_steady && leaf[0].slope == 0)
        return;
    if (!is_steady || leaf[0].slope != drift->modulus || drop < 0 || drop >= (Wide)memo_most_pieces()) {
        stop(sounding, UNSTEADY);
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
        stop(sounding, UNSTEADY);
}

static void arrive(Survey *survey, const Rule *rule) {
    Sounding *sounding = (Sounding *)survey;
    if (survey->doubts > 0)
        stop(sounding, UNSTEADY);
    for (size_t leaf = 0; leaf < rule->leaf_count; leaf++)
        note_leaf(sounding, rule->result + leaf * sounding->program->width);
}

static void survey_phases(Sounding *sounding, const Tuple *state) {
    Survey *survey = &sounding->survey;
    Drift *drift = sounding->drift;
    size_t width = sounding->program->width;
    interner_clear(&drift->phases);
    survey->scope.from = drift->reach = 0;
    survey->work = WORK_PER_PHASE * (uint64_t)drift->modulus;
    survey->is_over = false;
    sounding->snag = GOING;
    Tuple phase = *state;
    for (phase.at[0] = 0; phase.at[0] < drift->modulus; phase.at[0]++) {
        job_charge(survey->job, WORK_PER_PHASE);
        interner_add(&drift->phases, phase.at, width * sizeof *phase.at);
    }
    for (uint32_t number = 0; number < drift->phases.count && !survey->is_over; number++) {
        memcpy(phase.at, interner_key(&drift->phases, number, &(size_t){0}), width * sizeof *phase.at);
        sounding->residue = phase.at[0];
        survey->scope.to = (drift->settled_to - sounding->residue) / drift->modulus;
        for (size_t axis = 0; axis < width; axis++)
            span_assign(&survey->scope, axis, span_line(axis == 0 ? drift->modulus : 0, phase.at[axis]));
        for (size_t rule = 0; rule < sounding->program->rule_count; rule++)
            survey_walk(survey, &sounding->program->rules[rule]);
    }
}

DriftEnd drift_find(Job *job, const Program *program, const Tuple *state, uint64_t work, Drift *drift) {
    *drift = (Drift){.modulus = 1, .phases = interner_create(job)};
    Sounding sounding = {{memo_most_pieces(), 0, settle, arrive}, program, drift, work};
    const SpanScope *scope = &sounding.survey.scope;
    survey_open(job, &sounding.survey);
    for (size_t ceiling = 0; ceiling < sizeof ceilings / sizeof *ceilings;) {
        drift->settled_to = ceilings[ceiling];
        survey_phases(&sounding, state);
        if (sounding.snag == NEEDS_FACTOR && scope->wanted_factor <= MAX_PHASES / drift->modulus)
            drift->modulus *= (int64_t)scope->wanted_factor;
        else if (sounding.snag == NEEDS_CEILING)
            ceiling++;
        else
            break;
    }
    drift->work = sounding.survey.work;
    // Below the reach, a move can be cut off by a negative result.
    drift->settled_from = scope->from * drift->modulus;
    drift->settled_from = drift->reach > drift->settled_from ? drift->reach : drift->settled_from;
    return sounding.snag == GOING         ? DRIFT_STEADY
           : sounding.snag == OUT_OF_WORK ? DRIFT_OUT_OF_WORK
                                          : DRIFT_UNSTEADY;
}
