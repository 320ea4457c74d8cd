#include "grundy/buffer.h"

enum { MIN_CAPACITY = 512, DOUBLING_ENDS = 8 << 20 };

static void release_deferred(void *buffer) {
    buffer_release(buffer);
}

Buffer *buffer_create(Job *job) {
    Buffer *buffer = JOB_NEW(job, Buffer);
    buffer->job = job;
    job_defer(job, release_deferred, buffer);
    return buffer;
}

void buffer_reserve(Buffer *buffer, size_t extra) {
    if (buffer->data && buffer->capacity - buffer->size >= extra)
        return;
    // Unused capacity counts against the budget, so large buffers grow in smaller steps.
    size_t step = buffer->capacity < DOUBLING_ENDS ? buffer->capacity : buffer->capacity / 4;
    size_t capacity = buffer->capacity + (step < MIN_CAPACITY ? MIN_CAPACITY : step);
    if (capacity - buffer->size < extra)
        capacity = extra > SIZE_MAX - buffer->size ? SIZE_MAX : buffer->size + extra;
    buffer->data = job_resize_block(buffer->job, buffer->data, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void buffer_release(Buffer *buffer) {
    job_free_block(buffer->job, buffer->data, buffer->capacity);
    *buffer = (Buffer){.job = buffer->job};
}
