// A piece is in a line's shadow if the piece at its offset loses, or if the piece one step down is in the
// shadow. Where both lie in earlier rows, that gives a row's shadow a word at a time, from a ring of the last
// few rows' shadows. Any other line is marked piece by piece.
#include "shadows.h"

#include "grundy/bits.h"
#include "grundy/order.h"

enum { LEAST_ROW = 16, MAX_RING_WORDS = 1 << 21, WORK_PER_LINE = 20, WORK_PER_WORD = 3, WORK_PER_MARK = 4 };

typedef struct Shadow {
    Line line;
    size_t offset, step;    // between the pieces' numbers
    size_t ring, ring_rows; // its first word; no rows for a line that is marked piece by piece
} Shadow;

// ---- Runs of bits. An array has a word to spare at its end.

ALWAYS_INLINE uint64_t word_from(const uint64_t *word, size_t shift) {
    return word[0] >> shift | word[1] << 1 << (63 - shift);
}

// ORs `count` bits into others, after an XOR with `flip`.
ALWAYS_INLINE void add_run(uint64_t *to, size_t at, const uint64_t *from, size_t index, size_t count,
                           uint64_t flip) {
    size_t head = size_min(count, 64 - at % 64);
    to += at / 64;
    *to++ |= ((word_from(from + index / 64, index % 64) ^ flip) & bits_mask(head)) << at % 64;
    from += (index + head) / 64;
    size_t shift = (index + head) % 64, words = (count - head) / 64, tail = (count - head) % 64;
    for (size_t w = 0; w < words; w++)
        to[w] |= word_from(from + w, shift) ^ flip;
    if (tail > 0)
        to[words] |= (word_from(from + words, shift) ^ flip) & bits_mask(tail);
}

static void set_run(uint64_t *bits, size_t at, size_t count) {
    for (size_t part; count > 0; at += part, count -= part) {
        part = size_min(count, 64 - at % 64);
        bits[at / 64] |= bits_mask(part) << at % 64;
    }
}

// ---- Rows

static size_t row_axis(const Box *box) {
    size_t axis = box->width - 1;
    while (axis > 0 && box->corner.at[axis] == 0)
        axis--;
    return axis;
}

static size_t row_words(size_t length) {
    return (length + 63) / 64;
}

Shadows shadows_create(Job *job, Lines lines, const Box *box) {
    size_t length = (size_t)box->corner.at[row_axis(box)] + 1, words = 0;
    Shadow *shadows = JOB_ARRAY(job, Shadow, lines.count);
    for (size_t i = 0; i < lines.count; i++) {
        const Line *line = &lines.at[i];
        Shadow shadow = {*line, box_index(box, &line->offset), box_index(box, &line->step), words};
        size_t rows = shadow.step / length + 1;
        if (length >= LEAST_ROW && tuple_is_within(&line->step, &box->corner) && shadow.offset >= length &&
            shadow.step >= length && words + rows * row_words(length) <= MAX_RING_WORDS)
            shadow.ring_rows = rows;
        words += shadow.ring_rows * row_words(length);
        shadows[i] = shadow;
    }
    return (Shadows){box, words > 0 ? length : box->size, words + 1, shadows, lines.count};
}

void shadows_enter_row(Job *job, const Shadows *shadows, size_t start, uint64_t *bits, uint64_t *words) {
    size_t axis = row_axis(shadows->box), length = shadows->row_length, width = row_words(length);
    size_t row = start / length;
    Tuple last = box_piece(shadows->box, start + length - 1);
    for (const Shadow *shadow = shadows->at; shadow < shadows->at + shadows->count; shadow++) {
        if (shadow->ring_rows == 0)
            continue;
        job_charge(job, WORK_PER_LINE + WORK_PER_WORD * width);
        // A step back in the ring is a slot on.
        size_t slot = row % shadow->ring_rows, earlier = slot + 1 < shadow->ring_rows ? slot + 1 : 0;
        uint64_t *ring = words + shadow->ring, *own = memset(ring + slot * width, 0, width * sizeof *ring);
        size_t step = (size_t)shadow->line.step.at[axis], offset = (size_t)shadow->line.offset.at[axis];
        if (!tuple_is_within(&shadow->line.offset, &last))
            continue;
        add_run(own, offset, bits, start + offset - shadow->offset, length - offset, UINT64_MAX);
        if (tuple_is_within(&shadow->line.step, &last))
            add_run(own, step, ring + earlier * width, 0, length - step, 0);
        add_run(bits, start, own, 0, length, 0);
    }
}

// ---- Single pieces

// How many pieces of the box can move along the line to this one.
static size_t shadow_length(const Box *box, const Line *line, const Tuple *piece) {
    size_t length = SIZE_MAX;
    for (size_t axis = 0; axis < box->width; axis++) {
        int64_t room = box->corner.at[axis] - piece->at[axis] - line->offset.at[axis];
        if (room < 0)
            return 0;
        if (line->step.at[axis] > 0)
            length = size_min(length, (size_t)(room / line->step.at[axis]) + 1);
    }
    return length;
}

void shadows_cast(Job *job, const Shadows *shadows, const Tuple *losing, uint64_t *bits) {
    for (const Shadow *shadow = shadows->at; shadow < shadows->at + shadows->count; shadow++) {
        if (shadow->ring_rows > 0)
            continue;
        size_t length = shadow_length(shadows->box, &shadow->line, losing),
               index = box_index(shadows->box, losing) + shadow->offset;
        job_charge(job, WORK_PER_LINE + (shadow->step == 1 ? length / 64 : WORK_PER_MARK * length));
        if (shadow->step == 1)
            set_run(bits, index, length);
        for (; shadow->step != 1 && length > 0; length--, index += shadow->step)
            bits[index / 64] |= (uint64_t)1 << index % 64;
    }
}
