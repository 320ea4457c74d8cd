// Chomp: eat a square of a bar with all those below it and to its right, but never the poisoned corner. Thin
// bars have a formula and small ones a table. The rest are searched.
#include "bars.h"

#include "grundy/order.h"
#include "grundy/text.h"

#define MOST_SEARCHED_BARS ((int64_t)1 << 36)

size_t bar_column(Piece bar, Int length) {
    size_t low = 0, high = piece_width(bar);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (int_less(length, bar.at[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum given = datum_get(fields, "rows");
    Int *rows = datum_as_ints(job, given);
    for (size_t row = 1; row < given.count; row++)
        if (int_less(rows[row - 1], rows[row]))
            job_fail(job,
                     (Fault){.code = ERROR_BAD_FIELD,
                             .reason = "longer_row",
                             .pointer = text_format(job, "/rows/%zu", row)},
                     "Row %zu has %s squares, but the row before it has only %s. List the rows from the one "
                     "with the poisoned square, which is the longest.",
                     row, int_brief(job, rows[row]), int_brief(job, rows[row - 1]));
    return pieces_of(rows, 1, given.count);
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"rows", piece_show(job, rules, pieces_get(pieces, 0))});
}

// The poisoned square is the move of all zeros, which stands before the first.
static bool next(Job *job, const Rules *rules, Piece bar, Move *move) {
    size_t row = (size_t)move->at[ROW].word;
    Int column = int_plus(job, move->at[COLUMN], 1);
    *move = int_less(column, bar_row(bar, row)) ? bite_at(row, column) : bite_at(row + 1, int_of(0));
    return int_less(move->at[COLUMN], bar_row(bar, (size_t)move->at[ROW].word));
}

static Pieces leaves(Job *job, const Rules *rules, Piece bar, const Move *move) {
    job_charge(job, 2 * piece_width(bar));
    Int *rows = job_copy(job, bar.at, piece_width(bar), sizeof(Int));
    for (size_t row = (size_t)move->at[ROW].word; row < piece_width(bar); row++)
        rows[row] = int_min(rows[row], move->at[COLUMN]);
    return pieces_of(rows, 1, piece_width(bar));
}

static Datum describe(Job *job, const Rules *rules, Piece bar, const Move *move) {
    return RECORD(job, {"row", datum_int(move->at[ROW])}, {"column", datum_int(move->at[COLUMN])});
}

static Int count(Job *job, const Rules *rules, Piece bar) {
    job_charge(job, 2 * piece_width(bar));
    IntTotal squares = int_total_create(job);
    for (size_t row = 0; row < piece_width(bar); row++)
        int_total_add(&squares, bar.at[row]);
    return int_max(int_plus(job, int_total_sum(job, &squares), -1), int_of(0));
}

static void seek(Job *job, const Rules *rules, Piece bar, Int rank, Move *move) {
    size_t row = 0;
    for (rank = int_plus(job, rank, 1); !int_less(rank, bar.at[row]); row++)
        rank = int_sub(job, rank, bar.at[row]);
    job_charge(job, 2 * row);
    *move = bite_at(row, rank);
}

static Proposals propose(Job *job, const Rules *rules, Piece bar, Datum claim) {
    Datum row = datum_get(claim, "row"), column = datum_get(claim, "column");
    Proposals proposals = {.objection =
                               text_format(job, "the bar has no square at %s", datum_brief(job, claim))};
    // A field that is left out is one of the first three numbers, or else several moves fit anyway.
    for (int64_t guess = 0; guess < (claim.count == 2 ? 1 : 3); guess++) {
        Int r = row.kind == DATUM_NULL ? int_of(guess) : datum_as_int(row),
            c = column.kind == DATUM_NULL ? int_of(guess) : datum_as_int(column);
        if (int_is(r, 0) && int_is(c, 0))
            proposals.objection = "the square in row 0 and column 0 is poisoned";
        else if (int_below(r, piece_width(bar)) && int_less(c, bar.at[r.word]))
            proposals_add(&proposals, bite_at((size_t)r.word, c));
    }
    return proposals;
}

// ---- Values

// Eating the far corner of a full rectangle either wins, or has a winning answer that could have been played
// at once (Gale).
static bool is_rectangle(Piece bar) {
    size_t height = bar_column(bar, int_of(0));
    return height > 0 && int_equal(bar.at[0], bar.at[height - 1]) && (height > 1 || !int_is(bar.at[0], 1));
}

// The bite at (1, 1) then leaves two equal arms.
static bool has_equal_sides(Piece bar) {
    return !int_below(bar_row(bar, 1), 2) && int_is(bar.at[0], (int64_t)bar_column(bar, int_of(0)));
}

static Verdict outcome(Job *job, const Rules *rules, Piece bar) {
    return is_rectangle(bar) || has_equal_sides(bar) ? VERDICT_WIN : VERDICT_UNKNOWN;
}

// A search gets past long arms, and past two long lines, by their formulas. What is left when the rows are
// cut to the third's length and the columns to the third's height, it has to go through. A bite that leaves
// two lines of value 0 may spare it that.
static bool is_hopeless(Job *job, Piece bar) {
    size_t height = bar_column(bar, int_of(2));
    if (height < 3 || int_equal(bar.at[0], int_plus(job, bar.at[1], 1)) ||
        bar_column(bar, int_of(0)) == bar_column(bar, int_of(1)) + 1)
        return false;
    // The bars within a rectangle are counted by a binomial coefficient.
    for (size_t rows = 3; rows <= height; rows++) {
        if (!int_below(bar.at[rows - 1], MOST_SEARCHED_BARS))
            return true;
        double bars = 1;
        for (size_t i = 1; i <= size_min(rows, (size_t)bar.at[rows - 1].word) && bars <= MOST_SEARCHED_BARS;
             i++)
            bars *= (double)(rows + (size_t)bar.at[rows - 1].word + 1 - i) / (double)i;
        job_charge(job, 100);
        if (bars > MOST_SEARCHED_BARS)
            return true;
    }
    return false;
}

static Value value(Job *job, const Rules *rules, Piece bar) {
    if (is_hopeless(job, bar))
        job_fail(
            job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = MOST_SEARCHED_BARS},
            "No formula gives this answer, and a search would go through more than %lld smaller bars. %s",
            (long long)MOST_SEARCHED_BARS,
            outcome(job, rules, bar) != VERDICT_WIN ? "Try a smaller bar."
            : has_equal_sides(bar)
                ? "For the bar alone, \"omit\": [\"values\"] gives the verdict and a move."
                : "For the bar alone, \"omit\": [\"values\", \"move\"] gives the verdict.");
    Value thin = thin_value(job, bar);
    return thin.kind == VALUE_FINITE ? thin : tabled_value(job, bar, NULL);
}

