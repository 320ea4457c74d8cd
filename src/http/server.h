// The server's life. The calling thread accepts connections and hands each to the least loaded event loop.
#pragma once

#include "settings.h"

// Serves until SIGTERM or SIGINT, then finishes what is in flight. False after reporting a failure to start.
// Call it after routes_init, while there is no other thread.
bool server_run(const Settings *settings);
