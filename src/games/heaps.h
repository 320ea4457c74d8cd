// What games on a list of heaps share. In those that take from one heap, a move's first number is the take.
#pragma once

#include "grundy/game.h"
#include "grundy/text.h"

extern const Field heaps_position_fields[];
Pieces heaps_place(Job *job, const Rules *rules, Datum fields);
Datum heaps_show(Job *job, const Rules *rules, Pieces heaps);

extern const Field take_move_fields[]; // take, leaves
// For a move that leaves one heap.
Pieces take_leaves(Job *job, const Rules *rules, Piece heap, const Move *move);
// For a move that leaves any number of heaps.
Datum take_describe(Job *job, const Rules *rules, Piece heap, const Move *move);
// The take that a claim's `take` or `leaves` means, if it is from 1 to the whole heap.
Proposals take_propose(Job *job, const Rules *rules, Piece heap, Datum claim);
// Why this is not a take from this heap at all, or NULL.
const char *take_objection(Job *job, Int heap, Int take);
// For a game whose takes are 1, 2, 3, …
void take_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move);
// For a game whose first move takes least.
SlowMove take_slowest(Job *job, const Rules *rules, Piece piece);
// SearchHints.shortest_play for a game that counts and seeks, and whose last move shrinks the heap most.
Int heaps_shortest_play(Job *job, const Rules *rules, Piece heap);

// Sets Facts.winners, for rules that have their key and their takes, none of which is above `largest_take`.
void heaps_open_winners(Job *job, Rules *rules, size_t largest_take);

// For a game on two heaps, whose move's numbers are the two takes.
extern const Field pair_position_fields[], pair_move_fields[];
Pieces pair_place(Job *job, const Rules *rules, Datum fields);
Pieces pair_leaves(Job *job, const Rules *rules, Piece pair, const Move *move);
Datum pair_describe(Job *job, const Rules *rules, Piece pair, const Move *move);

// Theory.losing for a game in which only the empty heap loses.
void heaps_only_zero_loses(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink);
