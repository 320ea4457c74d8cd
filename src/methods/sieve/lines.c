// A branch of a rule is a line if what it takes from the piece is a constant plus t times a step, where t is
// its one loop's variable, perhaps negated, plus a sum of coordinates. The least t of any move gives the
// offset. It is then left to show that no greater t fails the branch's guard while it leaves a piece.
#include "lines.h"

#include "rules/region.h"

#include "grundy/buffer.h"

#include <stdlib.h>

enum { MAX_LINES = 256 };
#define MAX_TAKE ((Wide)1 << 40)

typedef struct {
    Sum turn;     // t
    Line at_zero; // with the offset for t = 0, which may be negative
} Course;

// SIZE_MAX unless the branch has just one loop, and its other unknowns follow from that and the piece.
static size_t only_loop(const Branch *branch) {
    size_t loop = SIZE_MAX;
    for (size_t u = 0; u < branch->unknown_count; u++) {
        UnknownKind kind = branch->unknowns[u].kind;
        if (kind > UNKNOWN_DEFINED || (kind == UNKNOWN_LOOP && loop != SIZE_MAX))
            return SIZE_MAX;
        loop = kind == UNKNOWN_LOOP ? u : loop;
    }
    return loop;
}

static int64_t factor_of(Sum sum, size_t unknown) {
    for (size_t i = 0; i < sum.count; i++)
        if (sum.terms[i].unknown == unknown)
            return sum.terms[i].times;
    return 0;
}

static bool find_course(Job *job, const Branch *branch, size_t width, Course *course) {
    size_t loop = only_loop(branch);
    if (loop == SIZE_MAX || branch->obstacle.what || branch->rule->leaf_count != 1)
        return false;
    *course = (Course){0};
    Sum takes[MAX_WIDTH];
    for (size_t axis = 0; axis < width; axis++) {
        if (!sum_combine(job, sum_of_unknown(job, axis), -1, branch->leaves[axis], &takes[axis]))
            return false;
        int64_t step = course->at_zero.step.at[axis] = llabs(factor_of(takes[axis], loop));
        if (step == 0 || course->turn.count > 0)
            continue;
        Term *terms = job_copy(job, takes[axis].terms, takes[axis].count, sizeof *terms);
        course->turn = (Sum){terms, takes[axis].count};
        for (Term *term = terms; term < terms + course->turn.count; term++) {
            term->times /= step;
            if (term->times == 0 || (term->unknown >= width && term->unknown != loop))
                return false;
        }
    }
    for (size_t axis = 0; axis < width; axis++) {
        Sum rest;
        if (!sum_combine(job, takes[axis], -course->at_zero.step.at[axis], course->turn, &rest) ||
            rest.count > 0 || wide_max(rest.constant, -rest.constant) > MAX_TAKE)
            return false;
        course->at_zero.offset.at[axis] = (int64_t)rest.constant;
    }
    return course->turn.count > 0;
}

// ---- The proof

typedef struct {
    size_t unknown;
    Wide least;
} Bound;

static bool lower_bound(Job *job, Region region, void *context) {
    Bound *bound = context;
    bound->least = wide_min(bound->least, region_bounds(job, region, bound->unknown).least);
    return true;
}

static bool stop(Job *job, Region region, void *context) {
    return false;
}

static const Guard *within(Job *job, const Box *box) {
    const Guard *guard = &guard_true;
    for (size_t axis = 0; axis < box->width; axis++)
        guard = guard_and(job, guard,
                          guard_compare(job, sum_of_unknown(job, axis), OP_LESS_EQUAL,
                                        sum_of_number(box->corner.at[axis])));
    return guard;
}

// No move in the box has a lower t.
static Wide least_turn(Job *job, const Branch *branch, const Box *box, Sum turn) {
    Bound bound = {branch->unknown_count, MAX_TAKE};
    const Guard *is_turn = guard_compare(job, sum_of_unknown(job, bound.unknown), OP_EQUAL, turn);
    region_visit_cases(job, branch, guard_and(job, within(job, box), is_turn), lower_bound, &bound);
    return bound.least;
}

static bool has_no_gap(Job *job, const Branch *branch, const Box *box, Sum turn, Wide least) {
    Branch refused = *branch;
    refused.guard = guard_not(job, branch->guard);
    const Guard *is_on_line =
        guard_and(job, within(job, box), guard_compare(job, turn, OP_GREATER_EQUAL, sum_of_number(least)));
    for (size_t axis = 0; axis < box->width; axis++)
        is_on_line = guard_and(job, is_on_line,
                               guard_compare(job, branch->leaves[axis], OP_GREATER_EQUAL, sum_of_number(0)));
    return region_visit_cases(job, &refused, is_on_line, stop, NULL);
}

typedef struct {
    const Box *box;
    Buffer *lines;
} Finder;

// False if it is none. One that has no move in the box is left out.
static bool add_line(Job *job, const Branch *branch, void *context) {
    Finder *finder = context;
    const Box *box = finder->box;
    Course course;
    if (BUFFER_COUNT(finder->lines, Line) == MAX_LINES || !find_course(job, branch, box->width, &course))
        return false;
    Wide least = least_turn(job, branch, box, course.turn);
    if (least <= -MAX_TAKE)
        return false;
    Line line = course.at_zero;
    bool is_natural = true;
    for (size_t axis = 0; axis < box->width; axis++) {
        Wide offset = line.offset.at[axis] + least * line.step.at[axis];
        if (offset > box->corner.at[axis])
            return true;
        is_natural &= offset >= 0;
        line.offset.at[axis] = (int64_t)wide_max(offset, 0);
    }
    if (!is_natural || tuple_equal(&line.offset, &(Tuple){0}) ||
        !has_no_gap(job, branch, box, course.turn, least))
        return false;
    *BUFFER_PUSH(finder->lines, Line) = line;
    return true;
}

Lines lines_find(Job *job, const Program *program, const Box *box) {
    Finder finder = {box, buffer_create(job)};
    bool *is_lined = JOB_ARRAY(job, bool, program->rule_count);
    for (size_t rule = 0; rule < program->rule_count; rule++) {
        Program alone = *program;
        alone.rules += rule;
        alone.rule_count = 1;
        size_t size = finder.lines->size;
        is_lined[rule] = linear_visit(job, &alone, FEW_TURNS, add_line, &finder);
        finder.lines->size = is_lined[rule] ? finder.lines->size : size;
    }
    return (Lines){BUFFER_ITEMS(finder.lines, Line), BUFFER_COUNT(finder.lines, Line), is_lined};
}
