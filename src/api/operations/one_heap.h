// What /period, /guess and /count share: each is about the Grundy values of single heaps.
#pragma once

#include "../operations.h"

bool has_table_of_heaps(const Game *game);
bool is_one_heap_game(const Game *game);

// Refuses misère play, and pieces of several numbers unless the operation has a field "state" for the others.
const Rules *one_heap_read(Call *call, Request *request);
