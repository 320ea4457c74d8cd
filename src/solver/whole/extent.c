// A lower bound on the number of positions. Each piece can go down a line of different pieces, whatever the
// others do. So k pieces make as many positions as the product of their lines' lengths, and since order is
// ignored, at most k! of those are the same.
#include "search.h"

#include "../reducing.h"

#include "grundy/order.h"
#include "grundy/shortcuts.h"

#include <stdlib.h>

enum { MAX_LINES = 64, MAX_LENGTH = 1 << 13 };

// How many pieces with a move the first moves lead through, as long as they leave one.
static uint32_t line_length(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    uint32_t length = 0;
    for (Move move = {0}; length < MAX_LENGTH && piece_next(job, rules, piece, &move); move = (Move){0}) {
        length++;
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        if (leaves.count != 1)
            break;
        piece = pieces_get(leaves, 0);
    }
    job_rewind(job, mark);
    return length;
}

void extent_admit(Job *job, const Position *position) {
    if (position_size(position) < 2)
        return;
    uint32_t lengths[MAX_LINES];
    size_t count = 0;
    for (Place place = {0}; count < MAX_LINES && position_find(position, &place); place.index++) {
        const Rules *rules = position_rules(position, place);
        // Other pieces may be long, and fall into several forms.
        if (rules->game->piece_kind == PIECE_TUPLE)
            lengths[count++] = line_length(job, rules, position_piece(position, place));
    }
    qsort(lengths, count, sizeof *lengths, uint32_order);
    uint64_t positions = 1;
    for (size_t k = 1; k <= count; k++) {
        positions = positions * lengths[count - k] / k;
        if (positions > MAX_SEARCH_POSITIONS)
            search_refuse(job, "positions", MAX_SEARCH_POSITIONS);
    }
}
