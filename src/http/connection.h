// A client's connection and the one request that it may have in progress. Only its loop's thread touches it.
#pragma once

#include "body.h"
#include "headers.h"
#include "loop.h"
#include "routes.h"
#include "workers.h"

typedef enum {
    PHASE_IDLE,      // no request, or only a part of its headers
    PHASE_RECEIVING, // its body
    PHASE_DEFERRED,  // it needs a worker, and is about to be given to one
    PHASE_WORKING,   // suspended: the library neither reads it nor times it out
    PHASE_WORKED,
    PHASE_SENDING,
} Phase;

typedef struct {
    // Copies, as quote_target makes them: the library may wipe its own before the request ends.
    char method[QUOTED_SIZE], path[QUOTED_SIZE];
    const Route *route; // NULL for an unknown path
    double started;
    Headers headers;
    bool keeps_body; // else the body is read and dropped
    size_t received;
    Body body;
    Task *task;        // once it has needed a worker
    double next_probe; // of a client that may have left while it waits for one
    size_t reserved;   // of the memory budget, for the answer until it has been sent
    bool cut_short;    // refused before it had all arrived
} HttpRequest;

typedef struct Connection {
    Loop *loop;
    Service *service;
    struct MHD_Connection *handle;
    int socket;
    Phase phase;
    double deadline;       // of the phase, on job_clock
    bool client_has_ended; // it will send no more, but may still be reading
    HttpRequest request;
    struct Connection *next, **link; // the loop's list, and what points to this in it
} Connection;

// Adds a connection to the loop's list. NULL without memory.
Connection *connection_create(Loop *loop, struct MHD_Connection *handle);
void connection_destroy(Connection *connection);

// Starts a phase in which the client sets the pace. It has --idle-timeout, and the time earned by `bytes`.
void connection_await_client(Connection *connection, Phase phase, size_t bytes);
// Gives the client more time for having `bytes` to move, so that only a trickle runs out of it.
void connection_earn_time(Connection *connection, size_t bytes);

// Suspends the connection until a worker has answered `request`. False, with `error` set, if none can.
bool connection_start_work(Connection *connection, const ApiRequest *request, Error *error);
// Ends PHASE_WORKING. The outcome is in the request's task.
void connection_resume(Connection *connection);

// For each event of the loop's `endings`.
void connection_note_end(Connection *connection);
// Enforces the deadline, and notices a client that has gone. Call it several times a second.
void connection_watch(Connection *connection);
