// Lowers any, all and sum. A list or a very short range is unrolled, and any other range has a witness. Where
// that is not linear, as in k == i*i, a range with constant ends is unrolled after all.
#include "lowering.h"

enum { VERY_FEW_TURNS = 4, MAX_COPIES = 1024 };

typedef struct {
    Lowering *lowering;
    const Rule *body;
    const Expression *whole; // NULL for a statement
    Hazard hazard;
} Fold;

// What a loop or a let gives its name.
typedef struct {
    const Sum *items; // NULL for a range that is not unrolled
    size_t count;
    Sum first, last;
} Domain;

static bool is_end(const Fold *fold, const Clause *clause) {
    return clause == fold->body->clauses + fold->body->clause_count;
}

static bool unroll_range(Lowering *lowering, Domain *domain, Wide most_turns) {
    Wide count = wide_max(domain->last.constant - domain->first.constant + 1, 0);
    if (domain->first.count > 0 || domain->last.count > 0 || count > most_turns ||
        count * lowering->copies > MAX_COPIES)
        return false;
    Sum *items = JOB_ARRAY(lowering->job, Sum, domain->count = (size_t)count);
    for (size_t i = 0; i < domain->count; i++)
        items[i] = sum_of_number(domain->first.constant + i);
    domain->items = items;
    return true;
}

// Some range, which is all that is known of the turns.
static Domain unknown_domain(Lowering *lowering, const Clause *loop, const char *obstacle) {
    lower_obstacle(lowering, loop->column, obstacle);
    return (Domain){.first = lower_unknown(lowering, (Unknown){UNKNOWN_OPAQUE}),
                    .last = lower_unknown(lowering, (Unknown){UNKNOWN_OPAQUE})};
}

static Domain domain_of(Lowering *lowering, const Clause *clause) {
    if (clause->kind == CLAUSE_RANGE) {
        Domain range = {.first = lower_number(lowering, clause->operands[0])};
        range.last = lower_number(lowering, clause->operands[1]);
        unroll_range(lowering, &range, VERY_FEW_TURNS);
        return range;
    }
    size_t count = clause->list ? clause->list->count : clause->operand_count;
    if (clause->kind == CLAUSE_DIVISORS || count * lowering->copies > MAX_COPIES)
        return unknown_domain(lowering, clause,
                              clause->kind == CLAUSE_DIVISORS ? "divisors()" : "a long list");
    Sum *items = JOB_ARRAY(lowering->job, Sum, count);
    for (size_t i = 0; i < count; i++)
        items[i] = clause->list ? sum_of_number(clause->list->items[i])
                                : lower_number(lowering, clause->operands[i]);
    return (Domain){items, count};
}

// ---- Something about some turn

// A guard for the turn at hand of `clause`. It is the index-th of the domain, if that is unrolled.
typedef const Guard *AboutTurn(const Fold *fold, const Clause *clause, const Domain *domain, size_t index);

static const Guard *some_witness(const Fold *fold, const Clause *loop, const Domain *range,
                                 AboutTurn *about) {
    Lowering *lowering = fold->lowering;
    Job *job = lowering->job;
    Sum turn = lowering->names[loop->variable] = lower_unknown(
        lowering, (Unknown){UNKNOWN_WITNESS, .variable = lowering->witnesses++, .operands = {range->first}});
    const Guard *inside = about(fold, loop, range, 0);
    lowering->witnesses--;
    return guard_some(job, turn.terms->unknown,
                      guard_and(job, inside, guard_compare(job, turn, OP_LESS_EQUAL, range->last)));
}

