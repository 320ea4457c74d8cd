#include "loops.h"

#define LOOP static
#include "loops_generic.h"

// A whole stretch is tested without a branch, so that the compiler can use what vectors the target has.
static size_t find_split(const uint16_t *values, size_t total, size_t first, size_t end, uint16_t wanted) {
    enum { STRETCH = 64 };
    for (; first + STRETCH <= end; first += STRETCH) {
        const uint16_t *small = values + first, *large = values + total - first;
        uint16_t matches = 0;
        for (ptrdiff_t i = 0; i < STRETCH; i++)
            matches |= (small[i] ^ large[-i]) == wanted ? UINT16_MAX : 0;
        if (matches)
            break;
    }
    while (first < end && (values[first] ^ values[total - first]) != wanted)
        first++;
    return first;
}

const Loops PORTABLE_LOOPS = {.sweep = sweep_row, .transpose = transpose, .find_split = find_split};
