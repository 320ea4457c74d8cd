// A step takes a piece to one that a move leaves. Steps that no endless line could take for ever are dropped,
// until none is left. If some measure never rises, those are the steps at which it falls, provided that it
// cannot fall without end. Dropping them in turn amounts to a ranking in dictionary order.
#include "ending.h"

#include "rules/facts.h"
#include "rules/relations.h"

enum { MAX_ROUNDS = 2 * MAX_WIDTH, MAX_DOUBLINGS = 2, MAX_SPREAD_WIDTH = 4, MAX_RICH_WIDTH = 4 };

typedef struct {
    Foundry *foundry;
    Layout layout;
    const Automaton *steps; // from the piece to the first leaf
    Buffer *changes;        // Tuple: what some of the steps add, which rules most measures out cheaply
} Ending;

// Moves a piece from the tracks of one leaf to those of another, where -1 stands for the piece that moves.
static const Automaton *moved(const Ending *ending, const Automaton *a, int from, int to) {
    unsigned places[AUTOMATON_TRACKS];
    for (unsigned track = 0; track < AUTOMATON_TRACKS; track++)
        places[track] = track;
    for (size_t axis = 0; axis < ending->layout.width; axis++)
        places[from < 0 ? track_of_piece(axis) : track_of_leaf(ending->layout, (size_t)from, axis)] =
            to < 0 ? track_of_piece(axis) : track_of_leaf(ending->layout, (size_t)to, axis);
    return automaton_rename(ending->foundry, a, places);
}

static void add_steps(Ending *ending, const Relation *relation, size_t leaf) {
    Foundry *foundry = ending->foundry;
    Layout layout = ending->layout;
    Tracks others =
        automaton_tracks(relation->automaton) & ~tracks_of_piece(layout) & ~tracks_of_leaf(layout, leaf);
    const Automaton *steps =
        moved(ending, automaton_exists(foundry, others, relation->automaton), (int)leaf, 0);
    for (size_t axis = 0; leaf == 0 && axis < layout.width; axis++)
        if (relation->same_axes >> axis & 1)
            steps = automaton_and(
                foundry, steps, tracks_equal(foundry, track_of_piece(axis), track_of_leaf(layout, 0, axis)));
    ending->steps = automaton_or(foundry, ending->steps, steps);
}

// ---- Measures that are weighted sums

static void note_change(Ending *ending, const Automaton *steps) {
    unsigned order[2 * MAX_WIDTH];
    Int step[AUTOMATON_TRACKS] = {0};
    size_t width = ending->layout.width;
    for (unsigned track = 0; track < 2 * width; track++)
        order[track] = track;
    automaton_least(ending->foundry, steps, 0, (TrackOrder){order, 2 * width}, step);
    Tuple change = {0};
    for (size_t axis = 0; axis < width; axis++)
        if (!step[2 * axis].big && !step[2 * axis + 1].big)
            change.at[axis] = step[2 * axis + 1].word - step[2 * axis].word;
    *BUFFER_PUSH(ending->changes, Tuple) = change;
}

static bool plainly_rises(const Ending *ending, const int64_t *weights) {
    for (size_t i = 0; i < BUFFER_COUNT(ending->changes, Tuple); i++) {
        job_charge(ending->foundry->job, MAX_WIDTH);
        Wide rise = 0;
        for (size_t axis = 0; axis < ending->layout.width; axis++)
            rise += (Wide)weights[axis] * BUFFER_ITEMS(ending->changes, Tuple)[i].at[axis];
        if (rise > 0)
            return true;
    }
    return false;
}

// The steps that change the measure by at least 1 in this direction.
static const Automaton *steps_toward(const Ending *ending, const int64_t *weights, int64_t direction) {
    TrackSum sum = {.constant = int_of(1)};
    for (size_t axis = 0; axis < ending->layout.width; axis++) {
        sum.times[track_of_piece(axis)] = direction * weights[axis];
        sum.times[track_of_leaf(ending->layout, 0, axis)] = -direction * weights[axis];
    }
    return automaton_and(ending->foundry, ending->steps, automaton_at_most_zero(ending->foundry, &sum));
}

// Whether the measure has only finitely many negative values where these steps start.
static bool has_floor(const Ending *ending, const int64_t *weights, const Automaton *steps) {
    Foundry *foundry = ending->foundry;
    TrackSum sum = {0};
    sum.times[ending->layout.values] = 1;
    for (size_t axis = 0; axis < ending->layout.width; axis++)
        sum.times[track_of_piece(axis)] = weights[axis];
    const Automaton *depths = automaton_and(foundry, steps, automaton_zero(foundry, &sum));
    depths = automaton_exists(foundry, automaton_tracks(depths) & ~TRACK(ending->layout.values), depths);
    return automaton_count(foundry, depths, &(Int){0});
}

static const Automaton *falls_by_weights(Ending *ending, const int64_t *weights) {
    const Automaton *rises = steps_toward(ending, weights, 1);
    if (!automaton_is_empty(rises)) {
        note_change(ending, rises);
        return NULL;
    }
    const Automaton *falls = steps_toward(ending, weights, -1);
    return !automaton_is_empty(falls) && has_floor(ending, weights, falls) ? falls : NULL;
}

