// Coin turning: turn over a set of coins whose highest goes from heads to tails, in a line or on a grid.
#include "coins.h"

#include "grundy/text.h"

static Rules *compile(Job *job, Datum fields) {
    Coins *game = JOB_NEW(job, Coins);
    game->axes = turn_read(job, datum_get(fields, "turn"), game->turns);
    Buffer *key = buffer_create_sized(job, sizeof game->turns);
    for (size_t axis = 0; axis < game->axes; axis++)
        buffer_append(key, &game->turns[axis], offsetof(Turn, formula));
    game->base = (Rules){.key = key->data, .key_size = key->size, .table_axes = game->axes};
    if (game->axes == 1)
        game->base.facts.closed_period = turn_closed_period(game->turns);
    return &game->base;
}

// ---- Positions

Datum head_show(Job *job, const Rules *rules, const Int *head) {
    return coins_of(rules)->axes == 1 ? datum_int(*head) : datum_ints(job, head, 2);
}

static Datum heads_show(Job *job, const Rules *rules, Piece heads) {
    Datum list = datum_list(job, head_count(rules, heads));
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = head_show(job, rules, head_at(rules, heads, i));
    return list;
}

static Piece sorted(Job *job, const Rules *rules, Piece heads) {
    Int *copy = job_copy(job, heads.at, heads.size, 1);
    ints_sort(job, copy, head_count(rules, heads), coins_of(rules)->axes);
    return piece_of(copy, piece_width(heads));
}

// Reads numbers, or on a grid pairs. Returns the index of the first item of the other kind, or the count.
static size_t read_coins(Job *job, const Rules *rules, Datum list, Piece *coins) {
    size_t axes = coins_of(rules)->axes;
    Int *numbers = JOB_ARRAY(job, Int, axes * list.count);
    *coins = piece_of(numbers, axes * list.count);
    for (size_t i = 0; i < list.count; i++) {
        if ((list.items[i].kind == DATUM_LIST) != (axes == 2))
            return i;
        for (size_t axis = 0; axis < axes; axis++)
            numbers[i * axes + axis] = datum_as_int(axes == 2 ? list.items[i].items[axis] : list.items[i]);
    }
    return list.count;
}

static const char *coin_kind(const Rules *rules) {
    return coins_of(rules)->axes == 2 ? "the rule is for a grid, where a coin is a pair such as [3, 5]"
                                      : "the rule is for a line, where a coin is one number";
}

static Piece heads_of_text(Job *job, const char *text) {
    size_t length = strspn(text, "HhTt"), count = 0;
    if (text[length])
        job_fail(job,
                 (Fault){.code = ERROR_BAD_FIELD,
                         .reason = "bad_character",
                         .pointer = "/heads",
                         .column = (uint32_t)length + 1},
                 "\"heads\" has \"%.*s\" for coin %zu. Write H or T for each coin, with nothing between "
                 "them, or list the numbers of the heads.",
                 (int)text_read_character(text + length, &(int32_t){0}), text + length, length);
    job_charge(job, 2 * length);
    for (size_t coin = 0; coin < length; coin++)
        count += (text[coin] | ' ') == 'h';
    if (count > MAX_LIST_ITEMS)
        job_fail(
            job,
            (Fault){.code = ERROR_TOO_LARGE, .reason = "items", .pointer = "/heads", .limit = MAX_LIST_ITEMS},
            "\"heads\" has %zu heads, and the limit is %d.", count, MAX_LIST_ITEMS);
    Int *heads = JOB_ARRAY(job, Int, count), *end = heads;
    for (size_t coin = 0; coin < length; coin++)
        if ((text[coin] | ' ') == 'h')
            *end++ = int_of((int64_t)coin);
    return piece_of(heads, count);
}

// The index of the head on this coin, from `first` on; the count if there is none.
static size_t find_head(const Rules *rules, Piece heads, const Int *coin, size_t first) {
    while (first < head_count(rules, heads) &&
           ints_compare(head_at(rules, heads, first), coin, coins_of(rules)->axes) != 0)
        first++;
    return first;
}

