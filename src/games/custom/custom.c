// Any game that its user can write as rules. A piece is a tuple, and a move is a rule with its loops' values.
#include "claim.h"

#include "grundy/game.h"
#include "grundy/text.h"

static const CustomRules *own(const Rules *rules) {
    return (const CustomRules *)rules;
}

// Only a table's corner can be too large: `place` lets no such piece in, and no rule makes one.
static Tuple tuple_of(Job *job, Piece piece) {
    Tuple tuple = {0};
    for (size_t axis = 0; axis < piece_width(piece); axis++) {
        if (piece.at[axis].big)
            job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "coordinate", .limit = INT64_MAX},
                     "A coordinate of a custom piece must be below 2^63, and %s is not.",
                     int_brief(job, piece.at[axis]));
        tuple.at[axis] = piece.at[axis].word;
    }
    return tuple;
}

static Choice choice_of(const Move *move) {
    Choice choice = {.rule = (size_t)move->at[0].word - 1};
    for (size_t i = 0; i < MAX_LOOPS; i++)
        choice.loops[i] = move->at[1 + i].word;
    return choice;
}

static Rules *compile(Job *job, Datum fields) {
    CustomRules *custom = JOB_NEW(job, CustomRules);
    Datum texts = datum_get(fields, "rules");
    custom->program = program_parse(job, texts);

    Buffer *key = buffer_create(job);
    buffer_append(key, "custom", sizeof "custom");
    for (size_t i = 0; i < texts.count; i++)
        buffer_append(key, texts.items[i].text, strlen(texts.items[i].text) + 1);
    custom->rules = (Rules){.key = key->data, .key_size = key->size, .table_axes = custom->program.width};
    custom->memo = lease_open(job, key->data, key->size);
    custom->seen = JOB_NEW(job, SeenValues);
    custom->seen->stamps = buffer_create(job);
    custom->found = buffer_create(job);
    return &custom->rules;
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum given = datum_get(fields, "pieces");
    size_t width = own(rules)->program.width;
    Pieces pieces = pieces_create(job, given.count, width);
    for (size_t i = 0; i < given.count; i++) {
        Tuple tuple;
        if (!tuple_read(given.items[i], width, &tuple))
            job_fail(
                job, (Fault){ERROR_BAD_FIELD, "coordinates", .pointer = text_format(job, "/pieces/%zu", i)},
                "The rules are for pieces of %zu %s, but piece %zu is %s. \"pieces\" is a list of pieces, "
                "such as %s.",
                width, width == 1 ? "coordinate" : "coordinates", i, datum_brief(job, given.items[i]),
                width == 1 ? "[10, 7]" : text_format(job, "[[4%.*s]]", 3 * ((int)width - 1), ", 3, 2, 1"));
        for (size_t axis = 0; axis < width; axis++)
            pieces.numbers[i * width + axis] = int_of(tuple.at[axis]);
    }
    return pieces;
}

static Datum show_piece(Job *job, const Rules *rules, Piece piece) {
    (void)rules;
    return datum_ints(job, piece.at, piece_width(piece));
}

static Datum show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"pieces", pieces_show(job, rules, pieces)});
}

// ---- Moves

// Returns the mark to rewind to when the scan is done.
static JobMark begin_scan(Job *job, const Rules *rules, const Tuple *piece, Scan *scan) {
    JobMark mark = job_mark(job);
    scan_open(job, scan, &own(rules)->program, rules->origin);
    scan_start(scan, piece, 0);
    return mark;
}

// Steps over `skipped` moves to the one after them; false if there is none.
static bool skip(Job *job, const Rules *rules, Piece piece, uint64_t skipped, Move *move) {
    Tuple tuple = tuple_of(job, piece);
    Scan scan;
    JobMark mark = begin_scan(job, rules, &tuple, &scan);
    if (move->at[0].word > 0) {
        Choice last = choice_of(move);
        scan_resume(&scan, &tuple, &last, true);
    }
    Int passed = int_of(move->at[MOVE_PASSED].word + (int64_t)skipped + 1);
    bool found;
    while ((found = scan_next(&scan)) && skipped >= scan.count)
        skipped -= scan.count;
    if (found) {
        *move = move_of_choice(scan_choice(&scan, skipped));
        move->at[MOVE_PASSED] = passed;
    }
    job_rewind(job, mark);
    return found;
}

