#include "body.h"

#include <stdlib.h>
#include <string.h>

size_t body_share_of(size_t memory_limit) {
    return memory_limit / 2 > MAX_BODY_SIZE ? memory_limit / 2 : MAX_BODY_SIZE;
}

static bool refuse_memory(size_t needed, size_t limit, Error *error) {
    if (needed > limit)
        error_set(error, (Fault){.code = ERROR_TOO_LARGE, .reason = "memory", .limit = limit},
                  "The body is larger than the server's memory budget of %zu MiB.", limit >> 20);
    else
        error_set(error, (Fault){.code = ERROR_BUSY, .reason = "memory"},
                  "Other requests are using the memory that this body needs. Try again shortly.");
    return false;
}

// Small bodies are outside the uploads' share, so that large ones cannot lock them out.
static size_t upload_part(size_t capacity) {
    return capacity > SMALL_BODY_SIZE ? capacity : 0;
}

static bool grow(Body *body, Service *service, size_t capacity) {
    size_t extra = capacity - body->capacity;
    size_t upload_extra = upload_part(capacity) - upload_part(body->capacity);
    if (upload_extra > 0 && !memory_reserve(&service->uploads, upload_extra))
        return false;
    if (memory_reserve(&service->memory, extra)) {
        char *data = realloc(body->data, capacity);
        if (data) {
            body->data = data;
            body->capacity = capacity;
            return true;
        }
        memory_release(&service->memory, extra);
    }
    memory_release(&service->uploads, upload_extra);
    return false;
}

bool body_append(Body *body, Service *service, const char *bytes, size_t size, size_t limit, Error *error) {
    size_t needed = body->size + size;
    if (needed > limit)
        return api_refuse_body_size(error);
    if (needed > body->capacity) {
        size_t capacity = needed + body->capacity / 4;
        capacity = capacity < limit ? capacity : limit;
        if (!grow(body, service, capacity))
            return refuse_memory(capacity, service->memory.limit, error);
    }
    memcpy(body->data + body->size, bytes, size);
    body->size = needed;
    return true;
}

void body_release(Body *body, Service *service) {
    if (!body->data)
        return;
    free(body->data);
    memory_release(&service->memory, body->capacity);
    if (upload_part(body->capacity) > 0)
        memory_release(&service->uploads, body->capacity);
    *body = (Body){0};
}
