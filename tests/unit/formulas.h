// Random first-order formulas, as trees, with their automata and their plain meaning.
#pragma once

#include "grundy/automaton.h"
#include "support.h"

enum { FORMULA_TRACKS = 5 };

typedef enum {
    FORMULA_ZERO,
    FORMULA_AT_MOST_ZERO,
    FORMULA_MULTIPLE,
    FORMULA_PLACE_VALUE,
    FORMULA_BITWISE,
    FORMULA_COMBINE,
    FORMULA_NOT,
    FORMULA_RENAME,
    FORMULA_FIX,
    FORMULA_EXISTS,
    FORMULA_FOR_ALL,
} FormulaKind;

typedef struct Formula {
    FormulaKind kind;
    TrackSum sum;
    int64_t number; // a modulus, a track's fixed number, or the most that a quantifier tries (0 for no most)
    Logic logic;
    unsigned tracks[FORMULA_TRACKS]; // the operands of an atom, a renaming, or first the one that is fixed
    Tracks bound;                    // by a quantifier
    const struct Formula *left, *right;
} Formula;

const Formula *formula_random(Foundry *foundry, unsigned depth, bool is_bounded);
const Automaton *formula_automaton(Foundry *foundry, const Formula *f);
// For bounded formulas and small numbers.
bool formula_holds(Numeration numeration, const Formula *f, const uint64_t *tuple);

// The track's number is at most `most`.
const Automaton *at_most(Foundry *foundry, unsigned track, Int most);
