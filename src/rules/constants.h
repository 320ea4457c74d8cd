// The integers and lists that a request names for its rules.
#pragma once

#include "lexer.h"
#include "program.h"

// Reads a record of them, or null. Its faults point into /constants.
Constant *constants_read(Job *job, Datum record);
// Stand-ins for all the constants that a rule may be naming, each a list or a number as its use demands.
Constant *constants_assume(Lexer rule, size_t *count);
// Gives a list its `distinct` items.
void constant_prepare_loop(Job *job, Constant *list);
// Keeps the first of each number, in their order, and returns how many those are.
size_t numbers_drop_repeats(Job *job, int64_t *numbers, size_t count);
