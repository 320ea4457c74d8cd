#include "sparse_space.h"

enum {
    MAX_TALLIED = 1 << 24, // heaps; they show the best mask, and their tallies fit the transform's 32 bits
    SLICE = 1 << 14,
};

SparseSpace sparse_space_start(Job *job, const OctalMoves *moves, const Fill *fill) {
    SparseSpace space = {.values = fill->values,
                         .phase = moves->two.takes[0] & 1,
                         .parity_helps = true,
                         .counted = 1,
                         .rare = buffer_create(job)};
    for (size_t i = 0; i < moves->two.count; i++)
        space.parity_helps &= (moves->two.takes[i] & 1) == space.phase;
    return space;
}

static void tally_new_heaps(Job *job, SparseSpace *space, const Fill *fill) {
    size_t key_count = 2 * value_bound(fill->top);
    if (key_count > space->key_count) {
        uint32_t *tallies = JOB_ZEROS(job, uint32_t, key_count);
        for (size_t key = 0; key < space->key_count; key++)
            tallies[key] = space->tallies[key];
        space->tallies = tallies;
        space->key_count = key_count;
    }
    for (size_t end = size_min(fill->count, MAX_TALLIED); space->counted < end;) {
        size_t heap = space->counted, slice_end = size_min(heap + SLICE, end);
        job_charge(job, slice_end - heap);
        for (; heap < slice_end; heap++)
            space->tallies[sparse_key(space, heap)]++;
        space->counted = slice_end;
    }
}

// The Walsh-Hadamard transform of the tallies gives, for every mask at once, rare heaps less common heaps.
static size_t best_mask(Job *job, const SparseSpace *space) {
    JobMark mark = job_mark(job);
    int32_t *balance = job_copy(job, space->tallies, space->key_count, sizeof *balance);
    walsh_transform(job, balance, space->key_count);
    size_t best = 0;
    for (size_t mask = 0; mask < space->key_count; mask += space->parity_helps ? 1 : 2)
        if (balance[mask] < balance[best])
            best = mask;
    size_t rare_count = (size_t)(balance[0] + balance[best]) / 2;
    job_rewind(job, mark);
    // With few values a heap needs only a scan or two of all its splits, and those beat a long list.
    return rare_count * (space->key_count > 256 ? 3 : 12) <= space->counted ? best : 0;
}

void sparse_space_choose(Job *job, SparseSpace *space, const Fill *fill) {
    tally_new_heaps(job, space, fill);
    size_t mask = best_mask(job, space);
    if (mask == space->mask)
        return;
    space->mask = mask;
    space->rare->size = 0;
    for (size_t heap = 1; mask && heap < fill->count;) {
        size_t slice_end = size_min(heap + SLICE, fill->count);
        job_charge(job, slice_end - heap);
        for (; heap < slice_end; heap++)
            sparse_space_note(space, heap);
    }
}
