// The methods for misère play where the rule of misère Nim does not hold, and what each says of a move.
//
// The quotient and the search count the effort that they would need with an empty cache, so that the same
// request is always explained by the same one.
#include "misere.h"

#include "plan.h"

#include "grundy/order.h"
#include "grundy/questions.h"

enum { LEAST_FIRST_EFFORT = 1 << 16, FIRST_EFFORT = 1 << 24, BRIEF_EFFORT = 1 << 28, WORK_PER_PIECE = 256 };

Tameness misere_tameness(Job *job, const Position *position) {
    Tameness weakest = TAME_AS_NIM;
    bool has_tame_piece = false;
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++) {
        Tameness tameness = rules_facts(part->rules)->tameness;
        if (tameness == NOT_TAME && part_has_move(job, part))
            return NOT_TAME;
        if (tameness == NOT_TAME || part->pieces.count == 0)
            continue;
        has_tame_piece = true;
        weakest = tameness < weakest ? tameness : weakest;
    }
    return has_tame_piece || position_size(position) == 0 ? weakest : NOT_TAME;
}

// ---- A lone piece

// Rules whose quotient can find moves are explained better by that.
static bool is_lone(Job *job, const void *subject) {
    const Position *position = ((const Analysis *)subject)->position;
    Place place;
    if (!position_find_lone(job, position, &place))
        return false;
    const Rules *rules = position_rules(position, place);
    return plan_answers_misere(rules) && (!rules->misere->hits || rules_facts(rules)->tameness != NOT_TAME);
}

static WorkEnd decide_alone(Job *job, void *subject, uint64_t effort) {
    Analysis *analysis = subject;
    const Position *position = analysis->position;
    position_find_lone(job, position, &analysis->alone);
    analysis->basis = BASIS_LONE_PIECE;
    analysis->verdict = pieces_misere_verdict(job, position_rules(position, analysis->alone),
                                              piece_alone(position_piece(position, analysis->alone)));
    return WORK_DONE;
}

const Method method_lone_piece = {"lone piece", is_lone, .work = decide_alone};

// ---- The search of whole positions

void part_raise_faults(Job *job, const Part *part) {
    for (size_t i = 0; rules_facts(part->rules)->may_fault && i < part->pieces.count; i++)
        piece_value(job, part->rules, pieces_get(part->pieces, i));
}

WholeRoot *position_begin_search(Job *job, const Position *position, bool distance) {
    for (size_t i = 0; i < position->part_count; i++)
        part_raise_faults(job, &position->parts[i]);
    return whole_search_begin(job, position, (Objective){position->misere, distance});
}

// The first winning move can be far harder to find than the verdict, so it is part of the turn.
static void search_for_answer(Job *job, void *context) {
    Analysis *analysis = context;
    analysis->verdict = whole_search_outcome(job, analysis->root, NULL).verdict;
    if (!analysis->omit.move && !analysis->extras.distance && position_has_move(job, analysis->position))
        strategy_winning_move(job, analysis, &(Play){0});
}

static bool is_misere(Job *job, const void *analysis) {
    return ((const Analysis *)analysis)->position->misere;
}

// A distance needs the search in any case. A tame position comes here only if its values are out of reach,
// and is worth a look in case it is a few moves from the end.
static WorkEnd search(Job *job, void *subject, uint64_t effort) {
    Analysis *analysis = subject;
    bool is_tame = misere_tameness(job, analysis->position) != NOT_TAME;
    if (!analysis->root) {
        Position *position = job_copy(job, analysis->position, 1, sizeof(Position));
        // What earlier positions found would make the turns count for more.
        position->search = analysis->extras.explanation ? NULL : position->search;
        analysis->root = position_begin_search(job, position, analysis->extras.distance);
    }
    analysis->basis = BASIS_SEARCH;
    effort = is_tame ? BRIEF_EFFORT : analysis->extras.distance ? ANY_EFFORT : effort;
    bool turn_decides = effort != ANY_EFFORT && (is_tame || analysis->extras.explanation);
    return whole_search_within(job, analysis->root, (int64_t)effort, turn_decides, search_for_answer,
                               analysis)
               ? WORK_DONE
           : is_tame ? WORK_DECLINED
                     : WORK_PAUSED;
}

const Method method_whole_positions = {"whole positions", is_misere, .work = search, .paces_itself = true};

