// A job's life, time and failure. Its memory is in job_memory.c.
#include "job_memory.h"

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
    job->deadline = limits.seconds > 0 && !limits.allowance ? job_clock() + limits.seconds : 0;
    job->credit = limits.allowance ? limits.allowance : WORK_BETWEEN_CHECKS;
    job->stopped = ERROR_NONE;
    job->rescue = NULL;
    job_memory_start(job);
}

void job_finish(Job *job) {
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
    longjmp(*job->rescue, 1);
}

void job_fail(Job *job, Fault fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_va(&job->error, fault, format, arguments);
    va_end(arguments);
    job_fail_again(job);
}

static ErrorCode reason_to_stop(const Job *job) {
    if (job->limits.allowance)
        return ERROR_NEEDS_WORKER;
    if (job->limits.cancelled && atomic_load_explicit(job->limits.cancelled, memory_order_relaxed))
        return ERROR_CANCELLED;
    return job->deadline > 0 && job_clock() >= job->deadline ? ERROR_TIME_LIMIT : ERROR_NONE;
}

bool job_renew_credit(Job *job) {
    job->stopped = reason_to_stop(job);
    job->credit = job->stopped ? -1 : WORK_BETWEEN_CHECKS;
    return !job->stopped;
}

void job_fail_stopped(Job *job) {
    if (job->stopped == ERROR_TIME_LIMIT)
        job_fail(
            job,
            (Fault){.code = ERROR_TIME_LIMIT, .reason = "time", .limit = (uint64_t)ceil(job->limits.seconds)},
            "The work did not fit in the time limit of %g s. Tables computed so far stay cached, so asking "
            "again goes on from there; otherwise try a smaller position.",
            job->limits.seconds);
    job_fail(job, (Fault){.code = job->stopped, .reason = "stopped"}, "The work was stopped before its end.");
}
