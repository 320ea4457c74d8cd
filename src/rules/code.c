// Each case of each branch is a region of takes and parts. A digit has bit j if those regions, with the parts
// in any order, cover all ways to leave j heaps, and lacks it if they meet none. Anything between is no code.
#include "code.h"

#include "facts.h"
#include "region.h"

#include "grundy/kernels.h"

enum {
    MAX_PARTS = 3,
    FIRST_PART = REGION_WIDTH - 1 - MAX_PARTS, // the unknowns for the parts, smallest first, and the take
    TAKE = REGION_WIDTH - 1,
    POOLED_CASES = 128, // more than these are judged in groups, each of which must be a code by itself
    SHORT_RANGE = 4096,
    MAX_WAYS = 1024,
    MAX_PEELED = 256,
    EFFORT = 1 << 26,
    EFFORT_PER_ITEM = 1 << 8,
};

typedef struct {
    size_t first_row, end_row;
    Span takes;
} Case;

typedef struct {
    const Program *program;
    Code *code;
    Buffer *cases, *rows; // the pool. The job rewinds between branches, so regions are kept as Inequality.
    const Branch *branch;
    bool has_ways, may_unroll, is_code;
} Reading;

// All ways to take from `first` to `last`, and leave this many heaps.
static Region splits_of(Job *job, Wide first, Wide last, size_t heaps) {
    Region region = region_within(job, (Region){0}, TAKE, first, last);
    for (size_t part = FIRST_PART; part < TAKE; part++) {
        bool is_heap = part + heaps >= TAKE;
        region = region_within(job, region, part, is_heap, is_heap ? INT64_MAX : 0);
        Inequality ascends = {0};
        ascends.times[part] = 1;
        ascends.times[part - 1] = -1;
        region = part + heaps > TAKE ? region_with(job, region, ascends) : region;
    }
    return region;
}

// ---- Judging the pool

// The regions of the cases from this one on that may have the take.
static Region *regions_at(Job *job, const Reading *reading, size_t from, Wide take, size_t *count) {
    const Case *cases = BUFFER_ITEMS(reading->cases, Case), *end = cases + BUFFER_COUNT(reading->cases, Case);
    Region *regions = JOB_ARRAY(job, Region, (size_t)(end - cases));
    job_charge(job, (size_t)(end - cases));
    *count = 0;
    for (const Case *at = cases + from; at < end; at++) {
        if (take < at->takes.least || take > at->takes.most)
            continue;
        Region region = {0};
        for (size_t row = at->first_row; row < at->end_row; row++)
            region = region_with(job, region, BUFFER_ITEMS(reading->rows, Inequality)[row]);
        regions[(*count)++] = region;
    }
    return regions;
}

static bool meets_any(Job *job, Region region, const Region *others, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (region_may_exist(job, region_meet(job, region, others[i])))
            return true;
    return false;
}

// No case starts or ends within the takes. False unless they have one digit.
static bool add_run(Job *job, Reading *reading, Wide first, Wide last) {
    JobMark mark = job_mark(job);
    TakeRun run = {(int64_t)first, (int64_t)last};
    size_t count;
    const Region *regions = regions_at(job, reading, 0, first, &count);
    bool has_digit = true;
    for (size_t heaps = 0; count > 0 && heaps <= reading->program->result_rows && has_digit; heaps++) {
        Region splits = splits_of(job, first, last, heaps);
        if (region_is_covered(job, splits, regions, count))
            run.digit |= 1U << heaps;
        else
            has_digit = !meets_any(job, splits, regions, count);
    }
    job_rewind(job, mark);
    has_digit &= first > 0 || run.digit % 4 == 0; // a move that takes nothing must split the heap
    if (has_digit && run.digit)
        *BUFFER_PUSH(reading->code->runs, TakeRun) = run;
    return has_digit;
}

