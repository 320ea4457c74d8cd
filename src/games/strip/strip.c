// Coins on a strip: move one down to a free square, with or without passing others.
//
// Without jumps, pair the coins from the top. Whoever widens the gap in a pair can be answered by closing it
// again, so the gaps within pairs are Nim heaps. With jumps it is Welter's game.
//
// A piece is three lists of equal length: each coin's square, each coin's rank from the bottom, and the coin
// of each rank.
#include "welter.h"

#include "grundy/game.h"
#include "grundy/order.h"
#include "grundy/text.h"

#include <stdlib.h>

enum {
    STEP,
    COIN,
    FIRST_RANK
}; // a move's numbers: how many free squares down, and the rank of the coin's first
enum { MAX_JUMPING_COINS = 5000, SHOWN_PAIRS = 16 };

typedef struct {
    Rules base;
    bool jump;
} StripRules;

typedef struct {
    size_t count;
    const Int *squares, *ranks, *by_rank;
    bool jump;
} Strip;

static Strip strip_of(const Rules *rules, Piece piece) {
    size_t count = piece_width(piece) / 3;
    return (Strip){count, piece.at, piece.at + count, piece.at + 2 * count,
                   ((const StripRules *)rules)->jump};
}

// Rank -1 stands just below the strip.
static Int square_of_rank(Strip strip, int64_t rank) {
    return rank < 0 ? int_of(-1) : strip.squares[strip.by_rank[rank].word];
}

static Int gap_below(Job *job, Strip strip, int64_t rank) {
    return int_plus(job, int_sub(job, square_of_rank(strip, rank), square_of_rank(strip, rank - 1)), -1);
}

static bool is_top_of_pair(Strip strip, int64_t rank) {
    return (strip.count - (size_t)rank) % 2 == 1;
}

// How many free squares the coin can reach.
static Int room_of(Job *job, Strip strip, size_t coin) {
    int64_t rank = strip.ranks[coin].word;
    return strip.jump ? int_plus(job, strip.squares[coin], -rank) : gap_below(job, strip, rank);
}

// How many coins are below the square, or with `among_free` below the free square of that number.
static int64_t coins_below(Job *job, Strip strip, Int square, bool among_free) {
    int64_t low = 0, high = (int64_t)strip.count;
    while (low < high) {
        int64_t middle = (low + high) / 2;
        if (int_less(square_of_rank(strip, middle), among_free ? int_plus(job, square, middle + 1) : square))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Int destination(Job *job, Strip strip, const Move *move) {
    size_t coin = (size_t)move->at[COIN].word;
    if (!strip.jump)
        return int_sub(job, strip.squares[coin], move->at[STEP]);
    Int free_square = int_sub(job, room_of(job, strip, coin), move->at[STEP]);
    return int_plus(job, free_square, coins_below(job, strip, free_square, true));
}

// The inverse, for a free square below the coin.
static Int step_to(Job *job, Strip strip, size_t coin, Int square) {
    return int_plus(job, int_sub(job, strip.squares[coin], square),
                    coins_below(job, strip, square, false) - strip.ranks[coin].word);
}

// ---- The rules

static Rules *compile(Job *job, Datum fields) {
    StripRules *game = JOB_NEW(job, StripRules);
    game->jump = datum_get(fields, "jump").flag;
    game->base = (Rules){.key = &game->jump, .key_size = sizeof game->jump};
    return &game->base;
}

static int coin_order(const void *a, const void *b, void *squares) {
    int64_t first = ((const Int *)a)->word, second = ((const Int *)b)->word;
    int order = int_compare(((const Int *)squares)[first], ((const Int *)squares)[second]);
    return order ? order : (first > second) - (first < second);
}

// Fills in the ranks after the squares.
static Pieces ranked(Job *job, Int *numbers, size_t count) {
    job_charge(job, 200 * count);
    Int *by_rank = numbers + 2 * count;
    for (size_t coin = 0; coin < count; coin++)
        by_rank[coin] = int_of((int64_t)coin);
    qsort_r(by_rank, count, sizeof *by_rank, coin_order, numbers);
    for (size_t rank = 0; rank < count; rank++)
        numbers[count + (size_t)by_rank[rank].word] = int_of((int64_t)rank);
    return pieces_of(numbers, 1, 3 * count);
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum coins = datum_get(fields, "coins");
    if (((const StripRules *)rules)->jump && coins.count > MAX_JUMPING_COINS)
        job_fail(
            job,
            (Fault){
                .code = ERROR_TOO_LARGE, .reason = "items", .pointer = "/coins", .limit = MAX_JUMPING_COINS},
            "\"coins\" has %u items, and with jumps the limit is %d.", coins.count, MAX_JUMPING_COINS);
    Int *numbers = JOB_ARRAY(job, Int, 3 * (size_t)coins.count);
    for (size_t coin = 0; coin < coins.count; coin++)
        numbers[coin] = datum_as_int(coins.items[coin]);
    Pieces pieces = ranked(job, numbers, coins.count);
    Strip strip = strip_of(rules, pieces_get(pieces, 0));
    for (int64_t rank = 1; rank < coins.count; rank++)
        if (int_equal(square_of_rank(strip, rank - 1), square_of_rank(strip, rank)))
            job_fail(job,
                     (Fault){.code = ERROR_BAD_FIELD,
                             .reason = "repeated_item",
                             .pointer = text_format(job, "/coins/%ld", strip.by_rank[rank].word)},
                     "Coins %ld and %ld are both on square %s. \"coins\" lists the square of each coin, and "
                     "a square holds only one.",
                     strip.by_rank[rank - 1].word, strip.by_rank[rank].word,
                     int_brief(job, square_of_rank(strip, rank)));
    return pieces;
}

static Datum show_piece(Job *job, const Rules *rules, Piece piece) {
    return datum_ints(job, piece.at, strip_of(rules, piece).count);
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"coins", show_piece(job, rules, pieces_get(pieces, 0))});
}

