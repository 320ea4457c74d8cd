// Two heads on one coin would cancel as a sum does, so a position's value is the XOR of its single heads'. On
// a grid, a head's value is the nim product of its values along the two axes (the Tartan theorem).
#include "coins.h"
#include "nim_product.h"

#include "grundy/order.h"
#include "grundy/text.h"

#include <stdlib.h>

enum {
    MAX_DIVISIONS = 1 << 21, // in the search for a move on a grid
    MAX_SCANNED_MOVES = 100000,
    SHOWN_HEADS = 16,
};

static Int head_value(Job *job, const Rules *rules, const Int *head) {
    const Coins *game = coins_of(rules);
    Int value = turn_value(job, &game->turns[0], head[0]);
    return game->axes == 1 ? value : nim_product(job, value, turn_value(job, &game->turns[1], head[1]));
}

// Asking for the highest coins first grows a table in one go, or finds at once that it is out of reach.
static void reach_highest(Job *job, const Rules *rules, Piece heads) {
    for (size_t axis = 0; axis < coins_of(rules)->axes && head_count(rules, heads) > 1; axis++) {
        Int highest = int_of(0);
        for (size_t i = 0; i < head_count(rules, heads); i++)
            highest = int_max(highest, head_at(rules, heads, i)[axis]);
        turn_value(job, &coins_of(rules)->turns[axis], highest);
    }
}

Value coins_value(Job *job, const Rules *rules, Piece heads) {
    reach_highest(job, rules, heads);
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < head_count(rules, heads); i++) {
        JobMark mark = job_mark(job);
        int_total_xor(&total, head_value(job, rules, head_at(rules, heads, i)));
        job_rewind(job, mark);
    }
    return value_finite(int_total_nim_sum(job, &total));
}

Datum coins_value_terms(Job *job, const Rules *rules, Piece heads) {
    Datum values = datum_list(job, head_count(rules, heads));
    for (size_t i = 0; i < values.count; i++)
        values.items[i] = datum_int(head_value(job, rules, head_at(rules, heads, i)));
    return values;
}

// The product distributes, so all the turned coins together are worth the product of the two lines' XORs.
Value coins_value_after(Job *job, const Rules *rules, Piece heads, Value before, const Move *move) {
    Int change = int_of(1);
    for (size_t axis = 0; axis < coins_of(rules)->axes; axis++) {
        Piece line = coins_line(move, axis);
        Int sum = int_of(0);
        for (size_t i = 0; i < piece_width(line); i++)
            sum = int_xor(job, sum, turn_value(job, &coins_of(rules)->turns[axis], line.at[i]));
        change = axis == 0 ? sum : nim_product(job, change, sum);
    }
    return value_finite(int_xor(job, before.grundy, change));
}

// ---- A move that XORs `change` into the value

typedef struct {
    const Rules *rules;
    Piece heads;
    Int change;
    size_t divisions;
    bool met_long_move;
} Hunt;

static bool accept_turnings(Job *job, Hunt *hunt, size_t head, const Turning *turnings, Move *move) {
    bool is_grid = coins_of(hunt->rules)->axes == 2;
    if (!int_below(is_grid ? int_mul(job, turnings[0].count, turnings[1].count) : turnings[0].count,
                   MAX_TURNED + 1)) {
        hunt->met_long_move = true;
        return false;
    }
    Piece coins[2] = {0};
    for (size_t axis = 0; axis < coins_of(hunt->rules)->axes; axis++)
        coins[axis] = turning_coins(job, turnings[axis]);
    *move = coins_move(job, head, coins);
    return true;
}

static bool find_in_line(Job *job, Hunt *hunt, size_t head, Move *move) {
    const Turn *turn = coins_of(hunt->rules)->turns;
    Int top = hunt->heads.at[head];
    Turning turnings[2];
    return turn_find(job, turn, top, int_xor(job, turn_value(job, turn, top), hunt->change), turnings) &&
           accept_turnings(job, hunt, head, turnings, move);
}

// A move takes the values a and b along the axes down to a' and b', and changes the value by the product of
// a XOR a' and b XOR b'. Each a' on the axis of the smaller value is tried, and division gives its b'.
static bool find_on_grid(Job *job, Hunt *hunt, size_t head, Move *move) {
    const Turn *turns = coins_of(hunt->rules)->turns;
    const Int *top = head_at(hunt->rules, hunt->heads, head);
    Int values[] = {turn_value(job, &turns[0], top[0]), turn_value(job, &turns[1], top[1])};
    size_t tried = int_less(values[1], values[0]), other = 1 - tried;
    for (Int lower = int_of(0);
         !values[tried].big && int_less(lower, values[tried]) && hunt->divisions < MAX_DIVISIONS;
         lower.word++) {
        JobMark mark = job_mark(job);
        size_t limbs = int_bit_length(values[other]) / 64 + 1;
        hunt->divisions += limbs;
        Int quotient = nim_product(job, hunt->change, nim_inverse(job, int_xor(job, values[tried], lower)));
        Int other_lower = int_xor(job, values[other], quotient);
        Turning turnings[2];
        if (int_less(other_lower, values[other]) &&
            turn_find(job, &turns[tried], top[tried], lower, &turnings[tried]) &&
            turn_find(job, &turns[other], top[other], other_lower, &turnings[other]) &&
            accept_turnings(job, hunt, head, turnings, move))
            return true;
        job_rewind(job, mark);
    }
    return false;
}

