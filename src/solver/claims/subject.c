#include "subject.h"

#include "deciding.h"

#include "grundy/text.h"

const char *try_within_limits(Job *job, void (*body)(Job *job, void *context), void *context) {
    JobMark mark = job_mark(job);
    if (job_try(job, body, context))
        return NULL;
    if (job->error.code != ERROR_TOO_LARGE)
        job_fail_again(job);
    job_rewind(job, mark);
    return text_format(job, "%s", job->error.detail);
}

const char *const *subject_names(Subject subject) {
    static const char *const heap[] = {"n"}, *const pair[] = {"a", "b"};
    const Program *program = subject.rules->program;
    return program ? program->rules[0].names : subject.rules->table_axes == 1 ? heap : pair;
}

static Wording wording_of(Job *job, Subject subject) {
    const Game *game = subject.rules->game;
    return game->wording ? game->wording(job, subject.rules, subject.misere) : (Wording){0};
}

const Rules *subject_written_rules(Job *job, Subject subject) {
    if (subject.rules->program)
        return subject.rules;
    Datum texts = wording_of(job, subject).rules;
    return texts.count > 0 ? game_compile(job, game_named("custom"), RECORD(job, {"rules", texts}), "")
                           : NULL;
}

typedef struct {
    Subject subject;
    Wording wording;
    bool needs_bits;
    Proved proved;
} Stating;

// The theorem is read as a claim whose first names are the coordinates.
static void state_theorem(Job *job, void *context) {
    Stating *stating = context;
    Subject subject = stating->subject, helper = subject;
    if (stating->wording.helper)
        helper = (Subject){game_compile(job, game_named(stating->wording.helper), datum_null(), "")};
    Statement theorem = formula_parse(job, stating->wording.losing, subject_topic(helper),
                                      subject_names(subject), subject.rules->table_axes);
    Decider decider;
    const char *hindrance = decider_open(job, &decider, &theorem, helper, stating->needs_bits);
    stating->proved = hindrance ? (Proved){.note = hindrance}
                                : (Proved){decider_truth(&decider), WRITES_NO_VALUE,
                                           "Who loses follows from the game's own theorem."};
}

static Proved by_theorem(Job *job, Subject subject, Wording wording, bool needs_bits) {
    Stating stating = {subject, wording, needs_bits};
    const char *limit = try_within_limits(job, state_theorem, &stating);
    return limit ? (Proved){.note = limit} : stating.proved;
}

static Proved by_prover(Job *job, const Rules *written, Sought sought, bool needs_bits) {
    Proved proved = prover_find(job, written, sought);
    Numeration binary = {2};
    if (!needs_bits || !proved.automaton)
        return proved;
    Numeration found = automaton_numeration(proved.automaton);
    if (found.times == binary.times && !found.is_ostrowski)
        return proved;
    proved = prover_find_in(job, written, sought, binary);
    if (!proved.automaton)
        proved.note = "Operations on bits need base 2, and the game's automaton is in another numeration.";
    return proved;
}

Proved subject_automaton(Job *job, Subject subject, bool wants_values, bool needs_bits) {
    Wording wording = wording_of(job, subject);
    if (wording.losing && !wants_values)
        return by_theorem(job, subject, wording, needs_bits);
    bool is_one_heap = subject.rules->table_axes == 1;
    Proved proved = is_one_heap ? periodic_automaton(job, subject, wants_values) : (Proved){0};
    const Rules *written = proved.automaton ? NULL : subject_written_rules(job, subject);
    if (!written && !proved.note)
        proved.note =
            is_one_heap
                ? "No period is proved for this game, and no other way to an automaton is known."
                : "No automaton is known for this, and the game has no linear rules to find one from.";
    if (!written)
        return proved;
    Sought sought = wants_values ? SEEK_VALUES : sought_winners(subject.misere);
    return by_prover(job, written, sought, needs_bits);
}
