// Cuts the lists of an each(…) loop into boxes, on which the conditions that follow it are true or false as a
// whole. A rule such as "exactly half of the heaps change" then costs as much as its moves, and not as much
// as all the lists.
#pragma once

#include "evaluate.h"

// All lists whose items lie between those of the two ends.
typedef struct {
    int64_t *first, *last;
    size_t count;
} Box;

// Points each item's floor at the number that it starts from: the first of its range.
void box_floors(Box box, const int64_t **floors);
// The same where the order of the items does not matter, so that most repeats are passed over. An item then
// starts from an earlier one of `items` that it could change places with.
void box_floors_of_sets(Box box, const int64_t *items, const int64_t **floors);

// For lists that are taken in order: moves `items` on to the last of the lists that begin as it does and that
// the conditions all rule out. Returns whether there were such.
bool box_skip(Scope *scope, const Clause *loop, const Clause *end, Box box, int64_t *items);

// Meets a box for which the conditions before `rest` hold, and must leave it as it is. False stops.
typedef bool BoxVisitor(Box box, const Clause *rest, void *context);

// The box is not empty. A box is passed over only if no list in it can meet a fault. `end` is that of the
// clauses.
bool boxes_visit(Scope *scope, const Clause *loop, const Clause *end, Box box, BoxVisitor *visit,
                 void *context);
