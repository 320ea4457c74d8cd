// The losing pairs of Wythoff's game: (⌊kφ⌋, ⌊kφ⌋ + k) for k = 0, 1, 2, …, and their mirror images.
#pragma once

#include "grundy/game.h"

// ⌊kφ⌋: the smaller heap of the losing pair whose heaps differ by k.
Int wythoff_smaller(Job *job, Int k);
// Every heap is in exactly one losing pair. This is the other heap of that pair.
Int wythoff_partner(Job *job, Int heap);
// Tables.losing
void wythoff_losing(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink);