static bool next(Job *job, const Rules *rules, Piece piece, Move *move) {
    return skip(job, rules, piece, 0, move);
}

static void seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move) {
    if (move->at[MOVE_PASSED].word == 0 || move->at[MOVE_PASSED].word > rank.word)
        *move = (Move){0};
    skip(job, rules, piece, (uint64_t)(rank.word - move->at[MOVE_PASSED].word), move);
}

static Pieces leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Choice choice = choice_of(move);
    const Rule *rule = &own(rules)->program.rules[choice.rule];
    Scope scope = {0};
    for (size_t axis = 0; axis < piece_width(piece); axis++)
        scope.variables[axis] = piece.at[axis].word;
    memcpy(scope.variables + piece_width(piece), choice.loops, sizeof choice.loops);
    job_charge(job, rule->inner_cost);
    Pieces pieces = pieces_create(job, rule->leaf_count, piece_width(piece));
    for (size_t i = 0; i < rule->leaf_count * piece_width(piece); i++)
        pieces.numbers[i] = int_of(evaluate(rule->result[i], &scope));
    return pieces;
}

static Datum describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Choice choice = choice_of(move);
    const Rule *rule = &own(rules)->program.rules[choice.rule];
    Member loops[MAX_LOOPS];
    for (size_t i = 0; i < rule->loop_count; i++)
        loops[i] = (Member){rule->names[piece_width(piece) + i], datum_word(choice.loops[i])};
    return RECORD(job, {"rule", datum_size(choice.rule)},
                  {"with", datum_record(job, loops, rule->loop_count)},
                  {"leaves", pieces_show(job, rules, leaves(job, rules, piece, move))});
}

static Int count(Job *job, const Rules *rules, Piece piece) {
    Tuple tuple = tuple_of(job, piece);
    Scan scan;
    JobMark mark = begin_scan(job, rules, &tuple, &scan);
    int64_t total = 0;
    while (scan_next(&scan))
        total += (int64_t)scan.count;
    job_rewind(job, mark);
    return int_of(total);
}

static Int sum_of(Job *job, Pieces pieces) {
    Int sum = int_of(0);
    for (size_t i = 0; i < pieces.count * pieces.size / sizeof(Int); i++)
        sum = int_add(job, sum, pieces.numbers[i]);
    return sum;
}

// The first move that keeps the largest sum of coordinates. Only a single coordinate is a number of stones.
static SlowMove slowest(Job *job, const Rules *rules, Piece piece) {
    SlowMove best = {0};
    Int most_kept = int_of(-1);
    for (Move move = {0}; next(job, rules, piece, &move);) {
        JobMark mark = job_mark(job);
        Int kept = sum_of(job, leaves(job, rules, piece, &move));
        if (int_less(most_kept, kept)) {
            most_kept = kept;
            best.move = move;
        }
        if (!kept.big)
            job_rewind(job, mark);
    }
    best.haste = int_sub(job, sum_of(job, piece_alone(piece)), most_kept);
    best.stones = piece_width(piece) == 1 ? best.haste : int_of(1);
    return best;
}

static Proposals propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Tuple tuple = tuple_of(job, piece);
    return claim_resolve(job, own(rules), &tuple, claim);
}

// ---- Values

static Value value(Job *job, const Rules *rules, Piece piece) {
    Tuple tuple = tuple_of(job, piece);
    return value_finite(int_of(memo_find(search_require(job, own(rules), &tuple), &tuple)));
}

static void vet(Job *job, const Rules *rules, Piece piece) {
    value(job, rules, piece);
}

