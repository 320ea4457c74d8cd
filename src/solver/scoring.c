// How a position's moves turn out, one at a time or as whole sets.
#include "grundy/analysis.h"

#include "misere.h"

#include "grundy/questions.h"

// A scan that has gone this far is refused if the number of moves has more bits than this.
enum { FIRST_SCANNED_MOVES = 1 << 16, MAX_SCANNED_BITS = 36 };

Score analysis_score(Job *job, const Analysis *analysis, const Play *play) {
    bool gives_value = analysis->basis == BASIS_VALUES && !analysis->omit.values;
    if (!gives_value && analysis->verdict == VERDICT_LOSE)
        return (Score){.for_mover = VERDICT_LOSE};
    if (!analysis_has_values(analysis))
        return (Score){.for_mover = verdict_opposite(misere_verdict_after(job, analysis, play))};
    const Rules *rules = position_rules(analysis->position, play->place);
    Piece piece = position_piece(analysis->position, play->place);
    Value before = analysis_value(analysis, play->place), rest = analysis_rest(job, analysis, play->place);
    Value after = !gives_value && rest.kind == VALUE_FINITE
                      ? piece_compare_after(job, rules, piece, before, &play->move, rest.grundy)
                      : piece_value_after(job, rules, piece, before, &play->move);
    Value total = value_add(job, rest, after);
    return (Score){.for_mover = verdict_opposite(value_verdict(total)),
                   .grundy_after = gives_value ? value_datum(total) : datum_null()};
}

static bool select_by_scan(Job *job, const Analysis *analysis, Place place, Verdict wanted, Ranks *ranks) {
    const Rules *rules = position_rules(analysis->position, place);
    Piece piece = position_piece(analysis->position, place);
    Play play = {.place = place};
    for (int64_t rank = 0; !ranks_satisfied(ranks) && rules->game->next(job, rules, piece, &play.move);
         rank++) {
        JobMark mark = job_mark(job);
        job_charge(job, 30);
        if (rank == FIRST_SCANNED_MOVES && !ranks->first_only && rules->game->count &&
            int_bit_length(piece_count(job, rules, piece)) > MAX_SCANNED_BITS)
            moves_past_counting(job);
        Verdict verdict = analysis_score(job, analysis, &play).for_mover;
        job_rewind(job, mark);
        if (verdict == VERDICT_UNKNOWN)
            return false;
        if (verdict == wanted)
            ranks_add(job, ranks, int_of(rank));
    }
    return true;
}

// Beside an infinite rest, the moves that lose are those that reach one of its exits; all others draw.
static bool select_exits(Job *job, const Rules *rules, Piece piece, Value rest, Ranks *ranks) {
    Ranks *sets = JOB_ZEROS(job, Ranks, rest.exit_count);
    for (size_t i = 0; i < rest.exit_count; i++)
        if (!piece_reaching(job, rules, piece, int_xor(job, rest.grundy, int_of(rest.exits[i])), &sets[i]))
            return false;
    ranks_add_union(job, ranks, sets, rest.exit_count);
    return true;
}

bool analysis_select(Job *job, const Analysis *analysis, Place place, Verdict for_mover,
                     Selection *selection) {
    // No move does better than the verdict, so from a loss every move loses.
    if (analysis->verdict == VERDICT_LOSE ||
        (analysis->verdict == VERDICT_DRAW && for_mover == VERDICT_WIN)) {
        selection->inverted = for_mover == VERDICT_LOSE;
        return true;
    }
    const Rules *rules = position_rules(analysis->position, place);
    Piece piece = position_piece(analysis->position, place);
    if (misere_can_list(analysis, place)) {
        selection->inverted = for_mover == VERDICT_LOSE;
        selection->ranks.first_only &= !selection->inverted;
        if (for_mover != VERDICT_DRAW)
            misere_list_winning(job, analysis, place, &selection->ranks);
        return true;
    }
    if (!analysis_has_values(analysis) || piece_can_cycle(job, rules, piece))
        return select_by_scan(job, analysis, place, for_mover, &selection->ranks);

    Value rest = analysis_rest(job, analysis, place);
    if (rest.kind != VALUE_FINITE && rest.kind != VALUE_INFINITE)
        return select_by_scan(job, analysis, place, for_mover, &selection->ranks);
    // Two of the three verdicts are possible: one for the moves that reach certain values, one for the
    // others.
    bool finite = rest.kind == VALUE_FINITE;
    if (for_mover == (finite ? VERDICT_DRAW : VERDICT_WIN))
        return true;
    selection->inverted = for_mover == (finite ? VERDICT_LOSE : VERDICT_DRAW);
    selection->ranks.first_only &= !selection->inverted;
    return finite ? piece_reaching(job, rules, piece, rest.grundy, &selection->ranks)
                  : select_exits(job, rules, piece, rest, &selection->ranks);
}
