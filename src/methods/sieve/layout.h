// Which box a sieve takes, and whether it suits the rules there.
#pragma once

#include "rays.h"

// It could not pace itself by the cost of a rule with a body.
static inline bool has_sieve_shape(const Program *program) {
    return program && program->width > 1 && !program->splits && !program->has_bodies;
}

// A box, and how the pieces behind its losing ones are found. It lives as job_alloc's memory does.
typedef struct {
    Box box;
    Lines lines;
    Rays *rays;
    size_t most_pieces; // that a sieve may have for such moves; 0 if none suits them
    bool is_lined;      // all its long moves are along lines, so it takes less than a step for each piece
} SieveLayout;

const SieveLayout *layout_create(Job *job, const Workshop *workshop, const Tuple *corner);
// One that takes in the last box as well, with room to spare, so that a run of growing pieces needs few
// sieves. `last` may be NULL.
const SieveLayout *layout_after(Job *job, const Workshop *workshop, const Box *last, const Tuple *corner);

static inline bool layout_is_admitted(const SieveLayout *layout) {
    return layout->box.size <= layout->most_pieces;
}

// A quick look: whether the box is too large under any rules.
bool layout_is_beyond_all(const Tuple *corner, size_t width);
// Whether the corner has long moves that go at least half way to the origin on every axis. It is admitted.
bool layout_is_filled(const SieveLayout *layout);
