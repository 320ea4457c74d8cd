// The cache of what has been proved about some rules, and of what could not be.
#pragma once

#include "prover.h"

typedef struct {
    uint64_t effort; // that was not enough to end the search; ANY_EFFORT if it has ended
    ValueWriting writing;
    uint32_t automaton_size; // 0 if there is none
    const char *reason;
    uint64_t bytes[]; // the automaton, and then the note
} ProofTable;

// NULL if the table is, or has none.
static inline const Automaton *proof_automaton(const ProofTable *proof) {
    return proof && proof->automaton_size ? (const Automaton *)proof->bytes : NULL;
}

// What the job or the cache has at hand, or NULL.
const ProofTable *proofs_recall(Workshop *workshop, Sought sought);
// What to prove for the question: who wins, unless values are needed or are proved already.
Sought proofs_best_for(Workshop *workshop, const Question *question);
// Searches, if the effort that others have spent on the piece is enough to pay for that. Otherwise it gives
// what is at hand. Valid until the next call.
const ProofTable *proofs_seek_for(Job *job, Workshop *workshop, Sought sought, Piece piece, uint64_t effort);
// What it says of the piece, as the search's table would. It must have an automaton.
Int proof_cell(Job *job, const ProofTable *proof, Piece piece);
