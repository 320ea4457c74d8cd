// Fibonacci Nim: take up to a limit, which then becomes the take times a factor, usually 2.
//
// Write the heap as a greedy sum of the heaps that lose as openings. The position loses exactly when the
// smallest term is over the limit (Whinihan; Schwenk). Other Grundy values come from a table.
#include "../heaps.h"
#include "terms.h"

#include "grundy/order.h"
#include "grundy/rows.h"

enum { HEAP, MAX_TAKE }; // a piece's numbers
enum { TABLE_HEAPS = 4096, FIRST_TABLE_HEAPS = 128, EXPLAINED_TERMS = 12, MAX_FACTOR = 100000 };

typedef struct {
    Rules base;
    Openings openings;
    Lease *table;
} FibonacciNim;

static const FibonacciNim *own(const Rules *rules) {
    return (const FibonacciNim *)rules;
}

static Int reply_limit(Job *job, const Rules *rules, Int take) {
    return int_mul(job, take, int_of(own(rules)->openings.factor));
}

// ---- The smallest terms of a heap

typedef struct {
    mpz_ptr ring[EXPLAINED_TERMS];
    size_t kept, count;
} Smallest;

static void keep_term(Job *job, void *context, Int term, Int rest) {
    Smallest *smallest = context;
    int_store(smallest->ring[smallest->count++ % smallest->kept], term);
}

// At most `kept` of them, ascending, and how many terms there are in all.
static Datum smallest_terms(Job *job, const Rules *rules, Int heap, size_t kept, size_t *count) {
    Smallest smallest = {.kept = kept};
    for (size_t i = 0; i < kept; i++)
        smallest.ring[i] = int_scratch(job, int_of(0));
    terms_visit(job, &own(rules)->openings, heap, keep_term, &smallest);
    *count = smallest.count;
    Datum list = datum_list(job, size_min(*count, kept));
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = datum_int(int_from_mpz(job, smallest.ring[(*count - 1 - i) % kept]));
    return list;
}

// The first winning take, or 0.
static Int winning_take(Job *job, const Rules *rules, Piece piece) {
    Datum terms = smallest_terms(job, rules, piece.at[HEAP], 1, &(size_t){0});
    return terms.count == 0 || int_less(piece.at[MAX_TAKE], datum_as_int(terms.items[0]))
               ? int_of(0)
               : datum_as_int(terms.items[0]);
}

// ---- The table: a row for each heap, with a value for each limit up to the heap

static size_t table_index(size_t heap, size_t max_take) {
    return heap * (heap + 1) / 2 + (max_take < heap ? max_take : heap);
}

static size_t table_size(size_t heaps) {
    return table_index(heaps, 0) * sizeof(uint16_t);
}

// Raising the limit by one adds one option, so one running mex gives the whole row.
static void fill_row(uint16_t *values, size_t heap, size_t factor) {
    bool seen[TABLE_HEAPS + 1];
    memset(seen, 0, heap + 1);
    uint16_t least = 0;
    values[table_index(heap, 0)] = 0;
    for (size_t take = 1; take <= heap; take++) {
        seen[values[table_index(heap - take, factor * take)]] = true;
        while (seen[least])
            least++;
        values[table_index(heap, take)] = least;
    }
}

static size_t stage_end(Job *job, const void *openings, size_t from, size_t heap) {
    return size_max(2 * from, FIRST_TABLE_HEAPS);
}

static size_t fill_rows(Job *job, const void *openings, void *values, size_t from, size_t to) {
    for (size_t heap = from; heap < to; heap++) {
        job_charge(job, 4 * heap);
        fill_row(values, heap, ((const Openings *)openings)->factor);
    }
    return to;
}

// ---- The game

static Rules *fibonacci_compile(Job *job, Datum fields) {
    FibonacciNim *game = JOB_NEW(job, FibonacciNim);
    Datum factor = datum_get(fields, "factor");
    openings_open(job, &game->openings, factor.kind == DATUM_NULL ? 2 : (uint32_t)factor.word);
    const char *key = text_format(job, "fibonacci-nim values %u", game->openings.factor);
    game->base = (Rules){.key = key, .key_size = strlen(key)};
    game->table = lease_open(job, key, strlen(key));
    return &game->base;
}

static Pieces position_of(Job *job, Int heap, Int max_take) {
    return pieces_of(job_copy(job, (Int[]){heap, max_take}, 2, sizeof(Int)), 1, 2);
}

static Pieces fibonacci_place(Job *job, const Rules *rules, Datum fields) {
    Int heap = datum_as_int(datum_get(fields, "heap"));
    Datum max_take = datum_get(fields, "max_take");
    Int opening_limit = int_max(int_plus(job, heap, -1), int_of(0));
    return position_of(job, heap, max_take.kind == DATUM_NULL ? opening_limit : datum_as_int(max_take));
}

static Datum fibonacci_show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"heap", datum_int(pieces.numbers[HEAP])},
                  {"max_take", datum_int(pieces.numbers[MAX_TAKE])});
}

static Int fibonacci_count(Job *job, const Rules *rules, Piece piece) {
    return int_min(piece.at[HEAP], piece.at[MAX_TAKE]);
}

