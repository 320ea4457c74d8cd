// Fibonacci Nim: take up to a limit, which then becomes twice the take.
//
// Write the heap as a sum of Fibonacci numbers with no two neighbours (Zeckendorf). The position loses
// exactly when the smallest term is over the limit (Whinihan). Other Grundy values come from a table.
#include "heaps.h"

#include "grundy/buffer.h"
#include "grundy/cache.h"

enum { HEAP, MAX_TAKE }; // a piece's numbers
enum { TABLE_HEAPS = 4096, FIRST_TABLE_HEAPS = 128, EXPLAINED_TERMS = 12 };

// ---- Zeckendorf's terms, from the largest down

typedef struct {
    mpz_ptr term;     // the term last found
    mpz_ptr previous; // the Fibonacci number below it
    mpz_ptr rest;     // the sum of the terms to come
} Terms;

static Terms terms_of(Job *job, Int n) {
    Terms terms = {int_scratch(job, int_of(0)), int_scratch(job, int_of(0)), int_scratch(job, n)};
    // Fibonacci numbers gain more than two bits in three steps, so this one is above n.
    mpz_fib2_ui(terms.term, terms.previous, int_bit_length(n) * 3 / 2 + 4);
    return terms;
}

static bool terms_next(Job *job, Terms *terms) {
    if (mpz_sgn(terms->rest) == 0)
        return false;
    while (mpz_cmp(terms->term, terms->rest) > 0) {
        job_charge(job, 15 + mpz_size(terms->term));
        mpz_sub(terms->term, terms->term, terms->previous);
        mpz_swap(terms->term, terms->previous);
    }
    mpz_sub(terms->rest, terms->rest, terms->term);
    return true;
}

static Int smallest_term(Job *job, Int n) {
    Terms terms = terms_of(job, n);
    while (terms_next(job, &terms))
        continue;
    return int_from_mpz(job, terms.term);
}

static bool loses(Job *job, Piece piece) {
    JobMark mark = job_mark(job);
    bool losing =
        int_is(piece.at[HEAP], 0) || int_less(piece.at[MAX_TAKE], smallest_term(job, piece.at[HEAP]));
    job_rewind(job, mark);
    return losing;
}

// ---- The table: a row for each heap, with a value for each limit up to the heap

typedef struct {
    Rules base;
    Lease *lease;
} FibonacciNim;

typedef struct {
    size_t heaps;
    uint8_t values[]; // a value is at most 2·sqrt(heap) + 2
} Table;

static size_t table_index(size_t heap, size_t max_take) {
    return heap * (heap + 1) / 2 + (max_take < heap ? max_take : heap);
}

static bool table_covers(const void *table, void *heap) {
    return *(size_t *)heap < ((const Table *)table)->heaps;
}

// Raising the limit by one adds one option, so one running mex gives the whole row.
static void fill_row(uint8_t *values, size_t heap) {
    bool seen[UINT8_MAX + 1] = {0};
    uint8_t least = 0;
    values[table_index(heap, 0)] = 0;
    for (size_t take = 1; take <= heap; take++) {
        seen[values[table_index(heap - take, 2 * take)]] = true;
        while (seen[least])
            least++;
        values[table_index(heap, take)] = least;
    }
}

static void table_double(Job *job, Lease *lease, const void *smaller, void *heap) {
    const Table *old = smaller;
    size_t from = old ? old->heaps : 0, to = old ? 2 * old->heaps : FIRST_TABLE_HEAPS;
    size_t size = sizeof(Table) + table_index(to, 0);
    Table *table = lease_draft(job, lease, size);
    if (old)
        memcpy(table->values, old->values, table_index(from, 0));
    for (table->heaps = from; table->heaps < to; table->heaps++) {
        job_charge(job, 4 * table->heaps);
        fill_row(table->values, table->heaps);
    }
    lease_publish(lease, size, to);
}

// ---- The game

static Rules *fibonacci_compile(Job *job, Datum fields) {
    static const char key[] = "fibonacci-nim";
    FibonacciNim *game = JOB_NEW(job, FibonacciNim);
    *game = (FibonacciNim){.base = {.key = key, .key_size = sizeof key},
                           .lease = lease_open(job, key, sizeof key)};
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
    return position_of(job, int_sub(job, piece.at[HEAP], move->at[0]), int_shift_left(job, move->at[0], 1));
}

static Datum fibonacci_describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    return RECORD(job, {"take", datum_int(move->at[0])});
}

static Value fibonacci_value(Job *job, const Rules *rules, Piece piece) {
    if (!int_below(piece.at[HEAP], TABLE_HEAPS))
        return loses(job, piece) ? value_finite(int_of(0)) : value_other_than(int_of(0));
    size_t heap = (size_t)piece.at[HEAP].word, max_take = (size_t)fibonacci_count(job, rules, piece).word;
    Need need = {.covers = table_covers, .grow = table_double, .context = &heap};
    const Table *table = lease_require(job, ((const FibonacciNim *)rules)->lease, need);
    return value_finite(int_of(table->values[table_index(heap, max_take)]));
}

