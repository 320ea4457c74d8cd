// Which method decides a position under misère play, and what each says of a move.
//
// Nothing tells beforehand whether a quotient or a search will be the quicker, or will end at all. So they
// take turns, with efforts that double. Effort is counted in work and not in time, so that the same request
// is always explained by the same method.
#include "misere.h"

#include "methods/whole/search.h"

#include "grundy/order.h"
#include "grundy/shortcuts.h"

enum { LEAST_FIRST_EFFORT = 1 << 16, FIRST_EFFORT = 1 << 24, BRIEF_EFFORT = 1 << 28, WORK_PER_PIECE = 256 };

Tameness misere_tameness(Job *job, const Position *position) {
    Tameness weakest = TAME_AS_NIM;
    bool has_tame_piece = false;
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++) {
        Tameness tameness = rules_tameness(part->rules);
        if (tameness == NOT_TAME && part_has_move(job, part))
            return NOT_TAME;
        if (tameness == NOT_TAME || part->pieces.count == 0)
            continue;
        has_tame_piece = true;
        weakest = tameness < weakest ? tameness : weakest;
    }
    return has_tame_piece || position_size(position) == 0 ? weakest : NOT_TAME;
}

// ---- A game's own theorem

static bool decide_by_theorem(Job *job, Analysis *analysis) {
    const Position *position = analysis->position;
    if (!position_find_lone(job, position, &analysis->alone))
        return false;
    const Rules *rules = position_rules(position, analysis->alone);
    if (!rules->game->misere || !rules->game->misere->outcome)
        return false;
    analysis->method = METHOD_MISERE_THEOREM;
    analysis->verdict = rules->game->misere->outcome(job, rules, position_piece(position, analysis->alone));
    return analysis->verdict != VERDICT_UNKNOWN;
}

// ---- Search

static void begin_search(Job *job, Analysis *analysis, const Position *position) {
    analysis->method = METHOD_SEARCH;
    analysis->root =
        whole_search_begin(job, position, (Objective){.misere = true, .distance = analysis->extras.distance});
}

static void decide_by_search(Job *job, Analysis *analysis) {
    begin_search(job, analysis, analysis->position);
    analysis->verdict = whole_search_outcome(job, analysis->root, NULL).verdict;
}

// A search that goes on in turns.
typedef struct {
    Analysis *analysis;
    int64_t effort;
    bool is_begun, is_done;
} Trial;

// The first winning move can be far harder to find than the verdict, so it is part of the trial.
static void search_for_answer(Job *job, void *context) {
    Analysis *analysis = context;
    analysis->verdict = whole_search_outcome(job, analysis->root, NULL).verdict;
    if (!analysis->omit.move && position_has_move(job, analysis->position))
        strategy_winning_move(job, analysis, &(Play){0});
}

static void take_turn(Job *job, void *context) {
    Trial *trial = context;
    Analysis *analysis = trial->analysis;
    if (!trial->is_begun) {
        Position *position = job_copy(job, analysis->position, 1, sizeof(Position));
        // What earlier positions found would make the turns count for more.
        position->search = analysis->extras.explanation ? NULL : position->search;
        begin_search(job, analysis, position);
        trial->is_begun = true;
    }
    trial->is_done = whole_search_within(job, analysis->root, trial->effort, search_for_answer, analysis);
}

// False if the search is refused as too large.
static bool try_turn(Job *job, Trial *trial) {
    if (job_try(job, take_turn, trial))
        return true;
    if (job->error.code != ERROR_TOO_LARGE)
        job_fail_again(job);
    return false;
}

bool misere_search_briefly(Job *job, Analysis *analysis) {
    Trial trial = {.analysis = analysis, .effort = BRIEF_EFFORT};
    return try_turn(job, &trial) && trial.is_done;
}

// ---- A quotient, by turns with a search

