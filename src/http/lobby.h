// Sockets that have been accepted, in the order of their coming, until an event loop has room for them.
// At the connection limit each waits a moment, since a connection may be just about to close, and is then
// turned away. A health check is answered here, because a full server is not a broken one.
// Only the accepting thread touches the lobby.
#pragma once

#include "service.h"

enum { MAX_IN_LOBBY = 128 };

typedef struct {
    int socket;
    double arrived; // on job_clock
} Visitor;

typedef struct {
    Service *service;
    unsigned count, capacity; // from 1 to MAX_IN_LOBBY
    Visitor visitors[MAX_IN_LOBBY];
} Lobby;

// Takes the socket over. If the lobby is full, the first in it leaves.
void lobby_enter(Lobby *lobby, int socket);
// Gives up the first socket. There must be one.
int lobby_take(Lobby *lobby);
// Answers the health checks, and those that have waited long enough. Call it often while any wait.
void lobby_run(Lobby *lobby);
