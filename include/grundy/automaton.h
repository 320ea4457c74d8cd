// Sets of tuples of natural numbers, as finite automata on their digits. See docs/internals/automata.md.
//
// Each number of a tuple is on a numbered track. An automaton has some of the tracks, and puts no condition
// on the others. Wherever a tuple is an array, it is indexed by track.
//
// An automaton is immutable, and lasts until the job rewinds past its making. An operation leaves nothing
// else behind, and may return one of its operands. All operands must be in the foundry's numeration.
//
// Past a limit, an operation fails with ERROR_TOO_LARGE and one of these reasons, which depend on the calls
// alone: `automaton_tracks`, `automaton_states` or `automaton_effort`.
#pragma once

#include "grundy/numeration.h"

enum {
    AUTOMATON_TRACKS = 48,           // they are numbered from 0
    AUTOMATON_REORDERED_TRACKS = 16, // the most that automaton_rename can merge or put in another order
    AUTOMATON_MAX_NODES = 1 << 21,   // before minimising; a state has at least a node for each track
};

typedef struct Automaton Automaton;

// A set of tracks.
typedef uint64_t Tracks;
#define TRACK(number) ((Tracks)1 << (number))
#define TRACKS_BELOW(number) (TRACK(number) - 1)

// Where automata are made. It lives as a Buffer does, and may be used again after a failure.
typedef struct {
    Job *job;
    Numeration numeration;
    uint64_t effort; // the work that may still be done, in the job's units; the caller may set it anew
    Buffer *room;
} Foundry;

Foundry *foundry_create(Job *job, Numeration numeration, uint64_t effort);
// TRACK(number), for a number that may be past the limit.
Tracks foundry_track(Foundry *foundry, size_t number);

// ---- Keeping

// Rewinds to `mark`, and returns a new copy of `a`. The foundry must be older than the mark.
const Automaton *automaton_keep(Foundry *foundry, JobMark mark, const Automaton *a);
// An automaton is one block of this many bytes, a multiple of 8, without pointers. A copy of them that is
// aligned to 8 is an automaton too, in any job.
size_t automaton_size(const Automaton *a);

// ---- Simple sets

const Automaton *automaton_all(Foundry *foundry, Tracks tracks);
const Automaton *automaton_none(Foundry *foundry, Tracks tracks);
// The track's number is n, which is at least 0.
const Automaton *automaton_number(Foundry *foundry, unsigned track, Int n);
// The track's number is a 1 followed by zeros. Of two such numbers, the one with more zeros is the greater.
const Automaton *automaton_place_value(Foundry *foundry, unsigned track);

// The constant, plus each track's number so many times. Its automata have the tracks with a coefficient.
typedef struct {
    int64_t times[AUTOMATON_TRACKS];
    Int constant;
} TrackSum;

// A constant costs states by its length, but coefficients cost by their size, once a common factor is out.
const Automaton *automaton_zero(Foundry *foundry, const TrackSum *sum);
const Automaton *automaton_at_most_zero(Foundry *foundry, const TrackSum *sum);
// The sum is a multiple of `modulus`, which is positive. It costs that many states, or in Ostrowski's
// numerations the square.
const Automaton *automaton_multiple(Foundry *foundry, const TrackSum *sum, int64_t modulus);

// Bit 2p + q is the result for p and q.
typedef enum { LOGIC_AND = 8, LOGIC_OR = 14, LOGIC_XOR = 6, LOGIC_AND_NOT = 4 } Logic;

// Each bit of z is the result for those of x and y. The tracks need not differ. Outside base 2 it fails
// as if past a limit, with the reason `automaton_numeration`.
const Automaton *automaton_bitwise(Foundry *foundry, Logic logic, unsigned x, unsigned y, unsigned z);

// `count` tuples that lie end to end, each with a number below 2^63 for each of `tracks`, the lowest first.
const Automaton *automaton_of_tuples(Foundry *foundry, Tracks tracks, const uint64_t *tuples, size_t count);

