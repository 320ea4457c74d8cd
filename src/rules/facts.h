// What holds for all the moves of some rules, shown without going through pieces. A "no" may only mean that
// it could not be shown.
#pragma once

#include "program.h"

// Up to here, rules can add a few multiples of a heap without overflow.
#define SAFE_HEAP ((int64_t)1 << 60)

// Whether no operation fails on any piece within the corner.
bool program_is_safe(Job *job, const Program *program, const Tuple *corner);
// Whether every piece that a move leaves is smaller on some axis, and larger on none.
bool program_descends(Job *job, const Program *program);
// The size of the largest constant in the rules that is at most `bound`.
size_t program_largest_number(const Program *program, size_t bound);
// Whether every piece between the corners is shown to have a move that leaves it 1 lower on the axis.
bool program_steps_down(Job *job, const Program *program, const Tuple *low, const Tuple *high, size_t axis);
