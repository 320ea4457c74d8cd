// Random written rules of the kinds that different methods suit, and a way to ask just one method.
#pragma once

#include "custom_support.h"

#include "methods/method.h"

// Rules of one or two coordinates, one on each line, in which play ends.
const char *random_rules_of(Job *job, size_t width);
// One more line, with which some pieces meet a fault.
const char *random_faulty_rule(Job *job, size_t width);

typedef enum { ASK_VALUE, ASK_WINNER, ASK_MISERE_WINNER, ASK_KINDS } Asked;

typedef struct {
    const char *lines;
    int64_t at[2];
    Asked asked;
    const Method *method; // NULL leaves the choice to the plan
    uint64_t effort;
    int64_t answer; // the value, or 1 for a win; or else one of these
} Trial;

enum { NOT_APPLICABLE = -1, NOT_ANSWERED = -2 };

// For job_try, with a Trial. A fault of the rules passes through.
void trial_run(Job *job, void *context);
