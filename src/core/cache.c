// One mutex guards the index, the recency list and the turns. It is held for a lookup or a swap of
// pointers, never while a table is computed.
#include "grundy/cache.h"

#include "grundy/hash.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    BUCKETS = 1 << 16,
    MALLOC_OVERHEAD = 32,
    MIN_ENTRY_COST = 1024, // bounds the number of entries, and so the length of a bucket
    WAIT_SLICE_NS = 10000000,
    PATIENCE_NS = 2000000, // with a job of another aim
    DROPPED_BETWEEN_TRIMS = 8 << 20,
};

typedef struct {
    atomic_size_t references;
    size_t size; // with this header; counted in the cache while an entry holds the table, else in the pool
    uint64_t progress;
    _Atomic uint64_t last_use; // as Cache.uses counts; 0 unless an entry holds the table
    alignas(16) char bytes[];
} Table;

typedef struct Entry {
    struct Entry *next_in_bucket;
    struct Entry *newer, *older; // only an entry with a table is in the recency list
    Table *table;
    unsigned visitors; // jobs that have the turn or wait for it; they keep the entry alive
    bool turn_taken;
    uint64_t aim;              // of the job that has the turn
    bool is_outgrown;          // the last table to be published was too large to store
    _Atomic uint64_t advances; // rises when the job that has the turn adds to the stored table
    uint64_t hash;
    size_t key_size;
    char key[];
} Entry;

struct Cache {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    MemoryPool *memory;
    CacheStats stats;
    Entry *newest, *oldest;
    uint64_t uses, last_evicted_use;
    size_t dropped_bytes; // of tables, since the heap was last trimmed for them
    Entry *buckets[BUCKETS];
};

struct Lease {
    Job *job;
    Cache *cache;
    const void *key;
    size_t key_size;
    uint64_t hash;
    Table *table, *draft;
    Entry *entry; // while this lease has the turn
    bool has_had_turn, has_left_seat;
    bool is_apart;                // its table is its own
    Tally at_first_turn, at_turn; // the job's progress then
};

static void table_release(Cache *cache, Table *table) {
    if (table && atomic_fetch_sub(&table->references, 1) == 1) {
        memory_release(cache->memory, table->size);
        free(table);
    }
}

static uint64_t last_use_of(const Table *table) {
    return table ? atomic_load_explicit(&table->last_use, memory_order_relaxed) : 0;
}

// ---- The index. These functions need the lock.

static size_t cost_of(const Entry *entry, const Table *table) {
    size_t cost = sizeof(Entry) + entry->key_size + table->size + MALLOC_OVERHEAD;
    return cost < MIN_ENTRY_COST ? MIN_ENTRY_COST : cost;
}

static Entry *find_entry(const Lease *lease) {
    Entry *entry = lease->cache->buckets[lease->hash % BUCKETS];
    while (entry && (entry->hash != lease->hash || entry->key_size != lease->key_size ||
                     memcmp(entry->key, lease->key, lease->key_size) != 0))
        entry = entry->next_in_bucket;
    return entry;
}

static Entry *add_entry(const Lease *lease) {
    Entry *entry = malloc(sizeof(Entry) + lease->key_size);
    if (!entry)
        return NULL;
    Entry **bucket = &lease->cache->buckets[lease->hash % BUCKETS];
    *entry = (Entry){.next_in_bucket = *bucket, .hash = lease->hash, .key_size = lease->key_size};
    memcpy(entry->key, lease->key, lease->key_size);
    *bucket = entry;
    return entry;
}

static void remove_if_unused(Cache *cache, Entry *entry) {
    if (entry->table || entry->visitors > 0)
        return;
    Entry **link = &cache->buckets[entry->hash % BUCKETS];
    while (*link != entry)
        link = &(*link)->next_in_bucket;
    *link = entry->next_in_bucket;
    free(entry);
}

static void unlist(Cache *cache, Entry *entry) {
    *(entry->newer ? &entry->newer->older : &cache->newest) = entry->older;
    *(entry->older ? &entry->older->newer : &cache->oldest) = entry->newer;
}

static void list_as_newest(Cache *cache, Entry *entry) {
    entry->newer = NULL;
    entry->older = cache->newest;
    *(cache->newest ? &cache->newest->newer : &cache->oldest) = entry;
    cache->newest = entry;
    atomic_store_explicit(&entry->table->last_use, ++cache->uses, memory_order_relaxed);
}