// Where the run that starts with this take ends.
static Wide end_of_run(const Reading *reading, Wide first) {
    Wide last = first == 0 ? 0 : INT64_MAX;
    for (size_t i = 0; i < BUFFER_COUNT(reading->cases, Case); i++) {
        Span takes = BUFFER_ITEMS(reading->cases, Case)[i].takes;
        last = takes.least > first   ? wide_min(last, takes.least - 1)
               : takes.most >= first ? wide_min(last, takes.most)
                                     : last;
    }
    return last;
}

// A condition on the heap sets the first takes of a run apart, so those are tried singly.
static bool judge_pool(Job *job, Reading *reading) {
    size_t peeled = 0;
    for (Wide first = 0, last; first <= INT64_MAX; first = last + 1) {
        last = end_of_run(reading, first);
        if (add_run(job, reading, first, last))
            continue;
        if (first == last || peeled++ == MAX_PEELED || !add_run(job, reading, first, first))
            return false;
        last = first;
    }
    reading->cases->size = reading->rows->size = 0;
    return true;
}

// ---- Filling the pool

static void pool_in_order(Reading *reading, Region region, Span takes, const uint8_t order[MAX_PARTS]) {
    size_t first_row = BUFFER_COUNT(reading->rows, Inequality);
    for (const Inequality *row = region.first; row; row = row->next) {
        Inequality *copy = BUFFER_PUSH(reading->rows, Inequality);
        *copy = *row;
        for (size_t part = 0; part < MAX_PARTS; part++)
            copy->times[FIRST_PART + order[part]] = row->times[FIRST_PART + part];
    }
    *BUFFER_PUSH(reading->cases, Case) = (Case){first_row, BUFFER_COUNT(reading->rows, Inequality), takes};
}

static Region with_equation(Job *job, Region region, size_t unknown, Sum value) {
    Sum difference;
    region.is_loose |= !sum_combine(job, value, -1, sum_of_unknown(job, unknown), &difference);
    return region_with_sum(job, region_with_sum(job, region, 1, difference), -1, difference);
}

