// What can be asked of a piece of any game: the game's shortcut where it has one, else a search or a scan of
// its moves. See the hooks of the same names in game.h.
#pragma once

#include "grundy/game.h"

// Game.next, charged to the job.
bool piece_next(Job *job, const Rules *rules, Piece piece, Move *move);
bool piece_has_move(Job *job, const Rules *rules, Piece piece);
bool piece_can_cycle(Job *job, const Rules *rules, Piece piece);
Int piece_count(Job *job, const Rules *rules, Piece piece);
SlowMove piece_slowest(Job *job, const Rules *rules, Piece piece);

Value piece_value(Job *job, const Rules *rules, Piece piece);
Value piece_value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move);

// Whether comparing the game's pieces with a value can be far easier than valuing them, for a piece that is
// the whole position or for one of several.
bool game_prefers_comparing(const Game *game, bool is_alone);
// Like the two above, but with no more work than shows whether the value is `target`: another value may come
// back as unknown. What the cache holds does not change the result.
Value piece_compare(Job *job, const Rules *rules, Piece piece, Int target);
Value piece_compare_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move,
                          Int target);

// False if no move leaves the value `target`, or if the options' values are out of reach.
bool piece_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move);
// False if the options' values are out of reach.
bool piece_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks);

// The cached values of single heaps, or NULL if these rules have none.
struct Sequence *rules_sequence(const Rules *rules);
bool rules_prove_period(Job *job, const Rules *rules, Piece last, bool sparingly, PeriodProof *proof);
// A proved period of single heaps that holds up to this one, if any is found on the way there.
bool rules_period_up_to(Job *job, const Rules *rules, Int heap, Period *period);
bool rules_closed_period(Job *job, const Rules *rules, Period *period);

// Whether misère play follows the rule of misère Nim, with Grundy values for heaps.
static inline Tameness rules_tameness(const Rules *rules) {
    const MisereTheory *theory = rules->game->misere;
    return theory && theory->tameness ? theory->tameness(rules) : NOT_TAME;
}

static inline bool rules_are_tame(const Rules *rules) {
    return rules_tameness(rules) != NOT_TAME;
}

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
