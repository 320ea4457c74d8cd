// Grundy values by search, for any game whose play ends. What it finds stays in the cache.
#pragma once

#include "grundy/game.h"

// For a game with regions: a move that leaves the value `target`, which does not depend on what the cache
// holds. False if there is none.
bool nimber_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move);

#define NO_TWIN SIZE_MAX

// Finds pairs of regions that are the same game, and so cancel: each region's twin, or NO_TWIN. Returns the
// hardest region without one, or NO_TWIN.
size_t nimber_pair_regions(Job *job, const Rules *rules, const Piece *regions, size_t count, size_t *twins);
