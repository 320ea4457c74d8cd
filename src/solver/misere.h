// Misère play where the rule of misère Nim does not hold: for a lone piece, by a quotient, or by search.
#pragma once

#include "methods/whole/search.h"

#include "grundy/analysis.h"

// The weakest among the parts. A finished one of any game may stand beside tame ones.
Tameness misere_tameness(Job *job, const Position *position);

// For the turns of a quotient and a search. The subject is an Analysis.
uint64_t misere_first_effort(Job *job, const void *subject);

// The searches of whole positions and of the genus cannot see a recurrence, and may not visit every piece. So
// the faults that play can meet are raised first, by valuing the pieces.
void part_raise_faults(Job *job, const Part *part);
// That, and then whole_search_begin.
WholeRoot *position_begin_search(Job *job, const Position *position, bool distance);

// For the player who is to move after it.
Verdict misere_verdict_after(Job *job, const Analysis *analysis, const Play *play);
// Whether the basis gives a piece's winning moves without a look at each move.
bool misere_can_list(const Analysis *analysis, Place place);
// For a position that wins.
void misere_list_winning(Job *job, const Analysis *analysis, Place place, Ranks *ranks);

// ---- products.c: a position in its quotient

typedef struct Products {
    Element own;  // of the piece
    Element rest; // of all the other pieces
} Products;

// The standard rules, if the pieces that have a move are all heaps of one game with quotients; else NULL.
const Rules *products_rules(Job *job, const Position *position);
// The largest of those heaps.
Int products_largest(Job *job, const Position *position);
// Decides the position by a quotient that covers it, and that is of these rules.
void products_decide(Job *job, Analysis *analysis, const Rules *rules, Quotient quotient);
// The element of the whole position after a move.
Element products_after(Job *job, const Analysis *analysis, const Play *play);
void products_list_winning(Job *job, const Analysis *analysis, Place place, Ranks *ranks);

// ---- misere_range.c: single pieces up to a far corner, for a table

typedef struct {
    const Rules *rules;
    struct WholeSearch *search;
    // How the largest heap was decided, which serves the smaller ones too. A search for other tables.
    Basis basis;
    Quotient quotient;
} MisereRange;

// `corner` is unused for a game that lists its pieces.
MisereRange misere_range_open(Job *job, const Rules *rules, Piece corner);
Verdict misere_range_verdict(Job *job, const MisereRange *range, Piece piece);
