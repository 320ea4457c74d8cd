// Chomp never splits, so a bar's value needs those of nearly all the bars within it. They are numbered in the
// order of their rows' lengths, which puts every option before its bar, and valued in that order. A number is
// a sum with a term for each row, so a bite's effect on it takes one subtraction for each square.
//
// A table serves every bar within its outline, so the first move of a match pays for all the others.
#include "bars.h"
#include "outlines.h"

#include "grundy/cache.h"

enum {
    MAX_BARS = 1 << 26,
    MAX_SQUARES = 1 << 14,
    FEW_BARS = 1 << 10, // a table of these is filled as quickly as a larger one is found
};
static const uint64_t MAX_LOOKUPS = (uint64_t)1 << 35;

typedef struct {
    size_t height, squares, count; // `count` of the bars within the outline, the empty one included
    const uint32_t *outline;       // it ends with 0
    // terms[r][n]: in how many ways the rows from r on can lie within the outline if row r is shorter than n
    uint32_t **terms;
} Numbering;

typedef struct {
    size_t filled;
    uint16_t values[];
} Table;

// NULL if the bar has too many squares for a table.
static const uint32_t *outline_of(Job *job, Piece bar) {
    size_t height = bar_column(bar, int_of(0)), squares = 0;
    for (size_t row = 0; row < height; row++)
        if (!int_below(bar.at[row], MAX_SQUARES) || (squares += (size_t)bar.at[row].word) >= MAX_SQUARES)
            return NULL;
    uint32_t *outline = JOB_ZEROS(job, uint32_t, height + 1);
    for (size_t row = 0; row < height; row++)
        outline[row] = (uint32_t)bar.at[row].word;
    return outline;
}

// False if the table would be too large.
static bool number_bars(Job *job, const uint32_t *outline, Numbering *numbering) {
    size_t height = outline_height(outline);
    *numbering = (Numbering){
        .height = height, .count = 1, .outline = outline, .terms = JOB_ARRAY(job, uint32_t *, height + 1)};
    numbering->terms[height] = job_copy(job, (uint32_t[]){0, 1}, 2, sizeof(uint32_t));
    for (size_t row = height; row-- > 0;) {
        uint32_t length = outline[row], below = outline[row + 1];
        job_charge(job, 3 * (uint64_t)length);
        uint32_t *terms = numbering->terms[row] = JOB_ZEROS(job, uint32_t, length + 2);
        for (uint32_t n = 0; n <= length; n++)
            if ((terms[n + 1] = terms[n] + numbering->terms[row + 1][(n < below ? n : below) + 1]) > MAX_BARS)
                return false;
        numbering->count = terms[length + 1];
        numbering->squares += length;
    }
    return (uint64_t)numbering->count * numbering->squares <= MAX_LOOKUPS;
}

static uint32_t *bar_numbered(Job *job, const Numbering *numbering, size_t number) {
    uint32_t *rows = JOB_ZEROS(job, uint32_t, numbering->height);
    for (size_t row = 0; row < numbering->height; number -= numbering->terms[row][rows[row]], row++)
        while (numbering->terms[row][rows[row] + 1] <= number)
            rows[row]++;
    return rows;
}

static void step_to_next_bar(const Numbering *numbering, uint32_t *rows) {
    size_t row = numbering->height - 1;
    for (; row > 0 && (rows[row] == numbering->outline[row] || rows[row] == rows[row - 1]); row--)
        rows[row] = 0;
    rows[row]++;
}

// `bitten` has room for the number of the option that each column's bite leaves.
static uint16_t mex_of_options(const Numbering *numbering, const uint32_t *rows, uint32_t number,
                               const uint16_t *values, uint32_t *bitten, uint32_t *seen) {
    for (uint32_t column = 0; column < rows[0]; column++)
        bitten[column] = number;
    for (size_t row = numbering->height; row-- > 0;) {
        const uint32_t *terms = numbering->terms[row];
        for (uint32_t column = row == 0, length = rows[row], own = terms[length]; column < length; column++)
            seen[values[bitten[column] -= own - terms[column]]] = number;
    }
    uint16_t least = 0;
    while (seen[least] == number)
        least++;
    return least;
}

static bool is_filled(const void *table, void *numbering) {
    return ((const Table *)table)->filled == ((const Numbering *)numbering)->count;
}

