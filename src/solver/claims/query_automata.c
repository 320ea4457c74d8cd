// The turns of each branch of a linear query are a finite set of tuples, which an automaton counts. The sum
// of the expression is taken term by term, so a large factor or constant in it costs nothing.
#include "deciding.h"
#include "query.h"

enum { MAX_BRANCHES = 1024, RULER_BITS = 64 };

// ---- Sums over a set of turns

typedef struct {
    Translation *translation;
    const Automaton *turns;
    unsigned value_track;
    Int count;
    Int *totals; // by unknown
    bool *has_total;
} Summing;

static Summing summing_open(Translation *translation, const Branch *branch, const Automaton *turns,
                            unsigned value_track) {
    Job *job = translation->foundry->job;
    Summing summing = {translation, turns, value_track, .totals = JOB_ARRAY(job, Int, branch->unknown_count),
                       .has_total = JOB_ZEROS(job, bool, branch->unknown_count)};
    automaton_count(translation->foundry, turns, &summing.count);
    return summing;
}

static Int total_of_track(Foundry *foundry, const Automaton *a, unsigned track) {
    Int total = int_of(0);
    if (!automaton_is_empty(a))
        automaton_sum(foundry, a, track, &total);
    return total;
}

// Of sign·u, over the turns where that is natural.
static Int total_of_sign(const Summing *summing, size_t unknown, int sign) {
    Foundry *foundry = summing->translation->foundry;
    const Automaton *values =
        translate_value(summing->translation, (Sum){&(Term){unknown, sign}, 1}, summing->value_track);
    return total_of_track(foundry, automaton_and(foundry, summing->turns, values), summing->value_track);
}

static Int total_of_zeros(const Summing *summing, size_t unknown) {
    Foundry *foundry = summing->translation->foundry;
    const Automaton *zeros = translate_zeros(summing->translation, unknown, summing->value_track);
    Int total = int_of(0);
    automaton_count(foundry, automaton_and(foundry, summing->turns, zeros), &total);
    return total;
}

static Int total_of(Summing *summing, Sum sum) {
    Translation *translation = summing->translation;
    Job *job = translation->foundry->job;
    Int total = int_mul(job, summing->count, int_of_wide(job, sum.constant));
    for (size_t i = 0; i < sum.count; i++) {
        const Term *term = &sum.terms[i];
        size_t u = term->unknown;
        const Unknown *unknown = &translation->unknowns[u];
        if (!summing->has_total[u])
            summing->totals[u] =
                unknown->kind == UNKNOWN_LOOP
                    ? int_add(job,
                              total_of_track(translation->foundry, summing->turns, translation->tracks[u]),
                              total_of(summing, unknown->operands[0]))
                : unknown->kind == UNKNOWN_VALUE && translation->callee->writes_zeros
                    ? total_of_zeros(summing, u)
                    : int_sub(job, total_of_sign(summing, u, 1), total_of_sign(summing, u, -1));
        summing->has_total[u] = true;
        total = int_add(job, total, int_mul(job, int_of(term->times), summing->totals[u]));
    }
    return total;
}

// ---- Branches

// What outlasts a branch, since the job rewinds after each.
typedef struct {
    Subject subject;
    const Statement *query;
    const char *hindrance;
    Obstacle obstacle;
    size_t branches;
    bool needs_bits;
    Decider decider;
    mpz_ptr count, sum;
    // Of the first turn so far, by loop.
    mpz_ptr offsets[MAX_LOOPS], values[MAX_LOOPS];
} Counting;

static bool inspect_branch(Job *job, const Branch *branch, void *context) {
    Counting *counting = context;
    counting->obstacle = branch->obstacle;
    if (++counting->branches > MAX_BRANCHES)
        counting->obstacle = (Obstacle){branch->rule->clauses->column, "loops over too many listed turns"};
    counting->needs_bits |= unknowns_need_bits(branch->unknowns, branch->unknown_count);
    return !counting->obstacle.what;
}

// The loops that are not unrolled are on the first `tracks`, in their order. The next is free for a value.
static void offer_first(Counting *counting, const Branch *branch, const Summing *all, unsigned tracks) {
    Foundry *foundry = counting->decider.foundry;
    const Rule *rule = branch->rule;
    const Int *tuple = first_tuple(foundry, all->turns, tracks);
    Int offsets[MAX_LOOPS];
    int order = mpz_sgn(counting->count) == 0 ? -1 : 0;
    for (size_t loop = 0, track = 0; loop < rule->loop_count; loop++) {
        offsets[loop] = branch->offsets[loop] < 0 ? tuple[track++] : int_of(branch->offsets[loop]);
        order =
            order ? order : int_compare(offsets[loop], int_from_mpz(foundry->job, counting->offsets[loop]));
    }
    if (order > 0)
        return;
    const Automaton *turn = automaton_all(foundry, 0);
    for (unsigned track = 0; track < tracks; track++)
        turn = automaton_and(foundry, turn, automaton_number(foundry, track, tuple[track]));
    Summing one = summing_open(all->translation, branch, turn, tracks);
    for (const Clause *clause = rule->clauses; clause <= rule_inner(rule); clause++) {
        if (!clause_is_loop(clause))
            continue;
        int_store(counting->offsets[clause->loop], offsets[clause->loop]);
        int_store(counting->values[clause->loop], total_of(&one, branch->names[clause->variable]));
    }
}

static void add_to(Job *job, mpz_ptr total, Int n) {
    int_store(total, int_add(job, int_from_mpz(job, total), n));
}

