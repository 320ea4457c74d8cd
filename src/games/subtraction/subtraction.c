// Subtraction games: take a member of a set from one heap.
#include "set.h"

enum { TAKE, NEXT_RANK }; // a move's numbers
enum { MAX_SET_MEMBERS = 100000, WARM_HEAP = 100000 };

static bool has_member_within(Job *job, const Set *set, int64_t rank, Int bound) {
    JobMark mark = job_mark(job);
    Int member;
    bool within = set->form->member(job, set, int_of(rank), &member) && !int_less(bound, member);
    job_rewind(job, mark);
    return within;
}

Int set_count_by_search(Job *job, const Set *set, Int bound) {
    int64_t step = 1, count = 0;
    while (has_member_within(job, set, 2 * step - 1, bound))
        step *= 2;
    for (; step > 0; step /= 2)
        if (has_member_within(job, set, count + step - 1, bound))
            count += step;
    return int_of(count);
}

static _Noreturn void refuse_set(Job *job, const char *reason, const char *pointer, const char *detail) {
    job_fail(job, (Fault){.code = ERROR_BAD_FIELD, .reason = reason, .pointer = pointer}, "%s", detail);
}

static void set_from_record(Job *job, Set *set, Datum record) {
    Datum min = datum_get(record, "min"), max = datum_get(record, "max"),
          base = datum_get(record, "powers_of");
    if (base.kind != DATUM_NULL && record.count > 1)
        refuse_set(job, "conflicting_fields", "/set",
                   "A set has either \"powers_of\", or \"min\" and \"max\", but not both.");
    if (base.kind != DATUM_NULL) {
        set_from_powers(job, set, datum_as_int(base));
        return;
    }
    if (min.kind == DATUM_NULL || max.kind == DATUM_NULL)
        refuse_set(job, "missing_field", min.kind == DATUM_NULL ? "/set/min" : "/set/max",
                   "A set given as an object needs both \"min\" and \"max\", or else \"powers_of\".");
    if (int_less(datum_as_int(max), datum_as_int(min)))
        refuse_set(
            job, "out_of_range", "/set/max",
            text_format(job, "The range's max, %s, is below its min, %s. For a set with no members, give [].",
                        datum_brief(job, max), datum_brief(job, min)));
    set_from_range(job, set, datum_as_int(min), datum_as_int(max));
}

static const Set *set_of(const Rules *rules) {
    return (const Set *)rules;
}

static bool go_to_rank(Job *job, const Set *set, Int rank, Move *move) {
    move->at[NEXT_RANK] = int_plus(job, rank, 1);
    return set->form->member(job, set, rank, &move->at[TAKE]);
}

static bool subtraction_next(Job *job, const Rules *rules, Piece heap, Move *move) {
    return go_to_rank(job, set_of(rules), move->at[NEXT_RANK], move) && !int_less(heap.at[0], move->at[TAKE]);
}

static void subtraction_seek(Job *job, const Rules *rules, Piece heap, Int rank, Move *move) {
    go_to_rank(job, set_of(rules), rank, move);
}

static Value subtraction_value(Job *job, const Rules *rules, Piece heap) {
    return value_finite(set_of(rules)->form->value(job, set_of(rules), heap.at[0]));
}

static Int subtraction_count(Job *job, const Rules *rules, Piece heap) {
    return set_of(rules)->form->count(job, set_of(rules), heap.at[0]);
}

static Reach subtraction_reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    set_of(rules)->form->reaching(job, set_of(rules), heap.at[0], target, ranks);
    return REACH_LISTED;
}

static Proposals subtraction_propose(Job *job, const Rules *rules, Piece heap, Datum claim) {
    const Set *set = set_of(rules);
    Proposals proposals = take_propose(job, rules, heap, claim);
    if (proposals.count == 0)
        return proposals;
    Int take = proposals.moves[0].at[TAKE];
    if (int_equal(set->form->count(job, set, take), set->form->count(job, set, int_plus(job, take, -1))))
        return proposals_refuse(job, "%s is not in %s", int_brief(job, take), set->form->name(job, set));
    return proposals;
}

static Datum subtraction_explain(Job *job, const Rules *rules, Piece heap, Value value) {
    return set_of(rules)->form->explain(job, set_of(rules), heap.at[0], value.grundy);
}

static void subtraction_tally(Job *job, const Rules *rules, Int end, ValueSpan spans[MAX_VALUE_SPANS]) {
    set_of(rules)->form->tally(job, set_of(rules), end, spans);
}

