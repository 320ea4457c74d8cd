// What can be asked of a piece of any game. The plan chooses how its value is found, and its moves come from
// the hooks of the same names in theory.h, or else from a scan.
#pragma once

#include "grundy/game.h"

Value piece_value(Job *job, const Rules *rules, Piece piece);
Value piece_value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move);
// Like the two above, but with no more work than shows whether the value is `target`: another value may come
// back as unknown. What the cache holds does not change the result.
Value piece_compare(Job *job, const Rules *rules, Piece piece, Int target);
Value piece_compare_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move,
                          Int target);
// Enough of the value to tell who wins the piece alone, by the cheaper of piece_value and piece_compare.
Value piece_judge(Job *job, const Rules *rules, Piece piece);
// For a game on heaps. It fails where piece_value would say only who wins.
Int piece_grundy(Job *job, const Rules *rules, Piece piece);

// False if no move leaves the value `target`, or if the options' values are out of reach.
bool piece_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move);
// False if the options' values are out of reach.
bool piece_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks);

// ---- A piece alone under misère play, where plan_answers_misere says that this can be asked

// Of what a move leaves, or any other pieces of which at most one has a move.
Verdict pieces_misere_verdict(Job *job, const Rules *rules, Pieces pieces);
// Both are for a piece that wins.
Move piece_misere_move(Job *job, const Rules *rules, Piece piece);
void piece_misere_winning(Job *job, const Rules *rules, Piece piece, Ranks *ranks);
