// The nimber search itself, which knows only forms.
#pragma once

#include "methods/forms/findings.h"

typedef struct Crew Crew;

// It lives as a Lease does, and the job must not rewind past a call to it while it is in use.
typedef struct {
    Job *job;
    const Rules *rules;
    Findings *findings;
    Reduction stack; // the caller's sums, and above them the options of the forms being searched
    Buffer *frames, *options;
    uint64_t effort;                 // how many forms have been searched
    Crew *crew;                      // what it shares with other threads; NULL until it has had any
    bool is_in_crew;                 // they may be at work on the present question
    int64_t next_meeting, next_fork; // in the job's work
} NimberSearch;

NimberSearch nimber_search_create(Job *job, const Rules *rules);

// Weighs the forms of a sum on the stack, puts the heaviest first, and drops pairs of equal forms, which
// cancel.
void sum_tidy(NimberSearch *search, FormSum *sum);
// For a tidy sum: a rough measure of the work that it needs.
uint64_t sum_difficulty(const NimberSearch *search, FormSum sum);
uint32_t sum_value(NimberSearch *search, FormSum sum);
// For a tidy sum: values all its forms but the heaviest, and asks once about that.
bool sum_has_value(NimberSearch *search, FormSum sum, uint32_t value);
