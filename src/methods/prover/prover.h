// Finds an automaton on digits for linear rules, and proves it. See docs/internals/automata.md.
// The linear form becomes automata in src/rules/translation.h.
#pragma once

#include "methods/workshop.h"

#include "grundy/automaton.h"

typedef enum {
    WRITES_NO_VALUE, // it accepts the losing pieces
    WRITES_DIGITS,   // it accepts each piece with its value on the next track
    WRITES_ZEROS,    // the same, with the value written as a 1 followed by that many zeros
} ValueWriting;

// It lasts until the job rewinds past the call that gave it.
typedef struct {
    const Automaton *automaton; // the coordinates are on the first tracks; NULL if none is proved
    ValueWriting writing;
    const char *note;   // in whole sentences: what was proved, or why nothing was
    const char *reason; // a literal that names why nothing was; NULL if it is only that none was found
} Proved;

// The rules must be written ones. The result depends on the arguments alone, and is cached either way.
Proved prover_find(Job *job, const Rules *rules, Sought sought);
// The same in one numeration only.
Proved prover_find_in(Job *job, const Rules *rules, Sought sought, Numeration numeration);
// The value that this number on the value's track stands for.
Int proved_value(Job *job, Proved proved, Int written);
// The losing pieces, from an automaton of either kind.
const Automaton *proved_losing(Foundry *foundry, Proved proved, size_t width);
