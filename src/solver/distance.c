// Where a distance comes from: the formula for Nim, a game's closed form for one heap, or else the search of
// whole positions, which uses a table where it can.
#include "distance.h"

#include "methods/takes/table.h"
#include "methods/whole/search.h"
#include "repeats.h"

#include "grundy/shortcuts.h"

typedef enum { BY_NIM, BY_CLOSED_FORM, BY_SEARCH } Source;

typedef struct Distances {
    Source source;
    Datum own; // the position's
    NimHeaps nim;
    Position position; // for a search: with a memory for it
    WholeRoot *root;   // NULL for a draw, whose own distance needs no search
} Distances;

static bool is_nim(const Rules *rules) {
    const DistanceTheory *theory = rules->game->distances;
    return theory && theory->is_nim && theory->is_nim(rules);
}

static bool is_all_nim(Job *job, const Position *position) {
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++)
        if (!is_nim(part->rules) && part_has_move(job, part))
            return false;
    return true;
}

// Under misère play the winner of a Nim heap leaves one stone.
static bool closed_form(Job *job, const Rules *rules, Piece heap, bool misere, Int *distance) {
    const DistanceTheory *theory = rules->game->distances;
    if (!is_nim(rules))
        return theory && theory->alone && theory->alone(job, rules, heap, misere, distance);
    *distance = int_min(heap.at[0], int_of(1 + misere));
    return true;
}

static WholeRoot *begin_search(Job *job, const Position *position) {
    return whole_search_begin(job, position, (Objective){.misere = position->misere, .distance = true});
}

static Datum searched_distance(Job *job, WholeRoot *root, const Play *play) {
    Outcome outcome = whole_search_outcome(job, root, play);
    return outcome.verdict == VERDICT_DRAW ? datum_null() : datum_size(outcome.distance);
}

static void measure_by_search(Job *job, const Analysis *analysis, Distances *distances) {
    distances->source = BY_SEARCH;
    distances->position = *analysis->position;
    if (analysis->method == METHOD_SEARCH)
        distances->root = analysis->root;
    else if (analysis->verdict != VERDICT_DRAW)
        distances->root = begin_search(job, analysis->position);
    else if (!distances->position.search)
        distances->position.search = whole_search_create(job);
    distances->own = distances->root ? searched_distance(job, distances->root, NULL) : datum_null();
}

bool distances_decide(Job *job, Analysis *analysis) {
    const Position *position = analysis->position;
    Place lone;
    if (!analysis->extras.distance || analysis->extras.explanation ||
        !(position->misere || analysis->omit.values) || !position_find_lone(job, position, &lone))
        return false;
    const Rules *rules = position_rules(position, lone);
    Piece heap = position_piece(position, lone);
    if (!rules_have_takes(job, rules) || !int_below(heap.at[0], table_limit_in_32_bits() + 1) ||
        closed_form(job, rules, heap, position->misere, &(Int){0}))
        return false;
    analysis->method = METHOD_SEARCH;
    analysis->root = begin_search(job, position);
    analysis->verdict = whole_search_outcome(job, analysis->root, NULL).verdict;
    return true;
}

const Distances *distances_create(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    Distances *distances = JOB_NEW(job, Distances);
    Place lone;
    Int own = int_of(0);
    if (analysis->game_over || (position_find_lone(job, position, &lone) &&
                                closed_form(job, position_rules(position, lone),
                                            position_piece(position, lone), position->misere, &own))) {
        *distances = (Distances){.source = BY_CLOSED_FORM, .own = datum_int(own)};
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
    Datum distance = searched_distance(job, begin_search(job, &analysis->distances->position), play);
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
    Piece left = pieces_get(play_leaves(job, position, play), 0);
    Int distance = int_of(0);
    if (distances->source == BY_NIM)
        distance =
            nim_distance_after(job, &distances->nim, analysis_index(analysis, play->place), left.at[0]);
    else
        closed_form(job, position_rules(position, play->place), left, position->misere, &distance);
    return datum_int(distance);
}

static Play best_in_nim(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    Place place = {0};
    Int take = nim_best_take(job, &analysis->distances->nim, &place.index);
    while (place.index >= position->parts[place.part].pieces.count)
        place.index -= position->parts[place.part++].pieces.count;
    Walk walk = {.rules = position_rules(position, place), .piece = position_piece(position, place)};
    walk_to(job, &walk, int_plus(job, take, -1));
    return (Play){place, walk.move};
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

bool distances_best_move(Job *job, const Analysis *analysis, Play *play) {
    Source source = analysis->distances->source;
    if (source != BY_CLOSED_FORM)
        *play = source == BY_NIM ? best_in_nim(job, analysis) : best_by_scan(job, analysis);
    return source != BY_CLOSED_FORM;
}
