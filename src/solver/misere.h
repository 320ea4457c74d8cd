// Misère play where the rule of misère Nim does not hold: by a game's own theorem, by a quotient, or by
// search.
#pragma once

#include "grundy/analysis.h"

// The weakest among the parts. A finished one of any game may stand beside tame ones.
Tameness misere_tameness(Job *job, const Position *position);

// Sets the analysis's method and verdict, and what that method needs.
void misere_decide(Job *job, Analysis *analysis);
// The same by a search of a fraction of a second; false if that is not enough.
bool misere_search_briefly(Job *job, Analysis *analysis);

// For the player who is to move after it.
Verdict misere_verdict_after(Job *job, const Analysis *analysis, const Play *play);
// Whether the method gives a piece's winning moves without a look at each move.
bool misere_can_list(const Analysis *analysis);
// For a position that wins.
void misere_list_winning(Job *job, const Analysis *analysis, Place place, Ranks *ranks);

// ---- products.c: a position in its quotient

typedef struct Products {
    Element own;  // of the piece
    Element rest; // of all the other pieces
} Products;

// The rules and the largest heap, if the pieces that have a move are all heaps of one game with quotients.
bool products_apply(Job *job, const Position *position, const Rules **rules, Int *largest);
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
    Method method;
    Quotient quotient;
} MisereRange;

// `corner` is unused for a game that lists its pieces.
MisereRange misere_range_open(Job *job, const Rules *rules, Piece corner);
Verdict misere_range_verdict(Job *job, const MisereRange *range, Piece piece);
