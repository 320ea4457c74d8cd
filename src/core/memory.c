#include "grundy/memory.h"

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
