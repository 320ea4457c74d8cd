// Renaming tracks. Where that changes their order, the digits of a letter arrive in another order than the
// automaton reads them in. Each then waits until the automaton has had all that come before it, which is so
// by the end of the letter. A track that stands for several hands its digit to each.
#include "nodes.h"

enum { DIGIT_BITS = 4, DIGIT_MASK = (1 << DIGIT_BITS) - 1 };
_Static_assert(NUMERATION_MAX_RADIX <= 1 << DIGIT_BITS && AUTOMATON_REORDERED_TRACKS * DIGIT_BITS <= 64,
               "the waiting digits fit a word");

typedef struct {
    const Automaton *a;
    uint8_t source[MAX_LEVELS];   // for each level of `a`, the new level whose digit it reads
    uint8_t done[MAX_LEVELS + 1]; // how many levels of `a` have been read when so many new ones have
} Renaming;

// The node of `a` is in u, and the digits that wait for each of its levels are in v.
static bool step_renamed(void *context, Memo *memo, unsigned level, unsigned digit) {
    const Renaming *renaming = context;
    uint64_t waiting = (uint64_t)memo->v;
    for (unsigned old = renaming->done[level]; old < renaming->a->levels; old++)
        if (renaming->source[old] == level)
            waiting |= (uint64_t)digit << DIGIT_BITS * (old - renaming->done[level]);
    for (unsigned old = renaming->done[level]; old < renaming->done[level + 1]; old++, waiting >>= DIGIT_BITS)
        memo->u = node_edges(renaming->a, (uint32_t)memo->u)[waiting & DIGIT_MASK];
    memo->v = (int64_t)waiting;
    return memo->u != DEAD;
}

static bool renamed_accepts(void *context, Memo memo) {
    return node_accepts(((const Renaming *)context)->a, (uint32_t)memo.u);
}

static const Automaton *reorder(Foundry *foundry, const Automaton *a, const unsigned *to, Tracks tracks) {
    if (a->levels > AUTOMATON_REORDERED_TRACKS)
        foundry_fail_tracks(foundry, AUTOMATON_REORDERED_TRACKS);
    Renaming renaming = {a};
    unsigned old = 0;
    for (Tracks rest = a->tracks; rest; rest &= rest - 1)
        renaming.source[old++] = (uint8_t)tracks_level(tracks, to[bits_lowest(rest)]);
    old = 0;
    for (unsigned level = 0; level < tracks_levels(tracks); level++) {
        while (old < a->levels && renaming.source[old] <= level)
            old++;
        renaming.done[level + 1] = (uint8_t)old;
    }
    return machine_build(foundry,
                         (Machine){tracks, 0, {nodes_start(a)}, step_renamed, renamed_accepts, &renaming});
}

const Automaton *automaton_rename(Foundry *foundry, const Automaton *a, const unsigned *to) {
    Tracks tracks = 0;
    bool keeps_order = true;
    for (Tracks rest = a->tracks; rest; rest &= rest - 1) {
        Tracks track = foundry_track(foundry, to[bits_lowest(rest)]);
        keeps_order &= track > tracks;
        tracks |= track;
    }
    if (!keeps_order)
        return reorder(foundry, a, to, tracks);
    foundry_charge(foundry, 50 + automaton_size(a) / 16);
    Automaton *copy = job_copy(foundry->job, a, automaton_size(a), 1);
    copy->tracks = tracks;
    return copy;
}
