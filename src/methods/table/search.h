// The depth-first search of written rules, which fills a cached table of values or of winners.
//
// A search for values meets every piece that play can reach. A search for the winner tries a piece's moves in
// their order, and stops at the first that wins. That is what decides which faults a request meets: any other
// method must raise the same fault, or show that there is none.
#pragma once

#include "methods/workshop.h"

// MEMO_UNKNOWN if that takes more than memo_most_pieces(), whatever the cache holds. Raises the first fault
// that the rules meet. A search that is stopped leaves notes from which the next goes on.
uint32_t search_run(Job *job, Workshop *workshop, Sought sought, const Tuple *piece);

// The table in hand, or NULL.
static inline const Memo *search_table(Workshop *workshop, Sought sought) {
    return lease_table(workshop_bind(workshop, &workshop->memos[sought], TABLE_MEMO, sought, NULL));
}

// What that table has for the piece, or MEMO_UNKNOWN.
static inline uint32_t search_recall(Workshop *workshop, Sought sought, const Tuple *piece) {
    const Memo *memo = search_table(workshop, sought);
    return memo ? memo_find(memo, piece) : MEMO_UNKNOWN;
}

// The values of the moves in the scan's block, as far as they are known; returns how many are.
size_t search_value_block(const Memo *memo, const Scan *scan, uint32_t *values);
// The scan's stretch in the order in which a search for values takes it: toward the piece, where it runs that
// way.
Stretch search_stretch(const Scan *scan, const Tuple *piece);
// Whether the table in hand shows that no move in the scan's stretch of this piece leaves the value.
bool search_rules_out(Workshop *workshop, const Scan *scan, const Tuple *piece, uint32_t value);
