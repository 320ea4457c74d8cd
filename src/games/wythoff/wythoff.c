// Wythoff's game: take from one of two heaps, or from both amounts that differ by at most the slack
// (Fraenkel). Outcomes come from the losing pairs at any size. No formula is known for the other Grundy
// values, which come from a table. A move's numbers are its two takes.
#include "../heaps.h"
#include "pairs.h"

#include "grundy/kernels.h"

static Int smaller_of(Piece pair) {
    return int_min(pair.at[0], pair.at[1]);
}

static Int difference_of(Job *job, Piece pair) {
    return int_sub(job, int_max(pair.at[0], pair.at[1]), smaller_of(pair));
}

// ---- Moves

static Move move_of(Int first, Int second) {
    return (Move){.at = {first, second}};
}

// In a move on both heaps, the least that goes with this take from the first.
static Int least_second(Job *job, const Rules *rules, Int first) {
    return int_max(int_sub(job, first, wythoff_of(rules)->slack), int_of(1));
}

static bool wythoff_next(Job *job, const Rules *rules, Piece pair, Move *move) {
    Int first = move->at[0], second = move->at[1], zero = int_of(0);
    bool is_on_both = !int_is(first, 0) && !int_is(second, 0);
    if (int_is(second, 0) && int_less(first, pair.at[0])) {
        *move = move_of(int_plus(job, first, 1), zero);
    } else if (int_less(second, pair.at[1]) &&
               (!is_on_both || int_less(int_sub(job, second, first), wythoff_of(rules)->slack))) {
        *move = move_of(is_on_both ? first : zero, int_plus(job, second, 1));
    } else {
        first = is_on_both ? int_plus(job, first, 1) : int_of(1);
        *move = move_of(first, least_second(job, rules, first));
    }
    return !int_less(pair.at[0], move->at[0]) && !int_less(pair.at[1], move->at[1]);
}

static Int triangle(Job *job, Int side) {
    return int_sign(side) > 0 ? int_shift_right(job, int_mul(job, side, int_plus(job, side, 1)), 1)
                              : int_of(0);
}

// How many takes from 1 to `a` and from 1 to `b` there are in which the first is more than the slack ahead.
static Int takes_ahead(Job *job, const Rules *rules, Int a, Int b) {
    Int side = int_sub(job, a, wythoff_of(rules)->gap);
    return int_sub(job, triangle(job, side), triangle(job, int_sub(job, side, b)));
}

// The rank of the first move on both heaps that takes more than `first` from the first.
static Int rank_past(Job *job, const Rules *rules, Piece pair, Int first) {
    Int second = pair.at[1], on_both = int_min(first, second);
    if (!int_is(wythoff_of(rules)->slack, 0))
        on_both = int_sub(
            job, int_mul(job, first, second),
            int_add(job, takes_ahead(job, rules, first, second), takes_ahead(job, rules, second, first)));
    return int_add(job, int_add(job, pair.at[0], second), on_both);
}

static Int wythoff_count(Job *job, const Rules *rules, Piece pair) {
    return rank_past(job, rules, pair, pair.at[0]);
}

static Int rank_of(Job *job, const Rules *rules, Piece pair, Move move) {
    Int first = move.at[0], second = move.at[1];
    if (int_is(first, 0) || int_is(second, 0))
        return int_plus(job, int_is(second, 0) ? first : int_add(job, pair.at[0], second), -1);
    return int_add(job, rank_past(job, rules, pair, int_plus(job, first, -1)),
                   int_sub(job, second, least_second(job, rules, first)));
}

// The greatest take from the first heap whose moves on both all come before the rank, found bit by bit.
static Int takes_passed(Job *job, const Rules *rules, Piece pair, Int rank, Int rank_on_both) {
    if (int_is(wythoff_of(rules)->slack, 0))
        return rank_on_both;
    mpz_ptr passed = int_scratch(job, int_of(0));
    for (size_t bit = int_bit_length(rank_on_both); bit-- > 0;) {
        JobMark mark = job_mark(job);
        mpz_setbit(passed, bit);
        if (int_less(rank, rank_past(job, rules, pair, int_from_mpz(job, passed))))
            mpz_clrbit(passed, bit);
        job_rewind(job, mark);
    }
    return int_from_mpz(job, passed);
}

static void wythoff_seek(Job *job, const Rules *rules, Piece pair, Int rank, Move *move) {
    Int on_second = int_sub(job, rank, pair.at[0]), on_both = int_sub(job, on_second, pair.at[1]);
    if (int_sign(on_both) < 0) {
        *move = int_sign(on_second) < 0 ? move_of(int_plus(job, rank, 1), int_of(0))
                                        : move_of(int_of(0), int_plus(job, on_second, 1));
        return;
    }
    Int passed = takes_passed(job, rules, pair, rank, on_both), first = int_plus(job, passed, 1);
    *move = move_of(first, int_add(job, least_second(job, rules, first),
                                   int_sub(job, rank, rank_past(job, rules, pair, passed))));
}

