// The moves of a take-and-break game: by take, then number of heaps left, then those heaps from the
// smallest up.
#include "octal.h"

#include <stdlib.h>

static const Octal *octal_of(const Rules *rules) {
    return (const Octal *)rules;
}

static bool code_allows(Job *job, const Octal *octal, Int take, int64_t parts) {
    const OctalCode *code = &octal->code;
    if (take.big && code->cycle) // a word with the same digit
        take = int_plus(job, int_mod(job, take, int_of((int64_t)code->cycle)),
                        (int64_t)(code->cycle * code->length));
    return !take.big && octal_digit(code, (size_t)take.word) >> parts & 1;
}

Int octal_partitions(Job *job, Int total, int64_t parts) {
    switch (parts) {
    case 0:
        return int_of(int_is(total, 0));
    case 1:
        return int_of(!int_is(total, 0));
    case 2:
        return int_shift_right(job, total, 1);
    default: // the nearest whole number to total² / 12
        return int_div(job, int_plus(job, int_mul(job, total, total), 6), int_of(12));
    }
}

Int octal_group_size(Job *job, const Octal *octal, Int heap, Int take, int64_t parts) {
    job_charge(job, 4);
    if (!code_allows(job, octal, take, parts) || int_less(heap, take))
        return int_of(0);
    Int total = int_sub(job, heap, take);
    // Two unequal heaps are any two heaps, with one more on the larger.
    return octal_partitions(job, octal->code.unequal && !int_is(total, 0) ? int_plus(job, total, -1) : total,
                            parts);
}

static Move move_of(Int take, int64_t parts, Int smallest, Int middle) {
    return (Move){
        .at = {take, int_of(parts + 1), parts >= 2 ? smallest : int_of(0), parts >= 3 ? middle : int_of(0)}};
}

// Taking s - 1 from each part turns the splits in three whose smallest part is s or more into all those of a
// smaller total. The move is in the first row of the least such total that still has all the later moves.
static Move split_in_three(Job *job, Int take, Int total, Int index) {
    Int from_here = int_sub(job, octal_partitions(job, total, 3), index);
    Int too_small = int_sqrt(job, int_plus(job, int_mul(job, from_here, int_of(12)), -7));
    Int rows_before = int_div(job, int_plus(job, int_sub(job, total, too_small), -1), int_of(3));
    Int rest = int_sub(job, total, int_mul(job, rows_before, int_of(3)));
    Int smallest = int_plus(job, rows_before, 1);
    return move_of(take, 3, smallest,
                   int_add(job, smallest, int_sub(job, octal_partitions(job, rest, 3), from_here)));
}

static Move move_in_group(Job *job, Int heap, Int take, int64_t parts, Int index) {
    if (parts == 3)
        return split_in_three(job, take, int_sub(job, heap, take), index);
    return move_of(take, parts, int_plus(job, index, 1), int_of(0));
}

static int64_t parts_of(const Move *move) {
    return move->at[OCTAL_PARTS_PLUS_ONE].word - 1;
}

static Int largest_of(Job *job, Int heap, const Move *move) {
    Int others = int_add(job, move->at[OCTAL_SMALLEST], move->at[OCTAL_MIDDLE]);
    return int_sub(job, int_sub(job, heap, move->at[OCTAL_TAKE]), others);
}

static bool next_in_group(Job *job, const Octal *octal, Int heap, Move *move) {
    int64_t parts = parts_of(move);
    if (parts == 3) {
        move->at[OCTAL_MIDDLE] = int_plus(job, move->at[OCTAL_MIDDLE], 1);
        if (!int_less(largest_of(job, heap, move), move->at[OCTAL_MIDDLE]))
            return true;
    }
    if (parts < 2)
        return false;
    Int smallest = int_plus(job, move->at[OCTAL_SMALLEST], 1);
    *move = move_of(move->at[OCTAL_TAKE], parts, smallest, smallest);
    return int_compare(largest_of(job, heap, move), smallest) >= (octal->code.unequal ? 1 : 0);
}

// If the repeating digits can only take a whole heap, the takes in between are passed over.
static Int next_take(Job *job, const OctalCode *code, Int heap, Int take) {
    bool skips =
        int_is(take, (int64_t)code->length) && octal_bits_from(code, octal_cycle_start(code)) == LEAVES_NONE;
    return skips && int_less(take, heap) ? heap : int_plus(job, take, 1);
}

