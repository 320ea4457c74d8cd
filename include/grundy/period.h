// Finding periods in a list of values, in time linear in its length.
#pragma once

#include "grundy/job.h"

// values[n + period] = values[n] + saltus for all n >= preperiod within the list.
typedef struct {
    size_t preperiod, period;
    int64_t saltus;
} Repetition;

// The least period, with its least preperiod, that holds over at least the last half of the list and three
// whole periods; false if there is none. The saltus is never negative.
bool period_apparent(Job *job, const uint32_t *values, size_t count, Repetition *found);
