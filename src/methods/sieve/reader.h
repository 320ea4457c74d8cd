// For one who asks who wins millions of pieces. In ascending order each is a short search from the last, so
// the plan would never come to the sieve. Here it takes its turns against all those searches together.
#pragma once

#include "methods/workshop.h"

// Keeps a growing sieve from overshooting what the query can ask for. That has no lists.
void sieve_expect(Job *job, const Rules *rules, const Rule *query);

typedef struct {
    const Rules *rules; // NULL if no sieve can suit them, and it must not be used
    Sought sought;
    uint64_t debt, due; // the work on pieces that it lacked; how much of that gives it its next turn
} SieveReader;

SieveReader sieve_reader_of(const Rules *rules, bool misere);
// Unknown if the sieve at hand lacks the piece.
Verdict sieve_read(Job *job, const SieveReader *reader, const Tuple *piece);
// How many pieces in a row it has as wins, from this one up along the axis, and at most `most`.
uint64_t sieve_count_wins(Job *job, const SieveReader *reader, const Tuple *piece, size_t axis,
                          uint64_t most);
// Says that a piece that it lacked took this much work.
void sieve_note_miss(Job *job, SieveReader *reader, const Tuple *piece, uint64_t work);
