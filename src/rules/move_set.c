#include "move_set.h"

#include "grundy/order.h"

enum { MOST_EFFORT = 1 << 28, EFFORT_GROWTH = 8 };

const MoveSet move_set_none = {sizeof(MoveSet)};

// ---- Making one

typedef struct {
    const MoveRecipe *recipe;
    Buffer *bytes;
} Making;

static void make(Job *job, void *context) {
    const Making *making = context;
    const MoveRecipe *recipe = making->recipe;
    const Program *program = recipe->program;
    if (program_obstacle(job, program))
        return;
    Foundry *foundry = foundry_create(job, recipe->numeration, MOST_EFFORT);
    Relations relations = relations_of(foundry, program, recipe->keep | KEEP_TURNS, recipe->pins);
    size_t most_states = 0;
    buffer_extend(making->bytes, sizeof(MoveSet) + program->rule_count * sizeof(size_t));
    for (const Rule *rule = program->rules; rule < program->rules + program->rule_count; rule++) {
        JobMark mark = job_mark(job);
        const Automaton *moves = automaton_none(foundry, tracks_of_turns(relations.layout, rule));
        for (const Relation *relation = relations.at; relation < relations.at + relations.count; relation++)
            if (relation->rule == rule)
                moves = automaton_or(
                    foundry, moves,
                    recipe->choose ? recipe->choose(foundry, relations.layout, relation, recipe->context)
                                   : relation->automaton);
        moves = recipe->finish ? recipe->finish(foundry, relations.layout, rule, moves) : moves;
        most_states = size_max(most_states, automaton_states(moves));
        BUFFER_ITEMS(making->bytes, MoveSet)->starts[rule->index] = making->bytes->size;
        buffer_append(making->bytes, moves, automaton_size(moves));
        job_rewind(job, mark);
    }
    *BUFFER_ITEMS(making->bytes, MoveSet) =
        (MoveSet){making->bytes->size, true, recipe->numeration, relations.layout, most_states};
}

const MoveSet *move_set_make(Job *job, const MoveRecipe *recipe) {
    Making making = {recipe, buffer_create(job)};
    JobMark mark = job_mark(job);
    bool failed = job_attempt(job, ANY_EFFORT, DECLINE_AT_LIMIT, make, &making) != WORK_DONE;
    job_rewind(job, mark);
    return failed || making.bytes->size == 0 ? &move_set_none : BUFFER_ITEMS(making.bytes, MoveSet);
}

static void make_in_turn(Job *job, Lease *lease, const void *table, void *recipe) {
    const MoveSet *set = move_set_make(job, recipe);
    memcpy(lease_draft(job, lease, set->size), set, set->size);
    lease_publish(lease, set->size, 1);
}

const MoveSet *move_set_require(Job *job, Lease *lease, const MoveRecipe *recipe) {
    return lease_require(job, lease, (Need){NULL, make_in_turn, (void *)recipe});
}

// ---- The moves of one piece

PieceMoves *piece_moves_open(Job *job, const Program *program, const MoveSet *set, Piece piece) {
    PieceMoves *moves = JOB_NEW(job, PieceMoves);
    moves->foundry = foundry_create(job, set->numeration, ANY_EFFORT);
    moves->program = program;
    moves->set = set;
    moves->layout = set->layout;
    for (size_t axis = 0; axis < program->width; axis++)
        piece_moves_give(moves, track_of_piece(axis), piece.at[axis]);
    return moves;
}

static const Automaton *automaton_of_rule(const PieceMoves *moves, size_t rule) {
    return (const Automaton *)(const void *)((const char *)moves->set + moves->set->starts[rule]);
}

static TrackOrder order_of_turns(const PieceMoves *moves, size_t rule, unsigned tracks[MAX_LOOPS]) {
    for (size_t loop = 0; loop < MAX_LOOPS; loop++)
        tracks[loop] = track_of_turn(moves->layout, loop);
    return (TrackOrder){tracks, moves->program->rules[rule].loop_count};
}

