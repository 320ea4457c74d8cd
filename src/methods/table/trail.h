// The line of play that a search is following, from its first piece to the one at hand. It may be tens of
// millions of moves long, so a move takes only a few bytes.
#pragma once

#include "rules/scan.h"

#include "grundy/buffer.h"

enum { MAX_TRAIL_BITS = 32 };

// How to go on with a piece once the search is back from one of its options.
enum { LEAP_INTERVAL = 4096 }; // in moves of the line of play, and the least that a leap skips

typedef struct {
    Choice choice;
    bool afresh;           // start its moves again; then only the rule is kept
    bool at_stretch;       // the choice is the first move of a stretch
    uint64_t small_values; // a bit for each value below 64 that an earlier move has
} Bookmark;

typedef struct {
    const Program *program;
    const char *origin; // where faults point from
    Tuple piece;        // the one at hand
    size_t length;      // in moves
    size_t leapt_to;    // the length after its last leap over a run of moves; 0 for none
    Buffer *moves;
    Tuple milestones[MAX_TRAIL_BITS + 2]; // the pieces after 0, 1, 2, 4, 8, … moves
} Trail;

void trail_open(Job *job, Trail *trail, const Program *program, const char *origin);
void trail_start(Trail *trail, const Tuple *piece);
// Goes on to `option`. Fails once the line is seen to go round in a circle.
void trail_push(Job *job, Trail *trail, const Bookmark *bookmark, const Tuple *option);
// Goes back one move.
void trail_pop(Trail *trail, Bookmark *bookmark);
