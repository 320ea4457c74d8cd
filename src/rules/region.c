// Fourier and Motzkin's elimination, with each inequality rounded to the integers. Whether a step keeps
// exactly the integer points is told as in Pugh's Omega test.
#include "region.h"

#include "arithmetic.h"

#include "grundy/bits.h"

#include <stdlib.h>

// With these bounds, two inequalities can be combined without overflow.
enum { MAX_TIMES = 1 << 14, MAX_INEQUALITIES = 128, WORK_PER_INEQUALITY = 30 };
#define MAX_CONSTANT ((Wide)1 << 100)

// NOLINTBEGIN(bugprone-macro-parentheses): `row` is declared
#define FOR_EACH_INEQUALITY(row, region) for (const Inequality *row = (region).first; row; row = row->next)
// NOLINTEND(bugprone-macro-parentheses)

static bool are_parallel(const Inequality *a, const Inequality *b) {
    return memcmp(a->times, b->times, sizeof a->times) == 0;
}

Region region_with(Job *job, Region region, Inequality inequality) {
    job_charge(job, WORK_PER_INEQUALITY);
    uint64_t divisor = 0;
    int32_t largest = 0;
    for (size_t u = 0; u < REGION_WIDTH; u++)
        largest = abs(inequality.times[u]) > largest ? abs(inequality.times[u]) : largest;
    for (size_t u = 0; largest > 1 && u < REGION_WIDTH; u++)
        divisor = word_gcd(divisor, (uint64_t)abs(inequality.times[u]));
    for (size_t u = 0; divisor > 1 && u < REGION_WIDTH; u++)
        inequality.times[u] /= (int32_t)divisor;
    inequality.constant = wide_floor_divide(inequality.constant, divisor ? divisor : 1);
    region.is_empty |= largest == 0 && inequality.constant < 0;
    size_t count = 0;
    FOR_EACH_INEQUALITY (row, region) {
        if (are_parallel(row, &inequality) && row->constant <= inequality.constant)
            return region;
        count++;
    }
    job_charge(job, count);
    if (largest == 0)
        return region;
    if (largest > MAX_TIMES || wide_max(inequality.constant, -inequality.constant) > MAX_CONSTANT ||
        count == MAX_INEQUALITIES) {
        region.is_loose = true;
        return region;
    }
    inequality.next = region.first;
    region.first = job_copy(job, &inequality, 1, sizeof inequality);
    return region;
}

Region region_with_sum(Job *job, Region region, int sign, Sum sum) {
    Inequality inequality = {.constant = sign * sum.constant};
    for (const Term *term = sum.terms; term < sum.terms + sum.count; term++) {
        if (term->unknown >= REGION_WIDTH || llabs(term->times) > MAX_TIMES) {
            region.is_loose = true;
            return region;
        }
        inequality.times[term->unknown] = sign * (int32_t)term->times;
    }
    return region_with(job, region, inequality);
}

Region region_within(Job *job, Region region, size_t unknown, Wide least, Wide most) {
    Inequality above = {.constant = -least}, below = {.constant = most};
    above.times[unknown] = 1;
    below.times[unknown] = -1;
    region = region_with(job, region, above);
    return most < INT64_MAX ? region_with(job, region, below) : region;
}

Region region_meet(Job *job, Region a, Region b) {
    a.is_empty |= b.is_empty;
    a.is_loose |= b.is_loose;
    FOR_EACH_INEQUALITY (row, b)
        a = region_with(job, a, *row);
    return a;
}

// ---- Shadows

// The sum of multiples of a lower and an upper bound on the unknown, in which it cancels.
static Inequality cancel(const Inequality *lower, const Inequality *upper, size_t unknown) {
    int32_t a = lower->times[unknown], b = -upper->times[unknown];
    Inequality sum = {.constant = b * lower->constant + a * upper->constant};
    for (size_t u = 0; u < REGION_WIDTH; u++)
        sum.times[u] = b * lower->times[u] + a * upper->times[u];
    return sum;
}

static bool is_constant(const Inequality *inequality) {
    return are_parallel(inequality, &(Inequality){0});
}

// Two bounds that say what the unknown equals, so that they need be combined only with the others.
static void find_equation(Region region, size_t unknown, const Inequality *equation[2]) {
    FOR_EACH_INEQUALITY (lower, region) {
        for (const Inequality *upper = region.first; upper && lower->times[unknown] == 1;
             upper = upper->next) {
            if (upper->times[unknown] != -1 || upper->constant != -lower->constant)
                continue;
            Inequality sum = cancel(lower, upper, unknown);
            if (is_constant(&sum)) {
                equation[0] = lower;
                equation[1] = upper;
                return;
            }
        }
    }
}

// An integer lies between two bounds if either has the factor 1, or if they are always far enough apart.
static Region eliminate(Job *job, Region region, size_t unknown) {
    Region shadow = {NULL, region.is_empty, region.is_loose};
    const Inequality *equation[2] = {0};
    find_equation(region, unknown, equation);
    FOR_EACH_INEQUALITY (lower, region) {
        if (lower->times[unknown] == 0)
            shadow = region_with(job, shadow, *lower);
        for (const Inequality *upper = region.first; upper && lower->times[unknown] > 0;
             upper = upper->next) {
            if (upper->times[unknown] >= 0 || (equation[0] && lower != equation[0] && upper != equation[1]))
                continue;
            Inequality sum = cancel(lower, upper, unknown);
            int32_t gap = (lower->times[unknown] - 1) * (-upper->times[unknown] - 1);
            shadow.is_loose |= gap > 0 && !(is_constant(&sum) && sum.constant >= gap);
            shadow = region_with(job, shadow, sum);
        }
    }
    return shadow;
}

