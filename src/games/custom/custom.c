// Any game that its user can write as rules. A piece is a tuple, and a move is a rule with its loops' values.
// Rules on lists go on in lists.c.
#include "custom.h"

#include "rules/facts.h"
#include "rules/list_safety.h"

#include "grundy/text.h"

enum { MAX_CONSTANTS = 1000 };

static const Shape shape_coordinate = {
    .forms = SHAPE_INTEGER, .expected = "a whole number from 0 to 2^63 - 1", .most = INT64_MAX};

static const Shape shape_tuple = {.forms = SHAPE_INTEGER | SHAPE_LIST,
                                  .expected =
                                      "a piece: a whole number below 2^63, or a list of 1 to 8 of them",
                                  .most = INT64_MAX,
                                  .min_items = 1,
                                  .max_items = MAX_WIDTH,
                                  .item = &shape_coordinate};

const Shape shape_list_piece = {.forms = SHAPE_TEXT | SHAPE_LIST,
                                .expected =
                                    "a list such as [3, 4], or a string such as \"0110\", since the rules "
                                    "have \"...\". One piece of two items is written \"pieces\": [[3, 4]]",
                                .item = &shape_coordinate};

bool tuple_read(Datum datum, size_t width, Tuple *tuple) {
    bool bare = datum.kind != DATUM_LIST;
    const Datum *numbers = bare ? &datum : datum.items;
    if ((bare ? 1 : datum.count) != width)
        return false;
    *tuple = (Tuple){0};
    for (size_t axis = 0; axis < width; axis++) {
        if (numbers[axis].kind != DATUM_WORD)
            return false;
        tuple->at[axis] = numbers[axis].word;
    }
    return true;
}

Rules *custom_compile(Job *job, Datum fields) {
    CustomRules *custom = JOB_NEW(job, CustomRules);
    custom->program = program_parse(job, datum_get(fields, "rules"), datum_get(fields, "constants"));
    Rules *rules = &custom->rules;
    *rules = (Rules){.key = &custom->program.digest, .key_size = sizeof(Digest), .facts.may_fault = true};
    custom->numbers = buffer_create(job);
    if (custom->program.has_lists) {
        rules->game = &game_custom_lists;
        rules->piece_shape = &shape_list_piece;
        rules->list_program = &custom->program;
        rules->facts.may_fault = !lists_are_safe(job, &custom->program);
        custom->lists_left = JOB_NEW(job, Reduction);
        *custom->lists_left = reduction_create(job, false);
        return rules;
    }
    rules->game = &game_custom;
    rules->piece_shape = &shape_tuple;
    rules->program = &custom->program;
    rules->table_axes = custom->program.width;
    rules->facts.largest_number = program_largest_number(&custom->program, table_limit());
    custom->lists = lists_create(job, &custom->program);
    custom_find_standard(job, custom);
    return rules;
}

static void check_rules(Job *job, Datum fields) {
    program_check(job, datum_get(fields, "rules"));
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum given = datum_get(fields, "pieces");
    size_t width = program_of(rules)->width;
    Pieces pieces = pieces_create(job, given.count, width);
    for (size_t i = 0; i < given.count; i++) {
        Tuple tuple;
        if (!tuple_read(given.items[i], width, &tuple))
            job_fail(
                job, (Fault){ERROR_BAD_FIELD, "coordinates", .pointer = text_format(job, "/pieces/%zu", i)},
                "The rules are for pieces of %zu %s, but piece %zu is %s. \"pieces\" is a list of pieces, "
                "such as %s.",
                width, width == 1 ? "coordinate" : "coordinates", i, datum_brief(job, given.items[i]),
                width == 1 ? "[10, 7]"
                           : text_format(job, "[[8%.*s]]", 3 * ((int)width - 1), ", 7, 6, 5, 4, 3, 2, 1"));
        for (size_t axis = 0; axis < width; axis++)
            pieces.numbers[i * width + axis] = int_of(tuple.at[axis]);
    }
    return pieces;
}

static Datum show_piece(Job *job, const Rules *rules, Piece piece) {
    (void)rules;
    return datum_ints(job, piece.at, piece_width(piece));
}

Datum custom_show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"pieces", pieces_show(job, rules, pieces)});
}

// ---- Description

static const Shape shape_rule = {.forms = SHAPE_TEXT,
                                 .expected = "a rule, such as \"(n) -> (n-k) for k in 1..3\""};

static const Shape shape_rules = {.name = "Rules",
                                  .forms = SHAPE_LIST,
                                  .expected =
                                      "a list of one rule or more, such as [\"(n) -> (n-k) for k in 1..3\"]",
                                  .min_items = 1,
                                  .limit = MAX_RULES,
                                  .item = &shape_rule};

