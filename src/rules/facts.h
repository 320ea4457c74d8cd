// What holds for all the moves of some rules, shown without going through pieces. A "no" may only mean that
// it could not be shown.
#pragma once

#include "program.h"

// Whether no operation fails on any piece within the corner.
bool program_is_safe(Job *job, const Program *program, const Tuple *corner);
// Whether every piece that a move leaves is smaller on some axis, and larger on none.
bool program_descends(Job *job, const Program *program);
// The size of the largest constant in the rules that is at most `bound`.
size_t program_largest_number(const Program *program, size_t bound);
