// Tables of single pieces, and the periods of one-heap games.
#pragma once

#include "grundy/game.h"

typedef struct {
    const Rules *rules;
    Piece from, to; // opposite corners, both included; unused for a game that lists all its pieces
    bool misere;
} TableRange;

typedef struct {
    Piece piece;
    Verdict verdict;
    Datum grundy; // null under misère play, and where the value is infinite
} TableCell;

// Visits every cell in order, the last coordinate changing fastest. The job rewinds after each visit.
void table_visit(Job *job, TableRange range, void (*visit)(Job *job, void *context, const TableCell *cell),
                 void *context);
// Visits the losing pieces in the same order. The range may be far larger where the game allows.
void table_visit_losing(Job *job, TableRange range, PieceSink sink);

typedef enum { PERIOD_PROVED, PERIOD_APPARENT, PERIOD_NOT_FOUND } PeriodStatus;

typedef struct {
    PeriodStatus status;
    Period period;
    Int checked_to;
    bool complete; // false if the time limit came first
} PeriodReport;

// Of the heaps from 0 to the first number of `last`, whose others are their state. It uses no value beyond
// that heap, so that the report does not depend on what the cache holds. With `only_losing` it is about who
// wins.
PeriodReport period_report(Job *job, const Rules *rules, Piece last, bool only_losing);
