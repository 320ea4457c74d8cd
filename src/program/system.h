// What the program asks of Linux and the C library: CPUs, descriptors, threads and the heap.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// The CPUs that the process may use: its affinity, or its container's quota if that is less.
unsigned system_cpus(void);
// The least CPU quota, rounded up, of the process's control groups and their parents; 0 if there is none.
// `membership` is a file like /proc/self/cgroup, and `mount` a directory like /sys/fs/cgroup.
unsigned system_cpu_quota(const char *membership, const char *mount);

// Raises the limit on open files towards `wanted`, and returns how many of those it now allows.
unsigned system_allow_files(unsigned wanted);

bool system_start_thread(pthread_t *thread, const char *name, void *(*run)(void *), void *context);
// Makes the calling thread give way to the event loops.
void system_lower_priority(void);

// These keep resident memory close to what the budgets count. Tune before starting threads.
void system_tune_heap(void);
void system_trim_heap(void);
