// The value of a single head is the mex, over its moves, of the XOR of the values of the other coins turned.
// The best-known rules have a formula (Berlekamp, Conway and Guy), and the others a table.
#include "turn.h"

#include "grundy/order.h"
#include "grundy/rows.h"
#include "grundy/sequence.h"
#include "grundy/text.h"

enum { FIRST_TABLE_SIZE = 64, MAX_VALUE_BITS = 1 << 15 };

// ---- Formulas

typedef struct TurnFormula {
    int64_t min, max;
    Spacing spacing;
    Int (*value)(Job *job, Int head);
    bool (*find)(Job *job, Int top, Int wanted, Turning *turning);
} TurnFormula;

// The coins below the top ascend.
static bool turning_of(Job *job, const Int *below, size_t count, Int top, Turning *turning) {
    Int *coins = JOB_ARRAY(job, Int, count + 1);
    for (size_t i = 0; i < count; i++)
        coins[i] = below[i];
    coins[count] = top;
    *turning = (Turning){.top = top, .count = int_of((int64_t)count + 1), .coins = coins};
    return count == 0 || int_less(below[count - 1], top);
}

static Int single_value(Job *job, Int head) {
    return int_of(1);
}

static bool single_find(Job *job, Int top, Int wanted, Turning *turning) {
    return int_is(wanted, 0) && turning_of(job, NULL, 0, top, turning);
}

static Int twins_value(Job *job, Int head) {
    return head;
}

static bool twins_find(Job *job, Int top, Int wanted, Turning *turning) {
    return turning_of(job, &wanted, 1, top, turning);
}

static Int turtles_value(Job *job, Int head) {
    return int_plus(job, head, 1);
}

static bool turtles_find(Job *job, Int top, Int wanted, Turning *turning) {
    return turning_of(job, (Int[]){int_plus(job, wanted, -1)}, !int_is(wanted, 0), top, turning);
}

static Int mock_turtles_value(Job *job, Int head) {
    return int_plus(job, int_shift_left(job, head, 1), int_popcount(head) % 2 == 0);
}

// An odd count of 1 bits is one coin's value, and an even count two coins'.
static bool mock_turtles_find(Job *job, Int top, Int wanted, Turning *turning) {
    Int coins = int_shift_right(job, wanted, 1);
    if (int_is(wanted, 0) || int_popcount(wanted) % 2 == 1)
        return turning_of(job, &coins, !int_is(wanted, 0), top, turning);
    Int higher = int_shift_left(job, int_of(1), int_bit_length(coins) - 1);
    return turning_of(job, (Int[]){int_xor(job, coins, higher), higher}, 2, top, turning);
}

static Int ruler_value(Job *job, Int head) {
    return int_plus(job, int_shift_right(job, int_xor(job, head, int_plus(job, head, 1)), 1), 1);
}

// The values of the first n coins XOR to the Gray code of n, which is linear and can be undone.
static bool ruler_find(Job *job, Int top, Int wanted, Turning *turning) {
    for (size_t shift = 1; shift < int_bit_length(wanted); shift *= 2)
        wanted = int_xor(job, wanted, int_shift_right(job, wanted, shift));
    *turning = (Turning){top, int_plus(job, int_sub(job, top, int_xor(job, top, wanted)), 1), int_of(1)};
    return int_sign(turning->count) > 0;
}

static Int motley_value(Job *job, Int head) {
    if (!int_below(head, MAX_VALUE_BITS))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "value", .limit = MAX_VALUE_BITS},
                 "Under this rule head n has the value 2^n, so heads must be below %d.", MAX_VALUE_BITS);
    return int_shift_left(job, int_of(1), (size_t)head.word);
}

static bool motley_find(Job *job, Int top, Int wanted, Turning *turning) {
    Int *coins = JOB_ARRAY(job, Int, int_popcount(wanted));
    size_t count = 0;
    for (size_t bit = 0; bit < int_bit_length(wanted); bit++)
        if (int_bit(wanted, bit))
            coins[count++] = int_of((int64_t)bit);
    return turning_of(job, coins, count, top, turning);
}

const TurnFormula *turn_formula(const Turn *turn) {
    static const TurnFormula formulas[] = {
        {1, 1, SPACING_ANY, single_value, single_find},
        {2, 2, SPACING_ANY, twins_value, twins_find},
        {1, 2, SPACING_ANY, turtles_value, turtles_find},
        {1, 3, SPACING_ANY, mock_turtles_value, mock_turtles_find},
        {1, UNBOUNDED, SPACING_ANY, motley_value, motley_find},
        {1, UNBOUNDED, SPACING_CONSECUTIVE, ruler_value, ruler_find},
    };
    for (const TurnFormula *formula = formulas; formula < formulas + sizeof formulas / sizeof *formulas;
         formula++)
        if (formula->min == turn->min && formula->max == turn->max && formula->spacing == turn->spacing)
            return formula;
    return NULL;
}

Period turn_closed_period(const Turn *turn) {
    return turn->formula && turn->max <= 2 ? (Period){.period = int_of(1), .saltus = int_of(turn->max - 1)}
                                           : (Period){0};
}

// ---- Tables

