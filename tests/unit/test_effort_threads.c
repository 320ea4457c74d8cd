// What lets methods take turns: bounded effort, memory that outlives a rewind, and tables that are not
// shared.
#include "support.h"

#include <pthread.h>
#include <sched.h>

// ---- Effort

static void work_for_ever(Job *job, void *steps) {
    for (;; ++*(int64_t *)steps)
        job_charge(job, 10);
}

static void work_a_little(Job *job, void *unused) {
    job_charge(job, 10);
}

static void refuse(Job *job, void *unused) {
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE}, "Too large.");
}

static void refuse_within(Job *job, void *unused) {
    job_within(job, 1000, refuse, NULL);
}

static void work_within_more(Job *job, void *steps) {
    job_within(job, 1000000, work_for_ever, steps);
    fail_msg("the outer effort ended only the inner body");
}

JOB_TEST(work_is_paused_exactly_at_its_effort) {
    for (int round = 0; round < 50; round++) {
        job_charge(job, random_below(100000));
        int64_t steps = 0, effort = random_between(0, 300000);
        assert_false(job_within(job, (uint64_t)effort, round % 2 ? work_for_ever : work_within_more, &steps));
        assert_int_equal(steps, effort / 10);
        assert_true(job_within(job, 10, work_a_little, NULL));
    }
    assert_job_fails(job, ERROR_TOO_LARGE, refuse_within, NULL);
}

static void take_turns_for_ever(Job *job, void *steps) {
    for (;;)
        job_within(job, 700, work_for_ever, steps);
}

JOB_TEST(turns_do_not_stretch_an_allowance) {
    Job brief;
    int64_t steps = 0;
    job_start(&brief, (JobLimits){.memory = job->limits.memory, .allowance = 10000});
    assert_job_fails(&brief, ERROR_NEEDS_WORKER, take_turns_for_ever, &steps);
    job_finish(&brief);
    assert_in_range(steps, 950, 1000);
}

// ---- What a job keeps

static int released;

static void note_release(void *unused) {
    released++;
}

static void *create_kept(Job *job, const void *number) {
    job_defer(job, note_release, NULL);
    return job_copy(job, number, 1, sizeof(int));
}

static void keep_two_in_turn(Job *job) {
    JobMark mark = job_mark(job);
    const int *first = job_keep(job, 1, create_kept, &(int){41});
    job_rewind(job, mark);
    job_alloc_zeroed(job, 100000, 1);
    assert_ptr_equal(job_kept(job, 1), first);
    assert_int_equal(*first, 41);
    assert_int_equal(released, 0);
    assert_null(job_kept(job, 2));
    job_keep(job, 2, create_kept, &(int){42});
    assert_int_equal(released, 1);
    assert_null(job_kept(job, 1));
}

static void what_is_kept_lasts_until_the_next_or_the_end(void **state) {
    run_in_job(keep_two_in_turn);
    assert_int_equal(released, 2);
}

// ---- Tables apart

typedef struct {
    JobLimits limits;
    int number;
    atomic_bool has_turn, may_finish;
} Builder;

static void build(Job *job, Lease *lease, const void *table, void *context) {
    Builder *builder = context;
    builder->has_turn = true;
    while (!builder->may_finish)
        sched_yield();
    *(int *)lease_draft(job, lease, sizeof(int)) = builder->number;
    lease_publish(lease, sizeof(int), 1);
}

static int table_for(Job *job, Builder *builder) {
    Need need = {.grow = build, .context = builder, .aim = (uint64_t)builder->number};
    return *(const int *)lease_require(job, lease_open(job, "test", 4), need);
}

static void *build_in_thread(void *builder) {
    Job job;
    job_start(&job, ((Builder *)builder)->limits);
    table_for(&job, builder);
    job_finish(&job);
    return NULL;
}

JOB_TEST(a_job_with_another_aim_does_not_wait_for_the_turn) {
    Builder slow = {job->limits, 1};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, build_in_thread, &slow), 0);
    while (!slow.has_turn)
        sched_yield();
    int own = table_for(job, &(Builder){.number = 2, .may_finish = true});
    slow.may_finish = true;
    pthread_join(thread, NULL);
    assert_int_equal(own, 2);
    assert_int_equal(table_for(job, &(Builder){.number = 3, .may_finish = true}), 1);
}

JOB_TEST(a_job_apart_neither_reads_nor_writes_the_cache) {
    assert_int_equal(table_for(job, &(Builder){.number = 1, .may_finish = true}), 1);
    job->is_apart = true;
    assert_int_equal(table_for(job, &(Builder){.number = 2, .may_finish = true}), 2);
    job->is_apart = false;
    assert_int_equal(table_for(job, &(Builder){.number = 3, .may_finish = true}), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_is_paused_exactly_at_its_effort),
        cmocka_unit_test(turns_do_not_stretch_an_allowance),
        cmocka_unit_test(what_is_kept_lasts_until_the_next_or_the_end),
        cmocka_unit_test(a_job_with_another_aim_does_not_wait_for_the_turn),
        cmocka_unit_test(a_job_apart_neither_reads_nor_writes_the_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
