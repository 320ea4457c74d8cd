// A ray is only a guess, taken from the corner's moves. Each piece on it is run through the rule, many side
// by side, with the one turn of the last loop that could lead to the target.
#include "rays.h"

#include "grundy/order.h"

enum { MAX_RAYS = 256, LEAST_RAY = 4, MAX_SCAN_WORK = 1 << 20, WORK_PER_RAY = 50, WORK_PER_STEP = 2 };

typedef struct {
    const Rule *rule;
    Scope scope;     // with the values of the outer loops
    Tuple step;      // from the target to the first piece behind it
    uint64_t length; // in steps
    size_t lead;     // an axis along which it moves,
    int64_t slope;   // and how far one turn of the last loop moves the result on it
    uint64_t cost;   // of trying one piece
} Ray;

struct Rays {
    const Workshop *workshop;
    const Box *box;
    Buffer *list; // Ray
    Row *variables, *spares;
    Row values, is_move;
    size_t indexes[LANES];
};

// ---- Finding them

// The outer loops must be able to keep their values for other pieces.
static bool has_fixed_lists(const Rule *rule, uint64_t *cost) {
    *cost = rule->inner_cost;
    for (const Clause *clause = rule->clauses; clause <= rule_inner(rule); clause++) {
        *cost += clause->cost;
        if (clause->kind == CLAUSE_ITEMS || clause->kind == CLAUSE_DIVISORS)
            for (size_t i = 0; i < clause->operand_count; i++)
                if (clause->operands[i]->variables)
                    return false;
    }
    return true;
}

static bool ray_of_stretch(const Scan *scan, const Box *box, Ray *ray) {
    Stretch stretch = search_stretch(scan, &box->corner);
    size_t lead = stretch_lead(&stretch);
    if (!tuple_is_within(&(Tuple){0}, &stretch.step) || !tuple_is_within(&stretch.start, &box->corner))
        return false;
    *ray =
        (Ray){.rule = scan->loops.rule,
              .scope = scan->loops.scope,
              .step = stretch.step,
              .length = (uint64_t)((box->corner.at[lead] - stretch.start.at[lead]) / stretch.step.at[lead]),
              .lead = lead,
              .slope = scan->stretch.step.at[lead]};
    Tuple end = stretch_piece(&stretch, ray->length);
    return tuple_equal(&end, &box->corner) && has_fixed_lists(ray->rule, &ray->cost);
}

static void scan_corner(Job *job, Rays *rays, Lines lines) {
    const Workshop *workshop = rays->workshop;
    Scan scan;
    workshop_scan(job, workshop, SEEK_WINNERS, &scan);
    scan.least_stretch = LEAST_RAY;
    scan.work_limit = MAX_SCAN_WORK / workshop->program->rule_count;
    for (size_t rule = 0; rule < workshop->program->rule_count; rule++) {
        scan.rule_end = rule + 1;
        scan_start(&scan, &rays->box->corner, rule);
        while (!lines.is_lined[rule] && workshop->program->rules[rule].is_straight &&
               rays_count(rays) < MAX_RAYS && scan_next(&scan)) {
            Ray ray;
            if (scan.count == 0 && ray_of_stretch(&scan, rays->box, &ray))
                *BUFFER_PUSH(rays->list, Ray) = ray;
        }
    }
}

Rays *rays_find(Job *job, const Workshop *workshop, const Box *box, Lines lines) {
    Rays *rays = JOB_ARRAY(job, Rays, 1);
    rays->workshop = workshop;
    rays->box = box;
    rays->list = buffer_create(job);
    rays->variables = JOB_ARRAY(job, Row, MAX_VARIABLES + workshop->program->spares + 1);
    rays->spares = rays->variables + MAX_VARIABLES;
    scan_corner(job, rays, lines);
    return rays;
}

size_t rays_count(const Rays *rays) {
    return BUFFER_COUNT(rays->list, Ray);
}

unsigned rays_long_axes(const Rays *rays) {
    unsigned axes = 0;
    for (size_t axis = 0; axis < rays->box->width; axis++) {
        uint64_t side = (uint64_t)rays->box->corner.at[axis];
        axes |= (unsigned)(side < LEAST_RAY) << axis;
        for (size_t i = 0; i < rays_count(rays); i++) {
            const Ray *ray = &BUFFER_ITEMS(rays->list, Ray)[i];
            axes |= (unsigned)(ray->lead == axis && ray->length >= side / 2) << axis;
        }
    }
    return axes;
}

// ---- Following them

static const int64_t *evaluate_row(Rays *rays, const Expression *expression, const Lanes *lanes) {
    evaluate_lanes(expression, lanes, rays->values, rays->spares);
    return rays->values;
}

static void evaluate_let(Rays *rays, const Clause *let, Lanes *lanes) {
    evaluate_lanes(let->operands[0], lanes, rays->variables[let->variable], rays->spares);
    lanes_vary(lanes, let->variable, rays->variables[let->variable]);
}

