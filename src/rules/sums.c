// Sums and guards, as linear.h has them.
#include "linear.h"

#define MAX_TIMES ((Wide)1 << 61)
#define MAX_CONSTANT ((Wide)1 << 64)

Sum sum_of_unknown(Job *job, size_t unknown) {
    return (Sum){job_copy(job, &(Term){unknown, 1}, 1, sizeof(Term)), 1};
}

// `times` is small enough for nothing to overflow. The result means nothing if it is not within the bounds.
static Sum combine(Job *job, Sum a, Wide times, Sum b, bool *is_within) {
    job_charge(job, 10 + a.count + b.count);
    Term *terms = JOB_ARRAY(job, Term, a.count + b.count);
    Sum sum = {terms, 0, a.constant + times * b.constant};
    *is_within = wide_max(sum.constant, -sum.constant) <= MAX_CONSTANT;
    for (size_t i = 0, k = 0; i < a.count || k < b.count;) {
        size_t in_a = i < a.count ? a.terms[i].unknown : SIZE_MAX,
               in_b = k < b.count ? b.terms[k].unknown : SIZE_MAX;
        Wide factor = in_a <= in_b ? a.terms[i++].times : 0;
        factor += in_b <= in_a ? times * b.terms[k++].times : 0;
        *is_within &= wide_max(factor, -factor) <= MAX_TIMES;
        if (factor != 0)
            terms[sum.count++] = (Term){in_a < in_b ? in_a : in_b, (int64_t)factor};
    }
    return sum;
}

bool sum_combine(Job *job, Sum a, Wide times, Sum b, Sum *result) {
    bool is_within = wide_max(times, -times) <= MAX_TIMES;
    *result = is_within ? combine(job, a, times, b, &is_within) : a;
    return is_within;
}

const Guard guard_true = {GUARD_TRUE}, guard_false = {GUARD_FALSE};

static const Guard *store(Job *job, Guard guard) {
    return job_copy(job, &guard, 1, sizeof guard);
}

const Guard *guard_compare(Job *job, Sum a, Operator op, Sum b) {
    if (op == OP_LESS || op == OP_LESS_EQUAL)
        return guard_compare(job, b, op == OP_LESS ? OP_GREATER : OP_GREATER_EQUAL, a);
    if (op == OP_NOT_EQUAL)
        return guard_not(job, guard_compare(job, a, OP_EQUAL, b));
    Sum lead = combine(job, a, -1, b, &(bool){0});
    lead.constant -= op == OP_GREATER;
    if (lead.count == 0)
        return (op == OP_EQUAL ? lead.constant == 0 : lead.constant >= 0) ? &guard_true : &guard_false;
    return store(job, (Guard){op == OP_EQUAL ? GUARD_ZERO : GUARD_NATURAL, lead});
}

const Guard *guard_not(Job *job, const Guard *guard) {
    return guard == &guard_true       ? &guard_false
           : guard == &guard_false    ? &guard_true
           : guard->kind == GUARD_NOT ? guard->operands[0]
                                      : store(job, (Guard){GUARD_NOT, .operands = {guard}});
}

const Guard *guard_and(Job *job, const Guard *a, const Guard *b) {
    return a == &guard_true || b == &guard_false   ? b
           : b == &guard_true || a == &guard_false ? a
                                                   : store(job, (Guard){GUARD_AND, .operands = {a, b}});
}

const Guard *guard_or(Job *job, const Guard *a, const Guard *b) {
    return a == &guard_false || b == &guard_true   ? b
           : b == &guard_false || a == &guard_true ? a
                                                   : store(job, (Guard){GUARD_OR, .operands = {a, b}});
}

const Guard *guard_some(Job *job, size_t witness, const Guard *guard) {
    return guard == &guard_false ? guard
                                 : store(job, (Guard){GUARD_SOME, .operands = {guard}, .witness = witness});
}

const Guard *guard_loses(Job *job, const Sum *arguments) {
    return store(job, (Guard){GUARD_LOSES, .arguments = arguments});
}
