// Counts and sums over a set, in one pass over its nodes.
//
// Each tuple is exactly one word that does not begin with a letter of zeros. Such a letter is a cycle through
// START. Any other cycle, and any other way into that one, can be taken again and again in an accepted word,
// and so gives infinitely many tuples. If there is none, the words are the paths that never return to START.
#include "nodes.h"

// The live nodes, each before all that it leads to but START. NULL if the set is infinite. For an automaton
// that has a track and is not empty.
static const uint32_t *sort_nodes(Foundry *foundry, const Automaton *a) {
    size_t edges = (size_t)a->count * a->radix;
    foundry_charge(foundry, 8 * edges);
    uint32_t *entries = JOB_ZEROS(foundry->job, uint32_t, a->count);
    for (size_t edge = 0; edge < edges; edge++)
        entries[a->next[edge]]++;
    for (uint32_t level = 0, node = START; level < a->levels; level++, node = node_edges(a, node)[0])
        if (entries[node] != 1)
            return NULL;
    uint32_t *sorted = JOB_ARRAY(foundry->job, uint32_t, a->count), count = 0;
    sorted[count++] = START;
    for (uint32_t i = 0; i < count; i++)
        for (unsigned digit = 0; digit < a->radix; digit++) {
            uint32_t to = node_edges(a, sorted[i])[digit];
            if (to > START && --entries[to] == 0)
                sorted[count++] = to;
        }
    return START + count == a->count ? sorted : NULL;
}

bool nodes_longest(Foundry *foundry, const Automaton *a, size_t *length) {
    *length = 0;
    if (automaton_is_empty(a) || !a->tracks)
        return true;
    const uint32_t *sorted = sort_nodes(foundry, a);
    if (!sorted)
        return false;
    uint32_t *depths = JOB_ZEROS(foundry->job, uint32_t, a->count), deepest = 0;
    for (uint32_t i = 0; START + i < a->count; i++) {
        uint32_t depth = depths[sorted[i]];
        deepest = depth > deepest ? depth : deepest;
        for (unsigned digit = 0; digit < a->radix; digit++) {
            uint32_t to = node_edges(a, sorted[i])[digit];
            depths[to] = depths[to] > depth ? depths[to] : depth + 1;
        }
    }
    *length = deepest / a->levels;
    return true;
}

// Of all the paths to a node: how many they are, and the totals of their pairs (u, v) for one track. Those
// change linearly, as linear.c says, so their totals change in the same way.
typedef struct {
    Int count, u, v;
} Paths;

// Adds up the paths to accepting states. `level` is that of the track to sum, or MAX_LEVELS for none.
static Paths add_paths(Foundry *foundry, const Automaton *a, const uint32_t *sorted, unsigned level) {
    Job *job = foundry->job;
    Paths *paths = JOB_ZEROS(job, Paths, a->count), total = {0};
    paths[START].count = int_of(1);
    for (uint32_t i = 0; START + i < a->count; i++) {
        foundry_charge(foundry, 60 * a->radix);
        uint32_t node = sorted[i];
        Paths here = paths[node];
        if (node_accepts(a, node))
            total = (Paths){int_add(job, total.count, here.count), int_add(job, total.u, here.u),
                            int_add(job, total.v, here.v)};
        if (node < a->first[1])
            here =
                (Paths){here.count, int_add(job, int_mul(job, here.u, int_of(a->numeration.times)), here.v),
                        a->numeration.is_ostrowski ? here.u : int_of(0)};
        bool is_summed = level < a->levels && node >= a->first[level] && node < a->first[level + 1];
        for (unsigned digit = 0; digit < a->radix; digit++) {
            if (is_summed && digit > 0)
                here.u = int_add(job, here.u, here.count);
            uint32_t to = node_edges(a, node)[digit];
            if (to > START)
                paths[to] = (Paths){int_add(job, paths[to].count, here.count),
                                    int_add(job, paths[to].u, here.u), int_add(job, paths[to].v, here.v)};
        }
    }
    return total;
}

// The sum of the track on `level`, or for MAX_LEVELS the count.
static bool total_up(Foundry *foundry, const Automaton *a, unsigned level, Int *result) {
    *result = int_of(!automaton_is_empty(a));
    if (automaton_is_empty(a) || !a->tracks)
        return true;
    JobMark mark = job_mark(foundry->job);
    const uint32_t *sorted = sort_nodes(foundry, a);
    if (sorted) {
        Paths total = add_paths(foundry, a, sorted, level);
        *result = level == MAX_LEVELS ? total.count : int_add(foundry->job, total.u, total.v);
    }
    int_rewind_keeping(foundry->job, mark, foundry->room, result, 1);
    return sorted != NULL;
}

bool automaton_count(Foundry *foundry, const Automaton *a, Int *count) {
    return total_up(foundry, a, MAX_LEVELS, count);
}

bool automaton_sum(Foundry *foundry, const Automaton *a, unsigned track, Int *sum) {
    return total_up(foundry, a, tracks_level(a->tracks, track), sum);
}
