// The two ways to a quotient: heap by heap from the moves, and from the values of a tame game.
#pragma once

#include "grundy/quotient.h"

typedef struct {
    const Rules *rules;
    size_t heap_count; // wanted, unless a period comes first
    uint64_t effort;
    bool may_fall_short; // at the job's limits of time and memory, in place of failing
} Wish;

// ---- growth.c

extern const Quotient quotient_of_no_heaps;

Quotient grown_quotient(Job *job, Wish wish);

// ---- tame.c

Quotient tame_quotient(Job *job, Wish wish);

// ---- quotient.c

// Runs `body`, and passes on any failure that the wish does not allow.
void wish_pursue(Job *job, const Wish *wish, void (*body)(Job *job, void *context), void *context);
