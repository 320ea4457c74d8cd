// Sees at once how long a line of play is, where one move can plainly be made again and again.
#pragma once

#include "search.h"

// True only if play from the piece reaches more than memo_most_pieces().
bool horizon_is_too_far(Job *job, const Workshop *workshop, const Tuple *piece);
// `move` stands at a move whose first new piece lies `step` further on. It can be made at least this many
// times in a row.
size_t horizon_count_repeats(const Loops *move, const Tuple *step);
