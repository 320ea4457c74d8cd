// Who wins each piece of a box, at one bit a piece, for rules whose long loops run toward the origin.
//
// Pieces are taken in ascending order. One that is not yet marked as a win has its moves scanned. If it
// loses, the pieces behind it along each of the rules' directions are marked, so most pieces are never
// scanned at all.
#pragma once

#include "methods/table/search.h"

typedef struct Sieve Sieve;

// Whether the box is small enough, and its corner has a long loop that a sieve can follow.
bool sieve_suits(Job *job, const Workshop *workshop, const Tuple *corner);
// A sieve that holds the box. NULL if a scanned piece meets a fault, or has a move that raises a coordinate
// or changes none. Valid until the next call.
const Sieve *sieve_require(Job *job, const Workshop *workshop, Lease *lease, const Tuple *corner);

// Unknown for a piece outside the box, and if the lease holds no sieve.
Verdict sieve_recall(const Lease *lease, const Tuple *piece);
// The losing pieces between two corners within the box, in order.
void sieve_list_losing(Job *job, const Sieve *sieve, const Tuple *from, const Tuple *to, PieceSink sink);
