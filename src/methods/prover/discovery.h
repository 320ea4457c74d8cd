// The search for a proved automaton. What it finds, and the work that it takes, depend on the arguments
// alone.
#pragma once

#include "prover.h"

// `only` may be NULL, and all likely numerations are then tried.
Proved discover(Job *job, const Rules *rules, Sought sought, const Numeration *only);
