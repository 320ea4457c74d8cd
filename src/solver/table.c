#include "grundy/table.h"

#include "misere.h"
#include "periods.h"

#include "methods/prover/ranges.h"
#include "methods/sieve/sieve.h"

#include "grundy/order.h"
#include "grundy/questions.h"

enum { GLANCE_EFFORT = 1 << 27 };

// A range as a numbered list of pieces.
typedef struct {
    TableRange range;
    Pieces listed; // for a game that lists its pieces
    Int count;
    bool only_winners;  // no values are wanted
    MisereRange misere; // once the far corner is reached
} Cells;

static bool is_listed(TableRange range) {
    return range.rules->table_axes == 0;
}

static Int side_of(Job *job, const TableRange *range, size_t axis) {
    return int_plus(job, int_sub(job, range->to.at[axis], range->from.at[axis]), 1);
}

static Cells cells_of(Job *job, TableRange range) {
    Cells cells = {.range = range, .count = int_of(1)};
    if (is_listed(range)) {
        cells.listed = range.rules->game->tables->nodes(job, range.rules);
        cells.count = int_of((int64_t)cells.listed.count);
        return cells;
    }
    for (size_t axis = 0; axis < piece_width(range.from); axis++)
        cells.count = int_mul(job, cells.count, side_of(job, &range, axis));
    return cells;
}

static Piece cell_piece(Job *job, const Cells *cells, int64_t index) {
    if (is_listed(cells->range))
        return pieces_get(cells->listed, (size_t)index);
    Piece from = cells->range.from;
    Int *numbers = JOB_ARRAY(job, Int, piece_width(from));
    for (size_t axis = piece_width(from) - 1; axis > 0; axis--) {
        int64_t side = side_of(job, &cells->range, axis).word;
        numbers[axis] = int_plus(job, from.at[axis], index % side);
        index /= side;
    }
    numbers[0] = int_plus(job, from.at[0], index);
    return piece_of(numbers, piece_width(from));
}

static Value value_of_cell(Job *job, const Cells *cells, Piece piece) {
    const Rules *rules = cells->range.rules;
    return cells->only_winners ? piece_judge(job, rules, piece) : piece_value(job, rules, piece);
}

static TableCell solve_cell(Job *job, const Cells *cells, Piece piece) {
    if (cells->range.misere)
        return (TableCell){.piece = piece, .verdict = misere_range_verdict(job, &cells->misere, piece)};
    Value value = value_of_cell(job, cells, piece);
    return (TableCell){.piece = piece, .verdict = value_verdict(value), .grundy = value_datum(value)};
}

// Asking for the far corner first grows a table in one go, or finds at once that it is out of reach.
static void reach_far_corner(Job *job, Cells *cells) {
    TableRange range = cells->range;
    if (range.misere && !cells->misere.rules)
        cells->misere = misere_range_open(job, range.rules, range.to);
    else if (!range.misere && !is_listed(range))
        value_of_cell(job, cells, range.to);
}

static bool has_answer(Job *job, const Cells *cells, const TableCell *cell) {
    return cell->grundy.kind != DATUM_NULL || cells->range.misere ||
           piece_can_cycle(job, cells->range.rules, cell->piece);
}

typedef struct {
    Cells *cells;
    bool is_in_reach;
} Glance;

static void solve_far_corner(Job *job, void *context) {
    Glance *glance = context;
    reach_far_corner(job, glance->cells);
    TableCell corner = solve_cell(job, glance->cells, glance->cells->range.to);
    glance->is_in_reach = has_answer(job, glance->cells, &corner);
}

// Smaller ranges are good advice only if the last of them can be had.
static void admit_range(Job *job, Cells *cells) {
    if (int_below(cells->count, MAX_TABLE_ANSWER + 1))
        return;
    Glance glance = {cells, is_listed(cells->range)};
    if (!glance.is_in_reach)
        job_attempt(job, GLANCE_EFFORT, DECLINE_TOO_LARGE | DECLINE_BAD_RULE, solve_far_corner, &glance);
    if (glance.is_in_reach)
        table_admit(job, cells->count);
    job_fail(
        job,
        (Fault){.code = ERROR_TOO_LARGE, .reason = "table_size", .pointer = "/to", .limit = MAX_TABLE_ANSWER},
        "The table would have more than %d entries. Lower \"to\": the last of them are slow to find or out "
        "of "
        "reach, even alone. The game's limits: %s",
        MAX_TABLE_ANSWER, table_limit_fill_in(job, cells->range.rules->game->limits));
}

