// What a time limit says of asking again. Work here is made to seem hours long, so real time does not matter.
#include "support.h"

#include <pthread.h>
#include <sched.h>
#include <string.h>

enum { CACHE_BYTES = 100000, SMALL = 1000, OVER_HALF = 60000, OVERSIZED = 2 * CACHE_BYTES, HOUR = 3600 };

static MemoryPool memory = {.limit = 1 << 24};

static void start(Job *job, Cache *cache) {
    job_start(job, (JobLimits){.memory = &memory, .cache = cache, .seconds = HOUR});
}

static void work(Job *job, double hours) {
    job->progress.slice_start -= hours * HOUR;
    job_renew_credit(job);
}

static void meet_the_limit(Job *job, void *unused) {
    job->deadline = job_clock();
    job_renew_credit(job);
    job_fail_stopped(job);
}

// Runs a body that ends at the time limit, and gives the job more time, as a batch does.
static bool ends_resumable(Job *job, void (*body)(Job *, void *), void *context) {
    assert_job_fails(job, ERROR_TIME_LIMIT, body, context);
    assert_int_equal(strstr(job->error.detail, "again") != NULL, job->error.resumable);
    job->deadline = job_clock() + HOUR;
    job_renew_credit(job);
    return job->error.resumable;
}

static bool is_resumable(Job *job) {
    return ends_resumable(job, meet_the_limit, NULL);
}

// A table holds its own size.
typedef struct {
    size_t size;
    double hours;
    void (*midway)(Job *job, Lease *lease);
} Stage;

static bool covers(const void *table, void *stage) {
    return *(const size_t *)table >= ((Stage *)stage)->size;
}

static void grow(Job *job, Lease *lease, const void *table, void *context) {
    const Stage *stage = context;
    work(job, stage->hours);
    if (stage->midway)
        stage->midway(job, lease);
    *(size_t *)lease_draft(job, lease, stage->size) = stage->size;
    lease_publish(lease, stage->size, stage->size);
}

static Lease *require(Job *job, Lease *lease, Stage stage) {
    lease_require(job, lease, (Need){.covers = covers, .grow = grow, .context = &stage});
    return lease;
}

static Lease *build(Job *job, const char *key, size_t size, double hours) {
    return require(job, lease_open(job, key, strlen(key)), (Stage){.size = size, .hours = hours});
}

static int set_up(void **state) {
    static Job job;
    start(&job, cache_create(CACHE_BYTES, &memory));
    *state = &job;
    return 0;
}

static int tear_down(void **state) {
    Job *job = *state;
    job_finish(job);
    cache_destroy(job->limits.cache);
    return atomic_load(&memory.used) != 0;
}

static void work_in_a_stored_table_goes_on(void **state) {
    work(*state, 3);
    build(*state, "a", SMALL, 1);
    assert_true(is_resumable(*state));
}

static void work_over_a_table_that_was_there_does_not(void **state) {
    Job *job = *state, earlier;
    start(&earlier, job->limits.cache);
    build(&earlier, "a", SMALL, 1);
    job_finish(&earlier);
    build(job, "a", SMALL, 1);
    work(job, 1);
    assert_false(is_resumable(job));
}

static void a_negligible_table_is_no_help(void **state) {
    work(*state, 20);
    build(*state, "a", SMALL, 1);
    assert_false(is_resumable(*state));
}

static void nor_is_a_table_before_longer_work_that_is_lost(void **state) {
    build(*state, "a", SMALL, 1);
    work(*state, 0);
    work(*state, 2);
    assert_false(is_resumable(*state));
}

static void a_table_that_outgrows_the_cache_is_no_help(void **state) {
    Lease *lease = build(*state, "a", SMALL, 5);
    require(*state, lease, (Stage){.size = OVERSIZED, .hours = 1});
    lease_note_progress(lease);
    work(*state, 1);
    assert_false(is_resumable(*state));
}

static void tables_that_evict_each_other_are_no_help(void **state) {
    build(*state, "a", OVER_HALF, 1);
    build(*state, "b", OVER_HALF, 1);
    assert_false(is_resumable(*state));
}

static void evicting_an_older_table_does_no_harm(void **state) {
    Job *job = *state, earlier;
    start(&earlier, job->limits.cache);
    build(&earlier, "a", OVER_HALF, 1);
    job_finish(&earlier);
    build(job, "b", OVER_HALF, 1);
    assert_true(is_resumable(job));
}

