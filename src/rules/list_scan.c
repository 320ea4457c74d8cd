#include "list_scan.h"

#include "grundy/text.h"

enum { WORK_PER_SLOT = 3, WORK_PER_LEAF = 15 };

void list_scan_open(Job *job, ListScan *scan, const Program *program, const char *origin, List piece) {
    scan->program = program;
    scan->origin = origin;
    scan->piece = piece;
    scan->pins_slots = scan->goes_on = scan->is_unordered = false;
    scan->pinned = 0;
    scan->scope.job = job;
    scan->scope.lists = scan->lists;
    scan->scope.failed = NULL;
}

const char *list_text(Job *job, List list) {
    Datum text = list_show_as_text(job, list);
    const char *numbers = datum_brief(job, list_show(job, list));
    return text.kind == DATUM_TEXT && !strpbrk(text.text, "0123456789")
               ? text_format(job, "%s (%s)", numbers, datum_brief(job, text))
               : numbers;
}

static Fault fault_of_rule(const ListScan *scan) {
    return (Fault){.code = ERROR_BAD_RULE,
                   .within = scan->origin,
                   .pointer = text_format(scan->scope.job, "/rules/%zu", scan->rule->index)};
}

static _Noreturn void fail_operation(const ListScan *scan) {
    const Scope *scope = &scan->scope;
    Job *job = scope->job;
    Fault fault = fault_of_rule(scan);
    fault.column = scope->failed->column;
    const char *failure = failure_text(job, scope, &fault);
    job_fail(job, fault,
             "Rule %zu, column %u: on the piece %s%s, %s. An earlier \"if\" can rule this case out.",
             scan->rule->index, fault.column, list_text(job, scan->piece),
             failure_names(job, scope, scan->term->names, ~(Variables)0), failure);
}

static _Noreturn void fail_too_many_leaves(const ListScan *scan) {
    Fault fault = fault_of_rule(scan);
    job_fail(scan->scope.job,
             (Fault){ERROR_TOO_LARGE, "leaves", fault.within, fault.pointer, .limit = MAX_LEAVES},
             "Rule %zu: a move of the piece %s leaves more than %d pieces, which is the limit.",
             scan->rule->index, list_text(scan->scope.job, scan->piece), MAX_LEAVES);
}

// ---- What a move leaves

// Its runs are copied straight from where they lie.
static void add_leaf(ListScan *scan, const Expression *leaf) {
    Scope *scope = &scan->scope;
    size_t count = 0, items = 0;
    for (const Expression *item; (item = leaf->arguments[count]); items += scan->parts[count++].count) {
        if (operator_gives_list(item->op)) {
            scan->parts[count] = evaluate_list(item, scope);
        } else {
            scan->numbers[count] = evaluate(item, scope);
            scan->parts[count] = list_of_one(&scan->numbers[count]);
        }
    }
    job_charge(scope->job, WORK_PER_LEAF + items / 8);
    if (items == 0 || scope->failed)
        return;
    size_t length = list_pack(scan->leaves->words, scan->parts, count);
    scan->is_move &= length > 0;
    if (length > 0)
        reduction_add_form(scan->leaves, length);
    if (length > 0 && items > MAX_ITEMS)
        scope_fail(scope, leaf, 0, MAX_ITEMS);
}

static bool add_leaf_of_term(Scope *scope, void *context) {
    ListScan *scan = context;
    JobMark mark = job_mark(scope->job);
    add_leaf(scan, scan->term->result[0]);
    job_rewind(scope->job, mark);
    if (scan->is_move && ++scan->leaf_count > MAX_LEAVES)
        fail_too_many_leaves(scan);
    return scan->is_move;
}

static bool take_turn(Scope *scope, void *context) {
    ListScan *scan = context;
    const Rule *rule = scan->rule;
    Job *job = scope->job;
    JobMark mark = job_mark(job);
    scan->is_move = true;
    scan->leaf_count = 0;
    for (size_t i = 0; i < rule->leaf_count; i++)
        add_leaf(scan, rule->result[i]);
    for (size_t i = 0; i < rule->term_count && scan->is_move && !scope->failed; i++)
        turns_visit(scan->term = &rule->terms[i], scope, add_leaf_of_term, scan);
    if (scope->failed)
        return false;
    scan->term = rule;
    if (job->top.free != mark.free)
        job_rewind(job, mark);
    if (scan->is_move)
        return scan->visit(scan);
    reduction_drop_sum(scan->leaves);
    return true;
}

// ---- Matching

static bool run_clauses(ListScan *scan) {
    scan->pins_slots &= !scan->goes_on;
    bool goes_on = turns_take(&scan->tour);
    if (scan->scope.failed)
        fail_operation(scan);
    return goes_on;
}

// Matches the slots from this one on, for which there are enough items left.
static bool match(ListScan *scan, size_t index, size_t start) {
    const Rule *rule = scan->rule;
    job_charge(scan->scope.job, WORK_PER_SLOT * (1 + rule->slot_count - index));
    for (; index < rule->slot_count; index++) {
        const Slot *slot = &rule->slots[index];
        if (scan->pins_slots && scan->at[index] != start)
            return true;
        scan->at[index] = (uint32_t)start;
        if (slot->kind == SLOT_NUMBER && list_item(scan->piece, start) != slot->number)
            return true;
        if (slot->kind == SLOT_NAME)
            scan->scope.variables[slot->number] = list_item(scan->piece, start);
        size_t end = slot->kind == SLOT_RUN ? scan->piece.count - slot->items_after : start + 1;
        if (slot->kind == SLOT_RUN) {
            for (size_t shorter = scan->pins_slots ? scan->at[index + 1] : start;
                 !slot->is_last_run && shorter >= start && shorter < end; shorter++) {
                scan->lists[slot->number] = list_slice(scan->piece, start, shorter);
                if (!match(scan, index + 1, shorter))
                    return false;
                if (scan->pins_slots)
                    return true;
            }
            scan->lists[slot->number] = list_slice(scan->piece, start, end);
        }
        start = end;
    }
    return start < scan->piece.count || run_clauses(scan);
}

bool list_scan_rule(ListScan *scan, const Rule *rule) {
    scan->rule = scan->term = rule;
    scan->tour = (Tour){rule, &scan->scope, take_turn, scan, scan->pinned, scan->goes_on, scan->is_unordered};
    size_t least = rule->slots[0].items_after + (rule->slots[0].kind != SLOT_RUN);
    return scan->piece.count == 0 || scan->piece.count < least || match(scan, 0, 0);
}

bool list_scan_from(ListScan *scan, size_t rule) {
    for (; rule < scan->program->rule_count; rule++, scan->pinned = 0)
        if (!list_scan_rule(scan, &scan->program->rules[rule]))
            return false;
    return true;
}
