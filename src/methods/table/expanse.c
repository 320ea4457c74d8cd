// Automata count the pieces that are a few moves away.
#include "expanse.h"

#include "memo.h"

#include "rules/relations.h"

enum { MOST_EFFORT = 1 << 26, EXTRA_MOVES = 2 };

typedef struct {
    const Program *program;
    const Tuple *piece;
    bool is_too_large;
} Census;

static const Automaton *one_move_on(Foundry *foundry, Relations relations, const Automaton *pieces) {
    const Automaton *reached = pieces;
    for (const Relation *relation = relations.at; relation < relations.at + relations.count; relation++) {
        const Automaton *moves = automaton_and(foundry, relation->automaton, pieces);
        for (size_t leaf = 0; leaf < relation->rule->leaf_count; leaf++) {
            unsigned places[AUTOMATON_TRACKS];
            Tracks others = automaton_tracks(moves);
            for (size_t axis = 0; axis < relations.layout.width; axis++) {
                unsigned track = relation_track(relations.layout, relation, leaf, axis);
                places[track] = track_of_piece(axis);
                others &= ~TRACK(track);
            }
            reached =
                automaton_or(foundry, reached,
                             automaton_rename(foundry, automaton_exists(foundry, others, moves), places));
        }
    }
    return reached;
}

static void take_census(Job *job, void *context) {
    Census *census = context;
    const Program *program = census->program;
    if (program_obstacle(job, program))
        return;
    Foundry *foundry = foundry_create(job, (Numeration){2}, MOST_EFFORT);
    Relations relations = relations_of(foundry, program, KEEP_LEAVES, NULL);
    const Automaton *pieces = automaton_of_tuples(foundry, tracks_of_piece(relations.layout),
                                                  (const uint64_t *)census->piece->at, 1);
    for (size_t moves = 0; moves < program->width + EXTRA_MOVES && !census->is_too_large; moves++) {
        Int count;
        pieces = one_move_on(foundry, relations, pieces);
        automaton_count(foundry, pieces, &count);
        census->is_too_large = !int_below(count, memo_most_pieces() + 1);
    }
}

bool expanse_is_too_large(Job *job, const Program *program, const Tuple *piece) {
    double box = 1;
    for (size_t axis = 0; axis < program->width; axis++)
        box *= (double)piece->at[axis] + 1;
    Census census = {program, piece};
    JobMark mark = job_mark(job);
    if (box > (double)memo_most_pieces())
        job_attempt(job, ANY_EFFORT, DECLINE_AT_LIMIT, take_census, &census);
    job_rewind(job, mark);
    return census.is_too_large;
}
