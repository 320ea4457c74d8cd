// Turns the linear form into automata on digits.
//
// Tracks hold natural numbers. So a loop's track holds how far it is from its first value, and each other
// unknown is taken away, for either sign, at the comparisons that use it.
#pragma once

#include "linear.h"

#include "grundy/automaton.h"

// What lose and grundy stand for. The coordinates are on the first tracks, and the value is on the next.
typedef struct {
    size_t width;
    const Automaton *losing, *values;
    // A value is written as a 1 followed by that many zeros. Then it can be compared with a number or another
    // value, but anything else is right only up to MAX_COUNTED_ZEROS, and sets `has_counted_zeros`.
    bool writes_zeros, has_counted_zeros;
    const Automaton *counted; // `values` with digits, once they are needed
} Callee;

enum { MAX_COUNTED_ZEROS = 64 }; // counting them takes states by its square

// It lasts until the job rewinds past its opening, and holds automata that are made meanwhile.
typedef struct {
    Foundry *foundry;
    const Unknown *unknowns;
    unsigned *tracks; // by unknown. The caller sets those of coordinates and loops, which are below `spare`.
    unsigned spare;   // this track and all above it are for the translation itself
    const Automaton *(*definitions)[2]; // on the spare track: the unknown u, and −1 − u
    Callee *callee;                     // the caller sets it, for a claim or a query
} Translation;

// No unknown may be opaque. Witnesses take the tracks from `spare` on, which moves up past them.
Translation translation_open(Foundry *foundry, const Unknown *unknowns, size_t count, unsigned spare);
const Automaton *translate_guard(Translation *translation, const Guard *guard);
// The track's number is the sum.
const Automaton *translate_value(Translation *translation, Sum sum, unsigned track);
// For a call of grundy whose value is written as zeros: the track has the place value of one of those.
const Automaton *translate_zeros(Translation *translation, size_t unknown, unsigned track);
// Appends automata that all hold exactly where the guard does.
void translate_conjuncts(Translation *translation, const Guard *guard, Buffer *conjuncts);

// That some numbers on the tracks satisfy all the conjuncts. The highest track goes first, and each as early
// as it can. It empties the buffer.
const Automaton *conjuncts_exist(Foundry *foundry, Buffer *conjuncts, Tracks tracks);

// a ≤ b + slack
const Automaton *tracks_at_most(Foundry *foundry, unsigned a, unsigned b, int64_t slack);
const Automaton *tracks_equal(Foundry *foundry, unsigned a, unsigned b);
// Moves one track of the automaton to another.
const Automaton *track_moved(Foundry *foundry, const Automaton *a, unsigned from, unsigned to);