static void fill(Job *job, Lease *lease, const void *bytes, void *context) {
    const Numbering *numbering = context;
    const Table *old = bytes;
    size_t number = old ? old->filled : 1;
    uint32_t *rows = bar_numbered(job, numbering, number),
             *bitten = JOB_ARRAY(job, uint32_t, numbering->outline[0]);
    uint32_t *seen =
        JOB_ZEROS(job, uint32_t, numbering->squares + 1); // by value, the last bar with such an option
    Table *table = lease_draft(job, lease, sizeof(Table) + numbering->count * sizeof(uint16_t));
    table->values[0] = 0;
    if (old)
        memcpy(table->values, old->values, number * sizeof(uint16_t));
    for (; number < numbering->count && job_spend(job, numbering->squares); number++) {
        table->values[number] =
            mex_of_options(numbering, rows, (uint32_t)number, table->values, bitten, seen);
        step_to_next_bar(numbering, rows);
    }
    table->filled = number;
    lease_publish(lease, sizeof(Table) + number * sizeof(uint16_t), number);
    if (number < numbering->count)
        job_fail_stopped(job);
}

// ---- Finding a table

// A bar, and a full table that has it.
typedef struct {
    const uint32_t *rows;
    Numbering numbering;
    const uint16_t *values;
} Reading;

static Lease *open_table(Job *job, const uint32_t *outline) {
    Buffer *key = buffer_create(job);
    buffer_append(key, "chomp", sizeof "chomp");
    buffer_append(key, outline, outline_height(outline) * sizeof *outline);
    return lease_open(job, key->data, key->size);
}

static bool read_larger_table(Job *job, Reading *reading) {
    Outlines outlines = outlines_open(job);
    for (const uint32_t *outline; (outline = outlines_next_around(job, &outlines, reading->rows));) {
        Lease *lease = open_table(job, outline);
        lease_peek(lease);
        const Table *table = lease_table(lease);
        Numbering numbering;
        if (table && number_bars(job, outline, &numbering) && is_filled(table, &numbering)) {
            *reading = (Reading){reading->rows, numbering, table->values};
            return true;
        }
    }
    return false;
}

// False if the bar is too large for a table. One within a bar that has a table never is, so the cache has no
// say in that.
static bool read_table(Job *job, Piece bar, Reading *reading) {
    reading->rows = outline_of(job, bar);
    if (!reading->rows || !number_bars(job, reading->rows, &reading->numbering))
        return false;
    bool is_large = reading->numbering.count > FEW_BARS;
    if (is_large && read_larger_table(job, reading))
        return true;
    const Table *table =
        lease_require(job, open_table(job, reading->rows),
                      (Need){.covers = is_filled, .grow = fill, .context = &reading->numbering});
    reading->values = table->values;
    if (is_large)
        outlines_add(job, reading->rows);
    return true;
}

// A bite below the last row leaves the bar as it is.
static uint16_t value_after(const Reading *reading, size_t first_row, uint32_t column) {
    size_t number = 0;
    for (size_t row = 0; reading->rows[row] > 0; row++)
        number +=
            reading->numbering
                .terms[row][row >= first_row && column < reading->rows[row] ? column : reading->rows[row]];
    return reading->values[number];
}

Value tabled_value(Job *job, Piece bar, const Move *bite) {
    JobMark mark = job_mark(job);
    Reading reading;
    Value value = value_opaque();
    if (read_table(job, bar, &reading))
        value = value_finite(
            int_of(bite ? value_after(&reading, (size_t)bite->at[ROW].word, (uint32_t)bite->at[COLUMN].word)
                        : value_after(&reading, SIZE_MAX, 0)));
    job_rewind(job, mark);
    return value;
}

Finding tabled_find_move(Job *job, Piece bar, Int target, Move *move) {
    JobMark mark = job_mark(job);
    Reading reading;
    Finding finding = read_table(job, bar, &reading) ? FIND_NONE : FIND_DECLINED;
    for (size_t row = 0; finding == FIND_NONE && reading.rows[row] > 0; row++) {
        job_charge(job, reading.rows[row] * reading.numbering.height);
        for (uint32_t column = row == 0; finding == FIND_NONE && column < reading.rows[row]; column++) {
            *move = bite_at(row, int_of(column));
            finding = int_is(target, value_after(&reading, row, column)) ? FIND_FOUND : FIND_NONE;
        }
    }
    job_rewind(job, mark);
    return finding;
}
