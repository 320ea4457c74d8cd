// Misère quotients of games on single heaps, computed from the moves, verified, and cached.
//
// The quotient of the heaps up to some size is the least commutative monoid in which each heap has an
// element, and the product of a position's elements tells who wins it. See docs/guides/misere.md.
#pragma once

#include "grundy/game.h"

enum { MAX_QUOTIENT_ORDER = 2048, MAX_QUOTIENT_HEAP = 1 << 20 };

// Elements are numbered in the order of their least positions, comparing the largest heaps first. So 0 is the
// identity, and the numbers depend only on the game and the heaps covered.
typedef uint16_t Element;

// It is constant, and lives until the job rewinds past the call that gave it.
typedef struct {
    size_t order;
    const Element *product;  // `order` rows of `order`
    const bool *losing;      // by element. The identity wins, as a finished game does.
    const Element *elements; // of the heaps below `heap_count`
    size_t heap_count;       // at least 1
    // Both least; the period is 0 unless it is proved. With one, the quotient holds for heaps of any size,
    // and preperiod + period <= heap_count.
    size_t preperiod, period;
} Quotient;

static inline bool game_has_quotients(const Game *game) {
    return game->tables && game->tables->has_quotients;
}

// The quotient of the heaps up to `max_heap`. It has fewer heaps if a period is proved sooner, or if the next
// heap is out of reach: past the limits above, or past `effort`.
//
// Effort is the work, in the units of job_charge, that an empty cache would need. So the result depends on
// the arguments alone. Both the heaps finished and the effort that was not enough are cached, which makes a
// second call quick. It fails at the job's limits of time and memory.
Quotient quotient_find(Job *job, const Rules *rules, Int max_heap, uint64_t effort);
// The same with any effort, but at the job's limits it gives the last quotient finished. It then lifts the
// deadline, so that the answer can be written.
Quotient quotient_attempt(Job *job, const Rules *rules, Int max_heap);

// Whether quotient_find, with any effort, would cover the heap from the cache alone. It computes nothing. It
// is false for a tame game, whose quotient is made afresh from its values.
bool quotient_is_cached(Job *job, const Rules *rules, Int heap);

static inline bool quotient_covers(const Quotient *quotient, Int heap) {
    return quotient->period || int_below(heap, quotient->heap_count);
}

static inline Element quotient_times(const Quotient *quotient, Element a, Element b) {
    return quotient->product[a * quotient->order + b];
}

// The element of a heap that the quotient covers.
Element quotient_element(Job *job, const Quotient *quotient, Int heap);
