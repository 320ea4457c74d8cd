// Euclid: take a positive multiple of one heap from the other.
//
// Play follows Euclid's algorithm. If the larger heap holds the smaller q times, a move leaves it j < q
// times. At j = 0 the next quotient begins, with some value v. The other j take the other values in order, so
// the value at j is j - 1 up to v, and j above it (Lengyel; Cairns, Ho and Lengyel). A move's numbers are its
// two takes.
#include "heaps.h"

#include "grundy/order.h"

enum { SHOWN_QUOTIENTS = 32 };

typedef struct {
    Rules base;
    bool ends_equal;
} Euclid;

static Rules *compile(Job *job, Datum fields) {
    Euclid *game = JOB_NEW(job, Euclid);
    Datum ends_at = datum_get(fields, "ends_at");
    game->ends_equal = ends_at.kind == DATUM_TEXT && strcmp(ends_at.text, "equal") == 0;
    game->base = (Rules){.key = &game->ends_equal, .key_size = sizeof game->ends_equal};
    return &game->base;
}

static bool ends_equal(const Rules *rules) {
    return ((const Euclid *)rules)->ends_equal;
}

// How many moves take from this heap.
static Int moves_from(Job *job, const Rules *rules, Piece pair, size_t heap) {
    if (int_is(pair.at[0], 0) || int_is(pair.at[1], 0))
        return int_of(0);
    return int_div(job, int_plus(job, pair.at[heap], -ends_equal(rules)), pair.at[1 - heap]);
}

static Int count(Job *job, const Rules *rules, Piece pair) {
    return int_add(job, moves_from(job, rules, pair, 0), moves_from(job, rules, pair, 1));
}

static void seek(Job *job, const Rules *rules, Piece pair, Int rank, Move *move) {
    Int from_first = moves_from(job, rules, pair, 0);
    size_t heap = !int_less(rank, from_first);
    *move = (Move){0};
    move->at[heap] =
        int_mul(job, int_plus(job, heap ? int_sub(job, rank, from_first) : rank, 1), pair.at[1 - heap]);
}

static bool next(Job *job, const Rules *rules, Piece pair, Move *move) {
    for (size_t heap = !int_is(move->at[1], 0); heap < 2 && !int_is(pair.at[1 - heap], 0);
         move->at[heap++] = int_of(0)) {
        move->at[heap] = int_add(job, move->at[heap], pair.at[1 - heap]);
        if (int_compare(pair.at[heap], move->at[heap]) >= ends_equal(rules))
            return true;
    }
    return false;
}

static Proposals propose(Job *job, const Rules *rules, Piece pair, Datum claim) {
    const Int *takes = datum_as_ints(job, datum_get(claim, "takes"));
    size_t heap = int_is(takes[0], 0);
    if (!int_is(takes[1 - heap], 0))
        return proposals_refuse(job, "a move takes from only one heap");
    const char *objection = take_objection(job, pair.at[heap], takes[heap]);
    if (objection)
        return (Proposals){.objection = objection};
    if (int_is(pair.at[1 - heap], 0) || !int_is(int_mod(job, takes[heap], pair.at[1 - heap]), 0))
        return proposals_refuse(job, "%s is not a multiple of the other heap, %s",
                                int_brief(job, takes[heap]), int_brief(job, pair.at[1 - heap]));
    if (ends_equal(rules) && int_equal(takes[heap], pair.at[heap]))
        return proposals_refuse(job, "a heap may not be emptied when the game ends at equal heaps");
    return proposals_only((Move){.at = {takes[0], takes[1]}});
}

// ---- Values

// The quotients, and the value at the start of each. One more value, 0, ends the list.
typedef struct {
    Int *quotients, *values;
    size_t count;
} Descent;

static Descent descent_of(Job *job, const Rules *rules, Piece pair) {
    Int larger = int_max(pair.at[0], pair.at[1]), smaller = int_min(pair.at[0], pair.at[1]);
    size_t most = 2 + 3 * int_bit_length(smaller) / 2; // consecutive Fibonacci numbers take longest
    Descent descent = {JOB_ARRAY(job, Int, most), JOB_ARRAY(job, Int, most + 1)};
    // In place, since all the remainders together would take the square of the heaps' room.
    mpz_ptr dividend = int_scratch(job, larger), divisor = int_scratch(job, smaller),
            quotient = int_scratch(job, int_of(0));
    for (; mpz_sgn(divisor) > 0; mpz_swap(dividend, divisor)) {
        job_charge(job, 30 + mpz_size(dividend));
        mpz_tdiv_qr(quotient, dividend, dividend, divisor);
        mpz_sub_ui(quotient, quotient, ends_equal(rules) && mpz_sgn(dividend) == 0);
        descent.quotients[descent.count++] = int_from_mpz(job, quotient);
    }
    descent.values[descent.count] = int_of(0);
    for (size_t i = descent.count; i-- > 0;) {
        Int times = descent.quotients[i];
        descent.values[i] =
            int_plus(job, times, -(int_sign(times) > 0 && !int_less(descent.values[i + 1], times)));
    }
    return descent;
}