static void refuse_repeats(Job *job, const Rules *rules, Piece heads) {
    JobMark mark = job_mark(job);
    Piece ascending = sorted(job, rules, heads);
    for (size_t i = 1; i < head_count(rules, heads); i++) {
        const Int *head = head_at(rules, ascending, i);
        if (ints_compare(head_at(rules, ascending, i - 1), head, coins_of(rules)->axes) == 0)
            job_fail(job,
                     (Fault){.code = ERROR_BAD_FIELD,
                             .reason = "repeated_item",
                             .pointer = text_format(
                                 job, "/heads/%zu",
                                 find_head(rules, heads, head, find_head(rules, heads, head, 0) + 1))},
                     "Coin %s is in \"heads\" twice. List the number of each coin that shows heads, once; or "
                     "write the row as a string such as \"HTTH\".",
                     datum_brief(job, head_show(job, rules, head)));
    }
    job_rewind(job, mark);
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum given = datum_get(fields, "heads");
    if (given.kind == DATUM_TEXT && coins_of(rules)->axes == 1)
        return piece_alone(heads_of_text(job, text_trim(job, given.text)));
    if (given.kind == DATUM_TEXT)
        job_fail(job, (Fault){.code = ERROR_BAD_FIELD, .reason = "wrong_type", .pointer = "/heads"},
                 "\"heads\" is a string, but %s.", coin_kind(rules));
    Piece heads;
    size_t wrong = read_coins(job, rules, given, &heads);
    if (wrong < given.count)
        job_fail(job,
                 (Fault){.code = ERROR_BAD_FIELD,
                         .reason = "wrong_type",
                         .pointer = text_format(job, "/heads/%zu", wrong)},
                 "\"heads[%zu]\" is %s, but %s.", wrong, datum_brief(job, given.items[wrong]),
                 coin_kind(rules));
    refuse_repeats(job, rules, heads);
    return piece_alone(heads);
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"heads", heads_show(job, rules, sorted(job, rules, pieces_get(pieces, 0)))});
}

// ---- Moves

Move coins_move(Job *job, size_t head, const Piece lines[2]) {
    size_t first = piece_width(lines[0]), second = piece_width(lines[1]);
    turn_admit(job, int_of((int64_t)(first * second)));
    Int *coins = JOB_ARRAY(job, Int, first + second);
    for (size_t i = 0; i < first + second; i++)
        coins[i] = i < first ? lines[0].at[i] : lines[1].at[i - first];
    return (Move){.at = {[TOP_HEAD] = int_of((int64_t)head + 1), [FIRST_COUNT] = int_of((int64_t)first)},
                  .payload = piece_of(coins, first + second)};
}

Piece coins_line(const Move *move, size_t axis) {
    size_t first = (size_t)move->at[FIRST_COUNT].word;
    return axis == 0 ? piece_of(move->payload.at, first)
                     : piece_of(move->payload.at + first, piece_width(move->payload) - first);
}

// All the coins that the move turns, ascending.
static Piece turned_by(Job *job, const Rules *rules, const Move *move) {
    Piece xs = coins_line(move, 0), ys = coins_line(move, 1);
    if (coins_of(rules)->axes == 1)
        return xs;
    size_t count = piece_width(xs) * piece_width(ys);
    job_charge(job, 5 * count);
    Int *pairs = JOB_ARRAY(job, Int, 2 * count);
    for (size_t i = 0; i < count; i++) {
        pairs[2 * i] = xs.at[i / piece_width(ys)];
        pairs[2 * i + 1] = ys.at[i % piece_width(ys)];
    }
    return piece_of(pairs, 2 * count);
}

static bool has_move(const Rules *rules, const Int *head) {
    const Coins *game = coins_of(rules);
    return !int_less(head[0], int_of(game->turns[0].min - 1)) &&
           (game->axes == 1 || !int_less(head[1], int_of(game->turns[1].min - 1)));
}

