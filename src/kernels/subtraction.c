// Subtraction games, a block of heaps at a time. A member that is at least as large as the block leads from
// every heap of the block to a heap before it, and to neighbours, so one pass over such members collects
// their options for the whole block. The few other members are then tried heap by heap.
//
// While values are small, a heap's options are a few words of bits, which vector shifts collect for all the
// heaps at once. Otherwise they are marks in a row of bytes.
#include "fill.h"

#include <string.h>

enum { BLOCK = OPTION_LANES, MAX_SET_WORDS = 16 };

typedef struct {
    const uint32_t *members;
    size_t count;
    size_t small_end;  // members before this are smaller than a block
    size_t shared_end; // those from small_end to this serve the whole block; later ones start within it, or
                       // after
} Blocks;

static size_t members_up_to(const Blocks *blocks, size_t known, size_t heap) {
    while (known < blocks->count && blocks->members[known] <= heap)
        known++;
    return known;
}

// Lists the values of the options that the block's pass leaves out: fewer than 2 · BLOCK.
static inline size_t other_options(const Blocks *blocks, const Fill *fill, uint16_t *options) {
    size_t heap = fill->count, count = 0;
    for (size_t i = 0; i < blocks->small_end && blocks->members[i] <= heap; i++)
        options[count++] = fill->values[heap - blocks->members[i]];
    for (size_t i = blocks->shared_end; i < blocks->count && blocks->members[i] <= heap; i++)
        options[count++] = fill->values[heap - blocks->members[i]];
    return count;
}

static void fill_block_by_bits(Job *job, const Blocks *blocks, Fill *fill, size_t lanes) {
    size_t words = fill->top / 32 + 1, shared = blocks->shared_end - blocks->small_end;
    job_charge(job, (shared + BLOCK) * words + 4 * (size_t)BLOCK);
    uint32_t sets[MAX_SET_WORDS + 1][BLOCK]; // a block's own values reach less than a word further
    for (size_t word = 0; word < words; word += OPTION_WORDS)
        fill->loops->option_sets(fill->values + fill->count, blocks->members + blocks->small_end, shared,
                                 32 * word, size_min(words - word, OPTION_WORDS), sets + word);
    memset(sets[words], 0, sizeof sets[words]);
    for (size_t lane = 0; lane < lanes; lane++) {
        uint16_t options[2 * BLOCK];
        for (size_t i = other_options(blocks, fill, options); i-- > 0;)
            sets[options[i] / 32][lane] |= 1U << options[i] % 32;
        size_t word = 0;
        while (sets[word][lane] == UINT32_MAX)
            word++;
        fill_push(job, fill, 32 * word + (size_t)__builtin_ctz(~sets[word][lane]));
    }
}

static void fill_block_by_marks(Job *job, const Blocks *blocks, Fill *fill, size_t lanes, uint8_t *marks) {
    size_t row = fill->top + BLOCK + 1;
    job_charge(job, (blocks->shared_end + row / 16 + 8) * BLOCK);
    memset(marks, 0, BLOCK * row);
    const uint16_t *heaps = fill->values + fill->count;
    for (size_t i = blocks->small_end, end = blocks->shared_end; i < end; i++) {
        const uint16_t *options = heaps - blocks->members[i];
        for (size_t first = 0; first < BLOCK; first += MARK_BATCH) {
            size_t reached[MARK_BATCH];
            for (size_t lane = 0; lane < MARK_BATCH; lane++)
                reached[lane] = options[first + lane];
            for (size_t lane = 0; lane < MARK_BATCH; lane++)
                marks[reached[lane] + (first + lane) * row] = 1;
        }
    }
    for (size_t lane = 0; lane < lanes; lane++, marks += row) {
        uint16_t options[2 * BLOCK];
        for (size_t i = other_options(blocks, fill, options); i-- > 0;)
            marks[options[i]] = 1;
        fill_push(job, fill, (size_t)((uint8_t *)memchr(marks, 0, row) - marks));
    }
}

void subtraction_kernel(Job *job, const void *rules, Fill *fill) {
    const SubtractionSet *set = rules;
    Blocks blocks = {.members = set->members, .count = set->count};
    blocks.small_end = blocks.shared_end = members_up_to(&blocks, 0, BLOCK - 1);
    // A value is at most the number of options.
    size_t most = size_min(members_up_to(&blocks, 0, fill->to), VALUE_LIMIT);
    uint8_t *marks = JOB_ARRAY(job, uint8_t, BLOCK * (most + fill->top + BLOCK + 1));
    while (fill->count < fill->to) {
        blocks.shared_end = members_up_to(&blocks, blocks.shared_end, fill->count);
        size_t lanes = size_min(fill->to - fill->count, BLOCK);
        if (fill->loops->option_sets && fill->top / 32 < MAX_SET_WORDS)
            fill_block_by_bits(job, &blocks, fill, lanes);
        else
            fill_block_by_marks(job, &blocks, fill, lanes, marks);
    }
}

size_t subtraction_extend(Job *job, const uint32_t *members, size_t member_count, uint16_t *values,
                          size_t from, size_t to) {
    return fill_run(job, subtraction_kernel, &(SubtractionSet){.members = members, .count = member_count},
                    (Fill){.values = values, .count = from, .to = to, .loops = loops_fastest()});
}
