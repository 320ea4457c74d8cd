// The least accepted tuple, one track at a time.
//
// A track's least number of at most n digits is a shortest path: each node that the digits so far can lead to
// keeps the least that they add to the number, since what follows adds the same to every way there. The
// tracks that are still open may be longer, so the paths start wherever zeros on this track and the known
// ones lead.
#include "nodes.h"

enum { NO_LEVEL = MAX_LEVELS };

typedef struct {
    Int least;
    uint32_t node;
} Reached;

typedef struct {
    Foundry *foundry;
    const Automaton *a;
    uint64_t known; // levels
    Digits digits[MAX_LEVELS];
    size_t length; // of the longest of those
    // Two lists of nodes, and where a node is in the one being made. The list must confirm an index.
    Reached *list, *other;
    uint32_t *indices, count;
    uint64_t work; // that is not yet charged
} Search;

ALWAYS_INLINE void reach(Search *s, uint32_t node, Int least) {
    if (node == DEAD)
        return;
    uint32_t index = s->indices[node];
    if (index >= s->count || s->list[index].node != node)
        s->list[s->indices[node] = s->count++] = (Reached){least, node};
    else if (int_less(least, s->list[index].least))
        s->list[index].least = least;
}

// Lists the states to which letters lead that have zeros on the levels `zeros`.
static void reach_starts(Search *s, uint64_t zeros) {
    const Automaton *a = s->a;
    s->count = 0;
    reach(s, START, int_of(0));
    // Breadth first, so the list has the nodes of one level after another, round and round.
    for (uint32_t i = 0, level = 0; i < s->count; level = (level + 1) % a->levels)
        for (uint32_t end = s->count; i < end; i++)
            for (unsigned digit = 0; digit < (zeros >> level & 1 ? 1U : a->radix); digit++)
                reach(s, node_edges(a, s->list[i].node)[digit], int_of(0));
    foundry_charge(s->foundry, (uint64_t)5 * s->count * a->radix);
    uint32_t states = 0;
    for (uint32_t i = 0; i < s->count; i++)
        if (s->list[i].node < a->first[1])
            s->list[states++] = s->list[i];
    s->count = states;
}

// Reads a digit on `level`: the known one, or each in turn, which adds `worth` that many times.
ALWAYS_INLINE void advance(Search *s, unsigned level, size_t place, Int worth) {
    Reached *from = s->list;
    uint32_t count = s->count;
    s->work += 5 + (uint64_t)4 * count * s->a->radix;
    // Most often there is one way to go on, and nothing to compare it with.
    if (count == 1 && s->known >> level & 1) {
        from->node = node_edges(s->a, from->node)[digits_at(s->digits[level], place)];
        s->count = from->node != DEAD;
        return;
    }
    s->list = s->other;
    s->other = from;
    s->count = 0;
    if (s->known >> level & 1) {
        unsigned digit = digits_at(s->digits[level], place);
        for (uint32_t i = 0; i < count; i++)
            reach(s, node_edges(s->a, from[i].node)[digit], from[i].least);
    } else {
        for (uint32_t i = 0; i < count; i++)
            for (unsigned digit = 0; digit < s->a->radix; digit++) {
                if (digit > 0)
                    from[i].least = int_add(s->foundry->job, from[i].least, worth);
                reach(s, node_edges(s->a, from[i].node)[digit], from[i].least);
            }
    }
}

// The least number on level `sought` that has at most `length` digits. With NO_LEVEL it only tells whether
// any accepted tuple has the known numbers.
static bool find_least(Search *s, unsigned sought, size_t length, Int *least) {
    const Int *places = numeration_places(s->foundry->job, s->a->numeration, length);
    reach_starts(s, s->known | (uint64_t)1 << sought);
    for (size_t place = length; place-- > 0 && s->count > 0;) {
        for (unsigned level = 0; level < s->a->levels; level++)
            advance(s, level, place, level == sought ? places[place] : int_of(0));
        foundry_charge(s->foundry, s->work);
        s->work = 0;
    }
    bool is_found = false;
    for (uint32_t i = 0; i < s->count; i++)
        if (node_accepts(s->a, s->list[i].node)) {
            *least = is_found ? int_min(*least, s->list[i].least) : s->list[i].least;
            is_found = true;
        }
    return is_found;
}

static bool is_possible(Search *s) {
    Int unused;
    return find_least(s, NO_LEVEL, s->length, &unused);
}

// Whether a number on the level that is longer than the known ones can lead anywhere new.
static bool may_be_longer(Search *s, unsigned level) {
    reach_starts(s, s->known | (uint64_t)1 << level);
    uint32_t with_zeros = s->count;
    reach_starts(s, s->known);
    return s->count > with_zeros;
}

static void learn(Search *s, unsigned level, Int n) {
    s->known |= (uint64_t)1 << level;
    s->digits[level] = numeration_write(s->foundry->job, s->a->numeration, n);
    s->length = s->digits[level].length > s->length ? s->digits[level].length : s->length;
}

// A number with more digits is greater, so the first length that has one has the least.
static bool find_numbers(Search *s, TrackOrder order, Int *numbers) {
    bool is_sure = false;
    for (size_t i = 0; i < order.count; i++) {
        if (!(s->a->tracks & TRACK(order.tracks[i])))
            continue;
        unsigned level = tracks_level(s->a->tracks, order.tracks[i]);
        for (size_t length = s->length; !find_least(s, level, length, &numbers[i]);
             length += length / 2 + 2) {
            if (!is_sure && !(may_be_longer(s, level) && is_possible(s)))
                return false;
            is_sure = true;
        }
        is_sure = true;
        if (i + 1 < order.count)
            learn(s, level, numbers[i]);
    }
    return is_sure || is_possible(s);
}

bool automaton_least(Foundry *foundry, const Automaton *a, Tracks given, TrackOrder order, Int *tuple) {
    if (automaton_is_empty(a))
        return false;
    Job *job = foundry->job;
    JobMark mark = job_mark(job);
    foundry_charge(foundry, 200 + a->count / 4);
    Search s = {.foundry = foundry,
                .a = a,
                .list = JOB_ARRAY(job, Reached, a->count),
                .other = JOB_ARRAY(job, Reached, a->count),
                .indices = JOB_ZEROS(job, uint32_t, a->count)};
    for (Tracks rest = given & a->tracks; rest; rest &= rest - 1)
        learn(&s, tracks_level(a->tracks, bits_lowest(rest)), tuple[bits_lowest(rest)]);
    Int numbers[AUTOMATON_TRACKS] = {0};
    bool is_found = find_numbers(&s, order, numbers);
    int_rewind_keeping(job, mark, foundry->room, numbers, order.count);
    for (size_t i = 0; i < order.count && is_found; i++)
        tuple[order.tracks[i]] = numbers[i];
    return is_found;
}