bool octal_next(Job *job, const Rules *rules, Piece heap, Move *move) {
    const Octal *octal = octal_of(rules);
    if (next_in_group(job, octal, heap.at[0], move))
        return true;
    const OctalCode *code = &octal->code;
    Int last_take = code->cycle ? heap.at[0] : int_min(heap.at[0], int_of((int64_t)code->length - 1));
    int64_t parts = parts_of(move) + 1;
    for (Int take = move->at[OCTAL_TAKE]; !int_less(last_take, take);
         take = next_take(job, code, heap.at[0], take), parts = 0) {
        for (; parts <= OCTAL_MAX_PARTS; parts++) {
            if (!int_is(octal_group_size(job, octal, heap.at[0], take, parts), 0)) {
                *move = move_of(take, parts, int_of(1), int_of(1));
                return true;
            }
        }
    }
    return false;
}

Pieces octal_leaves(Job *job, const Rules *rules, Piece heap, const Move *move) {
    int64_t parts = parts_of(move);
    Pieces leaves = pieces_create(job, parts > 0 ? (size_t)parts : 1, 1);
    leaves.numbers[0] = largest_of(job, heap.at[0], move);
    if (parts >= 2)
        leaves.numbers[parts - 1] = move->at[OCTAL_SMALLEST];
    if (parts == 3)
        leaves.numbers[1] = move->at[OCTAL_MIDDLE];
    return leaves;
}

void octal_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move) {
    Int take = octal_find_take(job, octal_of(rules), heap.at[0], &rank);
    int64_t parts = 0;
    for (Int size; !int_less(rank, size = octal_group_size(job, octal_of(rules), heap.at[0], take, parts));
         parts++)
        rank = int_sub(job, rank, size);
    *move = move_in_group(job, heap.at[0], take, parts, rank);
}

static Proposals propose_by_take(Job *job, const Octal *octal, Int heap, Int take) {
    if (int_less(heap, take))
        return (Proposals){.objection = take_objection(job, heap, take)};
    Proposals proposals = {0};
    for (int64_t parts = 0; parts <= OCTAL_MAX_PARTS; parts++) {
        Int size = octal_group_size(job, octal, heap, take, parts);
        for (int64_t index = 0; index < 2 && int_less(int_of(index), size); index++)
            proposals_add(&proposals, move_in_group(job, heap, take, parts, int_of(index)));
    }
    if (proposals.count == 0)
        return proposals_refuse(job, "%s has no move that takes %s from a heap of %s", octal->name,
                                int_brief(job, take), int_brief(job, heap));
    return proposals;
}

static Proposals propose_by_leaves(Job *job, const Octal *octal, Int heap, Datum leaves) {
    static const char *const heaps_left[] = {"nothing", "one heap", "two heaps", "three heaps"};
    if (leaves.count == 0 || leaves.count > OCTAL_MAX_PARTS)
        return proposals_refuse(job, "a move leaves one to three heaps ([0] if it takes all), not %u",
                                leaves.count);
    Int *sizes = datum_as_ints(job, leaves), take = heap;
    qsort(sizes, leaves.count, sizeof(Int), int_order);
    if (int_is(sizes[0], 0) && leaves.count > 1)
        return proposals_refuse(
            job, "\"leaves\" lists only heaps that are not empty, or is [0] if the move takes all");
    for (size_t i = 0; i < leaves.count; i++)
        take = int_sub(job, take, sizes[i]);
    if (int_sign(take) < 0)
        return proposals_refuse(job, "%s is more than the heap of %s", datum_brief(job, leaves),
                                int_brief(job, heap));
    int64_t parts = int_is(sizes[0], 0) ? 0 : leaves.count;
    if (!code_allows(job, octal, take, parts))
        return proposals_refuse(job, "%s has no move that takes %s and leaves %s", octal->name,
                                int_brief(job, take), heaps_left[parts]);
    if (octal->code.unequal && int_equal(sizes[0], sizes[1]))
        return proposals_refuse(job, "the two heaps must be unequal");
    return (Proposals){.moves = {move_of(take, parts, sizes[0], sizes[parts == 3])}, .count = 1};
}

Proposals octal_propose(Job *job, const Rules *rules, Piece heap, Datum claim) {
    Datum take = datum_get(claim, "take"), leaves = datum_get(claim, "leaves");
    if (leaves.kind == DATUM_NULL)
        return propose_by_take(job, octal_of(rules), heap.at[0], datum_as_int(take));
    return propose_by_leaves(job, octal_of(rules), heap.at[0], leaves);
}