static void additions_after_publication_count(void **state) {
    Lease *lease = build(*state, "a", SMALL, 0);
    work(*state, 0);
    lease_note_progress(lease);
    work(*state, 1);
    assert_true(is_resumable(*state));
}

static void add_and_stop(Job *job, Lease *lease) {
    lease_note_progress(lease);
    meet_the_limit(job, NULL);
}

static void fill_in_place(Job *job, void *lease) {
    require(job, lease, (Stage){.size = OVER_HALF, .hours = 1, .midway = add_and_stop});
}

static void an_addition_stands_for_the_turn_so_far(void **state) {
    Lease *lease = build(*state, "a", SMALL, 0);
    work(*state, 0);
    assert_true(ends_resumable(*state, fill_in_place, lease));
}

static void each_entry_of_a_batch_is_judged_by_its_own_work(void **state) {
    Job *job = *state;
    build(job, "a", SMALL, 8);
    assert_true(is_resumable(job));
    assert_true(is_resumable(job)); // it had no time, and will have more
    work(job, 2);
    assert_false(is_resumable(job));
    work(job, 1000);
    assert_false(is_resumable(job));
    assert_false(is_resumable(job));
}

static void a_lease_may_change_its_key(void **state) {
    Lease *lease = build(*state, "a", SMALL + 1, 0);
    lease_rekey(lease, "b", 1);
    assert_null(lease_table(lease));
    assert_int_equal(*(const size_t *)lease_table(require(*state, lease, (Stage){.size = SMALL})), SMALL);
    lease_rekey(lease, "a", 1);
    assert_int_equal(*(const size_t *)lease_table(require(*state, lease, (Stage){.size = SMALL})), SMALL + 1);
}

// ---- Waiting

typedef struct {
    Cache *cache;
    size_t reached; // the size that its table has before it holds the turn
} Holder;

static atomic_bool is_holding;

static void hold(Job *job, Lease *lease) {
    for (is_holding = true; is_holding;)
        sched_yield();
}

static void *grow_and_hold(void *context) {
    const Holder *holder = context;
    Job job;
    start(&job, holder->cache);
    Lease *lease = build(&job, "a", SMALL, 0);
    require(&job, lease, (Stage){.size = holder->reached});
    require(&job, lease, (Stage){.size = holder->reached + 1, .midway = hold});
    job_finish(&job);
    return NULL;
}

static void wait_until_the_limit(Job *job, void *unused) {
    job->progress.slice_start -= HOUR;
    job->deadline = job_clock();
    build(job, "a", (size_t)2 * OVERSIZED, 0);
}

static bool wait_is_resumable(Job *job, size_t reached) {
    pthread_t thread;
    Holder holder = {job->limits.cache, reached};
    assert_int_equal(pthread_create(&thread, NULL, grow_and_hold, &holder), 0);
    while (!is_holding)
        sched_yield();
    bool resumable = ends_resumable(job, wait_until_the_limit, NULL);
    is_holding = false;
    pthread_join(thread, NULL);
    return resumable;
}

static void waiting_for_a_growing_table_goes_on(void **state) {
    assert_true(wait_is_resumable(*state, OVER_HALF));
}

static void waiting_for_one_that_has_outgrown_the_cache_does_not(void **state) {
    assert_false(wait_is_resumable(*state, OVERSIZED));
}

#define IN_JOB(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_JOB(work_in_a_stored_table_goes_on),
        IN_JOB(work_over_a_table_that_was_there_does_not),
        IN_JOB(a_negligible_table_is_no_help),
        IN_JOB(nor_is_a_table_before_longer_work_that_is_lost),
        IN_JOB(a_table_that_outgrows_the_cache_is_no_help),
        IN_JOB(tables_that_evict_each_other_are_no_help),
        IN_JOB(evicting_an_older_table_does_no_harm),
        IN_JOB(additions_after_publication_count),
        IN_JOB(an_addition_stands_for_the_turn_so_far),
        IN_JOB(each_entry_of_a_batch_is_judged_by_its_own_work),
        IN_JOB(a_lease_may_change_its_key),
        IN_JOB(waiting_for_a_growing_table_goes_on),
        IN_JOB(waiting_for_one_that_has_outgrown_the_cache_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