// A take wins when what it leaves has a smallest term over twice the take. The take's own terms are then
// all below that term's neighbour, so the take is a sum of the heap's smallest terms.
static void add_winning_takes(Job *job, Piece piece, Ranks *ranks) {
    Buffer *takes = buffer_create(job);
    *BUFFER_PUSH(takes, Int) = piece.at[HEAP];
    Terms terms = terms_of(job, piece.at[HEAP]);
    mpz_ptr reply_limit = int_scratch(job, int_of(0));
    while (terms_next(job, &terms)) {
        mpz_mul_2exp(reply_limit, terms.rest, 1);
        if (mpz_sgn(terms.rest) > 0 && mpz_cmp(terms.term, reply_limit) > 0) {
            Int take = int_from_mpz(job, terms.rest);
            *BUFFER_PUSH(takes, Int) = take;
        }
    }
    for (size_t i = BUFFER_COUNT(takes, Int);
         i-- > 0 && !int_less(piece.at[MAX_TAKE], BUFFER_ITEMS(takes, Int)[i]);)
        ranks_add(job, ranks, int_plus(job, BUFFER_ITEMS(takes, Int)[i], -1));
}

static Finding fibonacci_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    if (!int_is(target, 0))
        return FIND_DECLINED;
    if (int_is(piece.at[HEAP], 0))
        return FIND_NONE;
    move->at[0] = smallest_term(job, piece.at[HEAP]);
    return int_less(piece.at[MAX_TAKE], move->at[0]) ? FIND_NONE : FIND_FOUND;
}

static Reach fibonacci_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    if (!int_is(target, 0))
        return REACH_DECLINED;
    if (!int_is(piece.at[HEAP], 0))
        add_winning_takes(job, piece, ranks);
    return REACH_LISTED;
}

static Proposals fibonacci_propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Proposals proposals = take_propose(job, rules, piece, claim);
    if (proposals.count > 0 && int_less(piece.at[MAX_TAKE], proposals.moves[0].at[0]))
        return proposals_refuse(job, "at most %s may be taken now, not %s",
                                int_brief(job, piece.at[MAX_TAKE]), int_brief(job, proposals.moves[0].at[0]));
    return proposals;
}

// The smallest terms of n, ascending, and how many terms there are in all.
static Datum smallest_terms(Job *job, Int n, size_t *count) {
    mpz_ptr ring[EXPLAINED_TERMS];
    for (size_t i = 0; i < EXPLAINED_TERMS; i++)
        ring[i] = int_scratch(job, int_of(0));
    Terms terms = terms_of(job, n);
    for (*count = 0; terms_next(job, &terms); ++*count)
        mpz_set(ring[*count % EXPLAINED_TERMS], terms.term);
    Datum list = datum_list(job, *count < EXPLAINED_TERMS ? *count : EXPLAINED_TERMS);
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = datum_int(int_from_mpz(job, ring[(*count - 1 - i) % EXPLAINED_TERMS]));
    return list;
}

static Datum fibonacci_explain(Job *job, const Rules *rules, Piece piece, Value value) {
    size_t count;
    Datum terms = smallest_terms(job, piece.at[HEAP], &count);
    bool losing = value_verdict(value) == VERDICT_LOSE;
    const char *text = "The heap is empty, so its value is 0.";
    if (count > 0) {
        const char *sum = datum_brief(job, terms.items[0]);
        for (size_t i = 1; i < terms.count; i++)
            sum = text_format(job, "%s + %s", sum, datum_brief(job, terms.items[i]));
        if (count > terms.count)
            sum = text_format(job, "%s + %zu larger terms", sum, count - terms.count);
        text = text_format(
            job,
            "As a sum of Fibonacci numbers with no two neighbours, %s is %s. The smallest term is %s the "
            "limit of %s, so %s.",
            int_brief(job, piece.at[HEAP]), sum, losing ? "over" : "within",
            int_brief(job, piece.at[MAX_TAKE]),
            losing ? "the heap loses: its value is 0"
                   : "taking it wins this heap: the next term is then out of the other player's reach");
    }
    return formula_step(job, "zeckendorf", text,
                        RECORD(job, {"terms", terms}, {"terms_omitted", datum_size(count - terms.count)},
                               {"max_take", datum_int(piece.at[MAX_TAKE])},
                               {"is_losing", datum_flag(losing)}));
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

static const Formula formulas[] = {
    {"zeckendorf",
     "The heap is a sum of Fibonacci numbers of which no two are neighbours. It loses if the smallest of "
     "them is over max_take.",
     (const Field[]){{"terms", &shape_naturals, true, "The smallest 12, ascending."},
                     {"terms_omitted", &shape_count, true, "How many larger terms there are."},
                     {"max_take", &shape_natural, true, "The most that may be taken now."},
                     {"is_losing", &shape_flag, true, "Whether the heap loses when it stands alone."},
                     {0}}},
    {0},
};

const Game game_fibonacci_nim = {
    .name = "fibonacci-nim",
    .route = "/fibonacci-nim",
    .title = "Fibonacci Nim",
    .summary = "Take from 1 to max_take from the heap; the opponent may then take up to twice as many.",
    .example = "{\"heap\":20}",
    .limits = "Verdict and move for heaps of up to 10,000 digits; Grundy values for losing positions and for "
              "heaps below 4,096.",
    .position_fields = position_fields,
    .move_fields = move_fields,
    .formulas = formulas,
    .compile = fibonacci_compile,
    .place = fibonacci_place,
    .show = fibonacci_show,
    .next = fibonacci_next,
    .leaves = fibonacci_leaves,
    .describe = fibonacci_describe,
    .find_move = fibonacci_find_move,
    .value = fibonacci_value,
    .count = fibonacci_count,
    .seek = take_seek,
    .reaching = fibonacci_reaching,
    .slowest = take_slowest,
    .propose = fibonacci_propose,
    .explain = fibonacci_explain,
    .tables = &(const Tables){.axes = 2},
};
