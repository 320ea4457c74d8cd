// Take-and-break games: their values, and the moves that reach a value, from the sequence of single heaps.
#include "octal.h"
#include "misere.h"

// The code 0.[3] has Nim's moves in Nim's order, so the shortcuts that speak of ranks and values serve it.
extern const Game game_nim;

static size_t extend(Job *job, const void *code, uint16_t *values, size_t from, size_t to) {
    return octal_extend(job, code, values, from, to);
}

static size_t extend_wide(Job *job, const void *code, uint16_t *values, size_t from, size_t to) {
    return octal_extend_unsplit(job, code, (void *)values, from, to);
}

static OctalKind kind_of(const OctalCode *code) {
    if (code->cycle && code->length == 2 && code->digits[1] == (LEAVES_NONE | LEAVES_ONE) &&
        code->digits[0] <= LEAVES_TWO)
        return code->digits[0] ? OCTAL_LASKER : OCTAL_NIM;
    return code->cycle && octal_bits_from(code, 0) < LEAVES_TWO ? OCTAL_WIDE_TABLE : OCTAL_TABLE;
}

// As SequenceSource.quick_heap, from timings of the slowest codes of each kind.
static size_t quick_heap(const OctalCode *code) {
    size_t in_three = 0;
    for (size_t take = 0; take < code->length; take++)
        in_three += (code->digits[take] & LEAVES_THREE) != 0;
    if (in_three > 0)
        return in_three == 1 ? 10000 : 5000;
    return code->cycle && octal_bits_from(code, 0) & LEAVES_TWO ? 30000 : 0;
}

static SequenceSource source_of(const Octal *octal) {
    const OctalCode *code = &octal->code;
    unsigned bits = octal_bits_from(code, 0);
    bool is_wide = octal->kind == OCTAL_WIDE_TABLE;
    return (SequenceSource){.key = octal->base.key,
                            .key_size = octal->base.key_size,
                            .extend = is_wide ? extend_wide : extend,
                            .rules = code,
                            .proof = code->unequal || code->cycle ? PROOF_NONE
                                     : bits & LEAVES_THREE        ? PROOF_SPLITS_IN_THREE
                                                                  : PROOF_SPLITS,
                            .reach = code->length - 1,
                            .quick_heap = quick_heap(code),
                            .last_heap = is_wide ? table_limit_in_32_bits() : 0,
                            .is_wide = is_wide};
}

static Rules *octal_compile(Job *job, Datum fields) {
    Octal *octal = JOB_NEW(job, Octal);
    octal_parse(job, datum_get(fields, "code").text, octal);
    const OctalCode *code = &octal->code;
    Buffer *key = buffer_create_sized(job, sizeof "octal" + 3 + code->length);
    buffer_append(key, "octal", sizeof "octal");
    buffer_append(key, (uint8_t[]){code->unequal, (uint8_t)code->cycle}, 2);
    buffer_append(key, code->digits, code->length);
    octal->base = (Rules){.key = key->data, .key_size = key->size};
    octal->kind = kind_of(code);
    if (octal->kind == OCTAL_TABLE || octal->kind == OCTAL_WIDE_TABLE)
        octal->sequence = sequence_open(job, source_of(octal));
    return &octal->base;
}

static const Octal *octal_of(const Rules *rules) {
    return (const Octal *)rules;
}

static Value octal_value(Job *job, const Rules *rules, Piece piece) {
    const Octal *octal = octal_of(rules);
    Int heap = piece.at[0];
    if (!octal->sequence)
        return value_finite(octal->kind == OCTAL_LASKER ? lasker_value(job, heap) : heap);
    const SequenceTable *table = sequence_require(job, octal->sequence, heap);
    if (octal->kind == OCTAL_WIDE_TABLE)
        return value_finite(int_of(sequence_wide_values(table)[heap.word]));
    return value_finite(int_of(table->values[sequence_reduce(job, table, heap)]));
}

