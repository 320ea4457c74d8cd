// Finds the moves that a person's description of one may mean.
#pragma once

#include "search.h"

// A Move holds the rule plus 1, then the loops, and last its rank plus 1 if it was reached by counting.
enum { MOVE_PASSED = 1 + MAX_LOOPS };

static inline Move move_of_choice(Choice choice) {
    _Static_assert((int)MOVE_PASSED < (int)MOVE_WIDTH, "a Move must hold a rule, its loops and a rank");
    Move move = {{int_of((int64_t)choice.rule + 1)}};
    for (size_t i = 0; i < MAX_LOOPS; i++)
        move.at[1 + i] = int_of(choice.loops[i]);
    return move;
}

// See Game.propose.
Proposals claim_resolve(Job *job, const CustomRules *custom, const Tuple *piece, Datum claim);
// Reads a bare integer or a list of them; false unless it has `width` coordinates that fit a Tuple.
bool tuple_read(Datum datum, size_t width, Tuple *tuple);