#define AUTOMATON_REJECT UINT32_MAX

// A letter is a digit for each track, read as a number in the radix, with the lowest track's digit highest.
typedef struct {
    Tracks tracks;        // at least one
    const uint32_t *next; // at state × letters + letter: a state, or AUTOMATON_REJECT
    const bool *accepts;  // for each state
} TransitionTable;

// The tuples that the table accepts from state 0, when they are written greedily and the first letter is not
// all zeros. What it does with other words does not matter.
const Automaton *automaton_of_table(Foundry *foundry, TransitionTable table);

// ---- Sets from sets

// It has the tracks of both.
const Automaton *automaton_combine(Foundry *foundry, Logic logic, const Automaton *a, const Automaton *b);
const Automaton *automaton_not(Foundry *foundry, const Automaton *a);

static inline const Automaton *automaton_and(Foundry *foundry, const Automaton *a, const Automaton *b) {
    return automaton_combine(foundry, LOGIC_AND, a, b);
}

static inline const Automaton *automaton_or(Foundry *foundry, const Automaton *a, const Automaton *b) {
    return automaton_combine(foundry, LOGIC_OR, a, b);
}

// These three take tracks away. They are where the states can multiply.
const Automaton *automaton_exists(Foundry *foundry, Tracks tracks, const Automaton *a);
const Automaton *automaton_for_all(Foundry *foundry, Tracks tracks, const Automaton *a);
const Automaton *automaton_fix(Foundry *foundry, const Automaton *a, unsigned track, Int n);

// Each track t of `a` becomes to[t]. Tracks that become one must have equal numbers. It is only a copy if the
// tracks keep their order.
const Automaton *automaton_rename(Foundry *foundry, const Automaton *a, const unsigned *to);

// ---- Questions

Numeration automaton_numeration(const Automaton *a);
Tracks automaton_tracks(const Automaton *a);
bool automaton_is_empty(const Automaton *a);
bool automaton_equal(Foundry *foundry, const Automaton *a, const Automaton *b);
// For numbers below 2^63. It takes a few nanoseconds a digit, which the caller charges.
bool automaton_accepts(const Automaton *a, const uint64_t *tuple);

// Distinct tracks, the most significant first, for dictionary order.
typedef struct {
    const unsigned *tracks;
    size_t count;
} TrackOrder;

// Finds the least accepted tuple that has the numbers of `tuple` on the tracks `given`, and writes its
// numbers on the tracks of `order`; false if there is none. The two have no track in common, and other tracks
// may have any number. It makes no automaton, so it is quick enough to read each piece's value or move.
bool automaton_least(Foundry *foundry, const Automaton *a, Tracks given, TrackOrder order, Int *tuple);

// These count tuples on the automaton's own tracks. They return false if there are infinitely many.
bool automaton_count(Foundry *foundry, const Automaton *a, Int *count);
// `track` must be one of them.
bool automaton_sum(Foundry *foundry, const Automaton *a, unsigned track, Int *sum);
// How many come before `tuple`, which need not be accepted. `order` must list exactly the automaton's tracks.
bool automaton_rank(Foundry *foundry, const Automaton *a, TrackOrder order, const Int *tuple, Int *rank);
// The accepted tuple of that rank, from 0. Also false if there are too few.
bool automaton_nth(Foundry *foundry, const Automaton *a, TrackOrder order, Int rank, Int *tuple);

// ---- The smallest automaton that reads a digit of every track at once

// Its states are numbered breadth first from the start, 0. None is dead, so the empty set has none.
uint32_t automaton_states(const Automaton *a);
bool automaton_state_accepts(const Automaton *a, uint32_t state);

// `digits` has one for each of the automaton's tracks, the lowest track first.
typedef void TransitionVisitor(void *context, uint32_t from, const uint8_t *digits, uint32_t to);
// In order of `from`, and then of the digits.
void automaton_transitions(Foundry *foundry, const Automaton *a, TransitionVisitor *visit, void *context);
