// Take-and-break games that leave at most two heaps, without looking at most splits.
//
// Every split to a common key has a rare part (sparse_space.h). Probes (probes.h) try the first rare heaps
// for a whole block of heaps at once; the splits that they cannot see, with a part in the block itself or
// with a later rare heap, are marked heap by heap. After that a common value that has not shown is no option.
// Nearly all rare values are options, and the probes show most of them; for each of the others below the mex,
// all splits are scanned until one has it. So the mask and the probes decide how long a heap takes, never its
// value.
#include "probes.h"

typedef struct {
    const OctalMoves *moves;
    Fill *fill;
    SparseSpace *space;
    Probes *probes;
    size_t block_start; // the first heap that the probes did not see
    size_t near_count;  // of rare anchors that can have a partner in the block
    uint32_t *marks;    // by value: the stamp of the last heap that was marked as having it for an option
    uint32_t stamp;     // counts the epoch's heaps from 1, since a heap itself may not fit
    size_t scan_work;   // on scans that found a split, in this block
    size_t work;        // in this epoch
} Search;

static void charge(Job *job, Search *search, size_t work) {
    job_charge(job, work);
    search->work += work;
}

static void mark_rare_splits(const Search *search, const RareHeap *rare, const RareHeap *end, size_t total) {
    const uint16_t *values = search->fill->values;
    uint32_t *marks = search->marks, stamp = search->stamp;
    for (; end - rare >= MARK_BATCH; rare += MARK_BATCH) {
        uint32_t reached[MARK_BATCH];
        for (size_t i = 0; i < MARK_BATCH; i++)
            reached[i] = values[total - rare[i].heap] ^ rare[i].value;
        for (size_t i = 0; i < MARK_BATCH; i++)
            marks[reached[i]] = stamp;
    }
    for (; rare < end; rare++)
        marks[values[total - rare->heap] ^ rare->value] = stamp;
}

static void mark_options(Job *job, Search *search, size_t heap) {
    const OctalMoves *moves = search->moves;
    const RareHeap *rare = BUFFER_ITEMS(search->space->rare, RareHeap);
    size_t anchors = probes_rare_anchors(search->probes), end = BUFFER_COUNT(search->space->rare, RareHeap);
    while (search->near_count < anchors && rare[search->near_count].heap <= heap - search->block_start)
        search->near_count++;
    for (size_t i = 0; i < moves->two.count && end > 0; i++) {
        size_t total = heap - moves->two.takes[i];
        while (end > anchors && rare[end - 1].heap >= total)
            end--;
        charge(job, search, (search->near_count + end - anchors) * 3 / 4 + 2);
        mark_rare_splits(search, rare, rare + search->near_count, total);
        mark_rare_splits(search, rare + anchors, rare + end, total);
    }
    // Equal parts have the key 0, which is rare, so it is left to a scan.
    if (moves->code->unequal && !sparse_is_common(search->space, (heap - moves->two.takes[0]) & 1))
        search->marks[0] = 0;
    for (size_t i = 0; i < moves->one.count; i++)
        search->marks[search->fill->values[heap - moves->one.takes[i]]] = search->stamp;
}

static bool scan_splits(Job *job, Search *search, size_t heap, size_t value) {
    const Takes *two = &search->moves->two;
    for (size_t i = 0; i < two->count; i++) {
        size_t total = heap - two->takes[i], end = (total + 2 - search->moves->code->unequal) / 2;
        size_t part = search->fill->loops->find_split(search->fill->values, total, 1, end, (uint16_t)value);
        size_t work = 20 + part / 20;
        charge(job, search, work);
        if (part < end) {
            search->scan_work += work;
            return true;
        }
    }
    return false;
}

static size_t mex(Job *job, Search *search, size_t heap) {
    const Takes *two = &search->moves->two;
    size_t bound = search->space->key_count / 2, parity = (heap - two->takes[0]) & 1;
    charge(job, search, 20 + search->moves->one.count + two->count * bound / 64);
    const uint64_t *hits[MAX_CODE_DIGITS + 1];
    for (size_t i = 0; i < two->count; i++)
        hits[i] = probes_hits(search->probes, heap - two->takes[i]);
    for (size_t word = 0; word < bound / 64; word++) {
        uint64_t unseen = UINT64_MAX;
        for (size_t i = 0; i < two->count; i++)
            unseen &= ~hits[i][word * HITS_STRIDE];
        for (; unseen; unseen &= unseen - 1) {
            size_t value = 64 * word + (size_t)__builtin_ctzll(unseen);
            if (search->marks[value] != search->stamp &&
                (sparse_is_common(search->space, value << 1 | parity) ||
                 !scan_splits(job, search, heap, value)))
                return value;
        }
    }
    return bound;
}

// Stops early at a value that the rows have no room for. False if it gives up as slower than the dense
// kernel.
static bool fill_epoch(Job *job, const OctalMoves *moves, Fill *fill, SparseSpace *space, size_t end) {
    size_t start = fill->count, bound = space->key_count / 2;
    size_t reach = moves->two.takes[moves->two.count - 1];
    reach += (start - reach) & 1; // blocks start at even totals
    size_t block = (BLOCK_TOTALS - (reach - moves->two.takes[0])) / 16 * 16;
    Search search = {.moves = moves,
                     .fill = fill,
                     .space = space,
                     .probes = probes_create(job, space, fill->loops, start - reach, end - start),
                     .marks = JOB_ZEROS(job, uint32_t, bound)};
    size_t dense_work = start / 3 + bound / 8, grace = size_min((end - start) / 8, 4 * block);
    for (size_t heap = start; heap < end && fill->top < bound; heap++) {
        if (search.work > (heap - start + grace) * dense_work)
            return false;
        if (heap == start || heap == search.block_start + block) {
            search.work += probes_sweep_block(job, search.probes, heap - reach, heap, search.scan_work);
            search.block_start = heap;
            search.near_count = search.scan_work = 0;
        }
        search.stamp++;
        mark_options(job, &search, heap);
        fill_push(job, fill, mex(job, &search, heap));
        sparse_space_note(space, heap);
    }
    return true;
}

void octal_fill_sparse(Job *job, const OctalMoves *moves, Fill *fill) {
    SparseSpace space = sparse_space_start(job, moves, fill);
    while (fill->count < fill->to) {
        sparse_space_choose(job, &space, fill);
        size_t length = probes_epoch_length(&space, fill->count);
        size_t end = length ? size_min(fill->count + length, fill->to) : fill->to;
        JobMark mark = job_mark(job);
        bool paid = length && fill_epoch(job, moves, fill, &space, end);
        job_rewind(job, mark);
        if (paid)
            continue;
        size_t heap = fill->count;
        octal_fill_dense(job, moves, fill, end);
        for (; heap < end; heap++)
            sparse_space_note(&space, heap);
    }
}
