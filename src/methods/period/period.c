// Answers from a proved period.
#include "period.h"

#include "proof.h"

#include "methods/table/horizon.h"

enum { SPARING_WORK = 1 << 28, WORK_PER_CELL = 10 };

// Follows the faulty options down to where a search can take over, so that the fault named is one that play
// reaches. Far out the way repeats, and whole rounds of it are skipped.
static Tuple approach_fault(Job *job, const Workshop *workshop, const PeriodTable *proof, Tuple piece) {
    Rows rows = proof_rows(proof);
    int64_t floor = (int64_t)proof->rows;
    Tuple milestone = piece, option;
    for (uint64_t moves = 1; piece.at[0] >= floor && rows_find_fault(job, workshop, &rows, &piece, &option);
         moves++) {
        piece = option;
        int64_t round = milestone.at[0] - piece.at[0];
        if (piece.at[0] >= floor && round >= 0 && round % (int64_t)proof->period == 0 &&
            state_order(&milestone, &piece) == 0) {
            if (round == 0)
                break;
            piece.at[0] = floor + (piece.at[0] - floor) % round;
            moves = 1;
        }
        milestone = moves & (moves - 1) ? milestone : piece;
    }
    return piece;
}

static uint32_t cell_in(const PeriodTable *proof, Sought sought, const Tuple *piece) {
    if (!proof || !proof->is_found || proof->sought != sought || piece->at[0] > proof->settled_to)
        return MEMO_UNKNOWN;
    Rows rows = proof_rows(proof);
    return rows_cell(&rows, piece);
}

// A search for the winner need not meet the fault that keeps a piece from having a value.
static bool answer_from(Job *job, Workshop *workshop, const PeriodTable *proof, Question *question,
                        const Tuple *piece) {
    Sought sought = sought_by(question), proved = provable(workshop->program, sought);
    uint32_t cell = cell_in(proof, proved, piece);
    if (cell == FAULTY && proved == sought) {
        Tuple near = approach_fault(job, workshop, proof, *piece);
        search_run(job, workshop, sought, &near);
    }
    return cell != FAULTY && question_take(question, sought, cell);
}

// Rules that have a table of heaps get their period from that.
static bool applies(Job *job, const void *subject) {
    const Question *question = subject;
    return workshop_serves(question) && !rules_facts(question->rules)->values;
}

// A proof covers every state that play from its own can reach, so the last one often serves.
static bool recall(Job *job, void *subject) {
    Question *question = subject;
    Workshop *workshop = workshop_of(job, question->rules);
    Tuple piece = tuple_of_piece(job, question->piece);
    Sought proved = provable(workshop->program, sought_by(question));
    return answer_from(job, workshop, lease_table(workshop->last_period->lease), question, &piece) ||
           answer_from(job, workshop, lease_table(proof_lease(workshop, proved, &piece)), question, &piece);
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    Workshop *workshop = workshop_of(job, question->rules);
    Tuple piece = tuple_of_piece(job, question->piece);
    const PeriodTable *proof =
        proof_seek(job, workshop, provable(workshop->program, sought_by(question)), &piece, UINT64_MAX);
    return answer_from(job, workshop, proof, question, &piece) ? WORK_DONE : WORK_DECLINED;
}

const Method method_period = {"period", applies, recall, work};

// False if a piece of the state meets a fault.
static bool period_of_state(Job *job, const PeriodTable *proof, Sought sought, Tuple piece, Period *period) {
    JobMark mark = job_mark(job);
    Rows rows = proof_rows(proof);
    uint32_t *column = JOB_ARRAY(job, uint32_t, rows.count), cell = 0;
    job_charge(job, WORK_PER_CELL * rows.count);
    for (piece.at[0] = 0; (size_t)piece.at[0] < rows.count && cell != FAULTY; piece.at[0]++) {
        cell = rows_cell(&rows, &piece);
        column[piece.at[0]] = sought == SEEK_VALUES ? cell : cell != 0;
    }
    if (cell != FAULTY)
        *period = period_of(period_least(job, column, (Repetition){proof->preperiod, proof->period}));
    job_rewind(job, mark);
    return cell != FAULTY;
}

bool period_prove(Job *job, const Rules *rules, Sought sought, Piece last, bool sparingly,
                  PeriodProof *found) {
    if (!rules->program || (sought == SEEK_MISERE_WINNERS && rules->program->splits))
        return false;
    Workshop *workshop = workshop_of(job, rules);
    Tuple piece = tuple_of_piece(job, last);
    uint64_t work = sparingly && !horizon_is_too_far(job, workshop, &piece) ? SPARING_WORK : UINT64_MAX;
    const PeriodTable *proof = proof_seek(job, workshop, provable(rules->program, sought), &piece, work);
    if (!proof->is_found || proof->rows > (uint64_t)piece.at[0] + 1 || proof->work > work ||
        piece.at[0] > proof->settled_to)
        return false;
    *found = (PeriodProof){.value_count = proof->rows,
                           .modulus = proof->modulus,
                           .settled_from = proof->settled_from,
                           .reach = proof->reach,
                           .state_count = proof->state_count,
                           .shift = proof->period,
                           .settled_to = proof->settled_to};
    return period_of_state(job, proof, sought, piece, &found->period);
}
