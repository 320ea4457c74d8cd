// Finds the moves that a person's description of one may mean.
#include "custom.h"

#include "grundy/text.h"

#include <stdlib.h>

enum { WORK_PER_COMPARISON = 20, WORK_PER_SORTED_PIECE = 200, MAX_SHOWN_LEAVES = 8, SCAN_EFFORT = 1 << 24 };

typedef struct {
    const Rules *rules;
    Datum with, leaves; // either may be null
    Tuple *wanted, *wanted_sorted, *room;
    Pins pins;
    // Cutting a piece at i or at n - i leaves the same parts, so the order of `leaves` decides if it can.
    Proposals in_order, in_any_order;
    Piece piece;
    size_t first, end; // of the rules to try
    const char *objection;
} Inquiry;

static int tuple_order(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Tuple));
}

// Where the move belongs if it leaves the wanted pieces; else NULL.
static Proposals *judge(Job *job, Inquiry *inquiry, const Scan *scan, size_t move) {
    size_t count = inquiry->leaves.count;
    if (inquiry->leaves.kind == DATUM_NULL)
        return &inquiry->in_order;
    if (scan_leaf_count(scan) != count)
        return NULL;
    for (size_t leaf = 0; leaf < count; leaf++) {
        job_charge(job, WORK_PER_COMPARISON);
        inquiry->room[leaf] = scan_leaf(scan, move, leaf);
        if (!bsearch(&inquiry->room[leaf], inquiry->wanted_sorted, count, sizeof(Tuple), tuple_order))
            return NULL;
    }
    if (memcmp(inquiry->room, inquiry->wanted, count * sizeof(Tuple)) == 0)
        return &inquiry->in_order;
    job_charge(job, WORK_PER_SORTED_PIECE * count);
    qsort(inquiry->room, count, sizeof(Tuple), tuple_order);
    return memcmp(inquiry->room, inquiry->wanted_sorted, count * sizeof(Tuple)) == 0 ? &inquiry->in_any_order
                                                                                     : NULL;
}

static void consider_move(Job *job, Inquiry *inquiry, const Scan *scan, uint64_t move) {
    Proposals *fitting = judge(job, inquiry, scan, move);
    Choice choice;
    scan_choice(scan, move, &choice);
    if (fitting && fitting->count < 2)
        proposals_add(fitting, move_of_choice(job, program_of(inquiry->rules), &choice));
}

// In a stretch, only the move at which a leg that moves comes to one of the wanted pieces can fit.
static void consider_moves(Job *job, Inquiry *inquiry, const Scan *scan) {
    if (scan->count > 0 || inquiry->leaves.kind == DATUM_NULL) {
        for (uint64_t move = 0; move < scan_size(scan) && inquiry->in_order.count < 2; move++)
            consider_move(job, inquiry, scan, move);
        return;
    }
    const Stretch *leg = scan->legs;
    while (tuple_equal(&leg->step, &(Tuple){0}))
        leg++;
    size_t lead = stretch_lead(leg);
    for (const Tuple *wanted = inquiry->wanted_sorted;
         wanted < inquiry->wanted_sorted + inquiry->leaves.count; wanted++) {
        uint64_t move = (uint64_t)((wanted->at[lead] - leg->start.at[lead]) / leg->step.at[lead]);
        Tuple reached = stretch_piece(leg, move);
        if (move < leg->count && tuple_equal(&reached, wanted) &&
            (wanted == inquiry->wanted_sorted || !tuple_equal(wanted, wanted - 1)))
            consider_move(job, inquiry, scan, move);
    }
}

const char *claim_find_rules(Job *job, const Program *program, Datum claim, size_t *first, size_t *end) {
    Datum rule = datum_get(claim, "rule");
    *first = *end = 0;
    if (rule.kind != DATUM_NULL && !int_below(datum_as_int(rule), program->rule_count))
        return text_format(job, "there is no rule %s, as the last is rule %zu", datum_brief(job, rule),
                           program->rule_count - 1);
    *first = rule.kind == DATUM_NULL ? 0 : (size_t)rule.word;
    *end = rule.kind == DATUM_NULL ? program->rule_count : *first + 1;
    return NULL;
}

const char *claim_find_loop(Job *job, const Rule *rule, const Member *given, const Clause **loop) {
    const char *name = text_canonical(job, given->name);
    for (*loop = rule_first_written(rule); *loop <= rule_inner(rule); ++*loop)
        if (clause_is_loop(*loop) && strcmp(rule->names[(*loop)->variable], name) == 0)
            break;
    if (*loop > rule_inner(rule))
        return text_format(job, "rule %zu has no loop named \"%s\"", rule->index, text_brief(job, name));
    if (clause_is_each(*loop) != (given->value.kind == DATUM_LIST))
        return text_format(job, "%s is a %s in rule %zu", text_brief(job, name),
                           clause_is_each(*loop) ? "list" : "number", rule->index);
    return given->value.kind == DATUM_BIG
               ? text_format(job, "%s is outside every range", datum_brief(job, given->value))
               : NULL;
}

