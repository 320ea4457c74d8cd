#include "claim.h"

#include "grundy/game.h"
#include "grundy/text.h"

enum { WORK_PER_COMPARISON = 20 };

bool tuple_read(Datum datum, size_t width, Tuple *tuple) {
    bool bare = datum.kind != DATUM_LIST;
    const Datum *numbers = bare ? &datum : datum.items;
    if ((bare ? 1 : datum.count) != width)
        return false;
    *tuple = (Tuple){0};
    for (size_t axis = 0; axis < width; axis++) {
        if (numbers[axis].kind != DATUM_WORD)
            return false;
        tuple->at[axis] = numbers[axis].word;
    }
    return true;
}

typedef struct {
    Datum with, leaves; // either may be null
    Tuple wanted[MAX_LEAVES];
    // Cutting a piece at i or at n - i leaves the same parts, so the order of `leaves` decides if it can.
    Proposals in_order, in_any_order;
} Inquiry;

static void consider(Inquiry *inquiry, const Scan *scan, size_t move) {
    bool in_order = true, taken[MAX_LEAVES] = {false};
    for (size_t leaf = 0; leaf < inquiry->leaves.count; leaf++) {
        Tuple left = scan_leaf(scan, move, leaf);
        size_t match = 0;
        while (match < inquiry->leaves.count &&
               (taken[match] || !tuple_equal(&left, &inquiry->wanted[match])))
            match++;
        if (match == inquiry->leaves.count)
            return;
        taken[match] = true;
        in_order &= match == leaf;
    }
    proposals_add(in_order ? &inquiry->in_order : &inquiry->in_any_order,
                  move_of_choice(scan_choice(scan, move)));
}

// Pins the loops that `with` names, or says why it cannot be for this rule.
static const char *pin_loops(Scan *scan, size_t index, Datum with) {
    Job *job = scan->job;
    const Rule *rule = &scan->program->rules[index];
    size_t end = scan->program->width + rule->loop_count;
    scan->pins.variables = 0;
    for (size_t i = 0; i < with.count; i++) {
        const Member *given = &with.members[i];
        size_t variable = scan->program->width;
        while (variable < end && strcmp(rule->names[variable], given->name) != 0)
            variable++;
        if (variable == end)
            return text_format(job, "rule %zu has no loop named \"%s\"", index, text_brief(job, given->name));
        if (given->value.kind != DATUM_WORD)
            return text_format(job, "%s is outside every range", datum_brief(job, given->value));
        scan->pins.variables |= 1U << variable;
        scan->pins.values[variable] = given->value.word;
    }
    return NULL;
}

// The first clause that stands against the pinned values, as far as they reach. The scan has found no move.
static const char *obstacle(Scan *scan, const Tuple *piece, size_t index) {
    Job *job = scan->job;
    scan_start(scan, piece, index);
    const Rule *rule = scan->rule;
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        if (clause->condition && !scan_evaluate(scan, clause->condition))
            return text_format(job, "the condition at column %u of rule %zu does not hold", clause->column,
                               index);
        if (clause->condition || rule->loop_count == 0)
            continue;
        if (!(scan->pins.variables >> clause->variable & 1))
            return NULL;
        long long first = scan_evaluate(scan, clause->first), last = scan_evaluate(scan, clause->last);
        long long pin = scan->scope.variables[clause->variable] = scan->pins.values[clause->variable];
        if (pin < first || pin > last)
            return text_format(job, "%s = %lld is outside the range %lld..%lld of rule %zu",
                               text_brief(job, rule->names[clause->variable]), pin, first, last, index);
    }
    const char *result = "";
    for (size_t leaf = 0, width = scan->program->width; leaf < rule->leaf_count; leaf++) {
        Tuple left = {0};
        int64_t signs = 0;
        for (size_t axis = 0; axis < width; axis++)
            signs |= left.at[axis] = scan_evaluate(scan, rule->result[leaf * width + axis]);
        const char *text = tuple_text(job, &left, width);
        if (signs < 0)
            return text_format(job, "rule %zu would leave %s, which has a negative coordinate", index, text);
        result = leaf > 0 ? text_format(job, "%s + %s", result, text) : text;
    }
    return text_format(job, "that move of rule %zu leaves %s", index, result);
}

// Adds the rule's moves that fit. If there is none, returns the reason where a particular one is known.
static const char *try_rule(Inquiry *inquiry, Scan *scan, const Tuple *piece, size_t index) {
    size_t leaf_count = scan->program->rules[index].leaf_count;
    const char *objection = pin_loops(scan, index, inquiry->with);
    if (objection)
        return objection;
    if (inquiry->leaves.kind != DATUM_NULL && inquiry->leaves.count != leaf_count)
        return text_format(scan->job, "rule %zu leaves %zu %s, not %u", index, leaf_count,
                           leaf_count == 1 ? "piece" : "pieces", inquiry->leaves.count);
    scan->rule_end = index + 1;
    scan_start(scan, piece, index);
    while (inquiry->in_order.count < 2 && scan_next(scan)) {
        job_charge(scan->job, WORK_PER_COMPARISON * scan->count);
        for (size_t move = 0; move < scan->count; move++)
            consider(inquiry, scan, move);
    }
    return inquiry->in_order.count + inquiry->in_any_order.count > 0 ? NULL : obstacle(scan, piece, index);
}

Proposals claim_resolve(Job *job, const CustomRules *custom, const Tuple *piece, Datum claim) {
    const Program *program = &custom->program;
    Inquiry inquiry = {.with = datum_get(claim, "with"), .leaves = datum_get(claim, "leaves")};
    Datum rule = datum_get(claim, "rule");
    bool any_rule = rule.kind == DATUM_NULL;
    if (!any_rule && !int_below(datum_as_int(rule), program->rule_count))
        return proposals_refuse(job, "there is no rule %s, as the last is rule %zu", datum_brief(job, rule),
                                program->rule_count - 1);
    for (size_t i = 0; i < inquiry.leaves.count && i < MAX_LEAVES; i++)
        if (!tuple_read(inquiry.leaves.items[i], program->width, &inquiry.wanted[i]))
            return proposals_refuse(job, "%s is not a piece under these rules, whose pieces are like %s",
                                    datum_brief(job, inquiry.leaves.items[i]),
                                    tuple_text(job, piece, program->width));

    Scan scan;
    scan_open(job, &scan, program, custom->rules.origin);
    size_t first = any_rule ? 0 : (size_t)rule.word, end = any_rule ? program->rule_count : first + 1;
    const char *objection = NULL;
    for (size_t index = first; index < end && inquiry.in_order.count < 2; index++)
        objection = try_rule(&inquiry, &scan, piece, index);
    if (inquiry.in_order.count + inquiry.in_any_order.count > 0)
        return inquiry.in_order.count > 0 ? inquiry.in_order : inquiry.in_any_order;
    if (objection && end - first == 1)
        return proposals_refuse(job, "%s", objection);
    return proposals_refuse(job, "no move of the piece %s fits %s", tuple_text(job, piece, program->width),
                            datum_brief(job, claim));
}
