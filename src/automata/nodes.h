// How an automaton is stored.
//
// It reads one digit at a time: the highest of each track, from the lowest track up, then the next of each,
// and so on. So it has nodes on as many levels as it has tracks, and a node's edges lead to the next level,
// or from the last to the first. The nodes of level 0 are the states, and only they can accept.
//
// Every construction keeps three things true, and relies on them:
// - only words that are greedy on every track are accepted;
// - a letter of zeros in front of a word makes no difference;
// - the automaton is minimal, so from each node but DEAD some word is accepted, and a letter of zeros leads
//   from START back to it.
#pragma once

#include "grundy/automaton.h"
#include "grundy/bits.h"

// DEAD is on every level, and the empty set has no other node.
enum { DEAD, START };

// One track beyond the callers' holds the large constant of a comparison for a moment.
enum { CONSTANT_TRACK = AUTOMATON_TRACKS, MAX_LEVELS };

struct Automaton {
    Tracks tracks;
    Numeration numeration;
    uint8_t radix, levels;
    uint32_t count;                 // of nodes
    uint32_t first[MAX_LEVELS + 1]; // the nodes of a level end where those of the next begin
    uint32_t next[];                // at node × radix + digit; then a bool for each node, whether it accepts
};

static inline size_t nodes_size(size_t count, unsigned radix) {
    return (sizeof(Automaton) + count * (radix * sizeof(uint32_t) + sizeof(bool)) + 7) / 8 * 8;
}

static inline const uint32_t *node_edges(const Automaton *a, uint32_t node) {
    return a->next + (size_t)node * a->radix;
}

static inline bool node_accepts(const Automaton *a, uint32_t node) {
    return ((const bool *)node_edges(a, a->count))[node];
}

static inline uint32_t nodes_start(const Automaton *a) {
    return a->count > START ? START : DEAD;
}

// Without tracks there is still one level, whose digit does not matter.
static inline unsigned tracks_levels(Tracks tracks) {
    return tracks ? bits_count(tracks) : 1;
}

// The level on which one of the tracks is read.
static inline unsigned tracks_level(Tracks tracks, unsigned track) {
    return bits_count(tracks & TRACKS_BELOW(track));
}

// The levels on which `some` of the tracks are read, as bits.
uint64_t tracks_as_levels(Tracks tracks, Tracks some);

// ---- Limits

_Noreturn void foundry_fail_effort(Foundry *foundry);
_Noreturn void foundry_fail_states(Foundry *foundry);
_Noreturn void foundry_fail_tracks(Foundry *foundry, unsigned limit);

static inline void foundry_charge(Foundry *foundry, uint64_t work) {
    if (work > foundry->effort)
        foundry_fail_effort(foundry);
    foundry->effort -= work;
    job_charge(foundry->job, work);
}

// ---- Making

// Nodes in any order, beginning with DEAD and START. They keep the first two rules above.
typedef struct {
    Tracks tracks;
    uint32_t count;
    const uint32_t *next;
    const bool *accepts;
} Draft;

// The one automaton for the draft's words, the same to the byte. The caller rewinds its scratch.
const Automaton *draft_minimise(Foundry *foundry, Draft draft);

// What a machine remembers of the digits so far.
typedef struct {
    int64_t u, v;
} Memo;

// An automaton that is given by a rule.
typedef struct {
    Tracks tracks;
    Tracks unchecked; // on these, the rule leaves it to machine_build to reject words that are not greedy
    Memo start;
    bool (*step)(void *context, Memo *memo, unsigned level, unsigned digit); // false to reject
    bool (*accepts)(void *context, Memo memo);                               // after whole letters
    void *context;
} Machine;

const Automaton *machine_build(Foundry *foundry, Machine machine);

// As automaton_number, but on CONSTANT_TRACK too.
const Automaton *nodes_number(Foundry *foundry, unsigned track, Int n);

// The most digits that a number of an accepted tuple has; false if there is no most.
bool nodes_longest(Foundry *foundry, const Automaton *a, size_t *length);
