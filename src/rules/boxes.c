// Such conditions ask which items are at one end of their range: which heaps stay as they are, or lose
// nothing. So that end is cut off each range in turn, and spans judge what is left.
#include "boxes.h"

#include "span.h"

#include "grundy/order.h"

enum { FEW_LISTS = 8, MAX_CUTS = 32, WORK_PER_SPAN = 100 };

void box_floors(Box box, const int64_t **floors) {
    for (size_t i = 0; i < box.count; i++)
        floors[i] = &box.first[i];
}

// If the earlier range is the start of the later one, swapping a larger item in it for a smaller one in the
// later stays within the box.
void box_floors_of_sets(Box box, const int64_t *items, const int64_t **floors) {
    box_floors(box, floors);
    for (size_t i = 0; i < box.count; i++)
        for (size_t earlier = i > MAX_CUTS ? i - MAX_CUTS : 0; earlier < i; earlier++)
            if (box.first[earlier] == box.first[i] && box.last[earlier] <= box.last[i] &&
                box.last[earlier] > box.first[i])
                floors[i] = &items[earlier];
}

typedef struct {
    SpanScope scope;
    const Clause *loop, *end;
    Box box;
    bool cuts_last; // or else the first number of a range
    BoxVisitor *visit;
    void *context;
} Cutting;

static Truth judge(Cutting *cutting, const Clause *condition) {
    SpanScope *scope = &cutting->scope;
    job_charge(scope->exact->job, WORK_PER_SPAN + 4 * (uint64_t)condition->cost);
    scope->exact->lists[cutting->loop->variable] = list_of(cutting->box.first, cutting->box.count);
    scope->box_top = cutting->box.last;
    span_begin(scope, 0, 0);
    Span span = span_of(condition->operands[0], scope);
    return scope->trouble ? TRUTH_UNDECIDED : span_truth(scope, span);
}

static bool has_few_lists(Box box) {
    uint64_t count = 1;
    for (size_t i = 0; i < box.count && count < FEW_LISTS; i++) {
        uint64_t more = (uint64_t)box.last[i] - (uint64_t)box.first[i];
        count *= more < FEW_LISTS ? more + 1 : FEW_LISTS;
    }
    return count < FEW_LISTS;
}

static bool is_condition(const Cutting *cutting, const Clause *clause) {
    return clause < cutting->end && clause->kind == CLAUSE_IF;
}

// The first clause from this one on that is not known to hold in all the box; NULL if one holds nowhere.
static const Clause *first_in_doubt(Cutting *cutting, const Clause *clause) {
    for (Truth truth; is_condition(cutting, clause) && (truth = judge(cutting, clause)) != TRUTH_UNDECIDED;
         clause++)
        if (truth == TRUTH_NEVER)
            return NULL;
    return clause;
}

static bool cut(Cutting *cutting, const Clause *clause, size_t axis, size_t cuts) {
    Box box = cutting->box;
    bool is_small = has_few_lists(box);
    clause = is_small ? clause : first_in_doubt(cutting, clause);
    if (!clause)
        return true;
    while (axis < box.count && box.first[axis] == box.last[axis])
        axis++;
    if (is_small || !is_condition(cutting, clause) || axis == box.count || cuts == MAX_CUTS)
        return cutting->visit(box, clause, cutting->context);
    int64_t first = box.first[axis], last = box.last[axis], middle = cutting->cuts_last ? last - 1 : first;
    box.last[axis] = middle;
    bool goes_on = cut(cutting, clause, axis + 1, cuts + 1);
    box.last[axis] = last;
    box.first[axis] = middle + 1;
    goes_on = goes_on && cut(cutting, clause, axis + 1, cuts + 1);
    box.first[axis] = first;
    return goes_on;
}

// Whether the first condition is decided once that end is cut off all the ranges.
static bool pays_to_cut(Cutting *cutting, bool cuts_last) {
    Box whole = cutting->box;
    int64_t **end = cuts_last ? &cutting->box.last : &cutting->box.first;
    *end = job_copy(cutting->scope.exact->job, *end, whole.count, sizeof **end);
    for (size_t i = 0; i < whole.count; i++)
        (*end)[i] += whole.first[i] == whole.last[i] ? 0 : cuts_last ? -1 : 1;
    bool is_decided = judge(cutting, cutting->loop + 1) != TRUTH_UNDECIDED;
    cutting->box = whole;
    cutting->cuts_last = cuts_last;
    return is_decided;
}

bool boxes_visit(Scope *scope, const Clause *loop, const Clause *end, Box box, BoxVisitor *visit,
                 void *context) {
    Span spans[MAX_VARIABLES];
    Cutting cutting = {{.exact = scope, .spans = spans, .boxed = variable_bit(loop->variable)},
                       loop,
                       end,
                       box,
                       .visit = visit,
                       .context = context};
    if (is_condition(&cutting, loop + 1) && !has_few_lists(box) &&
        (pays_to_cut(&cutting, true) || pays_to_cut(&cutting, false)))
        return cut(&cutting, loop + 1, 0, 0);
    return visit(box, loop + 1, context);
}

bool box_skip(Scope *scope, const Clause *loop, const Clause *end, Box box, int64_t *items) {
    JobMark mark = job_mark(scope->job);
    Box part = {job_copy(scope->job, box.first, box.count, sizeof *items),
                job_copy(scope->job, box.last, box.count, sizeof *items), box.count};
    Span spans[MAX_VARIABLES];
    Cutting cutting = {
        {.exact = scope, .spans = spans, .boxed = variable_bit(loop->variable)}, loop, end, part};
    size_t fixed = 0, most = size_min(box.count, MAX_CUTS);
    for (; fixed < most && first_in_doubt(&cutting, loop + 1); fixed++)
        part.first[fixed] = part.last[fixed] = items[fixed];
    if (fixed < most)
        memcpy(items, part.last, box.count * sizeof *items);
    scope->lists[loop->variable] = list_of(items, box.count);
    job_rewind(scope->job, mark);
    return fixed < most;
}
