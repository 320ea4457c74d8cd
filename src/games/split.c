// The split game: replace a heap by two heaps, each smaller than it.
//
// G(0) = 0, and G(n) is the n-th odious number (one with an odd count of 1 bits): two odious numbers XOR to
// an evil one, and the earlier ones with 0 give every smaller number. The n-th is n - 1 with one bit added
// at the low end to make the count odd.
#include "heaps.h"

enum { LARGER, SMALLER, STARTED };

static Move move_of(Int larger, Int smaller) {
    return (Move){.at = {[LARGER] = larger, [SMALLER] = smaller, [STARTED] = int_of(1)}};
}

// How many moves have a larger part below n.
static Int triangle(Job *job, Int n) {
    return int_shift_right(job, int_mul(job, n, int_plus(job, n, 1)), 1);
}

static bool split_next(Job *job, const Rules *rules, Piece heap, Move *move) {
    Int larger = move->at[LARGER], smaller = move->at[SMALLER];
    if (int_is(move->at[STARTED], 0))
        *move = move_of(int_of(0), int_of(0));
    else if (int_less(smaller, larger))
        *move = move_of(larger, int_plus(job, smaller, 1));
    else
        *move = move_of(int_plus(job, larger, 1), int_of(0));
    return int_less(move->at[LARGER], heap.at[0]);
}

static Pieces split_leaves(Job *job, const Rules *rules, Piece heap, const Move *move) {
    return pieces_of(job_copy(job, move->at, 2, sizeof(Int)), 2, 1);
}

static Datum split_describe(Job *job, const Rules *rules, Piece heap, const Move *move) {
    return RECORD(job, {"leaves", datum_ints(job, move->at, 2)});
}

static Value split_value(Job *job, const Rules *rules, Piece heap) {
    if (int_is(heap.at[0], 0))
        return value_finite(int_of(0));
    Int high_bits = int_plus(job, heap.at[0], -1);
    return value_finite(int_plus(job, int_shift_left(job, high_bits, 1), int_popcount(high_bits) % 2 == 0));
}

static Int split_count(Job *job, const Rules *rules, Piece heap) {
    return triangle(job, heap.at[0]);
}

static void split_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move) {
    Int root = int_sqrt(job, int_plus(job, int_shift_left(job, rank, 3), 1));
    Int larger = int_shift_right(job, int_plus(job, root, -1), 1);
    *move = move_of(larger, int_sub(job, rank, triangle(job, larger)));
}

static Int rank_of_equal_parts(Job *job, const void *unused, Int part) {
    return int_add(job, triangle(job, part), part);
}

// The value of the highest set bit of n.
static Int high_bit(Job *job, Int n) {
    return int_shift_left(job, int_of(1), int_bit_length(n) - 1);
}

// The parts x + 1 and y + 1 with x ^ y == difference and x > y: x is any number with difference's high bit.
static Int rank_of_differing_parts(Job *job, const void *data, Int index) {
    Int difference = *(const Int *)data, bit = high_bit(job, difference);
    Int blocks_skipped = int_plus(job, int_div(job, index, bit), 1);
    Int x = int_add(job, index, int_mul(job, blocks_skipped, bit));
    return int_add(job, triangle(job, int_plus(job, x, 1)), int_plus(job, int_xor(job, x, difference), 1));
}

static Int count_with_bit(Job *job, Int bound, Int bit) {
    Int block = int_shift_left(job, bit, 1);
    Int in_last_block = int_max(int_of(0), int_sub(job, int_mod(job, bound, block), bit));
    return int_add(job, int_mul(job, int_div(job, bound, block), bit), in_last_block);
}

