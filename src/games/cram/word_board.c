// Regions that fit one word, where nearly all of a search's time goes. A form has its width in the top three
// bits and its cells below them. It is no wider than tall, and is the least of its turned and flipped images.
//
// Three changes make more regions equal, and none alters the tree of play. Call a cell with one free neighbour
// a dead end, and that neighbour a hub.
// - Of several dead ends on one hub, only one can ever be covered, so one is kept.
// - A cell whose neighbours are all hubs is one more dead end on whichever hub it is covered with, and goes.
// - If two opposite corners of a 2 by 2 square have no neighbour outside it, each of the other corners can take
//   one of them as its dead end. That cuts the square in two, and perhaps the region.
#include "board.h"

#include "grundy/bits.h"

enum { BATCH = 2 };

typedef struct {
 unsigned width;
    uint64_t first_column;
} Grid;

#define COLUMN(width) (((uint64_t)1 << (63 / (width) * (width))) - 1) / ((1U << (width)) - 1)

static Grid grid_of(unsigned width) {
    static const uint64_t first_columns[] = {0, COLUMN(1), COLUMN(2), COLUMN(3), COLUMN(4), COLUMN(5), COLUMN(6), COLUMN(7)};
    return (Grid){width, first_columns[width]};
}

// The places whose neighbour on that side is one of the cells.
static uint64_t with_east(Grid grid, uint64_t cells) {
    return (cells & ~grid.first_column) >> 1;
}

static uint64_t with_west(Grid grid, uint64_t cells) {
    return cells << 1 & ~grid.first_column;
}

static uint64_t with_south(Grid grid, uint64_t cells) {
    return cells >> grid.width;
}

static uint64_t with_north(Grid grid, uint64_t cells) {
    return cells << grid.width;
}

static uint64_t beside(Grid grid, uint64_t cells) {
    return with_east(grid, cells) | with_west(grid, cells) | with_south(grid, cells) | with_north(grid, cells);
}

// ---- Simplifying

static uint64_t without_spare_cells(Grid grid, uint64_t cells) {
    uint64_t east = with_east(grid, cells), west = with_west(grid, cells), south = with_south(grid, cells), north = with_north(grid, cells);
    uint64_t dead_ends = cells & (east ^ west ^ south ^ north) & ~((east | west) & (south | north));
    // Each hub keeps the first of its dead ends to the north, west, east and south.
    uint64_t hubs = cells & with_north(grid, dead_ends);
    uint64_t more = cells & with_west(grid, dead_ends), spare = (hubs & more) >> 1;
    hubs |= more;
    more = cells & with_east(grid, dead_ends);
    spare |= (hubs & more) << 1;
    hubs |= more;
    more = cells & with_south(grid, dead_ends);
    spare |= with_north(grid, hubs & more);
    hubs |= more;
    uint64_t others = cells & ~(dead_ends | hubs);
    return cells & ~(spare | (others & ~beside(grid, others)));
}

// The cells from which the step east is cut.
static uint64_t cuts_of(Grid grid, uint64_t cells) {
    uint64_t east = with_east(grid, cells), west = with_west(grid, cells), south = with_south(grid, cells), north = with_north(grid, cells);
    uint64_t only_east = cells & east & ~west, only_west = cells & west & ~east, only_south = south & ~north, only_north = north & ~south;
    uint64_t top_left_corners = (only_east & only_south & with_south(grid, only_west & only_north) >> 1) |
                                ((only_west & only_south) >> 1 & with_south(grid, only_east & only_north));
    return top_left_corners | with_north(grid, top_left_corners);
}

// ---- One form for all images

static uint64_t flip_columns(Grid grid, uint64_t cells) {
    uint64_t flipped = 0;
    for (unsigned column = 0; column < grid.width; column++)
        flipped = flipped << 1 | (cells >> column & grid.first_column);
    return flipped;
}

