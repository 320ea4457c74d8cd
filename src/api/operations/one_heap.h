// What /period, /guess and /count share: each is about the Grundy values of single heaps.
#pragma once

#include "../operations.h"

typedef struct {
    const Field *fields;
    bool (*takes_game)(const Game *game);
    bool takes_state;   // pieces may have more numbers after the heap, if the game can prove their period
    const char *reason; // of its refusals
    const char *needs;  // ends "…, but": "only a game played on single heaps has a period"
    const char *verb;   // ends "misère play has no Grundy values to"
} HeapOperation;

// Refuses any other game, and misère play.
const Rules *one_heap_read(Call *call, const HeapOperation *operation, Request *request);
