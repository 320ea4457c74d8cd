#include "questions.h"

#include "plan.h"

static const Int zero;

// A NULL target asks for the value itself.
static Value ask_plan(Job *job, const Rules *rules, Piece piece, const Int *target, bool misere) {
    job_charge(job, WORK_PER_QUESTION);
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

Value question_after(Job *job, const Question *question, const Move *move) {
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
    job_charge(job, WORK_PER_QUESTION);
    Question question = {rules, piece, .needs_value = true};
    plan_answer(job, &question);
    return question.answer.grundy;
}

Value piece_value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move) {
    return question_after(job, &(Question){rules, piece, .answer = before}, move);
}

Value piece_compare(Job *job, const Rules *rules, Piece piece, Int target) {
    return ask_plan(job, rules, piece, &target, false);
}

Value piece_compare_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move,
                          Int target) {
    return question_after(job, &(Question){rules, piece, &target, .answer = before}, move);
}

Value piece_judge(Job *job, const Rules *rules, Piece piece) {
    return ask_plan(job, rules, piece, plan_answers_winner(rules) ? &zero : NULL, false);
}
