#include "grundy/memory.h"

#include <malloc.h>

enum {
    OWN_MAPPING_SIZE = 256 << 10, // a block this large goes straight back to the system
    KEPT_FREE_SIZE = 1 << 20,
    MOST_IDLE_SIZE = 2 << 20,
};

bool memory_reserve(MemoryPool *pool, size_t bytes) {
    size_t used = atomic_load_explicit(&pool->used, memory_order_relaxed);
    do {
        if (bytes > pool->limit || used > pool->limit - bytes)
            return false;
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    return true;
}

void memory_adopt(MemoryPool *pool, size_t bytes) {
    atomic_fetch_add(&pool->used, bytes);
}

void memory_release(MemoryPool *pool, size_t bytes) {
    atomic_fetch_sub(&pool->used, bytes);
}

// Left alone, glibc raises both thresholds as it sees large blocks freed.
void memory_tune_heap(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_SIZE);
    mallopt(M_TRIM_THRESHOLD, KEPT_FREE_SIZE);
#endif
}

void memory_trim_heap(void) {
#ifdef __GLIBC__
    malloc_trim(KEPT_FREE_SIZE);
#endif
}

static size_t size_in_heap(size_t size) {
    return size < OWN_MAPPING_SIZE ? size : 0;
}

void memory_note_resize(size_t old_size, size_t new_size) {
    static _Thread_local size_t idle;
    idle += size_in_heap(old_size);
    idle -= size_in_heap(new_size) < idle ? size_in_heap(new_size) : idle;
    if (idle >= MOST_IDLE_SIZE) {
        memory_trim_heap();
        idle = 0;
    }
}