// The lowest head with a move above `last`, which may be NULL; the count if there is none.
static size_t head_after(Job *job, const Rules *rules, Piece heads, const Int *last) {
    size_t count = head_count(rules, heads), lowest = count, axes = coins_of(rules)->axes;
    job_charge(job, 4 * count);
    for (size_t i = 0; i < count; i++) {
        const Int *head = head_at(rules, heads, i);
        if (has_move(rules, head) && (!last || ints_compare(last, head, axes) < 0) &&
            (lowest == count || ints_compare(head, head_at(rules, heads, lowest), axes) < 0))
            lowest = i;
    }
    return lowest;
}

static bool next(Job *job, const Rules *rules, Piece heads, Move *move) {
    const Coins *game = coins_of(rules);
    size_t head = (size_t)move->at[TOP_HEAD].word - 1;
    bool has_begun = move->at[TOP_HEAD].word > 0;
    Piece lines[2] = {0};
    for (size_t axis = 0; has_begun && axis < game->axes; axis++)
        lines[axis] = coins_line(move, axis);
    size_t restarted = has_begun ? game->axes : 0; // the axes from this one on start again
    for (; restarted > 0; restarted--)
        if (turn_next(job, &game->turns[restarted - 1], head_at(rules, heads, head)[restarted - 1],
                      &lines[restarted - 1]))
            break;
    if (restarted == 0)
        head = head_after(job, rules, heads, has_begun ? head_at(rules, heads, head) : NULL);
    if (head == head_count(rules, heads))
        return false;
    for (size_t axis = restarted; axis < game->axes; axis++) {
        lines[axis] = (Piece){0};
        turn_next(job, &game->turns[axis], head_at(rules, heads, head)[axis], &lines[axis]);
    }
    *move = coins_move(job, head, lines);
    return true;
}

static Pieces leaves(Job *job, const Rules *rules, Piece heads, const Move *move) {
    size_t axes = coins_of(rules)->axes;
    Piece old = sorted(job, rules, heads), turned = turned_by(job, rules, move);
    const Int *a = old.at, *a_end = a + piece_width(old), *b = turned.at, *b_end = b + piece_width(turned);
    Int *after = JOB_ARRAY(job, Int, piece_width(old) + piece_width(turned)), *end = after;
    while (a < a_end || b < b_end) {
        int order = a == a_end ? 1 : b == b_end ? -1 : ints_compare(a, b, axes);
        if (order != 0)
            end = mempcpy(end, order < 0 ? a : b, axes * sizeof(Int));
        a += order <= 0 ? axes : 0;
        b += order >= 0 ? axes : 0;
    }
    return pieces_of(after, 1, (size_t)(end - after));
}

static Datum describe(Job *job, const Rules *rules, Piece heads, const Move *move) {
    return RECORD(job, {"turns", heads_show(job, rules, turned_by(job, rules, move))});
}

static Int coins_count(Job *job, const Rules *rules, Piece heads) {
    const Coins *game = coins_of(rules);
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < head_count(rules, heads); i++) {
        JobMark mark = job_mark(job);
        job_charge(job, 50);
        Int count = int_of(1);
        for (size_t axis = 0; axis < game->axes; axis++)
            count = int_mul(job, count, turn_count(job, &game->turns[axis], head_at(rules, heads, i)[axis]));
        int_total_add(&total, count);
        job_rewind(job, mark);
    }
    return int_total_sum(job, &total);
}

// The different coordinates of the pairs along one axis, ascending.
static Piece line_of(Job *job, Piece pairs, size_t axis) {
    size_t count = piece_width(pairs) / 2, kept = 0;
    Int *line = JOB_ARRAY(job, Int, count);
    for (size_t i = 0; i < count; i++)
        line[i] = pairs.at[2 * i + axis];
    ints_sort(job, line, count, 1);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || !int_equal(line[kept - 1], line[i]))
            line[kept++] = line[i];
    return piece_of(line, kept);
}

