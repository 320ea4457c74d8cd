#include "ranges.h"

#include "rules/move_set.h"

static const Automaton *between(Foundry *foundry, const Automaton *tuples, Piece from, Piece to) {
    for (size_t axis = 0; axis < piece_width(from); axis++) {
        TrackSum below = {.constant = from.at[axis]},
                 above = {.constant = int_sub(foundry->job, int_of(0), to.at[axis])};
        below.times[axis] = -1;
        above.times[axis] = 1;
        tuples = automaton_and(foundry, tuples,
                               automaton_and(foundry, automaton_at_most_zero(foundry, &below),
                                             automaton_at_most_zero(foundry, &above)));
    }
    return tuples;
}

// Each tuple is the least that comes after the one before.
static void visit_in_order(Foundry *foundry, const Automaton *tuples, size_t width, size_t count,
                           PieceSink sink) {
    Job *job = foundry->job;
    unsigned places[AUTOMATON_TRACKS], earlier[MAX_WIDTH];
    for (size_t axis = 0; axis < width; axis++)
        earlier[axis] = (places[axis] = track_of_piece(axis)) + 1;
    TrackOrder order = {places, width};
    tuples = automaton_rename(foundry, tuples, places);
    const Automaton *later = automaton_and(foundry, tuples, tuples_after(foundry, order, earlier));
    Int numbers[2 * MAX_WIDTH], piece[MAX_WIDTH];
    for (size_t i = 0; i < count; i++) {
        JobMark mark = job_mark(job);
        automaton_least(foundry, i > 0 ? later : tuples, i > 0 ? automaton_tracks(tuples) << 1 : 0, order,
                        numbers);
        for (size_t axis = 0; axis < width; axis++)
            piece[axis] = numbers[earlier[axis]] = numbers[places[axis]];
        sink.accept(job, sink.context, piece_of(piece, width));
        job_rewind(job, mark);
    }
}

bool prover_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink) {
    const Automaton *losing =
        rules->program ? prover_find(job, rules, misere ? SEEK_MISERE_WINNERS : SEEK_WINNERS).automaton
                       : NULL;
    if (!losing)
        return false;
    tuple_of_piece(job, to);
    Foundry *foundry = foundry_create(job, automaton_numeration(losing), ANY_EFFORT);
    losing = between(foundry, losing, from, to);
    Int count;
    automaton_count(foundry, losing, &count);
    table_admit(job, count);
    visit_in_order(foundry, losing, piece_width(from), (size_t)count.word, sink);
    return true;
}

bool prover_tally(Job *job, const Rules *rules, Int from, Int to, size_t most, Buffer *counts) {
    Proved proved = rules->program ? prover_find(job, rules, SEEK_VALUES) : (Proved){0};
    if (!proved.automaton)
        return false;
    tuple_of_piece(job, piece_of(&to, 1));
    Foundry *foundry = foundry_create(job, automaton_numeration(proved.automaton), ANY_EFFORT);
    const Automaton *valued = between(foundry, proved.automaton, piece_of(&from, 1), piece_of(&to, 1));
    const Automaton *values = automaton_exists(foundry, TRACK(0), valued);
    Int kinds, tuple[2];
    automaton_count(foundry, values, &kinds);
    for (int64_t i = 0; int_below(kinds, most + 1) && i < kinds.word; i++) {
        automaton_nth(foundry, values, (TrackOrder){(unsigned[]){1}, 1}, int_of(i), tuple);
        ValueCount count = {proved_value(job, proved, tuple[1])};
        automaton_count(foundry, automaton_fix(foundry, valued, 1, tuple[1]), &count.heaps);
        *BUFFER_PUSH(counts, ValueCount) = count;
    }
    return int_below(kinds, most + 1);
}
