// An event loop: one thread that drives one libmicrohttpd daemon over the sockets that it is given.
#pragma once

#include "service.h"

#include <pthread.h>

struct Connection;

typedef struct {
    Service *service;
    unsigned number;
    double now;       // job_clock when the loop last woke
    atomic_uint load; // its connections, with those still in the mailbox

    struct MHD_Daemon *daemon;
    struct Connection *connections;
    int mailbox[2]; // a pipe: the only way in for other threads
    int endings;    // an epoll descriptor, which tells once of each client that has stopped sending
    bool quitting;
    pthread_t thread;
} Loop;

// Starts the thread. NULL without resources.
Loop *loop_create(Service *service, unsigned number);
// Waits until its last connection has closed.
void loop_destroy(Loop *loop);

// These two are for other threads. The loop closes the socket in the end.
void loop_adopt(Loop *loop, int socket);
// Has the loop call connection_resume.
void loop_resume(Loop *loop, struct Connection *connection);