// The leaves are the last parts, and the others are 0.
static bool pool_case(Job *job, Region region, void *context) {
    static const uint8_t orders[][MAX_PARTS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                                {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    Reading *reading = context;
    const Branch *branch = reading->branch;
    size_t count = branch->rule->leaf_count;
    Sum take = sum_of_unknown(job, 0);
    for (size_t part = FIRST_PART; part < TAKE; part++) {
        region = with_equation(job, region, part,
                               part + count >= TAKE ? branch->leaves[part + count - TAKE] : (Sum){0});
        sum_combine(job, take, -1, sum_of_unknown(job, part), &take);
    }
    region = region_without(job, with_equation(job, region, TAKE, take), (1U << FIRST_PART) - 1);
    Span takes = region_bounds(job, region, TAKE);
    reading->may_unroll = region.is_loose && branch->has_long_range;
    size_t order_count = count == 3 ? 6 : count == 2 ? 2 : 1;
    for (size_t i = 0; i < order_count && takes.least <= takes.most; i++)
        pool_in_order(reading, region, takes, orders[i]);
    return !region.is_loose && takes.least >= 0;
}

static void note_way(Job *job, Reading *reading, size_t first_case) {
    const Case *cases = BUFFER_ITEMS(reading->cases, Case);
    Wide take = cases[first_case].takes.least;
    for (size_t i = first_case; i < BUFFER_COUNT(reading->cases, Case); i++)
        reading->has_ways &= cases[i].takes.least == take && cases[i].takes.most == take;
    reading->has_ways &= BUFFER_COUNT(reading->code->ways, Way) < MAX_WAYS;
    if (!reading->has_ways)
        return;
    Way way = {reading->branch->rule->index, reading->branch->pins, (int64_t)take};
    size_t count;
    const Region *regions = regions_at(job, reading, first_case, take, &count);
    for (size_t heaps = 0; heaps <= reading->branch->rule->leaf_count; heaps++)
        way.digit |= (unsigned)meets_any(job, splits_of(job, take, take, heaps), regions, count) << heaps;
    *BUFFER_PUSH(reading->code->ways, Way) = way;
}

// Whether the guard of a branch without other unknowns plainly holds for every heap from this one on.
static bool holds_from(const Guard *guard, Wide heap) {
    if (guard->kind == GUARD_AND)
        return holds_from(guard->operands[0], heap) && holds_from(guard->operands[1], heap);
    return guard->kind == GUARD_TRUE || (guard->kind == GUARD_NATURAL && guard->sum.count == 1 &&
                                         guard->sum.terms->times == 1 && heap + guard->sum.constant >= 0);
}

// Most branches only take a constant, and lists have thousands. Regions would take a hundred times as long.
static bool add_plain_take(Reading *reading, const Branch *branch) {
    const Sum *leaf = branch->leaves;
    if (reading->has_ways || branch->obstacle.what || branch->unknown_count > 1 ||
        branch->rule->leaf_count != 1 || leaf->count != 1 || leaf->terms->times != 1 || leaf->constant >= 0 ||
        leaf->constant < -INT64_MAX || !holds_from(branch->guard, -leaf->constant))
        return false;
    int64_t take = (int64_t)-leaf->constant;
    *BUFFER_PUSH(reading->code->runs, TakeRun) = (TakeRun){take, take, LEAVES_NONE | LEAVES_ONE};
    return true;
}

static bool pool_branch(Job *job, const Branch *branch, void *context) {
    Reading *reading = context;
    size_t first_case = BUFFER_COUNT(reading->cases, Case);
    if (add_plain_take(reading, branch))
        return true;
    reading->branch = branch;
    reading->may_unroll = branch->obstacle.what && branch->has_long_range;
    if (branch->obstacle.what || branch->unknown_count > FIRST_PART ||
        !region_visit_cases(job, branch, &guard_true, pool_case, reading))
        return false;
    if (BUFFER_COUNT(reading->cases, Case) > first_case)
        note_way(job, reading, first_case);
    return BUFFER_COUNT(reading->cases, Case) < POOLED_CASES || judge_pool(job, reading);
}

static bool read_unrolling(Job *job, Reading *reading, uint64_t most_turns) {
    reading->code->runs->size = reading->code->ways->size = reading->cases->size = reading->rows->size = 0;
    reading->has_ways = reading->program->splits;
    return linear_visit(job, reading->program, most_turns, pool_branch, reading) && judge_pool(job, reading);
}

// Unrolling a range of takes makes a condition on them, such as is_prime(k), a constant.
static void read_code(Job *job, void *context) {
    Reading *reading = context;
    reading->is_code = read_unrolling(job, reading, FEW_TURNS) ||
                       (reading->may_unroll && read_unrolling(job, reading, SHORT_RANGE));
    if (!reading->has_ways)
        reading->code->ways->size = 0;
}

static uint64_t effort_for(const Program *program) {
    uint64_t items = 0;
    for (size_t i = 0; i < program->constant_count; i++)
        items += program->constants[i].distinct_count;
    return EFFORT + EFFORT_PER_ITEM * items;
}

bool code_is_possible(const Program *program) {
    return program->width == 1 && !program->has_terms && program->result_rows <= MAX_PARTS;
}

bool code_read(Job *job, const Program *program, Code *code) {
    if (!code_is_possible(program))
        return false;
    *code = (Code){buffer_create(job), buffer_create(job)};
    JobMark mark = job_mark(job);
    Reading reading = {program, code, buffer_create(job), buffer_create(job)};
    bool is_code = job_within(job, effort_for(program), read_code, &reading) && reading.is_code &&
                   program_is_safe(job, program, &(Tuple){{SAFE_HEAP}});
    job_rewind(job, mark);
    return is_code;
}
