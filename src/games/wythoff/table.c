// The Grundy values of small pairs, as one triangle.
#include "pairs.h"

#include "grundy/kernels.h"
#include "grundy/order.h"

// A table comes in a few sizes, so that a small pair never waits for the whole of it. A slack multiplies the
// moves, so its tables are smaller.
enum { FIRST_SIDE = 256, FIRST_SLACK_SIDE = 16, SLACK_SIDE = 256, SIDE_FACTOR = 4 };

typedef struct {
    size_t side;
    uint16_t values[];
} Triangle;

typedef struct {
    size_t heap, slack;
} Demand;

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

static bool covers(const void *table, void *demand) {
    return ((const Demand *)demand)->heap < ((const Triangle *)table)->side;
}

static void grow(Job *job, Lease *lease, const void *table, void *context) {
    const Demand *demand = context;
    size_t side = demand->slack > 0 ? FIRST_SLACK_SIDE : FIRST_SIDE;
    while (side <= demand->heap)
        side *= SIDE_FACTOR;
    size_t size = sizeof(Triangle) + wythoff_index(0, side) * sizeof(uint16_t);
    Triangle *triangle = lease_draft(job, lease, size);
    triangle->side = side;
    if (demand->slack > 0)
        fill_with_slack(job, triangle->values, side, demand->slack);
    else
        wythoff_fill(job, triangle->values, side);
    lease_publish(lease, size, side);
}

bool wythoff_in_table(const Rules *rules, Piece pair) {
    size_t side = int_is(wythoff_of(rules)->slack, 0) ? WYTHOFF_TABLE_SIDE : SLACK_SIDE;
    return int_below(pair.at[0], side) && int_below(pair.at[1], side);
}

uint16_t wythoff_tabled_value(Job *job, const Rules *rules, Piece pair) {
    size_t small = (size_t)int_min(pair.at[0], pair.at[1]).word,
           large = (size_t)int_max(pair.at[0], pair.at[1]).word;
    Demand demand = {large, (size_t)int_min(wythoff_of(rules)->slack, int_of(SLACK_SIDE)).word};
    const Triangle *triangle = lease_require(job, wythoff_of(rules)->table,
                                             (Need){.covers = covers, .grow = grow, .context = &demand});
    return triangle->values[wythoff_index(small, large)];
}
