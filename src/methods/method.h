// A way to an answer. src/solver/plan.c says which are tried, and in what order.
#pragma once

#include "grundy/game.h"

// What is asked about one piece.
typedef struct {
    const Rules *rules;
    Piece piece;
    // NULL asks for the value. Otherwise it is enough to show that the value is another than this.
    const Int *target;
    bool misere; // then the target is 0, which stands for a loss of the piece alone
    Value answer;
    bool needs_value; // a win whose value is out of reach is then refused
} Question;

static inline bool question_is_who_wins(const Question *question) {
    return question->target && int_is(*question->target, 0);
}

static inline void question_settle(Question *question, bool wins) {
    question->answer = wins ? value_other_than(int_of(0)) : value_finite(int_of(0));
}

// What a table holds for each piece. A winner is 1 for a piece that wins alone, and 0 for one that loses.
typedef enum { SEEK_VALUES, SEEK_WINNERS, SEEK_MISERE_WINNERS, SOUGHT_KINDS } Sought;

static inline Sought sought_winners(bool misere) {
    return misere ? SEEK_MISERE_WINNERS : SEEK_WINNERS;
}

static inline Sought sought_by(const Question *question) {
    return question_is_who_wins(question) ? sought_winners(question->misere) : SEEK_VALUES;
}

// `subject` is a Question or, for a whole position, an Analysis. Every method that answers must give the same
// answer, or raise the same fault, whatever the cache holds.
typedef struct {
    const char *name;
    bool (*applies)(Job *job, const void *subject);
    // Optional: answers from what is at hand, at next to no cost.
    bool (*recall)(Job *job, void *subject);
    // It is stopped after `effort`, as by a time limit, and should keep what it has for its next turn. It may
    // also decline by failing as too large, to say why.
    WorkEnd (*work)(Job *job, void *subject, uint64_t effort);
    bool paces_itself;  // it counts its own effort, and is not stopped
    bool is_exact;      // its arithmetic does not overflow, so it may answer where another's has
    bool serves_theory; // where it has answered, the rules' theory has what it needs to find moves
} Method;

// For pieces.
extern const Method method_theorem, method_heap_values, method_heap_winners, method_table, method_period,
    method_sieve, method_prover, method_prover_of_winner, method_nimbers;
