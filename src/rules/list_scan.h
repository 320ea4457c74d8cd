// Goes through the moves of a list in order: by rule, by the way that its slots match, and by the turns of
// its loops. It raises the faults that they meet.
#pragma once

#include "turns.h"

#include "grundy/forms.h"

enum { MAX_SLOTS = MAX_RULE_LENGTH / 2 }; // and items in a result

typedef struct ListScan ListScan;

struct ListScan {
    // Meets each move, once what it leaves is the open sum of `leaves`, with no empty list. It must end that
    // sum or drop it. False stops the scan.
    bool (*visit)(ListScan *scan);
    void *context;
    Reduction *leaves;

    // The move at hand. The user may set these to pin a part of it.
    const Rule *rule;
    uint32_t at[MAX_SLOTS + 1]; // where each slot starts
    Scope scope;
    bool pins_slots;
    Variables pinned;  // loops
    bool goes_on;      // the pins are only where it starts
    bool is_unordered; // as in a Tour

    const Program *program;
    const char *origin; // where faults point from
    List piece;
    const Rule *term; // whose names are at hand
    size_t leaf_count;
    bool is_move; // no leaf so far has a negative item
    Tour tour;
    List lists[MAX_VARIABLES], parts[MAX_SLOTS];
    int64_t numbers[MAX_SLOTS];
};

// Leaves the arrays as they are, since clearing them would take longer than many a move.
void list_scan_open(Job *job, ListScan *scan, const Program *program, const char *origin, List piece);
// Visits the moves of one rule; false if it was stopped.
bool list_scan_rule(ListScan *scan, const Rule *rule);
// The same for this rule and all later ones.
bool list_scan_from(ListScan *scan, size_t rule);

// For sentences: [1, 2], or [88, 79] ("XO").
const char *list_text(Job *job, List list);
