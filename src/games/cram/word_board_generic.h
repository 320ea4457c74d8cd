// The functions of a WordBoards, which each kind of processor compiles for its own vectors.
#pragma once

#include "word_grid.h"

#include <stdlib.h>

enum { LANES = 8, VECTORS = LANES / VECTOR_WORDS, MAX_REGIONS = WORD_CELLS / 2, FLOOD_STEPS = 5 };

typedef union {
    Words vectors[VECTORS];
    uint64_t words[LANES];
} Lanes;

// ---- Taking boards apart

// The cells that are linked to the first of each board. Several steps go between the tests for the end, which
// the processor cannot predict.
WORD_INLINE Lanes first_regions(Grid grid, const Lanes *boards, const Links *links) {
    Lanes regions;
    for (size_t i = 0; i < VECTORS; i++)
        regions.vectors[i] = boards->vectors[i] & -boards->vectors[i];
    for (uint64_t is_growing = 1; is_growing;) {
        Words growth = {0};
        for (size_t i = 0; i < VECTORS; i++) {
            Words region = regions.vectors[i], known = region;
            UNROLLED
            for (int step = 0; step < FLOOD_STEPS; step++) {
                known = region;
                region |= links[i].west & region << 1;
                region |= links[i].north & region << grid.width;
                region |= links[i].east & region >> 1;
                region |= links[i].south & region >> grid.width;
            }
            regions.vectors[i] = region;
            growth |= (region ^ known) & ~if_none(region ^ boards->vectors[i]);
        }
        is_growing = 0;
        for (size_t k = 0; k < VECTOR_WORDS; k++)
            is_growing |= growth[k];
    }
    return regions;
}

// Takes a region off each board, and gives the cells of its form, if any. If only values matter, it also
// takes the dominoes that lie alone, each of which is worth 1.
WORD_INLINE Lanes take_regions(Grid grid, Lanes *boards, Lanes *nimbers, bool by_value) {
    Links links[VECTORS];
    for (size_t i = 0; i < VECTORS; i++) {
        Words cells = without_spare_cells(grid, boards->vectors[i]);
        links[i] = links_of(grid, cells, cuts_of(grid, cells));
        if (by_value) {
            Words dead_ends = dead_ends_of(links[i]), alone = dead_ends & beside(grid, links[i], dead_ends);
            nimbers->vectors[i] ^= alone & (links[i].east | links[i].south);
            cells ^= alone;
        }
        boards->vectors[i] = cells;
    }
    Lanes regions = first_regions(grid, boards, links);
    for (size_t i = 0; i < VECTORS; i++) {
        boards->vectors[i] ^= regions.vectors[i];
        // A cut makes new dead ends.
        regions.vectors[i] = least_image(grid, without_spare_cells(grid, regions.vectors[i]), by_value);
    }
    return regions;
}

// Each lane takes one board apart, a region at a time, and then begins on the next. The boards each make a
// sum if they are options, and else go to the open one.
WORD_INLINE void add_boards(Grid grid, const uint64_t *next, const uint64_t *end, bool are_options,
                            Reduction *reduction) {
    Lanes boards = {0}, nimbers = {0};
    uint64_t forms[LANES][MAX_REGIONS + 1];
    size_t counts[LANES] = {0};
    unsigned busy = 0;
    for (size_t lane = 0; lane < LANES && next < end; lane++) {
        boards.words[lane] = *next++;
        busy |= 1U << lane;
    }
    while (busy) {
        Lanes regions = take_regions(grid, &boards, &nimbers, reduction->by_value);
        unsigned done = 0;
        for (size_t lane = 0; lane < LANES; lane++) {
            forms[lane][counts[lane]] = (uint64_t)grid.width << WORD_CELLS | regions.words[lane];
            counts[lane] += regions.words[lane] != 0;
            done |= (unsigned)(boards.words[lane] == 0) << lane;
        }
        for (done &= busy; done; done &= done - 1) {
            unsigned lane = bits_lowest(done);
            for (size_t i = 0; i < counts[lane]; i++)
                reduction_add_word(reduction, forms[lane][i]);
            reduction_add_nimber(reduction, (uint32_t)__builtin_parityll(nimbers.words[lane]));
            if (are_options)
                reduction_end_sum(reduction);
            nimbers.words[lane] = counts[lane] = 0;
            busy ^= (unsigned)(next == end) << lane;
            boards.words[lane] = next < end ? *next++ : 0;
        }
        if (are_options && busy && reduction_has_enough(reduction))
            return;
    }
}

