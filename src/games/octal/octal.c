// Take-and-break games: their values, and the moves that reach a value, from the sequence of single heaps.
#include "octal.h"

#include <string.h>

static size_t extend(Job *job, const void *code, uint16_t *values, size_t from, size_t to) {
    return octal_extend(job, code, values, from, to);
}

static ProofKind proof_for(const OctalCode *code) {
    unsigned all_digits = 0;
    for (size_t take = 0; take < code->length; take++)
        all_digits |= code->digits[take];
    return code->unequal || all_digits & 8 ? PROOF_NONE : PROOF_SPLITS;
}

static Rules *octal_compile(Job *job, Datum fields) {
    Octal *octal = JOB_NEW(job, Octal);
    octal_parse(job, datum_get(fields, "code").text, octal);
    const char *prefix = octal->is_lasker      ? "octal lasker"
                         : octal->code.unequal ? "octal unequal"
                                               : "octal code";
    size_t prefix_size = strlen(prefix) + 1, key_size = prefix_size + octal->code.length;
    char *key = memcpy(job_alloc(job, key_size, 1), prefix, prefix_size);
    memcpy(key + prefix_size, octal->code.digits, octal->code.length);
    octal->base = (Rules){.key = key, .key_size = key_size};
    if (!octal->is_lasker)
        octal->sequence = sequence_open(job, (SequenceSource){.key = key,
                                                              .key_size = key_size,
                                                              .extend = extend,
                                                              .rules = &octal->code,
                                                              .proof = proof_for(&octal->code),
                                                              .reach = octal->code.length - 1});
    return &octal->base;
}

static const Octal *octal_of(const Rules *rules) {
    return (const Octal *)rules;
}

static Value octal_value(Job *job, const Rules *rules, Piece heap) {
    if (octal_of(rules)->is_lasker)
        return value_finite(lasker_value(job, heap.at[0]));
    const SequenceTable *table = sequence_require(job, octal_of(rules)->sequence, heap.at[0]);
    return value_finite(int_of(table->values[sequence_reduce(job, table, heap.at[0])]));
}

// One group of moves, to be searched for a value.
typedef struct {
    const SequenceTable *table;
    Int total; // of the heaps that a move leaves
    Int first_rank;
    Int size;
    uint16_t target;
} Group;

// The two-way splits of a total in order, as places in the table: with a period, they wrap without dividing.
typedef struct {
    const SequenceTable *table;
    size_t smaller, larger; // in the table
    size_t larger_heap;
} Splits;

static Splits splits_of(Job *job, const SequenceTable *table, size_t total) {
    return (Splits){
        .table = table, .larger = sequence_reduce(job, table, int_of((int64_t)total)), .larger_heap = total};
}

static unsigned next_split_value(Splits *splits) {
    const SequenceTable *table = splits->table;
    if (++splits->smaller == table->count)
        splits->smaller = table->preperiod;
    if (splits->larger_heap-- >= table->count && splits->larger == table->preperiod)
        splits->larger = table->count;
    return table->values[splits->smaller] ^ table->values[--splits->larger];
}

// Once the smaller heap is past the preperiod, so is the larger, and the hits repeat with the period.
static void add_two_way_splits(Job *job, const Group *group, Ranks *ranks) {
    const SequenceTable *table = group->table;
    bool repeats = table->period && !int_below(group->size, table->count + 1);
    size_t total = (size_t)group->total.word, searched = (size_t)group->size.word;
    if (repeats) {
        // A total that fits a word, has the same remainder and keeps the larger heap past the preperiod.
        size_t periods = 2 * (table->count / table->period + 1);
        total =
            (size_t)int_mod(job, group->total, int_of((int64_t)table->period)).word + periods * table->period;
        searched = table->preperiod;
    }
    Splits splits = splits_of(job, table, total);
    for (size_t index = 0; index < searched && !ranks_satisfied(ranks); index++) {
        job_charge(job, 2);
        if (next_split_value(&splits) == group->target)
            ranks_add(job, ranks, int_plus(job, group->first_rank, (int64_t)index));
    }
    if (!repeats || ranks_satisfied(ranks))
        return;
    job_charge(job, 2 * table->period);
    uint32_t *offsets = JOB_ARRAY(job, uint32_t, table->period);
    size_t count = 0;
    for (uint32_t offset = 0; offset < table->period; offset++) {
        offsets[count] = offset;
        count += next_split_value(&splits) == group->target;
    }
    ranks_add_pattern(job, ranks, int_plus(job, group->first_rank, (int64_t)searched),
                      int_plus(job, group->size, -(int64_t)searched), table->period, offsets, count);
}

