// Proved periods in a piece's first coordinate n. The others are its state.
//
// Once the rules are steady (see drift.h), the values of all states at n follow from those in the `reach`
// rows before, in a way that depends only on n modulo the modulus. So when such a window of rows comes again,
// a multiple of the modulus later, all that follows it comes again too.
#pragma once

#include "methods/table/search.h"

typedef enum {
    PROOF_FOUND,
    PROOF_PAUSED,       // more work may find one
    PROOF_OUT_OF_REACH, // no work will, from the rows allowed
} ProofEnd;

// The table that a search for a proof leaves in the cache.
typedef struct {
    ProofEnd end;
    uint64_t work, rows; // that were allowed, or for a proof, that it needs

    size_t modulus, reach, settled_from;
    int64_t settled_to;
    size_t preperiod, period; // of all states together; the least with a multiple of the modulus
    size_t state_count;
    Tuple states[]; // sorted, with n as 0. After them come the values, row by row.
} PeriodTable;

// It lives as a Lease does.
typedef struct {
    const Search *values;
    Lease *lease;
    char *key; // whose last bytes are the state that the lease is for
    size_t key_size;
} Periods;

// `key` names the rules and this kind of table, and ends with room for a Tuple.
Periods periods_open(Job *job, const Search *values, char *key, size_t key_size);

// Looks for a proof for the piece's state, from at most these rows and this work. The cache may have one that
// needs more. The result is valid until the next call.
const PeriodTable *periods_seek(Job *job, Periods *periods, const Tuple *piece, uint64_t rows, uint64_t work);

// The piece's value, if the last proof covers it; else MEMO_UNKNOWN. If play from it meets a fault, it is
// raised.
uint32_t periods_recall(Job *job, const Periods *periods, const Tuple *piece);

// The least period of the state's own values. False if one of them meets a fault.
bool proof_of_state(Job *job, const PeriodTable *proof, const Tuple *piece, Period *period);
