// Which bars have had their tables filled lately. The cache finds a table only by its exact key, so this
// list, which is in the cache too, leads from a bar to the larger ones. Their tables may have been evicted
// since.
//
// An outline is the lengths of a bar's rows, and then 0.
#pragma once

#include "grundy/job.h"

static inline size_t outline_height(const uint32_t *outline) {
    size_t height = 0;
    while (outline[height] > 0)
        height++;
    return height;
}

// Those that are still to be looked at, the newest first. It lives as a Lease does.
typedef struct {
    const uint32_t *next, *end;
} Outlines;

Outlines outlines_open(Job *job);
// The next that `inner` lies within, or NULL.
const uint32_t *outlines_next_around(Job *job, Outlines *outlines, const uint32_t *inner);
void outlines_add(Job *job, const uint32_t *outline);
