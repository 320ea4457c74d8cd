// The table limit (--max-heap): the largest heap that is solved without a formula or a proved period.
//
// All jobs share the tables in the cache, so the limit belongs to the process and not to a job.
#pragma once

#include "grundy/job.h"

enum { DEFAULT_TABLE_LIMIT = 1 << 25 };
#define HIGHEST_TABLE_LIMIT ((size_t)1 << 32)

// Only while no job runs.
void table_limit_set(size_t heap);
size_t table_limit(void);
// For a table that keeps heaps, or numbers a little above them, in 32 bits.
size_t table_limit_in_32_bits(void);

// For the end of a refusal that names `limit`: a sentence after a space if the setting can raise it, else "".
const char *table_limit_advice(size_t limit);

// Stands for the limit in a game's description.
#define TABLE_LIMIT_NAME "{table limit}"
const char *table_limit_fill_in(Job *job, const char *description);

typedef struct {
    size_t heap;
    size_t bytes;      // of the finished table
    size_t peak_bytes; // while it grows
} TableSize;

// Fails as too large if the memory budget could never hold the table, and says what budget would do.
void table_check_fit(Job *job, TableSize size);
// For a table that has just run out of memory. Fails in the same way, or passes job->error on if the table
// was not the cause.
_Noreturn void table_fail_for_memory(Job *job, TableSize size);
