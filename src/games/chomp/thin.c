// Bars of one row and one column are two Nim heaps. Bars of two rows, or two columns, have a formula too: for
// the lengths a >= b, the value is (2a + b - 1) / 2 if a - b is even, and otherwise the less of (2a - b - 2)
// / 2 and 3(a - b - 1) / 2, all rounded down. So they lose exactly when a = b + 1.
#include "bars.h"

#include "grundy/text.h"

typedef enum { BAR_THICK, BAR_HOOK, BAR_TWO_ROWS, BAR_TWO_COLUMNS } Thinness;

typedef struct {
    Thinness kind;
    Int first, second; // a hook's arms without the poisoned square, along and down; else the two lengths
} Thin;

static Thin thin_of(Job *job, Piece bar) {
    Int height = int_of((int64_t)bar_column(bar, int_of(0))), width = bar_row(bar, 0);
    if (int_below(bar_row(bar, 1), 2))
        return (Thin){BAR_HOOK, int_max(int_plus(job, width, -1), int_of(0)),
                      int_max(int_plus(job, height, -1), int_of(0))};
    if (int_is(height, 2))
        return (Thin){BAR_TWO_ROWS, width, bar_row(bar, 1)};
    if (int_is(width, 2))
        return (Thin){BAR_TWO_COLUMNS, height, int_of((int64_t)bar_column(bar, int_of(1)))};
    return (Thin){BAR_THICK};
}

static Int two_line_value(Job *job, Int a, Int b) {
    Int twice_a = int_shift_left(job, a, 1), difference = int_sub(job, a, b);
    if (!int_bit(difference, 0))
        return int_shift_right(job, int_plus(job, int_add(job, twice_a, b), -1), 1);
    return int_shift_right(job,
                           int_min(int_plus(job, int_sub(job, twice_a, b), -2),
                                   int_mul(job, int_plus(job, difference, -1), int_of(3))),
                           1);
}

Value thin_value(Job *job, Piece bar) {
    Thin thin = thin_of(job, bar);
    if (thin.kind == BAR_THICK)
        return value_opaque();
    return value_finite(thin.kind == BAR_HOOK ? int_xor(job, thin.first, thin.second)
                                              : two_line_value(job, thin.first, thin.second));
}

static Finding hook_move(Job *job, Thin hook, Int target, Move *move) {
    Int along = int_xor(job, hook.second, target), down = int_xor(job, hook.first, target);
    if (int_less(along, hook.first))
        *move = bite_at(0, int_plus(job, along, 1));
    else if (int_less(down, hook.second))
        *move = bite_at((size_t)down.word + 1, int_of(0));
    else
        return FIND_NONE;
    return FIND_FOUND;
}

// A bite leaves (n, b), (n, n) or (a, n). Each case of the formula is linear in n but for its rounding, so
// solving them for n gives a few guesses, and the one that is right is near one of those.
static bool two_line_bite(Job *job, Int a, Int b, Int target, size_t *line, Int *length) {
    Int two_thirds = int_div(job, int_shift_left(job, target, 1), int_of(3)),
        half_b = int_shift_right(job, b, 1);
    Int twice_gap = int_shift_left(job, int_sub(job, a, target), 1);
    const Int guesses[2][4] = {
        {two_thirds, int_sub(job, target, half_b), int_add(job, target, half_b), int_add(job, b, two_thirds)},
        {int_of(0), int_sub(job, int_of(0), twice_gap), twice_gap, int_sub(job, a, two_thirds)}};
    for (*line = 0; *line < 2; ++*line) {
        for (size_t guess = 0; guess < 4; guess++) {
            for (int64_t shift = -3; shift <= 3; shift++) {
                Int n = *length = int_plus(job, guesses[*line][guess], shift);
                if (int_less(n, int_of(*line == 0)) || !int_less(n, *line == 0 ? a : b))
                    continue;
                if (int_equal(target,
                              *line == 0 ? two_line_value(job, n, int_min(n, b)) : two_line_value(job, a, n)))
                    return true;
            }
        }
    }
    return false;
}

Finding thin_find_move(Job *job, Piece bar, Int target, Move *move) {
    Thin thin = thin_of(job, bar);
    if (thin.kind == BAR_THICK)
        return FIND_DECLINED;
    if (thin.kind == BAR_HOOK)
        return hook_move(job, thin, target, move);
    size_t line;
    Int length;
    if (!two_line_bite(job, thin.first, thin.second, target, &line, &length))
        return FIND_NONE;
    *move = thin.kind == BAR_TWO_ROWS ? bite_at(line, length)
                                      : bite_at((size_t)length.word, int_of((int64_t)line));
    return FIND_FOUND;
}

Datum thin_explain(Job *job, Piece bar, Int value) {
    Thin thin = thin_of(job, bar);
    if (thin.kind == BAR_THICK)
        return datum_null();
    const char *first = int_brief(job, thin.first), *second = int_brief(job, thin.second);
    Datum lengths = datum_ints(job, (Int[]){thin.first, thin.second}, 2);
    if (thin.kind == BAR_HOOK)
        return formula_step(job, "chomp_arms",
                            text_format(job,
                                        "Only the first row and the first column are left. No bite touches "
                                        "both, so they are Nim heaps of %s and %s, and the value is %s.",
                                        first, second, int_brief(job, value)),
                            RECORD(job, {"arms", lengths}));
    return formula_step(job, "chomp_two_lines",
                        text_format(job,
                                    "The bar has two %s, of %s and %s. Such a bar has the value 0 exactly "
                                    "when the first is longer by 1, since that can be restored after any "
                                    "bite. By the formula for two lines, this one has the value %s.",
                                    thin.kind == BAR_TWO_ROWS ? "rows" : "columns", first, second,
                                    int_brief(job, value)),
                        RECORD(job, {"lengths", lengths}));
}