static const Guard *some_turn(const Fold *fold, const Clause *clause, Domain domain, AboutTurn *about) {
    Lowering *lowering = fold->lowering;
    job_charge(lowering->job, 30);
    if (!domain.items) {
        size_t unknowns = lowering->unknowns->size;
        bool was_linear = !lowering->obstacle.what;
        const Guard *some = some_witness(fold, clause, &domain, about);
        if (!was_linear || !lowering->obstacle.what || !unroll_range(lowering, &domain, MAX_COPIES))
            return some;
        lowering->unknowns->size = unknowns;
        lowering->obstacle = (Obstacle){0};
    }
    const Guard *some = &guard_false;
    uint64_t copies = lowering->copies;
    lowering->copies *= domain.count;
    for (size_t i = 0; i < domain.count && some != &guard_true; i++) {
        lowering->names[clause->variable] = domain.items[i];
        some = guard_or(lowering->job, some, about(fold, clause, &domain, i));
    }
    lowering->copies = copies;
    return some;
}

// ---- any and all

static const Guard *is_decided(const Fold *fold, const Clause *clause);

static const Guard *turn_decides(const Fold *fold, const Clause *clause, const Domain *domain, size_t index) {
    return is_decided(fold, clause + 1);
}

// Some turn of the clauses from this one on makes any true, or all false.
static const Guard *is_decided(const Fold *fold, const Clause *clause) {
    Lowering *lowering = fold->lowering;
    if (is_end(fold, clause)) {
        const Guard *holds = lower_condition(lowering, fold->body->result[0]);
        return fold->whole->op == OP_ANY ? holds : guard_not(lowering->job, holds);
    }
    if (clause->kind != CLAUSE_IF)
        return some_turn(fold, clause, domain_of(lowering, clause), turn_decides);
    const Guard *passes = lower_condition(lowering, clause->operands[0]);
    return passes == &guard_false ? passes : guard_and(lowering->job, passes, is_decided(fold, clause + 1));
}

const Guard *lower_any_or_all(Lowering *lowering, const Expression *expression) {
    const Guard *decided =
        is_decided(&(Fold){lowering, expression->body, expression}, expression->body->clauses);
    return expression->op == OP_ANY ? decided : guard_not(lowering->job, decided);
}

// ---- sum

static Sum total_from(const Fold *fold, const Clause *clause) {
    Lowering *lowering = fold->lowering;
    Sum total = sum_of_number(0);
    if (is_end(fold, clause))
        return lower_number(lowering, fold->body->result[0]);
    if (clause->kind == CLAUSE_IF) {
        const Guard *passes = lower_condition(lowering, clause->operands[0]);
        return passes == &guard_false ? total
                                      : lower_choice(lowering, passes, total_from(fold, clause + 1), total);
    }
    Domain domain = domain_of(lowering, clause);
    if (!domain.items && !unroll_range(lowering, &domain, MAX_COPIES)) {
        lower_obstacle(lowering, fold->whole->column, "sum() over a long or varying range");
        return lower_unknown(lowering, (Unknown){UNKNOWN_OPAQUE});
    }
    uint64_t copies = lowering->copies;
    lowering->copies *= domain.count;
    for (size_t i = 0; i < domain.count; i++) {
        lowering->names[clause->variable] = domain.items[i];
        total = lower_combination(lowering, fold->whole, total, 1, total_from(fold, clause + 1));
    }
    lowering->copies = copies;
    return total;
}

Sum lower_sum(Lowering *lowering, const Expression *expression) {
    return total_from(&(Fold){lowering, expression->body, expression}, expression->body->clauses);
}

// ---- Hazards. The hazard's own guard comes first in each conjunction, since it is often empty.

static bool holds_call(const Expression *expression, const Expression *call);

static bool any_holds_call(const Expression *const *expressions, size_t count, const Expression *call) {
    for (size_t i = 0; i < count && expressions[i]; i++)
        if (holds_call(expressions[i], call))
            return true;
    return false;
}

static bool clauses_hold_call(const Rule *body, const Clause *clause, const Expression *call) {
    for (; clause < body->clauses + body->clause_count; clause++)
        if (any_holds_call(clause->operands, clause->operand_count, call))
            return true;
    return holds_call(body->result[0], call);
}

