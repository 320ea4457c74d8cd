// The moves of linear rules as automata, which relate a piece to what a move leaves of it.
#pragma once

#include "translation.h"

// Which track holds what. Numbers that are compared lie side by side, which keeps automata small.
typedef struct {
    unsigned width;
    unsigned values; // the first of VALUE_TRACKS
    unsigned turns, spare;
} Layout;

enum { VALUE_TRACKS = 3 };

static inline unsigned track_of_piece(size_t axis) {
    return 2 * (unsigned)axis;
}

static inline unsigned track_of_leaf(Layout layout, size_t leaf, size_t axis) {
    return (unsigned)(leaf == 0 ? 2 * axis + 1 : (leaf + 1) * layout.width + axis);
}

// It holds the loop's offset, as in Branch. The next track is free, for that of another move.
static inline unsigned track_of_turn(Layout layout, size_t loop) {
    return layout.turns + 2 * (unsigned)loop;
}

Tracks tracks_of_piece(Layout layout);
Tracks tracks_of_leaf(Layout layout, size_t leaf);
Tracks tracks_of_turns(Layout layout, const Rule *rule);

typedef struct {
    const Rule *rule;   // if the turns are kept; otherwise it is one of several that leave as many pieces
    unsigned same_axes; // a bit for each coordinate that the first leaf keeps, and so has no track for
    const Automaton *automaton;
} Relation;

typedef struct {
    Layout layout;
    const Relation *at;
    size_t count;
} Relations;

// What a relation has tracks for, beside the piece.
enum { KEEP_LEAVES = 1, KEEP_TURNS = 2 };

// NULL if the rules are linear. Otherwise a sentence that says where they are not.
const char *program_obstacle(Job *job, const Program *program);
// The rules must be linear. Each move is in one of the relations. With `pins`, by rule, moves whose ranges
// have other values are left out.
Relations relations_of(Foundry *foundry, const Program *program, unsigned keep, const Pins *pins);

static inline unsigned relation_track(Layout layout, const Relation *relation, size_t leaf, size_t axis) {
    return leaf == 0 && relation->same_axes >> axis & 1 ? track_of_piece(axis)
                                                        : track_of_leaf(layout, leaf, axis);
}
