// Regions that fit one word, where nearly all of a search's time goes. A form has the width of its grid in
// the top three bits and its cells below them. The regions that come from it stay on that grid, since
// repacking costs more than it saves. Each is the least of its turned and flipped images that fit the grid.
//
// Three changes make more regions equal, and none alters the tree of play. Call a cell with one free
// neighbour a dead end, and that neighbour a hub.
// - Of several dead ends on one hub, only one can ever be covered, so one is kept.
// - A cell whose neighbours are all hubs is one more dead end on whichever hub it is covered with, and goes.
// - If two opposite corners of a 2 by 2 square have no neighbour outside it, each of the other corners can
// take
//   one of them as its dead end. That cuts the square in two, and perhaps the region.
#include "board.h"

#include "grundy/bits.h"

enum { FLOOD_STEPS = 4, WORK_PER_REGION = 1000 };

typedef struct {
    unsigned width;
    uint64_t first_column;
} Grid;

#define COLUMN(width) ((((uint64_t)1 << (63 / (width) * (width))) - 1) / ((1U << (width)) - 1))

ALWAYS_INLINE Grid grid_of(unsigned width) {
    static const uint64_t first_columns[] = {0,         COLUMN(1), COLUMN(2), COLUMN(3),
                                             COLUMN(4), COLUMN(5), COLUMN(6), COLUMN(7)};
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
    return with_east(grid, cells) | with_west(grid, cells) | with_south(grid, cells) |
           with_north(grid, cells);
}

// ---- Simplifying

ALWAYS_INLINE uint64_t dead_ends_of(Grid grid, uint64_t cells) {
    uint64_t east = with_east(grid, cells), west = with_west(grid, cells), south = with_south(grid, cells),
             north = with_north(grid, cells);
    return cells & (east ^ west ^ south ^ north) & ~((east | west) & (south | north));
}

