// The helpers of game.h.
#include "grundy/game.h"

#include <stdio.h>

Datum piece_show(Job *job, const Rules *rules, Piece piece) {
    const Game *game = rules->game;
    if (game->show_piece)
        return game->show_piece(job, rules, piece);
    if (game->piece_kind == PIECE_BYTES)
        return game->show(job, rules, piece_alone(piece));
    bool is_number = game->piece_kind == PIECE_TUPLE && piece_width(piece) == 1;
    return is_number ? datum_int(piece.at[0]) : datum_ints(job, piece.at, piece_width(piece));
}

Datum pieces_show(Job *job, const Rules *rules, Pieces pieces) {
    Datum list = datum_list(job, pieces.count);
    for (size_t i = 0; i < pieces.count; i++)
        list.items[i] = piece_show(job, rules, pieces_get(pieces, i));
    return list;
}

Datum formula_step(Job *job, const char *formula, const char *text, Datum details) {
    return datum_join(job,
                      RECORD(job, {"kind", datum_text("formula")}, {"text", datum_text(text)},
                             {"formula", datum_text(formula)}),
                      details);
}

void move_out_of_reach(Job *job, uint64_t limit, const char *why) {
    job_fail(
        job, (Fault){.code = ERROR_TOO_LARGE, .reason = "move_size", .limit = limit},
        "The move is out of reach: %s. With \"omit\": [\"move\"] the verdict and the values are still given.",
        why);
}

void moves_past_counting(Job *job) {
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size"},
             "The position has too many moves to count or to search.");
}

void table_admit(Job *job, Int count) {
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

Datum rule_texts(Job *job, const char *const *texts) {
    size_t count = 0;
    while (texts[count])
        count++;
    Datum list = datum_list(job, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = datum_text(texts[i]);
    return list;
}
