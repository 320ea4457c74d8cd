// Comparisons and congruences of sums of tracks.
//
// Let q(m) be the place values, with q(-1) = 1. While m digits of each track are still to come, the digits so
// far add u q(m) + v q(m - 1) to the sum. Moving on a place takes (u, v) to (a u + v, u) in Ostrowski a, and
// to (k u, 0) in base k; then each digit adds its coefficient to u that many times. The sum ends as u + v.
// From (0, 0) zeros lead nowhere else, so leading zeros make no difference.
#include "nodes.h"

#include <stdlib.h>

__extension__ typedef __int128 Wide;

enum {
    SMALL_CONSTANT = 32, // beyond this and the coefficients, a constant is cheaper on a track of its own
    // Coefficients that add up to more need too many states anyway. With at most 16 digits, u and v stay
    // within a few thousand times this, far from overflow.
    MAX_WEIGHT = AUTOMATON_MAX_NODES,
};

// In place of u, once the sum is sure to end below the bound.
#define SURELY_BELOW INT64_MIN

typedef struct {
    Numeration numeration;
    Tracks tracks;
    unsigned levels;
    int64_t times[MAX_LEVELS];  // by level
    int64_t positive, negative; // the sums of the coefficients of each sign
    int64_t bound;              // in a congruence, the constant
    int64_t modulus;
    bool may_be_less;
} Comparison;

// Tracks must be added from the lowest up.
static void add_track(Comparison *c, unsigned track, int64_t times) {
    c->tracks |= TRACK(track);
    c->times[c->levels++] = times;
}

// Whether f(m) = u q(m) + v q(m - 1) exceeds `bound` for every m >= 0. It obeys the place values' own
// recurrence, so if f(0) and f(1) are not negative, no later value is less than f(1).
static bool stays_above(Numeration numeration, int64_t u, int64_t v, int64_t bound) {
    int64_t least = bound < 0 ? 0 : bound + 1;
    return u + v >= least && u * (int64_t)numeration_radix(numeration) + v >= least;
}

// The m digits to come are greedy, so they make a number from 0 to q(m) - 1 on each track, and add between
// `negative` and `positive` times that. This settles the comparison for all but finitely many (u, v): in
// Ostrowski a, v stays within a bounded distance of u divided by the growth of the place values, so a large u
// has a v of its own sign.
static bool step_comparison(void *context, Memo *memo, unsigned level, unsigned digit) {
    const Comparison *c = context;
    if (memo->u == SURELY_BELOW)
        return true;
    if (level == 0)
        *memo = (Memo){c->numeration.times * memo->u + memo->v, c->numeration.is_ostrowski ? memo->u : 0};
    memo->u += c->times[level] * digit;
    if (level + 1 < c->levels)
        return true;
    if (stays_above(c->numeration, -memo->u - c->positive, -memo->v, -c->bound - c->positive)) {
        *memo = (Memo){SURELY_BELOW};
        return c->may_be_less;
    }
    return !stays_above(c->numeration, memo->u + c->negative, memo->v, c->bound + c->negative);
}

static bool comparison_holds(void *context, Memo memo) {
    const Comparison *c = context;
    return c->may_be_less ? memo.u + memo.v <= c->bound : memo.u + memo.v == c->bound;
}

static const Automaton *build_comparison(Foundry *foundry, Comparison *c) {
    for (unsigned level = 0; level < c->levels; level++)
        *(c->times[level] > 0 ? &c->positive : &c->negative) += c->times[level];
    return machine_build(foundry, (Machine){c->tracks, c->tracks, {0}, step_comparison, comparison_holds, c});
}

static uint64_t common_factor(const TrackSum *sum) {
    uint64_t factor = 0;
    for (unsigned track = 0; track < AUTOMATON_TRACKS; track++)
        for (uint64_t n = sum->times[track] < 0 ? -(uint64_t)sum->times[track] : (uint64_t)sum->times[track];
             n;) {
            uint64_t rest = factor % n;
            factor = n;
            n = rest;
        }
    return factor;
}

