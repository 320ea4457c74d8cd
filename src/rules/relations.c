#include "relations.h"

#include "grundy/order.h"
#include "grundy/text.h"

#include <stdio.h>

enum { MAX_BRANCHES = 1024, MAX_CUTTING_EFFORT = 1 << 24 };

// Fails as too large if there are not tracks enough.
static Layout layout_of(Foundry *foundry, const Program *program) {
    size_t leaves = 1, loops = 0;
    for (size_t i = 0; i < program->rule_count; i++) {
        leaves = size_max(leaves, program->rules[i].leaf_count);
        loops = size_max(loops, program->rules[i].loop_count);
    }
    size_t values = (leaves + 1) * program->width, spare = values + VALUE_TRACKS + 2 * loops;
    foundry_track(foundry, spare);
    return (Layout){(unsigned)program->width, (unsigned)values, (unsigned)values + VALUE_TRACKS,
                    (unsigned)spare};
}

Tracks tracks_of_piece(Layout layout) {
    return tracks_of_leaf(layout, 0) >> 1;
}

Tracks tracks_of_leaf(Layout layout, size_t leaf) {
    Tracks tracks = 0;
    for (size_t axis = 0; axis < layout.width; axis++)
        tracks |= TRACK(track_of_leaf(layout, leaf, axis));
    return tracks;
}

Tracks tracks_of_turns(Layout layout, const Rule *rule) {
    Tracks tracks = 0;
    for (size_t loop = 0; loop < rule->loop_count; loop++)
        tracks |= TRACK(track_of_turn(layout, loop));
    return tracks;
}

// ---- Whether the rules are linear

typedef struct {
    const Program *program;
    size_t branches, rule;
    Obstacle obstacle;
    char what[64]; // the job rewinds after a visit
} Inspection;

static bool inspect_branch(Job *job, const Branch *branch, void *context) {
    Inspection *inspection = context;
    inspection->rule = branch->rule->index;
    inspection->obstacle = branch->obstacle;
    if (branch->obstacle.what)
        snprintf(inspection->what, sizeof inspection->what, "%s", branch->obstacle.what);
    return !branch->obstacle.what && ++inspection->branches <= MAX_BRANCHES;
}

static void inspect(Job *job, void *context) {
    linear_visit(job, ((Inspection *)context)->program, FEW_TURNS, inspect_branch, context);
}

const char *program_obstacle(Job *job, const Program *program) {
    Inspection inspection = {program};
    if (!job_within(job, MAX_CUTTING_EFFORT, inspect, &inspection) || inspection.branches > MAX_BRANCHES)
        return text_format(job, "With their lists and short loops written out, the rules are more than %d.",
                           MAX_BRANCHES);
    return inspection.obstacle.what
               ? text_format(job, "Rule %zu is not linear: at column %u it has %s.", inspection.rule,
                             inspection.obstacle.column, inspection.what)
               : NULL;
}

// ---- Relations

typedef struct {
    Foundry *foundry;
    Layout layout;
    unsigned keep;
    const Pins *pins;
    Buffer *conjuncts;
    Buffer *branches; // for each, a Relation and then the bytes of its automaton
} Relating;

static bool is_coordinate(Sum sum, size_t axis) {
    return sum.count == 1 && sum.constant == 0 && sum.terms->unknown == axis && sum.terms->times == 1;
}

static Translation open_branch(const Relating *relating, const Branch *branch) {
    Translation translation =
        translation_open(relating->foundry, branch->unknowns, branch->unknown_count, relating->layout.spare);
    for (size_t i = 0; i < branch->unknown_count; i++) {
        const Unknown *unknown = &branch->unknowns[i];
        if (unknown->kind == UNKNOWN_COORDINATE)
            translation.tracks[i] = track_of_piece(unknown->variable);
        for (const Clause *clause = branch->rule->clauses; clause <= rule_inner(branch->rule); clause++)
            if (unknown->kind == UNKNOWN_LOOP && clause_is_loop(clause) &&
                clause->variable == unknown->variable)
                translation.tracks[i] = track_of_turn(relating->layout, clause->loop);
    }
    return translation;
}

