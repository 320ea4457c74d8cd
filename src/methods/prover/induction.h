// What an automaton must satisfy to be true of a game in which play ends.
#pragma once

#include "prover.h"

#include "rules/relations.h"

// An automaton that is not yet known to be true, with its tracks as in Proved.
typedef struct {
    const Automaton *automaton;
    Sought sought;
    ValueWriting writing;
} Conjecture;

// The moves of the relation that leave a loss or, with values, the value on the layout's first value track.
// The tracks of the leaves are gone.
const Automaton *conjecture_hits(Foundry *foundry, Conjecture conjecture, Layout layout,
                                 const Relation *relation);
// The tuples at which it breaks the definition of losing, or the mex rule, on its own tracks. If there is
// none and play ends, it is true, by induction from the end of play. The relations keep just the leaves.
const Automaton *conjecture_breaches(Foundry *foundry, Conjecture conjecture, Relations relations);
