// A row is the splits that share their smallest part, by ascending middle part; the splits in two are one
// row, without a smallest part. Once the middle part is past the preperiod so is the largest, and the row's
// hits repeat with the period.
#include "octal.h"

typedef struct {
    const Aim *aim;
    Int smallest; // 0 for splits in two
    Int total;    // of all the parts
} Row;

static Int first_middle(const Row *row) {
    return int_max(row->smallest, int_of(1));
}

static Int row_length(Job *job, const Row *row) {
    Int last_middle = int_shift_right(job, int_sub(job, row->total, row->smallest), 1);
    return int_plus(job, int_sub(job, last_middle, first_middle(row)), 1);
}

// One split of a row, as places in the table, which wrap without dividing.
typedef struct {
    const Aim *aim;
    uint16_t smallest_label;
    size_t middle, largest;
    size_t largest_heap; // or any number too large to count down from
    size_t head;         // how many of the row's splits come before it repeats
} Cursor;

static Cursor row_start(Job *job, const Row *row) {
    const SequenceTable *table = row->aim->table;
    Int middle = first_middle(row), largest = int_sub(job, int_sub(job, row->total, row->smallest), middle);
    return (Cursor){.aim = row->aim,
                    .smallest_label = table->values[sequence_reduce(job, table, row->smallest)],
                    .middle = sequence_reduce(job, table, middle),
                    .largest = sequence_reduce(job, table, largest),
                    .largest_heap = largest.big ? SIZE_MAX : (size_t)largest.word,
                    .head = int_below(middle, table->preperiod) ? table->preperiod - (size_t)middle.word : 0};
}

static bool goes_past_a_period(const Cursor *start, Int length) {
    size_t period = start->aim->table->period;
    return period && !int_below(length, start->head + period + 1);
}

// Whether the split is a hit. The cursor goes on to the next.
static inline bool step(Cursor *cursor) {
    const SequenceTable *table = cursor->aim->table;
    bool hit = aim_is_hit(cursor->aim, cursor->smallest_label, table->values[cursor->middle],
                          table->values[cursor->largest]);
    if (++cursor->middle == table->count)
        cursor->middle = table->preperiod;
    if (cursor->largest_heap-- >= table->count && cursor->largest == table->preperiod)
        cursor->largest = table->count;
    cursor->largest--;
    return hit;
}

static int64_t count_hits(Job *job, Cursor *cursor, size_t steps) {
    job_charge(job, 10 + steps);
    int64_t hits = 0;
    while (steps-- > 0)
        hits += step(cursor);
    return hits;
}

// The same where nothing wraps, in a form that compilers turn into vector code.
static int64_t count_plain_hits(Job *job, const Cursor *start, size_t steps) {
    job_charge(job, 10 + steps / 4);
    const uint16_t *middle = start->aim->table->values + start->middle,
                   *largest = start->aim->table->values + start->largest;
    uint16_t wanted = start->aim->target ^ start->smallest_label;
    uint32_t hits = 0;
    for (size_t i = 0; i < steps; i++)
        hits += (uint16_t)(middle[i] ^ *(largest - i)) == wanted;
    return hits;
}

static Int row_hits(Job *job, const Row *row) {
    Cursor cursor = row_start(job, row);
    Int length = row_length(job, row), period = int_of((int64_t)row->aim->table->period);
    if (!period.word && !row->aim->accepts)
        return int_of(count_plain_hits(job, &cursor, (size_t)length.word));
    if (!goes_past_a_period(&cursor, length))
        return int_of(count_hits(job, &cursor, (size_t)length.word));
    Int repeating = int_plus(job, length, -(int64_t)cursor.head);
    int64_t once = count_hits(job, &cursor, cursor.head + (size_t)int_mod(job, repeating, period).word);
    Int each = int_of(count_hits(job, &cursor, (size_t)period.word));
    return int_plus(job, int_mul(job, int_div(job, repeating, period), each), once);
}

// The place in its row of the hit with this index.
static Int row_member(Job *job, const void *data, Int index) {
    const Row *row = data;
    Cursor cursor = row_start(job, row), ahead = cursor;
    Int passed = int_of(0);
    if (goes_past_a_period(&cursor, row_length(job, row))) {
        Int later = int_plus(job, index, -count_hits(job, &ahead, cursor.head));
        if (int_sign(later) >= 0) {
            cursor = ahead;
            size_t period = row->aim->table->period;
            Int each = int_of(count_hits(job, &ahead, period));
            passed = int_plus(job, int_mul(job, int_div(job, later, each), int_of((int64_t)period)),
                              (int64_t)cursor.head);
            index = int_mod(job, later, each);
        }
    }
    int64_t steps = 0;
    for (int64_t hits = 0; (hits += step(&cursor)) <= index.word;)
        steps++;
    job_charge(job, (uint64_t)steps);
    return int_plus(job, passed, steps);
}

// ---- Splits in two

void splits_list_pairs(Job *job, const Aim *aim, Int total, Int count, Int first_rank, Ranks *ranks) {
    Cursor cursor = row_start(job, &(Row){.aim = aim, .total = total});
    bool repeats = goes_past_a_period(&cursor, count);
    size_t listed = repeats ? cursor.head : (size_t)count.word, period = aim->table->period;
    for (size_t index = 0; index < listed && !ranks_satisfied(ranks); index++) {
        job_charge(job, 2);
        if (step(&cursor))
            ranks_add(job, ranks, int_plus(job, first_rank, (int64_t)index));
    }
    if (!repeats || ranks_satisfied(ranks))
        return;
    job_charge(job, 2 * period);
    uint32_t *offsets = JOB_ARRAY(job, uint32_t, period);
    size_t hits = 0;
    for (uint32_t offset = 0; offset < period; offset++) {
        offsets[hits] = offset;
        hits += step(&cursor);
    }
    ranks_add_pattern(job, ranks, int_plus(job, first_rank, (int64_t)listed),
                      int_plus(job, count, -(int64_t)listed), period, offsets, hits);
}

