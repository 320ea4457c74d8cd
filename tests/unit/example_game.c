// Halving: take at least one stone from a heap, and at most half of it. A move's number is its take.
#include "games/heaps.h"

static bool next(Job *job, const Rules *rules, Piece heap, Move *move) {
    move->at[0] = int_plus(job, move->at[0], 1);
    return !int_less(int_shift_right(job, heap.at[0], 1), move->at[0]);
}

const Game game_halving = {
    .name = "halving",
    .route = "/halving",
    .title = "Halving",
    .summary = "Take at most half of one heap.",
    .example = "{\"heaps\":[10,7]}",
    .limits = "Heaps of a few thousand, as time allows.",
    .position_fields = heaps_position_fields,
    .move_fields = take_move_fields,
    .index_field = "heap",
    .leaves_field = "leaves",
    .place = heaps_place,
    .show = heaps_show,
    .next = next,
    .leaves = take_leaves,
    .describe = take_describe,
};
