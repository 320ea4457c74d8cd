// Who wins each piece of a box, at one bit a piece, for written rules whose long loops run toward the origin.
//
// Pieces are taken in ascending order. One that is not yet marked as a win has its moves scanned. If it
// loses, the pieces behind it along each of the rules' directions are marked, so most pieces are never
// scanned at all. They could hide a fault, so the rules must be shown to have none.
//
// Where a rule is shown to move along lines (lines.h), marking misses nothing, so it is never scanned. The
// directions of any other are guesses (rays.h).
#pragma once

#include "methods/workshop.h"

// How large a box may be for the moves that these rules have up to the corner; 0 if no sieve suits them.
size_t sieve_most_pieces(Job *job, const Rules *rules, Piece corner);
// Gives the losing pieces between two corners, in order. False if a sieve does not suit them, or they are too
// small a part of its box.
bool sieve_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink);
