#include "sieve.h"

#include "rays.h"

#include "grundy/bits.h"

enum { WORK_PER_SCAN = 100, WORK_PER_OPTION = 4, HEADROOM_DIVISOR = 8 };

struct Sieve {
    Box box;
    size_t done;     // pieces
    bool is_refused; // the rules do not suit it
    uint64_t wins[];
};

// A piece takes a bit, so this is a byte for each heap of the table limit.
static uint64_t most_pieces(void) {
    return 8 * table_limit();
}

static size_t sieve_size(const Box *box) {
    return sizeof(Sieve) + (box->size / 64 + 1) * sizeof(uint64_t);
}

static bool is_marked(const Sieve *sieve, size_t index) {
    return sieve->wins[index / 64] >> index % 64 & 1;
}

// The first piece from `index` on that is not marked, or the size of the box.
static size_t next_unmarked(const Sieve *sieve, size_t index) {
    uint64_t unmarked = ~sieve->wins[index / 64] >> index % 64;
    for (; !unmarked; unmarked = ~sieve->wins[index / 64])
        index = index / 64 * 64 + 64;
    return index + bits_lowest(unmarked);
}

// ---- Sieving

typedef struct {
    Sieve *sieve;
    Scan scan;
    Rays *rays;
} Sweep;

static bool is_below(const Tuple *option, const Tuple *piece) {
    return tuple_is_within(option, piece) && !tuple_equal(option, piece);
}

// Whether the block or stretch has a move to a loss. Its options must lie below the piece.
static Verdict judge_moves(Job *job, const Sweep *sweep, const Tuple *piece) {
    const Scan *scan = &sweep->scan;
    const Box *box = &sweep->sieve->box;
    if (scan_leaf_count(scan) == 0)
        return VERDICT_WIN;
    uint64_t count = scan_size(scan);
    bool is_stretch = scan->count == 0;
    Tuple option = scan_leaf(scan, count - 1, 0);
    if (!is_below(&option, piece))
        return VERDICT_UNKNOWN;
    job_charge(job, WORK_PER_OPTION * count);
    for (size_t move = 0, index = 0, stride = is_stretch ? box_index(box, &scan->stretch.step) : 0;
         move < count; move++, index += stride) {
        if (move == 0 || !is_stretch) {
            option = scan_leaf(scan, move, 0);
            if (!is_below(&option, piece))
                return VERDICT_UNKNOWN;
            index = box_index(box, &option);
        }
        if (!is_marked(sweep->sieve, index))
            return VERDICT_WIN;
    }
    return VERDICT_LOSE;
}

static void sweep_box(Job *job, void *context) {
    Sweep *sweep = context;
    Sieve *sieve = sweep->sieve;
    for (; (sieve->done = next_unmarked(sieve, sieve->done)) < sieve->box.size; sieve->done++) {
        job_charge(job, WORK_PER_SCAN);
        Tuple piece = box_piece(&sieve->box, sieve->done);
        Verdict verdict = VERDICT_LOSE;
        for (scan_start(&sweep->scan, &piece, 0); verdict == VERDICT_LOSE && scan_next(&sweep->scan);)
            verdict = judge_moves(job, sweep, &piece);
        sieve->is_refused = verdict == VERDICT_UNKNOWN;
        if (sieve->is_refused)
            return;
        if (verdict == VERDICT_WIN)
            sieve->wins[sieve->done / 64] |= (uint64_t)1 << sieve->done % 64;
        else
            rays_mark(job, sweep->rays, &piece, sieve->wins);
    }
}

// ---- The cache

typedef struct {
    const Workshop *workshop;
    const Tuple *corner;
    bool may_enlarge;
} Order;

static bool fills_order(const void *table, void *context) {
    const Sieve *sieve = table;
    const Order *order = context;
    return sieve->is_refused
               ? tuple_equal(order->corner, &sieve->box.corner)
               : sieve->done == sieve->box.size && tuple_is_within(order->corner, &sieve->box.corner);
}

