// Where a distance comes from: the formula for Nim, a game's closed form for one heap, or else the search of
// whole positions, which uses a table where it can.
#include "distance.h"

#include "methods/takes/table.h"
#include "methods/whole/search.h"
#include "misere.h"
#include "plan.h"
#include "repeats.h"

#include "grundy/questions.h"

typedef enum { BY_NIM, BY_CLOSED_FORM, BY_SEARCH } Source;

typedef struct Distances {
    Source source;
    Datum own;  // the position's
    Place lone; // for a closed form
    NimHeaps nim;
    Position position; // for a search: with a memory for it
    WholeRoot *root;   // NULL for a draw, whose own distance needs no search
} Distances;

static bool is_all_nim(Job *job, const Position *position) {
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++)
        if (rules_facts(part->rules)->tameness != TAME_AS_NIM && part_has_move(job, part))
            return false;
    return true;
}

static bool has_closed_form(const Rules *rules, bool misere) {
    return rules_theory(rules->standard, misere)->distance;
}

static Int closed_form(Job *job, const Rules *rules, Int heap, bool misere) {
    return rules_theory(rules->standard, misere)->distance(job, rules->standard, piece_of(&heap, 1));
}

static Datum searched_distance(Job *job, WholeRoot *root, const Play *play) {
    Outcome outcome = whole_search_outcome(job, root, play);
    return outcome.verdict == VERDICT_DRAW ? datum_null() : datum_size(outcome.distance);
}

static void measure_by_search(Job *job, const Analysis *analysis, Distances *distances) {
    distances->source = BY_SEARCH;
    distances->position = *analysis->position;
    if (analysis->basis == BASIS_SEARCH)
        distances->root = analysis->root;
    else if (analysis->verdict != VERDICT_DRAW)
        distances->root = position_begin_search(job, analysis->position, true);
    else if (!distances->position.search)
        distances->position.search = whole_search_create(job);
    distances->own = distances->root ? searched_distance(job, distances->root, NULL) : datum_null();
}

static bool has_distance_table(Job *job, const void *subject) {
    const Analysis *analysis = subject;
    const Position *position = analysis->position;
    Place lone;
    if (!analysis->extras.distance || analysis->extras.explanation ||
        !(position->misere || analysis->omit.values) || !position_find_lone(job, position, &lone))
        return false;
    const Rules *rules = position_rules(position, lone);
    return rules_facts(rules)->takes && !has_closed_form(rules, position->misere) &&
           int_below(position_piece(position, lone).at[0], table_limit_in_32_bits() + 1);
}

static WorkEnd decide_by_distance(Job *job, void *subject, uint64_t effort) {
    Analysis *analysis = subject;
    analysis->basis = BASIS_SEARCH;
    analysis->root = position_begin_search(job, analysis->position, true);
    analysis->verdict = whole_search_outcome(job, analysis->root, NULL).verdict;
    return WORK_DONE;
}

const Method method_distance_table = {"distance table", has_distance_table, .work = decide_by_distance};

const Distances *distances_create(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    Distances *distances = JOB_NEW(job, Distances);
    Place lone;
    if (analysis->game_over) {
        *distances = (Distances){.source = BY_CLOSED_FORM, .own = datum_word(0)};
    } else if (position_find_lone(job, position, &lone) &&
               has_closed_form(position_rules(position, lone), position->misere)) {
        Int own = closed_form(job, position_rules(position, lone), position_piece(position, lone).at[0],
                              position->misere);
        *distances = (Distances){.source = BY_CLOSED_FORM, .own = datum_int(own), .lone = lone};
    } else if (!position->misere && is_all_nim(job, position)) {
        *distances = (Distances){.source = BY_NIM, .nim = nim_heaps_of(job, analysis)};
        distances->own = datum_int(nim_distance(job, &distances->nim));
    } else {
        measure_by_search(job, analysis, distances);
    }
    return distances;
}

// Only the moves that lose need the search. It is begun anew for each, since the caller may rewind in
// between, and finds its work done from the second on.
static Datum distance_after_draw(Job *job, const Analysis *analysis, const Play *play) {
    if (analysis_score(job, analysis, play).for_mover == VERDICT_DRAW)
        return datum_null();
    JobMark mark = job_mark(job);
    Datum distance =
        searched_distance(job, position_begin_search(job, &analysis->distances->position, true), play);
    job_rewind(job, mark);
    return distance;
}

Datum analysis_distance(Job *job, const Analysis *analysis, const Play *play) {
    const Distances *distances = analysis->distances;
    const Position *position = analysis->position;
    if (!play)
        return distances->own;
    if (distances->source == BY_SEARCH)
        return distances->root ? searched_distance(job, distances->root, play)
                               : distance_after_draw(job, analysis, play);
    Pieces leaves = play_leaves(job, position, play);
    Int left = int_of(0); // written rules may leave empty heaps beside it, or none
    for (size_t i = 0; i < leaves.count; i++)
        left = int_max(left, leaves.numbers[i]);
    return datum_int(
        distances->source == BY_NIM
            ? nim_distance_after(job, &distances->nim, analysis_index(analysis, play->place), left)
            : closed_form(job, position_rules(position, play->place), left, position->misere));
}

static Play best_in_nim(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    Place place = {0};
    Int take = nim_best_take(job, &analysis->distances->nim, &place.index);
    while (place.index >= position->parts[place.part].pieces.count)
        place.index -= position->parts[place.part++].pieces.count;
    Play play = {place};
    Piece heap = position_piece(position, place);
    piece_find_move(job, position_rules(position, place), heap, int_sub(job, heap.at[0], take), &play.move);
    return play;
}

// The parity of a distance tells who wins, so the best moves are those that shorten it by exactly one.
static Play best_by_scan(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    Repeats repeats = repeats_create(job, position_size(position));
    FOR_EACH_PLACE (place, position) {
        if (is_repeat(job, &repeats, position, place))
            continue;
        const Rules *rules = position_rules(position, place);
        for (Play play = {.place = place};
             piece_next(job, rules, position_piece(position, place), &play.move);) {
            JobMark mark = job_mark(job);
            Datum after = analysis_distance(job, analysis, &play);
            job_rewind(job, mark);
            if (after.kind != DATUM_NULL && after.word == analysis->distances->own.word - 1)
                return play;
        }
    }
    job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "no_best_move"},
             "The position has a distance, but no move was found that keeps to it.");
}

// Under a closed form all winning moves are equally quick, and from a loss all moves are equally slow.
bool distances_best_move(Job *job, const Analysis *analysis, Play *play) {
    const Distances *distances = analysis->distances;
    if (distances->source != BY_CLOSED_FORM) {
        *play = distances->source == BY_NIM ? best_in_nim(job, analysis) : best_by_scan(job, analysis);
        return true;
    }
    *play = (Play){distances->lone};
    return analysis->verdict == VERDICT_LOSE &&
           piece_next(job, position_rules(analysis->position, play->place),
                      position_piece(analysis->position, play->place), &play->move);
}
