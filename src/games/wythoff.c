// Wythoff's game: take from one of two heaps, or equally from both. Outcomes come from the losing pairs at
// any size. No formula is known for the other Grundy values, which come from a table.
#include "heaps.h"
#include "wythoff_pairs.h"

#include "grundy/cache.h"
#include "grundy/kernels.h"

typedef struct {
    Rules base;
    Lease *lease;
} Wythoff;

typedef struct {
    size_t side;
    uint16_t values[];
} Triangle;

// The table comes in a few sizes, so that a small pair never waits for the whole of it.
enum { FIRST_SIDE = 256, SIDE_FACTOR = 4 };

static bool triangle_covers(const void *table, void *heap) {
    return *(size_t *)heap < ((const Triangle *)table)->side;
}

static void triangle_grow(Job *job, Lease *lease, const void *table, void *heap) {
    size_t side = FIRST_SIDE;
    while (side <= *(size_t *)heap)
        side *= SIDE_FACTOR;
    size_t size = sizeof(Triangle) + wythoff_index(0, side) * sizeof(uint16_t);
    Triangle *triangle = lease_draft(job, lease, size);
    triangle->side = side;
    wythoff_fill(job, triangle->values, side);
    lease_publish(lease, size, side);
}

static const Triangle *triangle_with(Job *job, const Rules *rules, size_t heap) {
    Need need = {.covers = triangle_covers, .grow = triangle_grow, .context = &heap};
    return lease_require(job, ((const Wythoff *)rules)->lease, need);
}

static bool in_table(Piece pair) {
    return int_below(pair.at[0], WYTHOFF_TABLE_SIDE) && int_below(pair.at[1], WYTHOFF_TABLE_SIDE);
}

static Int smaller_of(Piece pair) {
    return int_min(pair.at[0], pair.at[1]);
}

static Int difference_of(Job *job, Piece pair) {
    return int_sub(job, int_max(pair.at[0], pair.at[1]), smaller_of(pair));
}

static Rules *wythoff_compile(Job *job, Datum fields) {
    static const char key[] = "wythoff";
    Wythoff *wythoff = JOB_NEW(job, Wythoff);
    *wythoff =
        (Wythoff){.base = {.key = key, .key_size = sizeof key}, .lease = lease_open(job, key, sizeof key)};
    return &wythoff->base;
}

static Pieces wythoff_place(Job *job, const Rules *rules, Datum fields) {
    return pieces_of(datum_as_ints(job, datum_get(fields, "heaps")), 1, 2);
}

// A move's numbers are its two takes.
static Move move_of(Int first, Int second) {
    return (Move){.at = {first, second}};
}

static bool wythoff_next(Job *job, const Rules *rules, Piece pair, Move *move) {
    Int first = move->at[0], second = move->at[1], zero = int_of(0);
    if (int_is(second, 0) && int_less(first, pair.at[0])) {
        *move = move_of(int_plus(job, first, 1), zero);
    } else if ((int_is(second, 0) || int_is(first, 0)) && int_less(second, pair.at[1])) {
        *move = move_of(zero, int_plus(job, second, 1));
    } else {
        Int both = int_plus(job, int_min(first, second), 1);
        *move = move_of(both, both);
        return !int_less(smaller_of(pair), both);
    }
    return true;
}

static Pieces wythoff_leaves(Job *job, const Rules *rules, Piece pair, const Move *move) {
    Pieces leaves = pieces_create(job, 1, 2);
    for (size_t i = 0; i < 2; i++)
        leaves.numbers[i] = int_sub(job, pair.at[i], move->at[i]);
    return leaves;
}

static Datum wythoff_describe(Job *job, const Rules *rules, Piece pair, const Move *move) {
    return RECORD(job, {"takes", datum_ints(job, move->at, 2)});
}

static Value wythoff_value(Job *job, const Rules *rules, Piece pair) {
    if (in_table(pair)) {
        size_t small = (size_t)smaller_of(pair).word, large = (size_t)int_max(pair.at[0], pair.at[1]).word;
        return value_finite(int_of(triangle_with(job, rules, large)->values[wythoff_index(small, large)]));
    }
    bool loses = int_equal(smaller_of(pair), wythoff_smaller(job, difference_of(job, pair)));
    return loses ? value_finite(int_of(0)) : value_other_than(int_of(0));
}

static Int wythoff_count(Job *job, const Rules *rules, Piece pair) {
    return int_add(job, int_add(job, pair.at[0], pair.at[1]), smaller_of(pair));
}

static void wythoff_seek(Job *job, const Rules *rules, Piece pair, Int rank, Move *move) {
    Int first = int_plus(job, rank, 1);
    Int second = int_sub(job, first, pair.at[0]), both = int_sub(job, second, pair.at[1]);
    if (int_sign(both) > 0)
        *move = move_of(both, both);
    else
        *move = int_sign(second) > 0 ? move_of(int_of(0), second) : move_of(first, int_of(0));
}

