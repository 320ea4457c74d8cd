// A job's helpers. Each is a thread with a job of its own, which holds one of the idle cores while it runs.
#include "job_helpers.h"

#include <sched.h>
#include <stdlib.h>

// A helper may have this part of the memory. That is plenty for its stacks, and crowds out no request.
enum { MEMORY_SHARES = 128 };

typedef struct Helper {
    struct Helper *next;
    pthread_t thread;
    void (*body)(Job *job, void *context);
    void *context;
    atomic_bool is_dismissed, has_given_way, has_ended;
    Job job;
} Helper;

// Moves the count of idle cores one step toward 0, if it is on the side of `sign`.
static bool settle_one(Cores *cores, int sign) {
    int idle = atomic_load_explicit(&cores->idle, memory_order_relaxed);
    while (idle * sign > 0)
        if (atomic_compare_exchange_weak(&cores->idle, &idle, idle - sign))
            return true;
    return false;
}

bool job_gives_way(Job *job) {
    Helper *helper = job->as_helper;
    if (!helper->has_given_way && settle_one(job->limits.cores, -1))
        helper->has_given_way = true;
    sched_yield(); // event loops hold no core, and should not wait for the end of a helper's time slice
    return helper->has_given_way;
}

static void *help(void *context) {
    Helper *helper = context;
    job_try(&helper->job, helper->body, helper->context);
    job_finish(&helper->job);
    helper->job.limits.cores->idle += !helper->has_given_way;
    helper->has_ended = true;
    return NULL;
}

static bool add_helper(Job *job, void (*body)(Job *job, void *context), void *context) {
    Helper *helper = malloc(sizeof *helper);
    if (!helper)
        return false;
    *helper = (Helper){.next = job->helpers, .body = body, .context = context};
    JobLimits limits = job->limits;
    size_t others = limits.memory->limit - limits.memory->limit / MEMORY_SHARES,
           held = job->held + limits.held_elsewhere;
    limits.held_elsewhere = held > others ? held : others;
    limits.cancelled = &helper->is_dismissed;
    limits.seat = (JobSeat){0};
    job_start(&helper->job, limits);
    helper->job.deadline = job->deadline;
    helper->job.is_apart = job->is_apart;
    helper->job.as_helper = helper;
    if (!limits.cores->start_thread(&helper->thread, "helper", help, helper)) {
        job_finish(&helper->job);
        free(helper);
        return false;
    }
    job->helpers = helper;
    return true;
}

static void remove_helper(Helper **link) {
    Helper *helper = *link;
    pthread_join(helper->thread, NULL);
    *link = helper->next;
    free(helper);
}

bool job_can_fork(const Job *job) {
    return job->limits.cores && !job->as_helper &&
           atomic_load_explicit(&job->limits.cores->idle, memory_order_relaxed) > 0;
}

void job_fork(Job *job, void (*body)(Job *job, void *context), void *context) {
    for (Helper **link = &job->helpers; *link;) {
        if (!(*link)->has_ended)
            link = &(*link)->next;
        else if ((*link)->has_given_way)
            remove_helper(link);
        else
            return; // it finished or failed, and so would another
    }
    // Only those that are idle at first, since a helper may fail at once and hand its core back.
    for (int left = job_can_fork(job) ? job->limits.cores->idle : 0;
         left > 0 && settle_one(job->limits.cores, 1); left--) {
        if (!add_helper(job, body, context)) {
            job->limits.cores->idle++;
            return;
        }
    }
}

void job_join(Job *job) {
    for (Helper *helper = job->helpers; helper; helper = helper->next)
        helper->is_dismissed = true;
    while (job->helpers)
        remove_helper(&job->helpers);
}
