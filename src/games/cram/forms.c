// A board as a sum of regions. Those that fit a word go on to word_board.h. The form of a larger one is its
// size and then its cells, in whichever of its turned and flipped images gives the least words.
#include "board.h"
#include "word_board.h"

#include "grundy/bits.h"

enum { MAX_FORM_WORDS = 1 + MAX_SIDE, WORK_PER_CELL = 20, WORK_PER_WORD_BOARD = 500 };

// The eight images of a region, by these bits.
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, IMAGE_COUNT = 8 };

// Sets the bits of the image's cells in reading order, in words that are all 0.
static void draw_image(const Board *region, Extent extent, unsigned image, uint64_t *words) {
    for (size_t i = 0; i < extent.rows; i++) {
        size_t row = image & FLIP_ROWS ? extent.rows - 1 - i : i;
        for (uint64_t cells = region->free[extent.top + i] >> extent.left; cells; cells &= cells - 1) {
            size_t column =
                image & FLIP_COLUMNS ? extent.columns - 1 - bits_lowest(cells) : bits_lowest(cells);
            size_t bit = image & TRANSPOSE ? column * extent.rows + row : row * extent.columns + column;
            words[bit / 64] |= (uint64_t)1 << bit % 64;
        }
    }
}

static void add_large_region(const Board *region, Extent extent, Reduction *reduction) {
    if (reduction->by_value && board_is_mirrored(region))
        return;
    size_t length = 1 + (extent.rows * extent.columns + 63) / 64, size = length * sizeof(uint64_t);
    uint64_t *least = memset(buffer_extend(reduction->words, size), UINT8_MAX, size);
    for (unsigned image = 0; image < IMAGE_COUNT; image++) {
        // Few long rows are the quickest to work with.
        uint64_t rows = image & TRANSPOSE ? extent.columns : extent.rows,
                 columns = extent.rows + extent.columns - rows;
        if (rows > columns)
            continue;
        uint64_t words[MAX_FORM_WORDS];
        memset(words, 0, size);
        words[0] = rows << 8 | columns;
        draw_image(region, extent, image, words + 1);
        if (memcmp(words, least, size) < 0)
            memcpy(least, words, size);
    }
    reduction_add_form(reduction, length);
}

static void add_board(Job *job, Board board, Reduction *reduction) {
    board_drop_lone_cells(&board);
    for (Board region; board_take_region(&board, &region);) {
        Extent extent = board_extent(&region);
        job_charge(job, 100 + WORK_PER_CELL * board_count_cells(&region));
        if (extent.rows * extent.columns > WORD_CELLS) {
            add_large_region(&region, extent, reduction);
            continue;
        }
        bool is_wide = extent.columns > extent.rows;
        uint64_t cells = 0;
        draw_image(&region, extent, is_wide ? TRANSPOSE : 0, &cells);
        uint64_t width = is_wide ? extent.rows : extent.columns;
        word_boards(0)->reduce(width << WORD_CELLS | cells, reduction);
    }
}

void cram_reduce(Job *job, const Rules *rules, Piece piece, Reduction *reduction) {
    if (!reduction->by_value || !board_is_mirrored(piece.bytes))
        add_board(job, *(const Board *)piece.bytes, reduction);
}

static Board board_of_form(Packed form) {
    Board board = {.rows = (uint32_t)(form.words[0] >> 8), .columns = form.words[0] & UINT8_MAX};
    for (size_t bit = 0; bit < (size_t)board.rows * board.columns; bit++)
        board.free[bit / board.columns] |= (form.words[1 + bit / 64] >> bit % 64 & 1) << bit % board.columns;
    return board;
}

// As a form of one word would weigh, for a board with few holes.
uint32_t cram_weigh(Packed form) {
    if (form.length == 1)
        return word_boards(0)->weigh(form.words[0]);
    uint32_t cells = 0;
    for (size_t i = 1; i < form.length; i++)
        cells += bits_count(form.words[i]);
    return 60 * cells;
}

void cram_expand(Job *job, const Rules *rules, Packed form, Reduction *reduction) {
    if (form.length == 1) {
        job_charge(job, WORK_PER_WORD_BOARD);
        word_boards(0)->expand(form.words[0], reduction);
        return;
    }
    Board board = board_of_form(form);
    if (board_count_cells(&board) > MAX_SEARCHED_CELLS)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = MAX_SEARCHED_CELLS},
                 "The answer needs a search of a region of %u free cells, and the limit is %d.%s",
                 board_count_cells(&board), MAX_SEARCHED_CELLS,
                 reduction->by_value ? " Where one move makes the board symmetric, \"omit\": [\"values\"] "
                                       "gives the verdict and that move at any size."
                                     : "");
    for (int64_t number = -1; (number = board_next_domino(&board, number + 1)) >= 0;) {
        Board after = board;
        board_cover(&after, domino_numbered(number));
        add_board(job, after, reduction);
        reduction_end_sum(reduction);
    }
}