static Proposals propose(Job *job, const Rules *rules, Piece heads, Datum claim) {
    const Coins *game = coins_of(rules);
    Datum given = datum_get(claim, "turns");
    Piece turned, lines[2] = {0};
    if (read_coins(job, rules, given, &turned) < given.count)
        return proposals_refuse(job, "%s", coin_kind(rules));
    for (size_t axis = 0; axis < game->axes; axis++) {
        lines[axis] = game->axes == 1 ? turned : line_of(job, turned, axis);
        const char *objection = turn_objection(job, &game->turns[axis], lines[axis]);
        if (objection)
            return (Proposals){.objection = objection};
    }
    if (game->axes == 2 && piece_width(lines[0]) * piece_width(lines[1]) != given.count)
        return proposals_refuse(job, "a move turns every pair of one of its x and one of its y, once each");
    const Int *top = head_at(rules, turned, given.count - 1);
    size_t head = find_head(rules, heads, top, 0);
    if (head == head_count(rules, heads))
        return proposals_refuse(job, "its highest coin, %s, shows tails",
                                datum_brief(job, head_show(job, rules, top)));
    return proposals_only(coins_move(job, head, lines));
}

// ---- Description

static const Shape shape_coin = {.name = "Coin",
                                 .forms = SHAPE_INTEGER | SHAPE_LIST,
                                 .expected = "a coin: its number or, on a grid, a pair [x, y]",
                                 .min_items = 2,
                                 .max_items = 2,
                                 .item = &shape_natural};

static const Shape shape_heads = {.forms = SHAPE_LIST | SHAPE_TEXT,
                                  .expected = "a list of coins such as [0, 3], or a string such as \"HTTH\"",
                                  .limit = MAX_LIST_ITEMS,
                                  .item = &shape_coin};

static const Shape shape_turns = {.forms = SHAPE_LIST,
                                  .expected = "a list of coins, such as [1, 3]",
                                  .limit = MAX_TURNED,
                                  .is_unordered = true,
                                  .item = &shape_coin};

static const Shape shape_head_value = {
    .forms = SHAPE_RECORD,
    .fields = (const Field[]){
        {"head", &shape_coin, true, "A coin that shows heads."},
        {"factors", &(const Shape){.forms = SHAPE_LIST | SHAPE_NULL, .item = &shape_natural}, true,
         "On a grid, its values along the two axes; else null."},
        {"value", &shape_natural, true, "Its value alone: on a grid, the nim product of the factors."},
        {0}}};

static const Formula formulas[] = {
    {"coins", "The value is the XOR of the values of the single heads.",
     (const Field[]){{"heads", SHAPE_LIST_OF(&shape_head_value), true, "The first 16."},
                     {"heads_omitted", &shape_count, true, "How many more there are."},
                     {0}}},
    {0},
};

const Game game_coins = {
    .name = "coins",
    .route = "/coins",
    .title = "Coin turning",
    .summary =
        "Turn over a set of coins that the rule allows, of which the highest goes from heads to tails.",
    .example = "{\"turn\":\"mock-turtles\",\"heads\":[0,3,4,7]}",
    .limits = "1,000,000 heads, and as many coins in a move. Heads have up to 10,000 digits for turtles, "
              "mock-turtles, twins and ruler; other rules need a table, as time allows. On a grid, the move "
              "needs a head with a coordinate below about 1,000,000.",
    .rule_fields =
        (const Field[]){{"turn", &shape_turn, true,
                         "Which sets of coins a move may turn, or a list of two such rules for a grid."},
                        {0}},
    .position_fields = (const Field[]){{"heads", &shape_heads, true,
                                        "The coins that show heads, counted from 0; or a row of H and T."},
                                       {0}},
    .move_fields = (const Field[]){{"turns", &shape_turns, false, "The coins that are turned over."}, {0}},
    .formulas = formulas,
    .piece_kind = PIECE_LIST,
    .compile = compile,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = coins_count,
    .propose = propose,
    .show_piece = heads_show,
    .value_terms = coins_value_terms,
    .normal = &(const Theory){.value = coins_value,
                              .value_after = coins_value_after,
                              .find_move = coins_find_move,
                              .explain = coins_explain},
    .tables = &(const Tables){.axes = 1},
};
