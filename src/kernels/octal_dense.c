// Take-and-break games by looking at every split, in quadratic time.
//
// The pair set of a total holds the XOR of the two values for each way to split that total in two. It is made
// once and serves every take. A split in three is its largest part and a pair, whose total is then at most
// two thirds of the whole; so a value is the XOR of such a split when, for some large part, the value XOR the
// part's value is in the pair set of the rest. A part that served a value for one heap mostly serves it for
// the next ones too, so it is tried first, and only the mex has to try them all.
#include "octal_cycle.h"

#include <string.h>

enum {
    RECENT_TOTALS = MAX_CODE_DIGITS + 1,
    WITNESSES = 6,
};

typedef struct {
    uint64_t *words;
    size_t bound; // on its members; a power of two, or 0 until the set is made
} PairSet;

// The largest parts of the last splits in three that were found to reach one value.
typedef struct {
    uint32_t parts[WITNESSES];
} Witnesses;

typedef struct {
    const OctalMoves *moves;
    Fill *fill;
    size_t bound;      // on all values and their XORs: a power of two, and whole words
    uint8_t *marks;    // all zero between uses
    uint64_t *options; // of the heap at hand
    PairSet *recent;   // by total modulo RECENT_TOTALS, for splits in two
    size_t *recent_totals;
    PairSet *small; // by total, for splits in three
    size_t small_count, small_top;
    Witnesses *witnesses; // by value
    Cycle *cycle;         // NULL for a finite code
} Dense;

// Packs marks of 0 or 1 into bits, and clears them.
static void pack_marks(uint8_t *marks, size_t count, uint64_t *words) {
    for (size_t word = 0; word < count / 64; word++) {
        words[word] = 0;
        for (size_t byte = 0; byte < 8; byte++) {
            uint64_t eight;
            memcpy(&eight, marks + 64 * word + 8 * byte, sizeof eight);
            words[word] |= (eight * 0x0102040810204080 >> 56) << 8 * byte;
        }
    }
    memset(marks, 0, count);
}

static void make_pair_set(Job *job, const Dense *dense, size_t total, size_t bound, bool unequal,
                          PairSet *set) {
    job_charge(job, total / 3 + bound / 8);
    if (set->bound < bound)
        *set = (PairSet){.words = JOB_ARRAY(job, uint64_t, bound / 64), .bound = bound};
    const uint16_t *values = dense->fill->values;
    uint8_t *marks = dense->marks;
    size_t part = 1, end = (total + 2 - unequal) / 2;
    for (; part + MARK_BATCH <= end; part += MARK_BATCH) {
        size_t reached[MARK_BATCH];
        for (size_t i = 0; i < MARK_BATCH; i++)
            reached[i] = (size_t)values[part + i] ^ values[total - part - i];
        for (size_t i = 0; i < MARK_BATCH; i++)
            marks[reached[i]] = 1;
    }
    for (; part < end; part++)
        marks[values[part] ^ values[total - part]] = 1;
    pack_marks(marks, bound, set->words);
}

static const PairSet *recent_pairs(Job *job, Dense *dense, size_t total) {
    size_t slot = total % RECENT_TOTALS;
    PairSet *set = &dense->recent[slot];
    if (dense->recent_totals[slot] != total)
        make_pair_set(job, dense, total, dense->bound, dense->moves->code->unequal, set);
    dense->recent_totals[slot] = total;
    return set;
}

static void add_splits_in_two(Job *job, Dense *dense, size_t total) {
    const PairSet *set = recent_pairs(job, dense, total);
    uint64_t *restrict options = dense->options;
    for (size_t word = 0, count = set->bound / 64; word < count; word++)
        options[word] |= set->words[word];
}

// ---- Splits in three

static size_t largest_pair_total(size_t total) {
    return 2 * total / 3;
}

static void make_small_pair_sets(Job *job, Dense *dense, size_t last_total) {
    for (; dense->small_count <= last_total; dense->small_count++) {
        size_t total = dense->small_count;
        if (total > 0 && dense->fill->values[total - 1] > dense->small_top)
            dense->small_top = dense->fill->values[total - 1];
        dense->small[total] = (PairSet){0};
        make_pair_set(job, dense, total, value_bound(dense->small_top), false, &dense->small[total]);
    }
}

// Whether `total` splits into `part` and a pair, with this XOR.
static bool part_reaches(const Dense *dense, size_t total, size_t part, size_t value) {
    if (part == 0 || part + 2 > total || total - part >= dense->small_count)
        return false;
    const PairSet *pairs = &dense->small[total - part];
    size_t rest = value ^ dense->fill->values[part];
    return rest < pairs->bound && set_has(pairs->words, rest);
}

