// Turns expressions into sums and guards.
#pragma once

#include "linear.h"

typedef struct {
    Job *job;
    Buffer *unknowns; // Unknown
    Sum names[MAX_VARIABLES];
    Obstacle obstacle; // the first
    size_t witnesses;  // how many enclose the expression at hand
    uint64_t copies;   // how many times it is lowered, for the unrolled loops of bodies
} Lowering;

// The first `width` variables become the first unknowns, as coordinates.
Lowering lowering_open(Job *job, size_t width);

Sum lower_number(Lowering *lowering, const Expression *expression);
const Guard *lower_condition(Lowering *lowering, const Expression *expression);
// Adds an unknown, and returns the sum that is just that.
Sum lower_unknown(Lowering *lowering, Unknown unknown);
void lower_obstacle(Lowering *lowering, uint32_t column, const char *what);
// Each is lowered in turn. `arguments` ends with NULL.
const Sum *lower_arguments(Lowering *lowering, const Expression *const *arguments);
Sum lower_choice(Lowering *lowering, const Guard *condition, Sum if_true, Sum if_false);
// a + times·b, as a part of the expression.
Sum lower_combination(Lowering *lowering, const Expression *expression, Sum a, Wide times, Sum b);

// ---- lowering_bodies.c

const Guard *lower_any_or_all(Lowering *lowering, const Expression *expression);
Sum lower_sum(Lowering *lowering, const Expression *expression);

// A call that is evaluated with a negative coordinate or, if `most_value` is not 0, has a value above that.
typedef struct {
    const Expression *call;
    int64_t most_value;
} Hazard;

// That the evaluation of a claim, or of all the turns of a query, meets the hazard.
const Guard *lower_hazard(Lowering *lowering, const Rule *statement, Hazard hazard);
