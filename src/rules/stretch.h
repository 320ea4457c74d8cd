// Last loops whose moves are one stretch of a line of the table: pieces that are a fixed step apart.
//
// It does not matter how the loop is written. Its result is worked out for all turns at once, and must come
// to a multiple of the loop's variable plus a constant. A condition may cut off either end of the range.
#pragma once

#include "evaluate.h"

typedef struct {
    Tuple start, step;
    uint64_t count;
} Stretch;

static inline Tuple stretch_piece(const Stretch *stretch, uint64_t index) {
    Tuple piece = stretch->start;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        if (stretch->step.at[axis] != 0) // few are, and this is quicker than multiplying them all
            piece.at[axis] = (int64_t)((uint64_t)piece.at[axis] + index * (uint64_t)stretch->step.at[axis]);
    return piece;
}

// The first axis along which it moves. There must be one.
static inline size_t stretch_lead(const Stretch *stretch) {
    size_t lead = 0;
    while (stretch->step.at[lead] == 0)
        lead++;
    return lead;
}

// The same pieces, from the other end. It must not be empty.
Stretch stretch_reversed(const Stretch *stretch);

enum { MAX_LEGS = 3 }; // a move may leave this many pieces, each on a stretch of its own or standing still

// Whether the rule's last loop is worth trying as a stretch.
bool rule_is_straight(const Rule *rule, size_t width);

// Narrows the turns of a straight rule's last loop to those that are moves, and gives a leg for each leaf.
// False, with nothing changed, if they are no stretch or one may fail. `scope` has the variables before the
// loop.
bool stretch_find(const Rule *rule, size_t width, Scope *scope, int64_t *first, int64_t *last,
                  Stretch legs[MAX_LEGS]);
// For any rule whose last loop is a range: a turn up to `last` before which, from `first` on, there is no
// move and no fault.
int64_t rule_skip_idle_turns(const Rule *rule, Scope *exact, int64_t first, int64_t last);
