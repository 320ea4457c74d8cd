#include "scan.h"

#include "grundy/text.h"

#include <string.h>

enum { WORK_PER_BLOCK = 15, WORK_PER_STRETCH = 60, STRIDE_GROWTH = 16 };
enum { TURNS_BETWEEN_SKIPS = 1 << 16, ENDLESS_BITS = 36 };

// Only what scan_start leaves is set, since a scan is opened for every step from move to move.
static void open_rows(Job *job, Scan *scan, const Program *program, const char *origin, Lists *lists) {
    loops_open(job, &scan->loops, program, origin, lists);
    Row *rows =
        JOB_ARRAY(job, Row, 1 + (1 + program->result_rows) + (1 + program->let_rows) + program->spares + 1);
    scan->turns = rows[0];
    scan->results = rows + 1;
    scan->variables = scan->results + 1 + program->result_rows;
    scan->spares = scan->variables + 1 + program->let_rows;
    scan->rule_end = program->rule_count;
    scan->least_stretch = 0;
    scan->takes_splits = false;
    scan->work_limit = UINT64_MAX;
    scan->keeps_negative = false;
}

void scan_open(Job *job, Scan *scan, const Program *program, const char *origin, Lists *lists) {
    open_rows(job, scan, program, origin, lists);
    if (!program->has_terms)
        return;
    scan->spread = buffer_create(job);
    scan->of_terms = JOB_ARRAY(job, Scan, 1);
    open_rows(job, scan->of_terms, program, origin, lists);
    scan->of_terms->keeps_negative = true;
}

static void start_rule(Scan *scan, const Rule *rule) {
    scan->loops.rule = rule;
    scan->phase = SCAN_BEFORE_RULE;
    scan->stride = 1;
    scan->careful = 0;
    scan->loops.work = 0;
}

static size_t result_rows(const Scan *scan) {
    return scan->loops.rule->leaf_count * scan->loops.program->width;
}

// Makes sure that the last loop has a turn left, in this rule or a later one.
static bool find_turn(Scan *scan) {
    if (scan->phase == SCAN_IN_RANGE)
        return true;
    Loops *loops = &scan->loops;
    bool found = scan->phase == SCAN_AFTER_RANGE ? loops_next_range(loops) : loops_first_range(loops);
    while (!found && loops->rule->index + 1 < scan->rule_end) {
        loops->rule++;
        found = loops_first_range(loops);
    }
    scan->phase = found ? SCAN_IN_RANGE : scan->phase;
    scan->is_whole_range = true;
    scan->may_narrow = loops->rule->is_straight;
    return found;
}

// ---- Results with terms

static _Noreturn void fail_too_many_leaves(const Loops *loops) {
    Job *job = loops->job;
    Tuple piece;
    memcpy(piece.at, loops->scope.variables, sizeof piece.at);
    job_fail(job,
             (Fault){ERROR_TOO_LARGE, "leaves", loops->origin,
                     text_format(job, "/rules/%zu", loops->rule->index), .limit = MAX_LEAVES},
             "Rule %zu: a move of the piece %s leaves more than %d pieces, which is the limit.",
             loops->rule->index, tuple_text(job, &piece, loops->program->width), MAX_LEAVES);
}

// Adds the block of a term to the move's pieces; false at a negative coordinate.
static bool add_to_spread(Scan *scan, const Scan *block) {
    size_t width = scan->loops.program->width, earlier = BUFFER_COUNT(scan->spread, int64_t) / width;
    int64_t *numbers = buffer_extend(scan->spread, block->count * width * sizeof *numbers);
    for (size_t leaf = 0; leaf < block->count; leaf++) {
        for (size_t axis = 0; axis < width; axis++)
            if ((*numbers++ = block->results[axis][leaf]) < 0)
                return false;
        if (earlier + leaf == MAX_LEAVES)
            fail_too_many_leaves(&scan->loops);
    }
    return true;
}

// Works out the pieces of the turn at hand; false if it is no move.
static bool spread_terms(Scan *scan) {
    const Rule *rule = scan->loops.rule;
    Scan *inner = scan->of_terms;
    inner->loops.scope = scan->loops.scope;
    inner->rule_end = rule->index + 1;
    scan->spread->size = 0;
    for (const Rule *term = rule->terms; term < rule->terms + rule->term_count; term++) {
        start_rule(inner, term);
        inner->stride = STRIDE_GROWTH;
        while (scan_next(inner))
            if (!add_to_spread(scan, inner))
                return false;
        scan->loops.work += inner->loops.work;
    }
    return true;
}

// ---- The last loop

