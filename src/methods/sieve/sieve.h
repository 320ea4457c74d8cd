// Who wins each piece of a box, at one bit a piece, for written rules whose long loops run toward the origin.
//
// Pieces are taken in ascending order. One that is not yet marked as a win has its moves scanned. If it
// loses, the pieces behind it along each of the rules' directions are marked, so most pieces are never
// scanned at all. They could hide a fault, so the rules must be shown to have none.
//
// Where a rule is shown to move along lines (lines.h), marking misses nothing, so it is never scanned. The
// directions of any other are guesses (rays.h).
#pragma once

#include "methods/table/workshop.h"

// How large a box may be for the moves that these rules have up to the corner; 0 if no sieve suits them.
size_t sieve_most_pieces(Job *job, const Rules *rules, Piece corner);
// Gives the losing pieces between two corners, in order. False if a sieve does not suit them, or they are too
// small a part of its box.
bool sieve_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink);

// Keeps a growing sieve from overshooting what the query can ask for. That has no lists.
void sieve_expect(Job *job, const Rules *rules, const Rule *query);

// For one who asks who wins millions of pieces. In ascending order each is a short search from the last, so
// the plan would never come to the sieve. Here it takes its turns against all those searches together.
typedef struct {
    const Rules *rules; // NULL if no sieve can suit them, and it must not be used
    Sought sought;
    uint64_t debt, due; // the work on pieces that it lacked; how much of that gives it its next turn
} SieveReader;

SieveReader sieve_reader_of(const Rules *rules, bool misere);
// Unknown if the sieve at hand lacks the piece.
Verdict sieve_read(Job *job, const SieveReader *reader, const Tuple *piece);
// How many pieces in a row it has as wins, from this one up along the axis, and at most `most`.
uint64_t sieve_count_wins(Job *job, const SieveReader *reader, const Tuple *piece, size_t axis,
                          uint64_t most);
// Says that a piece that it lacked took this much work.
void sieve_note_miss(Job *job, SieveReader *reader, const Tuple *piece, uint64_t work);