static bool fibonacci_next(Job *job, const Rules *rules, Piece piece, Move *move) {
    move->at[0] = int_plus(job, move->at[0], 1);
    return !int_less(fibonacci_count(job, rules, piece), move->at[0]);
}

static Pieces fibonacci_leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return position_of(job, int_sub(job, piece.at[HEAP], move->at[0]), reply_limit(job, rules, move->at[0]));
}

static Datum fibonacci_describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return RECORD(job, {"take", datum_int(move->at[0])});
}

static Value fibonacci_value(Job *job, const Rules *rules, Piece piece) {
    if (!int_below(piece.at[HEAP], TABLE_HEAPS))
        return int_is(winning_take(job, rules, piece), 0) ? value_finite(int_of(0))
                                                          : value_other_than(int_of(0));
    size_t heap = (size_t)piece.at[HEAP].word, max_take = (size_t)fibonacci_count(job, rules, piece).word;
    static const RowKind kind = {table_size, stage_end, fill_rows};
    const uint16_t *values = rows_require(job, own(rules)->table, &kind, &own(rules)->openings, heap);
    return value_finite(int_of(values[table_index(heap, max_take)]));
}

static Finding fibonacci_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    if (!int_is(target, 0))
        return FIND_DECLINED;
    move->at[0] = winning_take(job, rules, piece);
    return int_is(move->at[0], 0) ? FIND_NONE : FIND_FOUND;
}

typedef struct {
    const Rules *rules;
    Int max_take;
    Buffer *takes; // packed, descending
} Takes;

// A take wins when what it leaves has a smallest term over the next limit. The take is then a sum of the
// heap's smallest terms.
static void keep_if_winning(Job *job, void *context, Int term, Int take) {
    const Takes *takes = context;
    if (int_sign(take) > 0 && !int_less(takes->max_take, take) &&
        int_less(reply_limit(job, takes->rules, take), term))
        piece_pack(takes->takes, PIECE_LIST, piece_of(&take, 1));
}

static Reach fibonacci_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    if (!int_is(target, 0))
        return REACH_DECLINED;
    Int heap = piece.at[HEAP];
    Takes found = {rules, piece.at[MAX_TAKE], buffer_create(job)};
    terms_visit(job, &own(rules)->openings, heap, keep_if_winning, &found);
    Piece takes = piece_unpack(
        job, PIECE_LIST, (Packed){BUFFER_ITEMS(found.takes, uint64_t), BUFFER_COUNT(found.takes, uint64_t)});
    for (size_t i = piece_width(takes); i-- > 0;)
        ranks_add(job, ranks, int_plus(job, takes.at[i], -1));
    if (!int_is(heap, 0) && !int_less(piece.at[MAX_TAKE], heap))
        ranks_add(job, ranks, int_plus(job, heap, -1));
    return REACH_LISTED;
}

static Proposals fibonacci_propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Proposals proposals = take_propose(job, rules, piece, claim);
    if (proposals.count > 0 && int_less(piece.at[MAX_TAKE], proposals.moves[0].at[0]))
        return proposals_refuse(job, "at most %s may be taken now, not %s",
                                int_brief(job, piece.at[MAX_TAKE]), int_brief(job, proposals.moves[0].at[0]));
    return proposals;
}

// The heap's smallest terms: the fields of a step, and the sum for its text.
typedef struct {
    Datum fields;
    const char *sum; // NULL for an empty heap
} Terms;

static Terms terms_to_show(Job *job, const Rules *rules, Piece piece, bool losing) {
    size_t count;
    Datum terms = smallest_terms(job, rules, piece.at[HEAP], EXPLAINED_TERMS, &count);
    Terms shown = {.fields = RECORD(job, {"terms", terms}, {"terms_omitted", datum_size(count - terms.count)},
                                    {"max_take", datum_int(piece.at[MAX_TAKE])},
                                    {"is_losing", datum_flag(losing)})};
    if (count == 0)
        return shown;
    const char *sum = datum_brief(job, terms.items[0]);
    for (size_t i = 1; i < terms.count; i++)
        sum = text_format(job, "%s + %s", sum, datum_brief(job, terms.items[i]));
    if (count > terms.count)
        sum = text_format(job, "%s + %zu larger terms", sum, count - terms.count);
    shown.sum = text_format(
        job, "As %s, %s is %s. The smallest term is %s the limit of %s",
        own(rules)->openings.factor == 2 ? "a sum of Fibonacci numbers with no two neighbours"
                                         : "a greedy sum of the heaps that lose as openings",
        int_brief(job, piece.at[HEAP]), sum, losing ? "over" : "within", int_brief(job, piece.at[MAX_TAKE]));
    return shown;
}

static Datum fibonacci_explain(Job *job, const Rules *rules, Piece piece, Value value) {
    bool losing = value_verdict(value) == VERDICT_LOSE;
    Terms terms = terms_to_show(job, rules, piece, losing);
    const char *conclusion =
        losing ? "the heap's value is 0"
               : "the heap's value is not 0: taking that term puts the next over the limit, which leaves 0";
    return formula_step(job, own(rules)->openings.factor == 2 ? "zeckendorf" : "schwenk",
                        terms.sum ? text_format(job, "%s, so %s.", terms.sum, conclusion)
                                  : "The heap is empty, so its value is 0.",
                        terms.fields);
}

