// Who wins each piece of a table under misère play. What decided the largest heap needs no more than a
// look-up for the others.
#include "misere.h"
#include "plan.h"

#include "grundy/questions.h"

static Analysis analyse_alone(Job *job, const MisereRange *range, Piece piece) {
    Part part = {.rules = range->rules, .pieces = piece_alone(piece)};
    Position position = {.parts = &part, .part_count = 1, .misere = true, .search = range->search};
    Analysis analysis = analysis_create(job, &position, (Omit){.values = true, .move = true});
    analysis.position = NULL;
    return analysis;
}

MisereRange misere_range_open(Job *job, const Rules *rules, Piece corner) {
    MisereRange range = {.rules = rules, .search = whole_search_create(job), .basis = BASIS_SEARCH};
    if (rules->table_axes == 0)
        whole_search_prepare(job, range.search, rules, (Objective){.misere = true});
    if (rules->table_axes == 1 &&
        (game_has_quotients(rules->game) || rules_facts(rules)->tameness != NOT_TAME)) {
        Analysis analysis = analyse_alone(job, &range, corner);
        range.basis = analysis.basis;
        range.quotient = analysis.quotient;
    }
    return range;
}

Verdict misere_range_verdict(Job *job, const MisereRange *range, Piece piece) {
    if (range->basis == BASIS_MISERE_NIM)
        return int_is(piece_value(job, range->rules, piece).grundy, 1) ? VERDICT_LOSE : VERDICT_WIN;
    if (range->basis != BASIS_QUOTIENT && plan_answers_misere(range->rules))
        return pieces_misere_verdict(job, range->rules, piece_alone(piece));
    if (range->basis != BASIS_QUOTIENT)
        return analyse_alone(job, range, piece).verdict;
    job_charge(job, 20);
    return range->quotient.losing[quotient_element(job, &range->quotient, piece.at[0])] ? VERDICT_LOSE
                                                                                        : VERDICT_WIN;
}
