// Known theorems, proved by hand on the library, with the time that each takes.
//
// A piece's coordinates are on the even tracks, and those of an option beside them on the odd ones.
#include "formulas.h"

#include <stdio.h>

// Track x is at most track y, less `gap`.
static const Automaton *below(Foundry *foundry, unsigned x, unsigned y, int64_t gap) {
    TrackSum sum = {.constant = int_of(gap)};
    sum.times[x] = 1;
    sum.times[y] = -1;
    return automaton_at_most_zero(foundry, &sum);
}

// Moves that change the coordinates in the set `changed`, as a relation between their old and new tracks.
typedef struct {
    unsigned changed;
    const Automaton *relation;
} Rule;

// Whether the set has exactly the pieces that have no option in it.
static bool is_losing_set(Foundry *foundry, const Automaton *set, unsigned width, const Rule *rules,
                          size_t count) {
    JobMark mark = job_mark(foundry->job);
    const Automaton *winning = automaton_none(foundry, 0);
    for (const Rule *rule = rules; rule < rules + count; rule++) {
        unsigned to[AUTOMATON_TRACKS];
        Tracks options = 0;
        for (unsigned i = 0; i < width; i++) {
            to[2 * i] = 2 * i + (rule->changed >> i & 1);
            options |= TRACK(2 * i + 1);
        }
        const Automaton *moves = automaton_and(foundry, rule->relation, automaton_rename(foundry, set, to));
        winning = automaton_keep(foundry, mark,
                                 automaton_or(foundry, winning, automaton_exists(foundry, options, moves)));
    }
    return automaton_equal(foundry, automaton_not(foundry, winning), set);
}

static void report(Foundry *foundry, const char *name, double start) {
    printf("%s: %.2f ms, effort %.2f million\n", name, 1e3 * (job_clock() - start),
           1e-6 * (double)(UINT64_MAX - foundry->effort));
}

JOB_TEST(bouton) {
    double start = job_clock();
    Foundry *foundry = foundry_create(job, (Numeration){2}, UINT64_MAX);
    Rule rules[] = {{1, below(foundry, 1, 0, 1)}, {2, below(foundry, 3, 2, 1)}, {4, below(foundry, 5, 4, 1)}};
    assert_true(is_losing_set(foundry, automaton_bitwise(foundry, LOGIC_XOR, 0, 2, 4), 3, rules, 3));
    report(foundry, "Bouton", start);
    assert_false(is_losing_set(foundry, automaton_bitwise(foundry, LOGIC_OR, 0, 2, 4), 3, rules, 3));
}

// The smaller heap ends in an even number of zeros, and the larger is the same with one more.
static const Automaton *wythoff_pairs(Foundry *foundry) {
    enum { NO = 4 }; // a state from which nothing is accepted
    // The letters are (smaller, larger): 00, 01, 10, 11.
    static const uint32_t NEXT[][4] = {
        {0, 1, NO, NO}, {NO, NO, 2, NO}, {3, 1, NO, NO}, {2, 1, NO, NO}, {NO, NO, NO, NO}};
    static const bool ACCEPTS[] = {true, false, true, false, false};
    const Automaton *pairs =
        automaton_of_table(foundry, (TransitionTable){TRACK(0) | TRACK(2), NEXT[0], ACCEPTS});
    return automaton_or(foundry, pairs, automaton_rename(foundry, pairs, (unsigned[]){2, 0, 0}));
}

JOB_TEST(wythoff) {
    double start = job_clock();
    Foundry *foundry = foundry_create(job, (Numeration){1, true}, UINT64_MAX);
    const Automaton *pairs = wythoff_pairs(foundry),
                    *diagonal = automaton_zero(foundry, &(TrackSum){{1, -1, -1, 1}});
    Rule rules[] = {{1, below(foundry, 1, 0, 1)},
                    {2, below(foundry, 3, 2, 1)},
                    {3, automaton_and(foundry, diagonal, below(foundry, 1, 0, 1))}};
    assert_true(is_losing_set(foundry, pairs, 2, rules, 3));
    report(foundry, "Wythoff", start);

    Int far = power_of_ten(job, 18), move[] = {far, {0}, int_plus(job, far, -5), {0}};
    assert_false(
        is_losing_set(foundry, automaton_and(foundry, pairs, at_most(foundry, 0, far)), 2, rules, 3));
    const Automaton *moves =
        automaton_and(foundry, rules[2].relation, automaton_rename(foundry, pairs, (unsigned[]){1, 0, 3}));
    assert_true(
        automaton_least(foundry, moves, TRACK(0) | TRACK(2), (TrackOrder){(unsigned[]){1, 3}, 2}, move));
    assert_true(int_is(move[1], 13) && int_is(move[3], 8));
}

// Dufour and Heubach: up to rotation, the losing pieces have a + b = c + d and b = e, and a is greatest.
JOB_TEST(circular_nim) {
    double start = job_clock();
    Foundry *foundry = foundry_create(job, (Numeration){2}, UINT64_MAX);
    const Automaton *upright = automaton_and(foundry, automaton_zero(foundry, &(TrackSum){{1, 1, -1, -1}}),
                                             automaton_zero(foundry, &(TrackSum){{[1] = 1, [4] = -1}}));
    for (unsigned heap = 1; heap < 5; heap++)
        upright = automaton_and(foundry, upright, below(foundry, heap, 0, 0));
    const Automaton *losing = automaton_none(foundry, 0);
    Rule rules[5];
    for (unsigned turn = 0; turn < 5; turn++) {
        unsigned to[5];
        for (unsigned heap = 0; heap < 5; heap++)
            to[heap] = 2 * ((turn + heap) % 5);
        losing = automaton_or(foundry, losing, automaton_rename(foundry, upright, to));
        const Automaton *no_more =
            automaton_and(foundry, below(foundry, to[0] + 1, to[0], 0), below(foundry, to[1] + 1, to[1], 0));
        const Automaton *fewer =
            automaton_or(foundry, below(foundry, to[0] + 1, to[0], 1), below(foundry, to[1] + 1, to[1], 1));
        rules[turn] = (Rule){1U << turn | 1U << (turn + 1) % 5, automaton_and(foundry, no_more, fewer)};
    }
    assert_true(is_losing_set(foundry, losing, 5, rules, 5));
    report(foundry, "Circular Nim (5,2)", start);
}

// In a chain of 14 numbers that each exceed the last, the ends are at least 13 apart.
JOB_TEST(fourteen_tracks) {
    double start = job_clock();
    Foundry *foundry = foundry_create(job, (Numeration){2}, UINT64_MAX);
    const Automaton *chain = automaton_all(foundry, 0);
    for (unsigned track = 0; track < 13; track++)
        chain = automaton_and(foundry, chain, below(foundry, track, track + 1, 1));
    assert_true(automaton_equal(foundry, automaton_exists(foundry, TRACKS_BELOW(13) - 1, chain),
                                below(foundry, 0, 13, 13)));
    report(foundry, "A chain on 14 tracks", start);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bouton), cmocka_unit_test(wythoff),
                                       cmocka_unit_test(circular_nim), cmocka_unit_test(fourteen_tracks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