ALWAYS_INLINE uint64_t without_spare_cells(Grid grid, uint64_t cells) {
    uint64_t dead_ends = dead_ends_of(grid, cells);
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
ALWAYS_INLINE uint64_t cuts_of(Grid grid, uint64_t cells) {
    uint64_t east = with_east(grid, cells), west = with_west(grid, cells), south = with_south(grid, cells),
             north = with_north(grid, cells);
    uint64_t only_east = cells & east & ~west, only_west = cells & west & ~east, only_south = south & ~north,
             only_north = north & ~south;
    uint64_t top_left_corners = (only_east & only_south & with_south(grid, only_west & only_north) >> 1) |
                                ((only_west & only_south) >> 1 & with_south(grid, only_east & only_north));
    return top_left_corners | with_north(grid, top_left_corners);
}

// ---- One form for all images

ALWAYS_INLINE uint64_t word_min(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

// The region is `width` wide from the first column, and `end` is one past the last cell of its rectangle.
ALWAYS_INLINE uint64_t least_flip(Grid grid, uint64_t cells, unsigned width, unsigned end) {
    uint64_t flipped = 0;
    for (unsigned column = 0; column < grid.width; column++)
        flipped = flipped << 1 | (cells >> column & grid.first_column);
    flipped >>= grid.width - width;
    return word_min(word_min(cells, bits_reverse(cells, end)), word_min(flipped, bits_reverse(flipped, end)));
}

// For cells within the top square of the grid. Those on one diagonal all move equally far.
ALWAYS_INLINE uint64_t transposed(Grid grid, uint64_t cells) {
    uint64_t image = 0;
#pragma GCC unroll 7
    for (unsigned away = 0; away < grid.width; away++) {
        uint64_t diagonal = 0;
#pragma GCC unroll 7
        for (unsigned row = 0; row + away < grid.width; row++)
            diagonal |= (uint64_t)1 << (row * (grid.width + 1) + away);
        image |=
            (cells & diagonal) << away * (grid.width - 1) | (cells >> away * (grid.width - 1) & diagonal);
    }
    return image;
}

ALWAYS_INLINE void add_region(Grid grid, uint64_t cells, Reduction *reduction) {
    uint64_t columns = cells;
#pragma GCC unroll 6
    for (unsigned shift = grid.width; shift < 64; shift *= 2)
        columns |= columns >> shift;
    columns &= (1U << grid.width) - 1;
    cells >>= bits_lowest(cells) / grid.width * grid.width + bits_lowest(columns);
    unsigned width = bits_length(columns) - bits_lowest(columns), last_row = bits_highest(cells) / grid.width;
    unsigned end = last_row * grid.width + width, centre = (last_row + 1) / 2 * grid.width + width / 2;
    if (cells == bits_reverse(cells, end) && reduction->by_value &&
        ((width % 2 == 0 && last_row % 2 == 1) || !(cells >> centre & 1)))
        return; // see board_is_mirrored
    uint64_t least = least_flip(grid, cells, width, end);
    if (last_row < grid.width)
        least = word_min(least, least_flip(grid, transposed(grid, cells), last_row + 1,
                                           (width - 1) * grid.width + last_row + 1));
    reduction_add_word(reduction, (uint64_t)grid.width << WORD_CELLS | least);
}

// ---- Sums

// The cells that are connected to the first of `cells`. Several steps go between the tests for the end, which
// the processor cannot predict.
ALWAYS_INLINE uint64_t first_region(Grid grid, uint64_t cells, uint64_t cuts) {
    uint64_t from_west = cells & ~(cuts << 1 | grid.first_column),
             from_east = cells & ~(cuts | grid.first_column >> 1);
    uint64_t region = cells & -cells, known;
    do {
#pragma GCC unroll 4
        for (int step = 0; step < FLOOD_STEPS; step++) {
            known = region;
            region |= (region << 1 & from_west) | (region >> 1 & from_east) |
                      (cells & (with_south(grid, region) | with_north(grid, region)));
        }
    } while (region != known && region != cells);
    return region;
}

// A cut makes new dead ends, so the parts are simplified again. They are smaller each time.
ALWAYS_INLINE void add_cells(Grid grid, uint64_t cells, Reduction *reduction) {
    cells = without_spare_cells(grid, cells);
    if (reduction->by_value) { // a domino alone is worth 1
        uint64_t dead_ends = dead_ends_of(grid, cells), dominoes = dead_ends & beside(grid, dead_ends);
        reduction_add_nimber(reduction,
                             (uint32_t)__builtin_parityll(
                                 dominoes & (with_east(grid, dominoes) | with_south(grid, dominoes))));
        cells ^= dominoes;
    }
    uint64_t cuts = cuts_of(grid, cells);
    for (uint64_t rest = cells, region; rest; rest ^= region) {
        region = first_region(grid, rest, cuts);
        if (region != cells && cuts & (region | region >> 1))
            word_board_reduce(region, grid.width, reduction);
        else
            add_region(grid, region, reduction);
    }
}

void word_board_reduce(uint64_t cells, unsigned width, Reduction *reduction) {
    add_cells(grid_of(width), cells, reduction);
}

static uint64_t cells_of(uint64_t form) {
    return form & (((uint64_t)1 << WORD_CELLS) - 1);
}

// The factors are those under which boards of 36 to 45 cells took the fewest searches of regions.
uint32_t word_board_weigh(uint64_t form) {
    Grid grid = grid_of((unsigned)(form >> WORD_CELLS));
    uint64_t cells = cells_of(form), lying = cells & with_east(grid, cells),
             upright = cells & with_south(grid, cells);
    uint64_t dead_ends = dead_ends_of(grid, cells), hubs = cells & beside(grid, dead_ends);
    unsigned count = bits_count(cells), squares = bits_count(lying & with_south(grid, lying));
    if (count == 2)
        return 1;
    return 14 * count + 10 * (count % 2) + 7 * (bits_count(lying) + bits_count(upright)) +
           5 * bits_count(dead_ends) - 5 * squares - 4 * bits_count(hubs & beside(grid, hubs));
}

// Moves near the middle row split the region most evenly, so the table is likeliest to know what they leave.
ALWAYS_INLINE void add_options(Grid grid, uint64_t cells, Reduction *reduction) {
    uint64_t upright = cells & with_south(grid, cells);
    uint64_t lying =
        cells & with_east(grid, cells) & ~cuts_of(grid, cells); // one across a cut equals an upright one
    unsigned last_row = bits_highest(cells) / grid.width, whole_row = (1U << grid.width) - 1, added = 0;
    for (unsigned i = 0; i <= last_row; i++) {
        unsigned shift = (i % 2 ? last_row / 2 + (i + 1) / 2 : last_row / 2 - i / 2) * grid.width;
        // A bit for each upright domino that starts in the row, and above them one for each lying one.
        for (uint64_t starts = (upright >> shift & whole_row) | (lying >> shift & whole_row) << 8; starts;
             starts &= starts - 1) {
            unsigned start = bits_lowest(starts);
            uint64_t domino = start < 8 ? 1 | 1U << grid.width : 3;
            add_cells(grid, cells ^ domino << (shift + start % 8), reduction);
            reduction_end_sum(reduction);
            if (++added % 2 == 0 && reduction_has_enough(reduction))
                return;
        }
    }
}

// The usual widths get code of their own, in which the shifts and masks are constants.
void word_board_expand(Job *job, uint64_t form, Reduction *reduction) {
    job_charge(job, WORK_PER_REGION);
    switch (form >> WORD_CELLS) {
    case 3:
        add_options(grid_of(3), cells_of(form), reduction);
        break;
    case 4:
        add_options(grid_of(4), cells_of(form), reduction);
        break;
    case 5:
        add_options(grid_of(5), cells_of(form), reduction);
        break;
    case 6:
        add_options(grid_of(6), cells_of(form), reduction);
        break;
    default:
        add_options(grid_of((unsigned)(form >> WORD_CELLS)), cells_of(form), reduction);
    }
}
