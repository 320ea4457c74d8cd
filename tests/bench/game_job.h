// Times a piece of work on games.
#pragma once

#include "grundy/cache.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// The CPU time of a run in a new job with an empty cache. Exits if it fails.
static inline double cold_job_seconds(void (*body)(Job *job, void *context), void *context) {
    MemoryPool memory = {.limit = (size_t)512 << 20};
    Cache *cache = cache_create((size_t)256 << 20, &memory);
    Job job;
    job_start(&job, (JobLimits){.memory = &memory, .cache = cache});
    clock_t start = clock();
    if (!cache || !job_try(&job, body, context)) {
        fprintf(stderr, "%s\n", cache ? job.error.detail : "no memory");
        exit(EXIT_FAILURE);
    }
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    job_finish(&job);
    cache_destroy(cache);
    return seconds;
}

static inline double least_of_runs(int runs, void (*body)(Job *job, void *context), void *context) {
    double least = 0;
    for (int run = 0; run < runs; run++) {
        double seconds = cold_job_seconds(body, context);
        least = run == 0 || seconds < least ? seconds : least;
    }
    return least;
}

static inline double least_job_seconds(void (*body)(Job *job, void *context), void *context) {
    return least_of_runs(9, body, context);
}