// Pins the loops that `with` names, or says why it cannot be for this rule.
static const char *pin_loops(Job *job, Pins *pins, const Rule *rule, Datum with) {
    pins->variables = 0;
    for (const Member *given = with.members; given && given < with.members + with.count; given++) {
        const Clause *loop;
        const char *objection = claim_find_loop(job, rule, given, &loop);
        if (objection)
            return objection;
        pins->variables |= variable_bit(loop->variable);
        pins->values[loop->variable] = given->value.word;
    }
    return NULL;
}

static const char *outside_loop(Job *job, Loops *loops, const Clause *loop) {
    const char *name = text_brief(job, loops->rule->names[loop->variable]);
    long long pin = loops->pins->values[loop->variable];
    if (loop->kind != CLAUSE_RANGE)
        return text_format(job, "%s = %lld is not in its list in rule %zu", name, pin, loops->rule->index);
    long long first = loops_evaluate(loops, loop->operands[0]),
              last = loops_evaluate(loops, loop->operands[1]);
    return text_format(job, "%s = %lld is outside the range %lld..%lld of rule %zu", name, pin, first, last,
                       loops->rule->index);
}

// Why the one move that is pinned down does not fit.
static const char *wrong_result(Job *job, Scan *scan, const Tuple *piece, size_t index) {
    size_t width = scan->loops.program->width;
    scan->keeps_negative = true;
    scan_start(scan, piece, index);
    bool is_move = scan_next(scan);
    scan->keeps_negative = false;
    if (!is_move)
        return text_format(job, "rule %zu would leave a piece with a negative coordinate", index);
    const char *result = "nothing";
    for (size_t leaf = 0; leaf < scan_leaf_count(scan); leaf++) {
        Tuple left = scan_leaf(scan, 0, leaf);
        if (!tuple_is_within(&(Tuple){0}, &left))
            return text_format(job, "rule %zu would leave %s, which has a negative coordinate", index,
                               tuple_text(job, &left, width));
        if (leaf <= MAX_SHOWN_LEAVES) {
            const char *text = leaf < MAX_SHOWN_LEAVES ? tuple_text(job, &left, width) : "…";
            result = leaf > 0 ? text_format(job, "%s + %s", result, text) : text;
        }
    }
    return text_format(job, "that move of rule %zu leaves %s", index, result);
}

// The first clause that stands against the pinned values, as far as they reach. The scan has found no move.
static const char *obstacle(Job *job, Scan *scan, const Tuple *piece, size_t index) {
    scan_start(scan, piece, index);
    Loops *loops = &scan->loops;
    const Rule *rule = loops->rule;
    for (const Clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        if (clause_is_loop(clause) && rule->loop_count > 0 &&
            !(loops->pins->variables & variable_bit(clause->variable)))
            return NULL;
        if (!loops_enter(loops, clause))
            return clause_is_loop(clause)
                       ? outside_loop(job, loops, clause)
                       : text_format(job, "the condition at column %u of rule %zu does not hold",
                                     clause->column, index);
    }
    return wrong_result(job, scan, piece, index);
}

// Returns the objection if the rule has no move that fits, or NULL.
static const char *try_rule(Job *job, Inquiry *inquiry, Scan *scan, const Tuple *piece, size_t index) {
    const Rule *rule = &scan->loops.program->rules[index];
    const char *objection = pin_loops(job, &inquiry->pins, rule, inquiry->with);
    if (objection)
        return objection;
    if (inquiry->leaves.kind != DATUM_NULL && rule->term_count == 0 &&
        inquiry->leaves.count != rule->leaf_count)
        return text_format(job, "rule %zu leaves %zu %s, not %u", index, rule->leaf_count,
                           rule->leaf_count == 1 ? "piece" : "pieces", inquiry->leaves.count);
    scan->rule_end = index + 1;
    for (scan_start(scan, piece, index); inquiry->in_order.count < 2 && scan_next(scan);)
        consider_moves(job, inquiry, scan);
    return inquiry->in_order.count + inquiry->in_any_order.count > 0 ? NULL
                                                                     : obstacle(job, scan, piece, index);
}

// Returns the first of `leaves` that is no piece, or NULL.
static const Datum *read_leaves(Job *job, Inquiry *inquiry, size_t width) {
    size_t count = inquiry->leaves.count;
    job_charge(job, WORK_PER_SORTED_PIECE * count);
    inquiry->wanted = JOB_ARRAY(job, Tuple, count);
    inquiry->room = JOB_ARRAY(job, Tuple, count);
    for (size_t i = 0; i < count; i++)
        if (!tuple_read(inquiry->leaves.items[i], width, &inquiry->wanted[i]))
            return &inquiry->leaves.items[i];
    inquiry->wanted_sorted = job_copy(job, inquiry->wanted, count, sizeof(Tuple));
    qsort(inquiry->wanted_sorted, count, sizeof(Tuple), tuple_order);
    return NULL;
}

