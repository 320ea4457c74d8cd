// What the search shares with the two ways in which it judges a piece.
#pragma once

#include "search.h"
#include "trail.h"

typedef struct {
    Workshop *workshop;
    Sought sought;
    Memo *memo;
    Scan scan;
    Trail trail;
    Buffer *queue; // Queued, as a stack
    Tuple next;    // the option to go on to,
    bool has_next; // if the scan has named one
    bool is_too_large;
} Descent;

// Options that the piece at this depth takes up next, before its scan goes on. Without them, a scan would
// start again on a long stretch, or a move of many pieces, for each one that is unknown.
typedef struct {
    size_t depth;
    Stretch options;
    uint64_t taken;
} Queued;

static inline void descent_queue(Descent *descent, Stretch options) {
    *BUFFER_PUSH(descent->queue, Queued) = (Queued){descent->trail.length, options};
}

// The scan is to go on from this move of its block or stretch.
static inline void descent_mark(const Descent *descent, uint64_t move, Bookmark *bookmark) {
    enum { MAX_REPEATED_WORK = 100 }; // a scan that stopped this early is not worth going on from
    scan_choice(&descent->scan, move, &bookmark->choice);
    bookmark->afresh &= descent->scan.loops.work <= MAX_REPEATED_WORK;
    bookmark->at_stretch = descent->scan.count == 0;
}

// Both go on with the scan of the piece at hand. MEMO_UNKNOWN means that it must be scanned again from the
// bookmark, once the next option and any that it has queued are known.
uint32_t judge_value(Descent *descent, Bookmark *bookmark);
uint32_t judge_winner(Job *job, Descent *descent, Bookmark *bookmark);
