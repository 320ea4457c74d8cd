// The values of a game's first heaps as one list, in which to look for a period or a pattern.
#pragma once

#include "periods.h"

typedef struct {
    const Rules *rules;
    Sought sought; // under normal play
    Piece piece;   // its first number runs from 0, and any others stay
    size_t wanted;
    Buffer *values; // uint32_t; fewer than are wanted if the gathering was cut short
} FirstValues;

// Has no values yet. Fails if the request's `max_heap` is past the limit on tables.
FirstValues first_values_open(Job *job, const Rules *rules, Sought sought, Piece piece, Int max_heap);
// Gathers them all, from the rules' sequence if they have one. `first_values` is untyped for job_try.
void first_values_gather(Job *job, void *first_values);
// Gathers as many as a table of the rules' values, or of what is sought, gives.
void first_values_copy(FirstValues *first, const SequenceTable *table);
