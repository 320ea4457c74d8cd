// Asking the API without a socket.
#pragma once

#include "grundy/api.h"

typedef struct {
    ErrorCode code; // ERROR_NONE for an answer
    Error error;
    char *text; // the answer or the problem, ending in NUL; the caller frees it
} Reply;

// Runs one request in a job of its own. `path` must be a route.
Reply request_reply(JobLimits limits, const char *path, const char *body, size_t size, bool wants_csv);

// Requests that between them pass through every game and operation, and end with a NULL path.
typedef struct {
    const char *path, *body;
} SampleRequest;

extern const SampleRequest sample_requests[];
