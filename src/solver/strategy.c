// Choosing a move.
#include "grundy/analysis.h"

#include "misere/search.h"
#include "repeats.h"

#include "grundy/piece.h"

static bool can_cycle(Job *job, const Position *position, Place place) {
    return piece_can_cycle(job, position_rules(position, place), position_piece(position, place));
}

static bool first_in_piece(Job *job, const Analysis *analysis, Place place, Verdict wanted, Play *play) {
    Walk walk = {.rules = position_rules(analysis->position, place),
                 .piece = position_piece(analysis->position, place)};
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
    Repeats repeats = repeats_create(job, position_size(analysis->position));
    FOR_EACH_PLACE (place, analysis->position) {
        bool needs_progress = wanted == VERDICT_WIN && can_cycle(job, analysis->position, place);
        if (needs_progress || is_repeat(job, &repeats, analysis->position, place))
            continue;
        JobMark mark = job_mark(job);
        if (first_in_piece(job, analysis, place, wanted, play))
            return true;
        job_rewind(job, mark);
    }
    return false;
}

// Of two winning moves, the one with the lower number is nearer the end of the game.
static int64_t distance_after(Job *job, const Analysis *analysis, const Play *play) {
    if (analysis->method == METHOD_SEARCH)
        return search_outcome(job, analysis->root, play).depth;
    Rules *rules = position_rules(analysis->position, play->place);
    Pieces leaves = play_leaves(job, analysis->position, play);
    int64_t change = 0;
    for (size_t i = 0; i < leaves.count; i++)
        change += (int64_t)rules->game->counter(job, rules, pieces_get(leaves, i));
    if (analysis_value(analysis, play->place).kind == VALUE_FINITE)
        change -= (int64_t)rules->game->counter(job, rules, position_piece(analysis->position, play->place));
    return change;
}

// Where play can cycle, a move that keeps the win may never cash it in.
static bool progressing_move(Job *job, const Analysis *analysis, Play *best) {
    const Position *position = analysis->position;
    Repeats repeats = repeats_create(job, position_size(position));
    int64_t least = INT64_MAX;
    FOR_EACH_PLACE (place, position) {
        if ((analysis->method != METHOD_SEARCH && !can_cycle(job, position, place)) ||
            is_repeat(job, &repeats, position, place))
            continue;
        Rules *rules = position_rules(position, place);
        for (Play play = {.place = place};
             rules->game->next(job, rules, position_piece(position, place), &play.move);) {
            JobMark mark = job_mark(job);
            job_charge(job, 30);
            bool wins = analysis_score(job, analysis, &play).for_mover == VERDICT_WIN;
            int64_t distance = wins ? distance_after(job, analysis, &play) : INT64_MAX;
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
    // Moves in pieces that cannot cycle run out, so any of them is progress under normal play.
    bool by_depth = analysis->method == METHOD_SEARCH && search_has_cycles(analysis->root);
    if ((by_depth || !first_move(job, analysis, VERDICT_WIN, play)) && !progressing_move(job, analysis, play))
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "no_winning_move"},
                 "The position is a win, but no winning move was found.");
    return true;
}

static Play slowest_move(Job *job, const Position *position) {
    Repeats repeats = repeats_create(job, position_size(position));
    Play best = {0};
    Int least = int_of(0);
    bool found = false;
    FOR_EACH_PLACE (place, position) {
        Rules *rules = position_rules(position, place);
        Piece piece = position_piece(position, place);
        if (is_repeat(job, &repeats, position, place) || !piece_has_move(job, rules, piece))
            continue;
        JobMark mark = job_mark(job);
        Play play = {.place = place};
        Int given_up = piece_slowest(job, rules, piece, &play.move);
        if (found && !int_less(given_up, least)) {
            job_rewind(job, mark);
            continue;
        }
        best = play;
        least = given_up;
        found = true;
    }
    return best;
}

Play strategy_best_move(Job *job, const Analysis *analysis) {
    Play play;
    if (strategy_winning_move(job, analysis, &play))
        return play;
    if (analysis->verdict == VERDICT_LOSE)
        return slowest_move(job, analysis->position);
    if (!first_move(job, analysis, VERDICT_DRAW, &play))
        job_fail(
            job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value"},
            "The position is a draw, but the moves that keep the draw have values that are out of reach.");
    return play;
}
