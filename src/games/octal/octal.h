// What the files of the take-and-break games share.
#pragma once

#include "../heaps.h"

#include "grundy/kernels.h"
#include "grundy/sequence.h"

typedef struct {
    Rules base;
    OctalCode code;
    bool is_lasker;   // the code goes on in 3s for ever, and formulas replace the sequence
    const char *name; // for sentences
    Sequence *sequence;
} Octal;

// Fills in the code, is_lasker and the name from a code or the name of a game, or fails as a bad rule.
void octal_parse(Job *job, const char *text, Octal *octal);

// ---- moves.c. Moves come in groups that share a take and a number of heaps left.

// A move's numbers. The largest heap that it leaves is whatever remains.
enum { OCTAL_TAKE, OCTAL_PARTS_PLUS_ONE, OCTAL_SMALLEST, OCTAL_MIDDLE };
enum { OCTAL_MAX_PARTS = 3 };

// How many moves from `heap` take `take` and leave `parts` heaps; 0 if the code has none.
Int octal_group_size(Job *job, const Octal *octal, Int heap, Int take, int64_t parts);

bool octal_next(Job *job, const Rules *rules, Piece heap, Move *move);
Pieces octal_leaves(Job *job, const Rules *rules, Piece heap, const Move *move);
Int octal_count(Job *job, const Rules *rules, Piece heap);
void octal_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move);
Proposals octal_propose(Job *job, const Rules *rules, Piece heap, Datum claim);

// ---- lasker.c

Int lasker_value(Job *job, Int heap);
void lasker_reaching(Job *job, Int heap, Int target, Ranks *ranks);
Datum lasker_explain(Job *job, Int heap, Int value);
