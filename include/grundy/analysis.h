// Who wins a position, and how each of its moves turns out.
#pragma once

#include "grundy/position.h"
#include "grundy/quotient.h"

// What a verdict rests on, and so how the moves are judged.
typedef enum {
    BASIS_VALUES,
    BASIS_MISERE_NIM, // every piece is tame
    BASIS_LONE_PIECE, // under misère play, only one piece has a move, and it never splits
    BASIS_QUOTIENT,   // the pieces that have a move are heaps of one game, whose misère quotient covers them
    BASIS_SEARCH,
} Basis;

// What the asker can do without.
typedef struct {
    bool values, move;
} Omit;

// What the asker wants as well.
typedef struct {
    bool distance;
    bool explanation; // so the basis, too, must not depend on what the cache holds
} Extras;

enum { UNUSUAL_OF_A_KIND = 3 };

typedef struct {
    const Position *position;
    Omit omit;
    Extras extras;
    Basis basis;
    Verdict verdict; // never unknown: an analysis that cannot tell fails as too large
    bool game_over;
    Value total; // if analysis_has_values

    size_t *first_of_part;                       // a part's first index in `values` and `products`
    Value *values;                               // by piece, likewise
    Int finite_sum;                              // of those that are finite
    const Value *unusual[2 * UNUSUAL_OF_A_KIND]; // the first few that are infinite, and that are unknown
    size_t large_heaps, single_heaps;            // for misère Nim: how many are above 1, and exactly 1
    Place alone;                                 // for a lone piece
    struct WholeRoot *root;                      // for a search
    Quotient quotient;
    const SequenceTable *elements;     // the quotient's, as games read them
    const struct Products *products;   // for a quotient, by piece
    const struct Distances *distances; // if they are wanted
    // With values omitted, the hardest piece is only compared with the value that would cancel the others.
    bool has_compared;
    Place compared;
} Analysis;

Analysis analysis_create_with(Job *job, const Position *position, Omit omit, Extras extras);

static inline Analysis analysis_create(Job *job, const Position *position, Omit omit) {
    return analysis_create_with(job, position, omit, (Extras){0});
}

static inline size_t analysis_index(const Analysis *analysis, Place place) {
    return analysis->first_of_part[place.part] + place.index;
}

static inline bool analysis_has_values(const Analysis *analysis) {
    return analysis->basis == BASIS_VALUES || analysis->basis == BASIS_MISERE_NIM;
}

static inline Value analysis_value(const Analysis *analysis, Place place) {
    return analysis->values[analysis_index(analysis, place)];
}

static inline bool analysis_only_compares(const Analysis *analysis, Place place) {
    return analysis->has_compared && place_equal(place, analysis->compared);
}

// What the piece is added to: a move wins exactly when it leaves a value that cancels this one.
Value analysis_rest(Job *job, const Analysis *analysis, Place place);

// The position's Grundy value, or null.
Datum analysis_grundy(const Analysis *analysis);
// Why that is null.
const char *analysis_grundy_note(const Analysis *analysis);
// One entry for each piece, or for each part of a sum; or null.
Datum analysis_grundy_values(Job *job, const Analysis *analysis);

// The moves left when the winner hurries and the loser delays, after a move or, if `play` is NULL, in the
// position itself; null for a draw. The analysis must have been made with Extras.distance.
Datum analysis_distance(Job *job, const Analysis *analysis, const Play *play);

typedef struct {
    Verdict for_mover; // may be unknown
    Datum grundy_after;
} Score;

Score analysis_score(Job *job, const Analysis *analysis, const Play *play);

// Some of one piece's moves, by rank.
typedef struct {
    Ranks ranks;
    bool inverted; // it is the moves that are not in `ranks`
} Selection;

// Selects the piece's moves that give their maker this verdict; false if they cannot all be valued.
// Set ranks.first_only beforehand if one winning move is enough.
bool analysis_select(Job *job, const Analysis *analysis, Place place, Verdict for_mover,
                     Selection *selection);

// ---- Strategy

// The first winning move, or where play can cycle one that makes progress; false if there is none. With
// Extras.distance, the first of the quickest wins.
bool strategy_winning_move(Job *job, const Analysis *analysis, Play *play);
// The winning move, else one that draws, else the one that gives up least or, with Extras.distance, the first
// of the longest defences. The game must not be over.
Play strategy_best_move(Job *job, const Analysis *analysis);

// ---- Explanation

// The reasoning behind the verdict, as a list of step records. `winning` is NULL without a winning move.
Datum explain(Job *job, const Analysis *analysis, const Play *winning);
