// The cache, alone and with readers, growth and eviction racing. A table here is a list of numbers that
// depend on its key, so a torn or mistaken table shows.
#include "support.h"

#include <pthread.h>
#include <sched.h>

enum { THREADS = 4, STAGE = 1000, CACHE_BYTES = 100000 };

typedef struct {
    size_t count;
    uint32_t numbers[];
} Numbers;

typedef struct {
    MemoryPool memory;
    Cache *cache;
    atomic_size_t computed; // numbers, over all tables
    atomic_size_t wrong;
    atomic_bool holding, paused; // while `paused`, growth waits with the key's turn
} World;

typedef struct {
    World *world;
    uint32_t key;
    size_t count;
    int64_t allowance;
} Query;

static uint32_t number_at(uint32_t key, size_t index) {
    return key * 1000003 + (uint32_t)index;
}

static bool covers(const void *table, void *query) {
    return ((const Numbers *)table)->count >= ((Query *)query)->count;
}

static void grow(Job *job, Lease *lease, const void *table, void *context) {
    const Query *query = context;
    const Numbers *old = table;
    while (atomic_load(&query->world->paused)) {
        atomic_store(&query->world->holding, true);
        sched_yield();
    }
    size_t from = old ? old->count : 0, size = sizeof(Numbers) + (from + STAGE) * sizeof(uint32_t);
    Numbers *numbers = lease_draft(job, lease, size + 100);
    numbers->count = from + STAGE;
    for (size_t i = 0; i < numbers->count; i++)
        numbers->numbers[i] = i < from ? old->numbers[i] : number_at(query->key, i);
    atomic_fetch_add(&query->world->computed, STAGE);
    lease_publish(lease, size, from + STAGE);
}

static const Numbers *require(Job *job, Query *query) {
    Lease *lease = lease_open(job, &query->key, sizeof query->key);
    return lease_require(job, lease, (Need){.covers = covers, .grow = grow, .context = query});
}

static void read_table(Job *job, void *context) {
    Query *query = context;
    const Numbers *numbers = require(job, query);
    sched_yield();
    for (size_t i = 0; i < query->count; i++)
        if (numbers->numbers[i] != number_at(query->key, i))
            atomic_fetch_add(&query->world->wrong, 1);
}

static ErrorCode ask(Query query) {
    Job job;
    job_start(&job, (JobLimits){.memory = &query.world->memory,
                                .cache = query.world->cache,
                                .allowance = query.allowance});
    ErrorCode code = job_try(&job, read_table, &query) ? ERROR_NONE : job.error.code;
    job_finish(&job);
    return code;
}

static void *ask_once(void *context) {
    Query *query = context;
    atomic_fetch_add(&query->world->wrong, ask(*query) != ERROR_NONE);
    return NULL;
}

static void *ask_at_random(void *context) {
    Query query = *(Query *)context;
    for (uint32_t state = query.key, round = 0; round < 1500; round++) {
        state = state * 1664525 + 1013904223;
        query.key = (state >> 8) % 12;
        query.count = 1 + (state >> 16) % (round % 50 ? 8000 : 30000); // some are too large for the cache
        ask_once(&query);
    }
    return NULL;
}

static void run_threads(void *(*body)(void *), Query query, bool distinct_keys) {
    pthread_t threads[THREADS];
    Query queries[THREADS];
    for (uint32_t i = 0; i < THREADS; i++) {
        queries[i] = query;
        queries[i].key += distinct_keys ? i : 0;
        assert_int_equal(pthread_create(&threads[i], NULL, body, &queries[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

static int create_world(void **state) {
    static World world;
    world = (World){.memory.limit = 1 << 30};
    world.cache = cache_create(CACHE_BYTES, &world.memory);
    *state = &world;
    return world.cache == NULL;
}

static int destroy_world(void **state) {
    World *world = *state;
    cache_destroy(world->cache);
    return atomic_load(&world->wrong) != 0 || atomic_load(&world->memory.used) != 0;
}

static void simultaneous_misses_compute_once(void **state) {
    World *world = *state;
    run_threads(ask_once, (Query){.world = world, .count = 20 * STAGE}, false);
    assert_int_equal(atomic_load(&world->computed), 20 * STAGE);
}

static void readers_growth_and_eviction_race(void **state) {
    World *world = *state;
    run_threads(ask_at_random, (Query){.world = world}, true);
    CacheStats stats = cache_stats(world->cache);
    assert_true(stats.hits > 0 && stats.evictions > 0);
    assert_in_range(stats.bytes, 1, CACHE_BYTES);
}

static void a_reader_does_not_wait_for_growth_and_an_event_loop_never_waits(void **state) {
    World *world = *state;
    assert_int_equal(ask((Query){.world = world, .count = STAGE}), ERROR_NONE);
    atomic_store(&world->paused, true);
    pthread_t grower;
    Query larger = {.world = world, .count = 2 * STAGE};
    assert_int_equal(pthread_create(&grower, NULL, ask_once, &larger), 0);
    while (!atomic_load(&world->holding))
        sched_yield();
    assert_int_equal(ask((Query){.world = world, .count = STAGE}), ERROR_NONE);
    assert_int_equal(ask((Query){.world = world, .count = 2 * STAGE, .allowance = 1000000}),
                     ERROR_NEEDS_WORKER);
    atomic_store(&world->paused, false);
    pthread_join(grower, NULL);
}

static void the_least_recent_table_is_evicted(void **state) {
    World *world = *state;
    const uint32_t keys[] = {1, 2, 1, 3, 1}; // two of these tables fit
    for (size_t i = 0; i < 5; i++)
        ask((Query){.world = world, .key = keys[i], .count = 10 * STAGE});
    assert_int_equal(atomic_load(&world->computed), 30 * STAGE);
    ask((Query){.world = world, .key = 2, .count = 10 * STAGE});
    assert_int_equal(atomic_load(&world->computed), 40 * STAGE);
}

static void hold_through_eviction(Job *job, void *context) {
    World *world = context;
    Query *held = JOB_NEW(job, Query);
    *held = (Query){.world = world, .key = 1, .count = 20 * STAGE};
    const Numbers *numbers = require(job, held);
    assert_int_equal(atomic_load(&world->memory.used), 0);
    ask((Query){.world = world, .key = 2, .count = 20 * STAGE});
    assert_true(atomic_load(&world->memory.used) >= sizeof(uint32_t) * 20 * STAGE);
    assert_int_equal(numbers->numbers[5], number_at(1, 5));
}

static void an_evicted_table_in_use_counts_as_request_memory(void **state) {
    World *world = *state;
    Job job;
    job_start(&job, (JobLimits){.memory = &world->memory, .cache = world->cache});
    assert_true(job_try(&job, hold_through_eviction, world));
    job_finish(&job);
}

#define WORLD_TEST(name) cmocka_unit_test_setup_teardown(name, create_world, destroy_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(simultaneous_misses_compute_once),
        WORLD_TEST(readers_growth_and_eviction_race),
        WORLD_TEST(a_reader_does_not_wait_for_growth_and_an_event_loop_never_waits),
        WORLD_TEST(the_least_recent_table_is_evicted),
        WORLD_TEST(an_evicted_table_in_use_counts_as_request_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