// No period is ever proved for these games, so all the numbers are small.
static void add_three_way_splits(Job *job, const Group *group, Ranks *ranks) {
    const uint16_t *values = group->table->values;
    int64_t total = group->total.word, rank = group->first_rank.word;
    for (int64_t smallest = 1; 3 * smallest <= total && !ranks_satisfied(ranks); smallest++) {
        job_charge(job, (uint64_t)total);
        for (int64_t middle = smallest; smallest + 2 * middle <= total; middle++, rank++)
            if ((values[smallest] ^ values[middle] ^ values[total - smallest - middle]) == group->target)
                ranks_add(job, ranks, int_of(rank));
    }
}

static void add_from_group(Job *job, const Group *group, int64_t parts, Ranks *ranks) {
    if (parts == 3)
        add_three_way_splits(job, group, ranks);
    else if (parts == 2)
        add_two_way_splits(job, group, ranks);
    else if (group->table->values[sequence_reduce(job, group->table, group->total)] == group->target)
        ranks_add(job, ranks, group->first_rank);
}

static Reach octal_reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    const Octal *octal = octal_of(rules);
    if (octal->is_lasker) {
        lasker_reaching(job, heap.at[0], target, ranks);
        return REACH_LISTED;
    }
    Group group = {.table = sequence_require(job, octal->sequence, heap.at[0]),
                   .target = (uint16_t)target.word};
    if (!sequence_may_make(group.table, target))
        return REACH_LISTED;
    for (int64_t take = 0; take < (int64_t)octal->code.length; take++) {
        for (int64_t parts = 0; parts <= OCTAL_MAX_PARTS && !ranks_satisfied(ranks); parts++) {
            group.size = octal_group_size(job, octal, heap.at[0], int_of(take), parts);
            if (int_is(group.size, 0))
                continue;
            group.total = int_plus(job, heap.at[0], -take);
            add_from_group(job, &group, parts, ranks);
            group.first_rank = int_add(job, group.first_rank, group.size);
        }
    }
    return REACH_LISTED;
}

static Datum octal_explain(Job *job, const Rules *rules, Piece heap, Value value) {
    return octal_of(rules)->is_lasker ? lasker_explain(job, heap.at[0], value.grundy) : datum_null();
}

static bool octal_period(Job *job, const Rules *rules, Period *period) {
    if (octal_of(rules)->is_lasker)
        *period = (Period){.preperiod = int_of(1), .period = int_of(4), .saltus = int_of(4)};
    return octal_of(rules)->is_lasker;
}

static Sequence *octal_sequence(const Rules *rules) {
    return octal_of(rules)->sequence;
}

static const Shape code_shape = {.name = "Code",
                                 .forms = SHAPE_TEXT,
                                 .expected =
                                     "a code in quotes such as \"0.77\", or a name such as \"kayles\""};

static const Field rule_fields[] = {
    {"code", &code_shape, true,
     "A code d0.d1d2…, in which bit j of digit k allows taking k and leaving j heaps; or kayles, "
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
    .limits = "A code has up to 255 digits after the point. Heaps have up to 10,000 digits for lasker and "
              "for codes whose period is proved; otherwise they go up to 2^25, as time allows.",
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
    .tables = &(const Tables){.axes = 1},
};
