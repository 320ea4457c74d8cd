// The value of a piece, or of a sum of them, under normal play.
#pragma once

#include "grundy/datum.h"

// For the player about to move.
typedef enum { VERDICT_LOSE, VERDICT_WIN, VERDICT_DRAW, VERDICT_UNKNOWN } Verdict;

typedef enum {
    VALUE_FINITE,   // `grundy`
    VALUE_INFINITE, // play can go on for ever; the finite values among its options are exits[i] ^ grundy
    VALUE_UNKNOWN,  // finite, and not equal to `grundy`: if that is 0, a win whose value is not known
    VALUE_OPAQUE,   // nothing can be said
} ValueKind;

typedef struct {
    ValueKind kind;
    uint32_t exit_count;
    const uint32_t *exits; // ascending
    Int grundy;
} Value;

static inline Value value_finite(Int grundy) {
    return (Value){.kind = VALUE_FINITE, .grundy = grundy};
}

static inline Value value_other_than(Int grundy) {
    return (Value){.kind = VALUE_UNKNOWN, .grundy = grundy};
}

static inline Value value_opaque(void) {
    return (Value){.kind = VALUE_OPAQUE};
}

Value value_add(Job *job, Value a, Value b);
Verdict value_verdict(Value value);
// The Grundy value, or null.
Datum value_datum(Value value);

// The same outcome as the other player sees it.
Verdict verdict_opposite(Verdict verdict);
const char *verdict_name(Verdict verdict);

// The least natural number that is not among `values`.
size_t mex(Job *job, const Int *values, size_t count);
