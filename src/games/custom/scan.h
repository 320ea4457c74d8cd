// Goes through the moves of one piece in order, a block at a time. The moves of a block share their rule and
// all of its loops but the last.
#pragma once

#include "evaluate.h"

// A move: its rule, and the value of each of the rule's loops.
typedef struct {
    size_t rule;
    int64_t loops[MAX_LOOPS];
} Choice;

// Loops that may take only one value.
typedef struct {
    uint32_t variables; // a bit for each
    int64_t values[MAX_VARIABLES];
} Pins;

// In a range, the last loop has turns left, from its variable's value on.
typedef enum { SCAN_BEFORE_RULE, SCAN_IN_RANGE, SCAN_AFTER_RANGE } ScanPhase;

typedef struct {
    Job *job;
    const Program *program;
    const char *origin; // where faults point from
    Pins pins;
    size_t rule_end; // the scan ends before this rule

    // The block. Coordinate c of new piece p of move m is results[p * width + c][m].
    const Rule *rule;
    size_t count;
    int64_t *turns; // of the last loop
    Row *results;

    Scope scope;
    int64_t lasts[MAX_VARIABLES]; // of each loop's range
    ScanPhase phase;
    // How many turns of the last loop to try at once. It grows from 1, since the user may want only one move.
    size_t stride;
    size_t careful; // how many of them must be tried singly, since one may fail
    uint64_t work;  // since scan_start
    Row *spares;
} Scan;

// Takes room from the job for a scan that can serve any number of pieces, one after another.
void scan_open(Job *job, Scan *scan, const Program *program, const char *origin);
// Stands before the piece's first move under this rule or a later one.
void scan_start(Scan *scan, const Tuple *piece, size_t rule);
// Stands before a move that an earlier scan of the piece found, or just after it.
void scan_resume(Scan *scan, const Tuple *piece, const Choice *choice, bool after);
// Fetches the next block, which is not empty; false after the last. If a rule fails, so does the job, but
// only once all earlier moves have been fetched.
bool scan_next(Scan *scan);

Choice scan_choice(const Scan *scan, size_t move);
Tuple scan_leaf(const Scan *scan, size_t move, size_t leaf);
// The value of an expression of the rule at hand, for the variables as they stand.
int64_t scan_evaluate(Scan *scan, const Expression *expression);
