// Chomp bars: lists of row lengths, none longer than the one before, which may end in empty rows.
#pragma once

#include "grundy/game.h"

enum { ROW, COLUMN }; // a move's numbers: the first square that it eats

static inline Move bite_at(size_t row, Int column) {
    return (Move){.at = {[ROW] = int_of((int64_t)row), [COLUMN] = column}};
}

static inline Int bar_row(Piece bar, size_t row) {
    return row < piece_width(bar) ? bar.at[row] : int_of(0);
}

// How many rows are longer than `length`.
size_t bar_column(Piece bar, Int length);

// ---- thin.c: bars that a formula values at any size

// Opaque for any other bar.
Value thin_value(Job *job, Piece bar);
Finding thin_find_move(Job *job, Piece bar, Int target, Move *move);
Datum thin_explain(Job *job, Piece bar, Int value);

// ---- table.c: the values of all the bars within one

// The value of what the bite leaves, or of the bar itself if `bite` is NULL. Opaque if the table would be
// too large.
Value tabled_value(Job *job, Piece bar, const Move *bite);
Finding tabled_find_move(Job *job, Piece bar, Int target, Move *move);
