// The cached values, or winners, of one list of rules: an array for the small pieces, and a hash table for
// the rest.
//
// Unlike other tables it changes after it is published, or each new piece would cost a copy. A cell goes from
// unknown to known, once and atomically, and only the job that has the key's turn writes. Any job may read.
#pragma once

#include "rules/stretch.h"
#include "waypoints.h"

#include "grundy/cache.h"
#include "grundy/hash.h"
#include "grundy/sequence.h"

typedef struct Memo Memo;

#define MEMO_UNKNOWN UINT32_MAX

// That one table holds. A value is at most the number of pieces, and must fit a cell.
static inline size_t memo_most_pieces(void) {
    return table_limit_in_32_bits() + 1;
}

uint32_t memo_find(const Memo *memo, const Tuple *piece);
// XORs the value of each piece into its sum, until it meets one that is unknown, and returns how many it did.
// Coordinate c of piece i is rows[c][i].
size_t memo_gather(const Memo *memo, Row *rows, size_t count, uint32_t *sums);
// Reads values along the stretch's line from its piece `first` on, which may lie beyond either end, until it
// meets one that is unknown. Returns how many it read.
size_t memo_read(const Memo *memo, const Stretch *stretch, uint64_t first, size_t count, uint32_t *values);
// A power of two above every value, and so above every XOR of them.
size_t memo_value_bound(const Memo *memo);
size_t memo_width(const Memo *memo);
// No other table has it.
uint64_t memo_id(const Memo *memo);

// ---- For the job that has the turn

// Publishes an empty table in the place of the lease's.
Memo *memo_create(Job *job, Lease *lease, size_t width);
// Says which piece the additions that follow are for, and gives the notes that its last search left.
Waypoints *memo_aim(Memo *memo, const Tuple *goal);
// Whether it holds pieces that were added for another goal.
bool memo_is_mixed(const Memo *memo);
bool memo_is_full(const Memo *memo);
// Records an unknown piece. Returns the lease's table, which is a new one if `memo` had no room.
Memo *memo_add(Job *job, Lease *lease, Memo *memo, const Tuple *piece, uint32_t value);
