// Chooses the way. A small query is evaluated turn by turn, and pays for no proof. Most proofs are quick, so
// they come next. One that is slow often fails, so a query of middling size does not wait for it.
#include "query.h"

#include "methods/sieve/reader.h"
#include "rules/linear.h"
#include "rules/turns.h"

#include "grundy/text.h"

enum { SMALL_EFFORT = 1 << 21 };
#define MAX_TURNS ((int64_t)1 << 40)

// ---- Turn by turn

typedef struct {
    const Rule *rule;
    int64_t count; // no request lasts for 2^63 turns, so the sum fits too
    Wide sum;
    Scope first;
    Buffer *first_lists[MAX_LOOPS];
} Running;

static void note_first(Running *tally, const Scope *scope) {
    memcpy(tally->first.variables, scope->variables, sizeof scope->variables);
    for (const Clause *loop = tally->rule->clauses; loop <= rule_inner(tally->rule); loop++) {
        if (!clause_is_each(loop))
            continue;
        List list = scope->lists[loop->variable];
        buffer_append(tally->first_lists[loop->loop], list.items, (size_t)list.count << list.shift);
        list.items = tally->first_lists[loop->loop]->data;
        tally->first.lists[loop->variable] = list;
    }
}

static bool tally_turn(Scope *scope, void *context) {
    Running *tally = context;
    tally->sum += evaluate(tally->rule->result[0], scope);
    if (tally->count++ == 0)
        note_first(tally, scope);
    return true;
}

Totals query_by_turns(Job *job, Subject subject, const Statement *query) {
    List lists[MAX_VARIABLES], first_lists[MAX_VARIABLES];
    Scope scope = {job, oracle_open(job, subject.rules, subject.misere), lists};
    Running tally = {&query->rule, .first.lists = first_lists};
    for (size_t loop = 0; loop < query->rule.loop_count; loop++)
        tally.first_lists[loop] = buffer_create(job);
    if (!query->has_lists)
        sieve_expect(job, subject.rules, &query->rule);
    turns_visit(&query->rule, &scope, tally_turn, &tally);
    if (scope.failed)
        statement_fail(job, query, &scope);
    return (Totals){int_of(tally.count), int_of_wide(job, tally.sum),
                    tally.count > 0 ? turns_show(job, &query->rule, &tally.first) : datum_null()};
}

// ---- The choice

typedef struct {
    Subject subject;
    const Statement *query;
    Totals totals;
    bool is_answered;
    const char *hindrance; // to automata
} Inquiry;

static void take_turns(Job *job, void *context) {
    Inquiry *inquiry = context;
    inquiry->totals = query_by_turns(job, inquiry->subject, inquiry->query);
    inquiry->is_answered = true;
}

static void use_automata(Job *job, void *context) {
    Inquiry *inquiry = context;
    inquiry->hindrance = query_by_automata(job, inquiry->subject, inquiry->query, &inquiry->totals);
    inquiry->is_answered = !inquiry->hindrance;
}

static bool has_countless_turns(const Clause *first_loop) {
    const Expression *const *ends = first_loop->operands;
    if (first_loop->kind != CLAUSE_RANGE || ends[0]->is_open_ended || ends[1]->is_open_ended)
        return false;
    Scope scope = {.failed = NULL};
    return (Wide)evaluate(ends[1], &scope) - evaluate(ends[0], &scope) >= MAX_TURNS && !scope.failed;
}

static _Noreturn void fail_adding(Job *job, const char *hindrance) {
    Error error = job->error;
    if (error.code != ERROR_TIME_LIMIT)
        job_fail_again(job);
    job_fail(job, (Fault){error.code, error.reason, .limit = error.limit, .resumable = error.resumable},
             "%s Each turn had to be evaluated. %s", error.detail, hindrance);
}

Totals query_answer(Job *job, Subject subject, const char *text) {
    static const struct {
        uint64_t turns, automata;
    } efforts[] = {{SMALL_EFFORT, 1 << 28}, {1U << 31, ANY_EFFORT}};
    Statement query = query_parse(job, text, subject_topic(subject));
    Inquiry inquiry = {subject, &query};
    if (query.has_lists || subject.rules->list_program)
        inquiry.hindrance = "Automata read numbers, and not lists.";
    bool is_countless = has_countless_turns(query.rule.clauses);
    JobMark mark = job_mark(job);
    for (size_t round = is_countless; !inquiry.is_answered && !inquiry.hindrance; round++) {
        job_rewind(job, mark);
        // Automata may reach what the solver does not, and their arithmetic is exact. They find any other
        // fault too, and which one is raised must not depend on how far the cache let the turns get.
        if (!is_countless)
            job_attempt(job, efforts[round].turns, DECLINE_TOO_LARGE | DECLINE_BAD_RULE, take_turns,
                        &inquiry);
        if (!inquiry.is_answered)
            job_within(job, efforts[round].automata, use_automata, &inquiry);
    }
    // A fault in the first turns is the better reason to give.
    if (inquiry.hindrance && is_countless && !job_within(job, SMALL_EFFORT, take_turns, &inquiry))
        job_fail(job, (Fault){ERROR_TOO_LARGE, "turns", .pointer = "/query", .limit = MAX_TURNS},
                 "The query's first loop has more than 2^40 turns, and each would have to be evaluated. %s",
                 inquiry.hindrance);
    if (!inquiry.is_answered && !job_try(job, take_turns, &inquiry))
        fail_adding(job, inquiry.hindrance);
    return inquiry.totals;
}
