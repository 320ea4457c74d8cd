// A rule for turning coins in one line. A move's highest coin, its top, goes from heads to tails.
#pragma once

#include "grundy/cache.h"
#include "grundy/game.h"

enum { MAX_TURNED = 1000000 };

typedef enum { SPACING_ANY, SPACING_CONSECUTIVE, SPACING_EQUAL } Spacing;

#define UNBOUNDED INT64_MAX

typedef struct {
    char kind[sizeof "coins\0\0"]; // this and the next three are the key of the rule's table
    int64_t min, max;
    uint64_t spacing;
    const struct TurnFormula *formula; // or NULL
    Lease *table;
} Turn;

// The coins of one move: those listed, ascending, or else `count` that end at the top, `step` apart.
typedef struct {
    Int top, count, step;
    const Int *coins;
} Turning;

// ---- turn.c

extern const Shape shape_turn;
// Fills one rule, or two for a grid, and returns how many.
size_t turn_read(Job *job, Datum given, Turn turns[2]);
// Fails if a move of so many coins is past MAX_TURNED.
void turn_admit(Job *job, Int coin_count);
// The coins as a list. They must be at most MAX_TURNED.
Piece turning_coins(Job *job, Turning turning);
// Steps from a move's coins, or from an empty list, to the next move with this top; false after the last.
bool turn_next(Job *job, const Turn *turn, Int top, Piece *coins);
Int turn_count(Job *job, const Turn *turn, Int top);
// Why the ascending coins are not a move, or NULL.
const char *turn_objection(Job *job, const Turn *turn, Piece coins);

// ---- turn_values.c

// NULL if the rule has none.
const struct TurnFormula *turn_formula(const Turn *turn);
// The value of a single head.
Int turn_value(Job *job, const Turn *turn, Int head);
// A move in which the values of the coins below the top XOR to `wanted`; false if there is none.
bool turn_find(Job *job, const Turn *turn, Int top, Int wanted, Turning *turning);
Period turn_closed_period(const Turn *turn);

// ---- subsets.c: the XORs of sets of coins, for rules that take any spacing

enum { MAX_SUBSET_VALUE = 1 << 20 };

typedef struct Subsets Subsets;

// Starts with no coin. It lives as a Buffer does. Only with `keeps_coins` can it name a set.
Subsets *subsets_create(Job *job, const Turn *turn, bool keeps_coins);
void subsets_add_coin(Subsets *subsets, uint32_t value);
// The least number that no set of the coins so far makes, among the sizes that the rule allows below a top.
uint32_t subsets_mex(Subsets *subsets);
// Such a set whose values XOR to `wanted`, with the next coin as its top; false if there is none.
bool subsets_find(Subsets *subsets, const uint32_t *values, uint32_t wanted, Turning *turning);