static uint64_t word_min(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t least_flip(Grid grid, uint64_t cells, unsigned area) {
    uint64_t flipped = flip_columns(grid, cells);
    return word_min(word_min(cells, bits_reverse(cells, area)), word_min(flipped, bits_reverse(flipped, area)));
}

static unsigned row_of(Grid grid, unsigned bit) {
    static const uint32_t reciprocals[] = {0, 1024, 512, 342, 256, 205, 171, 147}; // exact below 64
    return bit * reciprocals[grid.width] >> 10;
}

static uint64_t narrowed(Grid grid, uint64_t cells, unsigned width) {
    uint64_t narrow = 0;
    for (unsigned shift = 0; cells; cells >>= grid.width, shift += width)
        narrow |= (cells & ((1U << width) - 1)) << shift;
    return narrow;
}

static uint64_t transposed(Grid grid, uint64_t cells, unsigned height) {
    uint64_t image = 0;
    for (; cells; cells &= cells - 1) {
        unsigned bit = bits_lowest(cells), row = row_of(grid, bit);
        image |= (uint64_t)1 << ((bit - row * grid.width) * height + row);
    }
    return image;
}

static void add_region(Grid grid, uint64_t cells, Reduction *reduction) {
    // What is left of a region of at most four cells is a domino, or a line of four.
    uint64_t beyond_two = cells & (cells - 1), beyond_four;
    beyond_two &= beyond_two - 1;
    beyond_four = beyond_two & (beyond_two - 1);
    if (reduction->by_value && !(beyond_four & (beyond_four - 1))) {
        reduction_add_nimber(reduction, beyond_two ? 2 : 1);
        return;
    }
    uint64_t columns = cells;
    for (unsigned shift = grid.width; shift < 64; shift *= 2)
        columns |= columns >> shift;
    columns &= (1U << grid.width) - 1;
    cells >>= row_of(grid, bits_lowest(cells)) * grid.width + bits_lowest(columns);
    unsigned width = bits_length(columns) - bits_lowest(columns), height = row_of(grid, bits_length(cells) - 1) + 1, area = width * height;
    uint32_t weight = bits_count(cells & with_east(grid, cells)) + bits_count(cells & with_south(grid, cells)) + bits_count(cells) - 2;
    if (width > height) {
        cells = transposed(grid, cells, height);
        grid = grid_of(height);
    } else if (width < grid.width) {
        cells = narrowed(grid, cells, width);
        grid = grid_of(width);
    }
    if (reduction->by_value && cells == bits_reverse(cells, area) &&
        ((width | height) % 2 == 0 || !(cells >> (area / grid.width / 2 * grid.width + grid.width / 2) & 1)))
        return; // see board_is_mirrored
    uint64_t least = least_flip(grid, cells, area);
    if (width == height)
        least = word_min(least, least_flip(grid, transposed(grid, cells, height), area));
    reduction_add_word(reduction, (uint64_t)grid.width << WORD_CELLS | least, weight);
}

// ---- Sums

// A cut makes new dead ends, so the parts are simplified again. They are smaller each time.
static void add_cells(Grid grid, uint64_t cells, Reduction *reduction) {
    uint64_t cuts = cuts_of(grid, cells), to_east = ~(cuts << 1 | grid.first_column), to_west = to_east >> 1;
    for (uint64_t rest = cells, region; rest; rest ^= region) {
        region = rest & -rest;
        for (uint64_t known = 0; known != region;) {
            known = region;
            region |= rest & ((region << 1 & to_east) | (region >> 1 & to_west) | with_south(grid, region) | with_north(grid, region));
        }
        if (cuts && region != cells)
            add_cells(grid, without_spare_cells(grid, region), reduction);
        else
            add_region(grid, region, reduction);
    }
}

void word_board_reduce(uint64_t cells, unsigned width, Reduction *reduction) {
    add_cells(grid_of(width), without_spare_cells(grid_of(width), cells), reduction);
}

void word_board_expand(Job *job, uint64_t form, Reduction *reduction) {
    Grid grid = grid_of((unsigned)(form >> WORD_CELLS));
    uint64_t cells = form & (((uint64_t)1 << WORD_CELLS) - 1);
    job_charge(job, 60 * bits_count(cells));
    uint64_t lying = cells & with_east(grid, cells), upright = cells & with_south(grid, cells);
    unsigned height = row_of(grid, bits_length(cells) - 1) + 1; 
    for (unsigned i = 0; i < height; i++) {
        unsigned row = i % 2 ? (height - 1) / 2 + (i + 1) / 2 : (height - 1) / 2 - i / 2;
        uint64_t mask = (uint64_t)((1U << grid.width) - 1) << row * grid.width;
        for (int is_upright = 0; is_upright < 2; is_upright++) {
        unsigned step = is_upright ? grid.width : 1;
        for (uint64_t firsts = mask & (is_upright ? upright : lying); firsts; firsts &= firsts - 1) {
            uint64_t first = firsts & -firsts;
            add_cells(grid, without_spare_cells(grid, cells ^ first ^ first << step), reduction);
            reduction_end_sum(reduction);
        }}
        if (reduction_has_enough(reduction))
            return;
    }
}