static Proposals wythoff_propose(Job *job, const Rules *rules, Piece pair, Datum claim) {
    const Int *takes = datum_as_ints(job, datum_get(claim, "takes"));
    Int slack = wythoff_of(rules)->slack;
    if (int_is(takes[0], 0) && int_is(takes[1], 0))
        return proposals_refuse(job, "a move must take at least 1");
    if (!int_is(takes[0], 0) && !int_is(takes[1], 0) &&
        int_less(slack, difference_of(job, piece_of(takes, 2))))
        return proposals_refuse(job, "a move on both heaps must take %s, not %s and %s",
                                int_is(slack, 0)
                                    ? "equally from them"
                                    : text_format(job, "amounts at most %s apart", int_brief(job, slack)),
                                int_brief(job, takes[0]), int_brief(job, takes[1]));
    for (size_t i = 0; i < 2; i++)
        if (int_less(pair.at[i], takes[i]))
            return (Proposals){.objection = take_objection(job, pair.at[i], takes[i])};
    return proposals_only(move_of(takes[0], takes[1]));
}

// ---- Values

static bool loses(Job *job, const Rules *rules, Piece pair) {
    return int_equal(wythoff_partner(job, wythoff_of(rules)->gap, pair.at[0]), pair.at[1]);
}

static Value wythoff_value(Job *job, const Rules *rules, Piece pair) {
    if (wythoff_in_table(rules, pair))
        return value_finite(int_of(wythoff_tabled_value(job, rules, pair)));
    return loses(job, rules, pair) ? value_finite(int_of(0)) : value_other_than(int_of(0));
}

enum { MAX_WINNING_MOVES = 4 };

// Each heap alone can reach one losing pair. A move on both changes their difference by at most the slack, so
// it can reach only the pairs whose differences are the nearest multiples of the gap. Returns the count, in
// order.
static size_t winning_moves(Job *job, const Rules *rules, Piece pair, bool misere,
                            Move moves[MAX_WINNING_MOVES]) {
    Int (*partner_of)(Job *, Int, Int) = misere ? wythoff_misere_partner : wythoff_partner;
    Int (*smaller_in)(Job *, Int, Int) = misere ? wythoff_misere_smaller : wythoff_smaller;
    Int gap = wythoff_of(rules)->gap, difference = int_sub(job, pair.at[0], pair.at[1]);
    size_t count = 0;
    for (size_t heap = 0; heap < 2; heap++) {
        moves[count] = (Move){0};
        moves[count].at[heap] = int_sub(job, pair.at[heap], partner_of(job, gap, pair.at[1 - heap]));
        count += int_sign(moves[count].at[heap]) > 0;
    }
    Int floor = int_div(job, difference, gap);
    // Of two such pairs, the one further from the diagonal has the larger heaps, and so comes first.
    bool has_two = !int_is(int_mod(job, difference, gap), 0);
    for (int64_t i = 0; i <= has_two; i++) {
        Int n = int_plus(job, floor, int_sign(floor) < 0 ? i : has_two - i);
        Int signed_gap = int_mul(job, n, gap),
            smaller = smaller_in(job, gap, int_sign(n) < 0 ? int_sub(job, int_of(0), n) : n);
        Int first = int_add(job, smaller, int_max(signed_gap, int_of(0)));
        moves[count] = move_of(int_sub(job, pair.at[0], first),
                               int_sub(job, pair.at[1], int_sub(job, first, signed_gap)));
        count += int_sign(moves[count].at[0]) > 0 && int_sign(moves[count].at[1]) > 0;
    }
    return count;
}

static Finding wythoff_find_move(Job *job, const Rules *rules, Piece pair, Int target, Move *move) {
    Move moves[MAX_WINNING_MOVES];
    if (!int_is(target, 0))
        return FIND_DECLINED;
    if (winning_moves(job, rules, pair, false, moves) == 0)
        return FIND_NONE;
    *move = moves[0];
    return FIND_FOUND;
}

static void add_winning_moves(Job *job, const Rules *rules, Piece pair, bool misere, Ranks *ranks) {
    Move moves[MAX_WINNING_MOVES];
    for (size_t i = 0, count = winning_moves(job, rules, pair, misere, moves); i < count; i++)
        ranks_add(job, ranks, rank_of(job, rules, pair, moves[i]));
}

static Reach wythoff_reaching(Job *job, const Rules *rules, Piece pair, Int target, Ranks *ranks) {
    if (!int_is(target, 0))
        return wythoff_in_table(rules, pair) ? REACH_DECLINED : REACH_UNKNOWN;
    add_winning_moves(job, rules, pair, false, ranks);
    return REACH_LISTED;
}

