// The one interface behind every game.
//
// A position is a sum of components ("pieces") under immutable rules. A game declares its fields and says
// how to step through a piece's moves and what each leaves. All else is an optional shortcut, whose default
// (see piece.h) works from those moves; a test over the registry holds each shortcut to its default.
//
// Callers rewind the job freely between calls, so whatever a game builds after `compile` and means to keep
// must live in a Buffer, Interner or Lease that `compile` created.
#pragma once

#include "grundy/ranks.h"
#include "grundy/shape.h"
#include "grundy/value.h"

typedef struct Game Game;

// A game's compiled rule fields begin with this. `compile` may set `key` and `table_axes`.
typedef struct Rules {
    const Game *game;
    const char *origin; // JSON Pointer to the rule fields' object: the `within` of faults after `compile`
    const void *key;    // optional: equal for equal rules of one game, so that their pieces can be merged
    size_t key_size;
    size_t table_axes;      // if not 0, replaces the game's
    struct PieceMemo *memo; // for the default `value`
    uint64_t serial;        // given by the first search that meets these rules
} Rules;

// One component: a heap, a pair, a token's node, a whole staircase.
typedef struct {
    const Int *at;
    size_t width;
} Piece;

// Components of one width, end to end.
typedef struct {
    Int *numbers;
    size_t count, width;
} Pieces;

static inline Piece pieces_get(Pieces pieces, size_t index) {
    return (Piece){.at = pieces.numbers + index * pieces.width, .width = pieces.width};
}

static inline Pieces pieces_create(Job *job, size_t count, size_t width) {
    return (Pieces){.numbers = JOB_ARRAY(job, Int, count * width), .count = count, .width = width};
}

enum { MOVE_WIDTH = 8 };

// A move in one piece, in numbers of the game's choosing. It is also the cursor over the piece's moves:
// all zeros stands before the first.
typedef struct {
    Int at[MOVE_WIDTH];
} Move;

// The moves that a person's description of a move may mean. Two are enough to show that it is ambiguous.
typedef struct {
    Move moves[2];
    size_t count;
    const char *objection; // why there is none: "4 is not in the set {2, 3}"
} Proposals;

// G(n + period) = G(n) + saltus for all n >= preperiod.
typedef struct {
    Int preperiod, period, saltus;
} Period;

// Receives the losing pieces of a table, in order.
typedef struct {
    void (*accept)(Job *job, void *context, Piece piece);
    void *context;
} PieceSink;

struct Game {
    // ---- Description
    const char *name, *route, *title, *summary;
    const char *example; // a body for the route
    const char *limits;  // a sentence or two
    // Each list ends with a NULL name. `rule_fields` may be NULL. `move_fields` leaves out `index_field`.
    const Field *rule_fields, *position_fields, *move_fields;
    // The move's field that says which piece moves, counted in the first position field. NULL if a position
    // is always one piece.
    const char *index_field;
    // How many numbers index a /table: 1 or 2, each piece being those numbers. Anything else: no such table.
    size_t table_axes;

    // ---- Rules. `fields` is a record that fits the declared shapes and outlives the result.
    // Faults point from the game's own fields: "/tokens/3".
    Rules *(*compile)(Job *job, Datum fields); // optional
    Pieces (*place)(Job *job, Rules *rules, Datum fields);
    // The inverse of `place`: a record of position fields.
    Datum (*show)(Job *job, Rules *rules, Pieces pieces);
    // Steps to the piece's next move; false after the last.
    bool (*next)(Job *job, Rules *rules, Piece piece, Move *move);
    // What stands in the piece's place after the move: one piece or more.
    Pieces (*leaves)(Job *job, Rules *rules, Piece piece, const Move *move);
    // A record of the `move_fields`. One named "leaves" lists the pieces of `leaves`, in their order.
    Datum (*describe)(Job *job, Rules *rules, Piece piece, const Move *move);

    // ---- Shortcuts
    // A piece as users write it. Default: its number, or the list of its numbers.
    Datum (*show_piece)(Job *job, Rules *rules, Piece piece);
    Value (*value)(Job *job, Rules *rules, Piece piece);
    // The value of what the move leaves, given the piece's own.
    Value (*value_after)(Job *job, Rules *rules, Piece piece, Value before, const Move *move);
    // The piece's entries in `grundy_values`, if they are not just its value.
    Datum (*itemize)(Job *job, Rules *rules, Piece piece);
    Int (*count)(Job *job, Rules *rules, Piece piece);
    // Goes to the move of this rank, from 0; rank < count. `move` holds zeros or an earlier move.
    void (*seek)(Job *job, Rules *rules, Piece piece, Int rank, Move *move);
    // Adds the ranks of the moves that leave the finite value `target`. False if the options' values are
    // out of reach.
    bool (*reaching)(Job *job, Rules *rules, Piece piece, Int target, Ranks *ranks);
    // The move that gives up least, and how much that is (it may be negative); the piece has a move.
    // Default: the first that keeps the largest sum of numbers.
    Int (*slowest)(Job *job, Rules *rules, Piece piece, Move *move);
    // Narrows a record of some `move_fields`, at least one, to legal moves. The caller checks every given
    // field against `describe`, so this need only use enough of them to come down to two moves.
    Proposals (*propose)(Job *job, Rules *rules, Piece piece, Datum claim);
    // Why the piece has its value: a step record {kind, text, …}, or null to have its mex shown.
    Datum (*explain)(Job *job, Rules *rules, Piece piece, Value value);
    // Every piece is a Nim heap of its value, so the formula for misère Nim applies.
    bool is_nim;
    // Raises the faults of the rules that play from the piece can meet, for a search that may not visit
    // every piece or may not end without this.
    void (*vet)(Job *job, Rules *rules, Piece piece);

    // ---- Games with cycles supply both
    bool (*can_cycle)(Job *job, Rules *rules, Piece piece);
    // For a piece of finite value, its counter in the generalised Grundy function: 0 if it cannot cycle.
    // Winning moves that minimise the sum of counters end the game.
    uint64_t (*counter)(Job *job, Rules *rules, Piece piece);

    // ---- Tables
    // Every piece, for a game whose table has no axes.
    Pieces (*all_pieces)(Job *job, Rules *rules);
    // The losing pieces between two corners. Default: a look at each piece.
    void (*losing)(Job *job, Rules *rules, Piece from, Piece to, PieceSink sink);
    // The least period by closed form; false if there is none for these rules.
    bool (*closed_period)(Job *job, Rules *rules, Period *period);
    // The cached values of single heaps, or NULL if these rules have none.
    struct Sequence *(*sequence)(Rules *rules);
    // Computes the tables that most users will want.
    void (*warm)(Job *job);
};

// The registry, which ends with NULL. A sum is not in it: it is a position of several parts.
extern const Game *const games[];

// NULL if there is no such game.
const Game *game_named(const char *name);
// Compiles the rule fields of a game.
Rules *game_compile(Job *job, const Game *game, Datum fields);
// Fills the cache with every game's usual tables.
void games_warm(Job *job, void *unused);
