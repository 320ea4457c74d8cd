// Pieces on the line of play that a search was following when it was stopped. A long descent learns no value
// until it reaches its end, so these are all that it can leave for the next search of the same piece.
#pragma once

#include "rules/program.h"

enum { WAYPOINT_WORDS = 96 };

// A stack, with the deepest on top.
typedef struct {
    size_t size;
    int64_t words[WAYPOINT_WORDS];
} Waypoints;

typedef struct {
    size_t depth; // in moves from the goal
    Tuple piece;
} Waypoint;

// A full stack forgets every other one first.
void waypoints_push(Waypoints *waypoints, size_t width, size_t depth, const Tuple *piece);
// The stack must not be empty.
Waypoint waypoints_top(const Waypoints *waypoints, size_t width);
void waypoints_pop(Waypoints *waypoints, size_t width);
