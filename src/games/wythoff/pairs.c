// With the gap a, the heaps of pair n are ⌊nα⌋ and ⌊nβ⌋, where α = (2 - a + √(a² + 4)) / 2 and β = α + a. As
// 1/α + 1/β = 1, the two lists have every number once between them. All is worked out in integers, because
// doubles already fail at the pair (165580140, 267914295).
#include "pairs.h"

// ⌊n√(a² + 4)⌋, which is never exact for n > 0.
static Int times_root(Job *job, Int gap, Int n) {
    return int_sqrt(job, int_mul(job, int_mul(job, n, n), int_plus(job, int_mul(job, gap, gap), 4)));
}

Int wythoff_smaller(Job *job, Int gap, Int n) {
    return int_shift_right(job,
                           int_sub(job, times_root(job, gap, n), int_mul(job, n, int_plus(job, gap, -2))), 1);
}

// The first n whose larger heap is at least `heap`, from 1/β = (a + 2 - √(a² + 4)) / 2a.
static Int first_larger_from(Job *job, Int gap, Int heap) {
    Int numerator = int_plus(
        job, int_sub(job, int_mul(job, heap, int_plus(job, gap, 2)), times_root(job, gap, heap)), -1);
    return int_plus(job, int_div(job, numerator, int_shift_left(job, gap, 1)), 1);
}

static Int first_smaller_from(Job *job, Int gap, Int heap) {
    return int_is(heap, 0) ? heap : int_plus(job, int_sub(job, heap, first_larger_from(job, gap, heap)), 1);
}

Int wythoff_partner(Job *job, Int gap, Int heap) {
    Int n = first_smaller_from(job, gap, heap);
    if (int_equal(wythoff_smaller(job, gap, n), heap))
        return int_add(job, heap, int_mul(job, gap, n));
    return int_sub(job, heap, int_mul(job, gap, int_plus(job, int_sub(job, heap, n), 1)));
}

// The losing pairs within a rectangle, on one side of the diagonal.
typedef struct {
    size_t smaller_axis;
    Int first, count;
    int64_t used;
} Line;

static Line line_within(Job *job, Int gap, Piece from, Piece to, size_t smaller_axis) {
    size_t larger_axis = 1 - smaller_axis;
    Int first = int_max(first_smaller_from(job, gap, from.at[smaller_axis]),
                        first_larger_from(job, gap, from.at[larger_axis]));
    first = int_max(first, int_of((int64_t)smaller_axis)); // (0, 0) belongs to the first line alone
    Int end = int_min(first_smaller_from(job, gap, int_plus(job, to.at[smaller_axis], 1)),
                      first_larger_from(job, gap, int_plus(job, to.at[larger_axis], 1)));
    return (Line){
        .smaller_axis = smaller_axis, .first = first, .count = int_max(int_of(0), int_sub(job, end, first))};
}

static bool line_peek(Job *job, Int gap, const Line *line, Int pair[2]) {
    if (line->used == line->count.word)
        return false;
    Int k = int_plus(job, line->first, line->used);
    pair[line->smaller_axis] = wythoff_smaller(job, gap, k);
    pair[1 - line->smaller_axis] = int_add(job, pair[line->smaller_axis], int_mul(job, gap, k));
    return true;
}

void wythoff_losing(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink) {
    Int gap = wythoff_of(rules)->gap;
    Line lines[2] = {line_within(job, gap, from, to, 0), line_within(job, gap, from, to, 1)};
    Int count = int_add(job, lines[0].count, lines[1].count);
    table_admit(job, count);
    for (int64_t i = 0; i < count.word; i++) {
        job_charge(job, 50);
        JobMark mark = job_mark(job);
        Int pairs[2][2] = {0};
        bool has_first = line_peek(job, gap, &lines[0], pairs[0]),
             has_second = line_peek(job, gap, &lines[1], pairs[1]);
        size_t earlier = !has_first || (has_second && int_less(pairs[1][0], pairs[0][0]));
        sink.accept(job, sink.context, piece_of(pairs[earlier], 2));
        lines[earlier].used++;
        job_rewind(job, mark);
    }
}

// ---- Misère play

enum { CORNER_SIDE = 3 }; // the pairs that differ use up the same heaps, 0 to 2, and differences, 0 and 1

Int wythoff_misere_smaller(Job *job, Int gap, Int n) {
    return int_below(n, 2) ? int_of(2 - 2 * n.word) : wythoff_smaller(job, gap, n);
}

Int wythoff_misere_partner(Job *job, Int gap, Int heap) {
    return int_below(heap, 2) ? int_of(1 - heap.word)
           : int_is(heap, 2)  ? heap
                              : wythoff_partner(job, gap, heap);
}

void wythoff_misere_losing(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink) {
    for (int64_t heap = 0; heap < CORNER_SIDE; heap++) {
        Int pair[] = {int_of(heap), wythoff_misere_partner(job, int_of(1), int_of(heap))};
        bool is_within = true;
        for (size_t axis = 0; axis < 2; axis++)
            is_within &= !int_less(pair[axis], from.at[axis]) && !int_less(to.at[axis], pair[axis]);
        if (is_within)
            sink.accept(job, sink.context, piece_of(pair, 2));
    }
    Int past_corner[] = {int_max(from.at[0], int_of(CORNER_SIDE)), from.at[1]};
    wythoff_losing(job, rules, piece_of(past_corner, 2), to, sink);
}
