#include "grundy/table.h"

#include "whole/search.h"

#include "grundy/analysis.h"
#include "grundy/sequence.h"
#include "grundy/shortcuts.h"

enum { MAX_SCANNED = MAX_TABLE_HEAP + 1 };

// A range as a numbered list of pieces.
typedef struct {
    TableRange range;
    Pieces listed; // for a game that lists its pieces
    Int count, row_length;
    struct WholeSearch *search;
} Cells;

static bool is_listed(TableRange range) {
    return range.rules->table_axes == 0;
}

static Cells cells_of(Job *job, TableRange range) {
    Cells cells = {.range = range,
                   .count = int_of(1),
                   .row_length = int_of(1),
                   .search = range.misere ? whole_search_create(job) : NULL};
    if (is_listed(range)) {
        cells.listed = range.rules->game->tables->nodes(job, range.rules);
        cells.count = int_of((int64_t)cells.listed.count);
        if (range.misere)
            whole_search_prepare(job, cells.search, range.rules, (Objective){.misere = true});
        return cells;
    }
    for (size_t axis = 0; axis < piece_width(range.from); axis++) {
        cells.row_length = int_plus(job, int_sub(job, range.to.at[axis], range.from.at[axis]), 1);
        cells.count = int_mul(job, cells.count, cells.row_length);
    }
    return cells;
}

static Piece cell_piece(Job *job, const Cells *cells, int64_t index) {
    if (is_listed(cells->range))
        return pieces_get(cells->listed, (size_t)index);
    Piece from = cells->range.from;
    Int *numbers = JOB_ARRAY(job, Int, piece_width(from));
    numbers[0] = int_plus(job, from.at[0], piece_width(from) == 1 ? index : index / cells->row_length.word);
    if (piece_width(from) == 2)
        numbers[1] = int_plus(job, from.at[1], index % cells->row_length.word);
    return piece_of(numbers, piece_width(from));
}

static TableCell solve_cell(Job *job, const Cells *cells, Piece piece) {
    if (!cells->range.misere) {
        Value value = piece_value(job, cells->range.rules, piece);
        return (TableCell){.piece = piece, .verdict = value_verdict(value), .grundy = value_datum(value)};
    }
    Part part = {.rules = cells->range.rules, .pieces = piece_alone(piece)};
    Position position = {.parts = &part, .part_count = 1, .misere = true, .search = cells->search};
    return (TableCell){.piece = piece,
                       .verdict =
                           analysis_create(job, &position, (Omit){.values = true, .move = true}).verdict};
}

// Asking for the far corner first grows a table in one go, or finds at once that it is out of reach.
static void reach_far_corner(Job *job, TableRange range) {
    if (!range.misere && !is_listed(range))
        piece_value(job, range.rules, range.to);
}

void table_visit(Job *job, TableRange range, void (*visit)(Job *job, void *context, const TableCell *cell),
                 void *context) {
    Cells cells = cells_of(job, range);
    table_admit(job, cells.count);
    reach_far_corner(job, range);
    for (int64_t i = 0; i < cells.count.word; i++) {
        JobMark mark = job_mark(job);
        TableCell cell = solve_cell(job, &cells, cell_piece(job, &cells, i));
        if (cell.grundy.kind == DATUM_NULL && !range.misere && !piece_can_cycle(job, range.rules, cell.piece))
            job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value", .pointer = "/to"},
                     "The Grundy value of %s is out of reach; \"only\": \"losing\" goes further. The game's "
                     "limits: %s",
                     datum_brief(job, piece_show(job, range.rules, cell.piece)), range.rules->game->limits);
        visit(job, context, &cell);
        job_rewind(job, mark);
    }
}

static void scan_for_losing(Job *job, const Cells *cells, PieceSink sink) {
    if (!int_below(cells->count, MAX_SCANNED + 1))
        job_fail(
            job,
            (Fault){.code = ERROR_TOO_LARGE, .reason = "table_size", .pointer = "/to", .limit = MAX_SCANNED},
            "The range holds %s positions, and for these rules at most %d can be looked through. Ask for it "
            "in smaller ranges.",
            int_brief(job, cells->count), MAX_SCANNED);
    reach_far_corner(job, cells->range);
    for (int64_t i = 0, found = 0; i < cells->count.word; i++) {
        JobMark mark = job_mark(job);
        TableCell cell = solve_cell(job, cells, cell_piece(job, cells, i));
        if (cell.verdict == VERDICT_LOSE) {
            table_admit(job, int_of(++found));
            sink.accept(job, sink.context, cell.piece);
        }
        job_rewind(job, mark);
    }
}

// A proved period of single heaps, if there is one short enough to look through.
static bool short_period(Job *job, TableRange range, Period *period) {
    Sequence *sequence = rules_sequence(range.rules);
    if (sequence) {
        const SequenceTable *table = sequence_require(job, sequence, range.to.at[0]);
        *period = (Period){.preperiod = int_of((int64_t)table->preperiod),
                           .period = int_of((int64_t)table->period)};
        return table->period > 0;
    }
    return rules_closed_period(job, range.rules, period) && int_below(period->period, MAX_SCANNED);
}

static bool heap_loses(Job *job, const Rules *rules, Int base, int64_t offset) {
    JobMark mark = job_mark(job);
    Int heap = int_plus(job, base, offset);
    bool loses = value_verdict(piece_value(job, rules, piece_of(&heap, 1))) == VERDICT_LOSE;
    job_rewind(job, mark);
    return loses;
}

// The range is longer than the preperiod and a period.
static void losing_by_period(Job *job, TableRange range, Period period, PieceSink sink) {
    Int from = range.from.at[0], start = int_max(from, period.preperiod);
    // With a saltus, no value after the first period is 0.
    bool repeats = int_is(period.saltus, 0);
    Int once_until = repeats ? start : int_add(job, period.preperiod, period.period);
    Ranks losing = {0};
    for (Int heap = from; int_less(heap, once_until); heap.word++)
        if (heap_loses(job, range.rules, heap, 0))
            ranks_add(job, &losing, heap);
    Buffer *offsets = buffer_create(job);
    for (uint32_t offset = 0; repeats && offset < period.period.word; offset++)
        if (heap_loses(job, range.rules, start, offset))
            *BUFFER_PUSH(offsets, uint32_t) = offset;
    ranks_add_pattern(job, &losing, start, int_plus(job, int_sub(job, range.to.at[0], start), 1),
                      (size_t)period.period.word, BUFFER_ITEMS(offsets, uint32_t),
                      BUFFER_COUNT(offsets, uint32_t));

    table_admit(job, losing.count);
    for (int64_t i = 0; i < losing.count.word; i++) {
        JobMark mark = job_mark(job);
        job_charge(job, 50);
        Int heap = ranks_member(job, &losing, int_of(i));
        sink.accept(job, sink.context, piece_of(&heap, 1));
        job_rewind(job, mark);
    }
}

void table_visit_losing(Job *job, TableRange range, PieceSink sink) {
    if (!range.misere && range.rules->game->tables->losing) {
        range.rules->game->tables->losing(job, range.rules, range.from, range.to, sink);
        return;
    }
    Cells cells = cells_of(job, range);
    Period period;
    if (!range.misere && range.rules->table_axes == 1 && short_period(job, range, &period) &&
        int_less(int_add(job, period.preperiod, period.period), cells.count))
        losing_by_period(job, range, period, sink);
    else
        scan_for_losing(job, &cells, sink);
}
