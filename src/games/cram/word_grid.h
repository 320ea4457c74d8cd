// Cells on a grid that fits a word, for a vector of such words at once, and so without a branch. Whoever
// includes this defines VECTOR_WORDS, and TARGET as the attributes for the processor.
//
// Three changes make more regions equal, and none alters the tree of play. Call a cell with one free
// neighbour a dead end, and that neighbour a hub.
// - Of several dead ends on one hub, only one can ever be covered, so one is kept.
// - A cell whose neighbours are all hubs is one more dead end on whichever hub it is covered with, and goes.
// - If two opposite corners of a 2 by 2 square have no neighbour outside it, each of the other corners can
//   take one of them as its dead end. That cuts the square in two, and perhaps the region.
#pragma once

#include "word_board.h"

#include "grundy/bits.h"

#define WORD_INLINE TARGET ALWAYS_INLINE
#define UNROLLED _Pragma("GCC unroll 8")

typedef uint64_t Words __attribute__((vector_size(8 * VECTOR_WORDS)));
typedef int64_t SignedWords __attribute__((vector_size(8 * VECTOR_WORDS)));

// All bits of the words that are 0, and none of the others.
WORD_INLINE Words if_none(Words words) {
    return (Words)(words == 0);
}

// For words below 2^63, since not every processor can compare larger ones.
WORD_INLINE Words lesser(Words a, Words b) {
    Words is_less = (Words)((SignedWords)a < (SignedWords)b);
    return (a & is_less) | (b & ~is_less);
}

WORD_INLINE Words parity(Words words) {
    UNROLLED
    for (unsigned shift = 32; shift > 0; shift /= 2)
        words ^= words >> shift;
    return words & 1;
}

typedef struct {
    unsigned width;
    uint64_t first_column;
} Grid;

#define COLUMN(width) ((((uint64_t)1 << (63 / (width) * (width))) - 1) / ((1U << (width)) - 1))

ALWAYS_INLINE Grid grid_of(uint64_t width) {
    static const uint64_t first_columns[] = {0,         COLUMN(1), COLUMN(2), COLUMN(3),
                                             COLUMN(4), COLUMN(5), COLUMN(6), COLUMN(7)};
    return (Grid){(unsigned)width, first_columns[width]};
}

// ---- Neighbours

// The cells that have a neighbour on each side.
typedef struct {
    Words east, west, south, north;
} Links;

// The step east from each of `cuts` does not count.
WORD_INLINE Links links_of(Grid grid, Words cells, Words cuts) {
    Words east = cells & cells >> 1 & ~(cuts | grid.first_column >> 1), south = cells & cells >> grid.width;
    return (Links){east, east << 1, south, south << grid.width};
}

// The cells that are linked to one of `cells`.
WORD_INLINE Words beside(Grid grid, Links links, Words cells) {
    return (links.east & cells >> 1) | (links.west & cells << 1) | (links.south & cells >> grid.width) |
           (links.north & cells << grid.width);
}

WORD_INLINE Words dead_ends_of(Links links) {
    return (links.east ^ links.west ^ links.south ^ links.north) &
           ~((links.east | links.west) & (links.south | links.north));
}

// ---- Simplifying

WORD_INLINE Words without_spare_cells(Grid grid, Words cells) {
    Links links = links_of(grid, cells, (Words){0});
    Words dead_ends = dead_ends_of(links);
    // Each hub keeps the first of its dead ends to the north, west, east and south.
    Words hubs = links.north & dead_ends << grid.width;
    Words more = links.west & dead_ends << 1, spare = (hubs & more) >> 1;
    hubs |= more;
    more = links.east & dead_ends >> 1;
    spare |= (hubs & more) << 1;
    hubs |= more;
    more = links.south & dead_ends >> grid.width;
    spare |= (hubs & more) << grid.width;
    hubs |= more;
    Words others = cells & ~(dead_ends | hubs);
    return cells & ~(spare | (others & ~beside(grid, links, others)));
}

// The cells from which the step east is cut.
WORD_INLINE Words cuts_of(Grid grid, Words cells) {
    Links links = links_of(grid, cells, (Words){0});
    Words only_east = links.east & ~links.west, only_west = links.west & ~links.east,
          only_south = links.south & ~links.north, only_north = links.north & ~links.south;
    Words top_left_corners = (only_east & only_south & (only_west & only_north) >> (grid.width + 1)) |
                             ((only_west & only_south) >> 1 & (only_east & only_north) >> grid.width);
    return top_left_corners | top_left_corners << grid.width;
}

// ---- One form for all images

WORD_INLINE Words at_top(Grid grid, Words cells) {
    UNROLLED
    for (unsigned rows = 32; rows > 0; rows /= 2)
        if (rows * grid.width < WORD_CELLS)
            cells >>= if_none(cells & bits_mask(rows * grid.width)) & (rows * grid.width);
    return cells;
}

WORD_INLINE Words at_left(Grid grid, Words cells) {
    UNROLLED
    for (unsigned columns = 4; columns > 0; columns /= 2)
        if (columns < grid.width)
            cells >>= if_none(cells & grid.first_column * bits_mask(columns)) & columns;
    return cells;
}

// Like the next two, it takes cells at the top left, and leaves them there.
WORD_INLINE Words half_turned(Grid grid, Words cells) {
    UNROLLED
    for (unsigned shift = 32; shift > 0; shift /= 2) {
        uint64_t lower_halves = UINT64_MAX / (((uint64_t)1 << shift) + 1);
        cells = (cells >> shift & lower_halves) | (cells << shift & ~lower_halves);
    }
    return at_left(grid, at_top(grid, cells >> (64 - WORD_CELLS / grid.width * grid.width)));
}

WORD_INLINE Words flipped(Grid grid, Words cells) {
    Words image = cells & (grid.width % 2 * grid.first_column) << grid.width / 2;
    UNROLLED
    for (unsigned column = 0; column < grid.width / 2; column++) {
        unsigned away = grid.width - 1 - 2 * column;
        image |=
            (cells & grid.first_column << column) << away | (cells >> away & grid.first_column << column);
    }
    return at_left(grid, image);
}

// For cells within the top square of the grid. Those on one diagonal all move equally far.
WORD_INLINE Words transposed(Grid grid, Words cells) {
    Words image = {0};
    UNROLLED
    for (unsigned away = 0; away < grid.width; away++) {
        uint64_t diagonal = 0;
        UNROLLED
        for (unsigned row = 0; row + away < grid.width; row++)
            diagonal |= (uint64_t)1 << (row * (grid.width + 1) + away);
        unsigned shift = away * (grid.width - 1);
        image |= (cells & diagonal) << shift | (cells >> shift & diagonal);
    }
    return image;
}

// No cells in the place of a mirrored region (see board_is_mirrored), if only values matter.
WORD_INLINE Words least_image(Grid grid, Words cells, bool by_value) {
    Words a = at_left(grid, at_top(grid, cells)), b = half_turned(grid, a), c = flipped(grid, a),
          d = flipped(grid, b);
    Words across = lesser(lesser(transposed(grid, a), transposed(grid, b)),
                          lesser(transposed(grid, c), transposed(grid, d)));
    Words too_long = ~if_none(a >> grid.width * grid.width) >> 1;
    Words least = lesser(lesser(lesser(a, b), lesser(c, d)), across | too_long);
    if (!by_value)
        return least;
    // A half turn pairs off the cells and the dominoes, but for one that lies on the centre.
    Links links = links_of(grid, a, (Words){0});
    return least & ~if_none((a ^ b) | parity(a ^ links.east ^ links.south));
}
