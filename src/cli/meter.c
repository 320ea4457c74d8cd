// A thread of its own draws the line, so that it moves whatever the job is doing.
#include "meter.h"

#include "grundy/cache.h"
#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { QUIET_SECONDS = 1, REDRAW_NS = 250000000, SECOND_NS = 1000000000 };

struct Meter {
    pthread_t thread;
    pthread_mutex_t lock; // guards the rest
    pthread_cond_t stopped;
    bool is_stopped;
    const Job *job;
    double job_started;
    int width; // of what is on the screen
};

static void draw(Meter *meter, unsigned seconds) {
    const Job *job = meter->job;
    size_t heap = job->progress.table_heap, goal = job->progress.table_goal;
    size_t bytes = job->limits.memory->used + cache_stats(job->limits.cache).bytes;
    char work[64] = "working", line[128];
    if (heap > 0 && heap <= goal)
        snprintf(work, sizeof work, "heap %zu of %zu (%zu%%)", heap, goal, 100 * heap / goal);
    int width =
        snprintf(line, sizeof line, "%s, %u:%02u, %zu MiB", work, seconds / 60, seconds % 60, bytes >> 20);
    meter->width = width > meter->width ? width : meter->width;
    fprintf(stderr, "\r%-*s", meter->width, line);
}

static void wait_to_redraw(Meter *meter) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + REDRAW_NS) / SECOND_NS;
    until.tv_nsec = (until.tv_nsec + REDRAW_NS) % SECOND_NS;
    pthread_cond_timedwait(&meter->stopped, &meter->lock, &until);
}

static void *keep_drawing(void *context) {
    Meter *meter = context;
    pthread_mutex_lock(&meter->lock);
    while (!meter->is_stopped) {
        double seconds = job_clock() - meter->job_started;
        if (meter->job && seconds >= QUIET_SECONDS)
            draw(meter, (unsigned)seconds);
        wait_to_redraw(meter);
    }
    pthread_mutex_unlock(&meter->lock);
    return NULL;
}

Meter *meter_start(void) {
    Meter *meter = calloc(1, sizeof *meter);
    if (!meter)
        return NULL;
    pthread_mutex_init(&meter->lock, NULL);
    pthread_cond_init(&meter->stopped, NULL);
    if (system_start_thread(&meter->thread, "meter", keep_drawing, meter))
        return meter;
    free(meter);
    return NULL;
}

void meter_watch(Meter *meter, const Job *job) {
    if (!meter)
        return;
    pthread_mutex_lock(&meter->lock);
    if (meter->width > 0)
        fprintf(stderr, "\r%*s\r", meter->width, "");
    meter->width = 0;
    meter->job = job;
    meter->job_started = job_clock();
    pthread_mutex_unlock(&meter->lock);
}

void meter_stop(Meter *meter) {
    if (!meter)
        return;
    pthread_mutex_lock(&meter->lock);
    meter->is_stopped = true;
    pthread_cond_signal(&meter->stopped);
    pthread_mutex_unlock(&meter->lock);
    pthread_join(meter->thread, NULL);
    pthread_cond_destroy(&meter->stopped);
    pthread_mutex_destroy(&meter->lock);
    free(meter);
}