// ---- A quotient

typedef struct {
    const Rules *rules;
    Int largest;
    uint64_t effort;
    Quotient quotient;
} Seeking;

static bool has_quotient(Job *job, const void *subject) {
    const Position *position = ((const Analysis *)subject)->position;
    return products_rules(job, position) && misere_tameness(job, position) == NOT_TAME;
}

static void seek_quotient(Job *job, void *context) {
    Seeking *seeking = context;
    seeking->quotient = quotient_find(job, seeking->rules, seeking->largest, seeking->effort);
}

// With any effort it is the last method left, and job->error is the search's refusal.
static WorkEnd decide_by_quotient(Job *job, void *subject, uint64_t effort) {
    Analysis *analysis = subject;
    Error refusal = job->error;
    Seeking seeking = {products_rules(job, analysis->position), products_largest(job, analysis->position),
                       effort};
    if (!int_below(seeking.largest, MAX_QUOTIENT_HEAP + 1) && seeking.rules->program)
        return WORK_DECLINED;
    JobMark mark = job_mark(job);
    if (!job_try(job, seek_quotient, &seeking)) {
        // Play may never reach the heap that written rules fail at.
        if (job->error.code != ERROR_BAD_RULE && job->error.code != ERROR_BAD_FIELD)
            job_fail_again(job);
        job_rewind(job, mark);
        return WORK_DECLINED;
    }
    if (quotient_covers(&seeking.quotient, seeking.largest)) {
        products_decide(job, analysis, seeking.rules, seeking.quotient);
        return WORK_DONE;
    }
    if (effort == ANY_EFFORT)
        job_fail(job,
                 (Fault){.code = ERROR_TOO_LARGE,
                         .reason = refusal.reason,
                         .limit = refusal.limit,
                         .scope = refusal.scope},
                 "The misère quotient of these rules is in reach only for heaps up to %zu. %s",
                 seeking.quotient.heap_count - 1, refusal.detail);
    job_rewind(job, mark);
    return WORK_PAUSED;
}

static bool recall_quotient(Job *job, void *subject) {
    const Analysis *analysis = subject;
    return !analysis->extras.explanation &&
           quotient_is_cached(job, products_rules(job, analysis->position),
                              products_largest(job, analysis->position)) &&
           decide_by_quotient(job, subject, ANY_EFFORT) == WORK_DONE;
}

const Method method_quotient = {"quotient", has_quotient, recall_quotient, decide_by_quotient,
                                .paces_itself = true};

// About what a search needs to get started, so that a small position does not wait for a quotient. An
// explanation is worth the wait, since a search shows nothing.
uint64_t misere_first_effort(Job *job, const void *subject) {
    const Analysis *analysis = subject;
    Int largest =
        products_rules(job, analysis->position) ? products_largest(job, analysis->position) : int_of(0);
    if (analysis->extras.explanation || !int_below(largest, FIRST_EFFORT))
        return FIRST_EFFORT;
    size_t start = (size_t)(largest.word * largest.word) + WORK_PER_PIECE * position_size(analysis->position);
    return size_min(LEAST_FIRST_EFFORT + start, FIRST_EFFORT);
}

// ---- Moves

Verdict misere_verdict_after(Job *job, const Analysis *analysis, const Play *play) {
    if (analysis->basis == BASIS_SEARCH)
        return whole_search_outcome(job, analysis->root, play).verdict;
    if (analysis->basis == BASIS_QUOTIENT)
        return analysis->quotient.losing[products_after(job, analysis, play)] ? VERDICT_LOSE : VERDICT_WIN;
    return pieces_misere_verdict(job, position_rules(analysis->position, play->place),
                                 play_leaves(job, analysis->position, play));
}

bool misere_can_list(const Analysis *analysis, Place place) {
    return analysis->basis == BASIS_LONE_PIECE ||
           (analysis->basis == BASIS_QUOTIENT && position_rules(analysis->position, place)->misere->hits);
}

void misere_list_winning(Job *job, const Analysis *analysis, Place place, Ranks *ranks) {
    if (analysis->basis == BASIS_QUOTIENT)
        products_list_winning(job, analysis, place, ranks);
    else if (place_equal(place, analysis->alone))
        piece_misere_winning(job, position_rules(analysis->position, place),
                             position_piece(analysis->position, place), ranks);
}
