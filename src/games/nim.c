// Nim: take any positive number from one heap. A heap's value is its size (Bouton).
#include "heaps.h"

static bool nim_next(Job *job, const Rules *rules, Piece heap, Move *move) {
    move->at[0] = int_plus(job, move->at[0], 1);
    return !int_less(heap.at[0], move->at[0]);
}

static Value nim_value(Job *job, const Rules *rules, Piece heap) {
    return value_finite(heap.at[0]);
}

static Int nim_count(Job *job, const Rules *rules, Piece heap) {
    return heap.at[0];
}

static Finding nim_find_move(Job *job, const Rules *rules, Piece heap, Int target, Move *move) {
    if (!int_less(target, heap.at[0]))
        return FIND_NONE;
    move->at[0] = int_sub(job, heap.at[0], target);
    return FIND_FOUND;
}

static Reach nim_reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    if (int_less(target, heap.at[0]))
        ranks_add(job, ranks, int_plus(job, int_sub(job, heap.at[0], target), -1));
    return REACH_LISTED;
}

static Datum nim_explain(Job *job, const Rules *rules, Piece heap, Value value) {
    const char *size = int_brief(job, heap.at[0]);
    return formula_step(
        job, "nim",
        text_format(job, "A Nim heap of %s can become any smaller heap and nothing else, so its value is %s.",
                    size, size),
        datum_null());
}

static Int nim_length(Job *job, const Rules *rules, Piece heap) {
    return int_min(heap.at[0], int_of(1));
}

// The winner leaves one stone.
static Int misere_length(Job *job, const Rules *rules, Piece heap) {
    return int_min(heap.at[0], int_of(2));
}

static Rules *nim_compile(Job *job, Datum fields) {
    Rules *rules = JOB_NEW(job, Rules);
    *rules = (Rules){.key = "", .facts = {TAME_AS_NIM, {.period = int_of(1), .saltus = int_of(1)}}};
    return rules;
}

const Game game_nim = {
    .name = "nim",
    .route = "/nim",
    .title = "Nim",
    .summary = "Take any positive number from one heap.",
    .example = "{\"heaps\":[3,6,9]}",
    .limits = "1,000,000 heaps of up to 10,000 digits, under misère play too.",
    .position_fields = heaps_position_fields,
    .move_fields = take_move_fields,
    .index_field = "heap",
    .leaves_field = "leaves",
    .formulas = (const Formula[]){{"nim", "The value is the heap.", NULL}, {0}},
    .compile = nim_compile,
    .place = heaps_place,
    .show = heaps_show,
    .next = nim_next,
    .leaves = take_leaves,
    .describe = take_describe,
    .count = nim_count,
    .seek = take_seek,
    .slowest = take_slowest,
    .propose = take_propose,
    .normal = &(const Theory){.value = nim_value,
                              .find_move = nim_find_move,
                              .reaching = nim_reaching,
                              .explain = nim_explain,
                              .losing = heaps_only_zero_loses,
                              .distance = nim_length},
    .misere = &(const Theory){.distance = misere_length},
    .tables = &(const Tables){.axes = 1},
};
