// What the files of the take-and-break games share.
#pragma once

#include "../heaps.h"
#include "splits.h"

#include "grundy/kernels.h"
#include "grundy/sequence.h"

typedef struct {
    Rules base;
    OctalCode code;
    const char *name;   // for sentences
    Sequence *sequence; // for a table
} Octal;

// Fills in the code and the name from a code or the name of a game, or fails as a bad rule. Two ways to
// write the same digits give the same code.
void octal_parse(Job *job, const char *text, Octal *octal);
// Fails if the code uses those parts of CGSuite's notation that are not digits or a cycle.
void octal_refuse_notation(Job *job, const char *text, size_t first_column);

// ---- moves.c. Moves come in groups that share a take and a number of heaps left.

// A move's numbers. The largest heap that it leaves is whatever remains.
enum { OCTAL_TAKE, OCTAL_PARTS_PLUS_ONE, OCTAL_SMALLEST, OCTAL_MIDDLE };
enum { OCTAL_MAX_PARTS = 3 };

// The ways to write `total` as a sum of `parts` positive numbers, order aside.
Int octal_partitions(Job *job, Int total, int64_t parts);
// How many moves from `heap` take `take` and leave `parts` heaps; 0 if the code has none.
Int octal_group_size(Job *job, const Octal *octal, Int heap, Int take, int64_t parts);

bool octal_next(Job *job, const Rules *rules, Piece heap, Move *move);
Pieces octal_leaves(Job *job, const Rules *rules, Piece heap, const Move *move);
void octal_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move);
Proposals octal_propose(Job *job, const Rules *rules, Piece heap, Datum claim);

// ---- takes.c

Int octal_count(Job *job, const Rules *rules, Piece heap);
// The take of the move of this rank, which becomes the rank among the moves of that take.
Int octal_find_take(Job *job, const Octal *octal, Int heap, Int *rank);

// ---- reaching.c

// Adds the ranks of the moves that hit the aim, whose table must cover the heap. If the code has a cycle,
// the heap must fit a table even so. The aim's context must outlive the ranks.
void octal_hits(Job *job, const Rules *rules, Piece piece, Aim given, Ranks *ranks);
// The same for the wide values of a code that has a cycle and never splits, and the moves that leave a value.
void octal_add_wide_hits(Job *job, const Octal *octal, const uint32_t *values, size_t heap, Int target,
                         Ranks *ranks);

// ---- lasker.c

extern const Theory lasker_normal;
Temper lasker_temper(Job *job, const Rules *rules, Piece heap);

// ---- wording.c

Wording octal_wording(Job *job, const Rules *rules, bool misere);
