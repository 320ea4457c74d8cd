// Sets of integer points that linear inequalities cut out. What is said of them errs only toward "may have a
// point".
#pragma once

#include "linear.h"

enum { REGION_WIDTH = 24 }; // unknowns

// constant + Σ times[u]·u ≥ 0
typedef struct Inequality {
    int32_t times[REGION_WIDTH];
    Wide constant;
    const struct Inequality *next;
} Inequality;

// A value, which lasts until the job rewinds past its making. All zeros is the whole space.
typedef struct {
    const Inequality *first;
    bool is_empty;
    bool is_loose; // it may have points that it should not: an inequality was dropped, or a shadow is not
                   // exact
} Region;

Region region_with(Job *job, Region region, Inequality inequality);
// Where sign·sum ≥ 0.
Region region_with_sum(Job *job, Region region, int sign, Sum sum);
// INT64_MAX stands for no upper bound.
Region region_within(Job *job, Region region, size_t unknown, Wide least, Wide most);
Region region_meet(Job *job, Region a, Region b);
// The points at which some values of these unknowns, a bit for each, are in the region.
Region region_without(Job *job, Region region, uint32_t unknowns);
bool region_may_exist(Job *job, Region region);
// The unknown is never outside these, which are beyond 64 bits where no bound is known.
Span region_bounds(Job *job, Region region, size_t unknown);
// Whether every point is surely in one of the covers, none of which is loose.
bool region_is_covered(Job *job, Region region, const Region *covers, size_t count);

// Visits regions that together hold the branch's moves for which `condition` holds too, but for some that
// are surely empty. `visit` may return false to stop, which is then the result.
bool region_visit_cases(Job *job, const Branch *branch, const Guard *condition,
                        bool (*visit)(Job *job, Region region, void *context), void *context);