static void subtraction_takes(Job *job, const Rules *rules, size_t bound, TakeLists takes) {
    for (Move move = {0};
         subtraction_next(job, rules, piece_of((Int[]){int_of((int64_t)bound)}, 1), &move);) {
        job_charge(job, 20);
        *BUFFER_PUSH(takes.partial, uint32_t) = (uint32_t)move.at[TAKE].word;
        *BUFFER_PUSH(takes.whole, uint32_t) = (uint32_t)move.at[TAKE].word;
    }
}

static Rules *subtraction_compile(Job *job, Datum fields) {
    Set *set = JOB_NEW(job, Set);
    Datum given = datum_get(fields, "set");
    if (given.kind == DATUM_LIST)
        set_from_list(job, set, given);
    else if (given.kind == DATUM_TEXT)
        set_from_name(job, set, given.text);
    else
        set_from_record(job, set, given);
    set->theory = (Theory){.value = subtraction_value,
                           .reaching = subtraction_reaching,
                           .explain = set->form->explain ? subtraction_explain : NULL,
                           .distance = set->form->distance,
                           .tally = set->form->tally ? subtraction_tally : NULL};
    set->base.normal = &set->theory;
    // A heap has the value 1 exactly when taking the least member leaves the value 0 (Ferguson). That take
    // turns a heap of value 0 into one that has a move to the value 0, and the same move turns the first heap
    // into a 1.
    set->base.facts.tameness = TAME_BY_FERGUSON;
    set->base.facts.takes = subtraction_takes;
    return &set->base;
}

static void subtraction_warm(Job *job) {
    for (const char *const *name = set_names; *name; name++) {
        Set *set = JOB_NEW(job, Set);
        set_from_name(job, set, *name);
        sequence_require(job, set->sequence, int_of(WARM_HEAP));
    }
}

static const Shape base_shape = {.forms = SHAPE_INTEGER, .expected = "a whole number, 2 or more", .least = 2};

static const Field set_fields[] = {
    {"min", &shape_positive, false, "The least take of a range."},
    {"max", &shape_positive, false, "The greatest take of a range."},
    {"powers_of", &base_shape, false, "The base b of the set 1, b, b², …"},
    {0},
};

static const Shape set_shape = {
    .name = "Set",
    .forms = SHAPE_LIST | SHAPE_RECORD | SHAPE_KEYWORD,
    .expected = "a list such as [2, 5], a range such as {\"min\": 1, \"max\": 3}, {\"powers_of\": 2}, "
                "\"fibonacci\", \"squares\" or \"primes\"",
    .limit = MAX_SET_MEMBERS,
    .item = &shape_positive,
    .fields = set_fields,
    .keywords = set_names,
};

static const Field rule_fields[] = {
    {"set", &set_shape, true, "The takes that are allowed."},
    {0},
};

static const Formula formulas[] = {
    {"range", "The value is remainder / min, rounded down.",
     (const Field[]){{"min", &shape_natural, true, "The least take."},
                     {"max", &shape_natural, true, "The greatest take."},
                     {"remainder", &shape_natural, true, "The heap modulo min + max."},
                     {0}}},
    {"powers", "The value is 2 if the remainder is the base, and otherwise the remainder's last bit.",
     (const Field[]){{"base", &shape_natural, true, "Of the powers."},
                     {"modulus", &shape_natural, true, "2 for an odd base, and base + 1 for an even one."},
                     {"remainder", &shape_natural, true, "The heap modulo that."},
                     {0}}},
    {0},
};

const Game game_subtraction = {
    .name = "subtraction",
    .route = "/sg/subtraction",
    .title = "Subtraction game",
    .summary = "Take from one heap a number that is in the set.",
    .example = "{\"set\":[2,5],\"heaps\":[2,4,7]}",
    .limits =
        "A list has up to 100,000 members. Heaps have up to 10,000 digits for ranges, powers and lists "
        "whose period is proved; otherwise they go up to " TABLE_LIMIT_NAME ". Misère play goes as far.",
    .rule_fields = rule_fields,
    .position_fields = heaps_position_fields,
    .move_fields = take_move_fields,
    .index_field = "heap",
    .leaves_field = "leaves",
    .formulas = formulas,
    .compile = subtraction_compile,
    .place = heaps_place,
    .show = heaps_show,
    .next = subtraction_next,
    .leaves = take_leaves,
    .describe = take_describe,
    .count = subtraction_count,
    .seek = subtraction_seek,
    .slowest = take_slowest,
    .propose = subtraction_propose,
    .search = &(const SearchHints){.shortest_play = heaps_shortest_play},
    .tables = &(const Tables){.axes = 1, .has_quotients = true},
    .warm = subtraction_warm,
};
