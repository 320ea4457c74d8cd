// Guesses an automaton from the true values of small pieces.
#pragma once

#include "induction.h"
#include "samples.h"

typedef struct Learner Learner;

// NULL if a letter would have too many forms. It lives as a Buffer does. Whatever call below is stopped, the
// next goes on from there.
Learner *learner_create(Job *job, Samples *samples, Numeration numeration, ValueWriting writing);

// These fail as too large if the guess needs too many states, or pieces that are out of reach.
// Improves the guess until it fits all the listed samples.
void learner_fit(Job *job, Learner *learner);
Conjecture learner_conjecture(Foundry *foundry, const Learner *learner);
// Improves the guess, given that it breaks the definition at these tuples and gives no piece two values.
void learner_correct(Foundry *foundry, Learner *learner, const Automaton *breaches);
// Improves the guess if it gives some piece two values; false if it does not.
bool learner_mend_doubles(Foundry *foundry, Learner *learner, const Automaton *guess);
