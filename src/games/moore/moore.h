// What the files of Moore's Nim share. A piece is the list of heaps, and a move's payload the list of takes.
#pragma once

#include "../heaps.h"

typedef struct {
    Rules base;
    Int k;
    size_t reach; // k, or if that is less, more heaps than a position can have
} Moore;

static inline size_t moore_reach(const Rules *rules) {
    return ((const Moore *)rules)->reach;
}

static inline Move moore_move(const Int *takes, size_t count) {
    return (Move){.payload = piece_of(takes, count)};
}

// ---- columns.c: Moore's theorem

Verdict columns_outcome(Job *job, const Rules *rules, Piece heaps);
// For a position that wins.
Move columns_move(Job *job, const Rules *rules, Piece heaps);
Datum columns_explain(Job *job, const Rules *rules, Piece heaps, Value value);
extern const Theory moore_misere;

// ---- one_spare.c: the formula for k + 1 heaps. The other functions are for heaps to which it applies.

bool one_spare_applies(const Rules *rules, Piece heaps);
Int one_spare_value(Job *job, const Rules *rules, Piece heaps);
Finding one_spare_find_move(Job *job, const Rules *rules, Piece heaps, Int target, Move *move);
// A sentence, with its numbers in `terms` as `shape_one_spare` has them.
const char *one_spare_explain(Job *job, const Rules *rules, Piece heaps, Datum *terms);
extern const Shape shape_one_spare;

// ---- values.c

size_t moore_heap_count(Piece heaps); // of those that are not empty
// Takes `amount` in all, cutting one heap after another as far as `floor`. They must have that much to give.
Move moore_take_in_order(Job *job, Piece heaps, Int amount, Int floor);
Value moore_value(Job *job, const Rules *rules, Piece heaps);
Value moore_value_after(Job *job, const Rules *rules, Piece heaps, Value before, const Move *move);
Finding moore_find_move(Job *job, const Rules *rules, Piece heaps, Int target, Move *move);