static Value value_after(Job *job, const Rules *rules, Piece bar, Value before, const Move *move) {
    return thin_value(job, bar).kind == VALUE_FINITE ? value_opaque() : tabled_value(job, bar, move);
}

static Finding find_move(Job *job, const Rules *rules, Piece bar, Int target, Move *move) {
    if (int_is(target, 0) && has_equal_sides(bar)) {
        *move = bite_at(1, int_of(1));
        return FIND_FOUND;
    }
    if (is_hopeless(job, bar))
        move_out_of_reach(job, MOST_SEARCHED_BARS,
                          "no formula gives it, and there are too many smaller bars to search");
    Finding finding = thin_find_move(job, bar, target, move);
    return finding == FIND_DECLINED ? tabled_find_move(job, bar, target, move) : finding;
}

static Datum explain(Job *job, const Rules *rules, Piece bar, Value found) {
    if (found.kind == VALUE_FINITE || !int_is(found.grundy, 0) || outcome(job, rules, bar) != VERDICT_WIN)
        return thin_explain(job, bar, thin_value(job, bar).grundy);
    if (has_equal_sides(bar))
        return formula_step(job, "chomp_equal_sides",
                            "The first row is as long as the first column, so the bite in row 1 and column 1 "
                            "leaves two equal Nim heaps. The bar's value is not 0.",
                            datum_null());
    return formula_step(
        job, "chomp_rectangle",
        "A full rectangle does not have the value 0. If eating its far corner does not leave 0, "
        "some bite after it does, and that bite could have been played at once.",
        datum_null());
}

