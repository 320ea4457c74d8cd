#include "far_moves.h"

static const Automaton *later_moves(Foundry *foundry, Layout layout, const Rule *rule,
                                    const Automaton *moves) {
    const Automaton *after = automaton_none(foundry, 0);
    for (size_t loop = rule->loop_count; loop-- > 0;) {
        unsigned own = track_of_turn(layout, loop), earlier = own + 1;
        after = automaton_or(foundry, tracks_at_most(foundry, earlier, own, -1),
                             automaton_and(foundry, tracks_equal(foundry, earlier, own), after));
    }
    return automaton_and(foundry, moves, after);
}

// The sum of what a move leaves takes the place of its leaves, on the first value track.
static const Automaton *with_sum(Foundry *foundry, Layout layout, const Relation *relation,
                                 const void *context) {
    TrackSum sum = {0};
    Tracks leaves = 0;
    sum.times[layout.values] = -1;
    for (size_t leaf = 0; leaf < relation->rule->leaf_count; leaf++) {
        leaves |= tracks_of_leaf(layout, leaf) & automaton_tracks(relation->automaton);
        for (size_t axis = 0; axis < layout.width; axis++)
            sum.times[track_of_leaf(layout, leaf, axis)] =
                (int64_t)(leaves >> track_of_leaf(layout, leaf, axis) & 1);
    }
    for (size_t axis = 0; axis < layout.width; axis++)
        sum.times[track_of_piece(axis)] = relation->same_axes >> axis & 1;
    return automaton_exists(foundry, leaves,
                            automaton_and(foundry, relation->automaton, automaton_zero(foundry, &sum)));
}

static const Automaton *with_largest_sum(Foundry *foundry, Layout layout, const Rule *rule,
                                         const Automaton *moves) {
    unsigned own = layout.values, other = own + 1;
    if (automaton_is_empty(moves))
        return moves;
    const Automaton *sums =
        track_moved(foundry, automaton_exists(foundry, tracks_of_turns(layout, rule), moves), own, other);
    const Automaton *beaten = automaton_exists(
        foundry, TRACK(other), automaton_and(foundry, sums, tracks_at_most(foundry, own, other, -1)));
    return automaton_exists(foundry, TRACK(own), automaton_combine(foundry, LOGIC_AND_NOT, moves, beaten));
}

const MoveSet *far_moves_obtain(Job *job, const Program *program, SetKind kind, uint64_t effort) {
    struct {
        char name[8];
        Digest rules;
        uint64_t kind;
    } key = {"moves", program->digest, kind};
    Lease *lease = lease_open(job, job_copy(job, &key, 1, sizeof key), sizeof key);
    lease_peek(lease);
    if (effort < MOVE_SET_LEAST_EFFORT || lease_table(lease))
        return lease_table(lease);
    static const MoveRecipe recipes[] = {
        [SET_LATER] = {.finish = later_moves},
        [SET_SLOWEST] = {.keep = KEEP_LEAVES, .choose = with_sum, .finish = with_largest_sum}};
    MoveRecipe recipe = recipes[kind];
    recipe.program = program;
    recipe.numeration = (Numeration){2};
    return move_set_require(job, lease, &recipe);
}

typedef struct {
    const Tuple *at;
    size_t count;
} Leaves;

static const Automaton *leaving(Foundry *foundry, Layout layout, const Relation *relation,
                                const void *context) {
    const Leaves *leaves = context;
    const Automaton *moves =
        relation->rule->leaf_count == leaves->count ? relation->automaton : automaton_none(foundry, 0);
    for (size_t leaf = 0; leaf < leaves->count && !automaton_is_empty(moves); leaf++) {
        for (size_t axis = 0; axis < layout.width; axis++)
            moves = automaton_and(foundry, moves,
                                  automaton_number(foundry, relation_track(layout, relation, leaf, axis),
                                                   int_of(leaves->at[leaf].at[axis])));
        moves = automaton_exists(foundry, tracks_of_leaf(layout, leaf) & automaton_tracks(moves), moves);
    }
    return automaton_is_empty(moves) ? automaton_none(foundry, 0) : moves;
}

const MoveSet *far_moves_fitting(Job *job, const Program *program, const Pins *pins, const Tuple *leaves,
                                 size_t count) {
    MoveRecipe recipe = {program,
                         {2},
                         leaves ? KEEP_LEAVES : 0,
                         leaves ? leaving : NULL,
                         .context = &(Leaves){leaves, count},
                         .pins = pins};
    return move_set_make(job, &recipe);
}

Move move_of_offsets(Job *job, const Program *program, const char *origin, Piece piece,
                     const Offsets *offsets) {
    JobMark mark = job_mark(job);
    ExactMove exact;
    exact_open(job, &exact, program, origin, lists_create(job, program), piece);
    Choice choice = exact_from_offsets(&exact, offsets);
    job_rewind(job, mark);
    return move_of_choice(job, program, &choice);
}
