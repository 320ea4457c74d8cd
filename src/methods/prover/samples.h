// The true values of small pieces, from which automata are learnt.
#pragma once

#include "methods/workshop.h"

typedef struct {
    Tuple piece;
    uint32_t cell; // as in the search's table
} Sample;

// Its table is its own, so that the effort of a proof does not depend on the cache. It lives as a Buffer
// does.
typedef struct {
    Workshop *workshop;
    Sought sought;
    Buffer *list; // Sample: the small pieces by their largest coordinate, and those that have refuted a guess
    Tuple next;
} Samples;

Samples samples_open(Job *job, const Rules *rules, Sought sought);
// Fails as too large if the search does.
uint32_t samples_cell(Job *job, Samples *samples, const Tuple *piece);
// Lists small pieces until there are so many. If it is stopped, it keeps those that it has.
void samples_extend(Job *job, Samples *samples, size_t count);
// Lists the piece or else one of its options, whichever `is_news` first says yes to; false if there is none.
// Only options that the piece's cell depends on are offered.
bool samples_add_around(Job *job, Samples *samples, const Tuple *piece,
                        bool (*is_news)(Job *job, const Sample *sample, void *context), void *context);
