// Chomp never splits, so a bar's value needs those of nearly all the bars within it. They are numbered in the
// order of their rows' lengths, which puts every option before its bar, and valued in that order. A number is
// a sum with a term for each row, so a bite's effect on it takes one subtraction for each square.
#include "bars.h"

#include "grundy/cache.h"

enum { MAX_BARS = 1 << 26, MAX_SQUARES = 1 << 14 };
static const uint64_t MAX_LOOKUPS = (uint64_t)1 << 35;

typedef struct {
    size_t height, squares, count; // `count` of the bars within the outline, the empty one included
    uint32_t *outline;
    // terms[r][n]: in how many ways the rows from r on can lie within the outline if row r is shorter than n
    uint32_t **terms;
} Numbering;

typedef struct {
    size_t filled;
    uint16_t values[];
} Table;

// False if the table would be too large.
static bool number_bars(Job *job, Piece bar, Numbering *numbering) {
    size_t height = bar_column(bar, int_of(0)), squares = 0;
    for (size_t row = 0; row < height; row++)
        if (!int_below(bar.at[row], MAX_SQUARES) || (squares += (size_t)bar.at[row].word) >= MAX_SQUARES)
            return false;
    job_charge(job, 3 * squares);
    *numbering = (Numbering){.height = height,
                             .squares = squares,
                             .count = 1,
                             .outline = JOB_ZEROS(job, uint32_t, height + 1),
                             .terms = JOB_ARRAY(job, uint32_t *, height + 1)};
    numbering->terms[height] = job_copy(job, (uint32_t[]){0, 1}, 2, sizeof(uint32_t));
    for (size_t row = height; row-- > 0;) {
        uint32_t length = numbering->outline[row] = (uint32_t)bar.at[row].word,
                 below = numbering->outline[row + 1];
        uint32_t *terms = numbering->terms[row] = JOB_ZEROS(job, uint32_t, length + 2);
        for (uint32_t n = 0; n <= length; n++)
            if ((terms[n + 1] = terms[n] + numbering->terms[row + 1][(n < below ? n : below) + 1]) > MAX_BARS)
                return false;
        numbering->count = terms[length + 1];
    }
    return (uint64_t)numbering->count * squares <= MAX_LOOKUPS;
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

static const uint16_t *values_within(Job *job, Numbering *numbering) {
    Buffer *key = buffer_create(job);
    buffer_append(key, "chomp", sizeof "chomp");
    buffer_append(key, numbering->outline, numbering->height * sizeof(uint32_t));
    const Table *table = lease_require(job, lease_open(job, key->data, key->size),
                                       (Need){.covers = is_filled, .grow = fill, .context = numbering});
    return table->values;
}

static size_t number_after(const Numbering *numbering, size_t first_row, uint32_t column) {
    size_t number = numbering->count - 1;
    for (size_t row = first_row; numbering->outline[row] > column; row++)
        number -= numbering->terms[row][numbering->outline[row]] - numbering->terms[row][column];
    return number;
}

Value tabled_value(Job *job, Piece bar, const Move *bite) {
    JobMark mark = job_mark(job);
    Numbering numbering;
    Value value = value_opaque();
    if (number_bars(job, bar, &numbering)) {
        size_t number =
            bite ? number_after(&numbering, (size_t)bite->at[ROW].word, (uint32_t)bite->at[COLUMN].word)
                 : numbering.count - 1;
        value = value_finite(int_of(values_within(job, &numbering)[number]));
    }
    job_rewind(job, mark);
    return value;
}

Finding tabled_find_move(Job *job, Piece bar, Int target, Move *move) {
    JobMark mark = job_mark(job);
    Numbering numbering;
    const uint16_t *values = number_bars(job, bar, &numbering) ? values_within(job, &numbering) : NULL;
    Finding finding = values ? FIND_NONE : FIND_DECLINED;
    for (size_t row = 0; finding == FIND_NONE && row < numbering.height; row++) {
        job_charge(job, numbering.squares);
        for (uint32_t column = row == 0; finding == FIND_NONE && column < numbering.outline[row]; column++) {
            *move = bite_at(row, int_of(column));
            finding = int_is(target, values[number_after(&numbering, row, column)]) ? FIND_FOUND : FIND_NONE;
        }
    }
    job_rewind(job, mark);
    return finding;
}
