// What the parts of the game share. The language is in notation/, and what values it in solving/.
#pragma once

#include "methods/table/methods.h"

typedef struct {
    Rules rules;
    Program program;
    Methods *methods;
    Lists *lists; // for scans of the moves that users see, during which a search may run
    Buffer *found,
        *leaves; // room for the ranks that `reaching` finds, and for the pieces of a move with terms
} CustomRules;

static inline const CustomRules *custom_of(const Rules *rules) {
    return (const CustomRules *)rules;
}

// Fails if a coordinate is too large.
Tuple tuple_of_piece(Job *job, Piece piece);
// Reads a bare integer or a list of them; false unless it has `width` coordinates that fit a Tuple.
bool tuple_read(Datum datum, size_t width, Tuple *tuple);

// Opens a scan of the piece's moves, and returns the mark to rewind to when it is done.
JobMark custom_scan(Job *job, const Rules *rules, const Tuple *piece, Scan *scan);
Move move_of_choice(Job *job, const Rules *rules, const Choice *choice);

// The hooks of the same names in game.h.
bool custom_next(Job *job, const Rules *rules, Piece piece, Move *move);
void custom_seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move);
Pieces custom_leaves(Job *job, const Rules *rules, Piece piece, const Move *move);
Datum custom_describe(Job *job, const Rules *rules, Piece piece, const Move *move);
Int custom_count(Job *job, const Rules *rules, Piece piece);
SlowMove custom_slowest(Job *job, const Rules *rules, Piece piece);
Reach custom_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks);
Proposals custom_propose(Job *job, const Rules *rules, Piece piece, Datum claim);
