// The line of play that a search is following, from its first piece to the one at hand. It may be tens of
// millions of moves long, so a move takes only a few bytes.
#pragma once

#include "scan.h"

#include "grundy/buffer.h"

enum { MAX_PLAY_BITS = 25, MAX_PLAY_LENGTH = 1 << MAX_PLAY_BITS };

// How to go on with a piece once the search is back from one of its options.
typedef struct {
    Choice choice;
    bool afresh;           // start its moves again; then only the rule is kept
    uint64_t small_values; // a bit for each value below 64 that an earlier move has
} Bookmark;

typedef struct {
    const Program *program;
    const char *origin; // where faults point from
    Tuple piece;        // the one at hand
    size_t length;      // in moves
    Buffer *moves;
    Tuple milestones[MAX_PLAY_BITS + 2]; // the pieces after 0, 1, 2, 4, 8, … moves
} Line;

void line_start(Job *job, Line *line, const Program *program, const char *origin, const Tuple *piece);
// Goes on to `option`. Fails if the line is too long, or once it is seen to go round in a circle.
void line_push(Job *job, Line *line, const Bookmark *bookmark, const Tuple *option);
// Goes back one move.
Bookmark line_pop(Line *line);
