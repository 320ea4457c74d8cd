#include "sieve.h"

#include "rays.h"

#include "rules/facts.h"

#include "grundy/bits.h"

enum {
    WORK_PER_SCAN = 100,
    WORK_PER_OPTION = 4,
    HEADROOM_DIVISOR = 8,
    SMALL_BOX = 1 << 12,  // a search of this costs little more
    LEAST_SHARE = 1 << 6, // of its box, that a range must be
    FILLED_SHARE = 8,     // how many times its effort a sieve takes where play seems to fill its box
};

typedef struct {
    Box box;
    size_t done; // pieces
    uint64_t wins[];
} Sieve;

// A piece takes a bit, so this is a byte for each heap of the table limit.
static size_t most_pieces(void) {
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
        if (!is_marked(sweep->sieve, index))
            return true;
    }
    return false;
}

static void sweep_box(Job *job, void *context) {
    Sweep *sweep = context;
    Sieve *sieve = sweep->sieve;
    for (; (sieve->done = next_unmarked(sieve, sieve->done)) < sieve->box.size; sieve->done++) {
        job_charge(job, WORK_PER_SCAN);
        Tuple piece = box_piece(&sieve->box, sieve->done);
        bool wins = false, has_move = false;
        for (scan_start(&sweep->scan, &piece, 0); !wins && scan_next(&sweep->scan); has_move = true)
            wins = has_winning_move(job, sweep);
        if (wins || (sweep->misere && !has_move))
            sieve->wins[sieve->done / 64] |= (uint64_t)1 << sieve->done % 64;
        else
            rays_mark(job, sweep->rays, &piece, sieve->wins);
    }
}

// ---- The cache

typedef struct {
    Workshop *workshop;
    Sought sought;
    Tuple corner;
    const Sieve *sieve;
} Order;

static Lease *lease_for(const Order *order) {
    return workshop_bind(order->workshop, &order->workshop->sieves[order->sought], TABLE_SIEVE, order->sought,
                         NULL);
}

static bool fills_order(const void *table, void *context) {
    const Sieve *sieve = table;
    const Order *order = context;
    return tuple_is_within(&order->corner, &sieve->box.corner) &&
           sieve->done > box_index(&sieve->box, &order->corner);
}

// Takes in the last box as well, with room to spare, so that a run of growing pieces needs few sieves.
static Tuple enlarged(Job *job, const Order *order, const Sieve *last) {
    Tuple both = last->box.corner;
    for (size_t axis = 0; axis < last->box.width; axis++)
        if (order->corner.at[axis] > both.at[axis])
            both.at[axis] = order->corner.at[axis] + order->corner.at[axis] / HEADROOM_DIVISOR;
    uint64_t size = box_size(&both, last->box.width);
    bool fits = size <= most_pieces() && size <= 4 * box_size(&order->corner, last->box.width);
    return fits && program_is_safe(job, order->workshop->program, &both) ? both : order->corner;
}

static void sieve_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    const Sieve *last = table;
    const Order *order = context;
    bool goes_on = last && tuple_is_within(&order->corner, &last->box.corner);
    Tuple corner = goes_on ? last->box.corner : last ? enlarged(job, order, last) : order->corner;
    Box box = box_of_corner(&corner, order->workshop->program->width);
    Sweep sweep = {.rays = rays_find(job, order->workshop, &box),
                   .misere = order->sought == SEEK_MISERE_WINNERS};
    workshop_scan(job, order->workshop, order->sought, &sweep.scan);
    sweep.scan.least_stretch = LONG_STRETCH / 4;
    Sieve *sieve = sweep.sieve = lease_draft(job, lease, sieve_size(&box));
    if (goes_on)
        memcpy(sieve, last, sieve_size(&box));
    else
        ((Sieve *)memset(sieve, 0, sieve_size(&box)))->box = box;
    bool is_finished = job_try(job, sweep_box, &sweep);
    lease_publish(lease, sieve_size(&box), sieve->done);
    if (!is_finished)
        job_fail_again(job);
}

static void fill_order(Job *job, void *context) {
    Order *order = context;
    order->sieve = lease_require(job, lease_for(order),
                                 (Need){fills_order, sieve_in_turn, order, tuple_aim(&order->corner)});
}

