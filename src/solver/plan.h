// Which method answers a request. The plans themselves, with their reasons, are in plan.c.
#pragma once

#include "methods/method.h"

#include "grundy/analysis.h"

// A method with a share takes turns with the others that have one, with that many parts of the effort.
enum {
    ALONE = 0,  // it runs to its end, and a refusal is the answer
    FIRST = -1, // it runs to its end, but if it refuses, those after it may try
    LAST = -2,  // it runs to its end if all the others have refused
};

typedef struct {
    const Method *method; // NULL after the last
    int share;
} PlanStep;

extern const PlanStep piece_plan[], position_plan[];

// Sets the question's answer, and returns the method that gave it.
const Method *plan_answer(Job *job, Question *question);
// Sets the analysis's basis and verdict, and what that basis needs.
void plan_decide(Job *job, Analysis *analysis);

// Whether some method tells who wins a piece of these rules without its value.
bool plan_answers_winner(const Rules *rules);
// The same under misère play, for a piece alone.
bool plan_answers_misere(const Rules *rules);

// For positions.
extern const Method method_distance_table, method_sum, method_misere_nim, method_lone_piece, method_quotient,
    method_whole_positions;
