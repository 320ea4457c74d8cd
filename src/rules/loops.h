// Runs the clauses of one rule on one piece, a turn at a time, and raises the faults that they meet.
#pragma once

#include "evaluate.h"

#include "grundy/buffer.h"

// A move: its rule, and the turn of each of its loops. The turn of a range is its variable's value, and that
// of a list is an index in it.
typedef struct {
    size_t rule;
    int64_t turns[MAX_LOOPS];
} Choice;

// Room for the lists that loops compute. It remembers divisors, since a move at a time would otherwise find
// them all again for each. It lives as a Buffer does, and serves one Loops, with its terms, at a time.
typedef struct {
    Buffer *items[MAX_LOOPS];    // by slot
    int64_t dividend[MAX_LOOPS]; // whose divisors they are; 0 for none
} Lists;

// NULL if the program needs none.
Lists *lists_create(Job *job, const Program *program);

// Loops that may take only one value.
typedef struct {
    Variables variables;
    int64_t values[MAX_VARIABLES];
} Pins;

typedef struct {
    Job *job;
    const Program *program;
    const char *origin; // where faults point from
    Lists *lists;
    const Pins *pins; // or NULL
    const Rule *rule;
    uint64_t work; // a running total
    int64_t turns[MAX_LOOPS], last_turns[MAX_LOOPS];
    const int64_t *items[MAX_LOOPS]; // NULL for a range
    Scope scope;
} Loops;

// Leaves the arrays as they are, since clearing them would take longer than many a move.
void loops_open(Job *job, Loops *loops, const Program *program, const char *origin, Lists *lists);

static inline void loops_charge(Loops *loops, uint64_t work) {
    loops->work += work;
    job_charge(loops->job, work);
}

static inline void loops_place(Loops *loops, const Tuple *piece) {
    memcpy(loops->scope.variables, piece->at, sizeof piece->at);
}

_Noreturn void loops_fail(const Loops *loops);

// The value of an expression of the rule, for the variables as they stand.
static inline int64_t loops_evaluate(Loops *loops, const Expression *expression) {
    int64_t value = evaluate(expression, &loops->scope);
    if (loops->scope.failed)
        loops_fail(loops);
    return value;
}

static inline void loops_set_turn(Loops *loops, const Clause *loop, int64_t turn) {
    const int64_t *items = loops->items[loop->loop];
    loops->turns[loop->loop] = turn;
    loops->scope.variables[loop->variable] = items ? items[turn] : turn;
}

// Whether the clause lets the rule go further in. A loop is set to its first turn.
bool loops_enter(Loops *loops, const Clause *clause);
// Goes to the first turn of the last loop, for the first turns of the others that give it one; false if none
// do.
bool loops_first_range(Loops *loops);
// The same, for the next such turns of the others.
bool loops_next_range(Loops *loops);
// Goes to a move that was found before, and gives all the rule's names their values.
void loops_restore(Loops *loops, const Choice *choice);
