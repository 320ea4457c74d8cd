// A job's memory: a stack of chunks to allocate from, a stack of cleanups, and counted blocks.
#include "job_memory.h"

#include <stdlib.h>
#include <string.h>

// AddressSanitizer sees only whole chunks unless it is told which bytes are in use.
#if defined(__has_feature)
#define SANITIZING_ADDRESSES __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZING_ADDRESSES 1
#else
#define SANITIZING_ADDRESSES 0
#endif

#if SANITIZING_ADDRESSES
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

enum {
    ALIGNMENT = 16,
    MIN_CHUNK_SIZE = 32 << 10,
    MAX_CHUNK_SIZE = 1 << 20, // unless one allocation needs more
    BYTES_PER_WORK = 4,       // fresh pages are slow to touch
};

typedef struct Chunk {
    struct Chunk *below;
    size_t size; // with this header
    alignas(ALIGNMENT) char bytes[];
} Chunk;

typedef struct Cleanup {
    struct Cleanup *below;
    void (*run)(void *data);
    void *data;
} Cleanup;

static _Noreturn void fail_past_budget(Job *job) {
    size_t limit = job->limits.memory->limit;
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "memory", .scope = SCOPE_MEMORY, .limit = limit},
             "The work needs more than the server's memory budget of %zu MiB. Try a smaller request.",
             limit >> 20);
}

static _Noreturn void fail_for_now(Job *job) {
    job_fail(job, (Fault){.code = ERROR_BUSY, .reason = "memory", .scope = SCOPE_MEMORY},
             "Other requests are using the memory that this one needs. Try again shortly.");
}

void *job_resize_block(Job *job, void *block, size_t old_size, size_t new_size) {
    MemoryPool *pool = job->limits.memory;
    size_t extra = new_size - old_size;
    if (extra > pool->limit || job->held + job->limits.held_elsewhere > pool->limit - extra)
        fail_past_budget(job);
    // The debt stops the job at its next charge. Only an event loop must not even begin on a large block.
    if (!job_spend(job, extra / BYTES_PER_WORK) && job->limits.allowance)
        job_fail_stopped(job);
    if (!memory_reserve(pool, extra)) {
        job_join(job); // what its helpers hold must not fail it
        if (!memory_reserve(pool, extra))
            fail_for_now(job);
    }
    void *resized = realloc(block, new_size > 0 ? new_size : 1);
    if (!resized) {
        memory_release(pool, extra);
        fail_for_now(job);
    }
    memory_note_resize(old_size, new_size);
    job->held += extra;
    return resized;
}

void job_free_block(Job *job, void *block, size_t size) {
    if (!block)
        return;
    free(block);
    memory_note_resize(size, 0);
    job->held -= size;
    memory_release(job->limits.memory, size);
}

void job_disown_block(Job *job, size_t size) {
    job->held -= size;
}

static void free_chunk(Job *job, Chunk *chunk) {
    if (chunk)
        job_free_block(job, chunk, chunk->size);
}

static size_t next_chunk_size(const Job *job) {
    if (job->limits.unbatched_allocation)
        return 0;
    size_t size = job->top.chunk ? 2 * job->top.chunk->size : 0;
    return size < MIN_CHUNK_SIZE ? MIN_CHUNK_SIZE : size > MAX_CHUNK_SIZE ? MAX_CHUNK_SIZE : size;
}

static void push_chunk(Job *job, size_t needed) {
    size_t size = sizeof(Chunk) + needed;
    Chunk *chunk = job->spare;
    if (chunk && chunk->size >= size) {
        job->spare = NULL;
    } else {
        size = size > next_chunk_size(job) ? size : next_chunk_size(job);
        // When an ordinary chunk is needed depends on all that the job did before, and effort must not.
        job->credit += size <= MAX_CHUNK_SIZE ? (int64_t)(size / BYTES_PER_WORK) : 0;
        chunk = job_resize_block(job, NULL, 0, size);
        chunk->size = size;
    }
    chunk->below = job->top.chunk;
    job->top.chunk = chunk;
    job->top.free = chunk->bytes;
    job->top.end = (char *)chunk + chunk->size;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size - sizeof(Chunk));
}