// It could not pace itself by the cost of a rule with a body.
static bool has_sieve_shape(const Program *program) {
    return program && program->width > 1 && !program->splits && program->has_straight_rule &&
           !program->has_bodies;
}

// The axes along which the corner's long moves go at least half way to the origin, a bit for each, with one
// more bit above them; 0 if a sieve does not suit the rules.
static unsigned suitability(Job *job, const Workshop *workshop, const Tuple *corner) {
    if (!program_is_safe(job, workshop->program, corner) || !program_descends(job, workshop->program))
        return 0;
    JobMark mark = job_mark(job);
    Box box = box_of_corner(corner, workshop->program->width);
    const Rays *rays = rays_find(job, workshop, &box);
    unsigned axes = rays_count(rays) > 0 ? rays_long_axes(rays) | 1U << box.width : 0;
    job_rewind(job, mark);
    return axes;
}

size_t sieve_most_pieces(Job *job, const Rules *rules, Piece corner) {
    if (!has_sieve_shape(rules->program))
        return 0;
    Tuple tuple = tuple_of_piece(job, corner);
    return suitability(job, workshop_of(job, rules), &tuple) != 0 ? most_pieces() : 0;
}

bool sieve_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink) {
    if (!has_sieve_shape(rules->program))
        return false;
    Order order = {workshop_of(job, rules), misere ? SEEK_MISERE_WINNERS : SEEK_WINNERS,
                   tuple_of_piece(job, to)};
    Tuple first = tuple_of_piece(job, from), sides = order.corner;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        sides.at[axis] -= first.at[axis];
    uint64_t size = box_size(&order.corner, rules->program->width);
    if (size > most_pieces() || box_size(&sides, rules->program->width) < size / LEAST_SHARE ||
        sieve_most_pieces(job, rules, to) == 0)
        return false;
    fill_order(job, &order);
    const Box *box = &order.sieve->box;
    int64_t found = 0;
    for (size_t index = box_index(box, &first), last = box_index(box, &order.corner);
         (index = next_unmarked(order.sieve, index)) <= last; index++) {
        job_charge(job, WORK_PER_SCAN);
        Tuple piece = box_piece(box, index);
        if (!tuple_is_within(&first, &piece) || !tuple_is_within(&piece, &order.corner))
            continue;
        table_admit(job, int_of(++found));
        JobMark mark = job_mark(job);
        Int numbers[MAX_WIDTH];
        for (size_t axis = 0; axis < box->width; axis++)
            numbers[axis] = int_of(piece.at[axis]);
        sink.accept(job, sink.context, piece_of(numbers, box->width));
        job_rewind(job, mark);
    }
    return true;
}

// ---- The method

static Order order_for(Job *job, const Question *question) {
    return (Order){workshop_of(job, question->rules), sought_by(question),
                   tuple_of_piece(job, question->piece)};
}

static bool applies(Job *job, const void *subject) {
    const Question *question = subject;
    return question_is_who_wins(question) && has_sieve_shape(question->rules->program);
}

static bool recall(Job *job, void *subject) {
    Order order = order_for(job, subject);
    const Sieve *sieve = lease_table(lease_for(&order));
    if (!sieve || !fills_order(sieve, &order))
        return false;
    question_settle(subject, is_marked(sieve, box_index(&sieve->box, &order.corner)));
    return true;
}

// Its cost is at least the size of its box, of which play may reach only a thin part. So it does not start
// with much less effort than that.
static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Order order = order_for(job, subject);
    size_t width = order.workshop->program->width;
    uint64_t size = box_size(&order.corner, width);
    if (size < SMALL_BOX || size > most_pieces())
        return WORK_DECLINED;
    if (effort < size / 64)
        return WORK_PAUSED;
    unsigned axes = suitability(job, order.workshop, &order.corner);
    if (!axes)
        return WORK_DECLINED;
    effort *= axes + 1 == 2U << width && effort < ANY_EFFORT / FILLED_SHARE ? FILLED_SHARE : 1;
    return effort >= size / 4 && job_within(job, effort, fill_order, &order) && recall(job, subject)
               ? WORK_DONE
               : WORK_PAUSED;
}

const Method method_sieve = {"sieve", applies, recall, work, .paces_itself = true};
