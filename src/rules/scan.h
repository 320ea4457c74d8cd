// Goes through the moves of one piece in order, a block at a time. The moves of a block share their rule and
// all of its loops but the last.
#pragma once

#include "loops.h"
#include "stretch.h"

enum { LONG_STRETCH = 48 }; // a shorter one is quicker to take move by move

// In a range, the last loop has turns left, from the one at hand on.
typedef enum { SCAN_BEFORE_RULE, SCAN_IN_RANGE, SCAN_AFTER_RANGE } ScanPhase;

typedef struct Scan {
    // The user may set these.
    size_t rule_end;        // the scan ends before this rule
    uint64_t least_stretch; // a stretch this long comes whole, in place of a block; 0 for none
    bool takes_splits;      // so does one of moves that leave several pieces
    uint64_t work_limit;    // the scan ends early after this much work on a piece
    // How many turns of the last loop to try at once. It grows from 1, since the user may want only one move.
    size_t stride;

    // The block. Coordinate c of new piece p of move m is results[p * width + c][m]. A move of a rule with
    // terms is a block of its own, whose pieces' coordinates lie end to end in `spread`.
    size_t count;
    int64_t *turns; // of the last loop
    Row *results;
    Buffer *spread;
    union {
        Stretch stretch; // if its count is not 0
        Stretch legs[MAX_LEGS];
    };

    Loops loops;
    ScanPhase phase;
    bool is_whole_range;     // no turn of the range at hand has been taken
    bool may_narrow;         // the range has not been tried as a stretch
    bool keeps_negative;     // a piece with a negative coordinate is given like any other
    size_t careful;          // how many turns must be tried singly, since one may fail
    Row *variables, *spares; // for the last loop and the lets after it; for evaluate_lanes
    struct Scan *of_terms;
} Scan;

// Takes room from the job for a scan that can serve any number of pieces, one after another.
void scan_open(Job *job, Scan *scan, const Program *program, const char *origin, Lists *lists);
// Stands before the piece's first move under this rule or a later one.
void scan_start(Scan *scan, const Tuple *piece, size_t rule);

typedef enum { RESUME_AT_MOVE, RESUME_AFTER_MOVE, RESUME_AT_STRETCH } Resumption;

// Stands by a move that an earlier scan of the piece found.
void scan_resume(Scan *scan, const Tuple *piece, const Choice *choice, Resumption where);
// Fetches the next block, which is not empty, or stretch; false after the last. If a rule fails, so does the
// job, but only once all earlier moves have been fetched.
bool scan_next(Scan *scan);
// Whether the block or stretch lies in an outer loop that has too many turns left ever to go through.
bool scan_is_endless(const Scan *scan);
// Has the stretch at hand come again, as blocks.
void scan_unroll(Scan *scan);

// How many moves the block or stretch has. The functions below take the index of one.
static inline uint64_t scan_size(const Scan *scan) {
    return scan->count + scan->stretch.count;
}

// Sets only the turns that the rule has.
void scan_choice(const Scan *scan, uint64_t move, Choice *choice);
// The same for every move.
size_t scan_leaf_count(const Scan *scan);
Tuple scan_leaf(const Scan *scan, uint64_t move, size_t leaf);