static void drop_table(Cache *cache, Entry *entry) {
    Table *table = entry->table;
    unlist(cache, entry);
    cache->stats.bytes -= cost_of(entry, table);
    cache->dropped_bytes += cost_of(entry, table);
    cache->stats.entries--;
    entry->table = NULL;
    atomic_store_explicit(&table->last_use, 0, memory_order_relaxed);
    // References are only taken under the lock, so a table with no other one cannot gain one now.
    if (atomic_load(&table->references) == 1) {
        free(table);
    } else {
        memory_adopt(cache->memory, table->size);
        table_release(cache, table);
    }
    remove_if_unused(cache, entry);
}

// A table that the cache could never hold stays with its lease, and the entry keeps what it had.
static void store_table(Cache *cache, Entry *entry, Table *table) {
    size_t cost = cost_of(entry, table);
    entry->is_outgrown = cost > cache->stats.byte_limit;
    if (entry->is_outgrown)
        return;
    if (entry->table)
        drop_table(cache, entry);
    while (cache->stats.bytes > cache->stats.byte_limit - cost) {
        cache->last_evicted_use = last_use_of(cache->oldest->table);
        drop_table(cache, cache->oldest);
        cache->stats.evictions++;
    }
    atomic_fetch_add(&table->references, 1);
    memory_release(cache->memory, table->size);
    entry->table = table;
    list_as_newest(cache, entry);
    cache->stats.bytes += cost;
    cache->stats.entries++;
}

static bool is_enough(const Table *table, Need need) {
    return !need.covers || need.covers(table->bytes, need.context);
}

// Takes the entry's table if it covers the need or is the better start, and says whether it covers.
static bool catch_up(Lease *lease, Entry *entry, Need need) {
    Table *table = entry ? entry->table : NULL;
    if (!table)
        return false;
    unlist(lease->cache, entry);
    list_as_newest(lease->cache, entry);
    bool covers = is_enough(table, need);
    if (covers || !lease->table || table->progress >= lease->table->progress) {
        atomic_fetch_add(&table->references, 1);
        table_release(lease->cache, lease->table);
        lease->table = table;
    }
    return covers;
}

static void wait_briefly(Cache *cache, long nanoseconds) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += nanoseconds;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&cache->changed, &cache->lock, &until);
}

// Like a wait, this lets go of the lock for a while.
static void leave_seat(Lease *lease) {
    pthread_mutex_unlock(&lease->cache->lock);
    lease->job->limits.seat.leave(lease->job);
    lease->has_left_seat = true;
    pthread_mutex_lock(&lease->cache->lock);
}

typedef enum { COVERED, TURN_TAKEN, GONE_APART, JOB_STOPPED, NO_MEMORY } Visit;

// Time spent waiting is as good as kept if the stored table grew in it, or is still being grown.
static void account_for_wait(Lease *lease, const Entry *entry, Tally since, uint64_t advances) {
    if (entry->table && !entry->is_outgrown && (entry->turn_taken || entry->advances != advances))
        progress_keep(&lease->job->progress, since, last_use_of(entry->table));
}

// Waiting counts as work, so that a method that only waits gives way to the next.
static Visit await_turn(Lease *lease, Entry *entry, Need need) {
    Job *job = lease->job;
    Tally since = job->progress.tally;
    uint64_t advances = entry->advances;
    int64_t waited = 0;
    Visit outcome = TURN_TAKEN;
    while (entry->turn_taken && outcome == TURN_TAKEN) {
        bool is_for_another = need.aim != entry->aim;
        if (is_for_another && waited >= PATIENCE_NS)
            return GONE_APART;
        if (!job_renew_credit(job)) {
            outcome = JOB_STOPPED;
            break;
        }
        double start = job_clock();
        if (job->limits.seat.leave && !lease->has_left_seat && !is_for_another)
            leave_seat(lease);
        else
            wait_briefly(lease->cache, is_for_another ? PATIENCE_NS : WAIT_SLICE_NS);
        int64_t nanoseconds = (int64_t)((job_clock() - start) * 1e9);
        waited += nanoseconds;
        job->credit -= is_for_another ? 0 : nanoseconds;
        outcome = catch_up(lease, entry, need) ? COVERED : TURN_TAKEN;
    }
    account_for_wait(lease, entry, since, advances);
    return outcome;
}