// Leaves the move of the turn at hand as the block, if it has one.
static void try_one(Scan *scan) {
    Loops *loops = &scan->loops;
    const Rule *rule = loops->rule;
    scan->count = 0;
    for (const Clause *clause = rule_inner(rule) + 1; clause < rule->clauses + rule->clause_count; clause++) {
        int64_t value = loops_evaluate(loops, clause->operands[0]);
        if (clause->kind == CLAUSE_LET)
            loops->scope.variables[clause->variable] = value;
        else if (!value)
            return;
    }
    int64_t signs = 0;
    for (size_t row = 0; row < result_rows(scan); row++)
        signs |= scan->results[row][0] = loops_evaluate(loops, rule->result[row]);
    scan->turns[0] = loops->turns[rule_inner(rule)->loop];
    scan->count = rule->term_count > 0 ? spread_terms(scan) : signs >= 0 || scan->keeps_negative;
}

static size_t keep_where(int64_t *row, const int64_t *keep, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        row[kept] = row[i];
        kept += keep[i] != 0;
    }
    return kept;
}

static size_t drop_negative_results(Scan *scan, size_t count) {
    size_t rows = result_rows(scan);
    int64_t *keep = scan->spares[0];
    for (size_t i = 0; i < count; i++) {
        int64_t signs = 0;
        for (size_t row = 0; row < rows; row++)
            signs |= scan->results[row][i];
        keep[i] = signs >= 0;
    }
    for (size_t row = 0; row < rows; row++)
        keep_where(scan->results[row], keep, count);
    return keep_where(scan->turns, keep, count);
}

// Leaves the moves of the next `count` turns as the block; false if one of them may fail.
static bool try_many(Scan *scan, size_t count) {
    Loops *loops = &scan->loops;
    const Rule *rule = loops->rule;
    const Clause *loop = rule_inner(rule);
    const int64_t *items = loops->items[loop->loop];
    int64_t first = loops->turns[loop->loop];
    for (size_t i = 0; i < count; i++)
        scan->turns[i] = first + (int64_t)i;
    Lanes lanes;
    lanes_start(&lanes, &loops->scope, count);
    size_t rows_used = items != NULL;
    lanes_vary(&lanes, loop->variable,
               items ? memcpy(scan->variables[0], items + first, count * sizeof *items) : scan->turns);
    for (const Clause *clause = loop + 1; clause < rule->clauses + rule->clause_count && lanes.count > 0;
         clause++) {
        int64_t *values = clause->kind == CLAUSE_LET ? scan->variables[rows_used++] : scan->results[0];
        evaluate_lanes(clause->operands[0], &lanes, values, scan->spares);
        if (clause->kind == CLAUSE_LET) {
            lanes_vary(&lanes, clause->variable, values);
            continue;
        }
        for (size_t row = 0; row < rows_used; row++)
            keep_where(scan->variables[row], values, lanes.count);
        lanes.count = keep_where(scan->turns, values, lanes.count);
    }
    int64_t signs = 0;
    for (size_t row = 0; row < result_rows(scan) && lanes.count > 0; row++)
        signs |= evaluate_lanes(rule->result[row], &lanes, scan->results[row], scan->spares);
    bool sound = !loops->scope.failed;
    loops->scope.failed = NULL;
    scan->count = signs < 0 && !scan->keeps_negative ? drop_negative_results(scan, lanes.count) : lanes.count;
    return sound;
}

static uint64_t turns_after_this(const Scan *scan) {
    size_t loop = rule_inner(scan->loops.rule)->loop;
    return (uint64_t)scan->loops.last_turns[loop] - (uint64_t)scan->loops.turns[loop];
}

static void pass_turns(Scan *scan, size_t count) {
    const Clause *loop = rule_inner(scan->loops.rule);
    if (count > turns_after_this(scan))
        scan->phase = SCAN_AFTER_RANGE;
    else
        loops_set_turn(&scan->loops, loop, scan->loops.turns[loop->loop] + (int64_t)count);
}

static void take_turns(Scan *scan) {
    uint64_t more = turns_after_this(scan);
    size_t count = more < scan->stride ? more + 1 : scan->stride;
    scan->stride = scan->stride * STRIDE_GROWTH < LANES ? scan->stride * STRIDE_GROWTH : LANES;
    count = scan->careful > 0 || scan->loops.rule->term_count > 0 ? 1 : count;
    loops_charge(&scan->loops, WORK_PER_BLOCK + count * scan->loops.rule->inner_cost);
    if (count > 1 && !try_many(scan, count)) {
        scan->careful = count;
        count = 1;
    }
    if (count == 1) {
        scan->careful -= scan->careful > 0;
        try_one(scan);
    }
    pass_turns(scan, count);
}

static bool is_worth_narrowing(const Scan *scan, uint64_t least_turns) {
    return scan->may_narrow && scan->phase == SCAN_IN_RANGE && turns_after_this(scan) >= least_turns - 1;
}

