// Choosing a move.
#include "grundy/analysis.h"

#include "distance.h"
#include "methods/whole/search.h"
#include "misere.h"
#include "repeats.h"

#include "grundy/questions.h"

static bool can_cycle(Job *job, const Position *position, Place place) {
    return piece_can_cycle(job, position_rules(position, place), position_piece(position, place));
}

static bool first_in_piece(Job *job, const Analysis *analysis, Place place, Verdict wanted, Play *play) {
    Walk walk = {.rules = position_rules(analysis->position, place),
                 .piece = position_piece(analysis->position, place)};
    if (wanted == VERDICT_WIN && analysis_has_values(analysis)) {
        Value rest = analysis_rest(job, analysis, place);
        play->place = place;
        if (rest.kind == VALUE_FINITE)
            return piece_find_move(job, walk.rules, walk.piece, rest.grundy, &play->move);
    }
    Selection selection = {.ranks.first_only = true};
    if (!analysis_select(job, analysis, place, wanted, &selection))
        return false;
    Int rank;
    if (selection.inverted) {
        rank = ranks_gap(job, &selection.ranks, int_of(0));
        if (!int_less(rank, piece_count(job, walk.rules, walk.piece)))
            return false;
    } else {
        if (int_is(selection.ranks.count, 0))
            return false;
        rank = ranks_member(job, &selection.ranks, int_of(0));
    }
    walk_to(job, &walk, rank);
    *play = (Play){.place = place, .move = walk.move};
    return true;
}

static bool first_move(Job *job, const Analysis *analysis, Verdict wanted, Play *play) {
    // A move elsewhere needs this piece's value. If it has no winning move, that value is small.
    bool lacks_value = analysis->has_compared && analysis->total.kind == VALUE_UNKNOWN;
    if (lacks_value && first_in_piece(job, analysis, analysis->compared, wanted, play))
        return true;
    Repeats repeats = repeats_create(job, position_size(analysis->position));
    FOR_EACH_PLACE (place, analysis->position) {
        bool needs_progress = wanted == VERDICT_WIN && can_cycle(job, analysis->position, place);
        if (needs_progress || (lacks_value && place_equal(place, analysis->compared)) ||
            is_repeat(job, &repeats, analysis->position, place))
            continue;
        JobMark mark = job_mark(job);
        if (first_in_piece(job, analysis, place, wanted, play))
            return true;
        job_rewind(job, mark);
    }
    return false;
}

// Of two winning moves, the one with the lower number is nearer the end of the game.
static int64_t progress_after(Job *job, const Analysis *analysis, const Play *play) {
    if (analysis->basis == BASIS_SEARCH)
        return whole_search_outcome(job, analysis->root, play).distance;
    const Rules *rules = position_rules(analysis->position, play->place);
    Pieces leaves = play_leaves(job, analysis->position, play);
    int64_t change = 0;
    for (size_t i = 0; i < leaves.count; i++)
        change += (int64_t)rules->game->cycles->counter(job, rules, pieces_get(leaves, i));
    if (analysis_value(analysis, play->place).kind == VALUE_FINITE)
        change -= (int64_t)rules->game->cycles->counter(job, rules,
                                                        position_piece(analysis->position, play->place));
    return change;
}

// Where play can cycle, a move that keeps the win may never cash it in.
static bool progressing_move(Job *job, const Analysis *analysis, Play *best) {
    const Position *position = analysis->position;
    Repeats repeats = repeats_create(job, position_size(position));
    int64_t least = INT64_MAX;
    FOR_EACH_PLACE (place, position) {
        if ((analysis->basis != BASIS_SEARCH && !can_cycle(job, position, place)) ||
            is_repeat(job, &repeats, position, place))
            continue;
        const Rules *rules = position_rules(position, place);
        for (Play play = {.place = place};
             rules->game->next(job, rules, position_piece(position, place), &play.move);) {
            JobMark mark = job_mark(job);
            job_charge(job, 30);
            bool wins = analysis_score(job, analysis, &play).for_mover == VERDICT_WIN;
            int64_t distance = wins ? progress_after(job, analysis, &play) : INT64_MAX;
            job_rewind(job, mark);
            if (distance < least) {
                least = distance;
                *best = play;
            }
        }
    }
    return least < INT64_MAX;
}

bool strategy_winning_move(Job *job, const Analysis *analysis, Play *play) {
    if (analysis->verdict != VERDICT_WIN || analysis->game_over)
        return false;
    if (analysis->distances && distances_best_move(job, analysis, play))
        return true;
    if (analysis->basis == BASIS_LONE_PIECE) {
        Place place = analysis->alone;
        *play = (Play){place, piece_misere_move(job, position_rules(analysis->position, place),
                                                position_piece(analysis->position, place))};
        return true;
    }
    // Moves in pieces that cannot cycle run out, so any of them is progress under normal play.
    bool by_depth = analysis->basis == BASIS_SEARCH && whole_search_has_cycles(analysis->root);
    if ((by_depth || !first_move(job, analysis, VERDICT_WIN, play)) && !progressing_move(job, analysis, play))
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "no_winning_move"},
                 "The position is a win, but no winning move was found.");
    return true;
}

// Stones mean the same in every game. Haste does not, so it only decides within a part.
static bool is_slower(SlowMove move, SlowMove other, bool in_same_part) {
    int order = int_compare(move.stones, other.stones);
    return order < 0 || (order == 0 && in_same_part && int_less(move.haste, other.haste));
}

static Play slowest_move(Job *job, const Position *position) {
    Repeats repeats = repeats_create(job, position_size(position));
    SlowMove best = {0};
    Place best_place = {0};
    bool found = false;
    FOR_EACH_PLACE (place, position) {
        const Rules *rules = position_rules(position, place);
        Piece piece = position_piece(position, place);
        if (is_repeat(job, &repeats, position, place) || !piece_has_move(job, rules, piece))
            continue;
        JobMark mark = job_mark(job);
        SlowMove slow = piece_slowest(job, rules, piece);
        if (found && !is_slower(slow, best, place.part == best_place.part)) {
            job_rewind(job, mark);
            continue;
        }
        best = slow;
        best_place = place;
        found = true;
    }
    return (Play){.place = best_place, .move = best.move};
}

Play strategy_best_move(Job *job, const Analysis *analysis) {
    Play play;
    if (strategy_winning_move(job, analysis, &play))
        return play;
    if (analysis->verdict == VERDICT_LOSE)
        return analysis->distances && distances_best_move(job, analysis, &play)
                   ? play
                   : slowest_move(job, analysis->position);
    if (!first_move(job, analysis, VERDICT_DRAW, &play))
        job_fail(
            job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value"},
            "The position is a draw, but the moves that keep the draw have values that are out of reach.");
    return play;
}
