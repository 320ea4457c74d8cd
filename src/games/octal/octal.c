// Take-and-break games: their values, and the moves that reach a value, from the sequence of single heaps.
#include "octal.h"

static size_t extend(Job *job, const void *code, uint16_t *values, size_t from, size_t to) {
    return octal_extend(job, code, values, from, to);
}

static size_t extend_wide(Job *job, const void *code, uint16_t *values, size_t from, size_t to) {
    return octal_extend_unsplit(job, code, (void *)values, from, to);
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

static SequenceSource source_of(const Octal *octal, bool is_wide) {
    const OctalCode *code = &octal->code;
    unsigned bits = octal_bits_from(code, 0);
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

static const Octal *octal_of(const Rules *rules) {
    return (const Octal *)rules;
}

static Value tabled_value(Job *job, const Rules *rules, Piece heap) {
    const SequenceTable *table = sequence_require(job, octal_of(rules)->sequence, heap.at[0]);
    return value_finite(int_of(table->values[sequence_reduce(job, table, heap.at[0])]));
}

static Reach tabled_reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    const SequenceTable *table = sequence_require(job, octal_of(rules)->sequence, heap.at[0]);
    if (sequence_may_make(table, target))
        octal_hits(job, rules, heap, (Aim){.table = table, .target = (uint16_t)target.word}, ranks);
    return REACH_LISTED;
}

static const uint32_t *wide_values(Job *job, const Rules *rules, Piece heap) {
    return sequence_wide_values(sequence_require(job, octal_of(rules)->sequence, heap.at[0]));
}

static Value wide_value(Job *job, const Rules *rules, Piece heap) {
    return value_finite(int_of(wide_values(job, rules, heap)[heap.at[0].word]));
}

static Reach wide_reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    octal_add_wide_hits(job, octal_of(rules), wide_values(job, rules, heap), (size_t)heap.at[0].word, target,
                        ranks);
    return REACH_LISTED;
}

static void list_takes(Job *job, const Rules *rules, size_t bound, TakeLists takes) {
    const OctalCode *code = &octal_of(rules)->code;
    for (uint32_t take = 1; take <= bound && (take < code->length || code->cycle); take++) {
        job_charge(job, 10);
        if (octal_digit(code, take) & LEAVES_ONE)
            *BUFFER_PUSH(takes.partial, uint32_t) = take;
        if (octal_digit(code, take) & LEAVES_NONE)
            *BUFFER_PUSH(takes.whole, uint32_t) = take;
    }
}

// A code of 0s and 3s is a subtraction game.
static Facts facts_of(const OctalCode *code) {
    Facts facts = {TAME_BY_FERGUSON, .largest_number = code->length - 1};
    for (size_t take = 0; take < code->length; take++)
        if (code->digits[take] != 0 && code->digits[take] != (LEAVES_NONE | LEAVES_ONE))
            facts.tameness = NOT_TAME;
    facts.takes = octal_bits_from(code, 0) < LEAVES_TWO ? list_takes : NULL;
    return facts;
}

static void choose_theory(Job *job, Octal *octal) {
    static const Theory tabled = {.value = tabled_value, .reaching = tabled_reaching},
                        wide = {.value = wide_value, .reaching = wide_reaching},
                        lasker_misere = {.temper = lasker_temper, .hits = octal_hits};
    const OctalCode *code = &octal->code;
    Rules *rules = &octal->base;
    bool takes_any = code->cycle && code->length == 2 && code->digits[1] == (LEAVES_NONE | LEAVES_ONE);
    if (takes_any && code->digits[0] == 0) { // Nim's moves in Nim's order
        const Rules *nim = game_compile(job, game_named("nim"), datum_null(), "");
        rules->normal = nim->normal;
        rules->facts = nim->facts;
    } else if (takes_any && code->digits[0] == LEAVES_TWO) {
        rules->normal = &lasker_normal;
        rules->misere = &lasker_misere;
        rules->facts.closed_period = (Period){int_of(1), int_of(4), int_of(4)};
    } else {
        bool is_wide = code->cycle && rules->facts.takes;
        octal->sequence = sequence_open(job, source_of(octal, is_wide));
        rules->normal = is_wide ? &wide : &tabled;
        rules->facts.values = is_wide ? NULL : octal->sequence;
    }
}

static Rules *octal_compile(Job *job, Datum fields) {
    Octal *octal = JOB_NEW(job, Octal);
    octal_parse(job, datum_get(fields, "code").text, octal);
    const OctalCode *code = &octal->code;
    Buffer *key = buffer_create_sized(job, sizeof "octal" + 3 + code->length);
    buffer_append(key, "octal", sizeof "octal");
    buffer_append(key, (uint8_t[]){code->unequal, (uint8_t)code->cycle}, 2);
    buffer_append(key, code->digits, code->length);
    octal->base = (Rules){.key = key->data, .key_size = key->size, .facts = facts_of(code)};
    choose_theory(job, octal);
    if (octal->base.facts.takes && !code->cycle)
        heaps_open_winners(job, &octal->base, code->length - 1);
    return &octal->base;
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
    .count = octal_count,
    .seek = octal_seek,
    .slowest = take_slowest,
    .propose = octal_propose,
    .search = &(const SearchHints){.shortest_play = heaps_shortest_play},
    .misere = &(const Theory){.hits = octal_hits},
    .tables = &(const Tables){.axes = 1, .has_quotients = true},
    .wording = octal_wording,
};
