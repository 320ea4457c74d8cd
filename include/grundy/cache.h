// The tables that requests share, keyed by canonical rules and evicted by recency under a byte budget.
//
// A table is one flat block. Readers hold a counted reference to it and never wait. Only a job that
// needs more than the table holds takes the key's turn to grow it, or waits for the job that has the turn.
#pragma once

#include "grundy/job.h"

// NULL without memory. Evicted tables that are still in use count against `memory`.
Cache *cache_create(size_t byte_limit, MemoryPool *memory);
// No job may still be using it.
void cache_destroy(Cache *cache);

typedef struct {
    uint64_t hits, misses, evictions;
    size_t entries, bytes, byte_limit;
} CacheStats;

CacheStats cache_stats(Cache *cache);
size_t cache_byte_limit(const Cache *cache);
// Whether a table that was last used at `use`, as in Progress, may have been evicted since.
bool cache_has_evicted(Cache *cache, uint64_t use);

// One job's hold on the table under one key. Like a Buffer, it lives until the job rewinds past its opening.
typedef struct Lease Lease;

// Looks nothing up yet. `key` must outlive the lease, and start with the name of the kind of table.
Lease *lease_open(Job *job, const void *key, size_t key_size);
// Drops the table that the lease holds, and points it at another key. Not from the lease's own Need.grow.
void lease_rekey(Lease *lease, const void *key, size_t key_size);

typedef struct {
    // Whether the table is enough. May run under the cache's lock, so it must be quick and cannot fail.
    // NULL if any table under the key is enough.
    bool (*covers)(const void *table, void *context);
    // Makes progress from `table` (NULL at first), with lease_draft and lease_publish. It is called again
    // until the need is covered, and those who wait are served between calls, so long work goes in stages.
    // To keep what it has when job_spend says stop, it publishes and then calls job_fail_stopped.
    // What it takes from job_alloc is released when it returns.
    void (*grow)(Job *job, Lease *lease, const void *table, void *context);
    void *context;
    // For a table that grows toward one goal in a single call: a number for that goal, other than 0. A job
    // does not wait long for one with another aim, and instead goes on with a table that it does not share.
    uint64_t aim;
} Need;

// A table that covers the need. It stays valid until the lease's next lease_require or lease_publish.
const void *lease_require(Job *job, Lease *lease, Need need);
// Takes whatever table the cache has under the key, if the lease holds none. Never waits or fails.
void lease_peek(Lease *lease);
// The table that the lease holds now, or NULL.
const void *lease_table(const Lease *lease);

// For Need.grow: `size` uninitialised bytes, aligned to 16, which are dropped unless published.
void *lease_draft(Job *job, Lease *lease, size_t size);
// Makes the draft longer, and keeps what it holds. It may move.
void *lease_enlarge_draft(Job *job, Lease *lease, size_t size);
// Cuts the draft to `size` bytes (it may move) and makes it the key's table. Of two tables under one key,
// the one with more `progress` is the better start for growth. Never fails.
void lease_publish(Lease *lease, size_t size, uint64_t progress);
// For a table that changes after publication: says that the job has just added to the lease's table, so that
// a time limit can say that asking again goes on. Within Need.grow it stands for all the work since that
// began, as lease_publish does. Never fails, and is cheap enough to call for each addition.
void lease_note_progress(Lease *lease);