TARGET static void reduce(uint64_t board, Reduction *reduction) {
    uint64_t cells = board & bits_mask(WORD_CELLS);
    add_boards(grid_of(board >> WORD_CELLS), &cells, &cells + 1, false, reduction);
}

// ---- Options

// Moves near the middle row split the region most evenly, so the table is likeliest to know what they leave.
WORD_INLINE void add_options(Grid grid, uint64_t form, Reduction *reduction) {
    uint64_t cells = form & bits_mask(WORD_CELLS), boards[2 * WORD_CELLS], *end = boards;
    // A domino across a cut leaves the same game as an upright one.
    Links links = links_of(grid, (Words){cells}, cuts_of(grid, (Words){cells}));
    unsigned length = bits_length(cells);
    uint64_t band = bits_mask(length * 11 / 16) & ~bits_mask(length * 5 / 16), above = band >> grid.width / 2;
    for (int pass = 0; pass < 2; pass++, band = ~band, above = ~above) {
        for (uint64_t starts = links.south[0] & above; starts; starts &= starts - 1)
            *end++ = cells ^ (starts & -starts) * (1 | 1U << grid.width);
        for (uint64_t starts = links.east[0] & band; starts; starts &= starts - 1)
            *end++ = cells ^ (starts & -starts) * 3;
    }
    add_boards(grid, boards, end, true, reduction);
}

// The usual widths get code of their own, in which the shifts and masks are constants.
TARGET static void expand(uint64_t form, Reduction *reduction) {
    switch (form >> WORD_CELLS) {
    case 3:
        add_options(grid_of(3), form, reduction);
        break;
    case 4:
        add_options(grid_of(4), form, reduction);
        break;
    case 5:
        add_options(grid_of(5), form, reduction);
        break;
    case 6:
        add_options(grid_of(6), form, reduction);
        break;
    default:
        add_options(grid_of(form >> WORD_CELLS), form, reduction);
    }
}

// ---- Weights

ALWAYS_INLINE int count_of(uint64_t cells) {
    return (int)bits_count(cells);
}

// A neck is where one domino can part the rows above from those below. The nearer that is to the middle, the
// sooner play leads to small regions, which many lines share.
WORD_INLINE int worth_of_necks(Grid grid, uint64_t cells, uint64_t upright) {
    int count = count_of(cells), best = 0, sum = 0;
    for (unsigned start = 0; upright >> start; start += grid.width) {
        uint64_t across = upright >> start & bits_mask(grid.width), first = across & -across;
        int above = count_of(cells & bits_mask(start + grid.width));
        int smaller_side = (count - abs(count - 2 * above)) / 2;
        int worth = smaller_side * (5 * (across == first) + 3 * (across == 3 * first));
        best = worth > best ? worth : best;
        sum += worth;
    }
    return (9 * best + sum) / 5;
}

// The core of a region is all but its dead ends. The factors were fitted so that random boards of about 35
// cells take the fewest searches of regions.
TARGET static uint32_t weigh(uint64_t form) {
    Grid grid = grid_of(form >> WORD_CELLS);
    Words cells = {form & bits_mask(WORD_CELLS)};
    Links all = links_of(grid, cells, cuts_of(grid, cells));
    Words dead_ends = dead_ends_of(all), hubs = beside(grid, all, dead_ends), core = cells ^ dead_ends;
    if (!core[0])
        return bits_count(cells[0]) / 2;
    Links links = links_of(grid, core, (Words){0});
    uint64_t east = links.east[0], west = links.west[0], south = links.south[0], north = links.north[0];
    uint64_t crossings = east & west & south & north,
             forks = (east & west & (south ^ north)) | (south & north & (east ^ west));
    uint64_t tips = dead_ends_of(links)[0], near_hubs = beside(grid, links, hubs)[0];
    int rows = (int)(bits_highest(core[0]) / grid.width - bits_lowest(core[0]) / grid.width);
    int weight = 10 * count_of(core[0]) + 33 * (count_of(east) + count_of(south)) + 51 * count_of(hubs[0]);
    weight += 11 * count_of(crossings) - 3 * count_of(forks) - 22 * count_of(east & east >> grid.width);
    weight += 3 * count_of(tips) + 6 * count_of(tips & hubs[0]) - 5 * count_of(near_hubs) -
              4 * count_of(near_hubs & hubs[0]);
    weight += 10 * (1 + count_of(cells[0]) % 2) - 9 * rows - worth_of_necks(grid, cells[0], south);
    return weight > 2 ? (uint32_t)weight : 2;
}
