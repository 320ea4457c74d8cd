// A claim is decided by automata if it can be. Otherwise small numbers are tried, which can only refute it.
#include "deciding.h"

#include "grundy/text.h"

enum { FIRST_CASES = 1 << 12, MAX_CASES = 1 << 22, TRIAL_EFFORT = 1 << 29, WORK_PER_FAILURE = 1000 };

typedef struct {
    Subject subject;
    const Statement *claim;
    const char *hindrance;     // why automata did not decide it
    const Int *counterexample; // or NULL
    // Trials
    int64_t tried_below; // all numbers
    bool is_exhausted;   // a claim without names was evaluated, and is true
    bool has_skipped;    // a case overflowed
    int64_t failing[MAX_VARIABLES];
    bool has_failing;
} Hearing;

// ---- By automata

static void decide(Job *job, void *context) {
    Hearing *hearing = context;
    size_t count = hearing->claim->free_count;
    Decider decider;
    bool needs_bits;
    if ((hearing->hindrance = claim_inspect(job, hearing->claim, &needs_bits)) ||
        (hearing->hindrance = decider_open(job, &decider, hearing->claim, hearing->subject, needs_bits)))
        return;
    decider_raise_faults(&decider);
    Foundry *foundry = decider.foundry;
    const Int *failing = first_tuple(foundry, automaton_not(foundry, decider_truth(&decider)), count);
    const Int *doubtful = first_tuple(foundry, decider_doubts(&decider), count);
    if (!doubtful || (failing && ints_compare(failing, doubtful, count) < 0))
        hearing->counterexample = failing;
    else
        hearing->hindrance =
            "The game's values grow with the number of digits, so at any size they can only be "
            "compared with numbers and with each other.";
}

// ---- By small numbers

static uint64_t cases_below(int64_t side, size_t count) {
    uint64_t cases = 1;
    while (count-- > 0 && cases <= MAX_CASES)
        cases *= (uint64_t)side;
    return cases;
}

// In dictionary order; false after the last.
static bool next_case(int64_t *numbers, size_t count, int64_t side) {
    while (count-- > 0) {
        if (++numbers[count] < side)
            return true;
        numbers[count] = 0;
    }
    return false;
}

static bool failure_is_overflow(Job *job, const Scope *scope) {
    JobMark mark = job_mark(job);
    Fault fault = {0};
    failure_text(job, scope, &fault);
    job_rewind(job, mark);
    return strcmp(fault.reason, "overflow") == 0;
}

// A case that passes 64 bits says nothing, and is no fault of a claim about all numbers.
static void try_case(Job *job, Hearing *hearing, Scope *scope) {
    const Expression *claim = hearing->claim->rule.result[0];
    job_charge(job, 2 * (uint64_t)claim->cost);
    bool holds = evaluate(claim, scope);
    if (scope->failed && !failure_is_overflow(job, scope))
        statement_fail(job, hearing->claim, scope);
    job_charge(job, scope->failed ? WORK_PER_FAILURE : 0);
    hearing->has_skipped |= scope->failed != NULL;
    hearing->has_failing = !holds && !scope->failed;
    scope->failed = NULL;
}

// Boxes double, and each is gone through in dictionary order.
static void try_boxes(Job *job, void *context) {
    Hearing *hearing = context;
    Subject subject = hearing->subject;
    size_t count = hearing->claim->free_count;
    const Rules *rules = game_compile(job, subject.rules->game, subject.fields, subject.rules->origin);
    Scope scope = {job, oracle_open(job, rules, subject.misere)};
    int64_t side = 2;
    while (count > 1 && cases_below(2 * side, count) <= FIRST_CASES)
        side *= 2;
    for (; !hearing->is_exhausted && cases_below(side, count) <= MAX_CASES; side *= 2) {
        do {
            bool is_new = hearing->tried_below == 0;
            for (size_t i = 0; i < count; i++)
                is_new |= scope.variables[i] >= hearing->tried_below;
            if (is_new)
                try_case(job, hearing, &scope);
            if (hearing->has_failing) {
                memcpy(hearing->failing, scope.variables, sizeof scope.variables);
                return;
            }
        } while (next_case(scope.variables, count, side));
        hearing->tried_below = side;
        hearing->is_exhausted = count == 0;
    }
}

static void try_with_effort(Job *job, void *hearing) {
    job_within(job, TRIAL_EFFORT, try_boxes, hearing);
}

// Tables of its own make the effort, and so the answer, the same whatever the cache holds.
static void try_small_numbers(Job *job, Hearing *hearing) {
    bool was_apart = job->is_apart;
    job->is_apart = true;
    try_within_limits(job, try_with_effort, hearing);
    job->is_apart = was_apart;
    Int *numbers = JOB_ARRAY(job, Int, hearing->claim->free_count);
    for (size_t i = 0; i < hearing->claim->free_count; i++)
        numbers[i] = int_of(hearing->failing[i]);
    hearing->counterexample = hearing->has_failing ? numbers : NULL;
}

// ---- The judgement

static const char *trial_note(Job *job, const Hearing *hearing) {
    if (hearing->counterexample)
        return "Small numbers were tried, and this is the first counterexample found.";
    if (hearing->tried_below == 0 || hearing->is_exhausted)
        return "It could not be evaluated for small numbers either.";
    return text_format(job, "It holds for all numbers below %lld%s, which proves nothing about the rest.",
                       (long long)hearing->tried_below,
                       hearing->has_skipped ? " for which its arithmetic fits 64 bits" : "");
}

static Datum named_numbers(Job *job, const Statement *claim, const Int *numbers) {
    Member *members = JOB_ARRAY(job, Member, claim->free_count);
    for (size_t i = 0; i < claim->free_count; i++)
        members[i] = (Member){claim->rule.names[i], datum_int(numbers[i])};
    return datum_record(job, members, claim->free_count);
}

Judgement claim_judge(Job *job, Subject subject, const char *text) {
    Statement claim = claim_parse(job, text, subject_topic(subject));
    Hearing hearing = {subject, &claim};
    const char *limit = try_within_limits(job, decide, &hearing),
               *hindrance = limit ? limit : hearing.hindrance;
    if (hindrance)
        try_small_numbers(job, &hearing);
    const char *note = hindrance ? text_format(job, "%s %s", hindrance, trial_note(job, &hearing)) : NULL;
    if (hearing.counterexample)
        return (Judgement){CLAIM_REFUTED, named_numbers(job, &claim, hearing.counterexample),
                           note ? note : "This is the first counterexample in dictionary order."};
    if (hearing.is_exhausted && !hearing.has_skipped)
        return (Judgement){CLAIM_PROVED, .note = "The claim has no free name, and was evaluated in full."};
    return hindrance
               ? (Judgement){CLAIM_NOT_FOUND, .note = note}
               : (Judgement){CLAIM_PROVED, .note = "The automaton of its counterexamples accepts nothing, "
                                                   "so it holds for all whole numbers."};
}
