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

// ---- values.c

Value moore_value(Job *job, const Rules *rules, Piece heaps);
Value moore_value_after(Job *job, const Rules *rules, Piece heaps, Value before, const Move *move);
Finding moore_find_move(Job *job, const Rules *rules, Piece heaps, Int target, Move *move);
