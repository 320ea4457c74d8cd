// Finds the pieces that have a move to a given one, along the directions of the rules' long loops.
#pragma once

#include "lines.h"
#include "methods/table/search.h"

// It lives as job_alloc's memory does.
typedef struct Rays Rays;

// The directions in which the box's corner has a long stretch of moves straight toward the origin's side,
// under the rules that are not lined. The rules must have no fault there.
Rays *rays_find(Job *job, const Workshop *workshop, const Box *box, Lines lines);
size_t rays_count(const Rays *rays);
// A bit for each axis on which a ray leads at least half way to the origin, or on which there is no way to
// go.
unsigned rays_long_axes(const Rays *rays);
// Sets the bit of pieces in the box that have a move to `target`. It may miss some, and never sets another.
void rays_mark(Job *job, Rays *rays, const Tuple *target, uint64_t *bits);
