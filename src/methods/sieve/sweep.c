#include "sweep.h"

#include "shadows.h"

enum { WORK_PER_SCAN = 100, WORK_PER_OPTION = 4 };

static size_t win_words(const Box *box) {
    return box->size / 64 + 2;
}

typedef struct {
    Sieve *sieve;
    const SieveLayout *layout;
    Shadows shadows;
    Scan scan;
    bool misere;
} Sweep;

static bool has_winning_move(Job *job, const Sweep *sweep) {
    const Scan *scan = &sweep->scan;
    const Box *box = &sweep->sieve->box;
    if (scan_leaf_count(scan) == 0)
        return !sweep->misere;
    job_charge(job, WORK_PER_OPTION * scan_size(scan));
    for (size_t move = 0, index = 0, stride = scan->count == 0 ? box_index(box, &scan->stretch.step) : 0;
         move < scan_size(scan); move++, index += stride) {
        if (move == 0 || scan->count > 0) {
            Tuple option = scan_leaf(scan, move, 0);
            index = box_index(box, &option);
        }
        if (!sieve_is_marked(sweep->sieve, index))
            return true;
    }
    return false;
}

// The piece is not marked, so no move along a line wins.
static bool wins(Job *job, Sweep *sweep, const Tuple *piece) {
    Lines lines = sweep->layout->lines;
    Scan *scan = &sweep->scan;
    bool has_move = false;
    for (size_t rule = 0; rule < scan->loops.program->rule_count; rule++) {
        if (lines.is_lined[rule])
            continue;
        scan->rule_end = rule + 1;
        for (scan_start(scan, piece, rule); scan_next(scan); has_move = true)
            if (has_winning_move(job, sweep))
                return true;
    }
    for (size_t i = 0; sweep->misere && !has_move && i < lines.count; i++)
        has_move = tuple_is_within(&lines.at[i].offset, piece);
    return sweep->misere && !has_move;
}

static void sweep_row(Job *job, Sweep *sweep, size_t end) {
    Sieve *sieve = sweep->sieve;
    for (; (sieve->done = sieve_next_unmarked(sieve, sieve->done, end)) < end; sieve->done++) {
        job_charge(job, WORK_PER_SCAN);
        Tuple piece = box_piece(&sieve->box, sieve->done);
        if (wins(job, sweep, &piece)) {
            sieve->wins[sieve->done / 64] |= (uint64_t)1 << sieve->done % 64;
        } else {
            shadows_cast(job, &sweep->shadows, &piece, sieve->wins);
            rays_mark(job, sweep->layout->rays, &piece, sieve->wins);
        }
    }
}

static void sweep_box(Job *job, void *context) {
    Sweep *sweep = context;
    Sieve *sieve = sweep->sieve;
    size_t length = sweep->shadows.row_length;
    for (size_t start = sieve->done / length * length; start < sieve->box.size; start += length) {
        shadows_enter_row(job, &sweep->shadows, start, sieve->wins, sieve->wins + win_words(&sieve->box));
        sweep_row(job, sweep, start + length);
    }
}

void sweep_publish(Job *job, Lease *lease, const Sieve *last, const SieveLayout *layout,
                   const Workshop *workshop, Sought sought) {
    Sweep sweep = {.layout = layout,
                   .shadows = shadows_create(job, layout->lines, &layout->box),
                   .misere = sought == SEEK_MISERE_WINNERS};
    workshop_scan(job, workshop, sought, &sweep.scan);
    sweep.scan.least_stretch = LONG_STRETCH / 4;
    size_t size = sizeof(Sieve) + (win_words(&layout->box) + sweep.shadows.words) * sizeof(uint64_t);
    Sieve *sieve = sweep.sieve = lease_draft(job, lease, size);
    if (last && tuple_equal(&last->box.corner, &layout->box.corner))
        memcpy(sieve, last, size);
    else
        *(Sieve *)memset(sieve, 0, size) = (Sieve){layout->box, .is_lined = layout->is_lined};
    bool is_finished = job_try(job, sweep_box, &sweep);
    lease_publish(lease, size, sieve->done);
    if (!is_finished)
        job_fail_again(job);
}