static bool decide_by_quotient(Job *job, Analysis *analysis, const Rules *rules, Int largest,
                               uint64_t effort) {
    JobMark mark = job_mark(job);
    Quotient quotient = quotient_find(job, rules, largest, effort);
    if (quotient_covers(&quotient, largest)) {
        products_decide(job, analysis, rules, quotient);
        return true;
    }
    job_rewind(job, mark);
    return false;
}

// The search has just been refused.
static void decide_by_quotient_alone(Job *job, Analysis *analysis, const Rules *rules, Int largest) {
    Error refusal = job->error;
    Quotient quotient = quotient_find(job, rules, largest, QUOTIENT_ANY_EFFORT);
    if (!quotient_covers(&quotient, largest))
        job_fail(job,
                 (Fault){.code = refusal.code,
                         .reason = refusal.reason,
                         .limit = refusal.limit,
                         .scope = refusal.scope},
                 "The misère quotient of these rules is in reach only for heaps up to %zu. %s",
                 quotient.heap_count - 1, refusal.detail);
    products_decide(job, analysis, rules, quotient);
}

// About what a search needs to get started, so that a small position does not wait for a quotient. An
// explanation is worth the wait, since a search shows nothing.
static int64_t first_effort(const Analysis *analysis, Int largest) {
    if (analysis->extras.explanation || !int_below(largest, FIRST_EFFORT))
        return FIRST_EFFORT;
    size_t start = (size_t)(largest.word * largest.word) + WORK_PER_PIECE * position_size(analysis->position);
    return (int64_t)size_min(LEAST_FIRST_EFFORT + start, FIRST_EFFORT);
}

static void decide_by_turns(Job *job, Analysis *analysis, const Rules *rules, Int largest) {
    if (!analysis->extras.explanation && quotient_is_cached(job, rules, largest) &&
        decide_by_quotient(job, analysis, rules, largest, QUOTIENT_ANY_EFFORT))
        return;
    Trial trial = {.analysis = analysis, .effort = first_effort(analysis, largest)};
    for (; !trial.is_done; trial.effort *= 2) {
        if (decide_by_quotient(job, analysis, rules, largest, (uint64_t)trial.effort))
            return;
        // A distance needs the search in any case.
        if (analysis->extras.distance) {
            decide_by_search(job, analysis);
            return;
        }
        if (!try_turn(job, &trial)) {
            decide_by_quotient_alone(job, analysis, rules, largest);
            return;
        }
    }
}

void misere_decide(Job *job, Analysis *analysis) {
    const Rules *rules;
    Int largest;
    if (products_apply(job, analysis->position, &rules, &largest))
        decide_by_turns(job, analysis, rules, largest);
    else if (!decide_by_theorem(job, analysis))
        decide_by_search(job, analysis);
}

// ---- Moves

Verdict misere_verdict_after(Job *job, const Analysis *analysis, const Play *play) {
    if (analysis->method == METHOD_SEARCH)
        return whole_search_outcome(job, analysis->root, play).verdict;
    if (analysis->method == METHOD_QUOTIENT)
        return analysis->quotient.losing[products_after(job, analysis, play)] ? VERDICT_LOSE : VERDICT_WIN;
    const Rules *rules = position_rules(analysis->position, play->place);
    return rules->game->misere->outcome(job, rules,
                                        pieces_get(play_leaves(job, analysis->position, play), 0));
}

bool misere_can_list(const Analysis *analysis) {
    return analysis->method == METHOD_QUOTIENT ||
           (analysis->method == METHOD_MISERE_THEOREM &&
            position_rules(analysis->position, analysis->alone)->game->misere->winning_moves);
}

void misere_list_winning(Job *job, const Analysis *analysis, Place place, Ranks *ranks) {
    const Rules *rules = position_rules(analysis->position, place);
    if (analysis->method == METHOD_QUOTIENT)
        products_list_winning(job, analysis, place, ranks);
    else if (place_equal(place, analysis->alone))
        rules->game->misere->winning_moves(job, rules, position_piece(analysis->position, place), ranks);
}
