// The Grundy values of small pairs, as one triangle.
#include "pairs.h"

#include "grundy/kernels.h"
#include "grundy/order.h"
#include "grundy/rows.h"

// A table comes in a few sizes, so that a small pair never waits for the whole of it. A slack multiplies the
// moves, so its tables are smaller.
enum { FIRST_SIDE = 256, FIRST_SLACK_SIDE = 16, SLACK_SIDE = 256, SIDE_FACTOR = 4 };

static void fill_with_slack(Job *job, uint16_t *triangle, size_t side, size_t slack) {
    uint16_t *square = JOB_ARRAY(job, uint16_t, side * side);
    uint32_t *seen = JOB_ZEROS(job, uint32_t, 2 * side); // by value, the last pair with such an option
    for (size_t large = 0, stamp = 1; large < side; large++) {
        for (size_t small = 0; small <= large; small++, stamp++) {
            job_charge(job, (small + 1) * size_min(2 * slack + 3, large + 1));
            for (size_t y = 0; y < large; y++)
                seen[square[small * side + y]] = (uint32_t)stamp;
            for (size_t take = 1; take <= small; take++) {
                const uint16_t *row = square + (small - take) * side;
                seen[row[large]] = (uint32_t)stamp;
                for (size_t other = take > slack ? take - slack : 1; other <= size_min(take + slack, large);
                     other++)
                    seen[row[large - other]] = (uint32_t)stamp;
            }
            uint16_t least = 0;
            while (seen[least] == stamp)
                least++;
            triangle[wythoff_index(small, large)] = square[small * side + large] =
                square[large * side + small] = least;
        }
    }
}

static size_t triangle_size(size_t side) {
    return wythoff_index(0, side) * sizeof(uint16_t);
}

static size_t stage_end(Job *job, const void *rules, size_t from, size_t heap) {
    size_t side = int_is(wythoff_of(rules)->slack, 0) ? FIRST_SIDE : FIRST_SLACK_SIDE;
    while (side <= heap)
        side *= SIDE_FACTOR;
    return side;
}

// It starts again, since the last stage was a small part of this one.
static size_t fill(Job *job, const void *rules, void *triangle, size_t from, size_t side) {
    size_t slack = (size_t)int_min(wythoff_of(rules)->slack, int_of(SLACK_SIDE)).word;
    if (slack > 0)
        fill_with_slack(job, triangle, side, slack);
    else
        wythoff_fill(job, triangle, side);
    return side;
}

bool wythoff_in_table(const Rules *rules, Piece pair) {
    size_t side = int_is(wythoff_of(rules)->slack, 0) ? WYTHOFF_TABLE_SIDE : SLACK_SIDE;
    return int_below(pair.at[0], side) && int_below(pair.at[1], side);
}

uint16_t wythoff_tabled_value(Job *job, const Rules *rules, Piece pair) {
    size_t small = (size_t)int_min(pair.at[0], pair.at[1]).word,
           large = (size_t)int_max(pair.at[0], pair.at[1]).word;
    static const RowKind kind = {triangle_size, stage_end, fill};
    const uint16_t *triangle = rows_require(job, wythoff_of(rules)->table, &kind, rules, large);
    return triangle[wythoff_index(small, large)];
}