// Goes on `steps` moves from the one at hand; false if there are not so many.
static bool advance(Job *job, Strip strip, Int steps, Move *move) {
    Int step = int_add(job, move->at[STEP], steps), first_rank = move->at[FIRST_RANK];
    for (size_t coin = (size_t)move->at[COIN].word; coin < strip.count; coin++) {
        job_charge(job, 10);
        Int room = room_of(job, strip, coin);
        if (!int_less(room, step)) {
            *move = (Move){.at = {[STEP] = step, [COIN] = int_of((int64_t)coin), [FIRST_RANK] = first_rank}};
            return true;
        }
        step = int_sub(job, step, room);
        first_rank = int_add(job, first_rank, room);
    }
    return false;
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    return advance(job, strip_of(rules, piece), int_of(1), move);
}

static void seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move) {
    Int passed = int_add(job, move->at[FIRST_RANK], move->at[STEP]);
    advance(job, strip_of(rules, piece), int_sub(job, int_plus(job, rank, 1), passed), move);
}

static Int count(Job *job, const Rules *rules, Piece piece) {
    Strip strip = strip_of(rules, piece);
    job_charge(job, 10 * strip.count);
    IntTotal total = int_total_create(job);
    for (size_t coin = 0; coin < strip.count; coin++)
        int_total_add(&total, room_of(job, strip, coin));
    return int_total_sum(job, &total);
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Strip strip = strip_of(rules, piece);
    job_charge(job, 3 * strip.count);
    Int *numbers = job_copy(job, piece.at, piece.size, 1);
    numbers[move->at[COIN].word] = destination(job, strip, move);
    return strip.jump ? ranked(job, numbers, strip.count) : pieces_of(numbers, 1, 3 * strip.count);
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return RECORD(job, {"coin", datum_int(move->at[COIN])},
                  {"to", datum_int(destination(job, strip_of(rules, piece), move))});
}

static Proposals propose_for(Job *job, Strip strip, size_t coin, Int to) {
    int64_t below = coins_below(job, strip, to, false);
    if (!int_less(to, strip.squares[coin]))
        return proposals_refuse(job, "coin %zu is on square %s, and can only move down", coin,
                                int_brief(job, strip.squares[coin]));
    if (int_equal(square_of_rank(strip, below), to))
        return proposals_refuse(job, "square %s is not free", int_brief(job, to));
    if (!strip.jump && below != strip.ranks[coin].word)
        return proposals_refuse(job, "coin %zu cannot pass the coin on square %s", coin,
                                int_brief(job, square_of_rank(strip, strip.ranks[coin].word - 1)));
    return proposals_only(
        (Move){.at = {[STEP] = step_to(job, strip, coin, to), [COIN] = int_of((int64_t)coin)}});
}

