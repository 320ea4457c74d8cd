#include "fill.h"

enum { SLICE = 1 << 16 };

typedef struct {
    Kernel *kernel;
    const void *rules;
    Fill *fill;
} Run;

static size_t largest_value(Job *job, const uint16_t *values, size_t count) {
    uint16_t top = 0;
    for (size_t start = 0; start < count; start += SLICE) {
        size_t end = size_min(start + SLICE, count);
        job_charge(job, (end - start) / 8);
        for (size_t heap = start; heap < end; heap++)
            top = values[heap] > top ? values[heap] : top;
    }
    return top;
}

static void run_kernel(Job *job, void *context) {
    const Run *run = context;
    run->fill->top = largest_value(job, run->fill->values, run->fill->count);
    run->kernel(job, run->rules, run->fill);
}

size_t fill_run(Job *job, Kernel *kernel, const void *rules, Fill fill) {
    JobMark mark = job_mark(job);
    bool finished = job_try(job, run_kernel, &(Run){.kernel = kernel, .rules = rules, .fill = &fill});
    job_rewind(job, mark);
    if (!finished && job->error.code != job->stopped)
        job_fail_again(job);
    return fill.count;
}

void fill_fail_value(Job *job, size_t heap) {
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "value", .limit = VALUE_LIMIT - 1},
             "This game's Grundy values pass %d, the most that its table holds, at a heap of %zu. Try a "
             "smaller heap.",
             VALUE_LIMIT - 1, heap);
}
