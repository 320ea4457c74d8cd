// Long forms are mostly runs: the empty part of a board, equal rows, coins side by side. A search keeps many
// that differ in a few places, so it stores each in the room that its irregular part needs.
#pragma once

#include "grundy/piece.h"

// Appends words that are equal exactly when the forms are.
void runs_pack(Buffer *out, Packed form);
Packed runs_unpack(Job *job, Packed packed);
