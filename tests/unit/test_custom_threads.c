// Threads that read and fill one rule's table at once, while it is enlarged and evicted.
#include "custom_support.h"

#include <pthread.h>

enum { THREADS = 4, JOBS = 30, QUESTIONS = 20, BLOCK = 1000 };

// Take 1 to 6 within a block of a thousand heaps. Small blocks go to the table's array, huge ones to its
// hash.
static const char rule[] = "(n) -> (n-k) for k in 1..min(6, n % 1000)";

typedef struct {
    JobLimits limits;
    uint64_t state; // of its own random numbers
    size_t right;
} Racer;

static int64_t draw(Racer *racer, int64_t bound) {
    racer->state = racer->state * 6364136223846793005 + 1442695040888963407;
    return (int64_t)(racer->state >> 33) % bound;
}

static void ask_some(Job *job, void *context) {
    Racer *racer = context;
    // Another key now and then, to push the table out of a small cache.
    const Rules *rules = compile_lines(job, text_format(job, "%s%s", rule, draw(racer, 8) ? "" : " "));
    for (size_t i = 0; i < QUESTIONS; i++) {
        int64_t block = draw(racer, 30) + (draw(racer, 2) << 40), rest = draw(racer, BLOCK);
        racer->right += grundy_of(job, rules, HEAP(block * BLOCK + rest)) == rest % 7;
    }
}

static void *race(void *context) {
    Racer *racer = context;
    for (size_t i = 0; i < JOBS; i++) {
        Job job;
        job_start(&job, racer->limits);
        (void)job_try(&job, ask_some, racer); // a failure shows as answers missing
        job_finish(&job);
    }
    return NULL;
}

// Returns the number of evictions.
static uint64_t race_in_cache(size_t bytes) {
    MemoryPool memory = {.limit = (size_t)1 << 30};
    Cache *cache = cache_create(bytes, &memory);
    assert_non_null(cache);
    Racer racers[THREADS];
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) {
        racers[i] = (Racer){.limits = {.memory = &memory, .cache = cache}, .state = i};
        assert_int_equal(pthread_create(&threads[i], NULL, race, &racers[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(racers[i].right, JOBS * QUESTIONS);
    uint64_t evictions = cache_stats(cache).evictions;
    cache_destroy(cache);
    assert_int_equal(atomic_load(&memory.used), 0);
    return evictions;
}

static void threads_share_a_growing_table(void **state) {
    (void)state;
    assert_int_equal(race_in_cache(64 << 20), 0);
}

static void threads_outlive_the_eviction_of_their_table(void **state) {
    (void)state;
    assert_true(race_in_cache(200 << 10) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_a_growing_table),
        cmocka_unit_test(threads_outlive_the_eviction_of_their_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
