#include "system.h"

#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    STACK_SIZE = 8 << 20, // the default follows ulimit, and is tiny with musl
    WORKER_NICENESS = 5,
};

// The number at `index` on a file's first line; 0 if there is none, as for cgroup's "max".
static double read_number(const char *directory, const char *name, int index) {
    char path[PATH_MAX + NAME_MAX], line[64];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    double number = 0;
    char *at = fgets(line, sizeof line, file);
    for (int i = 0; at && i <= index; i++)
        number = strtod(at, &at);
    fclose(file);
    return number;
}

static double group_quota(const char *directory, bool unified) {
    double quota = read_number(directory, unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
    double period = read_number(directory, unified ? "cpu.max" : "cpu.cfs_period_us", unified ? 1 : 0);
    return quota > 0 && period > 0 ? quota / period : HUGE_VAL;
}

// A container may see its own group at the top of the mount, under no path at all, so the walk ends there.
static double inherited_quota(const char *mount, char *group, bool unified) {
    double least = HUGE_VAL;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        *end = '\0';
        char directory[PATH_MAX];
        snprintf(directory, sizeof directory, "%s%s%s", mount, unified ? "" : "/cpu", group);
        least = fmin(least, group_quota(directory, unified));
    }
    return least;
}

unsigned system_cpu_quota(const char *membership, const char *mount) {
    FILE *file = fopen(membership, "re");
    if (!file)
        return 0;
    double least = HUGE_VAL;
    char line[PATH_MAX / 2];
    while (fgets(line, sizeof line, file)) { // "ID:CONTROLLER,CONTROLLER:GROUP"
        char *group = line;
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        for (char *name = NULL; group && (name = strsep(&controllers, ","));)
            if (!*name || strcmp(name, "cpu") == 0)
                least = fmin(least, inherited_quota(mount, group, !*name));
    }
    fclose(file);
    return least < UINT_MAX ? (unsigned)ceil(least) : 0;
}

unsigned system_cpus(void) {
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                     : sysconf(_SC_NPROCESSORS_ONLN);
    unsigned cpus = count > 0 ? (unsigned)count : 1;
    unsigned quota = system_cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup");
    return quota > 0 && quota < cpus ? quota : cpus;
}

int system_cores(unsigned threads) {
    unsigned cpus = system_cpus();
    return (int)(threads < cpus ? threads : cpus);
}

unsigned system_allow_files(unsigned wanted) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return wanted;
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0)
        limit.rlim_cur = limit.rlim_max;
    unsigned unused = 0; // a parent may have left any number open
    for (int file = 0; unused < wanted && (rlim_t)file < limit.rlim_cur; file++)
        unused += fcntl(file, F_GETFD) < 0;
    return unused;
}

bool system_start_thread(pthread_t *thread, const char *name, void *(*run)(void *), void *context) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    if (started)
        pthread_setname_np(*thread, name);
    return started;
}

void system_lower_priority(void) {
    // On Linux, niceness belongs to the thread. The first thread's is the measure, not this one's creator's.
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, (id_t)getpid()) + WORKER_NICENESS);
}
