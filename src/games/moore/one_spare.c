// The values of k + 1 heaps, for k of 2 or more (Jenkyns and Mayberry, 1980). A move must spare one heap.
// With m the least heap, u the total, y = u - (k + 1)m and z = y(y + 1)/2 + 1, the value is u if m < z, and
// otherwise z - 1 + (m - z) mod (y + 1).
#include "moore.h"

#include "grundy/text.h"

// All that the value depends on.
typedef struct {
    Int least, total;
} Outline;

static Outline outline_of(Job *job, Piece heaps) {
    job_charge(job, 5 * piece_width(heaps));
    Int least = int_of(0);
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < piece_width(heaps); i++) {
        int_total_add(&total, heaps.at[i]);
        if (!int_is(heaps.at[i], 0))
            least = int_is(least, 0) ? heaps.at[i] : int_min(least, heaps.at[i]);
    }
    return (Outline){least, int_total_sum(job, &total)};
}

static Int times(Job *job, size_t count, Int n) {
    return int_mul(job, int_of((int64_t)count), n);
}

// y
static Int excess_of(Job *job, size_t k, Outline outline) {
    return int_sub(job, outline.total, times(job, k + 1, outline.least));
}

// z
static Int threshold_of(Job *job, Int excess) {
    return int_plus(job, int_shift_right(job, int_mul(job, excess, int_plus(job, excess, 1)), 1), 1);
}

static Int value_of(Job *job, size_t k, Outline outline) {
    Int excess = excess_of(job, k, outline), threshold = threshold_of(job, excess);
    if (int_less(outline.least, threshold))
        return outline.total;
    Int phase = int_mod(job, int_sub(job, outline.least, threshold), int_plus(job, excess, 1));
    return int_add(job, int_plus(job, threshold, -1), phase);
}

bool one_spare_applies(const Rules *rules, Piece heaps) {
    return moore_reach(rules) > 1 && moore_heap_count(heaps) == moore_reach(rules) + 1;
}

Int one_spare_value(Job *job, const Rules *rules, Piece heaps) {
    return value_of(job, moore_reach(rules), outline_of(job, heaps));
}

// ---- Moves

// The total is least when the least heap is spared and all others are cut to the new least, and most when the
// least heap alone is cut. Every total between is possible.
static bool is_option(Job *job, size_t k, Outline from, Outline to) {
    Int cut = int_sub(job, from.least, to.least);
    return int_sign(to.least) >= 0 && int_sign(cut) >= 0 && int_less(to.total, from.total) &&
           !int_less(to.total, int_add(job, from.least, times(job, k, to.least))) &&
           !int_less(int_sub(job, from.total, cut), to.total);
}

// The only candidate with m < z that matters: lowering m raises z, so m is as low as the total allows.
static Outline valued_by_total(Job *job, Outline from, Int target) {
    Int least = int_sub(job, from.least, int_sub(job, from.total, target));
    return (Outline){int_max(least, int_of(0)), target};
}

// The only candidate with m >= z. The target fixes y, since it lies from z - 1 to z - 1 + y, and then m
// modulo y + 1. A move that leaves y cannot lower m by more than y.
static Outline valued_by_phase(Job *job, size_t k, Outline from, Int target) {
    Int root = int_sqrt(job, int_plus(job, int_shift_left(job, target, 3), 1));
    Int excess = int_shift_right(job, int_plus(job, root, -1), 1);
    Int cut = int_mod(job, int_sub(job, from.least, int_plus(job, target, 1)), int_plus(job, excess, 1));
    Int least = int_sub(job, from.least, cut);
    return (Outline){least, int_add(job, times(job, k + 1, least), excess)};
}

static Move move_to(Job *job, Piece heaps, Outline from, Outline to) {
    size_t count = piece_width(heaps), least = 0, other = 0;
    while (!int_equal(heaps.at[least], from.least))
        least++;
    while (other == least || int_is(heaps.at[other], 0))
        other++;
    Int *takes = JOB_ZEROS(job, Int, count), amount = int_sub(job, from.total, to.total);
    if (int_less(amount, int_sub(job, heaps.at[other], to.least))) { // a third heap is spared
        takes[least] = int_sub(job, from.least, to.least);
        takes[other] = int_sub(job, amount, takes[least]);
        return moore_move(takes, count);
    }
    // The least heap is spared. `other` comes first among the rest, so it is cut to the new least.
    Int *rest = job_copy(job, heaps.at, count, sizeof(Int));
    rest[least] = int_of(0);
    return moore_take_in_order(job, piece_of(rest, count), amount, to.least);
}

Finding one_spare_find_move(Job *job, const Rules *rules, Piece heaps, Int target, Move *move) {
    size_t k = moore_reach(rules);
    Outline from = outline_of(job, heaps);
    Outline candidates[] = {valued_by_total(job, from, target), valued_by_phase(job, k, from, target)};
    for (size_t i = 0; i < 2; i++) {
        if (is_option(job, k, from, candidates[i]) && int_equal(value_of(job, k, candidates[i]), target)) {
            *move = move_to(job, heaps, from, candidates[i]);
            return FIND_FOUND;
        }
    }
    return FIND_NONE;
}

// ---- Explanation

const Shape shape_one_spare = {
    .forms = SHAPE_RECORD | SHAPE_NULL,
    .fields = (const Field[]){{"least", &shape_natural, true, "m, the least heap that is not empty."},
                              {"total", &shape_natural, true, "u, the sum of the heaps."},
                              {"excess", &shape_natural, true, "y = u − (k + 1)m."},
                              {"threshold", &shape_natural, true, "z = y(y + 1)/2 + 1."},
                              {0}}};

const char *one_spare_explain(Job *job, const Rules *rules, Piece heaps, Datum *terms) {
    size_t k = moore_reach(rules);
    Outline outline = outline_of(job, heaps);
    Int excess = excess_of(job, k, outline), threshold = threshold_of(job, excess);
    *terms = RECORD(job, {"least", datum_int(outline.least)}, {"total", datum_int(outline.total)},
                    {"excess", datum_int(excess)}, {"threshold", datum_int(threshold)});
    return text_format(
        job,
        "On k + 1 heaps the value follows from the least heap m = %s and the total u = %s. With "
        "y = u − (k + 1)m = %s and z = y(y + 1)/2 + 1 = %s, m is %s, which is %s.",
        int_brief(job, outline.least), int_brief(job, outline.total), int_brief(job, excess),
        int_brief(job, threshold),
        int_less(outline.least, threshold) ? "below z, so the value is u"
                                           : "at least z, so the value is z − 1 + (m − z) mod (y + 1)",
        int_brief(job, value_of(job, k, outline)));
}
