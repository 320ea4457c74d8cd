// An event loop: one thread that drives one libmicrohttpd daemon over the sockets that it is given.
#pragma once

#include "service.h"

#include <pthread.h>

struct Connection;

// A ready-made response for small JSON answers. Making one with its headers and destroying it again would
// be a sixth of the work on a small request. Its size cannot change, so a loop keeps one of each size, and
// overwrites the bytes between uses.
typedef struct {
    struct MHD_Response *response; // NULL until this size is first needed
    char *bytes;
    bool in_use;
} StockResponse;

enum { STOCK_SIZES = 1024 };

typedef struct {
    Service *service;
    unsigned number;
    double now;       // job_clock when the loop last woke
    atomic_uint load; // its connections, with those still in the mailbox

    struct MHD_Daemon *daemon;
    struct Connection *connections;
    int mailbox[2]; // a pipe: the only way in for other threads
    bool quitting;
    pthread_t thread;
    StockResponse stock[STOCK_SIZES];
} Loop;

// Starts the thread. NULL without resources.
Loop *loop_create(Service *service, unsigned number);
// Waits until its last connection has closed.
void loop_destroy(Loop *loop);

// These two are for other threads. The loop closes the socket in the end.
void loop_adopt(Loop *loop, int socket);
// Has the loop call connection_resume.
void loop_resume(Loop *loop, struct Connection *connection);
