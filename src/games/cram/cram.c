// Cram: cover two free neighbouring cells with a domino. A piece is a Board, and a move is the domino's
// number plus 1. Symmetry decides some boards of any size, and the rest are searched.
#include "board.h"

#include "grundy/text.h"

static Piece piece_of_board(Job *job, const Board *board) {
    return (Piece){.bytes = job_copy(job, board, 1, sizeof *board), .size = sizeof *board};
}

static Move move_of(int64_t number) {
    return (Move){.at = {int_of(number + 1)}};
}

static Domino domino_of(const Move *move) {
    return domino_numbered(move->at[0].word - 1);
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Board board = board_read(job, datum_get(fields, "board"));
    return piece_alone(piece_of_board(job, &board));
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    const Board *board = pieces.bytes;
    return RECORD(
        job, {"board", board_show(job, board, (Extent){.rows = board->rows, .columns = board->columns})});
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    *move = move_of(board_next_domino(piece.bytes, move->at[0].word));
    return move->at[0].word > 0;
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Board after = *(const Board *)piece.bytes;
    board_cover(&after, domino_of(move));
    return piece_alone(piece_of_board(job, &after));
}

static Datum cell_show(Job *job, int64_t row, int64_t column) {
    return datum_ints(job, (Int[]){int_of(row), int_of(column)}, 2);
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Domino domino = domino_of(move);
    Datum cells = datum_list(job, 2);
    cells.items[0] = cell_show(job, domino.row, domino.column);
    cells.items[1] = cell_show(job, domino.row + domino.is_upright, domino.column + !domino.is_upright);
    return RECORD(job, {"cells", cells});
}

static Int count(Job *job, const Rules *rules, Piece piece) {
    return int_of(board_count_dominoes(piece.bytes));
}

static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    const Board *board = piece.bytes;
    const Datum *cells = datum_get(claim, "cells").items;
    for (size_t i = 0; i < 2; i++) {
        const Int *cell = datum_as_ints(job, cells[i]);
        if (!int_below(cell[0], board->rows) || !int_below(cell[1], board->columns))
            return proposals_refuse(
                job, "the cell %s is off the board, which has %u rows and %u columns, counted from 0",
                datum_brief(job, cells[i]), board->rows, board->columns);
        if (!board_is_free(board, (uint64_t)cell[0].word, (uint64_t)cell[1].word))
            return proposals_refuse(job, "the cell %s is covered", datum_brief(job, cells[i]));
    }
    int64_t row = cells[0].items[0].word, column = cells[0].items[1].word;
    int64_t down = cells[1].items[0].word - row, across = cells[1].items[1].word - column;
    if (across < 0 || down + across != 1)
        return proposals_refuse(job, "the cells %s and %s do not share a side", datum_brief(job, cells[0]),
                                datum_brief(job, cells[1]));
    return proposals_only(move_of(domino_number((Domino){(uint32_t)row, (uint32_t)column, down == 1})));
}

// ---- Symmetry

// The first move that leaves a mirrored board. A player who keeps making it never needs a search.
static Finding find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    const Board *board = piece.bytes;
    while (int_is(target, 0) && next(job, rules, piece, move)) {
        job_charge(job, 40 + 3 * board->rows);
        Board after = *board;
        board_cover(&after, domino_of(move));
        if (board_is_mirrored(&after))
            return FIND_FOUND;
    }
    return FIND_DECLINED;
}

