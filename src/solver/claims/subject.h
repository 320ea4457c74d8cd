// What is known of a game's pieces: one by one, or all at once as an automaton.
#pragma once

#include "methods/prover/prover.h"
#include "rules/statement.h"

#include "grundy/proofs.h"

// For the automata of one claim, query or period: a few seconds.
#define STATEMENT_EFFORT ((uint64_t)1 << 30)

static inline Topic subject_topic(Subject subject) {
    return (Topic){subject.rules->table_axes, subject.misere,
                   subject.rules->program ? subject.rules->program : subject.rules->list_program};
}

// Those of the first rule, or else n, or a and b.
const char *const *subject_names(Subject subject);
// The subject's rules in the notation, or NULL.
const Rules *subject_written_rules(Job *job, Subject subject);

// By a period, by the game's theorem or by the prover. With `needs_bits` it is in base 2. If values are not
// wanted, it accepts the losing pieces.
Proved subject_automaton(Job *job, Subject subject, bool wants_values, bool needs_bits);

// Runs `body`. If that passes a limit, it gives the sentence that says which; else NULL.
const char *try_within_limits(Job *job, void (*body)(Job *job, void *context), void *context);

// ---- oracle.c

// It asks the solver, and fails as too large where that cannot tell.
Oracle *oracle_open(Job *job, const Rules *rules, bool misere);

// ---- periodic.c

// For a game on single heaps. It is in base 2, and has no note if no period is proved.
Proved periodic_automaton(Job *job, Subject subject, bool wants_values);
