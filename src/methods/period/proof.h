// Proves that a table of written rules repeats in a piece's first coordinate n. The others are its state.
//
// Once the rules are steady (see drift.h), the cells of all states at n follow from those in the `reach` rows
// before, in a way that depends only on n modulo the modulus. So when such a window of rows comes again, a
// multiple of the modulus later, all that follows it comes again too.
#pragma once

#include "methods/table/search.h"

// The rows hold pieces that play from the request may never reach, so a fault is not raised there: it is a
// cell like any other, which spreads to every piece whose search would meet it.
#define FAULTY (MEMO_UNKNOWN - 1)

// Cells by n and state; MEMO_UNKNOWN for a piece that is no phase of the drift. Rows from `count` on repeat
// with `period`, unless that is 0.
typedef struct {
    Sought sought;
    const Tuple *states; // sorted, with n as 0
    size_t state_count;
    const uint32_t *cells;
    size_t count, period;
} Rows;

// What a search for a proof leaves in the cache.
typedef struct {
    bool is_found;
    uint64_t work, rows; // that the proof needs, or that are known not to be enough

    Sought sought;
    size_t modulus, reach, settled_from;
    int64_t settled_to;
    size_t preperiod, period; // of all states together; the least with a multiple of the modulus
    size_t state_count;
    Tuple states[]; // and after them the cells, row by row
} PeriodTable;

// The lease for the piece's state.
Lease *proof_lease(Workshop *workshop, Sought sought, const Tuple *piece);
// Looks for a proof for the piece's state, from the rows up to the piece and this much work by an estimate
// that does not depend on the cache. The cache may have one that needs more. Valid until the next call.
const PeriodTable *proof_seek(Job *job, Workshop *workshop, Sought sought, const Tuple *piece, uint64_t work);

static inline Rows proof_rows(const PeriodTable *proof) {
    return (Rows){proof->sought,
                  proof->states,
                  proof->state_count,
                  (const uint32_t *)(proof->states + proof->state_count),
                  proof->preperiod + proof->period,
                  proof->period};
}

uint32_t rows_cell(const Rows *rows, const Tuple *piece);
// The first option with a fault that a search of the piece would take up. Raises any fault that the piece's
// own moves meet before it.
bool rows_find_fault(Job *job, const Workshop *workshop, const Rows *rows, const Tuple *piece, Tuple *option);
// For qsort.
int state_order(const void *a, const void *b);