static Verdict outcome(Job *job, const Rules *rules, Piece piece) {
    if (board_is_mirrored(piece.bytes))
        return VERDICT_LOSE;
    return find_move(job, rules, piece, int_of(0), &(Move){0}) == FIND_FOUND ? VERDICT_WIN : VERDICT_UNKNOWN;
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value value) {
    Board board = *(const Board *)piece.bytes;
    Move move = {0};
    bool is_mirrored = board_is_mirrored(&board);
    // With the value at hand, the search's own steps say more than that it is not 0.
    bool becomes_mirrored = !is_mirrored && value.kind != VALUE_FINITE && int_is(value.grundy, 0) &&
                            find_move(job, rules, piece, int_of(0), &move) == FIND_FOUND;
    if (!becomes_mirrored && (!is_mirrored || board_count_dominoes(&board) == 0))
        return datum_null();
    Datum cells = datum_null();
    if (becomes_mirrored) {
        cells = datum_get(describe(job, rules, piece, &move), "cells");
        board_cover(&board, domino_of(&move));
    }
    board_drop_lone_cells(&board);
    Extent extent = board_extent(&board);
    Datum sums = extent.rows == 0
                     ? cell_show(job, 0, 0)
                     : cell_show(job, 2 * extent.top + extent.rows - 1, 2 * extent.left + extent.columns - 1);
    const char *symmetry =
        extent.rows == 0 ? "no domino fits"
                         : text_format(job,
                                       "a half turn, which swaps the cell [r, c] with [%s - r, %s - c], maps "
                                       "the cells still in play onto themselves, and no domino meets its own "
                                       "image, so every move can be answered by its image",
                                       datum_brief(job, sums.items[0]), datum_brief(job, sums.items[1]));
    const char *text =
        becomes_mirrored
            ? text_format(job, "Once %s is covered, %s. That board has the value 0, so this one does not.",
                          datum_brief(job, cells), symmetry)
            : text_format(job, "On this board %s. Its value is 0.", symmetry);
    return formula_step(job, "half_turn", text, RECORD(job, {"first_cover", cells}, {"sums", sums}));
}

// ---- Regions

static void regions(Job *job, const Rules *rules, Piece piece, Buffer *found) {
    Board rest = *(const Board *)piece.bytes;
    board_drop_lone_cells(&rest);
    for (Board region; board_take_region(&rest, &region);) {
        job_charge(job, 200);
        Piece copy = piece_of_board(job, &region);
        *BUFFER_PUSH(found, Piece) = copy;
    }
}

static Datum show_region(Job *job, const Rules *rules, Piece region) {
    Extent extent = board_extent(region.bytes);
    return RECORD(job, {"corner", cell_show(job, extent.top, extent.left)},
                  {"board", board_show(job, region.bytes, extent)});
}

// ---- Description

static const Shape shape_cell = {.forms = SHAPE_LIST,
                                 .expected = "a cell as [row, column], such as [0, 1]",
                                 .min_items = 2,
                                 .max_items = 2,
                                 .item = &shape_natural};

static const Shape shape_cells = {.forms = SHAPE_LIST,
                                  .expected = "two cells, such as [[0, 0], [0, 1]]",
                                  .min_items = 2,
                                  .max_items = 2,
                                  .is_unordered = true,
                                  .item = &shape_cell};

static const Formula formulas[] = {
    {"half_turn",
     "A half turn maps the cells that can be covered onto themselves, so the second player wins by copying.",
     (const Field[]){
         {"first_cover", &(const Shape){.forms = SHAPE_LIST | SHAPE_NULL, .item = &shape_cell}, true,
          "The move that makes it so, or null if it is so already."},
         {"sums", &shape_pair, true, "What the rows, and the columns, of a cell and its image add up to."},
         {0}}},
    {0},
};

static const SearchHints search = {
    .reduce = cram_reduce,
    .expand = cram_expand,
    .weigh = cram_weigh,
    .regions = regions,
    .show_region = show_region,
    .region_fields =
        (const Field[]){
            {"corner", &shape_pair, true, "The top left cell of the rectangle around the region."},
            {"board", SHAPE_LIST_OF(&shape_text), true, "That rectangle, with only the region's cells free."},
            {0}},
};

const Game game_cram = {
    .name = "cram",
    .route = "/cram",
    .title = "Cram",
    .summary = "Cover two free neighbouring cells of a board with a domino.",
    .example = "{\"board\":[\"....\",\"..#.\",\"....\"]}",
    .limits = "64 rows and 64 columns. Symmetry decides a board of any size; other regions are searched as "
              "time allows, which reaches about 45 free cells and never more than 160.",
    .position_fields = (const Field[]){{"board", &shape_board, true,
                                        "Rows of . (free) and # (covered), as a list or as the lines of one "
                                        "string; or the size of an empty board."},
                                       {0}},
    .move_fields =
        (const Field[]){{"cells", &shape_cells, false, "The two cells, each as [row, column]."}, {0}},
    .formulas = formulas,
    .piece_kind = PIECE_BYTES,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = count,
    .propose = propose,
    .search = &search,
    .normal = &(const Theory){.outcome = outcome, .find_move = find_move, .explain = explain},
};