// A loop that cannot be negative is held as it is, and not from its first value on, which saves a sum in
// every comparison. The guard has both ends of its range, and the order of the turns is the same.
static const Unknown *with_plain_loops(Job *job, const Branch *branch) {
    Unknown *unknowns = job_copy(job, branch->unknowns, branch->unknown_count, sizeof *unknowns);
    for (Unknown *loop = unknowns; loop < unknowns + branch->unknown_count; loop++) {
        Sum first = loop->operands[0];
        bool is_natural = loop->kind == UNKNOWN_LOOP && first.constant >= 0;
        for (size_t i = 0; is_natural && i < first.count; i++) {
            const Term *term = &first.terms[i];
            const Unknown *earlier = &unknowns[term->unknown];
            is_natural = term->times > 0 && earlier->kind == UNKNOWN_LOOP &&
                         earlier->operands[0].count == 0 && earlier->operands[0].constant == 0;
        }
        loop->operands[0] = is_natural ? sum_of_number(0) : first;
    }
    return unknowns;
}

// A bound such as a <= 1e18 must count digits from wherever its number starts, so several would multiply
// their states by their lengths. A track that holds one long number changes no count, and gives them all one
// start.
static const Automaton *turns_of(Translation *translation, const Branch *branch, unsigned tracks) {
    Foundry *foundry = translation->foundry;
    Job *job = foundry->job;
    const Automaton *ruler =
        automaton_number(foundry, tracks + 1, int_shift_left(job, int_of(1), RULER_BITS));
    Buffer *conjuncts = buffer_create(job);
    translate_conjuncts(translation, branch->guard, conjuncts);
    const Automaton *turns = automaton_all(foundry, 0);
    for (size_t i = 0; i < BUFFER_COUNT(conjuncts, const Automaton *); i++)
        turns = automaton_and(foundry, turns,
                              automaton_and(foundry, BUFFER_ITEMS(conjuncts, const Automaton *)[i], ruler));
    return automaton_and(foundry, turns, automaton_all(foundry, TRACKS_BELOW(tracks)));
}

static bool count_branch(Job *job, const Branch *branch, void *context) {
    Counting *counting = context;
    Foundry *foundry = counting->decider.foundry;
    unsigned tracks = 0;
    Translation translation = translation_open(foundry, with_plain_loops(job, branch), branch->unknown_count,
                                               (unsigned)branch->rule->loop_count + 2);
    Callee callee = counting->decider.callee;
    translation.callee = &callee;
    for (size_t u = 0; u < branch->unknown_count; u++)
        if (branch->unknowns[u].kind == UNKNOWN_LOOP)
            translation.tracks[u] = tracks++;
    const Automaton *turns = turns_of(&translation, branch, tracks);
    if (!automaton_is_empty(turns)) {
        Summing summing = summing_open(&translation, branch, turns, tracks);
        offer_first(counting, branch, &summing, tracks);
        add_to(job, counting->count, summing.count);
        add_to(job, counting->sum, total_of(&summing, branch->leaves[0]));
    }
    counting->decider.callee.has_counted_zeros |= callee.has_counted_zeros;
    return true;
}

// A range is unrolled only if that makes the query linear.
static bool choose_unrolling(Job *job, Counting *counting, uint64_t *most_turns) {
    static const uint64_t choices[] = {0, FEW_TURNS, MAX_BRANCHES};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        counting->branches = 0;
        counting->needs_bits = false;
        if (linear_visit_query(job, &counting->query->rule, *most_turns = choices[i], inspect_branch,
                               counting))
            return true;
    }
    return false;
}

static void count_turns(Job *job, void *context) {
    Counting *counting = context;
    const Statement *query = counting->query;
    uint64_t most_turns;
    if (!choose_unrolling(job, counting, &most_turns)) {
        counting->hindrance = statement_obstacle(job, query, counting->obstacle);
        return;
    }
    counting->hindrance =
        decider_open(job, &counting->decider, query, counting->subject, counting->needs_bits);
    if (counting->hindrance)
        return;
    decider_raise_faults(&counting->decider);
    linear_visit_query(job, &query->rule, most_turns, count_branch, counting);
    if (!automaton_is_empty(decider_doubts(&counting->decider)))
        counting->hindrance = "A Grundy value in it is too large to be counted.";
}

const char *query_by_automata(Job *job, Subject subject, const Statement *query, Totals *totals) {
    Counting counting = {subject, query, .count = int_scratch(job, int_of(0)),
                         .sum = int_scratch(job, int_of(0))};
    for (size_t loop = 0; loop < query->rule.loop_count; loop++) {
        counting.offsets[loop] = int_scratch(job, int_of(0));
        counting.values[loop] = int_scratch(job, int_of(0));
    }
    const char *limit = try_within_limits(job, count_turns, &counting);
    if (limit || counting.hindrance)
        return limit ? limit : counting.hindrance;
    const Rule *rule = &query->rule;
    Member first[MAX_LOOPS];
    for (const Clause *clause = rule->clauses; clause <= rule_inner(rule); clause++)
        if (clause_is_loop(clause))
            first[clause->loop] = (Member){rule->names[clause->variable],
                                           datum_int(int_from_mpz(job, counting.values[clause->loop]))};
    *totals =
        (Totals){int_from_mpz(job, counting.count), int_from_mpz(job, counting.sum),
                 mpz_sgn(counting.count) > 0 ? datum_record(job, first, rule->loop_count) : datum_null()};
    return NULL;
}
