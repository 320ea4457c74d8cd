// Graph values and counters, against retrograde analysis of whole positions: three tokens and a Nim heap.
#include "samples.h"

#include "grundy/questions.h"

enum { MAX_NODES = 8, TOKENS = 3, HEAPS = 4, STATES = MAX_NODES * MAX_NODES * MAX_NODES * HEAPS };

typedef struct {
    const Rules *rules;
    size_t node_count;
    bool edge[MAX_NODES][MAX_NODES];
    Value values[MAX_NODES];
    int64_t counters[MAX_NODES];
    bool can_cycle[MAX_NODES];
} Sample;

static Datum pair(Job *job, size_t from, size_t to) {
    return datum_ints(job, (Int[]){int_of((int64_t)from), int_of((int64_t)to)}, 2);
}

static const Rules *compile_numbered(Job *job, size_t node_count, Datum edges) {
    Datum nodes = datum_list(job, node_count);
    for (size_t node = 0; node < node_count; node++)
        nodes.items[node] = datum_size(node);
    return game_compile(job, game_named("graph"), RECORD(job, {"nodes", nodes}, {"edges", edges}), "");
}

static Piece token_on(Job *job, const Rules *rules, size_t node) {
    return pieces_get(rules->game->place(job, rules, RECORD(job, {"tokens", LIST(job, (int64_t)node)})), 0);
}

// Most edges lead down, or nearly every value would be infinite.
static Sample random_sample(Job *job) {
    Sample sample = {.node_count = 1 + random_below(MAX_NODES)};
    Datum edges = datum_list(job, random_below(3 * sample.node_count));
    for (size_t i = 0; i < edges.count; i++) {
        size_t from = random_below(sample.node_count);
        size_t to = random_below(from > 0 && random_below(3) > 0 ? from : sample.node_count);
        if (from == 0 && random_below(4) > 0)
            to = 0, from = sample.node_count - 1;
        sample.edge[from][to] = true;
        edges.items[i] = pair(job, from, to);
    }
    const Rules *rules = sample.rules = compile_numbered(job, sample.node_count, edges);
    for (size_t node = 0; node < sample.node_count; node++) {
        sample.values[node] = piece_value(job, rules, token_on(job, rules, node));
        sample.can_cycle[node] = piece_can_cycle(job, rules, token_on(job, rules, node));
        if (sample.values[node].kind == VALUE_FINITE)
            sample.counters[node] =
                (int64_t)rules->game->cycles->counter(job, rules, token_on(job, rules, node));
    }
    return sample;
}

// A state's digits in base MAX_NODES are the tokens' nodes, with the heap above them.
static size_t weight(size_t component) {
    return (size_t)1 << 3 * component;
}

static size_t digit(size_t state, size_t component) {
    return state / weight(component) % MAX_NODES;
}

typedef struct {
    size_t state;
    bool can_cycle;
    int64_t counter_change;
} Option;

enum { MAX_OPTIONS = TOKENS * MAX_NODES + HEAPS };

static size_t options_of(const Sample *sample, size_t state, Option *options) {
    size_t count = 0;
    for (size_t token = 0; token < TOKENS; token++) {
        size_t from = digit(state, token);
        for (size_t to = 0; to < sample->node_count; to++)
            if (sample->edge[from][to])
                options[count++] = (Option){state + (to - from) * weight(token), sample->can_cycle[from],
                                            sample->counters[to] - sample->counters[from]};
    }
    for (size_t take = 1; take <= digit(state, TOKENS); take++)
        options[count++] = (Option){.state = state - take * weight(TOKENS)};
    return count;
}

static bool exists(const Sample *sample, size_t state) {
    for (size_t token = 0; token < TOKENS; token++)
        if (digit(state, token) >= sample->node_count)
            return false;
    return true;
}

// The move that the solver makes: a winning one in a piece that cannot cycle, else the least sum of counters.
static size_t chosen_move(const Option *options, size_t count, const Verdict *verdicts) {
    const Option *best = NULL;
    for (const Option *option = options; option < options + count; option++) {
        if (verdicts[option->state] != VERDICT_LOSE)
            continue;
        if (!option->can_cycle)
            return option->state;
        best = !best || option->counter_change < best->counter_change ? option : best;
    }
    return best ? best->state : 0;
}

// Works back from the ends of play. Given the `known` verdicts, the winner may only make the chosen move.
static void analyse(const Sample *sample, const Verdict *known, Verdict *verdicts) {
    for (size_t state = 0; state < STATES; state++)
        verdicts[state] = VERDICT_DRAW;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t state = 0; state < STATES; state++) {
            if (verdicts[state] != VERDICT_DRAW || !exists(sample, state))
                continue;
            Option options[MAX_OPTIONS];
            size_t count = options_of(sample, state, options), wins = 0, losses = 0;
            if (known && known[state] == VERDICT_WIN) {
                options[0].state = chosen_move(options, count, known);
                count = 1;
            }
            for (size_t i = 0; i < count; i++) {
                wins += verdicts[options[i].state] == VERDICT_WIN;
                losses += verdicts[options[i].state] == VERDICT_LOSE;
            }
            verdicts[state] = losses > 0 ? VERDICT_WIN : wins == count ? VERDICT_LOSE : VERDICT_DRAW;
            changed |= verdicts[state] != VERDICT_DRAW;
        }
    }
}

