// The heaps that lose as openings, and a number as the greedy sum of them. The list starts at 1, and each
// adds to the last the least earlier one that is at least 1 / factor of it (Schwenk). With the factor 2 they
// are the Fibonacci numbers, and the sum is Zeckendorf's.
#pragma once

#include "grundy/cache.h"
#include "grundy/int.h"

typedef struct {
    char kind[sizeof "fibonacci-nim terms"]; // this and the factor are the key of the list
    uint32_t factor;
    Lease *list;
} Openings;

void openings_open(Job *job, Openings *openings, uint32_t factor);

// Calls `visit` with each term of n, from the largest down, and the sum of those to come. The job may rewind
// after each call.
void terms_visit(Job *job, const Openings *openings, Int n,
                 void (*visit)(Job *job, void *context, Int term, Int rest), void *context);
