// The distances of single heaps under rules that have Facts.takes.
#pragma once

#include "grundy/game.h"

// Whoever makes the last move wins under normal play, and loses under misère play.
static inline Verdict verdict_at_distance(uint32_t distance, bool misere) {
    return distance % 2 == misere ? VERDICT_LOSE : VERDICT_WIN;
}

// A table that covers the heap, which is at most table_limit_in_32_bits(). It lives until the job rewinds
// past this call.
const uint32_t *take_table_require(Job *job, const Rules *rules, bool misere, size_t heap);
