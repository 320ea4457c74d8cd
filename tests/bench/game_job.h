// Times a piece of work on games.
#pragma once

#include "grundy/cache.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// The least CPU time of several runs, each in a new job with an empty cache. Exits if one fails.
static inline double least_job_seconds(void (*body)(Job *job, void *context), void *context) {
    double least = 0;
    for (int run = 0; run < 9; run++) {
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
        least = run == 0 || seconds < least ? seconds : least;
        job_finish(&job);
        cache_destroy(cache);
    }
    return least;
}