Region region_without(Job *job, Region region, uint32_t unknowns) {
    uint32_t used = 0;
    FOR_EACH_INEQUALITY (row, region)
        for (size_t u = 0; u < REGION_WIDTH; u++)
            used |= (uint32_t)(row->times[u] != 0) << u;
    for (unknowns &= used; unknowns && !region.is_empty; unknowns -= 1U << bits_highest(unknowns))
        region = eliminate(job, region, bits_highest(unknowns));
    return region;
}

bool region_may_exist(Job *job, Region region) {
    JobMark mark = job_mark(job);
    bool may_exist = !region_without(job, region, UINT32_MAX).is_empty;
    job_rewind(job, mark);
    return may_exist;
}

Span region_bounds(Job *job, Region region, size_t unknown) {
    Span bounds = {0, -MAX_CONSTANT, MAX_CONSTANT};
    region = region_without(job, region, ~(1U << unknown));
    FOR_EACH_INEQUALITY (row, region) {
        if (row->times[unknown] > 0)
            bounds.least = wide_max(bounds.least, -row->constant);
        else
            bounds.most = wide_min(bounds.most, row->constant);
    }
    return region.is_empty ? (Span){0, 1, 0} : bounds;
}

// What is outside the first cover falls into a part for each of its inequalities.
bool region_is_covered(Job *job, Region region, const Region *covers, size_t count) {
    if (!region_may_exist(job, region))
        return true;
    if (count == 0)
        return false;
    if (covers->is_empty || (count > 1 && !region_may_exist(job, region_meet(job, region, *covers))))
        return region_is_covered(job, region, covers + 1, count - 1);
    JobMark mark = job_mark(job);
    bool is_covered = true;
    for (const Inequality *row = covers->first; row && is_covered; row = row->next) {
        Region inside = region_with(job, region, *row);
        Inequality outside = {.constant = -row->constant - 1};
        for (size_t u = 0; u < REGION_WIDTH; u++)
            outside.times[u] = -row->times[u];
        is_covered = (inside.first == region.first && !inside.is_loose) ||
                     region_is_covered(job, region_with(job, region, outside), covers + 1, count - 1);
        region = inside;
    }
    job_rewind(job, mark);
    return is_covered;
}

// ---- The cases of a guard

// Guards that must still be made to hold, or to fail.
typedef struct Agenda {
    const Guard *guard;
    bool holds;
    const struct Agenda *next;
} Agenda;

typedef struct {
    Job *job;
    bool (*visit)(Job *job, Region region, void *context);
    void *context;
} Visitor;

static bool visit_cases(const Visitor *visitor, Region region, const Agenda *agenda);

static bool visit_either(const Visitor *visitor, Region region, const Agenda *first, const Agenda *second) {
    if (!region_may_exist(visitor->job, region))
        return true;
    JobMark mark = job_mark(visitor->job);
    bool goes_on = visit_cases(visitor, region, first);
    job_rewind(visitor->job, mark);
    return goes_on && visit_cases(visitor, region, second);
}

static bool visit_cases(const Visitor *visitor, Region region, const Agenda *agenda) {
    Job *job = visitor->job;
    if (!agenda)
        return !region_may_exist(job, region) || visitor->visit(job, region, visitor->context);
    const Guard *guard = agenda->guard;
    const Agenda *next = agenda->next;
    bool holds = agenda->holds;
    Sum less_one = {guard->sum.terms, guard->sum.count, guard->sum.constant - 1};
    Sum plus_one = {guard->sum.terms, guard->sum.count, guard->sum.constant + 1};
    switch (guard->kind) {
    case GUARD_NATURAL:
        return visit_cases(visitor,
                           region_with_sum(job, region, holds ? 1 : -1, holds ? guard->sum : plus_one), next);
    case GUARD_ZERO:
        if (holds)
            return visit_cases(
                visitor, region_with_sum(job, region_with_sum(job, region, 1, guard->sum), -1, guard->sum),
                next);
        return visit_either(visitor, region, &(Agenda){&(Guard){GUARD_NATURAL, less_one}, true, next},
                            &(Agenda){&(Guard){GUARD_NATURAL, guard->sum}, false, next});
    case GUARD_NOT:
        return visit_cases(visitor, region, &(Agenda){guard->operands[0], !holds, next});
    case GUARD_AND:
    case GUARD_OR: {
        Agenda second = {guard->operands[1], holds, next}, first = {guard->operands[0], holds, next};
        if (holds != (guard->kind == GUARD_AND))
            return visit_either(visitor, region, &first, &second);
        first.next = &second;
        return visit_cases(visitor, region, &first);
    }
    case GUARD_SOME: // it may hold or not, and its witness has made the region loose
        return visit_cases(visitor, region, next);
    default:
        return holds != (guard->kind == GUARD_TRUE) || visit_cases(visitor, region, next);
    }
}

bool region_visit_cases(Job *job, const Branch *branch, const Guard *condition,
                        bool (*visit)(Job *job, Region region, void *context), void *context) {
    Region region = {0};
    const Guard *all = guard_and(job, condition, branch->guard);
    for (size_t u = 0; u < branch->unknown_count; u++) {
        all = u < REGION_WIDTH ? guard_and(job, all, branch->unknowns[u].definition) : all;
        region.is_loose |= branch->unknowns[u].kind >= UNKNOWN_BITS || u >= REGION_WIDTH;
        if (branch->unknowns[u].kind == UNKNOWN_COORDINATE)
            region = region_with_sum(job, region, 1, sum_of_unknown(job, u));
    }
    return visit_cases(&(Visitor){job, visit, context}, region, &(Agenda){all, true});
}