// Takes in the last box as well, with room to spare, so that a run of growing pieces needs few sieves.
static Tuple enlarged(const Tuple *corner, const Sieve *last) {
    Tuple both = last->box.corner;
    for (size_t axis = 0; axis < last->box.width; axis++)
        if (corner->at[axis] > both.at[axis])
            both.at[axis] = corner->at[axis] + corner->at[axis] / HEADROOM_DIVISOR;
    uint64_t size = box_size(&both, last->box.width);
    return size <= most_pieces() && size <= 4 * box_size(corner, last->box.width) ? both : *corner;
}

static void sieve_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    const Sieve *last = table;
    Order *order = context;
    const Workshop *workshop = order->workshop;
    bool goes_on = last && !last->is_refused && tuple_is_within(order->corner, &last->box.corner);
    Tuple corner =
        last && !last->is_refused && order->may_enlarge ? enlarged(order->corner, last) : *order->corner;
    order->may_enlarge = false;
    Box box = goes_on ? last->box : box_of_corner(&corner, workshop->program->width);
    Sweep sweep = {.rays = rays_find(job, workshop, &box)};
    scan_open(job, &sweep.scan, workshop->program, workshop->rules->origin, workshop->lists);
    sweep.scan.least_stretch = LONG_STRETCH / 4;
    Sieve *sieve = sweep.sieve = lease_draft(job, lease, sieve_size(&box));
    if (goes_on)
        memcpy(sieve, last, sieve_size(&box));
    else
        ((Sieve *)memset(sieve, 0, sieve_size(&box)))->box = box;

    bool is_stopped = !job_try(job, sweep_box, &sweep) && job->error.code != ERROR_BAD_RULE;
    sieve->is_refused = !is_stopped && sieve->done < box.size;
    lease_publish(lease, sieve->is_refused ? sizeof *sieve : sieve_size(&box), sieve->done);
    if (is_stopped)
        job_fail_again(job);
}

bool sieve_suits(Job *job, const Workshop *workshop, const Tuple *corner) {
    const Program *program = workshop->program;
    if (program->width == 1 || program->splits || !program->has_straight_rule ||
        box_size(corner, program->width) > most_pieces())
        return false;
    JobMark mark = job_mark(job);
    Box box = box_of_corner(corner, program->width);
    bool suits = rays_count(rays_find(job, workshop, &box)) > 0;
    job_rewind(job, mark);
    return suits;
}

const Sieve *sieve_require(Job *job, const Workshop *workshop, Lease *lease, const Tuple *corner) {
    const Sieve *sieve =
        lease_require(job, lease, (Need){fills_order, sieve_in_turn, &(Order){workshop, corner, true}});
    return sieve->is_refused ? NULL : sieve;
}

Verdict sieve_recall(const Lease *lease, const Tuple *piece) {
    const Sieve *sieve = lease_table(lease);
    if (!sieve || sieve->is_refused || !fills_order(sieve, &(Order){.corner = piece}))
        return VERDICT_UNKNOWN;
    return is_marked(sieve, box_index(&sieve->box, piece)) ? VERDICT_WIN : VERDICT_LOSE;
}

void sieve_list_losing(Job *job, const Sieve *sieve, const Tuple *from, const Tuple *to, PieceSink sink) {
    const Box *box = &sieve->box;
    size_t last = box_index(box, to);
    int64_t found = 0;
    for (size_t index = box_index(box, from); (index = next_unmarked(sieve, index)) <= last; index++) {
        job_charge(job, WORK_PER_SCAN);
        Tuple piece = box_piece(box, index);
        if (!tuple_is_within(from, &piece) || !tuple_is_within(&piece, to))
            continue;
        table_admit(job, int_of(++found));
        JobMark mark = job_mark(job);
        Int numbers[MAX_WIDTH];
        for (size_t axis = 0; axis < box->width; axis++)
            numbers[axis] = int_of(piece.at[axis]);
        sink.accept(job, sink.context, piece_of(numbers, box->width));
        job_rewind(job, mark);
    }
}
