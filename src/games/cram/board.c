#include "board.h"

#include "grundy/bits.h"

static uint64_t row_below(const Board *board, size_t row) {
    return row + 1 < board->rows ? board->free[row + 1] : 0;
}

static uint64_t row_above(const Board *board, size_t row) {
    return row > 0 ? board->free[row - 1] : 0;
}

int64_t board_next_domino(const Board *board, int64_t number) {
    for (Domino from = domino_numbered(number); from.row < board->rows;
         from = (Domino){.row = from.row + 1}) {
        uint64_t cells = board->free[from.row] >> from.column << from.column;
        uint64_t lying = cells & cells >> 1 & ~((uint64_t)from.is_upright << from.column);
        uint64_t upright = cells & row_below(board, from.row);
        if (lying | upright) {
            uint32_t column = bits_lowest(lying | upright);
            return domino_number((Domino){from.row, column, !(lying >> column & 1)});
        }
    }
    return -1;
}

void board_cover(Board *board, Domino domino) {
    board->free[domino.row] &= ~((uint64_t)1 << domino.column);
    board->free[domino.row + domino.is_upright] &= ~((uint64_t)1 << (domino.column + !domino.is_upright));
}

uint32_t board_count_cells(const Board *board) {
    uint32_t count = 0;
    for (size_t row = 0; row < board->rows; row++)
        count += bits_count(board->free[row]);
    return count;
}

uint32_t board_count_dominoes(const Board *board) {
    uint32_t count = 0;
    for (size_t row = 0; row < board->rows; row++)
        count += bits_count(board->free[row] & board->free[row] >> 1) +
                 bits_count(board->free[row] & row_below(board, row));
    return count;
}

Extent board_extent(const Board *board) {
    Extent extent = {0};
    uint64_t columns = 0;
    for (uint32_t row = 0; row < board->rows; row++) {
        extent.top = columns ? extent.top : row;
        extent.rows = board->free[row] ? row + 1 - extent.top : extent.rows;
        columns |= board->free[row];
    }
    extent.left = columns ? bits_lowest(columns) : 0;
    extent.columns = bits_length(columns) - extent.left;
    return extent;
}

void board_drop_lone_cells(Board *board) {
    for (size_t row = 0; row < board->rows; row++)
        board->free[row] &=
            board->free[row] << 1 | board->free[row] >> 1 | row_above(board, row) | row_below(board, row);
}

// The runs of `free` that hold one of the `seeds`.
static uint64_t spread_along(uint64_t seeds, uint64_t free) {
    uint64_t leftward = free, rightward = free;
    for (unsigned step = 1; step < MAX_SIDE; step *= 2) {
        seeds |= (seeds >> step & leftward) | (seeds << step & rightward);
        leftward &= leftward >> step;
        rightward &= rightward << step;
    }
    return seeds;
}

bool board_take_region(Board *board, Board *region) {
    size_t top = 0;
    while (top < board->rows && !board->free[top])
        top++;
    if (top == board->rows)
        return false;
    *region = (Board){.rows = board->rows, .columns = board->columns};
    region->free[top] = spread_along(board->free[top] & -board->free[top], board->free[top]);
    // A bit for each row that has grown since its neighbours last looked at it.
    for (uint64_t grown = (uint64_t)1 << top; grown;) {
        size_t row = bits_lowest(grown);
        grown &= grown - 1;
        board->free[row] &= ~region->free[row];
        for (size_t next = row > 0 ? row - 1 : row + 1; next <= row + 1 && next < board->rows; next += 2) {
            uint64_t seeds = region->free[row] & board->free[next] & ~region->free[next];
            if (seeds) {
                region->free[next] |= spread_along(seeds, board->free[next]);
                grown |= (uint64_t)1 << next;
            }
        }
    }
    return true;
}

bool board_is_mirrored(const Board *given) {
    Board board = *given;
    board_drop_lone_cells(&board);
    Extent extent = board_extent(&board);
    for (size_t i = 0; i < extent.rows; i++) {
        uint64_t image = bits_reverse(board.free[extent.top + i] >> extent.left, extent.columns);
        if (image << extent.left != board.free[extent.top + extent.rows - 1 - i])
            return false;
    }
    // With two even sides the centre is a corner of four cells. Otherwise it lies in a cell or between two.
    return (extent.rows % 2 == 0 && extent.columns % 2 == 0) ||
           !board_is_free(&board, extent.top + extent.rows / 2, extent.left + extent.columns / 2);
}
