// Boards as users write them.
#include "board.h"

#include "grundy/text.h"

static const Shape shape_row = {.forms = SHAPE_TEXT,
                                .expected = "a row as a string of . (free) and # (covered), such as \"..#\""};

const Shape shape_board = {
    .name = "Board",
    .forms = SHAPE_LIST | SHAPE_RECORD | SHAPE_TEXT,
    .expected = "a list of rows such as [\"..#\", \"...\"], or a size such as {\"rows\": 4, \"columns\": 5}",
    .limit = MAX_SIDE,
    .item = &shape_row,
    .fields = (const Field[]){{"rows", &shape_natural, true, "The height of an empty board."},
                              {"columns", &shape_natural, true, "Its width."},
                              {0}}};

static uint32_t side_within_limit(Job *job, Int side, const char *what, const char *pointer) {
    if (!int_below(side, MAX_SIDE + 1))
        job_fail(
            job,
            (Fault){.code = ERROR_TOO_LARGE, .reason = "board_size", .pointer = pointer, .limit = MAX_SIDE},
            "The board has %s %s, and the limit is %d.", int_brief(job, side), what, MAX_SIDE);
    return (uint32_t)side.word;
}

static Board empty_board(Job *job, Datum size) {
    Board board = {
        .rows = side_within_limit(job, datum_as_int(datum_get(size, "rows")), "rows", "/board/rows"),
        .columns =
            side_within_limit(job, datum_as_int(datum_get(size, "columns")), "columns", "/board/columns")};
    for (size_t row = 0; row < board.rows && board.columns > 0; row++)
        board.free[row] = UINT64_MAX >> (MAX_SIDE - board.columns);
    return board;
}

// Other characters are not guessed at: 0, x and a space each mean "free" to some and "covered" to others.
static _Noreturn void refuse_character(Job *job, const char *at, size_t row, size_t column,
                                       const char *pointer) {
    int32_t character;
    int size = (int)text_read_character(at, &character);
    const char *found = character == ' '                         ? "a space"
                        : character == '\n' || character == '\r' ? "a line break"
                        : character > ' ' && character < 0x7F
                            ? text_format(job, "\"%c\"", character)
                            : text_format(job, "\"%.*s\" (U+%04X)", size, at, (unsigned)character);
    job_fail(job,
             (Fault){.code = ERROR_BAD_FIELD,
                     .reason = "bad_character",
                     .pointer = pointer,
                     .column = (uint32_t)column + 1},
             "Row %zu of the board has %s in column %zu, both counted from 0. Write \".\" for a free cell "
             "and \"#\" for a covered one, with nothing between cells.",
             row, found, column);
}

static void add_row(Job *job, Board *board, const char *text, size_t length, const char *pointer) {
    uint32_t row = side_within_limit(job, int_of(board->rows + 1), "rows or more", "/board") - 1;
    size_t valid = strspn(text, ".#");
    if (valid < length)
        refuse_character(job, text + valid, row, valid, pointer);
    if (row == 0)
        board->columns = side_within_limit(job, int_of((int64_t)length), "columns", pointer);
    if (length != board->columns)
        job_fail(job, (Fault){.code = ERROR_BAD_FIELD, .reason = "ragged_board", .pointer = pointer},
                 "Row %u of the board has %zu %s, but row 0 has %u. All rows must be equally long; fill them "
                 "out with \"#\".",
                 row, length, length == 1 ? "cell" : "cells", board->columns);
    for (size_t column = 0; column < length; column++)
        board->free[row] |= (uint64_t)(text[column] == '.') << column;
    board->rows++;
}

// Empty lines count only between rows, where they make the board ragged.
static void add_lines(Job *job, Board *board, const char *text) {
    for (text += strspn(text, "\r\n"); text[strspn(text, "\r\n")];) {
        size_t length = strcspn(text, "\r\n");
        add_row(job, board, text, length, "/board");
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
}

Board board_read(Job *job, Datum given) {
    if (given.kind == DATUM_RECORD)
        return empty_board(job, given);
    Board board = {0};
    if (given.kind == DATUM_TEXT)
        add_lines(job, &board, given.text);
    for (size_t row = 0; given.kind == DATUM_LIST && row < given.count; row++)
        add_row(job, &board, given.items[row].text, strlen(given.items[row].text),
                text_format(job, "/board/%zu", row));
    return board;
}

Datum board_show(Job *job, const Board *board, Extent extent) {
    Datum rows = datum_list(job, extent.rows);
    for (size_t row = 0; row < extent.rows; row++) {
        char *text = JOB_ZEROS(job, char, extent.columns + 1);
        for (size_t column = 0; column < extent.columns; column++)
            text[column] = board_is_free(board, extent.top + row, extent.left + column) ? '.' : '#';
        rows.items[row] = datum_text(text);
    }
    return rows;
}
