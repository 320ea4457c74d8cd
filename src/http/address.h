// The server's address, from both ends. Failures are reported to the operator.
#pragma once

#include <stdbool.h>

// A listening socket that does not block, or -1.
int address_listen(const char *host, unsigned port);
// Writes "listening on http://HOST:PORT" to standard error.
void address_announce(int listener, const char *host);
// Whether a server at this address answers GET /healthz with 200.
bool address_is_healthy(const char *host, unsigned port);
