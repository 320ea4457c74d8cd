// An ascending set of move ranks (places in a piece's order of moves), which may be astronomically
// large: it is a list of runs, and each run computes its members on demand.
#pragma once

#include "grundy/int.h"

// The index-th member of a run, less the run's base.
typedef Int (*RunMember)(Job *job, const void *data, Int index);

typedef struct {
    bool first_only; // set by the asker: whoever fills the set may stop once it has a member
    bool count_only; // set by the asker, who will not look at the members
    Int count;
    struct Run *runs;
    size_t run_count, capacity;
} Ranks;

static inline bool ranks_satisfied(const Ranks *ranks) {
    return ranks->first_only && ranks->run_count > 0;
}

// Members are added in ascending order. A count below 1 adds nothing.
void ranks_add(Job *job, Ranks *ranks, Int rank);
void ranks_add_span(Job *job, Ranks *ranks, Int first, Int count);
void ranks_add_run(Job *job, Ranks *ranks, Int base, Int count, RunMember member, const void *data);
// Of the `length` ranks from `base`, adds those whose distance from it, modulo `period`, is in `offsets`.
// The offsets ascend and must outlive the set.
void ranks_add_pattern(Job *job, Ranks *ranks, Int base, Int length, size_t period, const uint32_t *offsets,
                       size_t offset_count);
// Adds the members of sets that have none in common. The sets must outlive this one.
void ranks_add_union(Job *job, Ranks *ranks, const Ranks *sets, size_t set_count);

// The index-th member; index < count.
Int ranks_member(Job *job, const Ranks *ranks, Int index);
// The index-th natural number that is not a member.
Int ranks_gap(Job *job, const Ranks *ranks, Int index);
