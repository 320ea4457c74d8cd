// Reading a rule, and its moves: by the number of coins, then by the coins from the lowest.
#include "turn.h"

#include "grundy/text.h"

enum { MAX_COUNT_BITS = 1 << 17, MAX_COUNTED_SIZES = 1 << 20 };

static const char *const spacings[] = {
    [SPACING_ANY] = "any", [SPACING_CONSECUTIVE] = "consecutive", [SPACING_EQUAL] = "equal", NULL};

static const char *const names[] = {"corners", "turtles", "mock-turtles", "twins", "ruler", "turnips", NULL};

// By name. The first stands on both axes.
static const Turn named_turns[] = {{.min = 2, .max = 2},
                                   {.min = 1, .max = 2},
                                   {.min = 1, .max = 3},
                                   {.min = 2, .max = 2},
                                   {.min = 1, .max = UNBOUNDED, .spacing = SPACING_CONSECUTIVE},
                                   {.min = 3, .max = 3, .spacing = SPACING_EQUAL}};

static const Shape shape_spacing = {
    .forms = SHAPE_KEYWORD, .expected = "\"any\", \"consecutive\" or \"equal\"", .keywords = spacings};

static const Shape shape_size = {.forms = SHAPE_INTEGER,
                                 .expected = "a number of coins, from 1 to 2^63 - 1",
                                 .least = 1,
                                 .most = INT64_MAX};

static const Field turn_fields[] = {
    {"min", &shape_size, false, "The fewest coins that a move turns; 1 by default."},
    {"max", &shape_size, false, "The most; any number by default."},
    {"spacing", &shape_spacing, false, "How they lie; any by default."},
    {0},
};

#define LINE_RULES                                                                                           \
    "turtles, mock-turtles, twins, ruler, turnips, or a rule such as {\"min\": 1, \"max\": 3, \"spacing\": " \
    "\"consecutive\"}"

static const Shape shape_line_turn = {.forms = SHAPE_KEYWORD | SHAPE_RECORD,
                                      .expected = LINE_RULES,
                                      .fields = turn_fields,
                                      .keywords = names + 1};

const Shape shape_turn = {.name = "Turn",
                          .forms = SHAPE_KEYWORD | SHAPE_RECORD | SHAPE_LIST,
                          .expected = LINE_RULES "; or for a grid, corners or a list of two rules",
                          .min_items = 2,
                          .max_items = 2,
                          .item = &shape_line_turn,
                          .fields = turn_fields,
                          .keywords = names};

static size_t index_among(const char *const *words, Datum word) {
    size_t index = 0;
    while (word.kind == DATUM_TEXT && words[index + 1] && strcmp(words[index], word.text) != 0)
        index++;
    return index;
}

static void read_line_turn(Job *job, Datum given, const char *pointer, Turn *turn) {
    if (given.kind == DATUM_TEXT) {
        *turn = named_turns[index_among(names, given)];
    } else {
        Datum min = datum_get(given, "min"), max = datum_get(given, "max");
        *turn = (Turn){.min = min.kind == DATUM_NULL ? 1 : min.word,
                       .max = max.kind == DATUM_NULL ? UNBOUNDED : max.word,
                       .spacing = index_among(spacings, datum_get(given, "spacing"))};
    }
    if (turn->max < turn->min)
        job_fail(
            job,
            (Fault){.code = ERROR_BAD_FIELD, .reason = "out_of_range", .within = pointer, .pointer = "/max"},
            "The rule's max, %ld, is below its min, %ld.", turn->max, turn->min);
    if (turn->max == 1 || (turn->max == 2 && turn->spacing == SPACING_EQUAL))
        turn->spacing = SPACING_ANY; // so few coins always lie so
    memcpy(turn->kind, "coins", sizeof "coins");
    turn->formula = turn_formula(turn);
    turn->table = lease_open(job, turn, offsetof(Turn, formula));
}

size_t turn_read(Job *job, Datum given, Turn turns[2]) {
    bool is_list = given.kind == DATUM_LIST;
    size_t count = is_list || (given.kind == DATUM_TEXT && index_among(names, given) == 0) ? 2 : 1;
    for (size_t axis = 0; axis < count; axis++)
        read_line_turn(job, is_list ? given.items[axis] : given,
                       is_list ? text_format(job, "/turn/%zu", axis) : "/turn", &turns[axis]);
    return count;
}

// ---- Moves

void turn_admit(Job *job, Int coin_count) {
    if (!int_below(coin_count, MAX_TURNED + 1))
        move_out_of_reach(job, MAX_TURNED, "it turns more than 1,000,000 coins");
}

