// Random linear rules, which use every operator that automata must understand.
#pragma once

#include "custom_support.h"

// Of one or two coordinates, one on each line. Play need not end.
const char *wild_linear_rules(Job *job, size_t width, bool has_bits);
// The same, but play ends, and the games are simple enough that many have an automaton.
const char *tame_linear_rules(Job *job, size_t width, bool splits);
