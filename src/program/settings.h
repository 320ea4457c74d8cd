// The program's settings, from flags and the environment.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_ORIGIN = 300 };

typedef enum { COMMAND_SERVE, COMMAND_ASK } Command;
typedef enum { ACTION_RUN, ACTION_HELP, ACTION_VERSION, ACTION_ROUTES, ACTION_HEALTHCHECK } Action;

typedef struct {
    Command command;
    Action action;
    const char *host;
    char cors_origin[MAX_ORIGIN + 1]; // empty when other origins may not call
    unsigned port, threads, workers, queue, max_connections, cache_mb, memory_mb;
    double time_limit, idle_timeout, drain_delay; // seconds; a time limit of 0 is none
    size_t max_heap;
    bool access_log;
    // Only for COMMAND_ASK:
    const char *route, *body; // the body is NULL unless an argument gives it
    bool csv, lines;
} Settings;

// False after reporting a bad setting. Text in the result points into the arguments or the environment.
bool settings_read(Settings *settings, int count, char **arguments);