static Offsets offsets_in(const Int *numbers, size_t rule, TrackOrder order) {
    Offsets offsets = {rule};
    for (size_t loop = 0; loop < order.count; loop++)
        offsets.at[loop] = numbers[order.tracks[loop]];
    return offsets;
}

bool piece_moves_first_of(PieceMoves *moves, size_t rule, Offsets *first) {
    TrackOrder order = order_of_turns(moves, rule, (unsigned[MAX_LOOPS]){0});
    const Automaton *automaton = automaton_of_rule(moves, rule);
    bool is_found = automaton_least(moves->foundry, automaton, moves->given & automaton_tracks(automaton),
                                    order, moves->numbers);
    *first = offsets_in(moves->numbers, rule, order);
    return is_found;
}

bool piece_moves_first_from(PieceMoves *moves, size_t rule, Offsets *first) {
    while (rule < moves->program->rule_count && !piece_moves_first_of(moves, rule, first))
        rule++;
    return rule < moves->program->rule_count;
}

Int piece_moves_count(PieceMoves *moves) {
    Foundry *foundry = moves->foundry;
    Job *job = foundry->job;
    moves->fixed = JOB_ARRAY(job, const Automaton *, moves->program->rule_count);
    moves->counts = JOB_ARRAY(job, Int, moves->program->rule_count);
    Int total = int_of(0);
    for (size_t rule = 0; rule < moves->program->rule_count; rule++) {
        const Automaton *automaton = automaton_of_rule(moves, rule);
        automaton = job_copy(job, automaton, automaton_size(automaton), 1);
        for (unsigned track = 0; track < AUTOMATON_TRACKS; track++)
            if (moves->given & automaton_tracks(automaton) & TRACK(track))
                automaton = automaton_fix(foundry, automaton, track, moves->numbers[track]);
        moves->fixed[rule] = automaton;
        automaton_count(foundry, automaton, &moves->counts[rule]);
        total = int_add(job, total, moves->counts[rule]);
    }
    return total;
}

Offsets piece_moves_nth(const PieceMoves *moves, Int rank) {
    size_t rule = 0;
    for (; !int_less(rank, moves->counts[rule]); rule++)
        rank = int_sub(moves->foundry->job, rank, moves->counts[rule]);
    TrackOrder order = order_of_turns(moves, rule, (unsigned[MAX_LOOPS]){0});
    Int numbers[AUTOMATON_TRACKS];
    automaton_nth(moves->foundry, moves->fixed[rule], order, rank, numbers);
    return offsets_in(numbers, rule, order);
}

Int piece_moves_rank(const PieceMoves *moves, const Offsets *move) {
    TrackOrder order = order_of_turns(moves, move->rule, (unsigned[MAX_LOOPS]){0});
    Int numbers[AUTOMATON_TRACKS], rank;
    for (size_t loop = 0; loop < order.count; loop++)
        numbers[order.tracks[loop]] = move->at[loop];
    automaton_rank(moves->foundry, moves->fixed[move->rule], order, numbers, &rank);
    for (size_t rule = 0; rule < move->rule; rule++)
        rank = int_add(moves->foundry->job, rank, moves->counts[rule]);
    return rank;
}

// ---- Scanning or not

void moves_by_either(Job *job, const MoveWays *ways, void *context, uint64_t effort) {
    const MoveSet *set = NULL;
    for (JobMark mark = job_mark(job); !set;
         effort = effort < ANY_EFFORT / EFFORT_GROWTH ? EFFORT_GROWTH * effort : ANY_EFFORT) {
        WorkEnd end =
            job_attempt(job, effort, DECLINE_TOO_LARGE | DECLINE_AT_OVERFLOW, ways->by_scan, context);
        if (end == WORK_DONE)
            return;
        job_rewind(job, mark);
        set = ways->obtain(job, context, end == WORK_DECLINED ? ANY_EFFORT : effort);
    }
    if (set->exists)
        ways->by_set(job, context, set);
    else
        ways->by_scan(job, context);
}
