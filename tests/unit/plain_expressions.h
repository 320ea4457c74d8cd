// Random expressions with any, all, sum, lose and grundy, and an evaluator that shares nothing with
// src/rules. Their names are x0, x1, and so on. Numbers stay small, so nothing overflows.
#pragma once

#include "plain_value.h"

enum { PLAIN_NAMES = 12 };

typedef struct PlainExpression PlainExpression;

typedef struct {
    Job *job;
    size_t width;    // of the pieces that it may ask about; 0 for none
    bool has_values; // it may call grundy
    bool has_bits;   // it may use & | xor
    bool is_unruly;  // it need not be linear, and may divide by zero
} Grammar;

// In the first `names` names.
const PlainExpression *plain_random(const Grammar *grammar, size_t names, int depth);
// An expression followed by clauses.
const PlainExpression *plain_random_query(const Grammar *grammar, int depth);
const char *plain_text(const PlainExpression *expression);

typedef struct {
    Job *job;
    PlainValues *game;
    int64_t names[PLAIN_NAMES];
    bool has_failed; // by a negative coordinate or a division by zero
    // Of a query
    int64_t count, first[PLAIN_NAMES];
} PlainScope;

// For a query, its sum.
int64_t plain_evaluate(const PlainExpression *node, PlainScope *scope);