static Reach octal_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    const Octal *octal = octal_of(rules);
    Int heap = piece.at[0];
    if (octal->kind == OCTAL_NIM)
        return game_nim.reaching(job, rules, piece, target, ranks);
    if (octal->kind == OCTAL_LASKER) {
        lasker_reaching(job, heap, target, ranks);
        return REACH_LISTED;
    }
    const SequenceTable *table = sequence_require(job, octal->sequence, heap);
    if (octal->kind == OCTAL_WIDE_TABLE)
        octal_add_wide_hits(job, octal, sequence_wide_values(table), (size_t)heap.word, target, ranks);
    else if (sequence_may_make(table, target))
        octal_add_hits(job, octal, heap, (Aim){.table = table, .target = (uint16_t)target.word}, ranks);
    return REACH_LISTED;
}

static Datum octal_explain(Job *job, const Rules *rules, Piece heap, Value value) {
    OctalKind kind = octal_of(rules)->kind;
    return kind == OCTAL_NIM      ? game_nim.explain(job, rules, heap, value)
           : kind == OCTAL_LASKER ? lasker_explain(job, heap.at[0], value.grundy)
                                  : datum_null();
}

static bool octal_period(Job *job, const Rules *rules, Period *period) {
    OctalKind kind = octal_of(rules)->kind;
    if (kind == OCTAL_LASKER)
        *period = (Period){.preperiod = int_of(1), .period = int_of(4), .saltus = int_of(4)};
    return kind == OCTAL_NIM ? game_nim.heaps->closed_period(job, rules, period) : kind == OCTAL_LASKER;
}

static Sequence *octal_sequence(const Rules *rules) {
    return octal_of(rules)->kind == OCTAL_TABLE ? octal_of(rules)->sequence : NULL;
}

static const Shape code_shape = {.name = "Code",
                                 .forms = SHAPE_TEXT,
                                 .expected =
                                     "a code in quotes such as \"0.77\", or a name such as \"kayles\""};

static const Field rule_fields[] = {
    {"code", &code_shape, true,
     "A code d0.d1d2…, in which bit j of digit k allows taking k and leaving j heaps, and last digits in "
     "square brackets repeat for ever; or kayles, "
     "dawsons-kayles, dawsons-chess, officers, grundy or lasker."},
    {0},
};

static const Formula formulas[] = {
    {"lasker",
     "The value is one more than the heap if the remainder is 3, one less if it is 0 and the heap is not, "
     "and otherwise the heap.",
     (const Field[]){{"remainder", &shape_count, true, "The heap modulo 4."}, {0}}},
    {0},
};

const Game game_octal = {
    .name = "octal",
    .route = "/sg/octal",
    .title = "Take-and-break game",
    .summary = "Take from one heap and leave the rest as up to three heaps, as the code allows.",
    .example = "{\"code\":\"kayles\",\"heaps\":[5,8]}",
    .limits = "A code has up to 255 digits after the point. Heaps have up to 10,000 digits for 0.[3], lasker "
              "and codes whose period is proved, and under misère play where a quotient is proved. Otherwise "
              "they go up to " TABLE_LIMIT_NAME
              ", as time allows: a second gives 5,000 or more with splits in three, and 30,000 "
              "with splits and repeating digits.",
    .rule_fields = rule_fields,
    .position_fields = heaps_position_fields,
    .move_fields = take_move_fields,
    .index_field = "heap",
    .leaves_field = "leaves",
    .formulas = formulas,
    .compile = octal_compile,
    .place = heaps_place,
    .show = heaps_show,
    .next = octal_next,
    .leaves = octal_leaves,
    .describe = take_describe,
    .value = octal_value,
    .count = octal_count,
    .seek = octal_seek,
    .reaching = octal_reaching,
    .slowest = take_slowest,
    .propose = octal_propose,
    .explain = octal_explain,
    .search = &(const SearchHints){.shortest_play = heaps_shortest_play},
    .heaps = &(const HeapTheory){.closed_period = octal_period, .sequence = octal_sequence},
    .misere = &octal_misere,
    .distances = &octal_distances,
    .tables = &(const Tables){.axes = 1},
};
