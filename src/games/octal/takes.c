// Counting a heap's moves by take, at any size.
//
// The number of ways to split a total is a polynomial of degree at most 2 on each of its remainders modulo 6.
// So if the repeating takes are cut into blocks of six cycles, the number of moves in a block is such a
// polynomial in the block's index, and three blocks give it.
#include "octal.h"

static Int take_size(Job *job, const Octal *octal, Int heap, Int take) {
    Int size = int_of(0);
    for (int64_t parts = 0; parts <= OCTAL_MAX_PARTS; parts++)
        size = int_add(job, size, octal_group_size(job, octal, heap, take, parts));
    return size;
}

static Int stretch_size(Job *job, const Octal *octal, Int heap, Int first_take, int64_t takes) {
    Int size = int_of(0);
    for (int64_t i = 0; i < takes; i++)
        size = int_add(job, size, take_size(job, octal, heap, int_plus(job, first_take, i)));
    return size;
}

// The blocks start with the cycle, and leave out the take of the whole heap, which fits no polynomial.
typedef struct {
    int64_t start, length; // in takes
    Int count;
    Int differences[3]; // of the blocks' sizes: the first size, the first step, and the step between steps
} Blocks;

static Int first_take(Job *job, const Blocks *blocks, Int block) {
    return int_plus(job, int_mul(job, block, int_of(blocks->length)), blocks->start);
}

static Blocks blocks_of(Job *job, const Octal *octal, Int heap) {
    const OctalCode *code = &octal->code;
    bool splits = octal_bits_from(code, octal_cycle_start(code)) >= LEAVES_TWO;
    Blocks blocks = {.start = (int64_t)octal_cycle_start(code),
                     .length = (int64_t)code->cycle * (splits ? 6 : 1)};
    if (!code->cycle || int_less(heap, first_take(job, &blocks, int_of(3))))
        return blocks;
    blocks.count = int_div(job, int_plus(job, heap, -blocks.start), int_of(blocks.length));
    Int *differences = blocks.differences;
    for (int64_t i = 0; i < 3; i++)
        differences[i] = stretch_size(job, octal, heap, first_take(job, &blocks, int_of(i)), blocks.length);
    for (size_t order = 1; order < 3; order++)
        for (size_t i = 2; i >= order; i--)
            differences[i] = int_sub(job, differences[i], differences[i - 1]);
    return blocks;
}

// The moves in the blocks before this one, by Newton's formula.
static Int moves_before(Job *job, const Blocks *blocks, Int block) {
    Int moves = int_of(0), binomial = int_of(1);
    for (int64_t i = 0; i < 3 && !int_is(blocks->differences[i], 0); i++) {
        binomial = int_div(job, int_mul(job, binomial, int_plus(job, block, -i)), int_of(i + 1));
        moves = int_add(job, moves, int_mul(job, binomial, blocks->differences[i]));
    }
    return moves;
}

// The block that has the move of this rank, or their count. No block is larger than an earlier one, so a
// step that goes by the size of the block at hand never goes too far.
static Int find_block(Job *job, const Blocks *blocks, Int rank) {
    if (!int_less(rank, moves_before(job, blocks, blocks->count)))
        return blocks->count;
    Buffer *room = buffer_create(job);
    JobMark mark = job_mark(job);
    for (Int block = int_of(0);; int_rewind_keeping(job, mark, room, &block, 1)) {
        job_charge(job, 50);
        Int before = moves_before(job, blocks, block);
        Int size = int_sub(job, moves_before(job, blocks, int_plus(job, block, 1)), before);
        Int step = int_div(job, int_sub(job, rank, before), size);
        if (int_is(step, 0))
            return block;
        block = int_add(job, block, step);
    }
}

Int octal_count(Job *job, const Rules *rules, Piece heap) {
    const Octal *octal = (const Octal *)rules;
    Int size = heap.at[0];
    Int count = stretch_size(job, octal, size, int_of(0), (int64_t)octal_cycle_start(&octal->code));
    if (!octal->code.cycle)
        return count;
    Blocks blocks = blocks_of(job, octal, size);
    Int rest = first_take(job, &blocks, blocks.count);
    count = int_add(job, count, moves_before(job, &blocks, blocks.count));
    return int_add(job, count, stretch_size(job, octal, size, rest, int_sub(job, size, rest).word + 1));
}

Int octal_find_take(Job *job, const Octal *octal, Int heap, Int *rank) {
    for (Int take = int_of(0);; take = int_plus(job, take, 1)) {
        if (int_is(take, (int64_t)octal_cycle_start(&octal->code))) {
            Blocks blocks = blocks_of(job, octal, heap);
            Int block = find_block(job, &blocks, *rank);
            *rank = int_sub(job, *rank, moves_before(job, &blocks, block));
            take = first_take(job, &blocks, block);
        }
        Int size = take_size(job, octal, heap, take);
        if (int_less(*rank, size))
            return take;
        if (!int_is(size, 0))
            *rank = int_sub(job, *rank, size);
    }
}