static void add_conjunct(const Relating *relating, const Automaton *conjunct) {
    *BUFFER_PUSH(relating->conjuncts, const Automaton *) = conjunct;
}

static const Guard *pinned(Job *job, const Branch *branch, const Pins *pins) {
    const Guard *guard = branch->guard;
    for (size_t variable = 0; variable < MAX_VARIABLES; variable++)
        if (pins->variables & branch->pins.variables & variable_bit(variable) &&
            pins->values[variable] != branch->pins.values[variable])
            return &guard_false;
    for (size_t i = 0; i < branch->unknown_count; i++) {
        const Unknown *unknown = &branch->unknowns[i];
        if (unknown->kind == UNKNOWN_LOOP && pins->variables & variable_bit(unknown->variable))
            guard = guard_and(job,
                              guard_compare(job, sum_of_unknown(job, i), OP_EQUAL,
                                            sum_of_number(pins->values[unknown->variable])),
                              guard);
    }
    return guard;
}

static bool relate_branch(Job *job, const Branch *branch, void *context) {
    const Relating *relating = context;
    Layout layout = relating->layout;
    Relation relation = {branch->rule};
    Translation translation = open_branch(relating, branch);
    translate_conjuncts(&translation,
                        relating->pins ? pinned(job, branch, &relating->pins[branch->rule->index])
                                       : branch->guard,
                        relating->conjuncts);
    for (size_t leaf = 0; relating->keep & KEEP_LEAVES && leaf < branch->rule->leaf_count; leaf++) {
        for (size_t axis = 0; axis < layout.width; axis++) {
            Sum coordinate = branch->leaves[leaf * layout.width + axis];
            if (leaf == 0 && is_coordinate(coordinate, axis))
                relation.same_axes |= 1U << axis;
            else
                add_conjunct(relating,
                             translate_value(&translation, coordinate, track_of_leaf(layout, leaf, axis)));
        }
    }
    for (size_t loop = 0; relating->keep & KEEP_TURNS && loop < branch->rule->loop_count; loop++)
        if (branch->offsets[loop] >= 0)
            add_conjunct(relating, automaton_number(relating->foundry, track_of_turn(layout, loop),
                                                    int_of(branch->offsets[loop])));
    const Automaton *automaton =
        conjuncts_exist(relating->foundry, relating->conjuncts,
                        relating->keep & KEEP_TURNS ? 0 : tracks_of_turns(layout, branch->rule));
    if (!automaton_is_empty(automaton)) {
        *BUFFER_PUSH(relating->branches, Relation) = relation;
        buffer_append(relating->branches, automaton, automaton_size(automaton));
    }
    return true;
}

static bool belong_together(const Relation *a, const Relation *b, unsigned keep) {
    return a->same_axes == b->same_axes &&
           (keep & KEEP_TURNS ? a->rule == b->rule : a->rule->leaf_count == b->rule->leaf_count);
}

Relations relations_of(Foundry *foundry, const Program *program, unsigned keep, const Pins *pins) {
    Job *job = foundry->job;
    Relating relating = {foundry, layout_of(foundry, program), keep,
                         pins,    buffer_create(job),          buffer_create(job)};
    Buffer *relations = buffer_create(job);
    linear_visit(job, program, FEW_TURNS, relate_branch, &relating);
    for (size_t at = 0; at < relating.branches->size;) {
        Relation *branch = (Relation *)(void *)(relating.branches->data + at);
        branch->automaton = (const Automaton *)(branch + 1);
        at += sizeof *branch + automaton_size(branch->automaton);
        Relation *same = BUFFER_ITEMS(relations, Relation);
        size_t i = 0;
        while (i < BUFFER_COUNT(relations, Relation) && !belong_together(&same[i], branch, keep))
            i++;
        if (i < BUFFER_COUNT(relations, Relation))
            same[i].automaton = automaton_or(foundry, same[i].automaton, branch->automaton);
        else
            *BUFFER_PUSH(relations, Relation) = *branch;
    }
    return (Relations){relating.layout, BUFFER_ITEMS(relations, Relation), BUFFER_COUNT(relations, Relation)};
}
