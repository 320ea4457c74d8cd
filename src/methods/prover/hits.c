#include "hits.h"

#include "induction.h"

static const Automaton *choose(Foundry *foundry, Layout layout, const Relation *relation,
                               const void *conjecture) {
    return conjecture_hits(foundry, *(const Conjecture *)conjecture, layout, relation);
}

const MoveSet *hits_obtain(Job *job, const Question *question, uint64_t effort) {
    Workshop *workshop = workshop_of(job, question->rules);
    Sought sought = proofs_best_for(workshop, question);
    const ProofTable *proof = proofs_seek_for(job, workshop, sought, question->piece, effort);
    if (!proof_automaton(proof))
        return proof && proof->effort == ANY_EFFORT ? &move_set_none : NULL;
    Lease *lease = workshop_bind(workshop, &workshop->hits[sought], TABLE_HITS, sought, NULL);
    Conjecture truth = {proof_automaton(proof), sought, proof->writing};
    MoveRecipe recipe = {workshop->program, automaton_numeration(truth.automaton), KEEP_LEAVES, choose,
                         .context = &truth};
    return effort < MOVE_SET_LEAST_EFFORT ? lease_table(lease) : move_set_require(job, lease, &recipe);
}

PieceMoves *hits_of_piece(Job *job, const Question *question, const MoveSet *set) {
    Workshop *workshop = workshop_of(job, question->rules);
    ValueWriting writing = proofs_recall(workshop, proofs_best_for(workshop, question))->writing;
    PieceMoves *moves = piece_moves_open(job, workshop->program, set, question->piece);
    Int target = *question->target;
    if (writing == WRITES_ZEROS) {
        // A piece has finitely many moves, so what the set reads before the piece's own digits has no cycle.
        if (!int_below(target, NUMERATION_WORD_DIGITS + set->most_states))
            return NULL;
        target = numeration_places(job, set->numeration, (size_t)target.word + 1)[target.word];
    }
    if (writing != WRITES_NO_VALUE)
        piece_moves_give(moves, set->layout.values, target);
    return moves;
}
