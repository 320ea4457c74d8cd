#include "induction.h"

#include "grundy/bits.h"

enum { MAX_TABLED_VALUE = 63 };

static const Automaton *value_zero(Foundry *foundry, Conjecture conjecture, unsigned track) {
    return automaton_number(foundry, track, int_of(conjecture.writing == WRITES_ZEROS));
}

static const Automaton *said_of_leaf(Foundry *foundry, Conjecture conjecture, Layout layout,
                                     const Relation *relation, size_t leaf, unsigned value_track) {
    unsigned places[AUTOMATON_TRACKS];
    for (size_t axis = 0; axis < layout.width; axis++)
        places[axis] = relation_track(layout, relation, leaf, axis);
    places[layout.width] = value_track;
    return automaton_rename(foundry, conjecture.automaton, places);
}

// The first of the three tracks is the exclusive or of the others. Outside base 2 that is a table, which must
// cover all the values that the conjecture has, and all that they can add up to.
static const Automaton *nim_sum(Foundry *foundry, Conjecture conjecture, Layout layout) {
    unsigned first = layout.values, value = layout.width;
    if (foundry->numeration.times == 2 && !foundry->numeration.is_ostrowski)
        return automaton_bitwise(foundry, LOGIC_XOR, first + 1, first + 2, first);
    const Automaton *values = automaton_exists(foundry, TRACKS_BELOW(value), conjecture.automaton);
    for (uint64_t end = 2; end <= MAX_TABLED_VALUE + 1; end *= 2) {
        TrackSum shortfall = {.constant = int_of((int64_t)end)};
        shortfall.times[value] = -1;
        if (!automaton_is_empty(automaton_and(foundry, values, automaton_at_most_zero(foundry, &shortfall))))
            continue;
        uint64_t *table = JOB_ARRAY(foundry->job, uint64_t, VALUE_TRACKS * end * end);
        for (uint64_t i = 0; i < end * end; i++)
            memcpy(table + VALUE_TRACKS * i, (uint64_t[]){i / end ^ i % end, i / end, i % end},
                   VALUE_TRACKS * sizeof *table);
        return automaton_of_tuples(foundry, TRACKS_BELOW(VALUE_TRACKS) << first, table, end * end);
    }
    job_fail(foundry->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_numeration"},
             "Values without a small bound add up only in base 2.");
}

static const Automaton *exists_in_both(Foundry *foundry, Tracks tracks, const Automaton *a,
                                       const Automaton *b) {
    const Automaton *both = automaton_and(foundry, a, b);
    return automaton_exists(foundry, tracks & automaton_tracks(both), both);
}

const Automaton *conjecture_hits(Foundry *foundry, Conjecture conjecture, Layout layout,
                                 const Relation *relation) {
    size_t leaves = relation->rule->leaf_count;
    unsigned total = layout.values, so_far = total + 1, own = total + 2;
    JobMark mark = job_mark(foundry->job);
    const Automaton *hits = relation->automaton;
    if (leaves == 0)
        return conjecture.sought == SEEK_VALUES
                   ? automaton_and(foundry, hits, value_zero(foundry, conjecture, total))
               : conjecture.sought == SEEK_WINNERS ? hits
                                                   : automaton_none(foundry, automaton_tracks(hits));
    const Automaton *adding = leaves > 1 ? nim_sum(foundry, conjecture, layout) : NULL;
    for (size_t leaf = 0; leaf < leaves; leaf++) {
        hits =
            exists_in_both(foundry, tracks_of_leaf(layout, leaf),
                           leaf > 0 ? track_moved(foundry, hits, total, so_far) : hits,
                           said_of_leaf(foundry, conjecture, layout, relation, leaf, leaf > 0 ? own : total));
        if (leaf > 0)
            hits = exists_in_both(foundry, TRACK(so_far) | TRACK(own), hits, adding);
    }
    return automaton_keep(foundry, mark, hits);
}

// The least value that is not among those on the track.
static const Automaton *least_missing(Foundry *foundry, Conjecture conjecture, const Automaton *values,
                                      unsigned track) {
    const Automaton *missing =
        automaton_combine(foundry, LOGIC_AND_NOT,
                          conjecture.writing == WRITES_ZEROS ? automaton_place_value(foundry, track)
                                                             : automaton_all(foundry, TRACK(track)),
                          values);
    const Automaton *beaten =
        exists_in_both(foundry, TRACK(track + 1), track_moved(foundry, missing, track, track + 1),
                       tracks_at_most(foundry, track + 1, track, -1));
    return automaton_combine(foundry, LOGIC_AND_NOT, missing, beaten);
}

const Automaton *conjecture_breaches(Foundry *foundry, Conjecture conjecture, Relations relations) {
    Layout layout = relations.layout;
    const Automaton *hit = automaton_none(foundry, tracks_of_piece(layout)), *can_move = hit;
    for (const Relation *relation = relations.at; relation < relations.at + relations.count; relation++) {
        hit = automaton_or(foundry, hit, conjecture_hits(foundry, conjecture, layout, relation));
        if (conjecture.sought == SEEK_MISERE_WINNERS)
            can_move = automaton_or(
                foundry, can_move,
                automaton_exists(foundry, automaton_tracks(relation->automaton) & ~tracks_of_piece(layout),
                                 relation->automaton));
    }
    const Automaton *due =
        conjecture.sought == SEEK_VALUES    ? least_missing(foundry, conjecture, hit, layout.values)
        : conjecture.sought == SEEK_WINNERS ? automaton_not(foundry, hit)
                                            : automaton_combine(foundry, LOGIC_AND_NOT, can_move, hit);
    unsigned places[AUTOMATON_TRACKS];
    for (unsigned axis = 0; axis < layout.width; axis++)
        places[track_of_piece(axis)] = axis;
    places[layout.values] = layout.width;
    return automaton_combine(foundry, LOGIC_XOR, conjecture.automaton,
                             automaton_rename(foundry, due, places));
}