// A bar and its mirror image in the diagonal are one game. The form is the one with fewer rows.
static void reduce(Job *job, const Rules *rules, Piece bar, Reduction *reduction) {
    Value thin = reduction->by_value ? thin_value(job, bar) : value_opaque();
    if (thin.kind == VALUE_FINITE && int_below(thin.grundy, INT16_MAX)) {
        reduction_add_nimber(reduction, (uint32_t)thin.grundy.word);
        return;
    }
    bar = piece_of(bar.at, bar_column(bar, int_of(0)));
    if (int_below(bar_row(bar, 0), piece_width(bar) + 1)) {
        size_t width = (size_t)bar_row(bar, 0).word, same = 0;
        Int *columns = JOB_ARRAY(job, Int, width);
        for (size_t column = 0; column < width; column++) {
            columns[column] = int_of((int64_t)bar_column(bar, int_of((int64_t)column)));
            same += same == column && int_equal(columns[column], bar.at[column]);
        }
        if (same < width && int_less(bar.at[same], columns[same]))
            bar = piece_of(columns, width);
    }
    reduction_add_form(reduction, piece_pack(reduction->words, PIECE_LIST, bar));
}

static uint32_t weigh(Packed rows) {
    uint32_t squares = 0;
    for (size_t i = 0; i < rows.length; i++)
        squares += (uint16_t)rows.words[i];
    return squares;
}

static const Formula formulas[] = {
    {"chomp_arms", "Only the first row and column are left, which are two Nim heaps.",
     (const Field[]){
         {"arms", &shape_pair, true, "Their lengths without the poisoned square, the row's first."}, {0}}},
    {"chomp_two_lines",
     "The bar has two rows, or else two columns. It has the value 0 exactly when their lengths differ by 1.",
     (const Field[]){{"lengths", &shape_pair, true, "The longer first."}, {0}}},
    {"chomp_equal_sides", "The bite in row 1 and column 1 leaves two equal arms, so the value is not 0.",
     NULL},
    {"chomp_rectangle", "By strategy stealing, a full rectangle does not have the value 0.", NULL},
    {0},
};

const Game game_chomp = {
    .name = "chomp",
    .route = "/chomp",
    .title = "Chomp",
    .summary = "Eat a square of a bar, with all those below it and to its right. The top left square is "
               "poisoned, and is never a move.",
    .example = "{\"rows\":[4,4,3]}",
    .limits = "Any size for two rows, two columns, or one of each. Other bars as time allows, which reaches "
              "about 14 by 14 or 3 by 350.",
    .position_fields =
        (const Field[]){{"rows", &shape_naturals, true,
                         "The length of each row from the top, none longer than the one before."},
                        {0}},
    .move_fields =
        (const Field[]){{"row", &shape_natural, false, "The row of the top left square that is eaten."},
                        {"column", &shape_natural, false, "Its column."},
                        {0}},
    .formulas = formulas,
    .piece_kind = PIECE_LIST,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = count,
    .seek = seek,
    .propose = propose,
    .search = &(const SearchHints){.reduce = reduce, .weigh = weigh},
    .normal = &(const Theory){.outcome = outcome,
                              .value = value,
                              .value_after = value_after,
                              .find_move = find_move,
                              .explain = explain},
};