void table_visit(Job *job, TableRange range, void (*visit)(Job *job, void *context, const TableCell *cell),
                 void *context) {
    Cells cells = cells_of(job, range);
    admit_range(job, &cells);
    reach_far_corner(job, &cells);
    for (int64_t i = 0; i < cells.count.word; i++) {
        JobMark mark = job_mark(job);
        TableCell cell = solve_cell(job, &cells, cell_piece(job, &cells, i));
        if (!has_answer(job, &cells, &cell))
            job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value", .pointer = "/to"},
                     "The Grundy value of %s is out of reach; \"only\": \"losing\" goes further. The game's "
                     "limits: %s",
                     datum_brief(job, piece_show(job, range.rules, cell.piece)),
                     table_limit_fill_in(job, range.rules->game->limits));
        visit(job, context, &cell);
        job_rewind(job, mark);
    }
}

// Under written rules, play from any part of a range may reach all the pieces below it.
static _Noreturn void refuse_long_scan(Job *job, const Cells *cells) {
    TableRange range = cells->range;
    bool needs_box = range.rules->standard->program;
    size_t most = size_max(sieve_most_pieces(job, range.rules, range.to), table_limit() + 1);
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "table_size", .pointer = "/to", .limit = most},
             "The range holds %s positions, and for these rules at most %zu can be looked through. %s%s",
             int_brief(job, cells->count), most,
             needs_box ? "Lower \"to\" until there are no more than that from 0 to it. A higher \"from\" is "
                         "no help if play reaches the pieces below."
                       : "Ask for it in smaller ranges.",
             table_limit_advice(table_limit()));
}

static void scan_for_losing(Job *job, Cells *cells, PieceSink sink) {
    if (!int_below(cells->count, table_limit() + 2))
        refuse_long_scan(job, cells);
    reach_far_corner(job, cells);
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
static bool short_period(Job *job, Cells *cells, Period *period) {
    TableRange range = cells->range;
    Sought sought = SEEK_WINNERS;
    if (range.misere) {
        reach_far_corner(job, cells);
        const Quotient *quotient = &cells->misere.quotient;
        *period = period_of((Repetition){quotient->preperiod, quotient->period});
        if (cells->misere.basis == BASIS_QUOTIENT)
            return quotient->period > 0;
        sought = cells->misere.basis == BASIS_MISERE_NIM ? SEEK_VALUES : SEEK_MISERE_WINNERS;
    }
    return rules_period_up_to(job, range.rules, sought, range.to.at[0], period) &&
           int_below(period->period, table_limit_in_32_bits() + 1);
}

static bool heap_loses(Job *job, const Cells *cells, Int base, int64_t offset) {
    JobMark mark = job_mark(job);
    Int heap = int_plus(job, base, offset);
    bool loses = solve_cell(job, cells, piece_of(&heap, 1)).verdict == VERDICT_LOSE;
    job_rewind(job, mark);
    return loses;
}

// The range is longer than the preperiod and a period.
static void losing_by_period(Job *job, const Cells *cells, Period period, PieceSink sink) {
    TableRange range = cells->range;
    Int from = range.from.at[0], start = int_max(from, period.preperiod);
    // With a saltus, no value after the second period is 0 or 1.
    bool repeats = int_is(period.saltus, 0);
    Int once_until = repeats ? start
                             : int_min(int_add(job, period.preperiod, int_shift_left(job, period.period, 1)),
                                       int_plus(job, range.to.at[0], 1));
    Ranks losing = {0};
    for (Int heap = from; int_less(heap, once_until); heap.word++)
        if (heap_loses(job, cells, heap, 0))
            ranks_add(job, &losing, heap);
    Buffer *offsets = buffer_create(job);
    for (uint32_t offset = 0; repeats && offset < period.period.word; offset++)
        if (heap_loses(job, cells, start, offset))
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
    const Rules *standard = range.rules->standard;
    const Theory *theory = rules_theory(standard, range.misere);
    if (theory->losing) {
        theory->losing(job, standard, range.from, range.to, sink);
        return;
    }
    if (sieve_list_losing(job, range.rules, range.misere, range.from, range.to, sink))
        return;
    Cells cells = cells_of(job, range);
    cells.only_winners = true;
    Period period;
    if (range.rules->table_axes == 1 && short_period(job, &cells, &period) &&
        int_less(int_add(job, period.preperiod, period.period), cells.count))
        losing_by_period(job, &cells, period, sink);
    else if (int_below(cells.count, MAX_TABLE_ANSWER) ||
             !prover_list_losing(job, range.rules, range.misere, range.from, range.to, sink))
        scan_for_losing(job, &cells, sink);
}