// One chunk is kept, or a loop that rewinds across the end of a chunk would call malloc every time round.
static void pop_chunk(Job *job) {
    Chunk *chunk = job->top.chunk;
    job->top.chunk = chunk->below;
    if (chunk->size > MAX_CHUNK_SIZE || job->limits.unbatched_allocation) {
        free_chunk(job, chunk);
        return;
    }
    free_chunk(job, job->spare);
    job->spare = chunk;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size - sizeof(Chunk));
}

void *job_alloc(Job *job, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        fail_past_budget(job);
    size_t padded = (bytes + SANITIZING_ADDRESSES + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if ((size_t)(job->top.end - job->top.free) < padded)
        push_chunk(job, padded);
    char *start = job->top.free;
    job->top.free += padded;
    ASAN_UNPOISON_MEMORY_REGION(start, bytes);
    return start;
}

void *job_alloc_zeroed(Job *job, size_t count, size_t size) {
    void *items = job_alloc(job, count, size);
    return memset(items, 0, count * size);
}

void *job_copy(Job *job, const void *items, size_t count, size_t size) {
    void *copy = job_alloc(job, count, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

void job_defer(Job *job, void (*cleanup)(void *data), void *data) {
    Cleanup *entry = JOB_ARRAY(job, Cleanup, 1);
    *entry = (Cleanup){.below = job->top.cleanups, .run = cleanup, .data = data};
    job->top.cleanups = entry;
}

void job_rewind(Job *job, JobMark mark) {
    for (Cleanup *entry = job->top.cleanups; entry != mark.cleanups; entry = entry->below)
        entry->run(entry->data);
    char *used_end = job->top.chunk == mark.chunk ? job->top.free : mark.end;
    while (job->top.chunk != mark.chunk)
        pop_chunk(job);
    job->top = mark;
    ASAN_POISON_MEMORY_REGION(mark.free, (uintptr_t)used_end - (uintptr_t)mark.free);
}

// What is kept has a stack of its own, which stands in for the usual one while it is made or released.
static void swap_stacks(Job *job) {
    JobMark top = job->top;
    job->top = job->kept_top;
    job->kept_top = top;
}

static void release_kept(Job *job) {
    job->keeper = 0;
    swap_stacks(job);
    job_rewind(job, (JobMark){0});
    swap_stacks(job);
}

typedef struct {
    void *(*create)(Job *job, const void *context);
    const void *context;
} Keeping;

static void create_kept(Job *job, void *context) {
    const Keeping *keeping = context;
    job->kept = keeping->create(job, keeping->context);
}

void *job_keep(Job *job, uint64_t keeper, void *(*create)(Job *job, const void *context),
               const void *context) {
    release_kept(job);
    swap_stacks(job);
    bool is_made = job_try(job, create_kept, &(Keeping){create, context});
    swap_stacks(job);
    if (!is_made)
        job_fail_again(job);
    job->keeper = keeper;
    return job->kept;
}

static JobMark empty_mark(Job *job) {
    size_t size = job->limits.unbatched_allocation ? 0 : sizeof job->first_chunk;
    return (JobMark){.free = job->first_chunk, .end = job->first_chunk + size};
}

void job_memory_start(Job *job) {
    job->held = 0;
    job->spare = NULL;
    job->top = empty_mark(job);
    job->kept_top = (JobMark){0};
    job->keeper = 0;
    ASAN_POISON_MEMORY_REGION(job->first_chunk, sizeof job->first_chunk);
}

void job_memory_finish(Job *job) {
    job_rewind(job, empty_mark(job));
    release_kept(job);
    free_chunk(job, job->spare);
    job->spare = NULL;
    ASAN_UNPOISON_MEMORY_REGION(job->first_chunk, sizeof job->first_chunk);
}