static Datum explain_without_slack(Job *job, Piece pair, Value value) {
    Int difference = difference_of(job, pair), smaller = wythoff_smaller(job, int_of(1), difference);
    Int losing[] = {smaller, int_add(job, smaller, difference)};
    bool loses = int_equal(smaller, smaller_of(pair));
    const char *conclusion = "This is that pair, so its value is 0.";
    if (!loses && value.kind == VALUE_FINITE)
        conclusion = text_format(
            job,
            "This pair is another, so its value is not 0: by mex over its row, column and diagonal it is %s.",
            int_brief(job, value.grundy));
    else if (!loses)
        conclusion = "This pair is another, so its value is not 0, though it is beyond the table.";
    // No move reaches a larger pair, so the one that shares the smaller heap says more.
    const char *text =
        int_less(smaller_of(pair), smaller)
            ? text_format(job,
                          "The pairs of value 0 are (⌊kφ⌋, ⌊kφ⌋ + k), where φ is the golden ratio, and each "
                          "size of heap is in just one. A heap of %s goes with one of %s. %s",
                          int_brief(job, smaller_of(pair)),
                          int_brief(job, wythoff_partner(job, int_of(1), smaller_of(pair))), conclusion)
            : text_format(job,
                          "The heaps differ by %s. The one pair of value 0 with difference k is (⌊kφ⌋, "
                          "⌊kφ⌋ + k), where φ is the golden ratio: here (%s, %s). %s",
                          int_brief(job, difference), int_brief(job, losing[0]), int_brief(job, losing[1]),
                          conclusion);
    return formula_step(job, "wythoff", text,
                        RECORD(job, {"difference", datum_int(difference)},
                               {"losing_pair", datum_ints(job, losing, 2)},
                               {"is_losing", datum_flag(loses)}));
}

static Datum wythoff_explain(Job *job, const Rules *rules, Piece pair, Value value) {
    const Wythoff *game = wythoff_of(rules);
    if (int_is(game->slack, 0))
        return explain_without_slack(job, pair, value);
    Int smaller = smaller_of(pair), partner = wythoff_partner(job, game->gap, smaller);
    Datum losing = datum_ints(job, (Int[]){int_min(smaller, partner), int_max(smaller, partner)}, 2);
    bool is_losing = loses(job, rules, pair);
    const char *text =
        text_format(job,
                    "With a slack of %s, the heaps of the nth pair of value 0 differ by %s times n, and its "
                    "smaller heap is the "
                    "least number in no earlier pair. The one with a heap of %s is %s. This is %s.",
                    int_brief(job, game->slack), int_brief(job, game->gap), int_brief(job, smaller),
                    datum_brief(job, losing),
                    is_losing ? "that pair, so its value is 0" : "another pair, so its value is not 0");
    return formula_step(job, "wythoff_slack", text,
                        RECORD(job, {"slack", datum_int(game->slack)}, {"losing_pair", losing},
                               {"is_losing", datum_flag(is_losing)}));
}

// ---- Misère play, without a slack

static Verdict misere_outcome(Job *job, const Rules *rules, Piece pair) {
    return int_equal(wythoff_misere_partner(job, int_of(1), pair.at[0]), pair.at[1]) ? VERDICT_LOSE
                                                                                     : VERDICT_WIN;
}

// Misère play swaps the values 0 of (0, 0) and (1, 2) with the values 1 of (0, 1) and (2, 2). Any other pair
// can move to both kinds or to neither, so it keeps its mex.
static Temper temper(Job *job, const Rules *rules, Piece pair) {
    bool is_small = int_below(pair.at[0], 3) && int_below(pair.at[1], 3);
    return is_small && pair.at[0].word + pair.at[1].word != 2 ? TEMPER_FICKLE : TEMPER_FIRM;
}

static Reach misere_reaching(Job *job, const Rules *rules, Piece pair, Int target, Ranks *ranks) {
    add_winning_moves(job, rules, pair, true, ranks);
    return REACH_LISTED;
}

static Datum misere_explain(Job *job, const Rules *rules, Piece pair, Value value) {
    Int difference = difference_of(job, pair), smaller = wythoff_misere_smaller(job, int_of(1), difference);
    Datum losing = datum_ints(job, (Int[]){smaller, int_add(job, smaller, difference)}, 2);
    bool is_losing = int_equal(smaller, smaller_of(pair));
    const char *text = text_format(
        job,
        "Under misère play Wythoff's losing pairs (⌊kφ⌋, ⌊kφ⌋ + k) stay, but for (0, 1) and (2, 2) in the "
        "place "
        "of (0, 0) and (1, 2). The one whose heaps differ by %s is %s, and this is %s.",
        int_brief(job, difference), datum_brief(job, losing), is_losing ? "that pair" : "another");
    return formula_step(job, "misere_wythoff", text,
                        RECORD(job, {"difference", datum_int(difference)}, {"losing_pair", losing},
                               {"is_losing", datum_flag(is_losing)}));
}