static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Strip strip = strip_of(rules, piece);
    Datum coin = datum_get(claim, "coin"), to = datum_get(claim, "to");
    if (coin.kind != DATUM_NULL && !int_below(datum_as_int(coin), strip.count))
        return proposals_refuse(job, "there is no coin %s: there are %zu, counted from 0",
                                datum_brief(job, coin), strip.count);
    if (coin.kind != DATUM_NULL && to.kind != DATUM_NULL)
        return propose_for(job, strip, (size_t)coin.word, datum_as_int(to));
    Proposals proposals = {.objection = coin.kind == DATUM_NULL ? "no coin can move to that square"
                                                                : "that coin cannot move"};
    for (int64_t i = 0; i < 2; i++) {
        if (coin.kind != DATUM_NULL) {
            if (int_less(int_of(i), room_of(job, strip, (size_t)coin.word)))
                proposals_add(&proposals, (Move){.at = {[STEP] = int_of(i + 1), [COIN] = int_of(coin.word)}});
            continue;
        }
        size_t rank = (size_t)(coins_below(job, strip, datum_as_int(to), false) + i);
        Proposals one = rank < strip.count
                            ? propose_for(job, strip, (size_t)strip.by_rank[rank].word, datum_as_int(to))
                            : (Proposals){0};
        if (one.count > 0)
            proposals_add(&proposals, one.moves[0]);
    }
    return proposals;
}

// ---- Values

static Value value(Job *job, const Rules *rules, Piece piece) {
    Strip strip = strip_of(rules, piece);
    if (strip.jump)
        return value_finite(welter_value(job, strip.squares, strip.count));
    job_charge(job, 10 * strip.count);
    IntTotal total = int_total_create(job);
    for (int64_t rank = (int64_t)strip.count - 1; rank >= 0; rank -= 2)
        int_total_xor(&total, gap_below(job, strip, rank));
    return value_finite(int_total_nim_sum(job, &total));
}

// The part of the value that the coin's moves change.
static Int share_of(Job *job, Strip strip, size_t coin) {
    int64_t rank = strip.ranks[coin].word;
    return strip.jump ? welter_share(job, strip.squares, strip.count, coin, strip.squares[coin])
                      : gap_below(job, strip, rank + !is_top_of_pair(strip, rank));
}

static Value value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move) {
    Strip strip = strip_of(rules, piece);
    size_t coin = (size_t)move->at[COIN].word;
    Int share = share_of(job, strip, coin), step = move->at[STEP];
    Int changed = strip.jump
                      ? welter_share(job, strip.squares, strip.count, coin, destination(job, strip, move))
                  : is_top_of_pair(strip, strip.ranks[coin].word) ? int_sub(job, share, step)
                                                                  : int_add(job, share, step);
    return value_finite(int_xor(job, before.grundy, int_xor(job, share, changed)));
}

// Each coin has at most one move that XORs `change` into the value. Returns its step, or 0.
static Int step_for(Job *job, Strip strip, size_t coin, Int change) {
    Int share = share_of(job, strip, coin), wanted = int_xor(job, share, change);
    if (strip.jump) {
        Int square = welter_square(job, strip.squares, strip.count, coin, wanted);
        return int_sign(square) < 0 ? int_of(0) : step_to(job, strip, coin, square);
    }
    Int step = is_top_of_pair(strip, strip.ranks[coin].word) ? int_sub(job, share, wanted)
                                                             : int_sub(job, wanted, share);
    return int_sign(step) > 0 && !int_less(room_of(job, strip, coin), step) ? step : int_of(0);
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    Strip strip = strip_of(rules, piece);
    Int change = int_xor(job, value(job, rules, piece).grundy, target);
    IntTotal first_rank = int_total_create(job);
    for (size_t coin = 0; coin < strip.count && !ranks_satisfied(ranks); coin++) {
        job_charge(job, 30);
        JobMark mark = job_mark(job);
        Int step = step_for(job, strip, coin, change), room = room_of(job, strip, coin);
        if (!int_is(step, 0))
            ranks_add(job, ranks, int_add(job, int_total_sum(job, &first_rank), int_plus(job, step, -1)));
        int_total_add(&first_rank, room);
        if (int_is(step, 0))
            job_rewind(job, mark);
    }
    return REACH_LISTED;
}