static Reach reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    Tuple tuple = tuple_of(job, piece), unknown;
    const Memo *memo = search_require(job, own(rules), &tuple);
    if (!int_below(target, MEMO_UNKNOWN))
        return REACH_LISTED;
    // The ranks are gathered aside: they must outlive the scan's room, and they take theirs from the job too.
    Buffer *found = own(rules)->found;
    found->size = 0;
    Scan scan;
    JobMark mark = begin_scan(job, rules, &tuple, &scan);
    for (int64_t rank = 0; !(ranks->first_only && found->size > 0) && scan_next(&scan);) {
        uint32_t values[LANES];
        size_t known = search_value_block(memo, &scan, values, &unknown);
        for (size_t i = 0; i < known; i++, rank++)
            if (values[i] == target.word)
                *BUFFER_PUSH(found, int64_t) = rank;
    }
    job_rewind(job, mark);
    for (size_t i = 0; i < BUFFER_COUNT(found, int64_t); i++)
        ranks_add(job, ranks, int_of(BUFFER_ITEMS(found, int64_t)[i]));
    return REACH_LISTED;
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

static const Shape shape_coordinate = {
    .forms = SHAPE_INTEGER, .expected = "a whole number from 0 to 2^63 - 1", .most = INT64_MAX};

static const Shape shape_piece = {.forms = SHAPE_INTEGER | SHAPE_LIST,
                                  .expected =
                                      "a piece: a whole number below 2^63, or a list of 1 to 4 of them",
                                  .most = INT64_MAX,
                                  .min_items = 1,
                                  .max_items = MAX_WIDTH,
                                  .item = &shape_coordinate};

static const Shape shape_pieces = {.name = "Pieces",
                                   .forms = SHAPE_LIST,
                                   .expected = "a list of pieces, such as [10, 7] or [[4, 2]]",
                                   .limit = MAX_LIST_ITEMS,
                                   .item = &shape_piece};

static const Shape shape_turn = {.forms = SHAPE_INTEGER, .expected = "an integer", .least = INT64_MIN};

static const Shape shape_with = {.name = "LoopValues",
                                 .forms = SHAPE_MAP,
                                 .expected = "the values of loops by name, such as {\"k\": 2}",
                                 .item = &shape_turn};

const Game game_custom = {
    .name = "custom",
    .route = "/sg/custom",
    .title = "Custom rules",
    .summary =
        "Any game that you can write as rules, each saying what one piece may become: another piece, or "
        "several that are then played independently.",
    .example = "{\"rules\":[\"(n) -> (n-k) for k in 1..n/2\"],\"pieces\":[10,7]}",
    .limits =
        "256 rules, each of at most 2,000 characters, 64 levels of nesting, 6 loops and 16 pieces in its "
        "result. A piece has 1 to 4 coordinates below 2^63, and play from it is searched to a depth of "
        "2^25 moves, as time allows.",
    .rule_fields = (const Field[]){{"rules", &shape_rules, true,
                                    "What one piece may become, as in \"(n) -> (n-k) for k in 1..3\"."},
                                   {0}},
    .position_fields = (const Field[]){{"pieces", &shape_pieces, true,
                                        "Each piece as a list of its coordinates, or as its only one."},
                                       {0}},
    .move_fields =
        (const Field[]){{"rule", &shape_natural, false, "The index of the rule."},
                        {"with", &shape_with, false, "The value of each of the rule's loops."},
                        {"leaves", &shape_pieces, false, "The new pieces, as the rule writes them."},
                        {0}},
    .index_field = "piece",
    .leaves_field = "leaves",
    .compile = compile,
    .place = place,
    .show = show,
    .next = next,
    .leaves = leaves,
    .describe = describe,
    .show_piece = show_piece,
    .value = value,
    .count = count,
    .seek = seek,
    .reaching = reaching,
    .propose = propose,
    .slowest = slowest,
    .search = &(const SearchHints){.vet = vet},
    .tables = &(const Tables){.axes = 1},
};
