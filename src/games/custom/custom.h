// What the parts of the game share. The notation is in src/rules, and the methods find the values.
#pragma once

#include "rules/code.h"
#include "rules/far_moves.h"
#include "rules/scan.h"

#include "grundy/game.h"

typedef struct {
    Rules rules;
    Program program;
    Lists *lists;          // for scans of the moves that users see
    Buffer *numbers;       // room for the pieces of a move with terms, or for a move on a list
    Reduction *lists_left; // room for the pieces of a move on a list
    // Where the standard rules are those of a built-in game:
    const Buffer *ways; // as in Code, or NULL
    TakeRun range;      // all the takes, if they are such a range that a formula gives the values
} CustomRules;

static inline const CustomRules *custom_of(const Rules *rules) {
    return (const CustomRules *)rules;
}

static inline const Program *program_of(const Rules *rules) {
    return &custom_of(rules)->program;
}

static inline Move custom_move_at(Job *job, const Rules *rules, Piece piece, const Offsets *offsets) {
    return move_of_offsets(job, program_of(rules), rules->origin, piece, offsets);
}

// What users see is the game on tuples. Rules on lists have a game of their own, under the same description.
extern const Game game_custom, game_custom_lists;
extern const Field custom_rule_fields[], custom_position_fields[], custom_move_fields[];
extern const Shape shape_list_piece;

Rules *custom_compile(Job *job, Datum fields);
Datum custom_show(Job *job, const Rules *rules, Pieces pieces);

#define CUSTOM_DESCRIPTION                                                                                \
    .name = "custom", .route = "/sg/custom", .rule_fields = custom_rule_fields,                           \
    .position_fields = custom_position_fields, .move_fields = custom_move_fields, .index_field = "piece", \
    .leaves_field = "leaves", .compile = custom_compile, .show = custom_show

// Reads a bare integer or a list of them; false unless it has `width` coordinates that fit a Tuple.
bool tuple_read(Datum datum, size_t width, Tuple *tuple);

// Opens a scan of the piece's moves, with long stretches whole. Returns the mark to rewind to when it is
// done.
JobMark custom_scan(Job *job, const Rules *rules, const Tuple *piece, Scan *scan);
// Starts the scan again, on just these moves.
void custom_scan_way(Scan *scan, const Tuple *piece, const Way *way);

// The hooks of the same names in game.h.
bool custom_next(Job *job, const Rules *rules, Piece piece, Move *move);
void custom_seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move);
Pieces custom_leaves(Job *job, const Rules *rules, Piece piece, const Move *move);
Datum custom_describe(Job *job, const Rules *rules, Piece piece, const Move *move);
Int custom_count(Job *job, const Rules *rules, Piece piece);
SlowMove custom_slowest(Job *job, const Rules *rules, Piece piece);
Proposals custom_propose(Job *job, const Rules *rules, Piece piece, Datum claim);

// ---- claim.c. Each of these returns why a person's move cannot be meant, or NULL.

// The rules that it may be by.
const char *claim_find_rules(Job *job, const Program *program, Datum claim, size_t *first, size_t *end);
// The loop for which a member of "with" gives a value.
const char *claim_find_loop(Job *job, const Rule *rule, const Member *given, const Clause **loop);

// ---- standard.c

// If the rules are a subtraction set, Nim or a finite code in other words, makes that game their standard.
void custom_find_standard(Job *job, CustomRules *custom);
// The octal game with these digits; NULL if a code cannot be so long.
const Rules *custom_code_rules(Job *job, const TakeRun *runs, size_t count);

// ---- hits.c: the theories of such rules, which find moves in their own order at any size

extern const Theory standard_normal, standard_misere;
// For rules that have ways, and whose values come from a table.
extern const Theory standard_normal_by_ways;
