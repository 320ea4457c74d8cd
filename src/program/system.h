// What the program asks of Linux: CPUs, descriptors and threads.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// The CPUs that the process may use: its affinity, or its container's quota if that is less.
unsigned system_cpus(void);
// How many of so many threads can compute at once.
int system_cores(unsigned threads);
// The least CPU quota, rounded up, of the process's control groups and their parents; 0 if there is none.
// `membership` is a file like /proc/self/cgroup, and `mount` a directory like /sys/fs/cgroup.
unsigned system_cpu_quota(const char *membership, const char *mount);

// Raises the limit on open files, and returns how many more can now be opened, up to `wanted`.
unsigned system_allow_files(unsigned wanted);

bool system_start_thread(pthread_t *thread, const char *name, void *(*run)(void *), void *context);
// Makes the calling thread give way to the event loops.
void system_lower_priority(void);
