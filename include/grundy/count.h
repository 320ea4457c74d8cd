// How many positions of a one-heap game lose under normal play.
#pragma once

#include "grundy/game.h"

typedef struct {
    const Rules *rules;
    Int from, to; // the range of each heap; from <= to
    Int heap_count;
    bool ordered;
    Int modulus; // 0 for exact counts
} CountQuery;

typedef struct {
    Int losing, total;
} Counts;

// Faults point to the fields of these names.
Counts count_positions(Job *job, CountQuery query);
