// The cached Grundy values of one list of rules: an array for the small pieces, and a hash table for the
// rest.
//
// Unlike other tables it changes after it is published, or each new piece would cost a copy. A cell goes from
// unknown to known, once and atomically, and only the job that has the key's turn writes. Any job may read.
#pragma once

#include "evaluate.h"

#include "grundy/cache.h"

typedef struct Memo Memo;

#define MEMO_UNKNOWN UINT32_MAX

uint32_t memo_find(const Memo *memo, const Tuple *piece);
// XORs the value of each piece into its sum, until it meets one that is unknown, and returns how many it did.
// Coordinate c of piece i is rows[c][i].
size_t memo_gather(const Memo *memo, Row *rows, size_t count, uint32_t *sums);

// ---- For the job that has the turn

// The lease's table, which is made if there is none.
Memo *memo_for_writing(Job *job, Lease *lease, size_t width);
// A power of two above every value, and so above every XOR of them.
size_t memo_value_bound(const Memo *memo);
// Records an unknown piece. Returns the lease's table, which is a new one if `memo` had no room.
Memo *memo_add(Job *job, Lease *lease, Memo *memo, const Tuple *piece, uint32_t value);
