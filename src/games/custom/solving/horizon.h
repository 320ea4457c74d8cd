// Sees at once that a line of play is too long to search, where one move can plainly be made again and again.
#pragma once

#include "search.h"

// True only if play from the piece reaches more than MAX_PIECES.
bool horizon_is_too_far(Job *job, const Workshop *workshop, const Tuple *piece);
