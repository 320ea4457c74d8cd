// Conway's genus of a position.
#pragma once

#include "grundy/position.h"

typedef struct {
    Int grundy; // under normal play
    // Exponent i is the misère Grundy value of the position plus i Nim heaps of 2. The list is the shortest,
    // of two or more, whose last two then alternate for ever.
    Int *exponents;
    size_t count;
} Genus;

// Fails if play can cycle.
Genus position_genus(Job *job, const Position *position);
// As in "4^146" and "12^(12)(14)".
const char *genus_text(Job *job, Genus genus);