typedef struct {
    size_t head;
    Int size; // the less of its coordinates: the work of finding its move grows with it, and so may the move
} Candidate;

static int candidate_order(const void *a, const void *b) {
    const Candidate *first = a, *second = b;
    int order = int_compare(first->size, second->size);
    return order ? order : (first->head > second->head) - (first->head < second->head);
}

// Tries the heads whose values `change` would lower, or those whose values it would raise.
static bool try_heads(Job *job, Hunt *hunt, bool lowering, Move *move) {
    const Rules *rules = hunt->rules;
    size_t count = 0, top_bit = int_bit_length(hunt->change) - 1;
    Candidate *candidates = JOB_ARRAY(job, Candidate, head_count(rules, hunt->heads));
    for (size_t head = 0; head < head_count(rules, hunt->heads); head++) {
        JobMark mark = job_mark(job);
        const Int *top = head_at(rules, hunt->heads, head);
        if (int_bit(head_value(job, rules, top), top_bit) == lowering)
            candidates[count++] = (Candidate){head, int_min(top[0], top[coins_of(rules)->axes - 1])};
        job_rewind(job, mark);
    }
    job_charge(job, 100 * count);
    qsort(candidates, count, sizeof *candidates, candidate_order);
    for (size_t i = 0; i < count; i++) {
        JobMark mark = job_mark(job);
        if ((coins_of(rules)->axes == 1 ? find_in_line : find_on_grid)(job, hunt, candidates[i].head, move))
            return true;
        job_rewind(job, mark);
    }
    return false;
}

static bool has_few_moves(Job *job, const Rules *rules, Piece heads) {
    size_t count = 0;
    for (Move move = {0}; count <= MAX_SCANNED_MOVES && rules->game->next(job, rules, heads, &move);)
        count += 1 + piece_width(move.payload) / 16;
    return count <= MAX_SCANNED_MOVES;
}

Finding coins_find_move(Job *job, const Rules *rules, Piece heads, Int target, Move *move) {
    Int value = coins_value(job, rules, heads).grundy;
    Hunt hunt = {rules, heads, int_xor(job, value, target)};
    bool is_grid = coins_of(rules)->axes == 2;
    if (int_is(hunt.change, 0))
        return FIND_NONE;
    if (try_heads(job, &hunt, true, move) || (!is_grid && try_heads(job, &hunt, false, move)))
        return FIND_FOUND;
    if (int_less(target, value) && hunt.met_long_move)
        move_out_of_reach(job, MAX_TURNED, "those that were found turn more than 1,000,000 coins");
    if (int_less(target, value))
        move_out_of_reach(job, MAX_DIVISIONS,
                          "on a grid, finding it needs a head with a coordinate below about 1,000,000");
    // Division finds only moves that lower a head's value. In a sum, another part has one if this has none.
    JobMark mark = job_mark(job);
    bool scans = is_grid && has_few_moves(job, rules, heads);
    job_rewind(job, mark);
    return scans ? FIND_DECLINED : FIND_NONE;
}

Datum coins_explain(Job *job, const Rules *rules, Piece heads, Value value) {
    const Coins *game = coins_of(rules);
    size_t count = head_count(rules, heads);
    Datum shown = datum_list(job, size_min(count, SHOWN_HEADS));
    const char *terms = count == 0 ? "there is none, which" : "";
    for (size_t i = 0; i < shown.count; i++) {
        const Int *head = head_at(rules, heads, i);
        Datum factors = datum_null(), own = datum_int(head_value(job, rules, head)),
              name = head_show(job, rules, head);
        const char *product = "";
        if (game->axes == 2) {
            factors = datum_ints(
                job,
                (Int[]){turn_value(job, &game->turns[0], head[0]), turn_value(job, &game->turns[1], head[1])},
                2);
            product = text_format(job, ": %s ⊗ %s", datum_brief(job, factors.items[0]),
                                  datum_brief(job, factors.items[1]));
        }
        shown.items[i] = RECORD(job, {"head", name}, {"factors", factors}, {"value", own});
        terms = text_format(job, "%s%s%s (head %s%s)", terms, i > 0 ? " xor " : "", datum_brief(job, own),
                            datum_brief(job, name), product);
    }
    const char *text =
        text_format(job, "Each head counts as a game of its own%s, and their values XOR: %s%s gives %s.",
                    game->axes == 2 ? ", worth the nim product of its values along the two axes" : "", terms,
                    count > shown.count ? text_format(job, " xor %zu more heads", count - shown.count) : "",
                    int_brief(job, value.grundy));
    return formula_step(job, "coins", text,
                        RECORD(job, {"heads", shown}, {"heads_omitted", datum_size(count - shown.count)}));
}