// Neighbouring parts tend to have like values and to fail together, so the parts are tried in strides of the
// golden ratio of a power of two. A stride is odd, and so comes to every part. Returns 0 if none serves.
static size_t find_largest_part(Job *job, const Dense *dense, size_t total, size_t value) {
    size_t least = total - largest_pair_total(total), mask = SIZE_MAX >> __builtin_clzll(total - least);
    size_t stride = mask * 618 / 1000 | 1;
    for (size_t step = 0; step <= mask; step++) {
        size_t part = least + ((step + 1) * stride & mask);
        job_charge(job, 2);
        if (part_reaches(dense, total, part, value))
            return part;
    }
    return 0;
}

static bool splits_in_three_reach(Job *job, const Dense *dense, size_t heap, size_t value) {
    const Takes *three = &dense->moves->three;
    uint32_t *parts = dense->witnesses[value].parts;
    for (size_t i = 0; i < three->count && three->takes[i] + 3 <= heap; i++) {
        job_charge(job, 4);
        for (size_t age = 0; age < WITNESSES; age++)
            if (part_reaches(dense, heap - three->takes[i], parts[age], value))
                return true;
    }
    for (size_t i = 0; i < three->count && three->takes[i] + 3 <= heap; i++) {
        size_t part = find_largest_part(job, dense, heap - three->takes[i], value);
        if (part) {
            memmove(parts + 1, parts, (WITNESSES - 1) * sizeof *parts);
            parts[0] = (uint32_t)part;
            return true;
        }
    }
    return false;
}

// ---- The mex

static void add_repeating_takes(Job *job, Dense *dense, size_t heap) {
    const OctalCode *code = dense->moves->code;
    for (Cycle *cycle = dense->cycle; cycle->totals + octal_cycle_start(code) <= heap;) {
        const PairSet *pairs =
            cycle->splits && cycle->totals >= 2 ? recent_pairs(job, dense, cycle->totals) : &(PairSet){0};
        cycle_add_total(job, cycle, pairs->words, pairs->bound);
    }
    cycle_add_options(dense->cycle, heap, dense->options);
}

static void collect_options(Job *job, Dense *dense, size_t heap) {
    const OctalMoves *moves = dense->moves;
    job_charge(job, 20 + moves->one.count + (moves->two.count + 1) * dense->bound / 64);
    memset(dense->options, 0, dense->bound / 8);
    if (octal_digit(moves->code, heap) & LEAVES_NONE)
        set_add(dense->options, 0);
    for (size_t i = 0; i < moves->one.count && moves->one.takes[i] < heap; i++)
        set_add(dense->options, dense->fill->values[heap - moves->one.takes[i]]);
    for (size_t i = 0; i < moves->two.count && moves->two.takes[i] + 2 <= heap; i++)
        add_splits_in_two(job, dense, heap - moves->two.takes[i]);
    if (moves->three.count && moves->three.takes[0] + 3 <= heap)
        make_small_pair_sets(job, dense, largest_pair_total(heap - moves->three.takes[0]));
    if (dense->cycle)
        add_repeating_takes(job, dense, heap);
}

static size_t mex(Job *job, const Dense *dense, size_t heap) {
    for (size_t word = 0; word < dense->bound / 64; word++)
        for (uint64_t unseen = ~dense->options[word]; unseen; unseen &= unseen - 1) {
            size_t value = 64 * word + (size_t)__builtin_ctzll(unseen);
            if (!(dense->cycle && cycle_reaches(job, dense->cycle, heap, value)) &&
                !(dense->moves->three.count && splits_in_three_reach(job, dense, heap, value)))
                return value;
        }
    return dense->bound;
}

void octal_fill_dense(Job *job, const OctalMoves *moves, Fill *fill, size_t end) {
    if (fill->count >= end)
        return;
    JobMark mark = job_mark(job);
    Dense dense = {.moves = moves,
                   .fill = fill,
                   .recent = JOB_ZEROS(job, PairSet, RECENT_TOTALS),
                   .recent_totals = JOB_ZEROS(job, size_t, RECENT_TOTALS),
                   .small = JOB_ARRAY(job, PairSet, moves->three.count ? largest_pair_total(end) + 1 : 0),
                   .cycle = moves->code->cycle ? cycle_create(job, moves->code, fill->values) : NULL};
    while (fill->count < end) {
        if (fill->top >= dense.bound) {
            dense.bound = value_bound(fill->top);
            dense.marks = JOB_ZEROS(job, uint8_t, dense.bound);
            dense.options = JOB_ARRAY(job, uint64_t, dense.bound / 64);
            dense.witnesses = JOB_ZEROS(job, Witnesses, moves->three.count ? dense.bound : 0);
            if (dense.cycle)
                cycle_widen(dense.cycle, dense.bound);
        }
        collect_options(job, &dense, fill->count);
        fill_push(job, fill, mex(job, &dense, fill->count));
    }
    job_rewind(job, mark);
}
