// Subtraction games, a block of heaps at a time. A member that is at least as large as the block leads from
// every heap of the block to a heap before it, and to neighbours, so one pass over such members collects
// their options for the whole block. The few other members are then tried heap by heap.
//
// While values are small, a heap's options are a few words of bits, which vector shifts collect for all the
// heaps at once. Far members do so for a span of blocks, a few members at a time, as a large table is
// slow to read in small pieces. Once values are large, options are marks in a row of bytes.
#include "fill.h"

#include <string.h>

enum {
    BLOCK = OPTION_LANES,
    SPAN = 32 * BLOCK,
    FAR_MEMBER = 1 << 14, // nearer heaps are still in the first cache
    FAR_SLICE = 32,
    MAX_SET_WORDS = 16,
};

// A block's own values reach less than a word further than those before it, and words are read in twos.
typedef uint32_t BlockSets[MAX_SET_WORDS + 2][BLOCK];

typedef struct {
    const uint32_t *members;
    size_t count;
    size_t small_end;  // members before this are smaller than a block
    size_t shared_end; // those from small_end to this serve the whole block

    size_t near_end;           // members before this are not far
    size_t span_start;         // its first heap
    size_t far_start, far_end; // the members that serve the whole span
    BlockSets *sets;           // for each block of the span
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

// Adds the options that members[first, end) give to the block at `heap`.
static void add_options(const Blocks *blocks, const Fill *fill, size_t heap, size_t first, size_t end,
                        BlockSets sets) {
    size_t words = fill->top / 32 + 1;
    for (size_t word = 0; word < words && first < end; word += OPTION_WORDS)
        fill->loops->option_sets(fill->values + heap, blocks->members + first, end - first, 32 * word,
                                 size_min(words - word, OPTION_WORDS), sets + word);
}

static void start_span(Job *job, Blocks *blocks, const Fill *fill) {
    blocks->span_start = fill->count;
    blocks->far_end = blocks->shared_end;
    blocks->far_start = size_min(blocks->near_end, blocks->far_end);
    memset(blocks->sets, 0, SPAN / BLOCK * sizeof(BlockSets));
    for (size_t first = blocks->far_start; first < blocks->far_end; first += FAR_SLICE) {
        size_t end = size_min(first + FAR_SLICE, blocks->far_end);
        job_charge(job, (end - first) * (fill->top / 32 + 1) * SPAN / BLOCK);
        for (size_t block = 0; block < SPAN / BLOCK; block++)
            add_options(blocks, fill, fill->count + block * BLOCK, first, end, blocks->sets[block]);
    }
}

static void fill_block_by_bits(Job *job, Blocks *blocks, Fill *fill, size_t lanes) {
    if (fill->count == blocks->span_start || fill->count == blocks->span_start + SPAN)
        start_span(job, blocks, fill);
    size_t near_count = blocks->shared_end - (blocks->far_end - blocks->far_start);
    job_charge(job, near_count * (fill->top / 32 + 1) + 6 * (size_t)BLOCK);
    uint32_t(*sets)[BLOCK] = blocks->sets[(fill->count - blocks->span_start) / BLOCK];
    add_options(blocks, fill, fill->count, blocks->small_end, blocks->far_start, sets);
    add_options(blocks, fill, fill->count, blocks->far_end, blocks->shared_end, sets);
    for (size_t lane = 0; lane < lanes; lane++) {
        uint16_t options[2 * BLOCK];
        for (size_t i = other_options(blocks, fill, options); i-- > 0;)
            sets[options[i] / 32][lane] |= 1U << options[i] % 32;
        size_t word = 0;
        uint64_t unseen = 0;
        while (!(unseen = ~(sets[word][lane] | (uint64_t)sets[word + 1][lane] << 32)))
            word += 2;
        fill_push(job, fill, 32 * word + (size_t)__builtin_ctzll(unseen));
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
    blocks.near_end = members_up_to(&blocks, 0, FAR_MEMBER - 1);
    blocks.span_start = fill->count;
    blocks.sets = JOB_ARRAY(job, BlockSets, SPAN / BLOCK);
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
