// Moore's Nim: take any amounts from at least one heap and at most k.
#include "moore.h"

#include "grundy/bits.h"
#include "grundy/order.h"

enum { MAX_COUNT_BITS = 1 << 17, MAX_COUNT_PRODUCTS = 1 << 24 };

static Rules *compile(Job *job, Datum fields) {
    Moore *game = JOB_NEW(job, Moore);
    game->k = datum_as_int(datum_get(fields, "k"));
    game->reach = int_below(game->k, INT32_MAX) ? (size_t)game->k.word : INT32_MAX;
    game->base = (Rules){.key = &game->reach, .key_size = sizeof game->reach};
    return &game->base;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum heaps = datum_get(fields, "heaps");
    return pieces_of(datum_as_ints(job, heaps), 1, heaps.count);
}

// Counts up in the last heap that can give more without the move touching too many.
static bool next(Job *job, const Rules *rules, Piece heaps, Move *move) {
    size_t count = piece_width(heaps), last = count;
    job_charge(job, 4 * count);
    for (size_t i = 0, touched = 0; i < count && touched < moore_reach(rules); i++) {
        Int take = move->payload.at ? move->payload.at[i] : int_of(0);
        last = int_less(take, heaps.at[i]) ? i : last;
        touched += !int_is(take, 0);
    }
    if (last == count)
        return false;
    Int *takes = JOB_ZEROS(job, Int, count);
    if (move->payload.at)
        memcpy(takes, move->payload.at, (last + 1) * sizeof *takes);
    takes[last] = int_plus(job, takes[last], 1);
    *move = moore_move(takes, count);
    return true;
}

static Pieces leaves(Job *job, const Rules *rules, Piece heaps, const Move *move) {
    job_charge(job, 2 * piece_width(heaps));
    Pieces after = pieces_create(job, 1, piece_width(heaps));
    for (size_t i = 0; i < piece_width(heaps); i++)
        after.numbers[i] =
            int_is(move->payload.at[i], 0) ? heaps.at[i] : int_sub(job, heaps.at[i], move->payload.at[i]);
    return after;
}

static Datum describe(Job *job, const Rules *rules, Piece heaps, const Move *move) {
    return RECORD(job, {"takes", datum_ints(job, move->payload.at, piece_width(heaps))});
}

// ways[j] counts the moves that touch j of the heaps so far.
static Int count(Job *job, const Rules *rules, Piece heaps) {
    size_t width = piece_width(heaps), most = size_min(width, moore_reach(rules));
    size_t bits = most * (ints_bit_length(heaps.at, width) + bits_length(width));
    if (bits > MAX_COUNT_BITS || width * most * (1 + bits / 1024) > MAX_COUNT_PRODUCTS)
        moves_past_counting(job);
    Buffer *room = buffer_create(job);
    Int *ways = JOB_ZEROS(job, Int, most + 1), total = int_of(0);
    ways[0] = int_of(1);
    JobMark mark = job_mark(job);
    for (size_t i = 0; i < width; i++) {
        job_charge(job, 5 * most);
        for (size_t j = most; j > 0; j--)
            ways[j] = int_add(job, ways[j], int_mul(job, ways[j - 1], heaps.at[i]));
        int_rewind_keeping(job, mark, room, ways, most + 1);
    }
    for (size_t j = 1; j <= most; j++)
        total = int_add(job, total, ways[j]);
    return total;
}

static Proposals propose(Job *job, const Rules *rules, Piece heaps, Datum claim) {
    Datum given = datum_get(claim, "takes");
    if (given.count != piece_width(heaps))
        return proposals_refuse(job, "\"takes\" needs an entry for each of the %zu heaps, and has %u",
                                piece_width(heaps), given.count);
    const Int *takes = datum_as_ints(job, given);
    size_t touched = 0;
    for (size_t i = 0; i < given.count; i++) {
        if (int_less(heaps.at[i], takes[i]))
            return (Proposals){.objection = take_objection(job, heaps.at[i], takes[i])};
        touched += !int_is(takes[i], 0);
    }
    if (touched == 0)
        return proposals_refuse(job, "a move must take at least 1");
    if (touched > moore_reach(rules))
        return proposals_refuse(job, "it takes from %zu heaps, and k is %zu", touched, moore_reach(rules));
    return proposals_only(moore_move(takes, given.count));
}

// The order of the heaps does not matter to a search, nor do empty ones.
static void reduce(Job *job, const Rules *rules, Piece heaps, Reduction *reduction) {
    Int *sorted = JOB_ARRAY(job, Int, piece_width(heaps));
    size_t kept = 0;
    for (size_t i = 0; i < piece_width(heaps); i++)
        if (!int_is(heaps.at[i], 0))
            sorted[kept++] = heaps.at[i];
    ints_sort(job, sorted, kept, 1);
    reduction_add_form(reduction, piece_pack(reduction->words, PIECE_LIST, piece_of(sorted, kept)));
}

#define MODULUS_FIELD \
    { "modulus", &shape_natural, true, "k + 1." }

static const Formula formulas[] = {
    {"moore",
     "The position loses exactly when each binary column of the heaps sums to a multiple of the modulus.",
     (const Field[]){
         MODULUS_FIELD,
         {"sums", &shape_counts, true, "At most 64 columns, from the highest shown down to low_bit."},
         {"low_bit", &shape_count, true, "0 unless a heap has more than 64 bits."},
         {"high_bit", &shape_natural_or_null, true,
          "The highest column whose sum is not a multiple; null if there is none."},
         {"value_terms", &shape_one_spare, true,
          "For a value above 0 of k + 1 heaps, else null. It is u if m < z, else z − 1 + (m − z) mod (y + "
          "1)."},
         {0}}},
    {"misere_moore",
     "With no larger heap, it loses when the heaps of 1 are 1 more than a multiple of the modulus. With 1 to "
     "k larger heaps it wins.",
     (const Field[]){MODULUS_FIELD,
                     {"large_heaps", &shape_count, true, "How many heaps are above 1."},
                     {"single_heaps", &shape_count, true, "How many heaps are 1."},
                     {0}}},
    {0},
};

const Game game_moore = {
    .name = "moore",
    .route = "/moore",
    .title = "Moore's Nim",
    .summary = "Take any amounts from at least one heap and at most k.",
    .example = "{\"k\":2,\"heaps\":[3,5,6,7]}",
    .limits =
        "Verdict and move for 1,000,000 heaps of up to 10,000 digits, under misère play too. Grundy "
        "values for losing positions, for k = 1, where at most k + 1 heaps are not empty, and where the "
        "product of all (heap + 1) is at most 10,000.",
    .rule_fields =
        (const Field[]){{"k", &shape_positive, true, "The most heaps that one move may take from."}, {0}},
    .position_fields = heaps_position_fields,
    .move_fields =
        (const Field[]){{"takes", &shape_naturals, false, "How many are taken from each heap."}, {0}},
    .formulas = formulas,
    .piece_kind = PIECE_LIST,
    .compile = compile,
    .place = place,
    .show = heaps_show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .count = count,
    .propose = propose,
    .search = &(const SearchHints){.reduce = reduce},
    .normal = &(const Theory){.outcome = columns_outcome,
                              .value = moore_value,
                              .value_after = moore_value_after,
                              .find_move = moore_find_move,
                              .explain = columns_explain},
    .misere = &moore_misere,
};
