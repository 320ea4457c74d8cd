// Which method answers a request, and why.
//
// A plan is read from the top, and methods that do not apply are passed over. One that has the answer at hand
// gives it. Where nothing tells beforehand which of several will end first, they take turns with efforts that
// double, so that the whole costs a small multiple of the best. Effort is counted in work and not by the
// clock. All methods agree on answers and on faults, so it does not matter which one wins.
#include "plan.h"

#include "misere.h"

#include "rules/program.h"

// ---- One piece: its value, whether that is some number, or who wins it alone

const PlanStep piece_plan[] = {
    // The game's own formula, or its own small table, is as quick as anything. It may decline a piece.
    {&method_theorem, ALONE},
    // A kernel tabulates a game on single heaps, until a period is proved. Who wins often repeats far sooner
    // than the values, and is cheaper to fill.
    {&method_heap_values, 3},
    {&method_heap_winners, 6},
    // Written rules are searched from the piece down, which costs only as much as play reaches. Beside a
    // kernel, that wins only where play skips most heaps.
    {&method_table, 1},
    // If their moves settle down, the table repeats, and any size is in reach.
    {&method_period, 1},
    // If they move along lines, who wins takes a bit for each piece, but for a whole box. It comes after the
    // search so that asking only who wins never costs more than three searches.
    {&method_sieve, 2},
    // If they are linear, an automaton on the digits of pieces may be found and proved. It starts late, so
    // that what a table answers at once does not pay for it.
    {&method_prover, 1},
    // Where none of these has the value, who wins is better than a refusal.
    {&method_prover_of_winner, LAST},
    // Any other game has few pieces that are dear to reduce, and the nimber search skips most of them.
    {&method_nimbers, ALONE},
    {0},
};

// ---- A whole position

const PlanStep position_plan[] = {
    // If one heap's distance is wanted and its value is not, that table tells who wins too.
    {&method_distance_table, ALONE},
    // Under normal play the values of the pieces add up. All that follows is for misère play.
    {&method_sum, ALONE},
    // Tame games follow the rule of misère Nim, with the values of normal play.
    {&method_misere_nim, FIRST},
    // A piece that stays alone needs no theory of sums, so the plan above says who wins it.
    {&method_lone_piece, FIRST},
    // A quotient decides any number of heaps, but may be infinite. A search decides any position that is
    // small.
    {&method_quotient, 1},
    {&method_whole_positions, 1},
    {0},
};

bool plan_answers_winner(const Rules *rules) {
    return rules->program || rules->facts.winners[0];
}

bool plan_answers_misere(const Rules *rules) {
    return rules->standard->misere->outcome || rules_facts(rules)->winners[1] ||
           (rules->program && !rules->program->splits);
}

// ---- Following a plan

enum { MAX_RIVALS = 8, FIRST_PIECE_EFFORT = 1 << 16 };

typedef struct {
    void *subject;
    const PlanStep *step;
    uint64_t effort;
    WorkEnd end;
    const PlanStep *refuser; // whose refusal is the one to give
    Error refusal;
    const PlanStep *last_resort;
} Attempt;

static void work(Job *job, void *context) {
    Attempt *attempt = context;
    attempt->end = attempt->step->method->work(job, attempt->subject, attempt->effort);
}

// Of two refusals for one reason, the higher limit is the true one. Otherwise the earlier method's is given.
static bool is_better_refusal(const Attempt *attempt, const PlanStep *step, const Error *error) {
    const Error *held = &attempt->refusal;
    if (error_is_overflow(held))
        return false;
    return strcmp(error->reason, held->reason) == 0 && error->limit != held->limit
               ? error->limit > held->limit
               : step < attempt->refuser;
}

static WorkEnd take_turn(Job *job, Attempt *attempt, const PlanStep *step, uint64_t effort) {
    if (attempt->refuser && error_is_overflow(&attempt->refusal) && !step->method->is_exact)
        return WORK_DECLINED;
    attempt->step = step;
    attempt->effort = effort;
    JobMark mark = job_mark(job);
    WorkEnd end = job_attempt(job, step->method->paces_itself ? ANY_EFFORT : effort,
                              DECLINE_TOO_LARGE | (step->share > 0 ? DECLINE_AT_OVERFLOW : 0), work, attempt);
    if (end != WORK_DECLINED)
        return end == WORK_DONE ? attempt->end : end;
    if (step->share == FIRST)
        job_rewind(job, mark);
    if (!attempt->refuser || error_is_overflow(&job->error) ||
        is_better_refusal(attempt, step, &job->error)) {
        attempt->refuser = step;
        attempt->refusal = job->error;
    }
    return WORK_DECLINED;
}

static const Method *take_turns(Job *job, Attempt *attempt, const PlanStep **rivals, size_t count,
                                uint64_t effort) {
    for (; count > 0; effort *= 2) {
        for (size_t i = 0; i < count;) {
            WorkEnd end = take_turn(job, attempt, rivals[i],
                                    count == 1 ? ANY_EFFORT : effort * (uint64_t)rivals[i]->share);
            if (end == WORK_DONE)
                return rivals[i]->method;
            if (end == WORK_PAUSED)
                i++;
            else
                memmove(rivals + i, rivals + i + 1, (--count - i) * sizeof *rivals);
        }
    }
    if (attempt->last_resort && take_turn(job, attempt, attempt->last_resort, ANY_EFFORT) == WORK_DONE)
        return attempt->last_resort->method;
    if (!attempt->refuser)
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "no_method"},
                 "No method applies to the position.");
    job->error = attempt->refusal;
    job_fail_again(job);
}

static inline const Method *follow(Job *job, const PlanStep *plan, void *subject,
                                   uint64_t (*first_effort)(Job *job, const void *subject)) {
    Attempt attempt; // not cleared, since most answers are at hand
    attempt.subject = subject;
    attempt.refuser = attempt.last_resort = NULL;
    const PlanStep *rivals[MAX_RIVALS];
    size_t count = 0;
    for (const PlanStep *step = plan; step->method; step++) {
        const Method *method = step->method;
        if (!method->applies(job, subject))
            continue;
        if ((method->recall && method->recall(job, subject)) ||
            (step->share == ALONE && method->work(job, subject, ANY_EFFORT) == WORK_DONE) ||
            (step->share == FIRST && take_turn(job, &attempt, step, ANY_EFFORT) == WORK_DONE))
            return method;
        if (step->share > 0)
            rivals[count++] = step;
        attempt.last_resort = step->share == LAST ? step : attempt.last_resort;
    }
    return take_turns(job, &attempt, rivals, count,
                      first_effort ? first_effort(job, subject) : FIRST_PIECE_EFFORT);
}

const Method *plan_answer(Job *job, Question *question) {
    return follow(job, piece_plan, question, NULL);
}

void plan_decide(Job *job, Analysis *analysis) {
    follow(job, position_plan, analysis, misere_first_effort);
}