static const Shape shape_piece = {
    .forms = SHAPE_INTEGER | SHAPE_TEXT | SHAPE_LIST,
    .expected = "a piece: a whole number below 2^63 or a list of them, or under rules with \"...\" a string",
    .most = INT64_MAX,
    .limit = MAX_ITEMS,
    .item = &shape_coordinate};

static const Shape shape_pieces = {.name = "Pieces",
                                   .forms = SHAPE_LIST,
                                   .expected = "a list of pieces, such as [10, 7] or [[4, 2]]",
                                   .limit = MAX_LIST_ITEMS,
                                   .item = &shape_piece};

static const Shape shape_word = {.forms = SHAPE_INTEGER,
                                 .expected = "an integer from -2^63 to 2^63 - 1",
                                 .least = INT64_MIN,
                                 .most = INT64_MAX};

static const Shape shape_constant = {.forms = SHAPE_INTEGER | SHAPE_LIST,
                                     .expected = "an integer from -2^63 to 2^63 - 1, or a list of them",
                                     .least = INT64_MIN,
                                     .most = INT64_MAX,
                                     .limit = MAX_LIST_ITEMS,
                                     .item = &shape_word};

static const Shape shape_constants = {.name = "Constants",
                                      .forms = SHAPE_MAP,
                                      .expected =
                                          "integers and lists by name, such as {\"takes\": [1, 3, 4]}",
                                      .limit = MAX_CONSTANTS,
                                      .item = &shape_constant};

static const Shape shape_turn = {.forms = SHAPE_INTEGER | SHAPE_LIST,
                                 .expected = "an integer, or a list of them for a loop over each(…)",
                                 .least = INT64_MIN,
                                 .item = &shape_word};

static const Shape shape_with = {.name = "LoopValues",
                                 .forms = SHAPE_MAP,
                                 .expected = "the values of loops by name, such as {\"k\": 2}",
                                 .item = &shape_turn};

static const Formula formulas[] = {
    {"automaton", "An automaton that is proved for these rules reads the piece's digits.",
     (const Field[]){
         {"about", SHAPE_ONE_OF("losing", "values"), true, "Whether it tells who wins, or the value."},
         {"states", &shape_natural, true, "How many it has."},
         {"numeration", SHAPE_ONE_OF("base", "ostrowski"), true, "Of the digits."},
         {"number", &shape_natural, true, "The base, or which Ostrowski numeration; 1 is Fibonacci's."},
         {0}}},
    {0}};

const Field custom_rule_fields[] = {
    {"rules", &shape_rules, true, "What one piece may become, as in \"(n) -> (n-k) for k in 1..3\"."},
    {"constants", &shape_constants, false, "Integers and lists that the rules may name.",
     .check_others = check_rules},
    {0}};

const Field custom_position_fields[] = {{"pieces", &shape_pieces, true,
                                         "Each piece as a list of its coordinates, or as its only one. If a "
                                         "rule has `...`, each is a list of any length, or a string."},
                                        {0}};

const Field custom_move_fields[] = {
    {"rule", &shape_natural, false, "The index of the rule."},
    {"at", &shape_naturals, false,
     "Under rules with `...`: the index at which each of the rule's slots starts."},
    {"with", &shape_with, false, "The value of each of the rule's loops, outside its braces."},
    {"leaves", &shape_pieces, false, "The new pieces, as the rule writes them."},
    {0}};

const Game game_custom = {
    CUSTOM_DESCRIPTION,
    .title = "Custom rules",
    .summary =
        "Any game that you can write as rules, each saying what one piece may become: another piece, or "
        "several that are then played independently.",
    .example = "{\"rules\":[\"(n) -> (n-k) for k in 1..n/2\"],\"pieces\":[10,7]}",
    .limits =
        "256 rules, each of at most 2,000 characters, 64 levels of nesting, 12 loops and 40 lets; 1,000 "
        "constants of up to 1,000,000 items; 100,000 pieces left by a move. A piece has 1 to 8 coordinates "
        "below 2^63 or, if a rule has \"...\", up to 10,000 items. Rules that are Nim, a finite subtraction "
        "set or a finite octal code in other words "
        "reach as far as that game. Otherwise, unless a period is proved, a search may "
        "visit " TABLE_LIMIT_NAME " pieces, as time allows.",
    .formulas = formulas,
    .place = place,
    .next = custom_next,
    .leaves = custom_leaves,
    .describe = custom_describe,
    .show_piece = show_piece,
    .count = custom_count,
    .seek = custom_seek,
    .propose = custom_propose,
    .slowest = custom_slowest,
    .tables = &(const Tables){.axes = 1, .has_quotients = true},
};
