// The moves that a proved automaton shows to leave a given value, or a loss.
#pragma once

#include "proofs.h"

#include "rules/move_set.h"

// As MoveWays.obtain, for the question's target.
const MoveSet *hits_obtain(Job *job, const Question *question, uint64_t effort);
// The set must be the last that was obtained. NULL if there plainly is no such move.
PieceMoves *hits_of_piece(Job *job, const Question *question, const MoveSet *set);
