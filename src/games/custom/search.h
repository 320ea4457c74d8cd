// Grundy values under custom rules, by a depth-first search whose results are cached.
#pragma once

#include "memo.h"
#include "scan.h"

#include "grundy/buffer.h"
#include "grundy/game.h"

// The values among one piece's options. A new stamp for each piece saves clearing the array.
typedef struct {
    Buffer *stamps; // for each value, the last stamp under which an option had it
    uint32_t stamp;
} SeenValues;

typedef struct {
    Rules rules;
    Program program;
    Lease *memo;
    SeenValues *seen;
    Buffer *found; // room for the ranks that `reaching` finds
} CustomRules;

// A table that knows the piece, and so every piece that play from it can reach. Valid until the next call.
// Raises the first fault that the rules meet on those pieces, in the order of moves.
const Memo *search_require(Job *job, const CustomRules *custom, const Tuple *piece);

// The values of the moves in the scan's block, as far as they are known; returns how many are.
// If not all are, `*unknown` is the first piece in the way.
size_t search_value_block(const Memo *memo, const Scan *scan, uint32_t *values, Tuple *unknown);
