// The one interface behind every game. docs/internals/architecture.md has a glossary and a worked example.
//
// A game declares its fields, and says how to step through a piece's moves and what each leaves. All else is
// optional, with a default that works from those moves. A test over the registry holds each hook to plain
// search.
//
// Callers rewind the job freely between calls, so whatever a game builds after `compile` and means to keep
// must live in a Buffer, Interner or Lease that `compile` created.
#pragma once

#include "grundy/forms.h"
#include "grundy/shape.h"
#include "grundy/theory.h"

typedef struct Game Game;

// What a game compiles from the fields that no move changes begins with this, which is constant from then on.
// What follows it may hold leases and scratch space of the job that compiled it.
struct Rules {
    const Game *game;   // `compile` may choose another with the same name and fields
    uint64_t id;        // no other compiled rules have it, unless `amend` has kept it with the key
    const char *origin; // JSON Pointer to the rule fields' object: the `within` of faults after `compile`
    // `compile` may set the rest. Searches share their findings between rules of one game that have equal
    // keys; by default the key is the id.
    const void *key;
    size_t key_size;
    size_t table_axes; // if not 0, replaces the game's
    Facts facts;
    const Theory *normal, *misere; // by default the game's, or else empty; never NULL after `compile`
    // Rules of a built-in game whose pieces are the same games as these, though their moves may be named and
    // ordered otherwise. The solver takes facts and values from there. By default they are these rules.
    const Rules *standard;
    // Where the fields allow more than these rules do: the shape of one piece in the position or a move's
    // leaves.
    const Shape *piece_shape;
    // If they are written in the notation of src/rules, for tuples or for lists.
    const struct Program *program, *list_program;
};

static inline const Theory *rules_theory(const Rules *rules, bool misere) {
    return misere ? rules->misere : rules->normal;
}

static inline const Facts *rules_facts(const Rules *rules) {
    return &rules->standard->facts;
}

static inline size_t rules_largest_number(const Rules *rules) {
    size_t own = rules->facts.largest_number, standard = rules_facts(rules)->largest_number;
    return own > standard ? own : standard;
}

// The moves that a person's description of a move may mean. Two are enough to show that it is ambiguous.
typedef struct {
    Move moves[2];
    size_t count;
    const char *objection; // why there is none: "4 is not in the set {2, 3}"
    bool declined;         // the fields given are too few to go by, so every move must be tried
} Proposals;

// The move with which a lost player holds out.
typedef struct {
    Move move;
    Int stones; // how many it takes, less any that it adds; 1 in a game without stones
    Int haste;  // in the game's own unit, to choose between pieces of one part that take as many stones
} SlowMove;

// ---- Capabilities. A game has those that apply to it, and in them every hook is optional unless it says so.

// How searches see the game. By default a form is a packed piece.
typedef struct {
    // Adds what the piece is made of to the open sum.
    void (*reduce)(Job *job, const Rules *rules, Piece piece, Reduction *reduction);
    // Adds a sum for each option of a form that `reduce` or this made. Without it, forms must be packed
    // pieces.
    void (*expand)(Job *job, const Rules *rules, Packed form, Reduction *reduction);
    // With `expand`: a measure of the work of searching the form, such as its number of moves, by which the
    // lighter options are tried first. It is at most 1 for a form with one move or none. Default: its length.
    uint32_t (*weigh)(Packed form);
    // Adds the independent parts of the piece that have a move, each as a Piece, to `regions`. A move in a
    // region is the same Move as in the piece.
    void (*regions)(Job *job, const Rules *rules, Piece piece, Buffer *regions);
    // Needed with `regions`: a record of `region_fields`, for explanations.
    Datum (*show_region)(Job *job, const Rules *rules, Piece region);
    const Field *region_fields;
    // No play from the piece ends in fewer moves than this. It lets a hopeless search be refused at once.
    Int (*shortest_play)(Job *job, const Rules *rules, Piece piece);
    // Needed for rules that may fault. It fails: `form` comes back after so many moves, the first of which
    // leaves `next`.
    void (*refuse_circle)(Job *job, const Rules *rules, Packed form, Packed next, size_t moves);
    // The same rules for a helper's job on another thread, with leases and scratch space of its own for what
    // the nimber search calls. A game with `compile` gets no helpers without it.
    const Rules *(*lend)(Job *helper, const Rules *rules);
} SearchHints;

// For a game in which a position can recur. Both are needed, and so is Tables.nodes.
typedef struct {
    bool (*can_cycle)(Job *job, const Rules *rules, Piece piece);
    // For a piece of finite value, its counter in the generalised Grundy function: 0 if it cannot cycle.
    // Winning moves that minimise the sum of counters end the game.
    uint64_t (*counter)(Job *job, const Rules *rules, Piece piece);
} Cycles;

// For a game that /table takes. Its table is a range of tuples, or a list of nodes.
typedef struct {
    size_t axes; // how many numbers a tuple has; 0 for a list
    Pieces (*nodes)(Job *job, const Rules *rules);
    bool has_quotients; // pieces of one number are heaps, whose misère quotient is worth seeking
} Tables;

// A game in the notation of src/rules, from which /prove and /query get its automaton. A period that is
// proved needs no wording. What is absent is null.
typedef struct {
    Datum rules; // a list of texts, for the pieces of its table
    // Its theorem: an expression in n, or in a and b, that is true exactly at the losing pieces.
    const char *losing;
    const char *helper; // the game that `lose` speaks of in the theorem, with its default fields
} Wording;

// A step that the game's `explain` can give, with its fields beyond those that all steps about a piece have.
typedef struct {
    const char *name, *summary;
    const Field *fields; // may be NULL
} Formula;

