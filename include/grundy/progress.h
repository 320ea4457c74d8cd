// How much of a job's time went into work that the cache keeps. From this, a time limit says whether asking
// again goes on from there. Also how far the job's table has got, for a person who waits.
//
// Time comes in the slices between the job's looks at the clock, so the account needs no looks of its own.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double spent, kept; // seconds
} Tally;

typedef struct {
    Tally tally;
    Tally at_last_limit; // a batch goes on after an entry's time limit
    double slice_start;  // on job_clock
    double kept_until;   // tally.spent when work was last kept
    bool slice_is_kept;
    uint64_t oldest_use; // of the tables that hold the kept work, as the cache counts; 0 if there is none
    // Another thread may read these. The goal is 0 while no table grows.
    atomic_size_t table_heap, table_goal;
} Progress;

static inline void progress_show_heap(Progress *progress, size_t heap) {
    atomic_store_explicit(&progress->table_heap, heap, memory_order_relaxed);
}

static inline void progress_show_goal(Progress *progress, size_t heap) {
    atomic_store_explicit(&progress->table_goal, heap, memory_order_relaxed);
    if (!heap)
        progress_show_heap(progress, 0);
}

void progress_end_slice(Progress *progress, double now);

// All the work from `since` to the end of this slice is in a table that the cache last saw used at `use`.
static inline void progress_keep(Progress *progress, Tally since, uint64_t use) {
    progress->tally.kept = since.kept + (progress->tally.spent - since.spent);
    progress->kept_until = progress->tally.spent;
    progress->slice_is_kept = true;
    if (!progress->oldest_use || use < progress->oldest_use)
        progress->oldest_use = use;
}

// None of the work from `since` on is kept after all.
void progress_retract(Progress *progress, Tally since);

// Called at each time limit: whether enough was kept that the same request would get much further.
bool progress_settle(Progress *progress);
