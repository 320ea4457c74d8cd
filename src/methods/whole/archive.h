// The outcomes of whole positions, kept in the cache for later requests: the next move of a match, or the
// same request after a time limit. Form numbers last for one search, so a position is stored by its forms'
// words.
#pragma once

#include "catalog.h"

#include "methods/forms/findings.h"

// The convention, and what to measure.
typedef struct {
    bool misere;
    bool distance; // as well as the verdict
} Objective;

typedef struct {
    Verdict verdict;
    // The moves left when the winner hurries and the loser delays. Known if it was asked for or play can
    // cycle.
    uint32_t distance;
} Outcome;

// Start with {catalog, objective}. From its first use, the job must not rewind past that use.
typedef struct {
    const Catalog *catalog;
    Objective objective;
    Findings *findings;
    Buffer *groups, *words;
} Archive;

// The verdict is unknown if the archive does not have it.
Outcome archive_find(Job *job, Archive *archive, State state);
// `effort` is how many positions were searched for it.
void archive_add(Job *job, Archive *archive, State state, Outcome outcome, uint64_t effort);