struct Game {
    // ---- Description, from which /games and the game's part of openapi.yaml are made
    const char *name, *route, *title, *summary;
    const char *example; // a body for the route
    const char *limits;  // a sentence or two
    // Each list ends with a NULL name. `rule_fields` may be NULL. `move_fields` leaves out `index_field`.
    const Field *rule_fields, *position_fields, *move_fields;
    const Formula *formulas;
    // The move's field that says which piece moves, counted in the first position field. NULL if a position
    // is always one piece.
    const char *index_field;
    // The move's field, if any, that lists what `leaves` gives. A caller may give it in another order.
    const char *leaves_field;
    PieceKind piece_kind;

    // ---- Rules. `fields` is a record that fits the declared shapes and outlives the result.
    // Faults point from the game's own fields: "/tokens/3".
    // Optional. Reads the rule fields, and any position fields that are marked as the board.
    Rules *(*compile)(Job *job, Datum fields);
    // Optional, for a game with several long rule fields, of which a batch may share some. As `compile`, but
    // it reuses what `base` has made of any field that is the same list. `compile` must then do without
    // required fields.
    Rules *(*amend)(Job *job, const Rules *base, Datum fields);
    Pieces (*place)(Job *job, const Rules *rules, Datum fields);
    // The inverse of `place`: a record of position fields.
    Datum (*show)(Job *job, const Rules *rules, Pieces pieces);
    // Steps to the piece's next move; false after the last.
    bool (*next)(Job *job, const Rules *rules, Piece piece, Move *move);
    // What stands in the piece's place after the move, as the user would write it.
    Pieces (*leaves)(Job *job, const Rules *rules, Piece piece, const Move *move);
    // A record of the `move_fields`.
    Datum (*describe)(Job *job, const Rules *rules, Piece piece, const Move *move);

    // ---- Shortcuts among the moves
    Int (*count)(Job *job, const Rules *rules, Piece piece);
    // Goes to the move of this rank, from 0; rank < count. `move` holds zeros or an earlier move.
    void (*seek)(Job *job, const Rules *rules, Piece piece, Int rank, Move *move);
    // The piece has a move. Default: its first.
    SlowMove (*slowest)(Job *job, const Rules *rules, Piece piece);
    // Narrows a record of some `move_fields`, at least one, to legal moves. The caller checks every given
    // field against `describe`, so this need only use enough of them to come down to two moves.
    Proposals (*propose)(Job *job, const Rules *rules, Piece piece, Datum claim);

    // ---- Presentation
    // A piece as users write it. Default: its numbers, or for bytes the position fields of it alone.
    Datum (*show_piece)(Job *job, const Rules *rules, Piece piece);
    // For a position that is one piece: its entries in `grundy_values`, if they are not just its value.
    Datum (*value_terms)(Job *job, const Rules *rules, Piece piece);

    // ---- Capabilities
    const SearchHints *search;
    const Cycles *cycles;
    const Theory *normal, *misere; // where they hold for all its rules
    const Tables *tables;
    Wording (*wording)(Job *job, const Rules *rules, bool misere);
    // Computes the tables that most users will want.
    void (*warm)(Job *job);
};

// The registry, which ends with NULL. A sum is not in it: it is a position of several parts.
extern const Game *const games[];

// NULL if there is no such game.
const Game *game_named(const char *name);
// `origin` is for Rules.origin.
const Rules *game_compile(Job *job, const Game *game, Datum fields, const char *origin);
// The same, with what can be reused of the game's `base`, which must outlive the result.
const Rules *game_amend(Job *job, const Rules *base, Datum fields, const char *origin);
// Fills the cache with every game's usual tables.
void games_warm(Job *job, void *unused);

// ---- Moves in any game: by its shortcut where it has one, else by stepping

// Game.next, charged to the job.
bool piece_next(Job *job, const Rules *rules, Piece piece, Move *move);
bool piece_has_move(Job *job, const Rules *rules, Piece piece);
bool piece_can_cycle(Job *job, const Rules *rules, Piece piece);
Int piece_count(Job *job, const Rules *rules, Piece piece);
SlowMove piece_slowest(Job *job, const Rules *rules, Piece piece);

// Visits a piece's moves by ascending rank, stepping or seeking as suits the game.
// Start with {.rules, .piece}.
typedef struct {
    const Rules *rules;
    Piece piece;
    Move move;
    int64_t steps; // taken so far, in a game that cannot seek
} Walk;

// Goes on to the move of this rank, which the piece must have.
void walk_to(Job *job, Walk *walk, Int rank);

// ---- Helpers for games and their callers

Datum piece_show(Job *job, const Rules *rules, Piece piece);
Datum pieces_show(Job *job, const Rules *rules, Pieces pieces);

// For Wording.rules. `texts` ends with NULL.
Datum rule_texts(Job *job, const char *const *texts);

// An explanation step of kind "formula", with the fields of that Formula in the record `details`.
Datum formula_step(Job *job, const char *formula, const char *text, Datum details);

// Fails as too large: a move exists, but cannot be given because of `why`.
_Noreturn void move_out_of_reach(Job *job, uint64_t limit, const char *why);
// For `count`. It fails as too large, and /moves then gives no count.
_Noreturn void moves_past_counting(Job *job);

enum { MAX_TABLE_ANSWER = 1 << 22 };

// Fails if a table's answer would have too many entries.
void table_admit(Job *job, Int count);

static inline void proposals_add(Proposals *proposals, Move move) {
    if (proposals->count < 2)
        proposals->moves[proposals->count++] = move;
}

static inline Proposals proposals_only(Move move) {
    return (Proposals){.moves = {move}, .count = 1};
}

__attribute__((format(printf, 2, 3))) Proposals proposals_refuse(Job *job, const char *format, ...);
