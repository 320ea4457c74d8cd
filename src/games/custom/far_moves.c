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

const MoveSet *custom_move_set(Job *job, const Rules *rules, SetKind kind, uint64_t effort) {
    struct {
        char name[8];
        Digest rules;
        uint64_t kind;
    } key = {"moves", custom_of(rules)->key, kind};
    Lease *lease = lease_open(job, job_copy(job, &key, 1, sizeof key), sizeof key);
    lease_peek(lease);
    if (effort < MOVE_SET_LEAST_EFFORT || lease_table(lease))
        return lease_table(lease);
    static const MoveRecipe recipes[] = {
        [SET_LATER] = {.finish = later_moves},
        [SET_SLOWEST] = {.keep = KEEP_LEAVES, .choose = with_sum, .finish = with_largest_sum}};
    MoveRecipe recipe = recipes[kind];
    recipe.program = &custom_of(rules)->program;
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

const MoveSet *custom_fitting_set(Job *job, const Rules *rules, const Pins *pins, const Tuple *leaves,
                                  size_t count) {
    MoveRecipe recipe = {
        &custom_of(rules)->program,          {2},         leaves ? KEEP_LEAVES : 0, leaves ? leaving : NULL,
        .context = &(Leaves){leaves, count}, .pins = pins};
    return move_set_make(job, &recipe);
}

void custom_open_exact(Job *job, const Rules *rules, Piece piece, ExactMove *move) {
    Tuple tuple = tuple_of_piece(job, piece);
    loops_open(job, &move->loops, &custom_of(rules)->program, rules->origin, custom_of(rules)->lists);
    loops_place(&move->loops, &tuple);
}

Move move_of_offsets(Job *job, const Rules *rules, Piece piece, const Offsets *offsets) {
    ExactMove exact;
    custom_open_exact(job, rules, piece, &exact);
    Choice choice = exact_from_offsets(&exact, offsets);
    return move_of_choice(job, rules, &choice);
}
