#include "turns.h"

#include "arithmetic.h"
#include "boxes.h"
#include "constants.h"
#include "loss_filter.h"

enum { WORK_PER_CLAUSE = 5, USUAL_RANGES = 16 };

// After so many lists in a row that fail the conditions, it is worth a look at how many more will.
enum { FIRST_PATIENCE = 32 };

// Each of these returns whether to go on.
static bool enter(Tour *tour, const Clause *clause);

static bool take_turn(Tour *tour, const Clause *clause, int64_t value) {
    tour->scope->variables[clause->variable] = value;
    return enter(tour, clause + 1);
}

// Whether the loop is pinned this time.
static bool take_pin(Tour *tour, const Clause *loop) {
    bool is_pinned = tour->pinned & variable_bit(loop->variable);
    tour->pinned &= tour->goes_on ? ~variable_bit(loop->variable) : ~(Variables)0;
    return is_pinned;
}

static bool enter_range(Tour *tour, const Clause *loop) {
    int64_t first = evaluate(loop->operands[0], tour->scope), last = evaluate(loop->operands[1], tour->scope);
    bool goes_on = !tour->scope->failed;
    if (take_pin(tour, loop)) {
        int64_t pin = tour->scope->variables[loop->variable];
        if (pin < first || pin > last)
            return goes_on;
        first = pin;
        last = tour->goes_on ? last : pin;
    }
    LossFilter filter;
    bool is_filtered = goes_on && first < last && loss_filter_find(tour->rule, loop, tour->scope, &filter);
    for (int64_t turn = first; turn < last && goes_on; turn++) {
        goes_on = take_turn(tour, loop, turn);
        if (is_filtered && goes_on)
            turn += loss_filter_count_idle(&filter, tour->scope, turn + 1, last);
    }
    return goes_on && (first > last || take_turn(tour, loop, last));
}