static Datum explain(Job *job, const Rules *rules, Piece piece, Value found) {
    Strip strip = strip_of(rules, piece);
    const char *total = int_brief(job, found.grundy);
    if (strip.jump) {
        IntTotal squares = int_total_create(job);
        for (size_t coin = 0; coin < strip.count; coin++)
            int_total_xor(&squares, strip.squares[coin]);
        Int of_squares = int_total_nim_sum(job, &squares), of_pairs = int_xor(job, of_squares, found.grundy);
        return formula_step(
            job, "welter",
            text_format(job,
                        "The squares XOR to %s. Each pair of coins at a distance d adds d xor (d - 1), and "
                        "those XOR to %s. Together that gives the value %s.",
                        int_brief(job, of_squares), int_brief(job, of_pairs), total),
            RECORD(job, {"squares_xor", datum_int(of_squares)}, {"pairs_xor", datum_int(of_pairs)}));
    }
    size_t pair_count = (strip.count + 1) / 2;
    Datum pairs = datum_list(job, size_min(pair_count, SHOWN_PAIRS)), gaps = datum_list(job, pairs.count);
    for (int64_t i = 0, rank = (int64_t)strip.count - 1; i < pairs.count; i++, rank -= 2) {
        gaps.items[i] = datum_int(gap_below(job, strip, rank));
        pairs.items[i] = RECORD(job, {"upper", datum_int(strip.by_rank[rank])},
                                {"lower", rank > 0 ? datum_int(strip.by_rank[rank - 1]) : datum_null()},
                                {"gap", gaps.items[i]});
    }
    return formula_step(
        job, "paired_gaps",
        text_format(job,
                    "Pair the coins from the top. Widening the gap in a pair can be answered by closing it "
                    "again, so only those gaps count, as Nim heaps: %s XOR to %s.",
                    datum_brief(job, gaps), total),
        RECORD(job, {"pairs", pairs}, {"pairs_omitted", datum_size(pair_count - pairs.count)}));
}

static const Shape shape_gap = {
    .forms = SHAPE_RECORD,
    .fields =
        (const Field[]){{"upper", &shape_count, true, "An index in coins."},
                        {"lower", &shape_natural_or_null, true, "Another, or null for the end of the strip."},
                        {"gap", &shape_natural, true, "The free squares between them."},
                        {0}}};

static const Formula formulas[] = {
    {"paired_gaps", "The value is the XOR of the gaps within pairs of coins, counted from the top.",
     (const Field[]){{"pairs", SHAPE_LIST_OF(&shape_gap), true, "The top 16."},
                     {"pairs_omitted", &shape_count, true, "How many more there are."},
                     {0}}},
    {"welter", "The value is the XOR of the two numbers.",
     (const Field[]){{"squares_xor", &shape_natural, true, "The XOR of the coins' squares."},
                     {"pairs_xor", &shape_natural, true,
                      "The XOR, over all pairs of coins at a distance d, of d xor (d - 1)."},
                     {0}}},
    {0},
};

const Game game_strip = {
    .name = "strip",
    .route = "/strip",
    .title = "Coins on a strip",
    .summary = "Move one coin down to a free square: the Silver Dollar game without the dollar or, with "
               "jumps, Welter's game.",
    .example = "{\"coins\":[1,4,6,10]}",
    .limits = "1,000,000 coins without jumps and 5,000 with, on squares of up to 10,000 digits.",
    .rule_fields =
        (const Field[]){
            {"jump", &shape_flag, false, "Whether a coin may pass others. By default it may not."}, {0}},
    .position_fields =
        (const Field[]){{"coins", &shape_naturals, true, "The square of each coin, from 0, all different."},
                        {0}},
    .move_fields =
        (const Field[]){{"coin", &shape_natural, false, "The index in coins of the one that moves."},
                        {"to", &shape_natural, false, "Its new square."},
                        {0}},
    .formulas = formulas,
    .piece_kind = PIECE_LIST,
    .compile = compile,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = count,
    .seek = seek,
    .propose = propose,
    .show_piece = show_piece,
    .normal =
        &(const Theory){.value = value, .value_after = value_after, .reaching = reaching, .explain = explain},
};
