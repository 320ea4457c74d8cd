// Pieces as small numbers with lists of options, and whole positions as sorted sets of them: the form in
// which misère searches see every game.
#pragma once

#include "grundy/hash.h"
#include "grundy/position.h"

enum {
    MAX_SEARCH_PIECES = 1 << 22,
    MAX_SEARCH_POSITIONS = 1 << 23,
};

// A piece with no move has no part in a position. All pieces whose every move ends them are one piece, *.
enum { PIECE_STAR = 0, PIECE_ENDED = INT32_MAX };

typedef struct {
    Interner rule_serials, rule_keys;
    Buffer *slot_by_serial; // uint32_t
    Buffer *rules_by_slot;  // Rules *
    Interner pieces;
    Buffer *entries; // by number in `pieces`
    Buffer *options; // uint32_t
} Catalog;

// Fails as too large: the search needs more than `limit` of `what`.
_Noreturn void catalog_refuse(Job *job, const char *what, uint64_t limit);

Catalog catalog_create(Job *job);
void catalog_clear(Catalog *catalog);
// Equal rules share a slot. This must be called again for each new position, before its pieces are used.
uint32_t catalog_slot(Job *job, Catalog *catalog, Rules *rules);
uint32_t catalog_piece(Job *job, Catalog *catalog, uint32_t slot, Piece piece);

// A piece's options, in a buffer of uint32_t. Each is its pieces, ascending, and then their count, so the
// list reads from the end: from the moves that take most, which are the quickest to decide.
typedef struct {
    Buffer *buffer;
    uint32_t start, end;
} Options;

// Options that are not on record yet are appended to `scratch` if it is given, else put on record.
Options catalog_options(Job *job, Catalog *catalog, uint32_t piece, Buffer *scratch);
// Appends the option that these leaves make.
void catalog_append_option(Job *job, Catalog *catalog, uint32_t slot, Pieces leaves, Buffer *buffer);

typedef struct {
    const uint32_t *pieces;
    uint32_t count;
} Option;

// Removes the last option, which is valid until the buffer grows.
static inline Option options_pop(Options *options) {
    const uint32_t *words = BUFFER_ITEMS(options->buffer, uint32_t);
    uint32_t count = words[options->end - 1];
    options->end -= count + 1;
    return (Option){.pieces = words + options->end, .count = count};
}

// ---- Whole positions

typedef struct {
    uint32_t piece, copies;
} Group;

typedef struct {
    const Group *groups; // ascending by piece
    size_t count;
} State;

static inline State state_stored(const Interner *states, uint32_t number) {
    size_t size;
    const Group *groups = interner_key(states, number, &size);
    return (State){.groups = groups, .count = size / sizeof(Group)};
}

// Sorts `pieces`, some of which may be PIECE_ENDED, into a state in the job's memory.
State state_create(Job *job, uint32_t *pieces, size_t count);
// The state with one copy of `moved` (PIECE_ENDED for none) replaced by an option, built in `out`.
State state_after(State state, uint32_t moved, Option option, Buffer *out);
// Two * cancel in any misère sum: the player with the better side answers one with the other.
// `state` must lie in writable memory.
State state_cancel_stars(State state);
// Numbers a state, within MAX_SEARCH_POSITIONS.
uint32_t state_intern(Job *job, Interner *states, State state);
