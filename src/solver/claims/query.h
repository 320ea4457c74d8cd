// The two ways to answer a query. They agree wherever both answer.
#pragma once

#include "subject.h"

Totals query_by_turns(Job *job, Subject subject, const Statement *query);
// Gives a sentence on why it cannot be done, or else NULL.
const char *query_by_automata(Job *job, Subject subject, const Statement *query, Totals *totals);
