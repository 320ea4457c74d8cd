// Values and verdicts under custom rules, each by the quickest method that applies.
#pragma once

#include "methods/period/period.h"

// It lives as a Lease does.
typedef struct {
    Search values, verdicts;
    Periods periods;
    Lease *sieve;
} Methods;

// `key` says all that the rules are, and must outlive the result. It is made longer.
void methods_open(Job *job, Methods *methods, const Rules *rules, const Program *program, Buffer *key);

uint32_t methods_value(Job *job, Methods *methods, const Tuple *piece);
// The value if the tables in hand have it; else MEMO_UNKNOWN.
uint32_t methods_recall(Job *job, const Methods *methods, const Tuple *piece);
// Unknown where the value is as easy to find.
Verdict methods_verdict(Job *job, Methods *methods, const Tuple *piece);
// See Tables.losing.
bool methods_list_losing(Job *job, Methods *methods, const Tuple *from, const Tuple *to, PieceSink sink);
// See HeapTheory.prove_period.
bool methods_prove_period(Job *job, Methods *methods, const Tuple *last, bool sparingly, PeriodProof *found);