static Visit visit(Lease *lease, Need need) {
    Cache *cache = lease->cache;
    Entry *entry = find_entry(lease);
    if (catch_up(lease, entry, need)) {
        cache->stats.hits++;
        return COVERED;
    }
    cache->stats.misses++;
    entry = entry ? entry : add_entry(lease);
    if (!entry)
        return NO_MEMORY;
    entry->visitors++;
    Visit outcome = entry->turn_taken ? await_turn(lease, entry, need) : TURN_TAKEN;
    if (outcome != TURN_TAKEN) {
        entry->visitors--;
        return outcome;
    }
    lease->at_turn = lease->job->progress.tally;
    if (!lease->has_had_turn)
        lease->at_first_turn = lease->at_turn;
    lease->has_had_turn = true;
    entry->turn_taken = true;
    entry->aim = need.aim;
    lease->entry = entry;
    return TURN_TAKEN;
}

// ---- Leases

static void drop_draft(Lease *lease) {
    if (lease->draft)
        job_free_block(lease->job, lease->draft, lease->draft->size);
    lease->draft = NULL;
}

static void lease_close(void *data) {
    Lease *lease = data;
    size_t size = lease->table && !last_use_of(lease->table) ? lease->table->size : 0;
    table_release(lease->cache, lease->table);
    memory_note_resize(size, 0); // a table that the cache does not hold ends with its last lease
}

Lease *lease_open(Job *job, const void *key, size_t key_size) {
    job_charge(job, key_size / 4);
    Lease *lease = JOB_ARRAY(job, Lease, 1);
    *lease = (Lease){
        .job = job, .cache = job->limits.cache, .key = key, .key_size = key_size, .is_apart = job->is_apart};
    job_defer(job, lease_close, lease);
    return lease;
}

void lease_rekey(Lease *lease, const void *key, size_t key_size) {
    table_release(lease->cache, lease->table);
    lease->table = NULL;
    lease->has_had_turn = false;
    lease->key = key;
    lease->key_size = key_size;
    lease->hash = 0;
}

// Many leases are never used, so a key is hashed only on the way to the index.
static void lock_for(Lease *lease) {
    if (!lease->hash)
        lease->hash = hash_bytes(lease->key, lease->key_size);
    pthread_mutex_lock(&lease->cache->lock);
}

void lease_note_progress(Lease *lease) {
    Progress *progress = &lease->job->progress;
    uint64_t use = last_use_of(lease->table);
    if (!use)
        return;
    progress_keep(progress, lease->entry ? lease->at_turn : progress->tally, use);
    if (lease->entry) { // only the job that has the turn writes the count, so it needs no atomic addition
        uint64_t advances = atomic_load_explicit(&lease->entry->advances, memory_order_relaxed);
        atomic_store_explicit(&lease->entry->advances, advances + 1, memory_order_relaxed);
    }
}

void lease_peek(Lease *lease) {
    if (lease->table || lease->is_apart)
        return;
    lock_for(lease);
    lease->cache->stats.hits += catch_up(lease, find_entry(lease), (Need){0});
    pthread_mutex_unlock(&lease->cache->lock);
}

const void *lease_table(const Lease *lease) {
    return lease->table ? lease->table->bytes : NULL;
}

void *lease_draft(Job *job, Lease *lease, size_t size) {
    drop_draft(lease);
    return lease_enlarge_draft(job, lease, size);
}

void *lease_enlarge_draft(Job *job, Lease *lease, size_t size) {
    size = size > SIZE_MAX - sizeof(Table) ? SIZE_MAX : sizeof(Table) + size;
    lease->draft = job_resize_block(job, lease->draft, lease->draft ? lease->draft->size : 0, size);
    lease->draft->size = size;
    return lease->draft->bytes;
}

