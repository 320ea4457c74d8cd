// What users ask about all the pieces of a game at once: its theorem, claims and queries. See
// docs/reference/claims.md.
#pragma once

#include "grundy/automaton.h"
#include "grundy/game.h"

// A game of single pieces that are tuples, under one convention.
typedef struct {
    const Rules *rules;
    Datum fields; // that they were compiled from
    bool misere;
} Subject;

typedef struct {
    const Automaton *automaton; // NULL if nothing is proved. The value, if any, is on its last track.
    bool writes_zeros;          // the value is written as a 1 followed by that many zeros
    const char *formula;        // or NULL
    const char *const *names;   // of the coordinates
    const char *note;
    const char *reason; // as in Proved
} Theorem;

// About who loses, unless it is about values, which misère play does not have.
Theorem theorem_find(Job *job, Subject subject, bool is_about_values);

typedef enum { CLAIM_PROVED, CLAIM_REFUTED, CLAIM_NOT_FOUND } ClaimStatus;

typedef struct {
    ClaimStatus status;
    Datum counterexample; // a record of numbers by name, or null
    const char *note;
} Judgement;

Judgement claim_judge(Job *job, Subject subject, const char *text);

typedef struct {
    Int count, sum;
    Datum first; // a record of the loops' values, or null
} Totals;

Totals query_answer(Job *job, Subject subject, const char *text);
