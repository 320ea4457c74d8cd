// Nothing tells beforehand in which numeration a game is simple. So each has a learner, and they take turns
// with efforts that double. They learn from the same samples, and only a guess that fits those is put to the
// proof.
#include "discovery.h"

#include "ending.h"
#include "learner.h"

#include "grundy/order.h"
#include "grundy/text.h"

#include <stdlib.h>

enum {
    FIRST_EFFORT = 1 << 18,
    EFFORT_FOR_WINNERS = 1 << 30,
    EFFORT_FOR_VALUES = 1 << 28, // most games have no such automaton, and who wins may be waiting
    EFFORT_FOR_ENDING = 1 << 27,
    EFFORT_PER_SAMPLE = 1 << 10,
    MAX_SAMPLES = 1 << 15,
    MAX_ATTEMPTS = 24,
};

typedef struct {
    Numeration numeration;
    uint64_t share;
    Learner *learner; // NULL once it has given up
    Relations relations;
} Attempt;

typedef struct {
    const Rules *rules;
    Sought sought;
    const Numeration *only;
    Samples samples;
    size_t wanted_samples;
    Attempt attempts[MAX_ATTEMPTS], *at_hand;
    size_t attempt_count;
    JobMark kept; // all after it is scratch
    bool ends, has_bits;
    uint32_t factors; // a bit for each small coefficient in the rules
    Conjecture proved;
} Discovery;

// ---- What to try

static void note_factors(Discovery *discovery, Sum sum) {
    for (size_t i = 0; i < sum.count; i++)
        if (llabs(sum.terms[i].times) <= NUMERATION_MAX_RADIX)
            discovery->factors |= 1U << llabs(sum.terms[i].times);
}

static void note_guard(Job *job, Discovery *discovery, const Guard *guard) {
    job_charge(job, 1);
    note_factors(discovery, guard->sum);
    for (size_t i = 0; i < 2 && guard->operands[i]; i++)
        note_guard(job, discovery, guard->operands[i]);
}

static bool note_branch(Job *job, const Branch *branch, void *context) {
    Discovery *discovery = context;
    note_guard(job, discovery, branch->guard);
    for (size_t i = 0; i < branch->unknown_count; i++) {
        discovery->has_bits |= branch->unknowns[i].kind == UNKNOWN_BITS;
        note_guard(job, discovery, branch->unknowns[i].definition);
    }
    return true;
}

static void add_attempts(Job *job, Discovery *discovery, Numeration numeration, uint64_t share) {
    bool has_values = discovery->sought == SEEK_VALUES;
    ValueWriting last = !has_values                         ? WRITES_NO_VALUE
                        : discovery->rules->program->splits ? WRITES_DIGITS
                                                            : WRITES_ZEROS;
    for (ValueWriting writing = has_values ? WRITES_DIGITS : WRITES_NO_VALUE; writing <= last; writing++)
        discovery->attempts[discovery->attempt_count++] =
            (Attempt){numeration, share, learner_create(job, &discovery->samples, numeration, writing)};
}

// A game that divides by 5 is likely to be simple in base 5. The powers of a base add nothing to it.
static void choose_attempts(Job *job, Discovery *discovery) {
    linear_visit(job, discovery->rules->program, FEW_TURNS, note_branch, discovery);
    add_attempts(job, discovery, discovery->only ? *discovery->only : (Numeration){2}, 4);
    if (discovery->only || discovery->has_bits)
        return;
    add_attempts(job, discovery, (Numeration){1, true}, 2);
    add_attempts(job, discovery, (Numeration){3}, 1);
    add_attempts(job, discovery, (Numeration){2, true}, 1);
    add_attempts(job, discovery, (Numeration){3, true}, 1);
    for (uint8_t base = 5; base < NUMERATION_MAX_RADIX && discovery->attempt_count < MAX_ATTEMPTS; base++)
        if (discovery->factors >> base & 1 && base != 8 && base != 9)
            add_attempts(job, discovery, (Numeration){base}, 1);
}

// ---- Turns

// The only fault of linear rules is an overflow.
static WorkEnd take_turn(Job *job, Discovery *discovery, void (*body)(Job *, void *), uint64_t effort) {
    discovery->kept = job_mark(job);
    WorkEnd end = job_attempt(job, effort, DECLINE_AT_LIMIT | DECLINE_BAD_RULE, body, discovery);
    if (!discovery->proved.automaton)
        job_rewind(job, discovery->kept);
    return end;
}

static void prove_ending(Job *job, void *context) {
    Discovery *discovery = context;
    discovery->ends = play_ends(job, discovery->rules->program);
}