// ---- Misère play. Whoever takes the last stone but one wins, so it is normal play without the last.

static Piece without_last(Job *job, Piece piece) {
    return pieces_get(position_of(job, int_plus(job, piece.at[HEAP], -1), piece.at[MAX_TAKE]), 0);
}

static Verdict misere_outcome(Job *job, const Rules *rules, Piece piece) {
    bool is_over = int_is(fibonacci_count(job, rules, piece), 0);
    return !is_over && int_is(winning_take(job, rules, without_last(job, piece)), 0) ? VERDICT_LOSE
                                                                                     : VERDICT_WIN;
}

static Reach misere_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    if (ranks->first_only)
        ranks_add(job, ranks, int_plus(job, winning_take(job, rules, without_last(job, piece)), -1));
    else
        fibonacci_reaching(job, rules, without_last(job, piece), target, ranks);
    return REACH_LISTED;
}

static Datum misere_explain(Job *job, const Rules *rules, Piece piece, Value value) {
    bool losing = value_verdict(value) == VERDICT_LOSE;
    Terms terms = terms_to_show(job, rules, without_last(job, piece), losing);
    const char *finding =
        terms.sum ? text_format(job, "%s, so %s.", terms.sum, losing ? "the heap loses" : "taking it wins")
                  : "Here only the last is left, so the heap loses.";
    return formula_step(
        job, "misere_fibonacci",
        text_format(job,
                    "Whoever takes the last stone but one wins, so misère play goes as normal play "
                    "does with one stone fewer. %s",
                    finding),
        terms.fields);
}

// ---- Description

static Wording fibonacci_wording(Job *job, const Rules *rules, bool misere) {
    const char *rule =
        text_format(job, "(a,b) -> (a-k,%u*k) for k in 1..min(a,b)", own(rules)->openings.factor);
    return (Wording){rule_texts(job, (const char *[]){rule, NULL})};
}

static const Field position_fields[] = {
    {"heap", &shape_natural, true, "The size of the heap."},
    {"max_take", &shape_natural, false,
     "The most that may be taken now. By default all but one, the opening rule."},
    {0},
};

static const Field move_fields[] = {
    {"take", &shape_natural, false, "How many are taken."},
    {0},
};

static const Shape shape_factor = {
    .forms = SHAPE_INTEGER, .expected = "a whole number from 1 to 100,000", .least = 1, .most = MAX_FACTOR};

static const Field term_fields[] = {
    {"terms", &shape_naturals, true, "The smallest 12, ascending."},
    {"terms_omitted", &shape_count, true, "How many larger terms there are."},
    {"max_take", &shape_natural, true, "The most that may be taken now."},
    {"is_losing", &shape_flag, true, "Whether the heap loses when it stands alone."},
    {0},
};

static const Formula formulas[] = {
    {"zeckendorf",
     "The heap is a sum of Fibonacci numbers of which no two are neighbours. It loses if the smallest of "
     "them is over max_take.",
     term_fields},
    {"schwenk",
     "With a factor other than 2, the heap is a greedy sum of the heaps that lose as openings. It loses if "
     "the smallest of them is over max_take.",
     term_fields},
    {"misere_fibonacci", "Misère play goes as normal play does on the heap less 1, whose terms these are.",
     term_fields},
    {0},
};

const Game game_fibonacci_nim = {
    .name = "fibonacci-nim",
    .route = "/fibonacci-nim",
    .title = "Fibonacci Nim",
    .summary = "Take from 1 to max_take from the heap; the opponent may then take up to twice as many, or "
               "factor times as many.",
    .example = "{\"heap\":20}",
    .limits = "Verdict and move for heaps of up to 10,000 digits at factors up to 50, and of 80 digits at "
              "any, under misère play too; Grundy values for losing positions and for "
              "heaps below 4,096.",
    .rule_fields = (const Field[]){{"factor", &shape_factor, false,
                                    "How many times the last take the next may be; 2 by default."},
                                   {0}},
    .position_fields = position_fields,
    .move_fields = move_fields,
    .formulas = formulas,
    .compile = fibonacci_compile,
    .place = fibonacci_place,
    .show = fibonacci_show,
    .next = fibonacci_next,
    .leaves = fibonacci_leaves,
    .describe = fibonacci_describe,
    .count = fibonacci_count,
    .seek = take_seek,
    .slowest = take_slowest,
    .propose = fibonacci_propose,
    .normal = &(const Theory){.value = fibonacci_value,
                              .find_move = fibonacci_find_move,
                              .reaching = fibonacci_reaching,
                              .explain = fibonacci_explain},
    .misere =
        &(const Theory){.outcome = misere_outcome, .explain = misere_explain, .reaching = misere_reaching},
    .tables = &(const Tables){.axes = 2},
    .wording = fibonacci_wording,
};
