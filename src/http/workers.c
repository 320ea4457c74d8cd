// `count` tasks compute at once, each in a seat. A task that waits for another's table gives up its seat but
// keeps its thread, so a further thread is started to fill the seat, and one ends when there are too many.
// The cores of the empty seats are lent to the helpers of running jobs.
#include "workers.h"

#include "system.h"

#include <stdlib.h>
#include <time.h>

enum { SEAT_CHECK_NANOSECONDS = 2000000 };

struct Workers {
    JobLimits limits;
    Cores cores;
    unsigned count, queue_limit;
    pthread_mutex_t lock; // over what follows
    pthread_cond_t changed;
    Task *first, **end;
    WorkerStats stats;
    unsigned threads;
    unsigned returning; // of the waiting tasks, those that now lack only a seat; they go before the queue
    bool closing;
};

static void *work(void *context);

// ---- These functions need the lock.

static bool add_thread(Workers *workers) {
    pthread_t thread;
    if (!system_start_thread(&thread, "worker", work, workers))
        return false;
    pthread_detach(thread);
    workers->threads++;
    return true;
}

static unsigned threads_wanted(const Workers *workers) {
    return workers->closing ? 0 : workers->count + workers->stats.waiting;
}

static bool can_begin_task(const Workers *workers) {
    return workers->first && workers->stats.busy + workers->returning < workers->count;
}

static void take_seat(Workers *workers) {
    workers->stats.busy++;
    workers->cores.idle--;
}

static void free_seat(Workers *workers) {
    workers->stats.busy--;
    workers->cores.idle++;
}

static Task *unlink_task(Workers *workers, Task **link) {
    Task *task = *link;
    *link = task->next;
    if (!*link)
        workers->end = link;
    workers->stats.queued--;
    return task;
}

// NULL when this thread should end.
static Task *await_task(Workers *workers) {
    while (!can_begin_task(workers)) {
        if (workers->threads > threads_wanted(workers))
            return NULL;
        pthread_cond_wait(&workers->changed, &workers->lock);
    }
    take_seat(workers);
    return unlink_task(workers, &workers->first);
}

// ---- A task's thread

static void leave_seat(Job *job) {
    Workers *workers = job->limits.seat.context;
    pthread_mutex_lock(&workers->lock);
    free_seat(workers);
    workers->stats.waiting++;
    if (workers->threads < threads_wanted(workers))
        add_thread(workers); // if the system has none, the seat stays empty for a while
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

// A job that has been stopped only has its answer to write, and does not wait for a seat to do that.
static void retake_seat(Job *job) {
    Workers *workers = job->limits.seat.context;
    pthread_mutex_lock(&workers->lock);
    workers->returning++;
    while (workers->stats.busy >= workers->count && job_renew_credit(job)) {
        pthread_mutex_unlock(&workers->lock);
        nanosleep(&(struct timespec){.tv_nsec = SEAT_CHECK_NANOSECONDS}, NULL);
        pthread_mutex_lock(&workers->lock);
    }
    workers->returning--;
    workers->stats.waiting--;
    take_seat(workers);
    pthread_mutex_unlock(&workers->lock);
}

static void run_task(Task *task, JobLimits limits) {
    limits.cancelled = &task->cancelled;
    limits.seconds = task->seconds > 0 && task->seconds < limits.seconds ? task->seconds : limits.seconds;
    limits.held_elsewhere = task->request.body_size;
    Job job;
    job_start(&job, limits);
    task->answered = api_answer(&job, &task->request, &task->answer);
    if (!task->answered)
        task->error = job.error;
    job_finish(&job);
}

static void *work(void *context) {
    Workers *workers = context;
    system_lower_priority();
    pthread_mutex_lock(&workers->lock);
    for (Task *task = NULL; (task = await_task(workers));) {
        pthread_mutex_unlock(&workers->lock);
        run_task(task, workers->limits);
        // First, so that a client that asks again as soon as it is answered finds the seat free.
        pthread_mutex_lock(&workers->lock);
        free_seat(workers);
        workers->stats.finished++;
        pthread_mutex_unlock(&workers->lock);
        task->finished(task->context);
        pthread_mutex_lock(&workers->lock);
    }
    workers->threads--;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

// ---- Other threads

Workers *workers_create(unsigned count, unsigned queue_limit, JobLimits limits) {
    Workers *workers = malloc(sizeof *workers);
    if (!workers)
        return NULL;
    limits.seat = (JobSeat){.leave = leave_seat, .retake = retake_seat, .context = workers};
    limits.cores = &workers->cores;
    *workers = (Workers){.limits = limits,
                         .cores = {system_cores(count), system_start_thread},
                         .count = count,
                         .queue_limit = queue_limit,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .changed = PTHREAD_COND_INITIALIZER,
                         .end = &workers->first};
    pthread_mutex_lock(&workers->lock);
    bool started = true;
    while (started && workers->threads < count)
        started = add_thread(workers);
    pthread_mutex_unlock(&workers->lock);
    if (started)
        return workers;
    workers_destroy(workers);
    return NULL;
}

void workers_destroy(Workers *workers) {
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->changed);
    while (workers->threads > 0)
        pthread_cond_wait(&workers->changed, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    free(workers);
}

bool workers_submit(Workers *workers, Task *task) {
    pthread_mutex_lock(&workers->lock);
    WorkerStats *stats = &workers->stats;
    bool fits = stats->busy + stats->waiting + stats->queued < workers->count + workers->queue_limit;
    if (fits) {
        task->next = NULL;
        *workers->end = task;
        workers->end = &task->next;
        stats->queued++;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return fits;
}

bool workers_withdraw(Workers *workers, Task *task) {
    pthread_mutex_lock(&workers->lock);
    Task **link = &workers->first;
    while (*link && *link != task)
        link = &(*link)->next;
    bool queued = *link != NULL;
    if (queued)
        unlink_task(workers, link);
    pthread_mutex_unlock(&workers->lock);
    return queued;
}

WorkerStats workers_stats(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    WorkerStats stats = workers->stats;
    pthread_mutex_unlock(&workers->lock);
    return stats;
}
