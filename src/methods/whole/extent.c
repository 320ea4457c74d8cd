// A lower bound on the number of positions. Each piece can go down a line of different pieces, whatever the
// others do. So k pieces make as many positions as the product of their lines' lengths, and since order is
// ignored, at most k! of those are the same. A bound for any position that play can reach holds too, and
// splitting the pieces evenly gives a far higher one.
#include "search.h"

#include "methods/forms/reducing.h"

#include "grundy/order.h"

#include <stdlib.h>

enum { MAX_LINES = 64, MAX_LENGTH = 1 << 13, MAX_SPLITTINGS = 4 };

typedef struct {
    struct {
        const Rules *rules;
        Piece piece;
    } at[MAX_LINES];
    size_t count;
} Lines;

static void add_line(Lines *lines, const Rules *rules, Piece piece) {
    if (lines->count == MAX_LINES)
        return;
    lines->at[lines->count].rules = rules;
    lines->at[lines->count++].piece = piece;
}

// How many pieces with a move the first moves lead through, as long as they leave one.
static uint32_t line_length(Job *job, const Rules *rules, Piece start, uint32_t most) {
    JobMark outset = job_mark(job);
    size_t width = piece_width(start);
    Int *numbers = job_copy(job, start.at, width, sizeof(Int));
    Piece piece = piece_of(numbers, width);
    Buffer *room = buffer_create(job);
    JobMark mark = job_mark(job);
    uint32_t length = 0;
    for (Move move = {0}; length < most && piece_next(job, rules, piece, &move); move = (Move){0}) {
        length++;
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        if (leaves.count != 1)
            break;
        memmove(numbers, leaves.numbers, width * sizeof(Int));
        int_rewind_keeping(job, mark, room, numbers, width);
    }
    job_rewind(job, outset);
    return length;
}

static void admit_lines(Job *job, const Lines *lines) {
    if (lines->count < 2)
        return;
    uint32_t lengths[MAX_LINES];
    for (size_t i = 0; i < lines->count; i++)
        lengths[i] = line_length(job, lines->at[i].rules, lines->at[i].piece, MAX_LENGTH);
    qsort(lengths, lines->count, sizeof *lengths, uint32_order);
    uint64_t positions = 1;
    for (size_t k = 1; k <= lines->count; k++) {
        positions = positions * lengths[lines->count - k] / k;
        if (positions > MAX_SEARCH_POSITIONS)
            search_refuse(job, "positions", MAX_SEARCH_POSITIONS);
    }
}

// Smaller pieces are not followed, since each of a batch would go down the same line again.
static void admit_long_line(Job *job, const Rules *rules, Piece piece) {
    if (!int_below(piece.at[0], MAX_SEARCH_FORMS) &&
        line_length(job, rules, piece, MAX_SEARCH_FORMS + 1) > MAX_SEARCH_FORMS)
        search_refuse(job, "different pieces", MAX_SEARCH_FORMS);
}

// What the most even split among a heap's first moves leaves; the piece itself if there is none.
static Pieces split_evenly(Job *job, const Rules *rules, Piece piece) {
    Pieces best = piece_alone(piece);
    Int best_least = int_of(0);
    Move move = {0};
    for (size_t i = 0; piece_width(piece) == 1 && i < MAX_LENGTH && piece_next(job, rules, piece, &move);
         i++) {
        JobMark mark = job_mark(job);
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        Int least = leaves.count == 2 ? int_min(leaves.numbers[0], leaves.numbers[1]) : int_of(0);
        if (int_less(best_least, least)) {
            best = leaves;
            best_least = least;
        } else {
            job_rewind(job, mark);
        }
    }
    return best;
}

// False if no piece splits.
static bool split_all(Job *job, Lines *lines) {
    Lines before = *lines;
    lines->count = 0;
    for (size_t i = 0; i < before.count; i++) {
        Pieces parts = split_evenly(job, before.at[i].rules, before.at[i].piece);
        for (size_t k = 0; k < parts.count; k++)
            add_line(lines, before.at[i].rules, pieces_get(parts, k));
    }
    return lines->count > before.count;
}

void extent_admit(Job *job, const Position *position) {
    Lines lines = {0};
    for (Place place = {0}; lines.count < MAX_LINES && position_find(position, &place); place.index++) {
        const Rules *rules = position_rules(position, place)->standard;
        // Other pieces may be long, and fall into several forms.
        if (rules->game->piece_kind == PIECE_TUPLE)
            add_line(&lines, rules, position_piece(position, place));
    }
    JobMark mark = job_mark(job);
    admit_lines(job, &lines);
    for (size_t round = 0; round < MAX_SPLITTINGS && split_all(job, &lines); round++)
        admit_lines(job, &lines);
    if (lines.count == 1)
        admit_long_line(job, lines.at[0].rules, lines.at[0].piece);
    job_rewind(job, mark);
}
