// The values in stretches of the table, found without reading each stretch whole.
//
// Every line that a rule looks along has a window: the set of values in the stretch that was last asked for.
// The next stretch is mostly the same pieces, so only the difference is read. Where stretches jump about and
// all values are below 64, they are put together from aligned blocks instead, whose sets are remembered.
#pragma once

#include "memo.h"

// It lives as a Buffer does.
typedef struct Windows Windows;

Windows *windows_create(Job *job);

// Starts an empty union of stretches. The table must not gain a value beyond its bound until the next call.
void windows_begin(Windows *windows, const Memo *memo);

typedef enum {
    WINDOW_ADDED,
    WINDOW_UNKNOWN,  // a piece has no value yet
    WINDOW_DECLINED, // all have one, and the caller must read them
} WindowResult;

// Adds a stretch of this rule to the union. `*unknown` becomes the index of its first piece without a value.
WindowResult windows_add(Windows *windows, size_t rule, const Stretch *stretch, uint64_t *unknown);

// The union's values below 64, a bit for each.
uint64_t windows_small_values(const Windows *windows);
// The least value from `from` on that is not in the union.
size_t windows_next_absent(const Windows *windows, size_t from);
