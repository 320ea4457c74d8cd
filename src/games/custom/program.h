// Custom rules as the parser leaves them: trees of operators over numbered variables.
#pragma once

#include "grundy/datum.h"

enum {
    MAX_RULES = 256,
    MAX_RULE_LENGTH = 2000, // characters
    MAX_NESTING = 64,
    MAX_WIDTH = 4, // coordinates of a piece
    MAX_LOOPS = 6,
    MAX_LEAVES = 16, // pieces in one result
    // A rule's variables are its piece's coordinates and then its loops.
    MAX_VARIABLES = MAX_WIDTH + MAX_LOOPS,
};

typedef enum {
    OP_NUMBER,
    OP_VARIABLE,
    OP_CHOOSE, // ?:
    // One operand
    OP_NEGATE,
    OP_NOT,
    OP_COMPLEMENT,
    OP_ABS,
    OP_ISQRT,
    OP_POPCOUNT,
    OP_IS_PRIME,
    // Two operands
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_BIT_AND,
    OP_BIT_XOR,
    OP_BIT_OR,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_AND,
    OP_OR,
    OP_MIN,
    OP_MAX,
    OP_GCD,
} Operator;

typedef struct Expression {
    Operator op;
    uint32_t column;
    uint32_t variables; // a bit for each that it reads
    uint32_t cost;      // in units of work
    uint32_t spares;    // rows that evaluate_lanes needs beside the result's
    int64_t number;     // the literal, or the variable
    const struct Expression *operands[3];
} Expression;

// `for variable in first..last`, or else `if condition`.
typedef struct {
    const Expression *condition, *first, *last;
    size_t variable;
    uint32_t column;
} Clause;

typedef struct {
    const char *names[MAX_VARIABLES];
    size_t loop_count;
    // A rule without loops is given one from 0 to 0, which `loop_count` leaves out.
    const Clause *clauses;
    size_t clause_count;
    size_t inner;                    // the last clause that is a loop
    const Expression *const *result; // the coordinates of each new piece, end to end
    size_t leaf_count;
    uint32_t inner_cost; // of one turn of the inner loop
} Rule;

typedef struct {
    const Rule *rules;
    size_t rule_count;
    size_t width;
    size_t result_rows, spares; // the most that any rule needs
} Program;

// A piece's coordinates. Those past the program's width are 0.
typedef struct {
    int64_t at[MAX_WIDTH];
} Tuple;

static inline bool tuple_equal(const Tuple *a, const Tuple *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

// Compiles a list of texts. Its faults point at /rules/i and give the column.
Program program_parse(Job *job, Datum texts);

// "(3, 4)"
const char *tuple_text(Job *job, const Tuple *tuple, size_t width);
