// Some of the moves of linear rules, from every piece at once: an automaton for each rule, on the tracks of
// the piece and of the turns. It finds, counts and ranks moves where a loop is too long to go through.
#pragma once

#include "exact.h"
#include "relations.h"

#include "grundy/cache.h"

// A table for the cache.
typedef struct {
    size_t size; // in bytes, with the automata
    bool exists; // false if the rules are not linear, or an automaton is too large
    Numeration numeration;
    Layout layout;
    size_t most_states;
    size_t starts[]; // of each rule's automaton, in bytes from the table's
} MoveSet;

typedef struct {
    const Program *program;
    Numeration numeration;
    unsigned keep; // beside the turns
    // Which moves of a relation are in the set, and then, optionally, which of all those of a rule.
    const Automaton *(*choose)(Foundry *foundry, Layout layout, const Relation *relation,
                               const void *context);
    const Automaton *(*finish)(Foundry *foundry, Layout layout, const Rule *rule, const Automaton *chosen);
    const void *context;
    const Pins *pins; // optional, by rule
} MoveRecipe;

enum { MOVE_SET_LEAST_EFFORT = 1 << 20 }; // about what it takes to make one

const MoveSet *move_set_make(Job *job, const MoveRecipe *recipe);
// The lease's table, which is made if need be.
const MoveSet *move_set_require(Job *job, Lease *lease, const MoveRecipe *recipe);
extern const MoveSet move_set_none;

// ---- The moves of one piece

// It lives as a Buffer does, and no longer than its set.
typedef struct {
    Foundry *foundry;
    const Program *program;
    const MoveSet *set;
    Layout layout;
    Tracks given;
    Int numbers[AUTOMATON_TRACKS];
    const Automaton **fixed; // by rule
    Int *counts;
} PieceMoves;

PieceMoves *piece_moves_open(Job *job, const Program *program, const MoveSet *set, Piece piece);

static inline void piece_moves_give(PieceMoves *moves, unsigned track, Int number) {
    moves->given |= TRACK(track);
    moves->numbers[track] = number;
}

// The first move of this rule; false if there is none. It takes microseconds.
bool piece_moves_first_of(PieceMoves *moves, size_t rule, Offsets *first);
// The same of this rule or a later one.
bool piece_moves_first_from(PieceMoves *moves, size_t rule, Offsets *first);

// These take milliseconds. The count must be asked first, and then the set is no longer needed.
Int piece_moves_count(PieceMoves *moves);
// rank < count
Offsets piece_moves_nth(const PieceMoves *moves, Int rank);
Int piece_moves_rank(const PieceMoves *moves, const Offsets *move);

// ---- Scanning or not

// Two ways to the same result.
typedef struct {
    void (*by_scan)(Job *job, void *context); // it may be stopped, and run again
    // NULL if that takes more than this effort.
    const MoveSet *(*obtain)(Job *job, void *context, uint64_t effort);
    void (*by_set)(Job *job, void *context, const MoveSet *set);
} MoveWays;

// Scans with efforts that grow from `effort`, until that ends, overflows, is refused, or has paid for the
// set.
void moves_by_either(Job *job, const MoveWays *ways, void *context, uint64_t effort);
