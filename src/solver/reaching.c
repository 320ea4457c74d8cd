// The moves of a piece that leave a value. They come from the first of these that can give them:
//
// 1. a proved automaton that is at hand, if only the first move is wanted
// 2. the game's theory, by `find_move` or `reaching`
// 3. the nimber search, if only the first is wanted and the piece has regions
// 4. a scan that asks the plan about each option. Under written rules, making an automaton takes turns with
// it.
#include "plan.h"
#include "questions.h"
#include "written_moves.h"

#include "methods/nimbers/nimbers.h"
#include "methods/workshop.h"

// A scan that has gone this far is refused if it could not end: one for the first move at fewer moves than
// one for all of them, since those that it has passed were no hit.
enum { FIRST_SCANNED_MOVES = 1 << 16, MAX_SEARCHED_MOVES = 1 << 26 };
#define MAX_SCANNED_MOVES ((int64_t)1 << 36)

static const Int zero;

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
        Value after = question_after(job, &question, &move);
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
    job_charge(job, WORK_PER_QUESTION);
    MoveSearch search = {question, &none, ranks};
    if (!ranks && question_is_written(question) && written_recall(job, &search))
        return search;
    bool has_rivals = rules->program || (plan_answers_winner(rules) && question_is_who_wins(question));
    if (!has_rivals || plan_answer(job, question)->serves_theory)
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
