// Take-and-break games: the choice of a kernel, by what the code's moves leave.
#include "octal.h"

static void list_takes(const OctalCode *code, uint8_t leaves, Takes *takes) {
    takes->count = 0;
    for (uint32_t take = 0; take < octal_cycle_start(code); take++)
        if (code->digits[take] & leaves)
            takes->takes[takes->count++] = take;
}

void octal_kernel(Job *job, const void *rules, Fill *fill) {
    OctalMoves moves = {.code = rules};
    list_takes(moves.code, LEAVES_ONE, &moves.one);
    list_takes(moves.code, LEAVES_TWO, &moves.two);
    list_takes(moves.code, LEAVES_THREE, &moves.three);
    if (moves.three.count || moves.code->cycle) {
        octal_fill_dense(job, &moves, fill, fill->to);
    } else if (moves.two.count) {
        octal_fill_dense(job, &moves, fill, size_min(MIN_SPARSE_HEAP, fill->to));
        octal_fill_sparse(job, &moves, fill);
    } else {
        // Once no move can take the whole heap, this is a subtraction game.
        octal_fill_dense(job, &moves, fill, size_min(moves.code->length, fill->to));
        subtraction_kernel(job, &(SubtractionSet){.members = moves.one.takes, .count = moves.one.count},
                           fill);
    }
}

size_t octal_extend(Job *job, const OctalCode *code, uint16_t *values, size_t from, size_t to) {
    return fill_run(job, octal_kernel, code,
                    (Fill){.values = values, .count = from, .to = to, .loops = loops_fastest()});
}
