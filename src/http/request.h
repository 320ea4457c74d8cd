// A request's way from its headers to its answer, as libmicrohttpd's two callbacks.
#pragma once

#include "connection.h"

// Called for the headers, for each piece of the body, and then until there is an answer.
enum MHD_Result request_advance(void *unused, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *version, const char *piece,
                                size_t *piece_size, void **context);

// Called once the answer has been sent, or the connection lost.
void request_end(void *unused, struct MHD_Connection *handle, void **context,
                 enum MHD_RequestTerminationCode cause);
