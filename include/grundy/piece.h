// What can be asked of a piece of any game: the game's shortcut where it has one, else plain work on its
// moves. See the hooks of the same names in game.h.
#pragma once

#include "grundy/game.h"

Datum piece_show(Job *job, Rules *rules, Piece piece);
Datum pieces_show(Job *job, Rules *rules, Pieces pieces);
bool piece_has_move(Job *job, Rules *rules, Piece piece);
bool piece_can_cycle(Job *job, Rules *rules, Piece piece);
Value piece_value(Job *job, Rules *rules, Piece piece);
Value piece_value_after(Job *job, Rules *rules, Piece piece, Value before, const Move *move);
Int piece_count(Job *job, Rules *rules, Piece piece);
bool piece_reaching(Job *job, Rules *rules, Piece piece, Int target, Ranks *ranks);
Int piece_slowest(Job *job, Rules *rules, Piece piece, Move *slowest);

// The defaults themselves, for a shortcut that covers only some pieces.
Int piece_count_by_scan(Job *job, Rules *rules, Piece piece);
bool piece_reaching_by_scan(Job *job, Rules *rules, Piece piece, Int target, Ranks *ranks);
Value piece_value_by_search(Job *job, Rules *rules, Piece piece);
struct PieceMemo *piece_memo_create(Job *job);

// Visits a piece's moves by ascending rank, stepping or seeking as suits the game.
// Start with {.rules, .piece}.
typedef struct {
    Rules *rules;
    Piece piece;
    Move move;
    int64_t steps; // taken so far, in a game that cannot seek
} Walk;

// Goes on to the move of this rank, which the piece must have.
void walk_to(Job *job, Walk *walk, Int rank);

// A piece as bytes, to intern, and back. The size is a multiple of 8.
const void *piece_pack(Job *job, Piece piece, int64_t tag, size_t *size);
Piece piece_unpack(Job *job, const void *bytes, size_t size, int64_t *tag);

enum { MAX_TABLE_ANSWER = 1 << 22 };

// Fails if a table's answer would have too many entries.
void piece_table_admit(Job *job, Int count);

static inline void proposals_add(Proposals *proposals, Move move) {
    if (proposals->count < 2)
        proposals->moves[proposals->count++] = move;
}

__attribute__((format(printf, 2, 3))) Proposals proposals_refuse(Job *job, const char *format, ...);
