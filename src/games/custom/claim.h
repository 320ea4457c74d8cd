// Finds the moves that a person's description of one may mean.
#pragma once

#include "search.h"

// A Move holds the rule plus 1, and then the loops.
static inline Move move_of_choice(Choice choice) {
    _Static_assert(1 + MAX_LOOPS <= MOVE_WIDTH, "a Move must hold a rule and its loops");
    Move move = {{int_of((int64_t)choice.rule + 1)}};
    for (size_t i = 0; i < MAX_LOOPS; i++)
        move.at[1 + i] = int_of(choice.loops[i]);
    return move;
}

// See Game.propose.
Proposals claim_resolve(Job *job, const CustomRules *custom, const Tuple *piece, Datum claim);
// Reads a bare integer or a list of them; false unless it has `width` coordinates that fit a Tuple.
bool tuple_read(Datum datum, size_t width, Tuple *tuple);
