// Sees at once how long a line of play is, where one move can plainly be made again and again.
#pragma once

#include "methods/workshop.h"

// True only if play from the piece reaches more than memo_most_pieces().
bool horizon_is_too_far(Job *job, const Workshop *workshop, const Tuple *piece);
// The pieces that a search goes through from this one, as far as each one's first move is the same step. The
// count is memo_most_pieces() if the line of first moves is at least that long, whatever its steps.
Stretch horizon_first_moves(Job *job, const Workshop *workshop, Sought sought, const Tuple *piece);
