// What unit tests share: a job to run in, and seeded random numbers.
#pragma once

#include "grundy/cache.h"
#include "grundy/int.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Runs `body` in a new job with a cache of its own. The test fails if the job does, or if it leaks.
void run_in_job(void (*body)(Job *job));

// Defines a cmocka test whose body has `job`. The random numbers start afresh for each.
#define JOB_TEST(name)                 \
    static void name##_body(Job *job); \
    static void name(void **state) {   \
        (void)state;                   \
        run_in_job(name##_body);       \
    }                                  \
    static void name##_body(Job *job)

// Runs `body`, which must fail with `code`. The error stays in job->error.
void assert_job_fails(Job *job, ErrorCode code, void (*body)(Job *job, void *context), void *context);

// From 0 to bound - 1.
uint64_t random_below(uint64_t bound);
// From `least` to `most`, both included.
int64_t random_between(int64_t least, int64_t most);
Int random_int(Job *job, size_t bits);

Int int_parse(Job *job, const char *digits);
Int power_of_ten(Job *job, size_t exponent);
#define assert_ints_equal(job, a, b) assert_string_equal(int_text(job, a), int_text(job, b))
