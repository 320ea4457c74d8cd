// The defaults for a game's shortcuts among its moves.
#include "grundy/game.h"

enum { WORK_PER_MOVE = 30, MAX_STEPPED_RANK = 1 << 24 };

bool piece_next(Job *job, const Rules *rules, Piece piece, Move *move) {
    job_charge(job, WORK_PER_MOVE);
    return rules->game->next(job, rules, piece, move);
}

bool piece_has_move(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    bool has_move = piece_next(job, rules->standard, piece, &(Move){0});
    job_rewind(job, mark);
    return has_move;
}

bool piece_can_cycle(Job *job, const Rules *rules, Piece piece) {
    return rules->game->cycles && rules->game->cycles->can_cycle(job, rules, piece);
}

Int piece_count(Job *job, const Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    if (rules->game->count)
        return rules->game->count(job, rules, piece);
    JobMark mark = job_mark(job);
    int64_t count = 0;
    for (Move move = {0}; piece_next(job, rules, piece, &move);)
        count++;
    job_rewind(job, mark);
    return int_of(count);
}

SlowMove piece_slowest(Job *job, const Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    if (rules->game->slowest)
        return rules->game->slowest(job, rules, piece);
    SlowMove first = {.stones = int_of(1)};
    piece_next(job, rules, piece, &first.move);
    return first;
}

void walk_to(Job *job, Walk *walk, Int rank) {
    const Game *game = walk->rules->game;
    if (game->seek) {
        job_charge(job, WORK_PER_MOVE);
        game->seek(job, walk->rules, walk->piece, rank, &walk->move);
        return;
    }
    if (!int_below(rank, MAX_STEPPED_RANK))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = MAX_STEPPED_RANK},
                 "This game's moves can only be listed one after another, so \"offset\" must be below %d.",
                 MAX_STEPPED_RANK);
    for (; walk->steps <= rank.word; walk->steps++)
        piece_next(job, walk->rules, walk->piece, &walk->move);
}
