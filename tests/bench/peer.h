// Times another program.
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static inline double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// The CPU time of a shell command, run after the assignments in `settings`. Exits unless it prints
// `expected`.
static inline double peer_seconds(const char *settings, const char *command, int64_t expected) {
    char line[1024];
    snprintf(line, sizeof line, "%s; %s", settings, command);
    double start = children_seconds();
    FILE *output = popen(line, "r"); // NOLINT(cert-env33-c): the command is the user's own
    if (!output || !fgets(line, sizeof line, output) || pclose(output) != 0 ||
        strtol(line, NULL, 10) != expected) {
        fputs("The peer failed, or gave another answer.\n", stderr);
        exit(1);
    }
    return children_seconds() - start;
}
