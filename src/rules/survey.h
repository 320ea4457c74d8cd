// Runs a rule's clauses on spans, and so on a whole family of pieces at once.
#pragma once

#include "loops.h"
#include "span.h"

typedef struct Survey Survey;

struct Survey {
    // A loop that surely has the same few turns, at most `short_loop`, is taken turn by turn. Of any other,
    // `first_turns` are, and then all the rest as one span.
    uint64_t short_loop, first_turns;
    // Gives the span of an operand of a clause; false to pass the turn over. By default survey_read.
    bool (*read)(Survey *survey, const Expression *expression, bool is_condition, Span *span);
    // Meets the result of a rule and then those of its terms, in the order of moves.
    void (*arrive)(Survey *survey, const Rule *rule);
    bool follows_last; // a long range up to x is known to be below x, and not to be above its start
    bool is_over;      // the user may set it, to end the walk

    Job *job;
    size_t doubts;    // how many of the clauses at hand may not hold, or stand for several turns
    bool met_trouble; // survey_read has met an operation that may have no result
    uint64_t work;    // it depends on the rules and the spans alone
    SpanScope scope;  // the user sets the range of x, and the spans of the coordinates
    Scope exact;
    Span spans[MAX_VARIABLES];
};

// The survey has its first fields, and zeros for the rest.
void survey_open(Job *job, Survey *survey);
void survey_walk(Survey *survey, const Rule *rule);
// False if the expression may have no result.
bool survey_read(Survey *survey, const Expression *expression, bool is_condition, Span *span);
