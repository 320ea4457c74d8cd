#include "grundy/shortcuts.h"

#include "plan.h"
#include "written_moves.h"

#include "methods/nimbers/nimbers.h"
#include "methods/table/workshop.h"

// A scan that has gone this far is refused if it could not end: one for the first move at fewer moves than
// one for all of them, since those that it has passed were no hit.
enum { WORK_PER_MOVE = 30, FIRST_SCANNED_MOVES = 1 << 16, MAX_SEARCHED_MOVES = 1 << 26 };
#define MAX_SCANNED_MOVES ((int64_t)1 << 36)

static const Int zero;

// ---- Values. A NULL target asks for the value itself.

static Value ask_plan(Job *job, const Rules *rules, Piece piece, const Int *target, bool misere) {
    job_charge(job, WORK_PER_MOVE);
    Question question = {rules, piece, target, misere};
    plan_answer(job, &question);
    return question.answer;
}

Verdict pieces_misere_verdict(Job *job, const Rules *rules, Pieces pieces) {
    for (size_t i = 0; i < pieces.count; i++)
        if (pieces.count == 1 || piece_has_move(job, rules, pieces_get(pieces, i)))
            return value_verdict(ask_plan(job, rules, pieces_get(pieces, i), &zero, true));
    return VERDICT_WIN;
}

// The question is about what the move leaves, and its answer so far is the piece's own value.
static Value ask_after(Job *job, const Question *question, const Move *move) {
    const Rules *rules = question->rules;
    const Theory *theory = rules_theory(rules, question->misere);
    Value sum = theory->value_after ? theory->value_after(job, rules, question->piece, question->answer, move)
                                    : value_opaque();
    if (sum.kind != VALUE_OPAQUE)
        return sum;
    Pieces leaves = rules->game->leaves(job, rules, question->piece, move);
    if (question->misere)
        return value_finite(int_of(pieces_misere_verdict(job, rules, leaves) == VERDICT_WIN));
    sum = value_finite(zero);
    for (size_t i = leaves.count; i-- > 0;) {
        bool compares = i == 0 && question->target && sum.kind == VALUE_FINITE;
        Int wanted = compares ? int_xor(job, *question->target, sum.grundy) : zero;
        sum = value_add(job, sum,
                        ask_plan(job, rules, pieces_get(leaves, i), compares ? &wanted : NULL, false));
    }
    return sum;
}

Value piece_value(Job *job, const Rules *rules, Piece piece) {
    return ask_plan(job, rules, piece, NULL, false);
}

Int piece_grundy(Job *job, const Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    Question question = {rules, piece, .needs_value = true};
    plan_answer(job, &question);
    return question.answer.grundy;
}

Value piece_value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move) {
    return ask_after(job, &(Question){rules, piece, .answer = before}, move);
}

Value piece_compare(Job *job, const Rules *rules, Piece piece, Int target) {
    return ask_plan(job, rules, piece, &target, false);
}

Value piece_compare_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move,
                          Int target) {
    return ask_after(job, &(Question){rules, piece, &target, .answer = before}, move);
}

// ---- The moves that leave a question's target

static void admit_scan(Job *job, const Question *question, bool first_only) {
    const Rules *rules = question->rules;
    Int count = rules->game->count ? rules->game->count(job, rules, question->piece) : zero;
    if (first_only && !int_below(count, MAX_SEARCHED_MOVES))
        move_out_of_reach(job, MAX_SEARCHED_MOVES,
                          "no formula gives it, and there are too many moves to try");
    if (!int_below(count, MAX_SCANNED_MOVES))
        moves_past_counting(job);
}

static bool reach_by_scan(Job *job, Question question, Ranks *ranks) {
    const Rules *rules = question.rules;
    if (rules_theory(rules, question.misere)->value_after)
        plan_answer(job, &question);
    Move move = {0};
    for (int64_t rank = 0; !ranks_satisfied(ranks) && piece_next(job, rules, question.piece, &move); rank++) {
        // Not at once, since a hit or an unknown value among the first moves says more.
        if (rank == FIRST_SCANNED_MOVES)
            admit_scan(job, &question, ranks->first_only);
        JobMark mark = job_mark(job);
        Value after = ask_after(job, &question, &move);
        bool equal = int_equal(after.grundy, *question.target);
        job_rewind(job, mark);
        if (after.kind == VALUE_OPAQUE || (after.kind == VALUE_UNKNOWN && !equal))
            return false;
        if (after.kind == VALUE_FINITE && equal)
            ranks_add(job, ranks, int_of(rank));
    }
    return true;
}

static bool reach(Job *job, const Theory *theory, const Question *question, Ranks *ranks) {
    const Rules *rules = question->rules;
    Reach reached = theory->reaching ? theory->reaching(job, rules, question->piece, *question->target, ranks)
                                     : REACH_DECLINED;
    if (reached != REACH_DECLINED)
        return reached == REACH_LISTED;
    if (!question_is_written(question))
        return reach_by_scan(job, *question, ranks);
    written_reaching(job, question, ranks);
    return true;
}

static bool find_first(Job *job, const Theory *theory, const Question *question, Move *move) {
    const Rules *rules = question->rules;
    *move = (Move){0};
    Finding finding = theory->find_move
                          ? theory->find_move(job, rules, question->piece, *question->target, move)
                          : FIND_DECLINED;
    if (finding != FIND_DECLINED)
        return finding == FIND_FOUND;
    if (!question->misere && rules->game->search && rules->game->search->regions)
        return nimber_find_move(job, rules, question->piece, *question->target, move);
    Ranks first = {.first_only = true};
    if (!reach(job, theory, question, &first) || int_is(first.count, 0))
        return false;
    Walk walk = {.rules = rules, .piece = question->piece};
    walk_to(job, &walk, ranks_member(job, &first, zero));
    *move = walk.move;
    return true;
}

static void search_by_theory(Job *job, void *context) {
    MoveSearch *search = context;
    search->is_found = search->ranks ? reach(job, search->theory, search->question, search->ranks)
                                     : find_first(job, search->theory, search->question, &search->move);
}

// A theory finds moves from its own values. Where another method has won the race for the piece, those may be
// out of reach, and the moves are asked about one by one.
static MoveSearch search_moves(Job *job, Question *question, Ranks *ranks) {
    static const Theory none;
    const Rules *rules = question->rules;
    job_charge(job, WORK_PER_MOVE);
    MoveSearch search = {question, &none, ranks};
    if (!ranks && question_is_written(question) && written_recall(job, &search))
        return search;
    bool has_rivals = rules->program || (plan_answers_winner(rules) && question_is_who_wins(question));
    const Method *method = has_rivals ? plan_answer(job, question) : &method_theorem;
    if (method == &method_theorem || method == &method_heap_values)
        search.theory = rules_theory(rules, question->misere);
    if (question_is_written(question))
        written_search(job, &search, search_by_theory);
    else
        search_by_theory(job, &search);
    return search;
}

bool piece_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    return search_moves(job, &(Question){rules, piece, &target}, ranks).is_found;
}

bool piece_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    MoveSearch search = search_moves(job, &(Question){rules, piece, &target}, NULL);
    *move = search.move;
    return search.is_found;
}

Move piece_misere_move(Job *job, const Rules *rules, Piece piece) {
    return search_moves(job, &(Question){rules, piece, &zero, true}, NULL).move;
}

void piece_misere_winning(Job *job, const Rules *rules, Piece piece, Ranks *ranks) {
    search_moves(job, &(Question){rules, piece, &zero, true}, ranks);
}
