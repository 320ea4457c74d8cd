// A growing array of bytes. It lives until its job rewinds past buffer_create, however late it grows,
// so it can collect results from inside a loop that rewinds.
#pragma once

#include "grundy/job.h"

#include <string.h>

typedef struct {
    Job *job;
    char *data; // moves as the buffer grows
    size_t size, capacity;
    bool borrowed; // `data` is not a block of its own
} Buffer;

Buffer *buffer_create(Job *job);
// Starts with this capacity, and calls no malloc if it is small and turns out to be enough.
Buffer *buffer_create_sized(Job *job, size_t capacity);
// Makes room for `extra` bytes beyond the size.
void buffer_reserve(Buffer *buffer, size_t extra);
// Empties the buffer and returns its memory. Never fails.
void buffer_release(Buffer *buffer);

// Adds `size` uninitialised bytes and returns the first.
static inline void *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->capacity - buffer->size <= size)
        buffer_reserve(buffer, size);
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (size > 0)
        memcpy(buffer_extend(buffer, size), bytes, size);
}

// A buffer as an array of one type.
#define BUFFER_PUSH(buffer, Type) ((Type *)buffer_extend(buffer, sizeof(Type)))
#define BUFFER_ITEMS(buffer, Type) ((Type *)(void *)(buffer)->data)
#define BUFFER_COUNT(buffer, Type) ((buffer)->size / sizeof(Type))