// Calls `visit` for each move of equally spaced coins, with the XOR of the values below the top, until it
// returns true. Returns whether it did.
static inline bool visit_spaced(const Turn *turn, const uint32_t *values, size_t top,
                                bool (*visit)(void *context, uint32_t sum, size_t count, size_t step),
                                void *context) {
    if (turn->min == 1 && visit(context, 0, 1, 1))
        return true;
    size_t longest_step = turn->spacing == SPACING_CONSECUTIVE ? 1 : top / size_max((size_t)turn->min - 1, 1);
    for (size_t step = 1; step <= longest_step; step++) {
        uint32_t sum = 0;
        for (size_t count = 2, coin = top; count <= (size_t)turn->max && coin >= step; count++) {
            sum ^= values[coin -= step];
            if (count >= (size_t)turn->min && visit(context, sum, count, step))
                return true;
        }
    }
    return false;
}

static uint64_t spaced_work(const Turn *turn, size_t top) {
    return 20 + (turn->spacing == SPACING_CONSECUTIVE ? size_min(top, (size_t)turn->max)
                                                      : top * size_min((size_t)turn->max, 10));
}

typedef struct {
    uint32_t *stamps, stamp; // by value, one more than the last head with such an option
    size_t bound;
} Seen;

static bool note_option(void *context, uint32_t sum, size_t count, size_t step) {
    Seen *seen = context;
    if (sum < seen->bound)
        seen->stamps[sum] = seen->stamp;
    return false;
}

// These two return how far they got, which is short of `end` only when job_spend has said to stop.
static size_t fill_spaced(Job *job, const Turn *turn, uint32_t *values, size_t head, size_t end) {
    // Values can be no more than the moves, which this is above.
    size_t bound = spaced_work(turn, end) * (turn->spacing == SPACING_EQUAL ? 2 : 1);
    Seen seen = {JOB_ZEROS(job, uint32_t, bound + 1), 0, bound};
    for (; head < end && job_spend(job, spaced_work(turn, head)); head++) {
        seen.stamp = (uint32_t)head + 1;
        visit_spaced(turn, values, head, note_option, &seen);
        values[head] = 0;
        while (seen.stamps[values[head]] == seen.stamp)
            values[head]++;
    }
    return head;
}

// It also stops at a value that is too large, and fails if that is its first.
static size_t fill_any(Job *job, const Turn *turn, uint32_t *values, size_t from, size_t end) {
    Subsets *subsets = subsets_create(job, turn, false);
    for (size_t head = 0; head < end; head++) {
        if (head >= from && (values[head] = subsets_mex(subsets)) >= MAX_SUBSET_VALUE) {
            if (head == from)
                job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "value", .limit = MAX_SUBSET_VALUE},
                         "No formula is known for this rule, and its values pass the limit of %d at head "
                         "%zu. Use only heads below that.",
                         MAX_SUBSET_VALUE, head);
            return head;
        }
        subsets_add_coin(subsets, values[head]);
    }
    return end;
}

static size_t table_size(size_t heads) {
    return heads * sizeof(uint32_t);
}

static size_t stage_end(Job *job, const void *turn, size_t from, size_t head) {
    size_t end = size_max(size_max(head + 1, from + from / 4), FIRST_TABLE_SIZE), bytes = table_size(end);
    table_check_fit(job, (TableSize){.heap = head, .bytes = bytes, .peak_bytes = 2 * bytes});
    return end;
}

static size_t fill(Job *job, const void *context, void *values, size_t from, size_t to) {
    const Turn *turn = context;
    return (turn->spacing == SPACING_ANY ? fill_any : fill_spaced)(job, turn, values, from, to);
}

static const uint32_t *values_to(Job *job, const Turn *turn, Int head) {
    // Without a formula or a bound on consecutive coins, the work grows with the square of the head.
    bool is_linear = turn->spacing == SPACING_CONSECUTIVE && turn->max != UNBOUNDED;
    size_t limit = is_linear ? table_limit_in_32_bits() : size_min(table_limit(), 1 << 20);
    if (!int_below(head, limit + 1))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "table", .limit = limit},
                 "No formula is known for this rule, so head %s needs a table, and that goes up to %zu as "
                 "time allows.%s Turtles, mock-turtles, twins and ruler take heads of any size.",
                 int_brief(job, head), limit,
                 is_linear ? table_limit_advice(limit)
                           : " Try a head of at most 20000: twice the head takes four times as long.");
    static const RowKind kind = {table_size, stage_end, fill};
    return rows_require(job, turn->table, &kind, turn, (size_t)head.word);
}

Int turn_value(Job *job, const Turn *turn, Int head) {
    job_charge(job, 10);
    return turn->formula ? turn->formula->value(job, head) : int_of(values_to(job, turn, head)[head.word]);
}

typedef struct {
    uint32_t wanted;
    Turning *turning;
} Hunt;

static bool is_wanted(void *context, uint32_t sum, size_t count, size_t step) {
    const Hunt *hunt = context;
    hunt->turning->count = int_of((int64_t)count);
    hunt->turning->step = int_of((int64_t)step);
    return sum == hunt->wanted;
}

bool turn_find(Job *job, const Turn *turn, Int top, Int wanted, Turning *turning) {
    if (turn->formula)
        return turn->formula->find(job, top, wanted, turning);
    const uint32_t *values = values_to(job, turn, top);
    if (!int_below(wanted, UINT32_MAX))
        return false;
    if (turn->spacing != SPACING_ANY) {
        job_charge(job, spaced_work(turn, (size_t)top.word));
        *turning = (Turning){.top = top};
        return visit_spaced(turn, values, (size_t)top.word, is_wanted,
                            &(Hunt){(uint32_t)wanted.word, turning});
    }
    Subsets *subsets = subsets_create(job, turn, true);
    for (int64_t coin = 0; coin < top.word; coin++)
        subsets_add_coin(subsets, values[coin]);
    return subsets_find(subsets, values, (uint32_t)wanted.word, turning);
}
