// The quotient of a game, heap by heap from its moves.
#pragma once

#include "grundy/quotient.h"

typedef struct {
    const Rules *rules; // standard ones
    size_t heap_count;  // wanted, unless a period comes first
    uint64_t effort;
    bool may_fall_short; // at the job's limits of time and memory, in place of failing
} Wish;

extern const Quotient quotient_of_no_heaps;

// Written rules fail at the first wanted heap that has a fault, or a move that a quotient cannot have.
Quotient grown_quotient(Job *job, Wish wish);
// Runs `body`, and passes on any failure that the wish does not allow.
void wish_pursue(Job *job, const Wish *wish, void (*body)(Job *job, void *context), void *context);
// The empty heap is the identity. Fails if it has a move.
void quotient_admit_empty_heap(Job *job, const Rules *rules);
