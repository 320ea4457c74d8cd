// Automata for values that are written as a 1 followed by that many zeros.
#pragma once

#include "grundy/automaton.h"

enum { MAX_ZEROS_LEAD = 1000 };

// Where both tracks hold such numbers, the left has at least `lead` more zeros, or exactly that many. The
// left is the lower track.
const Automaton *zeros_lead(Foundry *foundry, unsigned left, unsigned right, int lead, bool is_exact);
// Writes the value on `track`, which is the automaton's last, in digits. Tuples with a value above `most` are
// dropped.
const Automaton *zeros_counted(Foundry *foundry, const Automaton *a, unsigned track, unsigned most);
