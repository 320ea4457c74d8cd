// One of the piece's first moves shifts it by some step. The pieces that lie x such steps further on are then
// run through the same move as spans, for every x that the line could need. If the move is legal for all of
// them, and takes each further along, the line is at least as long as the range of x allows.
#include "horizon.h"

#include "rules/span.h"

#include "grundy/bits.h"

enum {
    MOVES_TRIED = 4,  // of each rule
    MAX_WOBBLE = 256, // how far a move of varying length, such as n - popcount(n), may go
    MAX_WORK = 1 << 16,
    WORK_PER_TRY = 1000,
};

typedef struct {
    Tuple step;
    int64_t most_steps; // that one move may take
} Course;

// The value that the loop has in the same turn, counted from its nearer end; false unless it surely has one.
static bool follow_loop(SpanScope *scope, const Loops *move, const Clause *loop, Span *value) {
    int64_t turn = move->turns[loop->loop];
    if (loop->kind == CLAUSE_RANGE) {
        Span first = span_of(loop->operands[0], scope), last = span_of(loop->operands[1], scope);
        Scope at_piece = move->scope;
        Wide after_first = (Wide)turn - evaluate(loop->operands[0], &at_piece);
        Wide before_last = (Wide)move->last_turns[loop->loop] - turn;
        bool from_first = after_first <= before_last;
        *value = from_first ? span_minus(first, span_line(0, -after_first))
                            : span_minus(last, span_line(0, before_last));
        return span_bounds(scope, span_minus(last, first)).least >= (from_first ? after_first : before_last);
    }
    *value = span_line(0, move->scope.variables[loop->variable]);
    if (loop->kind == CLAUSE_DIVISORS)
        return turn == 0 && span_bounds(scope, span_of(loop->operands[0], scope)).least >= 1;
    // Any item will do, but none may fail.
    for (size_t i = 0; i < loop->operand_count; i++) {
        Span item = span_of(loop->operands[i], scope);
        *value = i <= (size_t)turn ? item : *value;
    }
    return true;
}

static bool follow_clauses(SpanScope *scope, const Loops *move) {
    const Rule *rule = move->rule;
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        Span value = clause_is_loop(clause) ? (Span){0} : span_of(clause->operands[0], scope);
        if ((clause_is_loop(clause) && !follow_loop(scope, move, clause, &value)) || scope->trouble ||
            (clause->kind == CLAUSE_IF && span_truth(scope, value) != TRUTH_ALWAYS))
            return false;
        if (clause->kind != CLAUSE_IF)
            span_assign(scope, clause->variable, value);
    }
    return true;
}

// `move` stands at a move of the piece. Whether its new piece `leaf` can go on along the course, until this
// many moves have been made.
static bool goes_on(const Loops *move, size_t leaf, const Course *course, size_t moves) {
    size_t width = move->program->width;
    Span spans[MAX_VARIABLES];
    SpanScope scope = {.exact = &(Scope){.failed = NULL}, .spans = spans};
    span_begin(&scope, 0, (int64_t)(moves - 1) * course->most_steps);
    for (size_t axis = 0; axis < width; axis++) {
        Span coordinate = span_line(course->step.at[axis], move->scope.variables[axis]);
        Span bounds = span_bounds(&scope, coordinate);
        if (bounds.least < 0 || bounds.most > INT64_MAX)
            return false;
        span_assign(&scope, axis, coordinate);
    }
    if (!follow_clauses(&scope, move))
        return false;
    for (size_t row = 0; row < move->rule->leaf_count * width; row++) {
        Span coordinate = span_of(move->rule->result[row], &scope);
        Span shift = span_bounds(&scope, span_minus(coordinate, spans[row % width]));
        Wide one = course->step.at[row % width], most = one * course->most_steps;
        bool keeps_course = shift.least >= (one < 0 ? most : one) && shift.most <= (one < 0 ? one : most);
        if (scope.trouble || span_bounds(&scope, coordinate).least < 0 ||
            (row / width == leaf && !keeps_course))
            return false;
    }
    return true;
}

static bool can_repeat(const Loops *move, size_t leaf) {
    size_t width = move->program->width, moving_axes = 0;
    Scope scope = move->scope;
    Course exact = {.most_steps = 1}, wobbly = {.most_steps = MAX_WOBBLE};
    for (size_t axis = 0; axis < width; axis++) {
        int64_t step = evaluate(move->rule->result[leaf * width + axis], &scope) - scope.variables[axis];
        exact.step.at[axis] = step;
        wobbly.step.at[axis] = (step > 0) - (step < 0);
        moving_axes += step != 0;
    }
    return moving_axes > 0 && (goes_on(move, leaf, &exact, memo_most_pieces()) ||
                               (moving_axes == 1 && goes_on(move, leaf, &wobbly, memo_most_pieces())));
}

typedef struct {
    const Workshop *workshop;
    const Tuple *piece;
    size_t rule;
    bool is_too_far;
} Lookout;

static void try_rule(Job *job, void *context) {
    Lookout *lookout = context;
    const Workshop *workshop = lookout->workshop;
    Scan scan;
    scan_open(job, &scan, workshop->program, workshop->rules->origin, workshop->lists);
    scan.rule_end = lookout->rule + 1;
    scan.work_limit = MAX_WORK;
    scan_start(&scan, lookout->piece, lookout->rule);
    for (size_t tried = 0; tried < MOVES_TRIED && !lookout->is_too_far && scan_next(&scan); tried++) {
        Choice choice;
        scan_choice(&scan, 0, &choice);
        scan_resume(&scan, lookout->piece, &choice, RESUME_AT_MOVE);
        for (size_t leaf = 0; leaf < scan.loops.rule->leaf_count && !lookout->is_too_far; leaf++) {
            job_charge(job, WORK_PER_TRY);
            lookout->is_too_far = can_repeat(&scan.loops, leaf);
        }
        scan_resume(&scan, lookout->piece, &choice, RESUME_AFTER_MOVE);
    }
}

bool horizon_is_too_far(Job *job, const Workshop *workshop, const Tuple *piece) {
    Lookout lookout = {workshop, piece};
    for (; lookout.rule < workshop->program->rule_count && !lookout.is_too_far; lookout.rule++) {
        JobMark mark = job_mark(job);
        // A fault is for the search to report, in its own order.
        if (workshop->program->rules[lookout.rule].leaf_count > 0 && !job_try(job, try_rule, &lookout) &&
            job->error.code != ERROR_BAD_RULE)
            job_fail_again(job);
        job_rewind(job, mark);
    }
    return lookout.is_too_far;
}

size_t horizon_count_repeats(const Loops *move, const Tuple *step) {
    Course course = {*step, .most_steps = 1};
    size_t repeats = 0;
    for (size_t more = (size_t)1 << bits_highest(memo_most_pieces()); more > 0; more /= 2)
        repeats += goes_on(move, 0, &course, repeats + more) ? more : 0;
    return repeats;
}
