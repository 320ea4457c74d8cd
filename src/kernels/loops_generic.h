// The loops that need only the compiler's generic vectors. Each set of loops compiles them for its own
// instructions, with LOOP defined as their attributes.
#pragma once

#include "loops.h"

// With the row copied at each of the eight shifts, any run is one load, and from the first cache.
LOOP void sweep_row(const Sweep *sweep, const uint8_t *row, size_t row_slot, Lanes *copies, Lanes *hits) {
    size_t length = sweep->row_length;
    for (size_t i = 0; i < length; i++, row += sizeof(Lanes)) {
        Lanes here = *(const Lanes *)row, byte_on = *(const Lanes *)(row + 1);
        for (size_t shift = 0; shift < 8; shift++)
            copies[shift * length + i] = here >> shift | byte_on << (8 - shift);
    }
    const uint8_t *bytes = (const uint8_t *)copies;
    const uint16_t *starts = sweep->starts;
    const struct SweepGroup *group = sweep->groups, *end = group + sweep->group_count;
    for (; group < end; group++) {
        Lanes *slot = &hits[group->slot ^ row_slot], found = *slot;
        for (size_t steps = group->steps; steps > 0; steps--, starts += ANCHORS_PER_STEP)
            found |= (*(const Lanes *)(bytes + starts[0]) | *(const Lanes *)(bytes + starts[1])) |
                     (*(const Lanes *)(bytes + starts[2]) | *(const Lanes *)(bytes + starts[3]));
        *slot = found;
    }
}

// Swaps the two off-diagonal quarters of the square, then of each quarter, and so on.
LOOP void transpose(Lanes square[64]) {
    uint64_t lower = UINT32_MAX;
    for (size_t half = 32; half > 0; half /= 2, lower ^= lower << half)
        for (size_t i = 0; i < 64; i = (i + half + 1) & ~half) {
            Lanes changes = (square[i] >> half ^ square[i + half]) & lower;
            square[i] ^= changes << half;
            square[i + half] ^= changes;
        }
}
