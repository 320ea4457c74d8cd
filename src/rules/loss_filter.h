// Loops that run along one axis and keep only the losing pieces, as in "for z in y..1000 if lose(x,y,z)".
// Those are few, so the turns between them are passed over where the oracle has them at hand.
#pragma once

#include "evaluate.h"

typedef struct {
    Tuple piece;
    size_t axis;
} LossFilter;

// Whether the loop is one, with the values that the scope has for the names before it.
bool loss_filter_find(const Rule *rule, const Clause *loop, Scope *scope, LossFilter *filter);

// How many turns from `turn` to before `end` are known to be dropped, without a fault.
static inline int64_t loss_filter_count_idle(LossFilter *filter, const Scope *scope, int64_t turn,
                                             int64_t end) {
    filter->piece.at[filter->axis] = turn;
    return turn < 0 ? 0
                    : (int64_t)scope->oracle->count_wins(scope->job, scope->oracle, &filter->piece,
                                                         filter->axis, (uint64_t)(end - turn));
}
