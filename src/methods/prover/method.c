// Answers from a proved automaton.
#include "proofs.h"

#include "methods/table/memo.h"

#include "grundy/bits.h"

// A search for a proof starts again each time, so it is made only at every second doubling of the effort.
enum { LEAST_EFFORT = 1 << 22, HEAD_START = 256 };

static bool applies(Job *job, const void *question) {
    return workshop_serves(question);
}

static bool answer_from(Job *job, const ProofTable *proof, Question *question) {
    if (!proof_automaton(proof))
        return false;
    Int cell = proof_cell(job, proof, question->piece);
    if (sought_by(question) == SEEK_VALUES)
        question->answer = value_finite(cell);
    else
        question_settle(question, !int_is(cell, 0));
    return true;
}

static bool recall(Job *job, void *subject) {
    Question *question = subject;
    Workshop *workshop = workshop_of(job, question->rules);
    Sought sought = sought_by(question);
    return answer_from(job, proofs_recall(workshop, sought), question) ||
           (sought == SEEK_WINNERS && answer_from(job, proofs_recall(workshop, SEEK_VALUES), question));
}

// Whether the box below the piece is larger than any table.
static bool is_large(Piece piece) {
    size_t bits = 0;
    for (size_t axis = 0; axis < piece_width(piece); axis++)
        bits += int_bit_length(piece.at[axis]);
    return bits > bits_length(memo_most_pieces()) + piece_width(piece);
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    if (effort != ANY_EFFORT) {
        effort *= is_large(question->piece) && effort < ANY_EFFORT / HEAD_START ? HEAD_START : 1;
        effort = (uint64_t)1 << (bits_highest(effort) & ~1U);
    }
    if (effort < LEAST_EFFORT)
        return WORK_PAUSED;
    const ProofTable *proof = proofs_seek(job, workshop_of(job, question->rules),
                                          provable(question->rules->program, sought_by(question)), effort);
    return answer_from(job, proof, question) ? WORK_DONE
           : proof->effort == ANY_EFFORT     ? WORK_DECLINED
                                             : WORK_PAUSED;
}

const Method method_prover = {"automaton", applies, recall, work, .paces_itself = true};
