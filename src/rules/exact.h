// The names and the result of one move. Linear arithmetic is exact here, where a scan would overflow.
#pragma once

#include "loops.h"
#include "span.h"

// A move as automata hold it: its rule, and each loop's offset as in Branch.
typedef struct {
    size_t rule;
    Int at[MAX_LOOPS];
} Offsets;

typedef struct {
    Loops loops;
    Variables too_wide; // for the scope, so that their values are here
    Wide values[MAX_VARIABLES];
} ExactMove;

void exact_open(Job *job, ExactMove *move, const Program *program, const char *origin, Lists *lists,
                Piece piece);
// Both give all the rule's names their values.
Offsets exact_from_choice(ExactMove *move, const Choice *choice);
Choice exact_from_offsets(ExactMove *move, const Offsets *offsets);

Wide exact_evaluate(ExactMove *move, const Expression *expression);
