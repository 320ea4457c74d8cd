// Answers from a proved automaton.
#include "proofs.h"

#include "methods/table/memo.h"

enum { GLANCE_WORK = 1 << 12 };

static bool applies(Job *job, const void *subject) {
    const Question *question = subject;
    return question_is_written(question) &&
           ints_bit_length(question->piece.at, piece_width(question->piece)) < 64;
}

static bool answer_from(Job *job, const ProofTable *proof, Question *question) {
    if (!proof_automaton(proof))
        return false;
    Int cell = proof_cell(job, proof, question->piece);
    if (sought_by(question) == SEEK_VALUES && proof->writing != WRITES_NO_VALUE)
        question->answer = value_finite(cell);
    else
        question_settle(question, !int_is(cell, 0));
    return true;
}

// A piece that loses has the value 0.
static bool recall(Job *job, void *subject) {
    Question *question = subject;
    Workshop *workshop = workshop_of(job, question->rules);
    return answer_from(job, proofs_recall(workshop, proofs_best_for(workshop, question)), question) ||
           (sought_by(question) == SEEK_VALUES &&
            answer_from(job, proofs_recall(workshop, SEEK_WINNERS), question) &&
            question->answer.kind == VALUE_FINITE);
}

static WorkEnd prove(Job *job, Question *question, Sought sought, uint64_t effort) {
    const ProofTable *proof =
        proofs_seek_for(job, workshop_of(job, question->rules), sought, question->piece, effort);
    return answer_from(job, proof, question)      ? WORK_DONE
           : proof && proof->effort == ANY_EFFORT ? WORK_DECLINED
                                                  : WORK_PAUSED;
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    return prove(job, question, provable(question->rules->program, sought_by(question)), effort);
}

const Method method_prover = {"automaton", applies, recall, work, .paces_itself = true, .is_exact = true};

// ---- Who wins, in place of a value that is out of reach

static bool winner_applies(Job *job, const void *subject) {
    const Question *question = subject;
    return applies(job, question) && !question->rules->program->splits && sought_by(question) == SEEK_VALUES;
}

// Neither a table nor a period holds that many options of one piece.
static void glance(Job *job, void *context) {
    Question *question = context;
    Tuple piece = tuple_of_piece(job, question->piece);
    Scan scan;
    workshop_scan(job, workshop_of(job, question->rules), SEEK_VALUES, &scan);
    scan.least_stretch = LONG_STRETCH;
    scan.work_limit = GLANCE_WORK;
    scan_start(&scan, &piece, 0);
    while (scan_next(&scan) && scan.stretch.count < memo_most_pieces())
        ;
    question->answer = scan.stretch.count < memo_most_pieces() ? value_opaque() : value_other_than(int_of(0));
}

// A win needs no search for its value where that is hopeless.
static bool winner_recall(Job *job, void *subject) {
    Question *question = subject;
    Workshop *workshop = workshop_of(job, question->rules);
    const ProofTable *values = proofs_recall(workshop, SEEK_VALUES);
    if (question->needs_value || !values || values->effort != ANY_EFFORT ||
        !answer_from(job, proofs_recall(workshop, SEEK_WINNERS), question))
        return false;
    if (question->answer.kind == VALUE_FINITE)
        return true;
    JobMark mark = job_mark(job);
    bool is_seen = job_attempt(job, ANY_EFFORT, DECLINE_BAD_RULE, glance, question) == WORK_DONE;
    job_rewind(job, mark);
    return is_seen && question->answer.kind == VALUE_UNKNOWN;
}

static WorkEnd winner_work(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    return prove(job, question, SEEK_WINNERS, effort) == WORK_DONE &&
                   (!question->needs_value || question->answer.kind == VALUE_FINITE)
               ? WORK_DONE
               : WORK_DECLINED;
}

const Method method_prover_of_winner = {"automaton for who wins", winner_applies, winner_recall, winner_work,
                                        .is_exact = true};
