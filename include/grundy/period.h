// Finding periods in a list of values, in time linear in its length and with no memory beside it.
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
bool period_apparent_in_table(Job *job, const uint16_t *values, size_t count, Repetition *found);

// The least period and preperiod of values that are known to repeat as `known` says, without a saltus. The
// list holds its preperiod and one period.
Repetition period_least(Job *job, const uint32_t *values, Repetition known);

// The least p below `tail` such that values[tail, count) also stands p places earlier, or 0. It takes about a
// nanosecond a value, and the caller charges for it.
size_t period_of_tail(const uint16_t *values, size_t count, size_t tail);
