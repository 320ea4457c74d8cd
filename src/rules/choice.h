// A move of rules on tuples, as the solver holds it.
#pragma once

#include "loops.h"

// A Move holds its rule plus 1, its rank plus 1 if it was reached by counting, and then the turns of its
// loops. Those that do not fit are its payload.
enum { MOVE_RULE, MOVE_PASSED, MOVE_TURNS, INLINE_TURNS = MOVE_WIDTH - MOVE_TURNS };

Move move_of_choice(Job *job, const Program *program, const Choice *choice);
Choice choice_of(const Move *move);
// Whether the first comes before the second in the order of moves.
bool choice_precedes(const Program *program, const Choice *first, const Choice *second);