static bool holds_call(const Expression *expression, const Expression *call) {
    if (expression == call || !expression->is_open_ended)
        return expression == call;
    return operator_has_body(expression->op)
               ? clauses_hold_call(expression->body, expression->body->clauses, call)
           : operator_is_call(expression->op) ? any_holds_call(expression->arguments, MAX_WIDTH, call)
                                              : any_holds_call(expression->operands, 3, call);
}

static const Guard *is_hazardous(Lowering *lowering, Hazard hazard) {
    Job *job = lowering->job;
    if (hazard.most_value)
        return guard_compare(job, lower_number(lowering, hazard.call), OP_GREATER,
                             sum_of_number(hazard.most_value));
    const Sum *arguments = lower_arguments(lowering, hazard.call->arguments);
    const Guard *is_negative = &guard_false;
    for (size_t axis = 0; hazard.call->arguments[axis]; axis++)
        is_negative =
            guard_or(job, is_negative, guard_compare(job, arguments[axis], OP_LESS, sum_of_number(0)));
    return is_negative;
}

static const Guard *clauses_meet(const Fold *fold, const Clause *clause);
static const Guard *meets(Lowering *lowering, const Expression *expression, Hazard hazard);

// They are all evaluated, and one holds the call.
static const Guard *one_meets(Lowering *lowering, const Expression *const *expressions, Hazard hazard) {
    while (!holds_call(*expressions, hazard.call))
        expressions++;
    return meets(lowering, *expressions, hazard);
}

static const Guard *meets(Lowering *lowering, const Expression *expression, Hazard hazard) {
    const Expression *const *operands = expression->operands;
    Operator op = expression->op;
    job_charge(lowering->job, expression->cost);
    if (expression == hazard.call)
        return is_hazardous(lowering, hazard);
    if (operator_has_body(op))
        return clauses_meet(&(Fold){lowering, expression->body, expression, hazard},
                            expression->body->clauses);
    if ((op != OP_AND && op != OP_OR && op != OP_CHOOSE) || holds_call(operands[0], hazard.call))
        return one_meets(lowering, operator_is_call(op) ? expression->arguments : operands, hazard);
    const Guard *leads_on = lower_condition(lowering, operands[0]);
    if (op == OP_OR || !holds_call(operands[1], hazard.call))
        leads_on = guard_not(lowering->job, leads_on);
    return leads_on == &guard_false
               ? leads_on
               : guard_and(lowering->job, one_meets(lowering, operands + 1, hazard), leads_on);
}

// any and all stop at the turn that decides them, so no earlier turn may have.
static const Guard *turn_meets(const Fold *fold, const Clause *clause, const Domain *domain, size_t index) {
    Job *job = fold->lowering->job;
    Domain earlier = {domain->items, index, domain->first, fold->lowering->names[clause->variable]};
    earlier.last.constant--;
    const Guard *here = clauses_meet(fold, clause + 1);
    if (here == &guard_false || !fold->whole || fold->whole->op == OP_SUM)
        return here;
    return guard_and(job, here, guard_not(job, some_turn(fold, clause, earlier, turn_decides)));
}

static const Guard *clauses_meet(const Fold *fold, const Clause *clause) {
    Lowering *lowering = fold->lowering;
    if (is_end(fold, clause))
        return meets(lowering, fold->body->result[0], fold->hazard);
    if (any_holds_call(clause->operands, clause->operand_count, fold->hazard.call))
        return one_meets(lowering, clause->operands, fold->hazard);
    if (clause->kind != CLAUSE_IF)
        return some_turn(fold, clause, domain_of(lowering, clause), turn_meets);
    const Guard *passes = lower_condition(lowering, clause->operands[0]);
    return passes == &guard_false ? passes : guard_and(lowering->job, clauses_meet(fold, clause + 1), passes);
}

const Guard *lower_hazard(Lowering *lowering, const Rule *statement, Hazard hazard) {
    return clauses_meet(&(Fold){lowering, statement, NULL, hazard}, statement->clauses);
}
