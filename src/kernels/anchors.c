#include "anchors.h"

#include <stdlib.h>

enum {
    SAMPLES_PER_KEY = 16,
    PROBES_PER_MARK = 2,  // in time
    HEAPS_PER_PROBE = 48, // of a row that can be copied in the time of a probe
};

typedef struct {
    uint32_t slot, heap;
} Anchor;

static Anchor anchor_at(const SparseSpace *space, size_t heap) {
    return (Anchor){.slot = (uint32_t)slot_of(space, sparse_key(space, heap)), .heap = (uint32_t)heap};
}

static int by_slot(const void *a, const void *b) {
    return (int)((const Anchor *)a)->slot - (int)((const Anchor *)b)->slot;
}

// One group for each slot, filled up to whole steps by repeating its last anchor.
static Sweep lay_out(Job *job, const Anchor *sorted, size_t count, size_t window, size_t parity) {
    struct SweepGroup *groups = JOB_ARRAY(job, struct SweepGroup, count);
    uint16_t *starts = JOB_ARRAY(job, uint16_t, ANCHORS_PER_STEP * count);
    Sweep sweep = {.row_length = anchors_row_length(window), .groups = groups, .starts = starts};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && sorted[end].slot == sorted[first].slot)
            end++;
        size_t steps = (end - first + ANCHORS_PER_STEP - 1) / ANCHORS_PER_STEP;
        groups[sweep.group_count++] = (struct SweepGroup){(uint16_t)sorted[first].slot, (uint16_t)steps};
        for (size_t i = first; i < first + steps * ANCHORS_PER_STEP; i++) {
            size_t anchor = sorted[size_min(i, end - 1)].heap;
            size_t total = window + ((anchor ^ parity) & 1); // the block's first that these heaps add up to
            *starts++ = sweep_start(sweep.row_length, (total - anchor) / 2);
        }
    }
    return sweep;
}

static Anchors group(Job *job, Anchor *ascending, size_t count) {
    job_charge(job, 100 * count);
    Anchors anchors = {.count = count, .window = count ? (ascending[count - 1].heap + 15) / 16 * 16 : 0};
    qsort(ascending, count, sizeof *ascending, by_slot);
    for (size_t parity = 0; parity < 2; parity++)
        anchors.by_parity[parity] = lay_out(job, ascending, count, anchors.window, parity);
    anchors.work = 10 + (count + 4 * anchors.by_parity[0].group_count + anchors.window / HEAPS_PER_PROBE) / 3;
    return anchors;
}

// A rare heap that is no anchor costs a mark for every total. One that is costs a probe in every row, and if
// it is distant it makes the rows longer.
Anchors anchors_rare(Job *job, const SparseSpace *space, size_t window, size_t rows) {
    const RareHeap *rare = BUFFER_ITEMS(space->rare, RareHeap);
    size_t count = 0;
    int64_t best_saving = 0;
    for (size_t i = 0; i < BUFFER_COUNT(space->rare, RareHeap) && rare[i].heap <= window; i++) {
        int64_t saving = (int64_t)(i * BLOCK_TOTALS * PROBES_PER_MARK) -
                         (int64_t)(rows * (i + rare[i].heap / HEAPS_PER_PROBE));
        if (saving > best_saving) {
            best_saving = saving;
            count = i + 1;
        }
    }
    Anchor *chosen = JOB_ARRAY(job, Anchor, count);
    for (size_t i = 0; i < count; i++)
        chosen[i] = anchor_at(space, rare[i].heap);
    return group(job, chosen, count);
}

Anchors anchors_sampled(Job *job, const SparseSpace *space, size_t window) {
    uint8_t *taken = JOB_ZEROS(job, uint8_t, space->key_count);
    Anchor *chosen = JOB_ARRAY(job, Anchor, size_min(window, SAMPLES_PER_KEY * space->key_count));
    size_t count = 0;
    for (size_t heap = 1; heap <= window; heap++) {
        size_t key = sparse_key(space, heap);
        if (taken[key] < SAMPLES_PER_KEY && (!space->mask || sparse_is_common(space, key))) {
            taken[key]++;
            chosen[count++] = anchor_at(space, heap);
        }
    }
    return group(job, chosen, count);
}
