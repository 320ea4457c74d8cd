// What the parts of the game on lists share.
//
// A piece is a packed list, whose flag says that it is shown as a string. An empty one has no bytes. A form
// is the same without the flag.
#pragma once

#include "custom.h"

#include "rules/list_scan.h"

static inline List list_of_piece(Piece piece) {
    return piece.size > 0 ? list_unpack((Packed){piece.bytes, piece.size / sizeof(uint64_t)}) : (List){0};
}

static inline bool piece_is_text(Piece piece) {
    return piece.size > 0 && ((const uint8_t *)piece.bytes)[piece.size - 1] & LIST_FLAG;
}

Piece piece_of_form(Job *job, Packed form, bool is_text);

// ---- strings.c

// Why a string with these items is probably not what its writer meant, as the end of a sentence; or NULL.
const char *string_doubt(Job *job, const Program *program, List string);

// ---- list_moves.c: the hooks of the same names in game.h

bool lists_next(Job *job, const Rules *rules, Piece piece, Move *move);
Pieces lists_leaves(Job *job, const Rules *rules, Piece piece, const Move *move);
Datum lists_describe(Job *job, const Rules *rules, Piece piece, const Move *move);
SlowMove lists_slowest(Job *job, const Rules *rules, Piece piece);
Proposals lists_propose(Job *job, const Rules *rules, Piece piece, Datum claim);