static Reach split_reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    Int size = heap.at[0], high_bits = int_shift_right(job, target, 1);
    if (int_is(target, 0)) {
        ranks_add_run(job, ranks, int_of(0), size, rank_of_equal_parts, NULL);
    } else if (int_popcount(target) % 2 == 1) {
        Int only_part = int_plus(job, high_bits, 1);
        if (int_less(only_part, size))
            ranks_add(job, ranks, triangle(job, only_part));
    } else if (!int_is(size, 0)) {
        Int count = count_with_bit(job, int_plus(job, size, -1), high_bit(job, high_bits));
        ranks_add_run(job, ranks, int_of(0), count, rank_of_differing_parts,
                      job_copy(job, &high_bits, 1, sizeof(Int)));
    }
    return REACH_LISTED;
}

static SlowMove split_slowest(Job *job, const Rules *rules, Piece heap) {
    Int part = int_plus(job, heap.at[0], -1);
    return (SlowMove){.move = move_of(part, part), .stones = int_sub(job, int_of(1), part)};
}

static Proposals split_propose(Job *job, const Rules *rules, Piece heap, Datum claim) {
    Datum leaves = datum_get(claim, "leaves");
    if (leaves.count != 2)
        return proposals_refuse(job, "a move leaves two heaps, either of which may be 0, not %s",
                                datum_brief(job, leaves));
    Int first = datum_as_int(leaves.items[0]), second = datum_as_int(leaves.items[1]);
    Int larger = int_max(first, second);
    if (!int_less(larger, heap.at[0]))
        return proposals_refuse(job, "%s is not smaller than the heap of %s", int_brief(job, larger),
                                int_brief(job, heap.at[0]));
    return (Proposals){.moves = {move_of(larger, int_min(first, second))}, .count = 1};
}

static Datum split_explain(Job *job, const Rules *rules, Piece heap, Value value) {
    const char *text =
        text_format(job,
                    "After 0, the values of heaps are the numbers with an odd count of 1 bits, in order (1, "
                    "2, 4, 7, 8, …), because "
                    "two such numbers XOR to one with an even count. So a heap of %s has value %s.",
                    int_brief(job, heap.at[0]), int_brief(job, value.grundy));
    return formula_step(job, "split", text, datum_null());
}

// Every larger heap can move to both 0 and 1, so it has the same mex under either convention.
static Temper split_temper(Job *job, const Rules *rules, Piece heap) {
    return int_below(heap.at[0], 2) ? TEMPER_FICKLE : TEMPER_FIRM;
}

// Every larger heap can become a heap of 1 and an empty one, which loses under misère play.
static Wording split_wording(Job *job, const Rules *rules, bool misere) {
    return (Wording){
        rule_texts(job, (const char *[]){"(n) -> (i) + (j) for i in 0..n-1 for j in 0..i", NULL}),
        misere ? "n == 1" : "n == 0"};
}

static const Field move_fields[] = {
    {"leaves", &shape_naturals, false, "The two heaps that stand in the heap's place."},
    {0},
};

const Game game_split = {
    .name = "split",
    .route = "/sg/split",
    .title = "Split game",
    .summary =
        "Replace a heap by two heaps, each smaller than it. Either may be 0, and they need not add up to it.",
    .example = "{\"heaps\":[2,3]}",
    .limits = "1,000,000 heaps of up to 10,000 digits.",
    .position_fields = heaps_position_fields,
    .move_fields = move_fields,
    .index_field = "heap",
    .leaves_field = "leaves",
    .formulas =
        (const Formula[]){
            {"split", "The value of a heap of n is the n-th number that has an odd count of 1 bits.", NULL},
            {0}},
    .place = heaps_place,
    .show = heaps_show,
    .next = split_next,
    .leaves = split_leaves,
    .describe = split_describe,
    .count = split_count,
    .seek = split_seek,
    .slowest = split_slowest,
    .propose = split_propose,
    .normal = &(const Theory){.value = split_value,
                              .reaching = split_reaching,
                              .explain = split_explain,
                              .losing = heaps_only_zero_loses},
    .misere = &(const Theory){.temper = split_temper},
    .tables = &(const Tables){.axes = 1},
    .wording = split_wording,
};
