#include "grundy/piece.h"

#include "grundy/text.h"

#include <stdio.h>
#include <string.h>

enum { WORK_PER_MOVE = 30 };

Datum piece_show(Job *job, Rules *rules, Piece piece) {
    if (rules->game->show_piece)
        return rules->game->show_piece(job, rules, piece);
    return piece.width == 1 ? datum_int(piece.at[0]) : datum_ints(job, piece.at, piece.width);
}

Datum pieces_show(Job *job, Rules *rules, Pieces pieces) {
    Datum list = datum_list(job, pieces.count);
    for (size_t i = 0; i < pieces.count; i++)
        list.items[i] = piece_show(job, rules, pieces_get(pieces, i));
    return list;
}

static bool step(Job *job, Rules *rules, Piece piece, Move *move) {
    job_charge(job, WORK_PER_MOVE);
    return rules->game->next(job, rules, piece, move);
}

bool piece_has_move(Job *job, Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    bool has_move = step(job, rules, piece, &(Move){0});
    job_rewind(job, mark);
    return has_move;
}

bool piece_can_cycle(Job *job, Rules *rules, Piece piece) {
    return rules->game->can_cycle && rules->game->can_cycle(job, rules, piece);
}

Value piece_value(Job *job, Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    return rules->game->value ? rules->game->value(job, rules, piece)
                              : piece_value_by_search(job, rules, piece);
}

static Value value_of_leaves(Job *job, Rules *rules, Piece piece, const Move *move) {
    Pieces leaves = rules->game->leaves(job, rules, piece, move);
    Value sum = piece_value(job, rules, pieces_get(leaves, 0));
    for (size_t i = 1; i < leaves.count; i++)
        sum = value_add(job, sum, piece_value(job, rules, pieces_get(leaves, i)));
    return sum;
}

Value piece_value_after(Job *job, Rules *rules, Piece piece, Value before, const Move *move) {
    if (rules->game->value_after)
        return rules->game->value_after(job, rules, piece, before, move);
    return value_of_leaves(job, rules, piece, move);
}

Int piece_count_by_scan(Job *job, Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    int64_t count = 0;
    for (Move move = {0}; step(job, rules, piece, &move);)
        count++;
    job_rewind(job, mark);
    return int_of(count);
}

Int piece_count(Job *job, Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    return rules->game->count ? rules->game->count(job, rules, piece)
                              : piece_count_by_scan(job, rules, piece);
}

bool piece_reaching_by_scan(Job *job, Rules *rules, Piece piece, Int target, Ranks *ranks) {
    Move move = {0};
    for (int64_t rank = 0; !ranks_satisfied(ranks) && step(job, rules, piece, &move); rank++) {
        JobMark mark = job_mark(job);
        Value after = value_of_leaves(job, rules, piece, &move);
        bool equal = int_equal(after.grundy, target);
        job_rewind(job, mark);
        if (after.kind == VALUE_OPAQUE || (after.kind == VALUE_UNKNOWN && !equal))
            return false;
        if (after.kind == VALUE_FINITE && equal)
            ranks_add(job, ranks, int_of(rank));
    }
    return true;
}

bool piece_reaching(Job *job, Rules *rules, Piece piece, Int target, Ranks *ranks) {
    job_charge(job, WORK_PER_MOVE);
    if (rules->game->reaching)
        return rules->game->reaching(job, rules, piece, target, ranks);
    return piece_reaching_by_scan(job, rules, piece, target, ranks);
}

static Int sum_of(Job *job, const Int *numbers, size_t count) {
    Int sum = int_of(0);
    for (size_t i = 0; i < count; i++)
        sum = int_add(job, sum, numbers[i]);
    return sum;
}

Int piece_slowest(Job *job, Rules *rules, Piece piece, Move *slowest) {
    job_charge(job, WORK_PER_MOVE);
    if (rules->game->slowest)
        return rules->game->slowest(job, rules, piece, slowest);
    Int most_kept = int_of(-1);
    for (Move move = {0}; step(job, rules, piece, &move);) {
        JobMark mark = job_mark(job);
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        Int kept = sum_of(job, leaves.numbers, leaves.count * leaves.width);
        if (int_less(most_kept, kept)) {
            most_kept = kept;
            *slowest = move;
        } else {
            job_rewind(job, mark);
        }
    }
    return int_sub(job, sum_of(job, piece.at, piece.width), most_kept);
}

void walk_to(Job *job, Walk *walk, Int rank) {
    const Game *game = walk->rules->game;
    if (game->seek) {
        job_charge(job, WORK_PER_MOVE);
        game->seek(job, walk->rules, walk->piece, rank, &walk->move);
        return;
    }
    for (; walk->steps <= rank.word; walk->steps++)
        step(job, walk->rules, walk->piece, &walk->move);
}

void piece_table_admit(Job *job, Int count) {
    if (int_less(int_of(MAX_TABLE_ANSWER), count))
        job_fail(
            job,
            (Fault){
                .code = ERROR_TOO_LARGE, .reason = "table_size", .pointer = "/to", .limit = MAX_TABLE_ANSWER},
            "The table would have more than %d entries. Ask for it in smaller ranges, with \"from\" and "
            "\"to\".",
            MAX_TABLE_ANSWER);
}

Proposals proposals_refuse(Job *job, const char *format, ...) {
    char objection[sizeof job->error.detail];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(objection, sizeof objection, format, arguments);
    va_end(arguments);
    return (Proposals){.objection = job_copy(job, objection, strlen(objection) + 1, 1)};
}
