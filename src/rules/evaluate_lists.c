#include "evaluate.h"

#include "arithmetic.h"
#include "turns.h"

#include "grundy/order.h"

#include <stdlib.h>

enum { USUAL_ITEMS = 32, FEW_ITEMS = 24, WORK_PER_SORTED_ITEM = 100 };

static Buffer *create_items(Job *job) {
    return buffer_create_sized(job, USUAL_ITEMS * sizeof(int64_t));
}

static List list_in(const Buffer *items) {
    return list_of(BUFFER_ITEMS(items, int64_t), BUFFER_COUNT(items, int64_t));
}

static bool admit_items(Scope *scope, const Expression *list, size_t count) {
    if (count > MAX_COMPUTED_ITEMS)
        scope_fail(scope, list, 0, MAX_COMPUTED_ITEMS);
    return !scope->failed;
}

static int64_t *widen(Job *job, int64_t *items, List list) {
    job_charge(job, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = list_item(list, i);
    return items;
}

List evaluate_arguments(const Expression *whole, Scope *scope) {
    Buffer *items = create_items(scope->job);
    for (const Expression *const *item = whole->arguments; *item && !scope->failed; item++) {
        int64_t number = operator_gives_list((*item)->op) ? 0 : evaluate(*item, scope);
        List run = operator_gives_list((*item)->op) ? evaluate_list(*item, scope) : list_of(&number, 1);
        if (admit_items(scope, whole, list_in(items).count + run.count))
            widen(scope->job, buffer_extend(items, run.count * sizeof(int64_t)), run);
    }
    return list_in(items);
}

typedef struct {
    const Expression *whole;
    Buffer *numbers;
    size_t turns;
} Collecting;

static bool collect_turn(Scope *scope, void *context) {
    Collecting *collecting = context;
    const Rule *body = collecting->whole->body;
    for (size_t i = 0; i < body->leaf_count; i++) {
        int64_t result = evaluate(body->result[i], scope);
        *BUFFER_PUSH(collecting->numbers, int64_t) = result;
    }
    return admit_items(scope, collecting->whole, ++collecting->turns);
}

void evaluate_results(const Expression *whole, Scope *scope, Buffer *numbers) {
    turns_visit(whole->body, scope, collect_turn, &(Collecting){whole, numbers});
}

static List sorted(Job *job, List list) {
    int64_t *items = widen(job, JOB_ARRAY(job, int64_t, list.count), list);
    if (list.count > FEW_ITEMS) {
        job_charge(job, WORK_PER_SORTED_ITEM * (uint64_t)list.count);
        qsort(items, list.count, sizeof *items, int64_order);
    }
    for (size_t i = 1; i < list.count; i++) {
        int64_t item = items[i];
        size_t at = i;
        for (; at > 0 && items[at - 1] > item; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
    return list_of(items, list.count);
}

static List reversed(Job *job, List list) {
    job_charge(job, list.count);
    int64_t *items = JOB_ARRAY(job, int64_t, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = list_item(list, list.count - 1 - i);
    return list_of(items, list.count);
}

static List least(Job *job, List a, List b) {
    size_t same = 0, shorter = size_min(a.count, b.count);
    while (same < shorter && list_item(a, same) == list_item(b, same))
        same++;
    job_charge(job, same);
    return (same < shorter ? list_item(a, same) < list_item(b, same) : a.count < b.count) ? a : b;
}

List evaluate_computed_list(const Expression *list, Scope *scope) {
    Job *job = scope->job;
    if (list->op == OP_LIST_CONSTANT)
        return list_of(list->list->items, list->list->count);
    if (list->op == OP_LIST)
        return evaluate_arguments(list, scope);
    if (list->op == OP_COLLECT || list->op == OP_DIVISORS) {
        Buffer *items = create_items(job);
        if (list->op == OP_COLLECT)
            evaluate_results(list, scope, items);
        else
            word_divisors(evaluate(list->operands[0], scope), items);
        return list_in(items);
    }
    List first = evaluate_list(list->operands[0], scope);
    return list->op == OP_SORTED     ? sorted(job, first)
           : list->op == OP_REVERSED ? reversed(job, first)
                                     : least(job, first, evaluate_list(list->operands[1], scope));
}

static int64_t measure(const Expression *expression, Scope *scope, List list) {
    Operator op = expression->op;
    if (op == OP_LENGTH)
        return list.count;
    if (op == OP_INDEX) {
        int64_t index = evaluate(expression->operands[1], scope);
        if ((uint64_t)index < list.count)
            return list_item(list, (size_t)index);
        scope_fail(scope, expression, index, list.count);
        return 0;
    }
    job_charge(scope->job, list.count);
    bool fails = op != OP_TOTAL && list.count == 0;
    int64_t result = op == OP_TOTAL ? 0 : op == OP_SMALLEST ? INT64_MAX : INT64_MIN;
    for (size_t i = 0; i < list.count; i++) {
        int64_t item = list_item(list, i);
        if (op == OP_TOTAL)
            fails |= __builtin_add_overflow(result, item, &result);
        else if ((item < result) == (op == OP_SMALLEST))
            result = item;
    }
    if (fails)
        scope_fail(scope, expression, 0, 0);
    return result;
}

int64_t evaluate_from_list(const Expression *expression, Scope *scope) {
    const Expression *list = expression->operands[0];
    if (list->op == OP_LIST_VARIABLE)
        return measure(expression, scope, scope->lists[list->number]);
    JobMark mark = job_mark(scope->job);
    int64_t result = measure(expression, scope, evaluate_computed_list(list, scope));
    job_rewind(scope->job, mark);
    return result;
}
