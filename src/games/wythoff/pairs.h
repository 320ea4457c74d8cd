// The losing pairs of Wythoff's game and their mirror images. With a slack s, the heaps of pair n differ by
// n(s + 1); without one, the pair is (⌊nφ⌋, ⌊nφ⌋ + n).
#pragma once

#include "grundy/cache.h"
#include "grundy/game.h"

typedef struct {
    Rules base;
    Int slack, gap; // the gap is one more
    Lease *table;
} Wythoff;

static inline const Wythoff *wythoff_of(const Rules *rules) {
    return (const Wythoff *)rules;
}

// The smaller heap of losing pair n.
Int wythoff_smaller(Job *job, Int gap, Int n);
// Every heap is in exactly one losing pair. This is the other heap of that pair.
Int wythoff_partner(Job *job, Int gap, Int heap);
// Theory.losing
void wythoff_losing(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink);

// ---- The same under misère play, without a slack. (0, 1) and (2, 2) lose in the place of (0, 0) and (1, 2).

Int wythoff_misere_smaller(Job *job, Int gap, Int n);
Int wythoff_misere_partner(Job *job, Int gap, Int heap);
// Theory.losing
void wythoff_misere_losing(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink);

// ---- table.c

bool wythoff_in_table(const Rules *rules, Piece pair);
uint16_t wythoff_tabled_value(Job *job, const Rules *rules, Piece pair);
