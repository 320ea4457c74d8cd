// The cache of what has been proved about some rules, and of what could not be.
#pragma once

#include "prover.h"

typedef struct {
    uint64_t effort; // that was not enough to end the search; ANY_EFFORT if it has ended
    ValueWriting writing;
    uint32_t automaton_size; // 0 if there is none
    uint64_t bytes[];        // the automaton, and then the note
} ProofTable;

// NULL if the table is, or has none.
static inline const Automaton *proof_automaton(const ProofTable *proof) {
    return proof && proof->automaton_size ? (const Automaton *)proof->bytes : NULL;
}

// What the job or the cache has at hand, or NULL.
const ProofTable *proofs_recall(Workshop *workshop, Sought sought);
// Searches with this much effort, unless that is known to be too little. Valid until the next call.
const ProofTable *proofs_seek(Job *job, Workshop *workshop, Sought sought, uint64_t effort);
// What it says of the piece, as the search's table would. It must have an automaton.
Int proof_cell(Job *job, const ProofTable *proof, Piece piece);
