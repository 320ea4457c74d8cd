// Whether play from a piece plainly reaches more pieces than a table holds, though no one line of it is long.
#pragma once

#include "rules/program.h"

// Only linear rules can say yes. It takes some milliseconds, unless the piece is small.
bool expanse_is_too_large(Job *job, const Program *program, const Tuple *piece);
