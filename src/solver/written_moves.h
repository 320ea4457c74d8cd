// The moves of written rules that leave a value: a block of them at a time, or from a proved automaton.
#pragma once

#include "methods/method.h"

typedef struct {
    const Question *question;
    const Theory *theory;
    Ranks *ranks; // NULL if the first move is wanted
    Move move;
    bool is_found; // that move, or all the ranks
} MoveSearch;

// The plan has just answered the question, or found the piece's value.
void written_reaching(Job *job, const Question *question, Ranks *ranks);
// Finds the first move from an automaton; false if none is at hand.
bool written_recall(Job *job, MoveSearch *search);
// Runs `by_scan` on the search, unless an automaton gives the same sooner. The scan may be stopped, and run
// again.
void written_search(Job *job, MoveSearch *search, void (*by_scan)(Job *job, void *search));
