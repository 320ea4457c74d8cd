// Runs of winning pieces along the lines of a table of winners, so that a search can pass over them at once.
#pragma once

#include "memo.h"

// It lives as a Buffer does.
typedef struct Streaks Streaks;

Streaks *streaks_create(Job *job);
// How many pieces at the start of the stretch are known to win. `table` tells tables of different meaning
// apart.
uint64_t streaks_count_wins(Job *job, Streaks *streaks, const Memo *memo, uint64_t table,
                            const Stretch *stretch);
