// Between the tuples of a finite set and their ranks in dictionary order.
//
// Written to one length, tuples are in the order of all the first track's digits, then all the second's, and
// so on. So the digits are settled in that order, and choosing one passes over the tuples that agree so far
// but have a smaller digit there. Those are counted as the ways to reach each node, times the ways to finish
// from it.
#include "nodes.h"

enum { OPEN = UINT8_MAX };

typedef struct {
    Foundry *foundry;
    const Automaton *a;
    size_t length; // in letters
    uint8_t *word; // at letter × levels + level: a digit that is settled, or OPEN
    bool is_known; // whether the tuple is, or else the rank
    Int rank;      // of the tuples passed over if the tuple is known, else of those still to be
} Ranking;

static bool allows(const Ranking *r, size_t letter, unsigned level, unsigned digit) {
    uint8_t settled = r->word[letter * r->a->levels + level];
    return settled == OPEN || settled == digit;
}

// Most counts are 0, and adding that to a large number would copy it.
static void add_to(Job *job, Int *total, Int n) {
    if (!int_is(n, 0))
        *total = int_is(*total, 0) ? n : int_add(job, *total, n);
}

// At letter × nodes + node, the ways to end in an accepting state from that node in that letter.
static const Int *count_endings(const Ranking *r) {
    const Automaton *a = r->a;
    foundry_charge(r->foundry, 8 * (r->length + 1) * a->count * a->radix);
    Int *endings = JOB_ZEROS(r->foundry->job, Int, (r->length + 1) * a->count);
    for (uint32_t state = START; state < a->first[1]; state++)
        endings[r->length * a->count + state] = int_of(node_accepts(a, state));
    for (size_t letter = r->length; letter-- > 0;)
        for (unsigned level = a->levels; level-- > 0;) {
            Int *here = endings + letter * a->count, *after = level + 1 < a->levels ? here : here + a->count;
            for (unsigned digit = 0; digit < a->radix; digit++)
                if (allows(r, letter, level, digit))
                    for (uint32_t node = a->first[level]; node < a->first[level + 1]; node++)
                        add_to(r->foundry->job, &here[node], after[node_edges(a, node)[digit]]);
        }
    return endings;
}

// Passes over smaller digits until the known one, or the one whose tuples include the rank.
static uint8_t choose_digit(Ranking *r, unsigned level, const Int *ways, const Int *endings, unsigned known) {
    Job *job = r->foundry->job;
    const Automaton *a = r->a;
    unsigned digit = 0;
    for (; digit < (r->is_known ? known : a->radix - 1U); digit++) {
        Int count = int_of(0);
        for (uint32_t node = a->first[level]; node < a->first[level + 1]; node++)
            if (!int_is(ways[node], 0))
                add_to(job, &count, int_mul(job, ways[node], endings[node_edges(a, node)[digit]]));
        if (!r->is_known && int_less(r->rank, count))
            break;
        r->rank = r->is_known ? int_add(job, r->rank, count) : int_sub(job, r->rank, count);
    }
    return (uint8_t)digit;
}

static void settle_track(Ranking *r, unsigned track, Digits known) {
    Job *job = r->foundry->job;
    const Automaton *a = r->a;
    JobMark mark = job_mark(job);
    const Int *endings = count_endings(r);
    Int *ways = JOB_ZEROS(job, Int, a->count), *further = JOB_ZEROS(job, Int, a->count);
    ways[START] = int_of(1);
    for (size_t letter = 0; letter < r->length; letter++)
        for (unsigned level = 0; level < a->levels; level++) {
            foundry_charge(r->foundry, (uint64_t)4 * (a->first[level + 1] - a->first[level]) * a->radix);
            const Int *after = endings + (letter + (level + 1 == a->levels)) * a->count;
            if (level == tracks_level(a->tracks, track))
                r->word[letter * a->levels + level] =
                    choose_digit(r, level, ways, after, digits_at(known, r->length - 1 - letter));
            for (uint32_t node = a->first[level]; node < a->first[level + 1]; node++) {
                for (unsigned digit = 0; digit < a->radix && !int_is(ways[node], 0); digit++) {
                    uint32_t to = node_edges(a, node)[digit];
                    if (allows(r, letter, level, digit) && !int_is(after[to], 0))
                        add_to(job, &further[to], ways[node]);
                }
                ways[node] = int_of(0);
            }
            Int *emptied = ways;
            ways = further;
            further = emptied;
        }
    int_rewind_keeping(job, mark, r->foundry->room, &r->rank, 1);
}

// `known` is indexed by track.
static void settle(Ranking *r, TrackOrder order, const Digits *known) {
    size_t size = r->length * r->a->levels;
    r->word = memset(JOB_ARRAY(r->foundry->job, uint8_t, size), OPEN, size);
    for (size_t i = 0; i < order.count && !automaton_is_empty(r->a); i++)
        settle_track(r, order.tracks[i], known[order.tracks[i]]);
}

bool automaton_rank(Foundry *foundry, const Automaton *a, TrackOrder order, const Int *tuple, Int *rank) {
    JobMark mark = job_mark(foundry->job);
    Ranking r = {foundry, a, .is_known = true};
    bool is_finite = nodes_longest(foundry, a, &r.length);
    if (is_finite) {
        Digits known[AUTOMATON_TRACKS];
        for (size_t i = 0; i < order.count; i++) {
            Digits digits = known[order.tracks[i]] =
                numeration_write(foundry->job, a->numeration, tuple[order.tracks[i]]);
            r.length = digits.length > r.length ? digits.length : r.length;
        }
        settle(&r, order, known);
    }
    *rank = r.rank;
    int_rewind_keeping(foundry->job, mark, foundry->room, rank, 1);
    return is_finite;
}

bool automaton_nth(Foundry *foundry, const Automaton *a, TrackOrder order, Int rank, Int *tuple) {
    Job *job = foundry->job;
    JobMark mark = job_mark(job);
    Ranking r = {foundry, a, .rank = rank};
    Int count, numbers[AUTOMATON_TRACKS] = {0};
    if (!automaton_count(foundry, a, &count) || !int_less(rank, count) ||
        !nodes_longest(foundry, a, &r.length)) {
        job_rewind(job, mark);
        return false;
    }
    settle(&r, order, (Digits[AUTOMATON_TRACKS]){0});
    const Int *places = numeration_places(job, a->numeration, r.length);
    for (size_t i = 0; i < r.length * a->levels; i++)
        add_to(job, &numbers[i % a->levels],
               int_mul(job, places[r.length - 1 - i / a->levels], int_of(r.word[i])));
    int_rewind_keeping(job, mark, foundry->room, numbers, a->levels);
    for (size_t i = 0; i < order.count; i++)
        tuple[order.tracks[i]] = numbers[tracks_level(a->tracks, order.tracks[i])];
    return true;
}
