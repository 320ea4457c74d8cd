#include "heaps.h"

const Field heaps_position_fields[] = {
    {"heaps", &shape_naturals, true, "The size of each heap."},
    {0},
};

Pieces heaps_place(Job *job, const Rules *rules, Datum fields) {
    Datum heaps = datum_get(fields, "heaps");
    return pieces_of(datum_as_ints(job, heaps), heaps.count, 1);
}

Datum heaps_show(Job *job, const Rules *rules, Pieces heaps) {
    return RECORD(job, {"heaps", datum_ints(job, heaps.numbers, heaps.count * heaps.size / sizeof(Int))});
}

const Field take_move_fields[] = {
    {"take", &shape_natural, false, "How many are taken."},
    {"leaves", &shape_naturals, false, "The heaps that stand in the heap's place; [0] if it is emptied."},
    {0},
};

Pieces take_leaves(Job *job, const Rules *rules, Piece heap, const Move *move) {
    Pieces leaves = pieces_create(job, 1, 1);
    leaves.numbers[0] = int_sub(job, heap.at[0], move->at[0]);
    return leaves;
}

Datum take_describe(Job *job, const Rules *rules, Piece heap, const Move *move) {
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

Proposals take_propose(Job *job, const Rules *rules, Piece heap, Datum claim) {
    Datum claimed = datum_get(claim, "take"), leaves = datum_get(claim, "leaves");
    if (claimed.kind == DATUM_NULL && leaves.count != 1)
        return proposals_refuse(job, "a move leaves one heap ([0] if it takes all), not %s",
                                datum_brief(job, leaves));
    Int take = claimed.kind != DATUM_NULL ? datum_as_int(claimed)
                                          : int_sub(job, heap.at[0], datum_as_int(leaves.items[0]));
    const char *objection = take_objection(job, heap.at[0], take);
    return (Proposals){.moves = {{.at = {take}}}, .count = objection ? 0 : 1, .objection = objection};
}

void take_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move) {
    move->at[0] = int_plus(job, rank, 1);
}

SlowMove take_slowest(Job *job, const Rules *rules, Piece piece) {
    SlowMove first = {0};
    rules->game->next(job, rules, piece, &first.move);
    first.stones = first.move.at[0];
    return first;
}

Int heaps_shortest_play(Job *job, const Rules *rules, Piece heap) {
    const Game *game = rules->game;
    Int count = game->count(job, rules, heap);
    if (int_is(count, 0))
        return count;
    Move last = {0};
    game->seek(job, rules, heap, int_plus(job, count, -1), &last);
    Int shrinkage = int_sub(job, heap.at[0], game->leaves(job, rules, heap, &last).numbers[0]);
    return int_div(job, heap.at[0], shrinkage);
}

const Field pair_position_fields[] = {
    {"heaps", &shape_pair, true, "The sizes of the two heaps, in either order."},
    {0},
};

const Field pair_move_fields[] = {
    {"takes", &shape_pair, false, "How many are taken from each heap."},
    {0},
};

Pieces pair_place(Job *job, const Rules *rules, Datum fields) {
    return pieces_of(datum_as_ints(job, datum_get(fields, "heaps")), 1, 2);
}

Pieces pair_leaves(Job *job, const Rules *rules, Piece pair, const Move *move) {
    Pieces leaves = pieces_create(job, 1, 2);
    for (size_t i = 0; i < 2; i++)
        leaves.numbers[i] = int_sub(job, pair.at[i], move->at[i]);
    return leaves;
}

Datum pair_describe(Job *job, const Rules *rules, Piece pair, const Move *move) {
    return RECORD(job, {"takes", datum_ints(job, move->at, 2)});
}

void heaps_only_zero_loses(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink) {
    if (int_is(from.at[0], 0))
        sink.accept(job, sink.context, from);
}
