// The depth-first search of custom pieces, whose results are cached.
#pragma once

#include "windows.h"

#include "rules/scan.h"

#include "grundy/game.h"

// What every search under one list of rules works with. It lives as a Buffer does.
typedef struct {
    const Rules *rules;
    const Program *program;
    Lists *lists;
    Windows *windows; // NULL if no rule is straight
    // For each value, the last stamp under which an option had it. A new stamp for each piece saves clearing.
    Buffer *stamps;
    uint32_t stamp;
} Workshop;

Workshop *workshop_create(Job *job, const Rules *rules, const Program *program);

typedef struct {
    Workshop *workshop;
    Lease *memo;
    // The table holds 0 for a piece that loses and 1 for one that wins, and a piece's other options are left
    // alone once one loses. Only for rules that never split a piece.
    bool wants_verdicts;
} Search;

#define UNLIMITED_WORK UINT64_MAX

typedef enum {
    SEARCH_DONE,
    SEARCH_PAUSED,      // its work ran out, and another search of the same piece goes on from there
    SEARCH_TOO_LARGE,   // play reaches more than memo_most_pieces(), whatever the cache holds
    SEARCH_MET_STRETCH, // only for verdicts, which the values of a stretch give sooner
} SearchEnd;

typedef struct {
    SearchEnd end;
    uint32_t value; // if done
    Tuple reached;  // otherwise, the piece that was at hand
} SearchResult;

// Raises the first fault that the rules meet. Once it is done with values, the lease's table knows every
// piece that play from this one can reach.
SearchResult search_run(Job *job, const Search *search, const Tuple *piece, uint64_t work);

// The piece's value if the table that the search holds has it; else MEMO_UNKNOWN.
uint32_t search_recall(const Search *search, const Tuple *piece);

// The values of the moves in the scan's block, as far as they are known; returns how many are.
size_t search_value_block(const Memo *memo, const Scan *scan, uint32_t *values);
// The scan's stretch in the direction in which windows take it: toward the piece, where it runs that way.
Stretch search_stretch(const Scan *scan, const Tuple *piece);
// Whether the table in hand shows that no move in the scan's stretch of this piece leaves the value.
bool search_rules_out(const Search *search, const Scan *scan, const Tuple *piece, uint32_t value);
