#include "probes.h"

#include <stdlib.h>

enum {
    MAX_ROW_BITS = 128 << 20, // of all rows together
    MAX_WINDOW = 3 << 14,     // the shifted copies of a row then fit the first cache
    MAX_EPOCH = 1 << 17,
    ROW_SLACK = 4 * BLOCK_TOTALS, // heaps, for the runs that pass the epoch's end
};

struct Probes {
    const SparseSpace *space;
    const Loops *loops;
    size_t block_total;

    size_t origin;   // the first heap in the rows
    size_t recorded; // the first heap that is not in them yet
    size_t row_size;
    uint8_t *rows;       // bit i of a key's row is the heap of its parity among origin + 2i and the next
    uint32_t *last_heap; // by key, among those in the rows

    Anchors rare, sampled;
    uint64_t *frequent; // frequency << 32 | key, for the keys of recent heaps, most frequent first
    size_t frequent_count, frequent_used;

    Lanes *copies;
    Lanes *hits; // by slot while the sweeps last, then transposed
};

static Lanes *allocate_lanes(Job *job, size_t count) {
    char *bytes = job_alloc(job, count + 1, sizeof(Lanes));
    return (Lanes *)(bytes + -(uintptr_t)bytes % sizeof(Lanes));
}

static int descending(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x < y) - (x > y);
}

static void rank_keys(Job *job, Probes *probes) {
    const SparseSpace *space = probes->space;
    uint64_t *ranks = probes->frequent = JOB_ZEROS(job, uint64_t, space->key_count);
    for (size_t heap = probes->origin; heap < probes->block_total; heap++)
        ranks[sparse_key(space, heap)]++;
    for (size_t key = 0; key < space->key_count; key++)
        if (ranks[key])
            ranks[probes->frequent_count++] = ranks[key] << 32 | key;
    job_charge(job, 100 * probes->frequent_count);
    qsort(ranks, probes->frequent_count, sizeof *ranks, descending);
    probes->frequent_used = probes->frequent_count / 8 + 1;
}

static size_t count_common_rows(const Probes *probes) {
    size_t rows = 0;
    for (size_t i = 0; i < probes->frequent_count; i++)
        rows += sparse_is_common(probes->space, (uint32_t)probes->frequent[i]);
    return rows;
}

// The heaps that the rows have room for, in the window and again in the epoch.
static size_t row_room(const SparseSpace *space) {
    return MAX_ROW_BITS / space->key_count;
}

size_t probes_epoch_length(const SparseSpace *space, size_t first_heap) {
    size_t room = row_room(space);
    return room < 4 * (size_t)ROW_SLACK ? 0 : size_min(size_min(MAX_EPOCH, room), first_heap / 2);
}

Probes *probes_create(Job *job, const SparseSpace *space, const Loops *loops, size_t first_total,
                      size_t epoch_length) {
    // Below half of every total, so that an anchor is never its own partner.
    size_t window = size_min(size_min(MAX_WINDOW, row_room(space)), (first_total - 1) / 2) / 16 * 16;
    job_charge(job, 4 * window + 2 * space->key_count);
    Probes *probes = JOB_ARRAY(job, Probes, 1);
    // An odd number of cache lines, so that the rows spread over the cache's sets.
    size_t row_size = 64 * (((window + epoch_length + ROW_SLACK) / 16 / 64 + 1) | 1);
    *probes = (Probes){.space = space,
                       .loops = loops,
                       .block_total = first_total,
                       .origin = first_total - window,
                       .recorded = first_total - window,
                       .row_size = row_size,
                       .rows = job_alloc_zeroed(job, space->key_count, row_size),
                       .last_heap = JOB_ZEROS(job, uint32_t, space->key_count),
                       .copies = allocate_lanes(job, 8 * anchors_row_length(window)),
                       .hits = allocate_lanes(job, space->key_count)};
    rank_keys(job, probes);
    probes->rare = anchors_rare(job, space, window, count_common_rows(probes));
    probes->sampled = anchors_sampled(job, space, window);
    return probes;
}

size_t probes_rare_anchors(const Probes *probes) {
    return probes->rare.count;
}

static void record_heaps(Job *job, Probes *probes, size_t end) {
    job_charge(job, 2 * (end - probes->recorded));
    for (size_t heap = probes->recorded; heap < end; heap++) {
        size_t key = sparse_key(probes->space, heap), bit = (heap - probes->origin) / 2;
        probes->rows[key * probes->row_size + bit / 8] |= (uint8_t)(1 << bit % 8);
        probes->last_heap[key] = (uint32_t)heap;
    }
    probes->recorded = end;
}

static size_t sweep_key(Job *job, const Probes *probes, const Anchors *anchors, size_t key) {
    size_t first_heap = probes->block_total - anchors->window;
    if (probes->last_heap[key] < first_heap)
        return 0;
    job_charge(job, anchors->work);
    probes->loops->sweep(&anchors->by_parity[(key ^ probes->space->phase) & 1],
                         probes->rows + key * probes->row_size + (first_heap - probes->origin) / 16,
                         slot_of(probes->space, key), probes->copies, probes->hits);
    return anchors->work;
}

// More rows leave less to scan for, with falling returns.
static void balance_sweep(Probes *probes, size_t scan_work) {
    size_t used = probes->frequent_used, step = used / 8 + 1;
    if (scan_work * 2 > used * probes->sampled.work)
        probes->frequent_used = size_min(used + step, probes->frequent_count);
    else if (used > step)
        probes->frequent_used = used - step;
}

size_t probes_sweep_block(Job *job, Probes *probes, size_t first_total, size_t known, size_t scan_work) {
    const SparseSpace *space = probes->space;
    size_t work = 8 * space->key_count;
    job_charge(job, work);
    record_heaps(job, probes, known);
    balance_sweep(probes, scan_work);
    probes->block_total = first_total;
    memset(probes->hits, 0, space->key_count * sizeof(Lanes));
    for (size_t key = 0; probes->rare.count && key < space->key_count; key++)
        if (sparse_is_common(space, key))
            work += sweep_key(job, probes, &probes->rare, key);
    for (size_t i = 0; i < probes->frequent_used; i++)
        work += sweep_key(job, probes, &probes->sampled, (uint32_t)probes->frequent[i]);
    for (size_t slot = 0; slot < space->key_count; slot += 64)
        probes->loops->transpose(probes->hits + slot);
    return work;
}

const uint64_t *probes_hits(const Probes *probes, size_t total) {
    size_t lane = (total - probes->block_total) / 2;
    return (const uint64_t *)&probes->hits[slot_of(probes->space, total & 1) + lane % 64] + lane / 64;
}