static const Theory misere_theory = {.outcome = misere_outcome,
                                     .reaching = misere_reaching,
                                     .losing = wythoff_misere_losing,
                                     .explain = misere_explain,
                                     .temper = temper};

// ---- Description

static Rules *wythoff_compile(Job *job, Datum fields) {
    Wythoff *wythoff = JOB_NEW(job, Wythoff);
    wythoff->slack = datum_as_int(datum_get(fields, "slack"));
    wythoff->gap = int_plus(job, wythoff->slack, 1);
    Buffer *key = buffer_create_sized(job, 32);
    buffer_append(key, "wythoff", sizeof "wythoff");
    piece_pack(key, PIECE_TUPLE, piece_of(&wythoff->slack, 1));
    wythoff->base = (Rules){
        .key = key->data, .key_size = key->size, .misere = int_is(wythoff->slack, 0) ? &misere_theory : NULL};
    wythoff->table = lease_open(job, key->data, key->size);
    return &wythoff->base;
}

static Wording wythoff_wording(Job *job, const Rules *rules, bool misere) {
    Int slack = wythoff_of(rules)->slack;
    if (slack.big)
        return (Wording){0};
    const char *on_both =
        int_is(slack, 0)
            ? "(a,b) -> (a-k,b-k) for k in 1..min(a,b)"
            : text_format(job, "(a,b) -> (a-k,b-k-d) let s = %s for d in -s..s for k in 1..a if k+d >= 1",
                          int_text(job, slack));
    return (Wording){rule_texts(job, (const char *[]){"(a,b) -> (a-k,b) for k in 1..a",
                                                      "(a,b) -> (a,b-k) for k in 1..b", on_both, NULL})};
}

static void wythoff_warm(Job *job) {
    const Rules *rules = wythoff_compile(job, datum_null());
    for (int64_t side = WYTHOFF_TABLE_SIDE / 16; side <= WYTHOFF_TABLE_SIDE; side *= 4)
        wythoff_tabled_value(job, rules, piece_of((Int[]){int_of(0), int_of(side - 1)}, 2));
}

static const Field difference_fields[] = {
    {"difference", &shape_natural, true, "Between the two heaps."},
    {"losing_pair", &shape_pair, true, "The smaller heap first."},
    {"is_losing", &shape_flag, true, "Whether the heaps are that pair."},
    {0},
};

static const Formula formulas[] = {
    {"wythoff", "Each difference between the heaps has one losing pair.", difference_fields},
    {"misere_wythoff", "The losing pairs of normal play, with (0, 1) and (2, 2) for (0, 0) and (1, 2).",
     difference_fields},
    {"wythoff_slack", "Each heap is in one losing pair, and the heaps of pair n differ by n(slack + 1).",
     (const Field[]){{"slack", &shape_natural, true, "As in the request."},
                     {"losing_pair", &shape_pair, true,
                      "The one that has the position's smaller heap, in ascending order."},
                     {"is_losing", &shape_flag, true, "Whether the heaps are that pair."},
                     {0}}},
    {0},
};

const Game game_wythoff = {
    .name = "wythoff",
    .route = "/wythoff",
    .title = "Wythoff's game",
    .summary = "Take any positive number from one of two heaps, or the same number from both.",
    .example = "{\"heaps\":[7,10]}",
    .limits = "Verdict and move for heaps of up to 10,000 digits, without a slack under misère play too; "
              "Grundy values for losing pairs and for heaps below 4,096, or below 256 with a slack.",
    .rule_fields = (const Field[]){{"slack", &shape_natural, false,
                                    "By how much the takes from both heaps may differ; 0 by default."},
                                   {0}},
    .position_fields = pair_position_fields,
    .move_fields = pair_move_fields,
    .formulas = formulas,
    .compile = wythoff_compile,
    .place = pair_place,
    .show = heaps_show,
    .next = wythoff_next,
    .leaves = pair_leaves,
    .describe = pair_describe,
    .count = wythoff_count,
    .seek = wythoff_seek,

    .propose = wythoff_propose,
    .normal = &(const Theory){.value = wythoff_value,
                              .find_move = wythoff_find_move,
                              .reaching = wythoff_reaching,
                              .explain = wythoff_explain,
                              .losing = wythoff_losing},
    .tables = &(const Tables){.axes = 2},
    .wording = wythoff_wording,
    .warm = wythoff_warm,
};
