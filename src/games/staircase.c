// Staircase Nim: move stones from a step to the one below. Stones that come down onto an odd step can be
// passed on at once, so the value is the XOR of the odd steps alone. The whole staircase is one piece.
#include "heaps.h"

enum { TAKE, STEP, FIRST_RANK }; // a move's numbers; FIRST_RANK is the rank of its step's first move
enum { EXPLAINED_STEPS = 16 };

typedef struct {
    Rules base;
    size_t first_step;
} Staircase;

// The step's number, counting the ground as 0.
static size_t height(const Rules *rules, size_t index) {
    return ((const Staircase *)rules)->first_step + index;
}

static bool is_odd(const Rules *rules, size_t index) {
    return height(rules, index) % 2 == 1;
}

static Int movable(const Rules *rules, Piece steps, size_t index) {
    return height(rules, index) > 0 ? steps.at[index] : int_of(0);
}

static Move move_of(size_t index, Int take) {
    return (Move){.at = {[TAKE] = take, [STEP] = int_of((int64_t)index)}};
}

static Rules *staircase_compile(Job *job, Datum fields) {
    Staircase *staircase = JOB_NEW(job, Staircase);
    Datum first_step = datum_get(fields, "first_step");
    staircase->first_step = first_step.kind == DATUM_NULL ? 1 : (size_t)first_step.word;
    staircase->base = (Rules){.key = &staircase->first_step, .key_size = sizeof staircase->first_step};
    return &staircase->base;
}

static Pieces staircase_place(Job *job, const Rules *rules, Datum fields) {
    Datum steps = datum_get(fields, "steps");
    return pieces_of(datum_as_ints(job, steps), 1, steps.count);
}

static Datum staircase_show(Job *job, const Rules *rules, Pieces pieces) {
    return RECORD(job, {"steps", piece_show(job, rules, pieces_get(pieces, 0))});
}

static bool staircase_next(Job *job, const Rules *rules, Piece steps, Move *move) {
    for (; (size_t)move->at[STEP].word < piece_width(steps); move->at[STEP].word++) {
        if (int_less(move->at[TAKE], movable(rules, steps, (size_t)move->at[STEP].word))) {
            move->at[TAKE] = int_plus(job, move->at[TAKE], 1);
            return true;
        }
        job_charge(job, 2);
        if (!int_is(move->at[TAKE], 0))
            move->at[FIRST_RANK] = int_add(job, move->at[FIRST_RANK], move->at[TAKE]);
        move->at[TAKE] = int_of(0);
    }
    return false;
}

static Pieces staircase_leaves(Job *job, const Rules *rules, Piece steps, const Move *move) {
    size_t index = (size_t)move->at[STEP].word;
    job_charge(job, piece_width(steps));
    Int *after = job_copy(job, steps.at, piece_width(steps), sizeof(Int));
    after[index] = int_sub(job, after[index], move->at[TAKE]);
    if (index > 0)
        after[index - 1] = int_add(job, after[index - 1], move->at[TAKE]);
    return pieces_of(after, 1, piece_width(steps));
}

static Datum staircase_describe(Job *job, const Rules *rules, Piece steps, const Move *move) {
    return RECORD(job, {"step", datum_int(move->at[STEP])}, {"take", datum_int(move->at[TAKE])});
}

static Value staircase_value(Job *job, const Rules *rules, Piece steps) {
    job_charge(job, 2 * piece_width(steps));
    IntTotal total = int_total_create(job);
    for (size_t i = is_odd(rules, 0) ? 0 : 1; i < piece_width(steps); i += 2)
        int_total_xor(&total, steps.at[i]);
    return value_finite(int_total_nim_sum(job, &total));
}

static Value staircase_value_after(Job *job, const Rules *rules, Piece steps, Value before,
                                   const Move *move) {
    size_t index = (size_t)move->at[STEP].word;
    bool from_odd = is_odd(rules, index);
    Int stones = steps.at[from_odd ? index : index - 1];
    Int changed = from_odd ? int_sub(job, stones, move->at[TAKE]) : int_add(job, stones, move->at[TAKE]);
    return value_finite(int_xor(job, before.grundy, int_xor(job, stones, changed)));
}

static Datum staircase_value_terms(Job *job, const Rules *rules, Piece steps) {
    Datum values = datum_list(job, piece_width(steps));
    for (size_t i = 0; i < piece_width(steps); i++)
        values.items[i] = is_odd(rules, i) ? datum_int(steps.at[i]) : datum_word(0);
    return values;
}

static Int staircase_count(Job *job, const Rules *rules, Piece steps) {
    job_charge(job, 3 * piece_width(steps));
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < piece_width(steps); i++)
        int_total_add(&total, movable(rules, steps, i));
    return int_total_sum(job, &total);
}