static void sample(Job *job, void *context) {
    Discovery *discovery = context;
    samples_extend(job, &discovery->samples, discovery->wanted_samples);
}

static void learn_and_prove(Job *job, void *context) {
    Discovery *discovery = context;
    Attempt *attempt = discovery->at_hand;
    learner_fit(job, attempt->learner);
    if (attempt->relations.layout.width == 0) {
        attempt->relations = relations_of(foundry_create(job, attempt->numeration, ANY_EFFORT),
                                          discovery->rules->program, KEEP_LEAVES, NULL);
        discovery->kept = job_mark(job);
    }
    Foundry *foundry = foundry_create(job, attempt->numeration, ANY_EFFORT);
    for (JobMark mark = job_mark(job);; job_rewind(job, mark), learner_fit(job, attempt->learner)) {
        Conjecture guess = learner_conjecture(foundry, attempt->learner);
        if (learner_mend_doubles(foundry, attempt->learner, guess.automaton))
            continue;
        const Automaton *breaches = conjecture_breaches(foundry, guess, attempt->relations);
        if (automaton_is_empty(breaches)) {
            discovery->proved = guess;
            return;
        }
        learner_correct(foundry, attempt->learner, breaches);
    }
}

static void take_turns(Job *job, Discovery *discovery) {
    int64_t end = job_work(job) + (discovery->sought == SEEK_VALUES ? EFFORT_FOR_VALUES : EFFORT_FOR_WINNERS);
    for (uint64_t effort = FIRST_EFFORT, alive = 1; alive > 0; effort *= 2) {
        discovery->wanted_samples = size_min(effort / EFFORT_PER_SAMPLE, MAX_SAMPLES);
        take_turn(job, discovery, sample, 2 * effort);
        alive = 0;
        for (size_t i = 0; i < discovery->attempt_count && job_work(job) < end; i++) {
            Attempt *attempt = discovery->at_hand = &discovery->attempts[i];
            if (attempt->learner &&
                take_turn(job, discovery, learn_and_prove,
                          size_min(effort * attempt->share, (size_t)(end - job_work(job)))) == WORK_DECLINED)
                attempt->learner = NULL;
            if (discovery->proved.automaton)
                return;
            alive += attempt->learner != NULL;
        }
    }
}

// ---- Notes

static const char *numeration_name(Job *job, Numeration numeration) {
    return numeration.is_ostrowski && numeration.times == 1
               ? "Fibonacci's numeration"
               : text_format(job, numeration.is_ostrowski ? "Ostrowski's numeration %d" : "base %d",
                             numeration.times);
}

static const char *tried_text(Job *job, const Discovery *discovery) {
    const char *names = numeration_name(job, discovery->attempts->numeration);
    for (const Attempt *attempt = discovery->attempts + 1;
         attempt < discovery->attempts + discovery->attempt_count; attempt++) {
        if (memcmp(&attempt->numeration, &attempt[-1].numeration, sizeof(Numeration)) != 0)
            names = text_format(job, "%s, %s", names, numeration_name(job, attempt->numeration));
    }
    return text_format(job,
                       "The rules are linear and play ends, but no automaton for %s was found. Tried: %s.",
                       discovery->sought == SEEK_VALUES ? "their values" : "who wins", names);
}

Proved discover(Job *job, const Rules *rules, Sought sought, const Numeration *only) {
    const char *obstacle = program_obstacle(job, rules->program);
    if (obstacle)
        return (Proved){.note = obstacle, .reason = "not_linear"};
    Discovery *discovery = JOB_NEW(job, Discovery);
    *discovery = (Discovery){rules, sought, only, samples_open(job, rules, sought)};
    take_turn(job, discovery, prove_ending, EFFORT_FOR_ENDING);
    if (!discovery->ends)
        return (Proved){.note = "The rules are linear, but it could not be shown that play ends from every "
                                "piece. Check that no piece can come back, or grow for ever.",
                        .reason = "may_not_end"};
    choose_attempts(job, discovery);
    take_turns(job, discovery);
    const Automaton *automaton = discovery->proved.automaton;
    if (!automaton)
        return (Proved){.note = tried_text(job, discovery)};
    return (Proved){
        automaton, discovery->proved.writing,
        text_format(job,
                    "It is proved that play ends, that no rule has a fault, and that an automaton of %u %s, "
                    "which reads a piece's digits in %s, obeys %s at every piece.",
                    automaton_states(automaton), automaton_states(automaton) == 1 ? "state" : "states",
                    numeration_name(job, automaton_numeration(automaton)),
                    sought == SEEK_VALUES    ? "the mex rule"
                    : sought == SEEK_WINNERS ? "the definition of losing"
                                             : "the definition of losing under misère play")};
}
