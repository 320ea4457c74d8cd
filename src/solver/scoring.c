// How a position's moves turn out, one at a time or as whole sets.
#include "grundy/analysis.h"

#include "misere/search.h"

#include "grundy/piece.h"

#include <stdlib.h>

enum { MAX_MERGED_RANKS = 1 << 20 };

// What the piece is added to. A move wins exactly when it leaves a value that cancels this one.
static Value rest_of(Job *job, const Analysis *analysis, Place place) {
    Value own = analysis_value(analysis, place);
    if (own.kind != VALUE_FINITE)
        return analysis->others[analysis->first_of_part[place.part] + place.index];
    Value rest = value_add(job, analysis->total, own);
    // In misère Nim, with no other heap above 1 the aim is an odd number of 1s.
    if (analysis->method == METHOD_MISERE_NIM && analysis->large_heaps == !int_below(own.grundy, 2))
        rest.grundy.word ^= 1;
    return rest;
}

Score analysis_score(Job *job, const Analysis *analysis, const Play *play) {
    if (analysis->method == METHOD_SEARCH)
        return (Score){.for_mover = verdict_opposite(search_outcome(job, analysis->root, play).verdict)};
    const Position *position = analysis->position;
    Value after =
        piece_value_after(job, position_rules(position, play->place), position_piece(position, play->place),
                          analysis_value(analysis, play->place), &play->move);
    Value total = value_add(job, rest_of(job, analysis, play->place), after);
    return (Score){.for_mover = verdict_opposite(value_verdict(total)),
                   .grundy_after = analysis->method == METHOD_VALUES ? value_datum(total) : datum_null()};
}

static bool select_by_scan(Job *job, const Analysis *analysis, Place place, Verdict wanted, Ranks *ranks) {
    Rules *rules = position_rules(analysis->position, place);
    Piece piece = position_piece(analysis->position, place);
    Play play = {.place = place};
    for (int64_t rank = 0; !ranks_satisfied(ranks) && rules->game->next(job, rules, piece, &play.move);
         rank++) {
        JobMark mark = job_mark(job);
        job_charge(job, 30);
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
static bool select_exits(Job *job, Rules *rules, Piece piece, Value rest, Ranks *ranks) {
    if (rest.exit_count == 1)
        return piece_reaching(job, rules, piece, int_xor(job, rest.grundy, int_of(rest.exits[0])), ranks);
    Buffer *merged = buffer_create(job);
    for (size_t i = 0; i < rest.exit_count; i++) {
        Ranks some = {0};
        if (!piece_reaching(job, rules, piece, int_xor(job, rest.grundy, int_of(rest.exits[i])), &some) ||
            !int_below(some.count, MAX_MERGED_RANKS - BUFFER_COUNT(merged, Int)))
            return false;
        for (int64_t index = 0; index < some.count.word; index++) {
            Int rank = ranks_member(job, &some, int_of(index));
            *BUFFER_PUSH(merged, Int) = rank;
        }
    }
    size_t count = BUFFER_COUNT(merged, Int);
    job_charge(job, 200 * count);
    if (count > 0)
        qsort(merged->data, count, sizeof(Int), int_order);
    for (size_t i = 0; i < count; i++)
        ranks_add(job, ranks, BUFFER_ITEMS(merged, Int)[i]);
    return true;
}

bool analysis_select(Job *job, const Analysis *analysis, Place place, Verdict for_mover,
                     Selection *selection) {
    Rules *rules = position_rules(analysis->position, place);
    Piece piece = position_piece(analysis->position, place);
    if (analysis->method == METHOD_SEARCH || piece_can_cycle(job, rules, piece))
        return select_by_scan(job, analysis, place, for_mover, &selection->ranks);

    Value rest = rest_of(job, analysis, place);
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
