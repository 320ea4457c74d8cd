// What an expression can be while one number x runs over a range: a multiple of x, plus something between two
// bounds. It shows in one step what holds for millions of turns or pieces. It errs only toward "cannot tell".
#pragma once

#include "evaluate.h"

__extension__ typedef __int128 Wide;

static inline Int int_of_wide(Job *job, Wide n) {
    if (n == (int64_t)n)
        return int_of((int64_t)n);
    Wide size = n < 0 ? -n : n;
    Int natural = int_from_limbs(job, (uint64_t[]){(uint64_t)size, (uint64_t)(size >> 64)}, 2);
    return n < 0 ? int_sub(job, int_of(0), natural) : natural;
}

static inline Wide wide_min(Wide a, Wide b) {
    return a < b ? a : b;
}

static inline Wide wide_max(Wide a, Wide b) {
    return a > b ? a : b;
}

// slope·x + [least, most]
typedef struct {
    Wide slope, least, most;
} Span;

typedef enum { TROUBLE_NONE, TROUBLE_POSSIBLE, TROUBLE_CERTAIN } Trouble;

typedef struct {
    int64_t from, to;  // of x
    Scope *exact;      // for the variables that have no span
    Variables spanned; // those that have
    Span *spans;       // room for MAX_VARIABLES
    // Lists are those of `exact`, if it has any. The items of a boxed one go from there up to `box_top`.
    Variables boxed;
    const int64_t *box_top;

    // What span_of has met since span_begin.
    Trouble trouble;    // whether an operation has no result. The spans after that mean nothing.
    Wide wanted_factor; // a division would have been exact with slopes this many times larger; else 1
    size_t doubts;      // how many undecided conditions enclose the operation at hand
    size_t bodies;      // and how many bodies
    uint64_t work;      // a running total of that in bodies, which is charged to the job of `exact`
} SpanScope;

// Starts on a range of x, with the variables as they are.
static inline void span_begin(SpanScope *scope, int64_t from, int64_t to) {
    scope->from = from;
    scope->to = to;
    scope->trouble = TROUBLE_NONE;
    scope->wanted_factor = 1;
}

Span span_of(const Expression *expression, SpanScope *scope);
void span_assign(SpanScope *scope, size_t variable, Span span);

static inline Span span_line(Wide slope, Wide offset) {
    return (Span){slope, offset, offset};
}

static inline bool span_is_line(Span span) {
    return span.least == span.most;
}

static inline Span span_minus(Span a, Span b) {
    return (Span){a.slope - b.slope, a.least - b.most, a.most - b.least};
}

// The same span, without x. Slopes fit 64 bits, even those of differences.
static inline Span span_bounds(const SpanScope *scope, Span span) {
    if (span.slope == 0)
        return span;
    Wide first = (Wide)(int64_t)span.slope * scope->from, last = (Wide)(int64_t)span.slope * scope->to;
    return (Span){0, span.least + (first < last ? first : last), span.most + (first < last ? last : first)};
}

typedef enum { TRUTH_NEVER, TRUTH_ALWAYS, TRUTH_UNDECIDED } Truth;

// Whether the span is other than 0.
Truth span_truth(const SpanScope *scope, Span span);

static inline Wide wide_floor_divide(Wide n, Wide positive) {
    if (positive == 1)
        return n;
    // Dividing 128 bits takes several times as long.
    Wide quotient = n == (int64_t)n && positive <= INT64_MAX ? (int64_t)n / (int64_t)positive : n / positive;
    return quotient - (quotient * positive > n);
}
