// What /period, /guess and /count share: each is about the Grundy values of single heaps.
#pragma once

#include "../operations.h"

bool has_table_of_heaps(const Game *game);
bool is_one_heap_game(const Game *game);

// Refuses misère play, and pieces of several numbers unless the operation has a field "state" for the others.
const Rules *one_heap_read(Call *call, Request *request);
// The request's "max_heap". Values may change their pattern at the largest number in the rules, so by default
// it is so many times that, and at least `usual`.
Int one_heap_max(const Request *request, const Rules *rules, size_t usual, size_t times_largest);