void lease_publish(Lease *lease, size_t size, uint64_t progress) {
    Cache *cache = lease->cache;
    Table *table = lease->draft;
    lease->draft = NULL;
    job_disown_block(lease->job, table->size);
    size += sizeof(Table);
    Table *cut = size < table->size ? realloc(table, size) : NULL;
    if (cut) {
        table = cut;
        memory_release(cache->memory, table->size - size);
        table->size = size;
    }
    atomic_init(&table->references, 1);
    atomic_init(&table->last_use, 0);
    table->progress = progress;
    table_release(cache, lease->table);
    lease->table = table;
    if (lease->is_apart)
        return;

    pthread_mutex_lock(&cache->lock);
    store_table(cache, lease->entry, table);
    // The next request would outgrow the cache at the same place, so the earlier stages are no help either.
    if (lease->entry->is_outgrown)
        progress_retract(&lease->job->progress, lease->at_first_turn);
    else
        lease_note_progress(lease);
    // What is dropped stays with the threads that allocated it, and they may have no use for it.
    bool should_trim = cache->dropped_bytes >= DROPPED_BETWEEN_TRIMS;
    if (should_trim)
        cache->dropped_bytes = 0;
    pthread_cond_broadcast(&cache->changed);
    pthread_mutex_unlock(&cache->lock);
    if (should_trim)
        memory_trim_heap();
}

static void end_turn(Lease *lease) {
    drop_draft(lease);
    if (lease->is_apart)
        return;
    pthread_mutex_lock(&lease->cache->lock);
    lease->entry->turn_taken = false;
    lease->entry->visitors--;
    remove_if_unused(lease->cache, lease->entry);
    pthread_cond_broadcast(&lease->cache->changed);
    pthread_mutex_unlock(&lease->cache->lock);
    lease->entry = NULL;
}

typedef struct {
    Lease *lease;
    Need need;
} Growth;

static void grow_once(Job *job, void *context) {
    const Growth *growth = context;
    job_charge(job, 1);
    growth->need.grow(job, growth->lease, lease_table(growth->lease), growth->need.context);
}

static Visit seek_turn(Lease *lease, Need need) {
    lock_for(lease);
    Visit outcome = visit(lease, need);
    pthread_mutex_unlock(&lease->cache->lock);
    if (lease->has_left_seat)
        lease->job->limits.seat.retake(lease->job);
    lease->has_left_seat = false;
    if (outcome == GONE_APART) {
        table_release(lease->cache, lease->table);
        lease->table = NULL;
        lease->is_apart = true;
    }
    return outcome;
}

const void *lease_require(Job *job, Lease *lease, Need need) {
    while (!lease->table || !is_enough(lease->table, need)) {
        Visit outcome = lease->is_apart ? GONE_APART : seek_turn(lease, need);
        if (outcome == COVERED)
            break;
        if (outcome == JOB_STOPPED)
            job_fail_stopped(job);
        if (outcome == NO_MEMORY)
            job_fail(job, (Fault){.code = ERROR_BUSY, .reason = "memory", .scope = SCOPE_MEMORY},
                     "The server is out of memory.");

        JobMark mark = job_mark(job);
        bool grew = job_try(job, grow_once, &(Growth){.lease = lease, .need = need});
        job_rewind(job, mark);
        end_turn(lease);
        if (!grew)
            job_fail_again(job);
    }
    return lease_table(lease);
}

// ---- The cache as a whole

Cache *cache_create(size_t byte_limit, MemoryPool *memory) {
    Cache *cache = calloc(1, sizeof(Cache));
    if (!cache)
        return NULL;
    cache->memory = memory;
    cache->stats.byte_limit = byte_limit;
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&cache->changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
}

void cache_destroy(Cache *cache) {
    if (!cache)
        return;
    while (cache->oldest)
        drop_table(cache, cache->oldest);
    pthread_cond_destroy(&cache->changed);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

CacheStats cache_stats(Cache *cache) {
    pthread_mutex_lock(&cache->lock);
    CacheStats stats = cache->stats;
    pthread_mutex_unlock(&cache->lock);
    return stats;
}

// Tables go in the order of their last use.
bool cache_has_evicted(Cache *cache, uint64_t use) {
    pthread_mutex_lock(&cache->lock);
    bool has_evicted = cache->last_evicted_use >= use;
    pthread_mutex_unlock(&cache->lock);
    return has_evicted;
}

size_t cache_byte_limit(const Cache *cache) {
    return cache->stats.byte_limit;
}
