// The program's settings, from flags and the environment.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef enum { ACTION_SERVE, ACTION_HELP, ACTION_VERSION, ACTION_ROUTES, ACTION_HEALTHCHECK } Action;

typedef struct {
    Action action;
    const char *host;
    const char *cors_origin; // NULL when other origins may not call
    unsigned port, threads, workers, queue, max_connections, cache_mb, memory_mb;
    double time_limit, idle_timeout, drain_delay; // seconds
    bool access_log;
} Settings;

// False after reporting a bad setting. Text in the result points into the arguments or the environment.
bool settings_read(Settings *settings, int count, char **arguments);
void settings_print_help(FILE *out);
