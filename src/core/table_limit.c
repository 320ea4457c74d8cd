#include "grundy/table_limit.h"

#include "grundy/order.h"
#include "grundy/text.h"

#include <string.h>

enum { MIB = 1 << 20, KERNEL_MIB = 32 };

static const size_t MOST_IN_32_BITS = 4000000000;

static size_t largest_heap = DEFAULT_TABLE_LIMIT;

void table_limit_set(size_t heap) {
    largest_heap = heap;
}

size_t table_limit(void) {
    return largest_heap;
}

size_t table_limit_in_32_bits(void) {
    return size_min(largest_heap, MOST_IN_32_BITS);
}

const char *table_limit_advice(size_t limit) {
    return limit == largest_heap && limit < HIGHEST_TABLE_LIMIT ? " --max-heap raises the limit on tables."
                                                                : "";
}

const char *table_limit_fill_in(Job *job, const char *description) {
    const char *name = strstr(description, TABLE_LIMIT_NAME);
    if (!name)
        return description;
    const char *limit = __builtin_popcountll(largest_heap) == 1
                            ? text_format(job, "2^%d", __builtin_ctzll(largest_heap))
                            : text_format(job, "%zu", largest_heap);
    return text_format(job, "%.*s%s%s", (int)(name - description), description, limit,
                       name + strlen(TABLE_LIMIT_NAME));
}

static size_t mib_needed(const Job *job, TableSize size) {
    return (size.peak_bytes + job->held + job->limits.held_elsewhere) / MIB + KERNEL_MIB;
}

static _Noreturn void refuse(Job *job, TableSize size) {
    size_t budget = job->limits.memory->limit, needed = mib_needed(job, size);
    job_fail(job,
             (Fault){.code = ERROR_TOO_LARGE, .reason = "memory", .scope = SCOPE_MEMORY, .limit = budget},
             "A table up to a heap of %zu needs about %zu MiB, and the memory budget is %zu MiB. Set "
             "--memory-mb %zu, or try a smaller heap.",
             size.heap, needed, budget / MIB, needed);
}

void table_check_fit(Job *job, TableSize size) {
    if (size.bytes >= job->limits.memory->limit)
        refuse(job, size);
}

void table_fail_for_memory(Job *job, TableSize size) {
    if (mib_needed(job, size) > job->limits.memory->limit / MIB)
        refuse(job, size);
    job_fail_again(job);
}