// Cuts what is left of the range down to its moves, if they are a stretch, and says whether it did.
static bool narrow(Scan *scan) {
    Loops *loops = &scan->loops;
    const Clause *loop = rule_inner(loops->rule);
    int64_t first = loops->turns[loop->loop];
    scan->may_narrow = false;
    loops_charge(loops, WORK_PER_STRETCH + 4 * loops->rule->inner_cost);
    bool is_stretch = stretch_find(loops->rule, loops->program->width, &loops->scope, &first,
                                   &loops->last_turns[loop->loop], scan->legs);
    loops_set_turn(loops, loop, first);
    if (is_stretch && scan->stretch.count == 0)
        scan->phase = SCAN_AFTER_RANGE;
    return is_stretch;
}

// A try costs as much as hundreds of turns, so it is made only now and then.
static void skip_idle_turns(Scan *scan) {
    Loops *loops = &scan->loops;
    const Clause *loop = rule_inner(loops->rule);
    int64_t turn = loops->turns[loop->loop];
    if (scan->phase == SCAN_IN_RANGE && loop->kind == CLAUSE_RANGE && scan->stride == LANES &&
        (uint64_t)~turn % TURNS_BETWEEN_SKIPS < LANES && turns_after_this(scan) > TURNS_BETWEEN_SKIPS)
        loops_set_turn(loops, loop,
                       rule_skip_idle_turns(loops->rule, &loops->scope, turn, loops->last_turns[loop->loop]));
}

// ---- The scan as a whole

void scan_start(Scan *scan, const Tuple *piece, size_t rule) {
    loops_place(&scan->loops, piece);
    start_rule(scan, &scan->loops.program->rules[rule]);
}

void scan_resume(Scan *scan, const Tuple *piece, const Choice *choice, Resumption where) {
    scan_start(scan, piece, choice->rule);
    loops_restore(&scan->loops, choice);
    scan->phase = SCAN_IN_RANGE;
    scan->is_whole_range = where == RESUME_AT_STRETCH;
    scan->may_narrow = scan->loops.rule->is_straight;
    pass_turns(scan, where == RESUME_AFTER_MOVE);
}

bool scan_next(Scan *scan) {
    for (scan->count = 0; scan->loops.work <= scan->work_limit && find_turn(scan);) {
        bool may_be_long = scan->is_whole_range && scan->least_stretch > 0 &&
                           (scan->takes_splits || scan->loops.rule->leaf_count == 1) &&
                           is_worth_narrowing(scan, scan->least_stretch) && narrow(scan);
        scan->is_whole_range = false;
        if (may_be_long && scan->stretch.count >= scan->least_stretch) {
            scan->phase = SCAN_AFTER_RANGE;
            return true;
        }
        scan->stretch.count = 0;
        if (scan->phase == SCAN_IN_RANGE)
            take_turns(scan);
        if (scan->count > 0)
            return true;
        // The turns that are no moves may go on for 10^18.
        if (is_worth_narrowing(scan, LANES))
            narrow(scan);
        else
            skip_idle_turns(scan);
    }
    return false;
}

bool scan_is_endless(const Scan *scan) {
    const Loops *loops = &scan->loops;
    uint64_t left = 0;
    for (size_t loop = 0; loop < rule_inner(loops->rule)->loop; loop++)
        left |= (uint64_t)loops->last_turns[loop] - (uint64_t)loops->turns[loop];
    return left >> ENDLESS_BITS;
}

void scan_unroll(Scan *scan) {
    scan->stretch.count = 0;
    scan->phase = SCAN_IN_RANGE;
}

void scan_choice(const Scan *scan, uint64_t move, Choice *choice) {
    const Loops *loops = &scan->loops;
    size_t inner = rule_inner(loops->rule)->loop;
    choice->rule = loops->rule->index;
    for (size_t loop = 0; loop < inner; loop++)
        choice->turns[loop] = loops->turns[loop];
    choice->turns[inner] =
        scan->count > 0 ? scan->turns[move] : (int64_t)((uint64_t)loops->turns[inner] + move);
}

size_t scan_leaf_count(const Scan *scan) {
    const Rule *rule = scan->loops.rule;
    return rule->term_count > 0 ? BUFFER_COUNT(scan->spread, int64_t) / scan->loops.program->width
                                : rule->leaf_count;
}

Tuple scan_leaf(const Scan *scan, uint64_t move, size_t leaf) {
    if (scan->count == 0)
        return stretch_piece(&scan->legs[leaf], move);
    Tuple tuple = {0};
    for (size_t axis = 0, width = scan->loops.program->width; axis < width; axis++)
        tuple.at[axis] = scan->loops.rule->term_count > 0
                             ? BUFFER_ITEMS(scan->spread, int64_t)[leaf * width + axis]
                             : scan->results[leaf * width + axis][move];
    return tuple;
}