static Verdict verdict_by_values(Job *job, const Sample *sample, size_t state) {
    Value sum = value_finite(int_of((int64_t)digit(state, TOKENS)));
    for (size_t token = 0; token < TOKENS; token++)
        sum = value_add(job, sum, sample->values[digit(state, token)]);
    return value_verdict(sum);
}

JOB_TEST(values_decide_sums_and_counters_end_them) {
    size_t finite_on_cycles = 0, infinite = 0;
    for (size_t trial = 0; trial < 2000; trial++) {
        JobMark mark = job_mark(job);
        Sample sample = random_sample(job);
        Verdict verdicts[STATES], followed[STATES];
        analyse(&sample, NULL, verdicts);
        analyse(&sample, verdicts, followed);
        for (size_t state = 0; state < STATES; state++) {
            if (exists(&sample, state)) {
                assert_int_equal(verdict_by_values(job, &sample, state), verdicts[state]);
                assert_int_equal(followed[state], verdicts[state]);
            }
        }
        for (size_t node = 0; node < sample.node_count; node++) {
            bool finite = sample.values[node].kind == VALUE_FINITE;
            assert_int_equal(sample.counters[node] > 0, finite && sample.can_cycle[node]);
            finite_on_cycles += finite && sample.can_cycle[node];
            infinite += !finite;
        }
        job_rewind(job, mark);
    }
    assert_true(finite_on_cycles > 500 && infinite > 500);
}

JOB_TEST(a_node_can_cycle_when_a_walk_from_it_can_outlast_the_nodes) {
    for (size_t trial = 0; trial < 500; trial++) {
        Sample sample = random_sample(job);
        bool walks[MAX_NODES + 1][MAX_NODES] = {{false}}; // of each length, from each node
        for (size_t length = 0; length <= MAX_NODES; length++)
            for (size_t from = 0; from < sample.node_count; from++)
                for (size_t to = 0; to < sample.node_count; to++)
                    walks[length][from] |= length == 0 || (sample.edge[from][to] && walks[length - 1][to]);
        assert_memory_equal(sample.can_cycle, walks[MAX_NODES], sizeof sample.can_cycle);
    }
}

JOB_TEST(the_moves_of_a_hub_that_reach_a_value_are_those_of_a_scan) {
    enum { NODES = 300, EDGES = 3000 };
    Datum edges = datum_list(job, EDGES);
    for (size_t i = 0; i < EDGES; i++) {
        size_t from = i % 2 ? NODES - 1 - random_below(3) : 1 + random_below(NODES - 1);
        edges.items[i] = pair(job, from, random_below(i % 50 == 0 ? NODES : from));
    }
    const Rules *rules = compile_numbered(job, NODES, edges);
    for (size_t node = NODES - 5; node < NODES; node++) {
        for (int64_t target = 0; target < 10; target++) {
            assert_reaching_as_by_scan(job, rules, token_on(job, rules, node), target);
        }
    }
}

JOB_TEST(a_chain_of_a_million_needs_no_recursion) {
    enum { LENGTH = 1000000 };
    Datum edges = datum_list(job, LENGTH);
    for (size_t i = 0; i < LENGTH; i++)
        edges.items[i] = pair(job, i, i + 1);
    const Rules *chain = compile_numbered(job, 0, edges);
    assert_true(int_is(piece_value(job, chain, token_on(job, chain, 1)).grundy, 1));
    assert_false(piece_can_cycle(job, chain, token_on(job, chain, 0)));

    // A way back from the last node but one, which its player has no need to take.
    edges.items[0] = pair(job, LENGTH - 1, 2);
    const Rules *ring = compile_numbered(job, LENGTH + 1, edges);
    assert_true(piece_can_cycle(job, ring, token_on(job, ring, 1)));
    assert_int_equal(piece_value(job, ring, token_on(job, ring, 2)).kind, VALUE_FINITE);
    assert_int_equal(value_verdict(piece_value(job, ring, token_on(job, ring, 2))), VERDICT_LOSE);
}

JOB_TEST(labels_are_made_on_demand_and_shared_through_the_cache) {
    Datum edges = datum_list(job, 2);
    edges.items[0] = pair(job, 0, 1);
    edges.items[1] = pair(job, 1, 0);
    const Rules *rules = compile_numbered(job, 3, edges);
    assert_true(piece_can_cycle(job, rules, token_on(job, rules, 0)));
    assert_int_equal(piece_value(job, rules, token_on(job, rules, 2)).kind, VALUE_FINITE);
    assert_int_equal(cache_stats(job->limits.cache).entries, 0);
    assert_int_equal(piece_value(job, rules, token_on(job, rules, 0)).kind, VALUE_INFINITE);
    rules = compile_numbered(job, 3, edges);
    assert_int_equal(piece_value(job, rules, token_on(job, rules, 1)).kind, VALUE_INFINITE);
    assert_int_equal(cache_stats(job->limits.cache).misses, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_decide_sums_and_counters_end_them),
        cmocka_unit_test(a_node_can_cycle_when_a_walk_from_it_can_outlast_the_nodes),
        cmocka_unit_test(the_moves_of_a_hub_that_reach_a_value_are_those_of_a_scan),
        cmocka_unit_test(a_chain_of_a_million_needs_no_recursion),
        cmocka_unit_test(labels_are_made_on_demand_and_shared_through_the_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
