// Custom rules as the parser leaves them: trees of operators over numbered variables.
#pragma once

#include "grundy/datum.h"
#include "grundy/hash.h"
#include "grundy/piece.h"

enum {
    MAX_RULES = 256,
    MAX_RULE_LENGTH = 2000, // characters
    MAX_NESTING = 64,
    MAX_WIDTH = 8,     // coordinates of a piece
    MAX_ITEMS = 10000, // of a piece that is a list
    MAX_LOOPS = 12,
    MAX_LETS = 40,
    MAX_LEAVES = 100000, // pieces that one move leaves
    // A rule's variables are its piece's coordinates, and then the names of its clauses in their order. The
    // names inside any, all and sum are numbered from the top down, so that they disturb no others.
    MAX_VARIABLES = 64,
    UNNAMED_LOOP = MAX_VARIABLES - 1,
};

// A set of variables, a bit for each.
typedef uint64_t Variables;

static inline Variables variable_bit(size_t variable) {
    return (Variables)1 << variable;
}

// An entry of "constants". An integer has one item.
typedef struct {
    const char *name;
    bool is_list;
    const int64_t *items;
    size_t count;
    const int64_t *distinct; // the items without their repeats, once a loop runs over them
    size_t distinct_count;
    int64_t least, most; // no item is outside these
} Constant;

typedef enum {
    OP_NUMBER,
    OP_VARIABLE,
    OP_CHOOSE, // ?:
    // One operand
    OP_ITEM, // list[i]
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
    OP_POW,
    // No operands, but a body
    OP_ANY,
    OP_ALL,
    OP_SUM,
    // No operands, but arguments. Only claims and queries have these.
    OP_LOSE,
    OP_GRUNDY,
    // The rest are only in queries and in rules on lists. First the numbers that come from a list:
    OP_LENGTH,
    OP_TOTAL,
    OP_SMALLEST,
    OP_LARGEST,
    OP_INDEX, // operands[0][operands[1]]
    // Lists
    OP_LIST_VARIABLE,
    OP_LIST_CONSTANT,
    OP_LIST,    // of its arguments, among which a list stands for its items
    OP_COLLECT, // the results of its body
    OP_DIVISORS,
    OP_SORTED,
    OP_REVERSED,
    OP_LEAST,
    OP_EACH, // stands only in a loop. Its body has two results, the ends of a range.
} Operator;

static inline bool operator_has_body(Operator op) {
    return op >= OP_ANY && op <= OP_SUM;
}

static inline bool operator_is_call(Operator op) {
    return op == OP_LOSE || op == OP_GRUNDY;
}

static inline bool operator_gives_list(Operator op) {
    return op >= OP_LIST_VARIABLE;
}

typedef struct Expression {
    Operator op;
    uint32_t column;
    uint32_t cost;       // in units of work
    uint32_t spares;     // rows that evaluate_lanes needs beside the result's
    bool is_open_ended;  // it holds a body, a call or a list, whose work `cost` leaves out
    Variables variables; // that it reads from outside,
    Variables lists;     // and those that are lists,
    Variables ordered;   // of which these may matter by the order of their items
    union {
        int64_t number; // the literal, or the variable
        const Constant *list;
        const struct Rule *body;
        const struct Expression *const *arguments; // they end with NULL
    };
    const struct Expression *operands[3];
} Expression;

typedef enum {
    CLAUSE_IF,  // operands[0]
    CLAUSE_LET, // operands[0]
    // Loops
    CLAUSE_RANGE,    // operands[0]..operands[1]
    CLAUSE_CONSTANT, // list
    CLAUSE_ITEMS,    // [operands]
    CLAUSE_DIVISORS, // divisors(operands[0])
    CLAUSE_LIST,     // operands[0]: any other list, or each(…)
} ClauseKind;

typedef struct {
    ClauseKind kind;
    uint32_t column;
    uint32_t cost; // of its operands
    const Expression *const *operands;
    size_t operand_count;
    const Constant *list;
    size_t variable;
    size_t loop; // its place among the loops of its rule or term
    size_t slot; // its place among all the loops in the rule's text
} Clause;

static inline bool clause_is_loop(const Clause *clause) {
    return clause->kind >= CLAUSE_RANGE;
}

static inline bool clause_is_each(const Clause *clause) {
    return clause->kind == CLAUSE_LIST && clause->operands[0]->op == OP_EACH;
}

typedef enum { SLOT_NAME, SLOT_RUN, SLOT_NUMBER } SlotKind;

// A part of what stands before the arrow of a rule on lists.
typedef struct {
    SlotKind kind;
    int64_t number;     // the variable, or the number
    size_t items_after; // how many of the later slots are no runs
    bool is_last_run;
} Slot;

// A rule, or one term of its result, which is read as a rule that leaves one piece. A query and the body of
// any, all or sum are read as rules whose result is one number.
typedef struct Rule {
    size_t index;             // in "rules"
    const char *const *names; // by variable
    const Slot *slots;
    size_t slot_count;
    // Without a loop it is given one from 0 to 0, which `loop_count` leaves out.
    const Clause *clauses;
    size_t clause_count, loop_count;
    size_t inner; // the last clause that is a loop
    // The result is a few pieces, with their coordinates end to end, or else terms. A list is one expression.
    const Expression *const *result;
    size_t leaf_count;
    const struct Rule *terms;
    size_t term_count;
    uint32_t inner_cost; // of one turn of the inner loop
    bool is_straight;    // see stretch.h
    bool takes_repeats;  // a list's repeated items are turns too, as in a body
} Rule;

// Its clauses, without the loop that a rule is given if it has none.
static inline const Clause *rule_first_written(const Rule *rule) {
    return rule->clauses + (rule->loop_count == 0);
}

static inline const Clause *rule_inner(const Rule *rule) {
    return &rule->clauses[rule->inner];
}

typedef struct Program {
    const Rule *rules;
    size_t rule_count;
    Digest digest;          // of the texts and the constants
    bool has_lists;         // its pieces are lists, and its width is 1
    const int64_t *numbers; // and these are the numbers and characters in its text
    size_t number_count;
    size_t width;
    const Constant *constants;
    size_t constant_count;
    size_t result_rows, let_rows, spares; // the most that any rule needs
    bool splits;                          // a move may leave several pieces
    bool has_terms, has_straight_rule;
    bool computes_lists; // it has a loop over items or divisors
    bool has_bodies;     // it uses any, all or sum
} Program;

// A piece's coordinates. Those past the program's width are 0.
typedef struct {
    int64_t at[MAX_WIDTH];
} Tuple;

static inline bool tuple_equal(const Tuple *a, const Tuple *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

// Whether no coordinate of the piece is above the corner's.
static inline bool tuple_is_within(const Tuple *piece, const Tuple *corner) {
    bool is_within = true;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        is_within &= piece->at[axis] <= corner->at[axis];
    return is_within;
}

// Compiles a list of texts, with a record of constants or null. A rule's faults point at /rules/i and give
// the column.
Program program_parse(Job *job, Datum texts, Datum constants);
// Raises none of its faults that some constants could mend.
void program_check(Job *job, Datum texts);

// The piece with these coordinates. Fails if one is too large.
Tuple tuple_of_piece(Job *job, Piece piece);
// "(3, 4)"
const char *tuple_text(Job *job, const Tuple *tuple, size_t width);
