// The linear form of rules: each move as sums of unknowns, under a guard that compares such sums.
//
// Short loops are unrolled, so a rule becomes a few branches. A branch's unknowns are the piece's
// coordinates, its other loops, and one for each operation that is no sum, such as a quotient or a choice.
// Arithmetic is exact here: nothing overflows.
#pragma once

#include "loops.h"
#include "span.h"

typedef struct {
    size_t unknown;
    int64_t times; // not 0
} Term;

typedef struct {
    const Term *terms; // by ascending unknown
    size_t count;
    Wide constant;
} Sum;

typedef enum {
    GUARD_TRUE,
    GUARD_FALSE,
    GUARD_NATURAL,
    GUARD_ZERO,
    GUARD_NOT,
    GUARD_AND,
    GUARD_OR,
    GUARD_SOME,  // its operand holds for some value of the witness
    GUARD_LOSES, // a call of lose
} GuardKind;

typedef struct Guard {
    GuardKind kind;
    Sum sum; // which is natural, that is not negative, or zero
    const struct Guard *operands[2];
    union {
        size_t witness;
        const Sum *arguments;
    };
} Guard;

typedef enum {
    UNKNOWN_COORDINATE,
    UNKNOWN_LOOP,    // the branch's guard has its range, and its first operand is where that starts
    UNKNOWN_DEFINED, // its definition holds for exactly one value, whatever the earlier unknowns are
    UNKNOWN_BITS,    // & ^ or | of two sums, in two's complement
    UNKNOWN_WITNESS, // a loop inside any or all, which one GUARD_SOME binds. It starts as a loop does.
    UNKNOWN_VALUE,   // a call of grundy
    UNKNOWN_OPAQUE,  // the result of an operation that is not linear
} UnknownKind;

typedef struct {
    UnknownKind kind;
    const Guard *definition; // from UNKNOWN_BITS on, only something that is true of it
    size_t variable;         // of a coordinate or a loop; for a witness, how many others enclose it
    Operator op;
    Sum operands[2];
    const Sum *arguments;
} Unknown;

// Where a rule is not linear. That includes all that can have no result, such as a division by zero.
typedef struct {
    uint32_t column;
    const char *what; // "a product of two variables"; NULL if it is linear
} Obstacle;

// Each value of the loops' unknowns for which the guard holds is a move. With an obstacle, each move is such
// a value, but there may be others, and the leaves of a rule with terms are left out.
typedef struct {
    const Rule *rule;
    Pins pins; // the loops that are unrolled
    // By loop: how far the turn is from the first, or which of the written items it is; -1 unless unrolled.
    int64_t offsets[MAX_LOOPS];
    const Unknown *unknowns;
    size_t unknown_count;
    const Guard *guard; // it includes that no leaf has a negative coordinate
    const Sum *leaves;  // as Rule.result
    const Sum *names;   // by variable
    Obstacle obstacle;
    bool has_long_range; // with constant ends, but too long to unroll
} Branch;

// Lists are always unrolled, and ranges with constant ends if they have at most `most_turns`. `visit` meets
// the branches in the order of their loops, and may return false to stop, which is then the result. The job
// rewinds after each visit.
bool linear_visit(Job *job, const Program *program, uint64_t most_turns,
                  bool (*visit)(Job *job, const Branch *branch, void *context), void *context);
// The same for a query. It has no coordinates, and its one leaf is its expression, which may be negative.
bool linear_visit_query(Job *job, const Rule *query, uint64_t most_turns,
                        bool (*visit)(Job *job, const Branch *branch, void *context), void *context);

enum { FEW_TURNS = 16 }; // unrolling this many costs little

// ---- sums.c. Guards are simplified where an operand is constant.

static inline Sum sum_of_number(Wide number) {
    return (Sum){.constant = number};
}

Sum sum_of_unknown(Job *job, size_t unknown);
// a + times·b. False if a factor or the constant gets so large that two such sums could not be compared.
bool sum_combine(Job *job, Sum a, Wide times, Sum b, Sum *result);

extern const Guard guard_true, guard_false;

// `op` is one of the six comparisons.
const Guard *guard_compare(Job *job, Sum a, Operator op, Sum b);
const Guard *guard_not(Job *job, const Guard *guard);
const Guard *guard_and(Job *job, const Guard *a, const Guard *b);
const Guard *guard_or(Job *job, const Guard *a, const Guard *b);
const Guard *guard_some(Job *job, size_t witness, const Guard *guard);
const Guard *guard_loses(Job *job, const Sum *arguments);