static Reach wythoff_reaching(Job *job, const Rules *rules, Piece pair, Int target, Ranks *ranks) {
    if (!int_is(target, 0))
        return in_table(pair) ? REACH_DECLINED : REACH_UNKNOWN;
    // Each of the three lines of moves meets one losing pair, which may or may not lie ahead.
    Int lengths[] = {pair.at[0], pair.at[1], smaller_of(pair)};
    Int goals[] = {wythoff_partner(job, pair.at[1]), wythoff_partner(job, pair.at[0]),
                   wythoff_smaller(job, difference_of(job, pair))};
    Int line_end = int_of(0);
    for (size_t line = 0; line < 3; line++) {
        line_end = int_add(job, line_end, lengths[line]);
        if (int_less(goals[line], lengths[line]))
            ranks_add(job, ranks, int_plus(job, int_sub(job, line_end, goals[line]), -1));
    }
    return REACH_LISTED;
}

static Proposals wythoff_propose(Job *job, const Rules *rules, Piece pair, Datum claim) {
    const Int *takes = datum_as_ints(job, datum_get(claim, "takes"));
    if (int_is(takes[0], 0) && int_is(takes[1], 0))
        return proposals_refuse(job, "a move must take at least 1");
    if (!int_is(takes[0], 0) && !int_is(takes[1], 0) && !int_equal(takes[0], takes[1]))
        return proposals_refuse(job, "a move on both heaps must take equally from them, not %s and %s",
                                int_brief(job, takes[0]), int_brief(job, takes[1]));
    for (size_t i = 0; i < 2; i++)
        if (int_less(pair.at[i], takes[i]))
            return (Proposals){.objection = take_objection(job, pair.at[i], takes[i])};
    return (Proposals){.moves = {move_of(takes[0], takes[1])}, .count = 1};
}

static Datum wythoff_explain(Job *job, const Rules *rules, Piece pair, Value value) {
    Int difference = difference_of(job, pair), smaller = wythoff_smaller(job, difference);
    Int losing[] = {smaller, int_add(job, smaller, difference)};
    bool loses = int_equal(smaller, smaller_of(pair));
    const char *conclusion = "This is that pair, so its value is 0.";
    if (!loses && value.kind == VALUE_FINITE)
        conclusion = text_format(
            job,
            "This pair is another, so its value is not 0: by mex over its row, column and diagonal it is %s.",
            int_brief(job, value.grundy));
    else if (!loses)
        conclusion = "This pair is another, so it is a win, though its value is beyond the table.";
    const char *text = text_format(job,
                                   "The heaps differ by %s. The one losing pair with difference k is (⌊kφ⌋, "
                                   "⌊kφ⌋ + k), where φ is the golden ratio: here (%s, %s). %s",
                                   int_brief(job, difference), int_brief(job, losing[0]),
                                   int_brief(job, losing[1]), conclusion);
    return formula_step(job, "wythoff", text,
                        RECORD(job, {"difference", datum_int(difference)},
                               {"losing_pair", datum_ints(job, losing, 2)},
                               {"is_losing", datum_flag(loses)}));
}

static void wythoff_warm(Job *job) {
    const Rules *rules = wythoff_compile(job, datum_null());
    for (size_t side = FIRST_SIDE; side <= WYTHOFF_TABLE_SIDE; side *= SIDE_FACTOR)
        triangle_with(job, rules, side - 1);
}

static const Field position_fields[] = {
    {"heaps", &shape_pair, true, "The sizes of the two heaps, in either order."},
    {0},
};

static const Field move_fields[] = {
    {"takes", &shape_pair, false, "How many are taken from each heap."},
    {0},
};

static const Formula formulas[] = {
    {"wythoff", "Each difference between the heaps has one losing pair.",
     (const Field[]){{"difference", &shape_natural, true, "Between the two heaps."},
                     {"losing_pair", &shape_pair, true, "The smaller heap first."},
                     {"is_losing", &shape_flag, true, "Whether the heaps are that pair."},
                     {0}}},
    {0},
};

const Game game_wythoff = {
    .name = "wythoff",
    .route = "/wythoff",
    .title = "Wythoff's game",
    .summary = "Take any positive number from one of two heaps, or the same number from both.",
    .example = "{\"heaps\":[7,10]}",
    .limits = "Verdict and move for heaps of up to 10,000 digits; Grundy values for losing pairs and for "
              "heaps below 4,096.",
    .position_fields = position_fields,
    .move_fields = move_fields,
    .formulas = formulas,
    .compile = wythoff_compile,
    .place = wythoff_place,
    .show = heaps_show,
    .next = wythoff_next,
    .leaves = wythoff_leaves,
    .describe = wythoff_describe,
    .value = wythoff_value,
    .count = wythoff_count,
    .seek = wythoff_seek,
    .reaching = wythoff_reaching,

    .propose = wythoff_propose,
    .explain = wythoff_explain,
    .tables = &(const Tables){.axes = 2, .losing = wythoff_losing},
    .warm = wythoff_warm,
};
