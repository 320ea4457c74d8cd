// The table is cached, and grows in stages from where it stopped.
#include "stage.h"

#include "grundy/order.h"
#include "grundy/rows.h"
#include "grundy/table_limit.h"

enum { MIN_STAGE = 1024, OVERSHOOT_DIVISOR = 8 };

typedef struct {
    const Rules *rules;
    bool misere;
} Demand;

static size_t table_size(size_t count) {
    return count * sizeof(uint32_t);
}

// Each stage copies the table, so it is at least a fixed share longer than the last. One that would end just
// short of the goal goes on to it.
static size_t stage_end(Job *job, const void *demand, size_t from, size_t heap) {
    // The last stage lies beside the new one, and the lists of takes beside both.
    size_t bytes = table_size(heap + 1);
    table_check_fit(job, (TableSize){.heap = heap, .bytes = bytes, .peak_bytes = 2 * bytes + bytes / 4});
    size_t goal = size_max(heap + 1, from + from / OVERSHOOT_DIVISOR), step = size_max(from, MIN_STAGE);
    return size_min(from + step + step / 2 >= goal ? goal : from + step, table_limit_in_32_bits() + 1);
}

static size_t fill(Job *job, const void *context, void *distances, size_t from, size_t to) {
    const Demand *demand = context;
    TakeLists takes = {buffer_create(job), buffer_create(job)};
    demand->rules->facts.takes(job, demand->rules, to - 1, takes);
    Stage stage = {.from = from,
                   .to = to,
                   .misere = demand->misere,
                   .distances = distances,
                   .partial = takes_in(takes.partial),
                   .whole = takes_in(takes.whole)};
    stage.from = stage_by_levels(job, &stage);
    return stage.from < to ? stage_sieve(job, &stage) : to;
}

const uint32_t *take_table_require(Job *job, const Rules *rules, bool misere, size_t heap) {
    Buffer *key = buffer_create(job);
    buffer_append(key, "distances", sizeof "distances");
    buffer_append(key, rules->game->name, strlen(rules->game->name) + 1);
    buffer_append(key, &misere, sizeof misere);
    buffer_append(key, rules->key, rules->key_size);
    static const RowKind kind = {table_size, stage_end, fill};
    return rows_require(job, lease_open(job, key->data, key->size), &kind, &(Demand){rules, misere}, heap);
}
