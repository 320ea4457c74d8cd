// A Cram board of up to 64 by 64 cells, as a word for each row.
#pragma once

#include "grundy/game.h"

enum { MAX_SIDE = 64 };

typedef struct {
    uint32_t rows, columns;
    uint64_t free[MAX_SIDE]; // bit c of free[r]; 0 outside the board
} Board;

// A domino: its first cell in reading order, and which way it lies.
typedef struct {
    uint32_t row, column;
    bool is_upright;
} Domino;

// The least rectangle around the free cells. With none, it has no rows.
typedef struct {
    uint32_t top, left, rows, columns;
} Extent;

// ---- board.c

static inline bool board_is_free(const Board *board, uint64_t row, uint64_t column) {
    return row < board->rows && column < board->columns && board->free[row] >> column & 1;
}

// Dominoes are numbered in the order of moves. Returns the first that fits from this number on, or -1.
int64_t board_next_domino(const Board *board, int64_t number);

static inline Domino domino_numbered(int64_t number) {
    return (Domino){(uint32_t)(number / 2 / MAX_SIDE), (uint32_t)(number / 2 % MAX_SIDE), number % 2};
}

static inline int64_t domino_number(Domino domino) {
    return 2 * ((int64_t)domino.row * MAX_SIDE + domino.column) + domino.is_upright;
}

void board_cover(Board *board, Domino domino);
uint32_t board_count_cells(const Board *board);
uint32_t board_count_dominoes(const Board *board);
Extent board_extent(const Board *board);
// Covers the free cells that have no free neighbour.
void board_drop_lone_cells(Board *board);
// Moves the free cells that are connected to the first one into `region`; false if there is none.
bool board_take_region(Board *board, Board *region);
// Whether a half turn maps the cells that can be covered onto themselves, and no domino meets its own image.
// The second player then wins by answering each move with its image.
bool board_is_mirrored(const Board *board);

// ---- board_text.c

extern const Shape shape_board;
Board board_read(Job *job, Datum given);
// The rows within the extent, as strings.
Datum board_show(Job *job, const Board *board, Extent extent);

// ---- forms.c

// A larger region is searched only as far as its symmetry decides it.
enum { MAX_SEARCHED_CELLS = 160 };

void cram_reduce(Job *job, const Rules *rules, Piece piece, Reduction *reduction);
void cram_expand(Job *job, const Rules *rules, Packed form, Reduction *reduction);
uint32_t cram_weigh(Packed form);
