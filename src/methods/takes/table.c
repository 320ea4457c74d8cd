// The table is cached, and grows in stages from where it stopped.
#include "stage.h"

#include "grundy/cache.h"
#include "grundy/order.h"
#include "grundy/table_limit.h"

enum { MIN_STAGE = 1024, OVERSHOOT_DIVISOR = 8 };

typedef struct {
    size_t count;
    uint32_t distances[];
} Table;

typedef struct {
    const Rules *rules;
    bool misere;
    size_t heap;
} Demand;

static bool covers(const void *table, void *demand) {
    return ((const Demand *)demand)->heap < ((const Table *)table)->count;
}

static size_t table_size(size_t count) {
    return sizeof(Table) + count * sizeof(uint32_t);
}

// Each stage copies the table, so it is at least a fixed share longer than the last. One that would end just
// short of the goal goes on to it.
static size_t stage_end(size_t from, size_t heap) {
    size_t goal = size_max(heap + 1, from + from / OVERSHOOT_DIVISOR), step = size_max(from, MIN_STAGE);
    return size_min(from + step + step / 2 >= goal ? goal : from + step, table_limit_in_32_bits() + 1);
}

static void grow(Job *job, Lease *lease, const void *shorter, void *context) {
    const Demand *demand = context;
    const Table *old = shorter;
    // The last stage lies beside the new one, and the lists of takes beside both.
    size_t bytes = table_size(demand->heap + 1);
    table_check_fit(job,
                    (TableSize){.heap = demand->heap, .bytes = bytes, .peak_bytes = 2 * bytes + bytes / 4});
    Stage stage = {.from = old ? old->count : 0, .misere = demand->misere};
    stage.to = stage_end(stage.from, demand->heap);
    TakeLists takes = {buffer_create(job), buffer_create(job)};
    demand->rules->facts.takes(job, demand->rules, stage.to - 1, takes);
    stage.partial = takes_in(takes.partial);
    stage.whole = takes_in(takes.whole);

    Table *table = lease_draft(job, lease, table_size(stage.to));
    stage.distances = table->distances;
    if (old)
        memcpy(table->distances, old->distances, stage.from * sizeof(uint32_t));
    stage.from = stage_by_levels(job, &stage);
    size_t reached = table->count = stage.from < stage.to ? stage_sieve(job, &stage) : stage.to;
    lease_publish(lease, table_size(reached), reached);
    if (reached < stage.to && reached <= demand->heap)
        job_fail_stopped(job);
}

const uint32_t *take_table_require(Job *job, const Rules *rules, bool misere, size_t heap) {
    Buffer *key = buffer_create(job);
    buffer_append(key, "distances", sizeof "distances");
    buffer_append(key, rules->game->name, strlen(rules->game->name) + 1);
    buffer_append(key, &misere, sizeof misere);
    buffer_append(key, rules->key, rules->key_size);
    Need need = {.covers = covers, .grow = grow, .context = &(Demand){rules, misere, heap}};
    return ((const Table *)lease_require(job, lease_open(job, key->data, key->size), need))->distances;
}