static Value value(Job *job, const Rules *rules, Piece pair) {
    return value_finite(descent_of(job, rules, pair).values[0]);
}

// Play is forced unless some quotient is 2 or more. The last such can move to both 0 and 1, which makes it
// firm, and so is all before it.
static Temper temper(Job *job, const Rules *rules, Piece pair) {
    Descent descent = descent_of(job, rules, pair);
    return ints_bit_length(descent.quotients, descent.count) < 2 ? TEMPER_FICKLE : TEMPER_FIRM;
}

static Reach reaching(Job *job, const Rules *rules, Piece pair, Int target, Ranks *ranks) {
    Descent descent = descent_of(job, rules, pair);
    if (descent.count == 0)
        return REACH_LISTED;
    int order = int_compare(target, descent.values[1]);
    Int left = order == 0 ? int_of(0) : int_plus(job, target, order < 0);
    // From equal heaps, either may be emptied.
    if (int_less(left, descent.quotients[0]))
        ranks_add_span(job, ranks, int_plus(job, int_sub(job, descent.quotients[0], left), -1),
                       int_of(1 + int_equal(pair.at[0], pair.at[1])));
    return REACH_LISTED;
}

static Datum explain(Job *job, const Rules *rules, Piece pair, Value found) {
    Descent descent = descent_of(job, rules, pair);
    size_t shown = size_min(descent.count, SHOWN_QUOTIENTS);
    Datum quotients = datum_ints(job, descent.quotients, shown),
          values = datum_ints(job, descent.values, shown + 1);
    const char *text =
        descent.count == 0
            ? "A heap is empty, so there is no move, and the value is 0."
            : text_format(job,
                          "Euclid's algorithm gives the quotients %s%s. From the last back, starting with 0, "
                          "a quotient q turns the value v into q - 1 if 0 < q <= v, and otherwise into q. "
                          "That ends with the value %s.",
                          datum_brief(job, quotients),
                          ends_equal(rules) ? ", the last made 1 less since no heap is emptied" : "",
                          int_brief(job, found.grundy));
    return formula_step(job, "euclid", text,
                        RECORD(job, {"quotients", quotients},
                               {"quotients_omitted", datum_size(descent.count - shown)}, {"values", values}));
}

// Unequal heaps lose exactly when the larger is less than φ times the smaller (Cole and Davie), and ⌊φm⌋ is
// the smaller heap of Wythoff's losing pair with the difference m. Misère play differs only at fickle pairs.
// If heaps may be emptied, those have an empty heap or equal ones; otherwise they are all the multiples of
// neighbouring Fibonacci numbers, for which no automaton is known.
static Wording wording(Job *job, const Rules *rules, bool misere) {
    const char *is_close = "any(lose(x, x + min(a, b)) for x in max(a, b)..2 * min(a, b))";
    if (misere && ends_equal(rules))
        return (Wording){0};
    return (Wording){.losing = text_format(job, "min(a, b) %s%s",
                                           misere              ? "> 0 && "
                                           : ends_equal(rules) ? "== 0 || "
                                                               : "== 0 || a != b && ",
                                           is_close),
                     .helper = "wythoff"};
}

static const Shape shape_ending = {.forms = SHAPE_KEYWORD,
                                   .expected = "\"zero\" or \"equal\"",
                                   .keywords = (const char *const[]){"zero", "equal", NULL}};

static const Formula formulas[] = {
    {"euclid",
     "From the last quotient back, q turns the value v into q - 1 if 0 < q <= v, and otherwise into q.",
     (const Field[]){
         {"quotients", &shape_naturals, true,
          "The first 32 of Euclid's algorithm. If the game ends at equal heaps, the last of all is 1 less."},
         {"quotients_omitted", &shape_count, true, "How many more there are."},
         {"values", &shape_naturals, true,
          "The value at each of those quotients, and then the one after them."},
         {0}}},
    {0},
};

const Game game_euclid = {
    .name = "euclid",
    .route = "/euclid",
    .title = "Euclid",
    .summary = "Take a positive multiple of one heap from the other.",
    .example = "{\"heaps\":[25,7]}",
    .limits = "Value and move for heaps of up to 10,000 digits.",
    .rule_fields = (const Field[]){{"ends_at", &shape_ending, false,
                                    "With zero, the default, a heap may be emptied; with equal it may not."},
                                   {0}},
    .position_fields = pair_position_fields,
    .move_fields = pair_move_fields,
    .formulas = formulas,
    .compile = compile,
    .place = pair_place,
    .show = heaps_show,
    .next = next,
    .leaves = pair_leaves,
    .describe = pair_describe,
    .count = count,
    .seek = seek,
    .propose = propose,
    .normal = &(const Theory){.value = value, .reaching = reaching, .explain = explain},
    .misere = &(const Theory){.temper = temper},
    .tables = &(const Tables){.axes = 2},
    .wording = wording,
};
