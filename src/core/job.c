// A job's life, time and failure. Its memory is in job_memory.c, and its helpers in job_helpers.c.
#include "job_helpers.h"
#include "job_memory.h"

#include "grundy/cache.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

// Reading the clock takes about 25 ns, which is nothing beside this much work.
enum { WORK_BETWEEN_CHECKS = 50000 };

double job_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void job_start(Job *job, JobLimits limits) {
    job->limits = limits;
    job->error.code = ERROR_NONE;
    bool is_timed = limits.seconds > 0 && !limits.allowance;
    job->progress = (Progress){.slice_start = is_timed ? job_clock() : 0};
    job->deadline = is_timed ? job->progress.slice_start + limits.seconds : 0;
    job->is_apart = false;
    job->granted = job->credit = limits.allowance ? limits.allowance : WORK_BETWEEN_CHECKS;
    job->pause_at = INT64_MAX;
    job->stopped = ERROR_NONE;
    job->helpers = job->as_helper = NULL;
    job->rescue = NULL;
    job_memory_start(job);
}

void job_finish(Job *job) {
    job_join(job);
    job_memory_finish(job);
}

bool job_try(Job *job, void (*body)(Job *job, void *context), void *context) {
    jmp_buf rescue;
    jmp_buf *const outer = job->rescue;
    job->rescue = &rescue;
    if (setjmp(rescue) != 0) {
        job->rescue = outer;
        return false;
    }
    body(job, context);
    job->rescue = outer;
    return true;
}

void job_fail_again(Job *job) {
    if (!job->rescue)
        abort(); // work outside any job_try is a programming error
    job_join(job);
    longjmp(*job->rescue, 1);
}

void job_fail(Job *job, Fault fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_va(&job->error, fault, format, arguments);
    va_end(arguments);
    job_fail_again(job);
}

static ErrorCode reason_to_stop(Job *job) {
    if (job_work(job) > job->pause_at)
        return ERROR_PAUSED;
    if (job->limits.allowance)
        return ERROR_NEEDS_WORKER;
    if (job->limits.cancelled && atomic_load_explicit(job->limits.cancelled, memory_order_relaxed))
        return ERROR_CANCELLED;
    if (job->as_helper && job_gives_way(job))
        return ERROR_CANCELLED;
    if (job->deadline <= 0)
        return ERROR_NONE;
    double now = job_clock();
    progress_end_slice(&job->progress, now);
    return now >= job->deadline ? ERROR_TIME_LIMIT : ERROR_NONE;
}

// The credit ends exactly where the effort does, so a pause does not depend on when the clock was read.
static void grant_until_pause(Job *job, int64_t credit) {
    int64_t work = job_work(job);
    job_grant(job, work + credit > job->pause_at ? job->pause_at - work : credit);
}

bool job_renew_credit(Job *job) {
    job->stopped = reason_to_stop(job);
    grant_until_pause(job, job->stopped ? -1 : WORK_BETWEEN_CHECKS);
    return !job->stopped;
}

static unsigned decline_kind(const Error *error) {
    if (error->code == ERROR_TOO_LARGE)
        return error->scope == SCOPE_MEMORY ? DECLINE_AT_MEMORY : DECLINE_AT_LIMIT;
    if (error->code == ERROR_BAD_RULE)
        return error_is_overflow(error) ? DECLINE_AT_OVERFLOW : DECLINE_AT_BAD_STEP;
    return 0;
}

WorkEnd job_attempt(Job *job, uint64_t effort, unsigned declined, void (*body)(Job *job, void *context),
                    void *context) {
    int64_t outer = job->pause_at, granted = job->granted, own = job_work(job) + (int64_t)effort;
    job->pause_at = own < outer ? own : outer;
    grant_until_pause(job, job->credit);
    bool is_done = job_try(job, body, context);
    job->pause_at = outer;
    job_grant(job, granted - job_work(job));
    if (is_done)
        return WORK_DONE;
    if (job->error.code == ERROR_PAUSED && job_work(job) <= outer)
        return WORK_PAUSED;
    if (!(decline_kind(&job->error) & declined))
        job_fail_again(job);
    return WORK_DECLINED;
}

static _Noreturn void fail_at_time_limit(Job *job) {
    bool resumable = !job->limits.is_last && progress_settle(&job->progress) &&
                     !cache_has_evicted(job->limits.cache, job->progress.oldest_use);
    job_fail(job,
             (Fault){.code = ERROR_TIME_LIMIT,
                     .reason = "time",
                     .limit = (uint64_t)ceil(job->limits.seconds),
                     .resumable = resumable},
             "The work did not fit in the time limit of %g s. %s", job->limits.seconds,
             resumable ? "Tables computed so far stay cached, so asking again goes on from there; otherwise "
                         "try a smaller position."
                       : "Little or none of it could be kept, so try a smaller request.");
}

void job_fail_stopped(Job *job) {
    if (job->stopped == ERROR_TIME_LIMIT)
        fail_at_time_limit(job);
    job_fail(job, (Fault){.code = job->stopped, .reason = "stopped"}, "The work was stopped before its end.");
}