static const Automaton *falls_by_a_sum(Ending *ending) {
    static const int64_t choices[] = {1, 0, 2, -1, 3};
    size_t width = ending->layout.width, kinds = width <= MAX_RICH_WIDTH ? 5 : 3;
    ending->changes->size = 0;
    for (size_t code = 0;; code++) {
        int64_t weights[MAX_WIDTH] = {0};
        size_t rest = code;
        for (size_t axis = 0; axis < width; axis++, rest /= kinds)
            weights[axis] = choices[rest % kinds];
        if (rest > 0)
            return NULL;
        JobMark mark = job_mark(ending->foundry->job);
        const Automaton *falls = plainly_rises(ending, weights) ? NULL : falls_by_weights(ending, weights);
        if (falls)
            return falls;
        job_rewind(ending->foundry->job, mark);
    }
}

// ---- The spread, for games that even heaps out

// The first value track holds the sum of the distances between the piece's coordinates.
static const Automaton *spread(const Ending *ending) {
    Foundry *foundry = ending->foundry;
    unsigned total = ending->layout.values, earlier = total + 1;
    const Automaton *sum = automaton_number(foundry, total, int_of(0));
    for (size_t i = 0; i < ending->layout.width; i++) {
        for (size_t k = 0; k < i; k++) {
            const Automaton *next = automaton_none(foundry, 0);
            for (int64_t sign = -1; sign <= 1; sign += 2) {
                TrackSum gap = {0};
                gap.times[total] = 1;
                gap.times[earlier] = -1;
                gap.times[track_of_piece(i)] = sign;
                gap.times[track_of_piece(k)] = -sign;
                next = automaton_or(foundry, next, automaton_zero(foundry, &gap));
            }
            next = automaton_and(foundry, next, tracks_at_most(foundry, earlier, total, 0));
            sum = automaton_exists(foundry, TRACK(earlier),
                                   automaton_and(foundry, track_moved(foundry, sum, total, earlier), next));
        }
    }
    return sum;
}

static const Automaton *falls_by_spread(const Ending *ending) {
    Foundry *foundry = ending->foundry;
    if (ending->layout.width > MAX_SPREAD_WIDTH)
        return NULL;
    unsigned before = ending->layout.values, after = before + 1;
    const Automaton *measure = spread(ending);
    const Automaton *measured =
        automaton_and(foundry, automaton_and(foundry, ending->steps, measure),
                      moved(ending, track_moved(foundry, measure, before, after), -1, 0));
    const Automaton *falls = automaton_and(foundry, measured, tracks_at_most(foundry, after, before, -1));
    bool rises =
        !automaton_is_empty(automaton_and(foundry, measured, tracks_at_most(foundry, before, after, -1)));
    return rises || automaton_is_empty(falls)
               ? NULL
               : automaton_exists(foundry, TRACK(before) | TRACK(after), falls);
}

// ---- Other ways to fewer steps

// An endless line takes only steps that another can follow.
static const Automaton *dead_ends(const Ending *ending) {
    Foundry *foundry = ending->foundry;
    const Automaton *starts = automaton_exists(foundry, tracks_of_leaf(ending->layout, 0), ending->steps);
    const Automaton *ends =
        automaton_combine(foundry, LOGIC_AND_NOT, ending->steps, moved(ending, starts, -1, 0));
    return automaton_is_empty(ends) ? NULL : ends;
}

// A line is endless just if it is so two steps at a time, and a rise may be undone by the next step.
static const Automaton *doubled(const Ending *ending) {
    Foundry *foundry = ending->foundry;
    Layout layout = ending->layout;
    foundry_track(foundry, track_of_leaf(layout, 1, layout.width));
    const Automaton *second = moved(ending, moved(ending, ending->steps, 0, 1), -1, 0);
    const Automaton *both = automaton_and(foundry, ending->steps, second);
    return moved(ending, automaton_exists(foundry, tracks_of_leaf(layout, 0), both), 1, 0);
}

bool play_ends(Job *job, const Program *program) {
    if (program_descends(job, program))
        return true;
    Foundry *foundry = foundry_create(job, (Numeration){2}, ANY_EFFORT);
    Relations relations = relations_of(foundry, program, KEEP_LEAVES, NULL);
    Ending ending = {
        foundry, relations.layout,
        automaton_none(foundry, tracks_of_piece(relations.layout) | tracks_of_leaf(relations.layout, 0)),
        buffer_create(job)};
    for (const Relation *relation = relations.at; relation < relations.at + relations.count; relation++)
        for (size_t leaf = 0; leaf < relation->rule->leaf_count; leaf++)
            add_steps(&ending, relation, leaf);
    for (size_t round = 0, doublings = 0; !automaton_is_empty(ending.steps); round++) {
        const Automaton *dropped = falls_by_a_sum(&ending);
        dropped = dropped ? dropped : falls_by_spread(&ending);
        dropped = dropped || round >= MAX_ROUNDS / 2 ? dropped : dead_ends(&ending);
        if (round == 2 * MAX_ROUNDS || (!dropped && doublings++ == MAX_DOUBLINGS))
            return false;
        ending.steps =
            dropped ? automaton_combine(foundry, LOGIC_AND_NOT, ending.steps, dropped) : doubled(&ending);
    }
    return true;
}
