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

// ---- The C library's heap. It keeps a freed block for the thread that allocated it, where no budget counts
// it. These functions hold resident memory close to what the budgets do count.

// Call before starting threads.
void memory_tune_heap(void);
// Gives free pages back to the system.
void memory_trim_heap(void);
// Says that this thread has changed a block's size, from or to 0 for a new or a freed one. Once it has freed
// 2 MiB that it has not used again, this trims the heap, so hold no lock.
void memory_note_resize(size_t old_size, size_t new_size);
