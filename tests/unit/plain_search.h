// Verdicts from the rules alone: every reachable whole position is listed, and verdicts are spread until
// none changes. It shares nothing with the solver but each game's `next` and `leaves`.
#pragma once

#include "grundy/hash.h"
#include "grundy/position.h"

typedef struct {
    Interner names, pieces;
    Buffer *key;
    const Verdict *verdicts;
    const uint32_t *distances;
} PlainSearch;

// False if more than `limit` positions can be reached.
bool plain_search(Job *job, const Position *start, size_t limit, PlainSearch *search);
// For any position that can be reached from the start.
Verdict plain_verdict(Job *job, const PlainSearch *search, const Position *position);
uint32_t plain_distance(Job *job, const PlainSearch *search, const Position *position);

// Every move, in order.
const Play *plain_plays(Job *job, const Position *position, size_t *count);
Position plain_after(Job *job, const Position *position, const Play *play);
