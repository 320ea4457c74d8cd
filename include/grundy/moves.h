// Listing a position's moves, and checking the move that a person describes.
#pragma once

#include "grundy/analysis.h"

typedef enum { MOVES_ALL, MOVES_WINNING, MOVES_LOSING } MoveFilter;

typedef struct {
    MoveFilter only;
    Place from, end; // the pieces to list: from `from` up to but not including `end`
    Int offset;
    size_t limit;
    bool with_distance; // an analysis must then have Extras.distance
} MoveQuery;

typedef struct {
    Datum moves; // a list of {move, for_mover, grundy_after}, and distance_after if it is asked for
    Datum count; // null if out of reach
    bool more;
} MovePage;

// Without an analysis the moves are not scored, and the filter must be MOVES_ALL.
MovePage moves_list(Job *job, const Position *position, const Analysis *analysis, MoveQuery query);

// What a person's description of a move has been found to fit so far. Start with zeros.
typedef struct {
    Play plays[2];
    Pieces leaves; // of the first, in the order that the description gave
    size_t count;  // at most 2
    size_t pieces_tried;
    const char *objection; // from the first piece tried
} Matches;

// Looks in one part for the moves that fit `claim`, a record of some of its game's move fields.
void matches_gather(Job *job, const Position *position, size_t part, Datum claim, Matches *matches);
// Fails as an illegal move unless exactly one move has fitted.
void matches_require_one(Job *job, const Position *position, const Matches *matches);

__attribute__((format(printf, 3, 4))) _Noreturn void move_refuse(Job *job, const char *reason,
                                                                 const char *format, ...);
