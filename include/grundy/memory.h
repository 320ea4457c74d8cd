// The count of bytes that requests in flight hold (--memory-mb). Safe to use from any thread.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t limit;
    atomic_size_t used;
} MemoryPool;

// Counts `bytes` as used, unless that would pass the limit.
bool memory_reserve(MemoryPool *pool, size_t bytes);
// Counts memory that already exists, even past the limit: later reservations then fail.
void memory_adopt(MemoryPool *pool, size_t bytes);
void memory_release(MemoryPool *pool, size_t bytes);