static void inquire_by_scan(Job *job, void *context) {
    Inquiry *inquiry = context;
    Tuple tuple = tuple_of_piece(job, inquiry->piece);
    Scan scan;
    custom_scan(job, inquiry->rules, &tuple, &scan);
    scan.loops.pins = &inquiry->pins;
    inquiry->in_order = inquiry->in_any_order = (Proposals){0};
    for (size_t index = inquiry->first; index < inquiry->end && inquiry->in_order.count < 2; index++)
        inquiry->objection = try_rule(job, inquiry, &scan, &tuple, index);
}

static const MoveSet *obtain(Job *job, void *context, uint64_t effort) {
    return far_moves_obtain(job, program_of(((Inquiry *)context)->rules), SET_LEGAL, effort);
}

// Tries the wanted pieces in each order that keeps the first `settled` of them.
static void inquire_in_orders(Job *job, Inquiry *inquiry, const Pins *pins, const bool *fits,
                              size_t settled) {
    const Program *program = program_of(inquiry->rules);
    size_t count = inquiry->leaves.count;
    for (size_t i = settled; i < count && inquiry->in_order.count == 0; i++) {
        Tuple *room = inquiry->room, moved = room[i];
        if (i > settled && tuple_equal(&moved, &room[settled]))
            continue;
        room[i] = room[settled];
        room[settled] = moved;
        inquire_in_orders(job, inquiry, pins, fits, settled + 1);
        room[settled] = room[i];
        room[i] = moved;
    }
    if (settled < count)
        return;
    const MoveSet *set = far_moves_fitting(job, program_of(inquiry->rules), pins,
                                           inquiry->leaves.kind == DATUM_NULL ? NULL : inquiry->room, count);
    if (!set->exists)
        move_out_of_reach(job, AUTOMATON_MAX_NODES, "there are too many moves to try");
    PieceMoves *moves = piece_moves_open(job, program, set, inquiry->piece);
    piece_moves_count(moves);
    Proposals *fitting = memcmp(inquiry->room, inquiry->wanted, count * sizeof(Tuple)) == 0
                             ? &inquiry->in_order
                             : &inquiry->in_any_order;
    Int before = int_of(0);
    for (size_t rule = 0; rule < inquiry->end; before = int_add(job, before, moves->counts[rule++])) {
        for (int64_t i = 0; fits[rule] && fitting->count < 2 && int_less(int_of(i), moves->counts[rule]);
             i++) {
            Offsets offsets = piece_moves_nth(moves, int_plus(job, before, i));
            proposals_add(fitting, custom_move_at(job, inquiry->rules, inquiry->piece, &offsets));
        }
    }
}

static void inquire_by_set(Job *job, void *context, const MoveSet *legal) {
    Inquiry *inquiry = context;
    const Program *program = program_of(inquiry->rules);
    Pins *pins = JOB_ZEROS(job, Pins, program->rule_count);
    bool *fits = JOB_ZEROS(job, bool, program->rule_count);
    for (size_t rule = inquiry->first; rule < inquiry->end; rule++)
        fits[rule] =
            !(inquiry->objection = pin_loops(job, &pins[rule], &program->rules[rule], inquiry->with));
    inquiry->in_order = inquiry->in_any_order = (Proposals){0};
    memcpy(inquiry->room, inquiry->wanted, inquiry->leaves.count * sizeof(Tuple));
    inquire_in_orders(job, inquiry, pins, fits, 0);
}

Proposals custom_propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    const Program *program = program_of(rules);
    Tuple tuple = tuple_of_piece(job, piece);
    Inquiry inquiry = {rules, .with = datum_get(claim, "with"), .leaves = datum_get(claim, "leaves")};
    const char *objection = claim_find_rules(job, program, claim, &inquiry.first, &inquiry.end);
    if (objection)
        return proposals_refuse(job, "%s", objection);
    if (datum_get(claim, "at").kind != DATUM_NULL)
        return proposals_refuse(job, "only a move by rules with \"...\" has \"at\"");
    if (inquiry.leaves.count > MAX_LEAVES)
        return proposals_refuse(job, "no move leaves more than %d pieces", MAX_LEAVES);
    const Datum *stranger = read_leaves(job, &inquiry, program->width);
    if (stranger)
        return proposals_refuse(job, "%s is not a piece under these rules, whose pieces are like %s",
                                datum_brief(job, *stranger), tuple_text(job, &tuple, program->width));

    inquiry.piece = piece;
    moves_by_either(job, &(MoveWays){inquire_by_scan, obtain, inquire_by_set}, &inquiry, SCAN_EFFORT);
    if (inquiry.in_order.count + inquiry.in_any_order.count > 0)
        return inquiry.in_order.count > 0 ? inquiry.in_order : inquiry.in_any_order;
    if (inquiry.objection && inquiry.end - inquiry.first == 1)
        return proposals_refuse(job, "%s", inquiry.objection);
    return proposals_refuse(job, "no move of the piece %s fits %s", tuple_text(job, &tuple, program->width),
                            datum_brief(job, claim));
}