// The result is a line in the last loop's variable, so its value at turn 0 gives the turn that hits the
// target.
static void aim_turns(Rays *rays, const Ray *ray, Lanes *lanes, const Tuple *target) {
    const Rule *rule = ray->rule;
    size_t variable = rule_inner(rule)->variable;
    lanes->scope->variables[variable] = 0;
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++)
        if (clause->kind == CLAUSE_LET)
            evaluate_let(rays, clause, lanes);
    const int64_t *at_zero = evaluate_row(rays, rule->result[ray->lead], lanes);
    int64_t *turns = rays->variables[variable];
    uint64_t wanted = (uint64_t)target->at[ray->lead], sign = ray->slope > 0 ? 1 : UINT64_MAX;
    for (size_t i = 0; i < lanes->count; i++)
        turns[i] = (int64_t)((wanted - (uint64_t)at_zero[i]) * sign);
    for (size_t i = 0; ray->step.at[ray->lead] > 1 && i < lanes->count; i++)
        turns[i] /= ray->step.at[ray->lead];
    lanes_vary(lanes, variable, turns);
    lanes->scope->failed = NULL;
}

// Keeps the lanes in which the loop's value is on the right side of one end of its range.
static void check_bound(Rays *rays, const Clause *loop, size_t end, const Lanes *lanes) {
    const Expression *bound = loop->operands[end];
    bool varies = lanes->varying & variable_bit(loop->variable);
    if (!varies && !bound->variables)
        return;
    const int64_t *bounds = evaluate_row(rays, bound, lanes), *turns = rays->variables[loop->variable];
    for (size_t i = 0; i < lanes->count; i++) {
        int64_t turn = varies ? turns[i] : lanes->scope->variables[loop->variable];
        rays->is_move[i] &= end == 0 ? turn >= bounds[i] : turn <= bounds[i];
    }
}

// Sets `is_move` for the pieces in the first rows of `variables`.
static void check_moves(Rays *rays, Ray *ray, size_t count, const Tuple *target) {
    const Rule *rule = ray->rule;
    Lanes lanes;
    lanes_start(&lanes, &ray->scope, count);
    for (size_t axis = 0; axis < rays->box->width; axis++) {
        ray->scope.variables[axis] = target->at[axis];
        if (ray->step.at[axis] != 0)
            lanes_vary(&lanes, axis, rays->variables[axis]);
    }
    aim_turns(rays, ray, &lanes, target);
    for (size_t i = 0; i < count; i++)
        rays->is_move[i] = true;
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        const int64_t *holds =
            clause->kind == CLAUSE_IF ? evaluate_row(rays, clause->operands[0], &lanes) : NULL;
        for (size_t i = 0; holds && i < count; i++)
            rays->is_move[i] &= holds[i] != 0;
        if (clause->kind == CLAUSE_LET)
            evaluate_let(rays, clause, &lanes);
        for (size_t end = 0; clause->kind == CLAUSE_RANGE && end < 2; end++)
            check_bound(rays, clause, end, &lanes);
    }
    for (size_t axis = 0; axis < rays->box->width; axis++) {
        const int64_t *result = evaluate_row(rays, rule->result[axis], &lanes);
        for (size_t i = 0; i < count; i++)
            rays->is_move[i] &= result[i] == target->at[axis];
    }
    if (ray->scope.failed)
        memset(rays->is_move, 0, sizeof rays->is_move);
}

static void follow(Job *job, Rays *rays, Ray *ray, const Tuple *target, uint64_t *bits) {
    const Box *box = rays->box;
    uint64_t length = ray->length;
    for (size_t axis = 0; axis < box->width; axis++)
        if (ray->step.at[axis] != 0)
            length =
                size_min(length, (uint64_t)((box->corner.at[axis] - target->at[axis]) / ray->step.at[axis]));
    size_t index = box_index(box, target), stride = box_index(box, &ray->step);
    job_charge(job, WORK_PER_RAY + WORK_PER_STEP * length);
    for (uint64_t steps = 0; steps < length;) {
        size_t count = 0;
        while (steps < length && count < LANES) {
            rays->indexes[count] = index += stride;
            rays->values[count] = (int64_t)++steps;
            count += !(bits[index / 64] >> index % 64 & 1);
        }
        if (count == 0)
            return;
        job_charge(job, count * ray->cost);
        for (size_t axis = 0; axis < box->width; axis++)
            for (size_t i = 0; ray->step.at[axis] != 0 && i < count; i++)
                rays->variables[axis][i] = target->at[axis] + rays->values[i] * ray->step.at[axis];
        check_moves(rays, ray, count, target);
        for (size_t i = 0; i < count; i++)
            bits[rays->indexes[i] / 64] |= (uint64_t)rays->is_move[i] << rays->indexes[i] % 64;
    }
}

void rays_mark(Job *job, Rays *rays, const Tuple *target, uint64_t *bits) {
    for (size_t i = 0; i < rays_count(rays); i++)
        follow(job, rays, &BUFFER_ITEMS(rays->list, Ray)[i], target, bits);
}