static List list_of_loop(const Tour *tour, const Clause *loop) {
    Scope *scope = tour->scope;
    bool takes_repeats = tour->rule->takes_repeats;
    if (loop->kind == CLAUSE_CONSTANT)
        return takes_repeats ? list_of(loop->list->items, loop->list->count)
                             : list_of(loop->list->distinct, loop->list->distinct_count);
    List list = loop->kind == CLAUSE_LIST ? evaluate_list(loop->operands[0], scope) : (List){0};
    if (loop->kind == CLAUSE_LIST && takes_repeats)
        return list;
    size_t count = loop->kind == CLAUSE_ITEMS ? loop->operand_count : list.count;
    Buffer *room = buffer_create_sized(scope->job, (count + 1) * sizeof(int64_t));
    if (loop->kind == CLAUSE_DIVISORS) {
        word_divisors(evaluate(loop->operands[0], scope), room);
        return list_of(BUFFER_ITEMS(room, int64_t), BUFFER_COUNT(room, int64_t));
    }
    int64_t *items = buffer_extend(room, count * sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[i] = loop->kind == CLAUSE_ITEMS ? evaluate(loop->operands[i], scope) : list_item(list, i);
    return list_of(items, takes_repeats ? count : numbers_drop_repeats(scope->job, items, count));
}

static bool enter_list(Tour *tour, const Clause *loop) {
    List list = list_of_loop(tour, loop);
    size_t turn = 0, end = list.count;
    if (take_pin(tour, loop)) {
        while (turn < end && list_item(list, turn) != tour->scope->variables[loop->variable])
            turn++;
        job_charge(tour->scope->job, turn);
        end = tour->goes_on || turn == end ? end : turn + 1;
    }
    bool goes_on = !tour->scope->failed;
    for (; turn < end && goes_on; turn++)
        goes_on = take_turn(tour, loop, list_item(list, turn));
    return goes_on;
}

typedef struct {
    Tour *tour;
    const Clause *loop;
    int64_t *items;
    const int64_t **floors; // what each item starts from
} Each;

// Takes the turns from the list at hand on, the last item changing fastest.
static bool take_lists(const Each *each, Box box, const Clause *rest) {
    int64_t *items = each->items;
    each->tour->scope->lists[each->loop->variable] = list_of(items, box.count);
    Tour *tour = each->tour;
    for (uint64_t idle = 0, patience = FIRST_PATIENCE, visits = tour->visits; enter(tour, rest);
         visits = tour->visits) {
        idle = tour->visits == visits ? idle + 1 : 0;
        if (idle == patience && !tour->is_unordered) {
            bool has_skipped =
                box_skip(tour->scope, each->loop, tour->rule->clauses + tour->rule->clause_count, box, items);
            patience = has_skipped ? FIRST_PATIENCE : 2 * patience;
            idle = 0;
        }
        size_t moving = box.count;
        while (moving > 0 && items[moving - 1] == box.last[moving - 1])
            moving--;
        if (moving == 0)
            return true;
        items[moving - 1]++;
        job_charge(each->tour->scope->job, box.count - moving);
        for (; moving < box.count; moving++)
            items[moving] = *each->floors[moving];
    }
    return false;
}

static bool take_box(Box box, const Clause *rest, void *context) {
    const Each *each = context;
    const Rule *rule = each->tour->rule;
    Variables ordered = rest < rule->clauses + rule->clause_count || rule->term_count > 0 ? ~(Variables)0 : 0;
    for (size_t i = 0; i < rule->leaf_count; i++)
        ordered |= rule->result[i]->ordered;
    if (ordered & variable_bit(each->loop->variable))
        box_floors(box, each->floors);
    else
        box_floors_of_sets(box, each->items, each->floors);
    memcpy(each->items, box.first, box.count * sizeof *box.first);
    return take_lists(each, box, rest);
}

static bool enter_each(Tour *tour, const Clause *loop) {
    Scope *scope = tour->scope;
    Buffer *ends = buffer_create_sized(scope->job, USUAL_RANGES * sizeof(int64_t[2]));
    evaluate_results(loop->operands[0], scope, ends);
    size_t count = BUFFER_COUNT(ends, int64_t[2]);
    Each each = {tour, loop, JOB_ARRAY(scope->job, int64_t, 3 * count),
                 JOB_ARRAY(scope->job, const int64_t *, count)};
    Box box = {each.items + count, each.items + 2 * count, count};
    bool is_pinned = take_pin(tour, loop);
    List pin = is_pinned ? scope->lists[loop->variable] : list_of(box.first, count);
    bool has_turn = !scope->failed && pin.count == count;
    for (size_t i = 0; i < count && has_turn; i++) {
        box.first[i] = BUFFER_ITEMS(ends, int64_t)[2 * i];
        box.last[i] = BUFFER_ITEMS(ends, int64_t)[2 * i + 1];
        each.items[i] = list_item(pin, i);
        has_turn = each.items[i] >= box.first[i] && each.items[i] <= box.last[i];
    }
    if (!has_turn)
        return !scope->failed;
    if (is_pinned && !tour->goes_on)
        return enter(tour, loop + 1);
    box_floors(box, each.floors);
    return tour->is_unordered ? boxes_visit(scope, loop, tour->rule->clauses + tour->rule->clause_count, box,
                                            take_box, &each)
                              : take_lists(&each, box, loop + 1);
}

// For a clause that computes a list, which lasts for all that is inside it.
static bool enter_with_list(Tour *tour, const Clause *clause) {
    Scope *scope = tour->scope;
    JobMark mark = job_mark(scope->job);
    bool goes_on;
    if (clause->kind == CLAUSE_LET) {
        scope->lists[clause->variable] = evaluate_list(clause->operands[0], scope);
        goes_on = !scope->failed && enter(tour, clause + 1);
    } else {
        goes_on = (clause_is_each(clause) ? enter_each : enter_list)(tour, clause);
    }
    job_rewind(scope->job, mark);
    return goes_on;
}

static bool enter(Tour *tour, const Clause *clause) {
    Scope *scope = tour->scope;
    for (const Clause *end = tour->rule->clauses + tour->rule->clause_count; clause < end; clause++) {
        job_charge(scope->job, WORK_PER_CLAUSE + 2 * (uint64_t)clause->cost);
        if (clause->kind == CLAUSE_RANGE)
            return enter_range(tour, clause);
        if (clause_is_loop(clause) || operator_gives_list(clause->operands[0]->op))
            return enter_with_list(tour, clause);
        int64_t value = evaluate(clause->operands[0], scope);
        if (scope->failed || (clause->kind == CLAUSE_IF && !value))
            return !scope->failed;
        if (clause->kind == CLAUSE_LET)
            scope->variables[clause->variable] = value;
    }
    job_charge(scope->job, WORK_PER_CLAUSE + 2 * (uint64_t)tour->rule->inner_cost);
    tour->visits++;
    return tour->visit(scope, tour->context) && !scope->failed;
}

bool turns_take(Tour *tour) {
    return enter(tour, rule_first_written(tour->rule));
}

typedef struct {
    const Expression *expression;
    int64_t value;
} Fold;

static bool fold_turn(Scope *scope, void *context) {
    Fold *fold = context;
    int64_t result = evaluate(fold->expression->body->result[0], scope);
    if (fold->expression->op != OP_SUM) {
        fold->value = result != 0;
        return fold->value == (fold->expression->op == OP_ALL);
    }
    if (__builtin_add_overflow(fold->value, result, &fold->value))
        scope_fail(scope, fold->expression, 0, 0);
    return true;
}

int64_t turns_fold(const Expression *expression, Scope *scope) {
    Fold fold = {expression, expression->op == OP_ALL};
    turns_visit(expression->body, scope, fold_turn, &fold);
    return fold.value;
}

Datum turns_show(Job *job, const Rule *rule, const Scope *scope) {
    Member loops[MAX_LOOPS];
    for (const Clause *clause = rule_first_written(rule); clause <= rule_inner(rule); clause++)
        if (clause_is_loop(clause))
            loops[clause->loop] =
                (Member){rule->names[clause->variable], clause_is_each(clause)
                                                            ? list_show(job, scope->lists[clause->variable])
                                                            : datum_word(scope->variables[clause->variable])};
    return datum_record(job, loops, rule->loop_count);
}
