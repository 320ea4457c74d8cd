// The threads that do costly requests, and the bounded queue before them.
#pragma once

#include "grundy/api.h"

typedef struct Task {
    ApiRequest request;
    double seconds; // a time limit of its own, if it is shorter than the workers'; 0 for none
    atomic_bool cancelled;
    // Called on the worker's thread, which does not touch the task again.
    void (*finished)(void *context);
    void *context;

    bool answered;
    ApiAnswer answer;
    Error error;

    struct Task *next;
} Task;

typedef struct Workers Workers;

// Every job runs under `limits`. NULL if the threads cannot be started.
Workers *workers_create(unsigned count, unsigned queue_limit, JobLimits limits);
// Every task must have finished.
void workers_destroy(Workers *workers);

// False if the queue is full.
bool workers_submit(Workers *workers, Task *task);
// Takes back a task, unless a worker has begun it. Its `finished` is then never called.
bool workers_withdraw(Workers *workers, Task *task);

typedef struct {
    unsigned busy, queued;
    unsigned
        waiting; // begun, but waiting for another's table; such a task takes a place in the queue's limit
    uint64_t finished;
} WorkerStats;

WorkerStats workers_stats(Workers *workers);
