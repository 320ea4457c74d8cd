// The proved periods of any rules, whichever way they are proved: by a formula, from a table of heaps, or
// from written rules.
#pragma once

#include "methods/period/period.h"

// The table of heaps that holds what is sought, or NULL.
static inline Sequence *rules_sequence(const Rules *rules, Sought sought) {
    return sought == SEEK_VALUES ? rules_facts(rules)->values
                                 : rules_facts(rules)->winners[sought == SEEK_MISERE_WINNERS];
}

// A period of single heaps that holds up to this one, if any is found on the way there. For winners under
// normal play it may be that of the values.
bool rules_period_up_to(Job *job, const Rules *rules, Sought sought, Int heap, Period *period);
// A period of all single heaps, if those up to this one prove it, or fewer where the table is slow. The cache
// does not change the result.
bool rules_period_for_all(Job *job, const Rules *rules, Sought sought, size_t heap, Period *period);
