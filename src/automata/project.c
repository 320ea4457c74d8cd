// "There exists": the digits of some tracks are guessed, and a node of the result is the set of nodes that
// the guesses lead to.
//
// The guessed numbers may be longer than those that are read. So the start is the set to which any number of
// letters of zeros on the kept tracks lead. A word is then accepted exactly if, with enough zeros in front,
// some guess makes it an accepted word. The kept tracks are greedy because they were.
#include "slots.h"

typedef struct {
    Foundry *foundry;
    const Automaton *a;
    uint64_t guessed;            // levels of `a`
    uint8_t kept[MAX_LEVELS];    // the level of `a` for each of the result's
    Slots slots;                 // numbers the sets from 1
    Buffer *members, *ends;      // set n is from ends[n - 1] to ends[n]
    uint32_t *set, *other, size; // the set at hand, and room for the next
    uint64_t *stamps, now;       // a node is in the set at hand if its stamp is `now`
} Subsets;

// Makes the set at hand the live nodes to which the digits from `digit` to before `end` lead from `nodes`.
ALWAYS_INLINE void follow(Subsets *s, const uint32_t *nodes, size_t count, unsigned digit, unsigned end) {
    foundry_charge(s->foundry, 5 + 2 * count * (end - digit));
    uint32_t *set = s->other, size = 0;
    uint64_t *stamps = s->stamps, now = stamps[DEAD] = ++s->now;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *edges = node_edges(s->a, nodes[i]);
        for (unsigned d = digit; d < end; d++) {
            uint32_t to = set[size] = edges[d];
            size += stamps[to] != now;
            stamps[to] = now;
        }
    }
    s->other = s->set;
    s->set = set;
    s->size = size;
}

static bool is_at_hand(void *context, uint32_t number) {
    const Subsets *s = context;
    const size_t *ends = BUFFER_ITEMS(s->ends, size_t);
    if (ends[number] - ends[number - 1] != s->size)
        return false;
    foundry_charge(s->foundry, s->size);
    for (size_t i = ends[number - 1]; i < ends[number]; i++)
        if (s->stamps[BUFFER_ITEMS(s->members, uint32_t)[i]] != s->now)
            return false;
    return true;
}

// Neither the hash nor the comparison minds the order of the nodes, so sets are never sorted.
static uint32_t number_set(Subsets *s) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < s->size; i++)
        hash += slots_mix(s->set[i]);
    uint32_t fresh = (uint32_t)BUFFER_COUNT(s->ends, size_t);
    uint32_t number = slots_number(&s->slots, hash, fresh, is_at_hand, s);
    if (number == fresh) {
        foundry_charge(s->foundry, 4 * (uint64_t)s->size); // so that effort bounds the memory too
        buffer_append(s->members, s->set, s->size * sizeof *s->set);
        *BUFFER_PUSH(s->ends, size_t) = BUFFER_COUNT(s->members, uint32_t);
    }
    return number;
}

// Guesses from the set at hand, which is on `level`, up to the next kept level. The memo is the number of the
// set there, and whether a state accepted if the end of a letter was passed.
static Memo guess_from(Subsets *s, unsigned level) {
    bool accepts = false;
    for (;; level++) {
        if (level == s->a->levels) {
            level = 0;
            for (uint32_t i = 0; i < s->size && !accepts; i++)
                accepts = node_accepts(s->a, s->set[i]);
        }
        if (!(s->guessed >> level & 1))
            return (Memo){number_set(s), accepts};
        follow(s, s->set, s->size, 0, s->a->radix);
    }
}

static bool step_set(void *context, Memo *memo, unsigned level, unsigned digit) {
    Subsets *s = context;
    const size_t *end = BUFFER_ITEMS(s->ends, size_t) + memo->u;
    follow(s, BUFFER_ITEMS(s->members, uint32_t) + end[-1], end[0] - end[-1], digit, digit + 1);
    if (s->size == 0)
        return false;
    *memo = guess_from(s, s->kept[level] + 1U);
    return true;
}

static bool set_accepts(void *context, Memo memo) {
    return memo.v;
}

// Zeros lead from START to itself, so each letter of them can only enlarge the set, until it stays the same.
static Memo start_set(Subsets *s, unsigned levels) {
    s->set[0] = START;
    s->size = 1;
    s->stamps[START] = ++s->now;
    Memo memo = guess_from(s, s->a->levels), before;
    do {
        before = memo;
        for (unsigned level = 0; level < levels; level++)
            step_set(s, &memo, level, 0);
    } while (memo.u != before.u);
    return memo;
}

// For an automaton that is not empty, and keeps some track.
static const Automaton *project(Foundry *foundry, Tracks guessed, const Automaton *a) {
    Job *job = foundry->job;
    foundry_charge(foundry, a->count);
    Subsets s = {.foundry = foundry,
                 .a = a,
                 .guessed = tracks_as_levels(a->tracks, guessed),
                 .slots = slots_create(foundry),
                 .members = buffer_create_sized(job, 2048),
                 .ends = buffer_create_sized(job, 2048),
                 .set = JOB_ARRAY(job, uint32_t, a->count),
                 .other = JOB_ARRAY(job, uint32_t, a->count),
                 .stamps = JOB_ZEROS(job, uint64_t, a->count)};
    *BUFFER_PUSH(s.ends, size_t) = 0;
    unsigned levels = 0;
    for (uint8_t level = 0; level < a->levels; level++)
        if (!(s.guessed >> level & 1))
            s.kept[levels++] = level;
    Memo start = start_set(&s, levels);
    return machine_build(foundry, (Machine){a->tracks & ~guessed, 0, start, step_set, set_accepts, &s});
}

const Automaton *automaton_exists(Foundry *foundry, Tracks tracks, const Automaton *a) {
    if (automaton_is_empty(a))
        return automaton_none(foundry, a->tracks & ~tracks);
    if (!(a->tracks & ~tracks))
        return automaton_all(foundry, 0);
    JobMark mark = job_mark(foundry->job);
    // All at once proved to be up to twice as quick as one track after another.
    return a->tracks & tracks ? automaton_keep(foundry, mark, project(foundry, tracks, a)) : a;
}

const Automaton *automaton_for_all(Foundry *foundry, Tracks tracks, const Automaton *a) {
    JobMark mark = job_mark(foundry->job);
    const Automaton *exceptions = automaton_exists(foundry, tracks, automaton_not(foundry, a));
    return automaton_keep(foundry, mark, automaton_not(foundry, exceptions));
}

const Automaton *automaton_fix(Foundry *foundry, const Automaton *a, unsigned track, Int n) {
    JobMark mark = job_mark(foundry->job);
    const Automaton *fixed = automaton_and(foundry, a, automaton_number(foundry, track, n));
    return automaton_keep(foundry, mark, automaton_exists(foundry, TRACK(track), fixed));
}