// How many of the total's splits in three come before the row. Taking s - 1 from each part turns those from
// row s on into all the splits of a smaller total.
static Int row_rank(Job *job, const Row *row) {
    Int rest = int_sub(job, row->total, int_mul(job, int_plus(job, first_middle(row), -1), int_of(3)));
    return int_sub(job, octal_partitions(job, row->total, 3), octal_partitions(job, rest, 3));
}

static void add_row(Job *job, Row row, Int first_rank, Ranks *ranks) {
    JobMark mark = job_mark(job);
    Int hits = row_hits(job, &row);
    if (int_is(hits, 0))
        job_rewind(job, mark);
    else
        ranks_add_run(job, ranks, int_add(job, first_rank, row_rank(job, &row)), hits, row_member,
                      job_copy(job, &row, 1, sizeof row));
}

void splits_add_pairs(Job *job, const Aim *aim, Int total, Int first_rank, Ranks *ranks) {
    add_row(job, (Row){.aim = aim, .total = total}, first_rank, ranks);
}

// ---- Splits in three
//
// Past the preperiod, the row two periods after another has the same labels but is three periods shorter. So
// from one block of two periods of rows to the next, the hits fall by a constant number.

typedef struct {
    Row first;
    size_t rows; // in a block
    // Over the rows before each of the first block, and then over all of them: the hits, and how many fewer
    // the next block has.
    Int *hits;
    int64_t *falls;
} Blocks;

static Row row_after(Job *job, Row row, Int rows) {
    row.smallest = int_add(job, row.smallest, rows);
    return row;
}

static Int hits_before_block(Job *job, const Blocks *blocks, Int block) {
    Int falls = int_shift_right(job, int_mul(job, block, int_plus(job, block, -1)), 1);
    return int_sub(job, int_mul(job, block, blocks->hits[blocks->rows]),
                   int_mul(job, falls, int_of(blocks->falls[blocks->rows])));
}

// The last block with at most `index` hits before it: the lesser root of a quadratic, rounded down.
static Int block_of_hit(Job *job, const Blocks *blocks, Int index) {
    int64_t fall = blocks->falls[blocks->rows];
    Int slope = int_plus(job, int_shift_left(job, blocks->hits[blocks->rows], 1), fall);
    Int discriminant = int_sub(job, int_mul(job, slope, slope), int_mul(job, index, int_of(8 * fall)));
    Int root_up = int_plus(job, int_sqrt(job, int_plus(job, discriminant, -1)), 1);
    return int_div(job, int_sub(job, slope, root_up), int_of(2 * fall));
}

static Int hits_before_row(Job *job, const Blocks *blocks, Int block, size_t row) {
    return int_sub(job, blocks->hits[row], int_mul(job, block, int_of(blocks->falls[row])));
}

static Int blocks_member(Job *job, const void *data, Int index) {
    const Blocks *blocks = data;
    Int block = block_of_hit(job, blocks, index);
    index = int_sub(job, index, hits_before_block(job, blocks, block));
    size_t low = 0;
    for (size_t high = blocks->rows; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(int_less(index, hits_before_row(job, blocks, block, middle)) ? &high : &low) = middle;
    }
    Row row = row_after(job, blocks->first,
                        int_plus(job, int_mul(job, block, int_of((int64_t)blocks->rows)), (int64_t)low));
    return int_add(job, row_rank(job, &row),
                   row_member(job, &row, int_sub(job, index, hits_before_row(job, blocks, block, low))));
}

static void add_blocks(Job *job, Row first, Int count, Int first_rank, Ranks *ranks) {
    size_t period = first.aim->table->period, rows = 2 * period;
    Blocks *blocks = JOB_NEW(job, Blocks);
    *blocks = (Blocks){first, rows, JOB_ZEROS(job, Int, rows + 1), JOB_ZEROS(job, int64_t, rows + 1)};
    for (size_t i = 0; i < rows; i++) {
        Row row = row_after(job, first, int_of((int64_t)i));
        Cursor cursor = row_start(job, &row);
        blocks->falls[i + 1] = blocks->falls[i] + 3 * count_hits(job, &cursor, period);
        blocks->hits[i + 1] = int_add(job, blocks->hits[i], row_hits(job, &row));
    }
    ranks_add_run(job, ranks, first_rank, hits_before_block(job, blocks, count), blocks_member, blocks);
}

void splits_add_triples(Job *job, const Aim *aim, Int total, Int first_rank, Ranks *ranks) {
    const SequenceTable *table = aim->table;
    Int last = int_div(job, total, int_of(3)), block_rows = int_of(2 * (int64_t)table->period);
    for (Row row = {aim, int_of(1), total}; !int_less(last, row.smallest) && !ranks_satisfied(ranks);
         row = row_after(job, row, int_of(1))) {
        if (table->period && int_is(row.smallest, (int64_t)table->count + 1)) {
            // Any hit in a later row has a like one a period earlier.
            if (ranks->first_only)
                return;
            // The last row is kept out of the blocks, for this turn of the loop.
            Int count = int_div(job, int_sub(job, last, row.smallest), block_rows);
            if (!int_below(count, 2)) {
                add_blocks(job, row, count, first_rank, ranks);
                row = row_after(job, row, int_mul(job, count, block_rows));
            }
        }
        add_row(job, row, first_rank, ranks);
    }
}
