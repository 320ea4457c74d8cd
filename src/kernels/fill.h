// What the kernels of one-heap games share: a table in the filling, and the way it stops.
#pragma once

#include "grundy/kernels.h"
#include "grundy/order.h"
#include "loops.h"

enum {
    VALUE_LIMIT = 1 << 16,
    // Marks go in batches, loads before stores: many servers let no load pass a store whose address is
    // unknown.
    MARK_BATCH = 8,
};

typedef struct {
    uint16_t *values;
    size_t count; // of values so far
    size_t to;    // the count to reach
    const Loops *loops;
    size_t top; // the largest value so far; set by fill_run
} Fill;

// Pushes values until the fill is complete. It charges the job like any other code.
typedef void Kernel(Job *job, const void *rules, Fill *fill);

// Runs a kernel and releases its memory. Returns the count reached, which is short if the job had to stop.
size_t fill_run(Job *job, Kernel *kernel, const void *rules, Fill fill);

_Noreturn void fill_fail_value(Job *job, size_t heap);

static inline void fill_push(Job *job, Fill *fill, size_t value) {
    if (value > fill->top) {
        if (value >= VALUE_LIMIT)
            fill_fail_value(job, fill->count);
        fill->top = value;
    }
    progress_show_heap(&job->progress, fill->count);
    fill->values[fill->count++] = (uint16_t)value;
}

// A power of two above `top`, and so above all XORs of values up to it, that is whole words of bits.
static inline size_t value_bound(size_t top) {
    return (size_t)2 << (63 - __builtin_clzll(top | 63));
}

static inline bool set_has(const uint64_t *words, size_t value) {
    return words[value / 64] >> value % 64 & 1;
}

static inline void set_add(uint64_t *words, size_t value) {
    words[value / 64] |= (uint64_t)1 << value % 64;
}

typedef struct {
    const uint32_t *members;
    size_t count;
} SubtractionSet;

Kernel octal_kernel;       // the rules are an OctalCode
Kernel subtraction_kernel; // the rules are a SubtractionSet
Kernel primes_kernel;      // has no rules