static void staircase_seek(Job *job, const Rules *rules, Piece steps, Int rank, Move *move) {
    IntTotal first_rank = int_total_create(job);
    int_total_add(&first_rank, move->at[FIRST_RANK]);
    for (size_t index = (size_t)move->at[STEP].word;; index++) {
        job_charge(job, 10);
        JobMark mark = job_mark(job);
        Int start = int_total_sum(job, &first_rank), within = int_sub(job, rank, start);
        if (int_less(within, movable(rules, steps, index))) {
            *move = move_of(index, int_plus(job, within, 1));
            move->at[FIRST_RANK] = start;
            return;
        }
        job_rewind(job, mark);
        int_total_add(&first_rank, movable(rules, steps, index));
    }
}

// The take from this step that flips the bits of `change` in the value. It may be out of range.
static Int take_for(Job *job, const Rules *rules, Piece steps, size_t index, Int change) {
    if (is_odd(rules, index))
        return int_sub(job, steps.at[index], int_xor(job, steps.at[index], change));
    return int_sub(job, int_xor(job, steps.at[index - 1], change), steps.at[index - 1]);
}

static Reach staircase_reaching(Job *job, const Rules *rules, Piece steps, Int target, Ranks *ranks) {
    Int change = int_xor(job, staircase_value(job, rules, steps).grundy, target);
    IntTotal first_rank = int_total_create(job);
    for (size_t i = 0; i < piece_width(steps) && !ranks_satisfied(ranks); i++) {
        job_charge(job, 10);
        Int stones = movable(rules, steps, i);
        if (int_is(stones, 0))
            continue;
        JobMark mark = job_mark(job);
        Int take = take_for(job, rules, steps, i, change);
        if (int_sign(take) > 0 && !int_less(stones, take))
            ranks_add(job, ranks, int_add(job, int_total_sum(job, &first_rank), int_plus(job, take, -1)));
        else
            job_rewind(job, mark);
        int_total_add(&first_rank, stones);
    }
    return REACH_LISTED;
}

// ---- Forms. A search sees only the occupied steps, so that the empty ones between them cost it nothing.

typedef struct {
    uint32_t height, stones;
} Pile;

enum { MAX_SEARCHED_STONES = 1 << 22 };

static Pile pile_in(uint64_t word) {
    return (Pile){.height = (uint32_t)(word >> 32), .stones = (uint32_t)word};
}

// Piles come from the bottom up. Those on the ground are out of play.
static void add_pile(Reduction *reduction, size_t start, Pile pile) {
    Buffer *words = reduction->words;
    if (pile.height == 0 || pile.stones == 0)
        return;
    uint64_t *end = BUFFER_ITEMS(words, uint64_t) + BUFFER_COUNT(words, uint64_t);
    if (words->size > start && pile_in(end[-1]).height == pile.height)
        end[-1] += pile.stones;
    else
        *BUFFER_PUSH(words, uint64_t) = (uint64_t)pile.height << 32 | pile.stones;
}

static void end_form(Reduction *reduction, size_t start) {
    if (reduction->words->size > start)
        reduction_add_form(reduction, (reduction->words->size - start) / sizeof(uint64_t));
}

static void staircase_reduce(Job *job, const Rules *rules, Piece steps, Reduction *reduction) {
    if (!int_below(staircase_count(job, rules, steps), MAX_SEARCHED_STONES))
        moves_past_counting(job);
    size_t start = reduction->words->size;
    for (size_t i = 0; i < piece_width(steps); i++)
        add_pile(reduction, start,
                 (Pile){(uint32_t)height(rules, i), (uint32_t)movable(rules, steps, i).word});
    end_form(reduction, start);
}

static void add_option(Reduction *reduction, Packed form, size_t moved, uint32_t take) {
    size_t start = reduction->words->size;
    for (size_t i = 0; i < form.length; i++) {
        Pile pile = pile_in(form.words[i]);
        if (i == moved) {
            add_pile(reduction, start, (Pile){pile.height - 1, take});
            pile.stones -= take;
        }
        add_pile(reduction, start, pile);
    }
    end_form(reduction, start);
    reduction_end_sum(reduction);
}

static void staircase_expand(Job *job, const Rules *rules, Packed form, Reduction *reduction) {
    for (size_t moved = 0; moved < form.length; moved++) {
        for (uint32_t take = 1; take <= pile_in(form.words[moved]).stones; take++) {
            job_charge(job, 10 + 4 * form.length);
            add_option(reduction, form, moved, take);
        }
    }
}

static uint32_t staircase_weigh(Packed form) {
    uint32_t stones = 0;
    for (size_t i = 0; i < form.length; i++)
        stones += pile_in(form.words[i]).stones;
    return stones;
}

// ---- Presentation

static void propose_from(Proposals *proposals, size_t index, Int stones, Datum take) {
    if (take.kind != DATUM_NULL && !int_less(stones, datum_as_int(take)))
        proposals_add(proposals, move_of(index, datum_as_int(take)));
    for (int64_t few = 1; take.kind == DATUM_NULL && few <= 2 && !int_less(stones, int_of(few)); few++)
        proposals_add(proposals, move_of(index, int_of(few)));
}

