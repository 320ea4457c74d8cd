// What the files of the coin-turning games share.
//
// A piece lists the heads, each as one number or two. A move is the index of its top head plus 1 and the
// count of its coins along the first axis. Its payload is those coins and then, on a grid, those along the
// second.
#pragma once

#include "turn.h"

typedef struct {
    Rules base;
    size_t axes;
    Turn turns[2];
} Coins;

enum { TOP_HEAD, FIRST_COUNT };

static inline const Coins *coins_of(const Rules *rules) {
    return (const Coins *)rules;
}

static inline size_t head_count(const Rules *rules, Piece heads) {
    return coins_of(rules)->axes == 2 ? piece_width(heads) / 2 : piece_width(heads);
}

static inline const Int *head_at(const Rules *rules, Piece heads, size_t index) {
    return heads.at + index * coins_of(rules)->axes;
}

// `lines` has the coins along each axis; the second is empty without a grid.
Move coins_move(Job *job, size_t head, const Piece lines[2]);
Piece coins_line(const Move *move, size_t axis);
Datum head_show(Job *job, const Rules *rules, const Int *head);

// ---- values.c

Value coins_value(Job *job, const Rules *rules, Piece heads);
Datum coins_value_terms(Job *job, const Rules *rules, Piece heads);
Value coins_value_after(Job *job, const Rules *rules, Piece heads, Value before, const Move *move);
Finding coins_find_move(Job *job, const Rules *rules, Piece heads, Int target, Move *move);
Datum coins_explain(Job *job, const Rules *rules, Piece heads, Value value);
