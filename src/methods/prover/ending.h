// The proof that play ends.
#pragma once

#include "rules/program.h"

// Whether it can be shown that no line of play under these linear rules goes on for ever.
bool play_ends(Job *job, const Program *program);