Piece turning_coins(Job *job, Turning turning) {
    turn_admit(job, turning.count);
    size_t count = (size_t)turning.count.word;
    if (turning.coins)
        return piece_of(turning.coins, count);
    job_charge(job, 5 * count);
    Int *coins = JOB_ARRAY(job, Int, count);
    for (size_t i = count; i-- > 0;)
        coins[i] = i + 1 == count ? turning.top : int_sub(job, coins[i + 1], turning.step);
    return piece_of(coins, count);
}

static Piece first_of_size(Job *job, const Turn *turn, Int top, int64_t size) {
    Turning turning = {top, int_of(size),
                       turn->spacing == SPACING_EQUAL && size > 1 ? int_div(job, top, int_of(size - 1))
                                                                  : int_of(1)};
    Piece coins = turning_coins(job, turning);
    for (int64_t i = 0; turn->spacing == SPACING_ANY && i + 1 < size; i++)
        ((Int *)coins.at)[i] = int_of(i);
    return coins;
}

static bool next_of_size(Job *job, const Turn *turn, Int top, Piece *coins) {
    size_t size = piece_width(*coins), last = size - 1;
    job_charge(job, 5 * size);
    if (turn->spacing != SPACING_ANY) {
        Int step = size > 1 ? int_plus(job, int_sub(job, coins->at[1], coins->at[0]), -1) : int_of(0);
        if (int_is(step, 0))
            return false;
        *coins = turning_coins(job, (Turning){top, int_of((int64_t)size), step});
        return true;
    }
    while (last > 0 && int_equal(int_plus(job, coins->at[last - 1], 1), coins->at[last]))
        last--;
    if (last-- == 0)
        return false;
    Int *changed = job_copy(job, coins->at, size, sizeof(Int));
    for (size_t i = last; i + 1 < size; i++)
        changed[i] = int_plus(job, changed[i == last ? i : i - 1], 1);
    *coins = piece_of(changed, size);
    return true;
}

bool turn_next(Job *job, const Turn *turn, Int top, Piece *coins) {
    if (coins->size > 0 && next_of_size(job, turn, top, coins))
        return true;
    int64_t size = coins->size > 0 ? (int64_t)piece_width(*coins) + 1 : turn->min;
    if (size > turn->max || int_less(top, int_of(size - 1)))
        return false;
    *coins = first_of_size(job, turn, top, size);
    return true;
}

Int turn_count(Job *job, const Turn *turn, Int top) {
    Int all = int_plus(job, top, 1), most = turn->max == UNBOUNDED ? all : int_min(all, int_of(turn->max));
    if (turn->spacing == SPACING_CONSECUTIVE || int_less(most, int_of(turn->min)))
        return int_max(int_plus(job, most, 1 - turn->min), int_of(0));
    bool is_any = turn->spacing == SPACING_ANY;
    if (!int_below(most, MAX_COUNTED_SIZES) ||
        (is_any && (size_t)most.word * int_bit_length(top) > MAX_COUNT_BITS))
        moves_past_counting(job);
    IntTotal total = int_total_create(job);
    Int ways = int_of(1); // to choose the coins below the top
    for (int64_t below = 0; below < most.word; below++) {
        job_charge(job, 10);
        if (below > 0)
            ways =
                int_div(job, is_any ? int_mul(job, ways, int_plus(job, top, 1 - below)) : top, int_of(below));
        if (below + 1 >= turn->min)
            int_total_add(&total, ways);
    }
    return int_total_sum(job, &total);
}

const char *turn_objection(Job *job, const Turn *turn, Piece coins) {
    int64_t size = (int64_t)piece_width(coins);
    if (size < turn->min || size > turn->max)
        return text_format(job, "a move turns %s %ld in a line, not %ld",
                           size < turn->min ? "at least" : "at most",
                           size < turn->min ? turn->min : turn->max, size);
    for (int64_t i = 1; i < size; i++) {
        Int step = int_sub(job, coins.at[i], coins.at[i - 1]);
        if (int_is(step, 0))
            return text_format(job, "coin %s is named twice", int_brief(job, coins.at[i]));
        if (turn->spacing == SPACING_CONSECUTIVE && !int_is(step, 1))
            return "the coins must be consecutive";
        if (turn->spacing == SPACING_EQUAL && !int_equal(step, int_sub(job, coins.at[1], coins.at[0])))
            return "the coins must be equally spaced";
    }
    return NULL;
}
