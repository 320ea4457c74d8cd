// What a game can know of its heaps as a whole: their table, and where it repeats.
#pragma once

#include "grundy/int.h"

struct Rules;

// G(n + period) = G(n) + saltus for all n >= preperiod.
typedef struct {
    Int preperiod, period, saltus;
} Period;

// For a game whose pieces are single heaps. Every hook is optional.
typedef struct {
    // The least period by closed form; false if there is none for these rules.
    bool (*closed_period)(Job *job, const struct Rules *rules, Period *period);
    // The cached values of single heaps, or NULL if these rules have none.
    struct Sequence *(*sequence)(const struct Rules *rules);
} HeapTheory;
