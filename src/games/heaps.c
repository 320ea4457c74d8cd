#include "heaps.h"

const Field heaps_position_fields[] = {
    {"heaps", &shape_naturals, true, "The size of each heap."},
    {0},
};

Pieces heaps_place(Job *job, Rules *rules, Datum fields) {
    Datum heaps = datum_get(fields, "heaps");
    return (Pieces){.numbers = datum_as_ints(job, heaps), .count = heaps.count, .width = 1};
}

Datum heaps_show(Job *job, Rules *rules, Pieces heaps) {
    return RECORD(job, {"heaps", datum_ints(job, heaps.numbers, heaps.count * heaps.width)});
}

const Field take_move_fields[] = {
    {"take", &shape_natural, false, "How many are taken."},
    {"leaves", &shape_naturals, false, "The heaps that stand in the heap's place; [0] if it is emptied."},
    {0},
};

Pieces take_leaves(Job *job, Rules *rules, Piece heap, const Move *move) {
    Pieces leaves = pieces_create(job, 1, 1);
    leaves.numbers[0] = int_sub(job, heap.at[0], move->at[0]);
    return leaves;
}

Datum take_describe(Job *job, Rules *rules, Piece heap, const Move *move) {
    Pieces leaves = rules->game->leaves(job, rules, heap, move);
    return RECORD(job, {"take", datum_int(move->at[0])}, {"leaves", pieces_show(job, rules, leaves)});
}

const char *take_objection(Job *job, Int heap, Int take) {
    if (int_sign(take) <= 0)
        return "a move must take at least 1";
    if (int_less(heap, take))
        return text_format(job, "%s cannot be taken from a heap of %s", int_brief(job, take),
                           int_brief(job, heap));
    return NULL;
}

Proposals take_propose(Job *job, Rules *rules, Piece heap, Datum claim) {
    Datum claimed = datum_get(claim, "take"), leaves = datum_get(claim, "leaves");
    if (claimed.kind == DATUM_NULL && leaves.count != 1)
        return proposals_refuse(job, "a move leaves one heap ([0] if it takes all), not %s",
                                datum_brief(job, leaves));
    Int take = claimed.kind != DATUM_NULL ? datum_as_int(claimed)
                                          : int_sub(job, heap.at[0], datum_as_int(leaves.items[0]));
    const char *objection = take_objection(job, heap.at[0], take);
    return (Proposals){.moves = {{.at = {take}}}, .count = objection ? 0 : 1, .objection = objection};
}

void take_seek(Job *job, Rules *rules, Piece heap, Int rank, Move *move) {
    move->at[0] = int_plus(job, rank, 1);
}

Int take_slowest(Job *job, Rules *rules, Piece piece, Move *move) {
    *move = (Move){0};
    rules->game->next(job, rules, piece, move);
    return move->at[0];
}

void heaps_only_zero_loses(Job *job, Rules *rules, Piece from, Piece to, PieceSink sink) {
    if (int_is(from.at[0], 0))
        sink.accept(job, sink.context, from);
}

Datum formula_step(Job *job, const char *formula, const char *text, Datum details) {
    return datum_join(job,
                      RECORD(job, {"kind", datum_text("formula")}, {"text", datum_text(text)},
                             {"formula", datum_text(formula)}),
                      details);
}
