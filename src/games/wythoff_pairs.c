#include "wythoff_pairs.h"

// In integers, because doubles already fail at the pair (165580140, 267914295).
Int wythoff_smaller(Job *job, Int k) {
    Int five_squares = int_mul(job, int_mul(job, k, k), int_of(5));
    return int_shift_right(job, int_add(job, k, int_sqrt(job, five_squares)), 1);
}

// ⌊n/φ⌋, as 1/φ = φ - 1.
static Int over_phi(Job *job, Int n) {
    return int_sub(job, wythoff_smaller(job, n), n);
}

Int wythoff_partner(Job *job, Int heap) {
    Int k = over_phi(job, int_plus(job, heap, 1));
    return int_equal(wythoff_smaller(job, k), heap) ? int_add(job, heap, k) : k;
}

// The first k whose smaller, or larger, heap is at least n.
static Int first_smaller_from(Job *job, Int n) {
    return int_is(n, 0) ? n : int_plus(job, over_phi(job, n), 1);
}

static Int first_larger_from(Job *job, Int n) {
    return int_sub(job, n, over_phi(job, n));
}

// The losing pairs within a rectangle, on one side of the diagonal.
typedef struct {
    size_t smaller_axis;
    Int first, count;
    int64_t used;
} Line;

static Line line_within(Job *job, Piece from, Piece to, size_t smaller_axis) {
    size_t larger_axis = 1 - smaller_axis;
    Int first =
        int_max(first_smaller_from(job, from.at[smaller_axis]), first_larger_from(job, from.at[larger_axis]));
    first = int_max(first, int_of((int64_t)smaller_axis)); // (0, 0) belongs to the first line alone
    Int end = int_min(first_smaller_from(job, int_plus(job, to.at[smaller_axis], 1)),
                      first_larger_from(job, int_plus(job, to.at[larger_axis], 1)));
    return (Line){
        .smaller_axis = smaller_axis, .first = first, .count = int_max(int_of(0), int_sub(job, end, first))};
}

static bool line_peek(Job *job, const Line *line, Int pair[2]) {
    if (line->used == line->count.word)
        return false;
    Int k = int_plus(job, line->first, line->used);
    pair[line->smaller_axis] = wythoff_smaller(job, k);
    pair[1 - line->smaller_axis] = int_add(job, pair[line->smaller_axis], k);
    return true;
}

void wythoff_losing(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink) {
    Line lines[2] = {line_within(job, from, to, 0), line_within(job, from, to, 1)};
    Int count = int_add(job, lines[0].count, lines[1].count);
    table_admit(job, count);
    for (int64_t i = 0; i < count.word; i++) {
        job_charge(job, 50);
        JobMark mark = job_mark(job);
        Int pairs[2][2] = {0};
        bool has_first = line_peek(job, &lines[0], pairs[0]),
             has_second = line_peek(job, &lines[1], pairs[1]);
        size_t earlier = !has_first || (has_second && int_less(pairs[1][0], pairs[0][0]));
        sink.accept(job, sink.context, piece_of(pairs[earlier], 2));
        lines[earlier].used++;
        job_rewind(job, mark);
    }
}
