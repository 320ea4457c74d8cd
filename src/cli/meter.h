// The line on standard error that shows how far long work has got. Every function takes NULL for no meter.
#pragma once

#include "grundy/job.h"

typedef struct Meter Meter;

// NULL if it cannot start; the work goes on without it.
Meter *meter_start(void);
// Follows a job from now on. With NULL it lets the job go, and wipes the line.
void meter_watch(Meter *meter, const Job *job);
void meter_stop(Meter *meter);
