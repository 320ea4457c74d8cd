// The innermost loops, in portable C and in AVX2. Each set gives the same results.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "rows of bits are read as bytes and as words");

enum {
    LANE_COUNT = 256,
    ANCHORS_PER_STEP = 4,
    OPTION_LANES = 16,
    OPTION_WORDS = 4,
};

// LANE_COUNT bits, at any address.
typedef uint64_t Lanes __attribute__((vector_size(LANE_COUNT / 8), aligned(1), may_alias));

// Runs of LANE_COUNT bits within a row, in groups.
typedef struct {
    size_t row_length; // in Lanes
    size_t group_count;
    const struct SweepGroup {
        uint16_t slot;
        uint16_t steps; // of ANCHORS_PER_STEP runs
    } * groups;
    const uint16_t *starts; // of the runs, each as sweep_start gives it
} Sweep;

// Where a run that starts at this bit stands among the eight shifted copies of its row.
static inline uint16_t sweep_start(size_t row_length, size_t bit) {
    return (uint16_t)(bit % 8 * row_length * sizeof(Lanes) + bit / 8);
}

typedef struct {
    // ORs each group's runs into hits[its slot ^ row_slot]. Reads one byte past the row's length, and
    // overwrites eight times that length at `copies`.
    void (*sweep)(const Sweep *sweep, const uint8_t *row, size_t row_slot, Lanes *copies, Lanes *hits);

    // Exchanges bit j of square[i][word] with bit i of square[j][word].
    void (*transpose)(Lanes square[64]);

    // The least part in [first, end) with values[part] ^ values[total - part] == wanted, or else `end`.
    size_t (*find_split)(const uint16_t *values, size_t total, size_t first, size_t end, uint16_t wanted);

    // Sets bit b of sets[w][lane] where some member m has heaps[lane - m] == least + 32·w + b, for w below
    // `words`, which is 1 to OPTION_WORDS. NULL where marking bytes is faster.
    void (*option_sets)(const uint16_t *heaps, const uint32_t *members, size_t count, size_t least,
                        size_t words, uint32_t (*sets)[OPTION_LANES]);
} Loops;

extern const Loops PORTABLE_LOOPS;
// The fastest set that this processor runs.
const Loops *loops_fastest(void);
