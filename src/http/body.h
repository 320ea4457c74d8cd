// A request's body. It counts against the memory budget as it arrives, so declaring a length claims nothing.
#pragma once

#include "grundy/api.h"
#include "service.h"

// A body up to this size may be parsed on an event loop.
enum { SMALL_BODY_SIZE = 16 << 10 };

typedef struct {
    char *data;
    size_t size, capacity;
} Body;

// The most that large bodies may hold together, so that there is room left to answer them.
size_t body_share_of(size_t memory_limit);

// Adds to a body of at most `limit` bytes. False, with the cause in `error`, if it cannot.
bool body_append(Body *body, Service *service, const char *bytes, size_t size, size_t limit, Error *error);
void body_release(Body *body, Service *service);
