// Turns expressions into sums and guards, for linear.c.
#pragma once

#include "linear.h"

typedef struct {
    Job *job;
    Buffer *unknowns; // Unknown
    Sum names[MAX_VARIABLES];
    Obstacle obstacle; // the first
} Lowering;

Sum lower_number(Lowering *lowering, const Expression *expression);
const Guard *lower_condition(Lowering *lowering, const Expression *expression);
// Adds an unknown, and returns the sum that is just that.
Sum lower_unknown(Lowering *lowering, Unknown unknown);
void lower_obstacle(Lowering *lowering, uint32_t column, const char *what);
