#include "grundy/buffer.h"

// A sum may have 100,000 parts with a dozen buffers each, so a buffer starts small.
enum { FIRST_CAPACITY = 64, MIN_STEP = 512, MAX_BORROWED = 2048, DOUBLING_ENDS = 8 << 20 };

// Even an empty buffer has an address, since C allows no offset from NULL, not even 0.
static Buffer empty_buffer(Job *job) {
    static max_align_t nowhere;
    return (Buffer){.job = job, .data = (char *)&nowhere, .borrowed = true};
}

static void release_deferred(void *buffer) {
    buffer_release(buffer);
}

Buffer *buffer_create(Job *job) {
    Buffer *buffer = JOB_NEW(job, Buffer);
    *buffer = empty_buffer(job);
    job_defer(job, release_deferred, buffer);
    return buffer;
}

Buffer *buffer_create_sized(Job *job, size_t capacity) {
    Buffer *buffer = buffer_create(job);
    if (capacity > MAX_BORROWED)
        buffer_reserve(buffer, capacity);
    else
        *buffer =
            (Buffer){.job = job, .data = job_alloc(job, capacity, 1), .capacity = capacity, .borrowed = true};
    return buffer;
}

void buffer_reserve(Buffer *buffer, size_t extra) {
    if (buffer->capacity - buffer->size >= extra)
        return;
    // Unused capacity counts against the budget, so large buffers grow in smaller steps.
    size_t step = buffer->capacity < DOUBLING_ENDS ? buffer->capacity : buffer->capacity / 4;
    size_t capacity =
        buffer->capacity == 0 ? FIRST_CAPACITY : buffer->capacity + (step < MIN_STEP ? MIN_STEP : step);
    if (capacity - buffer->size < extra)
        capacity = extra > SIZE_MAX - buffer->size ? SIZE_MAX : buffer->size + extra;
    if (buffer->borrowed)
        buffer->data = memcpy(job_resize_block(buffer->job, NULL, 0, capacity), buffer->data, buffer->size);
    else
        buffer->data = job_resize_block(buffer->job, buffer->data, buffer->capacity, capacity);
    buffer->borrowed = false;
    buffer->capacity = capacity;
}

void buffer_release(Buffer *buffer) {
    if (!buffer->borrowed)
        job_free_block(buffer->job, buffer->data, buffer->capacity);
    *buffer = empty_buffer(buffer->job);
}