static Proposals staircase_propose(Job *job, const Rules *rules, Piece steps, Datum claim) {
    Datum step = datum_get(claim, "step"), take = datum_get(claim, "take");
    if (take.kind != DATUM_NULL && int_is(datum_as_int(take), 0))
        return proposals_refuse(job, "a move must take at least 1");
    Proposals proposals = {.objection = "no step has that many stones to move"};
    if (step.kind == DATUM_NULL) {
        for (size_t i = 0; i < piece_width(steps); i++)
            propose_from(&proposals, i, movable(rules, steps, i), take);
        return proposals;
    }
    if (!int_below(datum_as_int(step), piece_width(steps)))
        return proposals_refuse(job, "there is no step %s: the %zu steps are counted from 0",
                                datum_brief(job, step), piece_width(steps));
    size_t index = (size_t)step.word;
    if (height(rules, index) == 0)
        return proposals_refuse(job, "step 0 is the ground, and its stones never move");
    propose_from(&proposals, index, steps.at[index], take);
    proposals.objection =
        text_format(job, "step %zu has only %s stones", index, int_brief(job, steps.at[index]));
    return proposals;
}

static Datum staircase_explain(Job *job, const Rules *rules, Piece steps, Value value) {
    Datum shown = datum_list(job, EXPLAINED_STEPS);
    const char *sum = "";
    size_t occupied = 0;
    for (size_t i = 0; i < piece_width(steps); i++) {
        if (!is_odd(rules, i) || int_is(steps.at[i], 0) || occupied++ >= EXPLAINED_STEPS)
            continue;
        shown.items[occupied - 1] = RECORD(job, {"step", datum_size(i)}, {"stones", datum_int(steps.at[i])});
        sum = text_format(job, "%s%s%s", sum, occupied > 1 ? " xor " : "", int_brief(job, steps.at[i]));
    }
    shown.count = occupied < EXPLAINED_STEPS ? (uint32_t)occupied : EXPLAINED_STEPS;
    size_t omitted = occupied - shown.count;
    const char *more = omitted > 0 ? text_format(job, " xor %zu more steps", omitted) : "";
    const char *text =
        text_format(job,
                    "Only the odd steps count, with the ground as step 0: stones moved from an even step "
                    "land on an odd one, "
                    "and the other player can at once move them on down. The odd steps are then Nim heaps: "
                    "%s%s gives %s.",
                    occupied > 0 ? sum : "having none occupied", more, int_brief(job, value.grundy));
    return formula_step(job, "staircase", text,
                        RECORD(job, {"first_step", datum_size(height(rules, 0))}, {"odd_steps", shown},
                               {"odd_steps_omitted", datum_size(omitted)}));
}

static const Shape first_step_shape = {
    .name = "FirstStep", .forms = SHAPE_INTEGER, .expected = "0 or 1", .most = 1};

static const Field rule_fields[] = {
    {"first_step", &first_step_shape, false,
     "The number of the step steps[0]: 1 (the default), or 0 if it is the ground."},
    {0},
};

static const Field position_fields[] = {
    {"steps", &shape_naturals, true, "The stones on each step, from the bottom up."},
    {0},
};

static const Field move_fields[] = {
    {"step", &shape_natural, false, "The index in steps from which the stones move."},
    {"take", &shape_natural, false, "How many stones move."},
    {0},
};

static const Shape odd_step_shape = {
    .forms = SHAPE_RECORD,
    .fields = (const Field[]){{"step", &shape_count, true, "An index in steps."},
                              {"stones", &shape_natural, true, "The stones on it."},
                              {0}}};

static const Formula formulas[] = {
    {"staircase", "The value is the XOR of the stones on odd steps.",
     (const Field[]){{"first_step", &shape_count, true, "As in the request."},
                     {"odd_steps", SHAPE_LIST_OF(&odd_step_shape), true, "The first 16 that are not empty."},
                     {"odd_steps_omitted", &shape_count, true, "How many more there are."},
                     {0}}},
    {0},
};

const Game game_staircase = {
    .name = "staircase",
    .route = "/staircase",
    .title = "Staircase Nim",
    .summary = "Move any positive number of stones from one step to the step below.",
    .example = "{\"steps\":[2,1,3]}",
    .limits = "1,000,000 steps of up to 10,000 digits.",
    .rule_fields = rule_fields,
    .position_fields = position_fields,
    .move_fields = move_fields,
    .formulas = formulas,
    .piece_kind = PIECE_LIST,
    .compile = staircase_compile,
    .place = staircase_place,
    .show = staircase_show,
    .next = staircase_next,
    .leaves = staircase_leaves,
    .describe = staircase_describe,

    .value_terms = staircase_value_terms,
    .count = staircase_count,
    .seek = staircase_seek,
    .slowest = take_slowest,
    .propose = staircase_propose,
    .search = &(
        const SearchHints){.reduce = staircase_reduce, .expand = staircase_expand, .weigh = staircase_weigh},
    .normal = &(const Theory){.value = staircase_value,
                              .value_after = staircase_value_after,
                              .reaching = staircase_reaching,
                              .explain = staircase_explain},
};
