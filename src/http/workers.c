#include "workers.h"

#include "system.h"

#include <stdlib.h>

struct Workers {
    JobLimits limits;
    unsigned count, queue_limit;
    pthread_mutex_t lock; // over what follows
    pthread_cond_t changed;
    Task *first, **end;
    WorkerStats stats;
    bool closing;
    pthread_t threads[];
};

static void unlink_task(Workers *workers, Task **link) {
    *link = (*link)->next;
    if (!*link)
        workers->end = link;
    workers->stats.queued--;
}

// NULL when the workers are closing.
static Task *await_task(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    while (!workers->first && !workers->closing)
        pthread_cond_wait(&workers->changed, &workers->lock);
    Task *task = workers->first;
    if (task) {
        unlink_task(workers, &workers->first);
        workers->stats.busy++;
    }
    pthread_mutex_unlock(&workers->lock);
    return task;
}

static void run_task(Task *task, JobLimits limits) {
    limits.cancelled = &task->cancelled;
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
    for (Task *task = NULL; (task = await_task(workers));) {
        run_task(task, workers->limits);
        // First, so that a client that asks again as soon as it is answered finds this worker free.
        pthread_mutex_lock(&workers->lock);
        workers->stats.busy--;
        workers->stats.finished++;
        pthread_mutex_unlock(&workers->lock);
        task->finished(task->context);
    }
    return NULL;
}

Workers *workers_create(unsigned count, unsigned queue_limit, JobLimits limits) {
    Workers *workers = malloc(sizeof *workers + count * sizeof *workers->threads);
    if (!workers)
        return NULL;
    *workers = (Workers){.limits = limits,
                         .queue_limit = queue_limit,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .changed = PTHREAD_COND_INITIALIZER,
                         .end = &workers->first};
    for (; workers->count < count; workers->count++) {
        if (!system_start_thread(&workers->threads[workers->count], "worker", work, workers)) {
            workers_destroy(workers);
            return NULL;
        }
    }
    return workers;
}

void workers_destroy(Workers *workers) {
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    for (unsigned i = 0; i < workers->count; i++)
        pthread_join(workers->threads[i], NULL);
    free(workers);
}

bool workers_submit(Workers *workers, Task *task) {
    pthread_mutex_lock(&workers->lock);
    bool fits = workers->stats.busy + workers->stats.queued < workers->count + workers->queue_limit;
    if (fits) {
        task->next = NULL;
        *workers->end = task;
        workers->end = &task->next;
        workers->stats.queued++;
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
