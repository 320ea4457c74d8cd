#include "support.h"

#include <string.h>

enum { SEED = 20261225 };

static uint64_t random_state = SEED;

// SplitMix64.
static uint64_t random_word(void) {
    uint64_t word = random_state += 0x9E3779B97F4A7C15;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
    word = (word ^ word >> 27) * 0x94D049BB133111EB;
    return word ^ word >> 31;
}

uint64_t random_below(uint64_t bound) {
    return random_word() % bound;
}

int64_t random_between(int64_t least, int64_t most) {
    return least + (int64_t)random_below((uint64_t)(most - least) + 1);
}

Int random_int(Job *job, size_t bits) {
    mpz_ptr n = int_scratch(job, int_of(0));
    for (size_t bit = 0; bit < bits; bit++)
        if (random_below(2))
            mpz_setbit(n, bit);
    return int_from_mpz(job, n);
}

Int int_parse(Job *job, const char *digits) {
    return int_from_digits(job, digits, strlen(digits), 0);
}

Int power_of_ten(Job *job, size_t exponent) {
    return int_from_digits(job, "1", 1, exponent);
}

typedef struct {
    void (*body)(Job *job);
} Test;

static void call_body(Job *job, void *test) {
    ((Test *)test)->body(job);
}

void run_in_job(void (*body)(Job *job)) {
    random_state = SEED;
    MemoryPool memory = {.limit = (size_t)1 << 30};
    Cache *cache = cache_create((size_t)256 << 20, &memory);
    assert_non_null(cache);
    Job job;
    job_start(&job, (JobLimits){.memory = &memory, .cache = cache});
    bool succeeded = job_try(&job, call_body, &(Test){body});
    job_finish(&job);
    cache_destroy(cache);
    if (!succeeded)
        fail_msg("the job failed: %s", job.error.detail);
    assert_int_equal(atomic_load(&memory.used), 0);
}

void assert_job_fails(Job *job, ErrorCode code, void (*body)(Job *job, void *context), void *context) {
    assert_false(job_try(job, body, context));
    if (job->error.code != code)
        fail_msg("error %d in place of %d: %s", job->error.code, code, job->error.detail);
}
