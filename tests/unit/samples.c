#include "samples.h"

#include "grundy/questions.h"
#include "grundy/text.h"

#include <string.h>

#define ONE_OF(choices) (choices)[random_below(sizeof(choices) / sizeof *(choices))]

Datum list_of_words(Job *job, const int64_t *words, size_t count) {
    Datum list = datum_list(job, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = datum_word(words[i]);
    return list;
}

static Datum random_list(Job *job, size_t count, int64_t least, int64_t most) {
    Datum list = datum_list(job, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = datum_word(random_between(least, most));
    return list;
}

static Datum random_heaps(Job *job, SampleLimits limits) {
    return random_list(job, random_below(16) ? 1 + random_below(limits.pieces) : 0, 0, limits.size);
}

static int64_t at_most(int64_t size, int64_t cap) {
    return size < cap ? size : cap;
}

static Datum sample_nim(Job *job, SampleLimits limits) {
    return RECORD(job, {"heaps", random_heaps(job, limits)});
}

static Datum sample_split(Job *job, SampleLimits limits) {
    limits.size = limits.size < 10 ? at_most(limits.size, 3) : at_most(limits.size, 40);
    return sample_nim(job, limits);
}

static Datum sample_staircase(Job *job, SampleLimits limits) {
    Datum steps = random_list(job, random_below(5), 0, limits.size < 10 ? 2 : 4);
    return RECORD(job, {"first_step", datum_word(random_between(0, 1))}, {"steps", steps});
}

static Datum sample_wythoff(Job *job, SampleLimits limits) {
    return RECORD(job, {"slack", datum_word(random_below(2) ? 0 : random_between(1, 4))},
                  {"heaps", random_list(job, 2, 0, at_most(limits.size, 24))});
}

static Datum sample_fibonacci_nim(Job *job, SampleLimits limits) {
    int64_t size = at_most(2 * limits.size, 40);
    Datum heap = RECORD(job, {"factor", datum_word(random_below(2) ? 2 : random_between(1, 6))},
                        {"heap", datum_word(random_between(0, size))});
    return random_below(3)
               ? datum_join(job, heap, RECORD(job, {"max_take", datum_word(random_between(0, size))}))
               : heap;
}

static Datum random_set(Job *job) {
    static const char *const names[] = {"fibonacci", "squares", "primes"};
    int64_t min = random_between(1, 5);
    switch (random_below(6)) {
    case 0:
        return datum_text(ONE_OF(names));
    case 1:
        return RECORD(job, {"min", datum_word(min)}, {"max", datum_word(min + random_between(0, 9))});
    case 2:
        return RECORD(job, {"powers_of", datum_word(random_between(2, 7))});
    case 3:
        return LIST(job, min, 7, (int64_t)1 << 40);
    default:
        return random_list(job, random_below(5), 1, 9);
    }
}

static Datum sample_subtraction(Job *job, SampleLimits limits) {
    return RECORD(job, {"set", random_set(job)}, {"heaps", random_heaps(job, limits)});
}

static Datum sample_octal(Job *job, SampleLimits limits) {
    static const char *const names[] = {"kayles", "dawsons-kayles", "dawsons-chess", "officers", "grundy",
                                        "lasker", "lasker",         "0.1",           "0.4",      "4.3",
                                        "0"};
    const char *code = ONE_OF(names);
    if (random_below(2)) {
        unsigned base = random_below(4) ? 8 : 16;
        code =
            text_format(job, "%X.%X%X%X", 4 * (unsigned)random_below(base / 4), (unsigned)random_below(base),
                        (unsigned)random_below(base), (unsigned)random_below(base));
        limits.size = base == 16 ? at_most(limits.size, 30) : limits.size;
    }
    return RECORD(job, {"code", datum_text(code)}, {"heaps", random_heaps(job, limits)});
}

static Datum sample_graph(Job *job, SampleLimits limits) {
    int64_t count = random_between(2, 2 + at_most(limits.size, 20));
    Datum nodes = datum_list(job, (size_t)count), edges = datum_list(job, random_below(2 * (uint64_t)count));
    for (int64_t i = 0; i < count; i++)
        nodes.items[i] = datum_word(i);
    for (size_t i = 0; i < edges.count; i++) {
        int64_t from = random_between(1, count - 1);
        edges.items[i] = LIST(job, from, random_between(0, limits.cycles ? count - 1 : from - 1));
    }
    limits.size = count - 1;
    return RECORD(job, {"nodes", nodes}, {"edges", edges}, {"tokens", random_heaps(job, limits)});
}

static Datum sample_custom(Job *job, SampleLimits limits) {
    static const char *const for_heaps[] = {"(n) -> (n-k) for k in 1..n/2",
                                            "(n) -> (i) + (n-i-1) for i in 1..n-2",
                                            "(n) -> (d) for d in 1..n-1 if n % d == 0",
                                            "(n) -> (n-3)",
                                            "(n) -> (n-k) for k in 1..2",
                                            "(n) -> (n-1-n%2)"};
    static const char *const for_pairs[] = {"(w,h) -> (i,h) + (w-i,h) for i in 2..w-2",
                                            "(w,h) -> (w-k,h-1) for k in 0..2"};
    bool pairs = random_below(3) == 0;
    limits.size = at_most(limits.size, pairs ? 6 : 40);
    Datum rules = datum_list(job, 2), pieces = random_heaps(job, limits);
    for (size_t i = 0; i < 2; i++)
        rules.items[i] = datum_text(pairs ? for_pairs[i] : ONE_OF(for_heaps));
    for (size_t i = 0; pairs && i < pieces.count; i++)
        pieces.items[i] = LIST(job, pieces.items[i].word, random_between(0, 2));
    return RECORD(job, {"rules", rules}, {"pieces", pieces});
}

static Datum random_turn(Job *job) {
    static const char *const names[] = {"turtles", "mock-turtles", "twins", "ruler", "turnips"};
    static const char *const spacings[] = {"any", "consecutive", "equal"};
    if (random_below(2))
        return datum_text(ONE_OF(names));
    int64_t min = random_between(1, 3);
    Datum rule = RECORD(job, {"min", datum_word(min)}, {"spacing", datum_text(ONE_OF(spacings))});
    return random_below(3)
               ? datum_join(job, rule, RECORD(job, {"max", datum_word(min + random_between(0, 3))}))
               : rule;
}

// A plain search meets every subset of the coins, so there are few.
static Datum sample_coins(Job *job, SampleLimits limits) {
    bool is_grid = random_below(3) == 0;
    int64_t coins = limits.size < 10 ? 4 : is_grid ? 9 : 7, side = coins == 4 ? 2 : 3;
    Datum turns = datum_list(job, 2), heads = datum_list(job, (size_t)coins);
    turns.items[0] = random_turn(job);
    turns.items[1] = random_turn(job);
    heads.count = 0;
    for (int64_t coin = 0; coin < coins; coin++)
        if (random_below(2))
            heads.items[heads.count++] = is_grid ? LIST(job, coin / side, coin % side) : datum_word(coin);
    return RECORD(job, {"turn", is_grid ? turns : turns.items[0]}, {"heads", heads});
}

// ---- Any other game, from the shapes of its fields

static Datum sample_record(Job *job, const Field *fields, int64_t size);

static Datum sample_shape(Job *job, const Shape *shape, int64_t size) {
    unsigned form;
    do
        form = shape->forms & 1U << random_below(6);
    while (!form);
    if (form == SHAPE_FLAG)
        return datum_flag(random_below(2));
    if (form == SHAPE_RECORD)
        return sample_record(job, shape->fields, at_most(size, 4));
    if (form == SHAPE_KEYWORD) {
        size_t count = 1;
        while (shape->keywords[count])
            count++;
        return datum_text(shape->keywords[random_below(count)]);
    }
    if (form == SHAPE_LIST) {
        Datum list =
            datum_list(job, (size_t)random_between((int64_t)shape->min_items,
                                                   shape->max_items ? (int64_t)shape->max_items : size));
        for (size_t i = 0; i < list.count; i++)
            list.items[i] = sample_shape(job, shape->item, size);
        return list;
    }
    int64_t least = shape->least > 0 ? shape->least : 0;
    Int number =
        int_of(random_between(least, shape->most ? at_most(least + size, shape->most) : least + size));
    return form == SHAPE_TEXT ? datum_text(int_text(job, number)) : datum_int(number);
}

static Datum sample_record(Job *job, const Field *fields, int64_t size) {
    Datum record = datum_record(job, NULL, 0);
    for (const Field *field = fields; field && field->name; field++)
        if (field->required || random_below(2))
            record =
                datum_join(job, record, RECORD(job, {field->name, sample_shape(job, field->shape, size)}));
    return record;
}

typedef struct {
    const Game *game;
    int64_t size;
    Datum fields;
    bool has_move;
} Draft;

// Fails if the game refuses the fields.
static void draft_fields(Job *job, void *context) {
    Draft *draft = context;
    const Game *game = draft->game;
    draft->fields = datum_join(job, sample_record(job, game->rule_fields, draft->size),
                               sample_record(job, game->position_fields, draft->size));
    Part part = part_from_fields(job, game, draft->fields);
    draft->has_move = position_has_move(job, &(Position){.parts = &part, .part_count = 1});
}

// Fields that the game accepts are often those of a finished game, so most such are passed over.
static Datum sample_by_shapes(Job *job, const Game *game, SampleLimits limits) {
    Draft draft = {.game = game, .size = limits.size < 8 ? 3 : limits.size < 30 ? 4 : 5};
    while (!job_try(job, draft_fields, &draft) || (!draft.has_move && random_below(20)))
        continue;
    return draft.fields;
}

Datum sample_fields(Job *job, const Game *game, SampleLimits limits) {
    static const struct {
        const char *game;
        Datum (*sample)(Job *job, SampleLimits limits);
    } samplers[] = {
        {"nim", sample_nim},
        {"staircase", sample_staircase},
        {"wythoff", sample_wythoff},
        {"fibonacci-nim", sample_fibonacci_nim},
        {"subtraction", sample_subtraction},
        {"split", sample_split},
        {"octal", sample_octal},
        {"graph", sample_graph},
        {"custom", sample_custom},
        {"coins", sample_coins},
    };
    for (size_t i = 0; i < sizeof samplers / sizeof *samplers; i++)
        if (strcmp(samplers[i].game, game->name) == 0)
            return samplers[i].sample(job, limits);
    return sample_by_shapes(job, game, limits);
}

Part part_from_fields(Job *job, const Game *game, Datum fields) {
    const Rules *rules = game_compile(job, game, fields, "");
    return (Part){.rules = rules, .pieces = game->place(job, rules, fields), .origin = ""};
}

const Game *random_game(void) {
    size_t count = 1;
    while (games[count])
        count++;
    return games[random_below(count)];
}

int64_t assert_reaching_as_by_scan(Job *job, const Rules *rules, Piece piece, int64_t target) {
    Ranks listed = {0};
    assert_true(piece_reaching(job, rules, piece, int_of(target), &listed));
    Value before = piece_value(job, rules, piece);
    int64_t rank = 0, count = 0;
    for (Move move = {0}; piece_next(job, rules, piece, &move); rank++) {
        Value after = piece_value_after(job, rules, piece, before, &move);
        if (after.kind == VALUE_FINITE && int_is(after.grundy, target)) {
            assert_true(count < listed.count.word);
            assert_int_equal(ranks_member(job, &listed, int_of(count++)).word, rank);
        }
    }
    assert_int_equal(listed.count.word, count);
    return count;
}

const char *datum_text_in_full(Job *job, Datum datum) {
    if (datum.kind != DATUM_LIST && datum.kind != DATUM_RECORD)
        return datum_is_int(datum) ? int_text(job, datum_as_int(datum)) : datum_brief(job, datum);
    const char *text = "";
    for (size_t i = 0; i < datum.count; i++)
        text = datum.kind == DATUM_LIST
                   ? text_format(job, "%s %s", text, datum_text_in_full(job, datum.items[i]))
                   : text_format(job, "%s %s=%s", text, datum.members[i].name,
                                 datum_text_in_full(job, datum.members[i].value));
    return text_format(job, "(%s )", text);
}
