// The sum of values, as columns of binary digits.
#include "steps.h"

enum { SHOWN_ROWS = 8, FEWER_ROWS = 3, SHOWN_COLUMNS = 64 };

typedef struct {
    size_t low_bit, count;
} Columns;

// All the columns if they fit; else those from the total's highest set bit down, which decide the move.
static Columns columns_for(size_t widest, Int total) {
    if (widest <= SHOWN_COLUMNS)
        return (Columns){.count = widest > 0 ? widest : 1};
    size_t top = int_is(total, 0) ? widest : int_bit_length(total);
    return (Columns){.low_bit = top > SHOWN_COLUMNS ? top - SHOWN_COLUMNS : 0, .count = SHOWN_COLUMNS};
}

static const char *bits_of(Job *job, Int n, Columns columns) {
    char *bits = JOB_ZEROS(job, char, columns.count + 1);
    for (size_t i = 0; i < columns.count; i++)
        bits[columns.count - 1 - i] = int_bit(n, columns.low_bit + i) ? '1' : '0';
    return bits;
}

static Place first_with_bit(const Analysis *analysis, size_t bit) {
    Place place = {0};
    while (position_find(analysis->position, &place) && !int_bit(analysis_value(analysis, place).grundy, bit))
        place.index++;
    return place;
}

static size_t widest_value(const Analysis *analysis) {
    size_t widest = 0;
    for (size_t i = 0, count = position_size(analysis->position); i < count; i++)
        if (int_bit_length(analysis->values[i].grundy) > widest)
            widest = int_bit_length(analysis->values[i].grundy);
    return widest;
}

void explain_xor(Job *job, Explanation *explanation) {
    const Analysis *analysis = explanation->analysis;
    const Position *position = explanation->position;
    Int total = analysis->total.grundy, others = total;
    size_t widest = widest_value(analysis);
    Columns columns = columns_for(widest, total);

    Place places[SHOWN_ROWS];
    Datum rows = datum_list(
        job, places_to_show(job, explanation, places, widest > HUGE_BITS ? FEWER_ROWS : SHOWN_ROWS));
    const char *terms = "";
    for (size_t i = 0; i < rows.count; i++) {
        Int value = analysis_value(analysis, places[i]).grundy;
        rows.items[i] = datum_join(
            job, place_show(job, position, places[i]),
            RECORD(job, {"value", datum_int(value)}, {"bits", datum_text(bits_of(job, value, columns))}));
        terms = text_format(job, "%s%s%s", terms, i > 0 ? " xor " : "", int_brief(job, value));
        others = int_xor(job, others, value);
    }
    size_t omitted = position_size(position) - rows.count;
    if (omitted > 0)
        terms = text_format(job, "%s xor %s (for the %zu left out)", terms, int_brief(job, others), omitted);

    const char *text = rows.count > 1
                           ? text_format(job, "Values add in binary without carrying: %s = %s.", terms,
                                         int_brief(job, total))
                           : text_format(job, "With nothing to add, the total is %s.", int_brief(job, total));
    Datum high_bit = datum_null(), changer = datum_null();
    if (!int_is(total, 0)) {
        size_t bit = int_bit_length(total) - 1;
        Place place = first_with_bit(analysis, bit);
        high_bit = datum_size(bit);
        changer = place_show(job, position, place);
        text = text_format(job,
                           "%s Its highest set bit is bit %zu. The value of %s has that bit too, so it can "
                           "be lowered to make the total 0.",
                           text, bit, place_name(job, position, place));
    } else if (rows.count > 1) {
        text = text_format(job, "%s Every column has an even number of 1s.", text);
    }
    if (widest > SHOWN_COLUMNS)
        text = text_format(job, "%s Only %d of the %zu columns are shown.", text, SHOWN_COLUMNS, widest);
    explanation_add(
        job, explanation, "xor", text,
        RECORD(job, {"rows", rows}, {"rows_omitted", datum_size(omitted)}, {"others", datum_int(others)},
               {"others_bits", datum_text(bits_of(job, others, columns))}, {"total", datum_int(total)},
               {"total_bits", datum_text(bits_of(job, total, columns))},
               {"low_bit", datum_size(columns.low_bit)}, {"high_bit", high_bit}, {"changer", changer}));
}