static const Automaton *compare(Foundry *foundry, const TrackSum *sum, bool may_be_less) {
    Job *job = foundry->job;
    uint64_t factor = common_factor(sum);
    if (factor == 0) {
        int sign = int_sign(sum->constant);
        return sign == 0 || (sign < 0 && may_be_less) ? automaton_all(foundry, 0)
                                                      : automaton_none(foundry, 0);
    }
    Comparison c = {.numeration = foundry->numeration, .may_be_less = may_be_less};
    int64_t weight = 0;
    for (unsigned track = 0; track < AUTOMATON_TRACKS; track++) {
        if (sum->times[track] == 0)
            continue;
        Wide times = sum->times[track] / (Wide)factor;
        if (times > MAX_WEIGHT || times < -MAX_WEIGHT || (weight += labs((int64_t)times)) > MAX_WEIGHT)
            foundry_fail_states(foundry);
        add_track(&c, track, (int64_t)times);
    }

    // A whole number is at most a fraction exactly if it is at most the fraction rounded down.
    Int divisor = int_from_limbs(job, &factor, 1), opposite = int_sub(job, int_of(0), sum->constant);
    Int bound = int_div(job, opposite, divisor);
    if (!may_be_less && !int_is(int_mod(job, opposite, divisor), 0))
        return automaton_none(foundry, c.tracks);
    bool is_negative = int_sign(bound) < 0;
    Int size = is_negative ? int_sub(job, int_of(0), bound) : bound;
    if (int_below(size, (uint64_t)(SMALL_CONSTANT + weight))) {
        c.bound = bound.word;
        return build_comparison(foundry, &c);
    }
    add_track(&c, CONSTANT_TRACK, is_negative ? 1 : -1);
    const Automaton *number = nodes_number(foundry, CONSTANT_TRACK, size);
    return automaton_exists(foundry, TRACK(CONSTANT_TRACK),
                            automaton_and(foundry, build_comparison(foundry, &c), number));
}

const Automaton *automaton_zero(Foundry *foundry, const TrackSum *sum) {
    JobMark mark = job_mark(foundry->job);
    return automaton_keep(foundry, mark, compare(foundry, sum, false));
}

const Automaton *automaton_at_most_zero(Foundry *foundry, const TrackSum *sum) {
    JobMark mark = job_mark(foundry->job);
    return automaton_keep(foundry, mark, compare(foundry, sum, true));
}

// The same pair, modulo the modulus. The coefficients are not negative here.
static bool step_congruence(void *context, Memo *memo, unsigned level, unsigned digit) {
    const Comparison *c = context;
    Wide u = memo->u;
    if (level == 0) {
        u = c->numeration.times * u + memo->v;
        memo->v = c->numeration.is_ostrowski ? memo->u : 0;
    }
    memo->u = (int64_t)((u + (Wide)c->times[level] * digit) % c->modulus);
    return true;
}

static bool congruence_holds(void *context, Memo memo) {
    const Comparison *c = context;
    return ((Wide)memo.u + memo.v + c->bound) % c->modulus == 0;
}

const Automaton *automaton_multiple(Foundry *foundry, const TrackSum *sum, int64_t modulus) {
    Job *job = foundry->job;
    JobMark mark = job_mark(job);
    Comparison c = {.numeration = foundry->numeration, .modulus = modulus};
    c.bound = int_mod(job, sum->constant, int_of(modulus)).word;
    for (unsigned track = 0; track < AUTOMATON_TRACKS; track++)
        if (sum->times[track] != 0)
            add_track(&c, track, int_mod(job, int_of(sum->times[track]), int_of(modulus)).word);
    job_rewind(job, mark);
    return machine_build(foundry, (Machine){c.tracks, c.tracks, {0}, step_congruence, congruence_holds, &c});
}
