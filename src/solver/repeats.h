// Equal pieces of one part have equal moves, so only the first need be looked at: a million tokens on one
// node then cost one pass over its edges.
#pragma once

#include "grundy/hash.h"
#include "grundy/position.h"

typedef struct {
    bool in_use;
    int64_t worth_at; // the job's work from which it pays
    Interner seen;
    Buffer *key;
} Repeats;

// For a pass over this many pieces.
Repeats repeats_create(Job *job, size_t count);
// Numbers distinct pieces from 0 as they come. INTERNER_ABSENT where looking again costs less than asking.
uint32_t repeats_number(Job *job, Repeats *repeats, const Position *position, Place place);
// Whether the piece equals one asked about before.
bool is_repeat(Job *job, Repeats *repeats, const Position *position, Place place);
