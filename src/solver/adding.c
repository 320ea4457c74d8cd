// The verdict of a position from the values of its pieces: by adding them under normal play, and under misère
// play by the rule of misère Nim. The other methods for misère play are in misere.c.
#include "misere.h"
#include "plan.h"

#include "grundy/questions.h"
#include "grundy/text.h"

typedef struct {
    Analysis *analysis;
    Place place; // the piece being valued
} Valuation;

// A piece with at most this many moves is valued if that is needed to find the first winning move.
enum { FEW_MOVES = 64 };

typedef struct {
    const Rules *rules;
    Piece piece;
    Int count;
} Counting;

static void count_moves(Job *job, void *context) {
    Counting *counting = context;
    counting->count = piece_count(job, counting->rules, counting->piece);
}

static Int roughly_count(Job *job, const Rules *rules, Piece piece) {
    Counting counting = {rules, piece, int_of(INT64_MAX)};
    job_attempt(job, ANY_EFFORT, DECLINE_TOO_LARGE, count_moves, &counting);
    return counting.count;
}

// Written rules and heaps have a value as soon as anything else is asked, so they gain only if who wins is
// all. The values of heaps also explain better, as far as a table is sure to have them.
static bool prefers_comparing(const Analysis *analysis, const Part *part, bool is_alone) {
    const Rules *rules = part->rules;
    if (!plan_answers_winner(rules))
        return rules->normal->outcome || !rules->normal->value;
    return is_alone && part->pieces.count > 0 &&
           (rules->program || !analysis->extras.explanation ||
            !int_below(part->pieces.numbers[0], table_limit() + 1));
}

// The piece with the most moves, among those whose games find comparing easier than valuing. A winning move
// in an earlier piece comes first but needs this one's value, so that is given up only if it looks dear.
static bool choose_compared(Job *job, const Analysis *analysis, Place *chosen) {
    const Position *position = analysis->position;
    Int most_moves = int_of(0);
    bool is_alone = position_size(position) == 1;
    for (size_t part = 0; part < position->part_count; part++) {
        const Part *at = &position->parts[part];
        for (size_t i = 0; prefers_comparing(analysis, at, is_alone) && i < at->pieces.count; i++) {
            Int moves =
                is_alone ? int_of(FEW_MOVES + 1) : roughly_count(job, at->rules, pieces_get(at->pieces, i));
            if (int_less(most_moves, moves)) {
                most_moves = moves;
                *chosen = (Place){part, i};
            }
        }
    }
    if (int_is(most_moves, 0) || analysis->omit.move || !int_below(most_moves, FEW_MOVES + 1))
        return !int_is(most_moves, 0);
    Place first = {0};
    while (position_find(position, &first) &&
           !piece_has_move(job, position_rules(position, first), position_piece(position, first)))
        first.index++;
    return place_equal(first, *chosen);
}

// The other pieces have been valued, and this one stands as 0.
static void compare_hardest(Job *job, Valuation *valuation) {
    Analysis *analysis = valuation->analysis;
    Place place = valuation->place = analysis->compared;
    IntTotal rest = int_total_create(job);
    for (size_t i = 0, count = position_size(analysis->position); i < count; i++) {
        analysis->has_compared &= analysis->values[i].kind == VALUE_FINITE;
        int_total_xor(&rest, analysis->values[i].grundy);
    }
    const Rules *rules = position_rules(analysis->position, place);
    Piece piece = position_piece(analysis->position, place);
    analysis->values[analysis_index(analysis, place)] =
        analysis->has_compared ? piece_compare(job, rules, piece, int_total_nim_sum(job, &rest))
                               : piece_value(job, rules, piece);
}

static void value_pieces(Job *job, void *context) {
    Valuation *valuation = context;
    const Analysis *analysis = valuation->analysis;
    const Position *position = analysis->position;
    Value *value = analysis->values;
    Buffer *room = buffer_create(job);
    FOR_EACH_PLACE (place, position) {
        valuation->place = place;
        JobMark mark = job_mark(job);
        *value = analysis_only_compares(analysis, place)
                     ? value_finite(int_of(0))
                     : piece_value(job, position_rules(position, place), position_piece(position, place));
        if (job_mark(job).free != mark.free)
            int_rewind_keeping(job, mark, room, &value->grundy, 1);
        value++;
    }
    if (analysis->has_compared)
        compare_hardest(job, valuation);
}

// A game cannot know where a piece that is too large stands in the request.
static _Noreturn void blame_piece(Job *job, const Position *position, Place place) {
    Error error = job->error;
    if (error.code == ERROR_TOO_LARGE && !error.pointer[0] && error.scope == SCOPE_WORK) {
        const Part *part = &position->parts[place.part];
        const Game *game = part->rules->game;
        const char *index = game->index_field ? text_format(job, "/%zu", place.index) : "";
        const char *pointer = text_format(job, "/%s%s", game->position_fields[0].name, index);
        job_fail(job,
                 (Fault){.code = error.code,
                         .reason = error.reason,
                         .limit = error.limit,
                         .within = part->origin,
                         .pointer = pointer},
                 "%s", error.detail);
    }
    job_fail_again(job);
}

// Two infinite values, or two unknown ones, decide a sum as well as more would. So three of each are enough
// to give the sum without any one of them.
static void note_unusual(Analysis *analysis, const Value *value) {
    const Value **slots = analysis->unusual + (value->kind == VALUE_INFINITE ? 0 : UNUSUAL_OF_A_KIND);
    for (size_t i = 0; i < UNUSUAL_OF_A_KIND; i++) {
        if (!slots[i]) {
            slots[i] = value;
            return;
        }
    }
}

// The infinite values come first, since two of them make a draw whatever is unknown.
static Value sum_without(Job *job, const Analysis *analysis, const Value *left_out) {
    Value sum = value_finite(analysis->finite_sum);
    for (size_t i = 0; i < sizeof analysis->unusual / sizeof(Value *); i++)
        if (analysis->unusual[i] && analysis->unusual[i] != left_out)
            sum = value_add(job, sum, *analysis->unusual[i]);
    return sum;
}

Value analysis_rest(Job *job, const Analysis *analysis, Place place) {
    const Value *own = &analysis->values[analysis_index(analysis, place)];
    if (own->kind != VALUE_FINITE)
        return sum_without(job, analysis, own);
    if (analysis->has_compared && analysis->total.kind == VALUE_UNKNOWN) {
        Place hardest = analysis->compared;
        Value value = piece_value(job, position_rules(analysis->position, hardest),
                                  position_piece(analysis->position, hardest));
        return value_add(job, value, value_finite(int_xor(job, analysis->finite_sum, own->grundy)));
    }
    Value rest = value_add(job, analysis->total, *own);
    // In misère Nim, with no other heap above 1 the aim is an odd number of 1s.
    if (analysis->basis == BASIS_MISERE_NIM && analysis->large_heaps == !int_below(own->grundy, 2))
        rest.grundy.word ^= 1;
    return rest;
}

static void add_values(Job *job, Analysis *analysis) {
    const Position *position = analysis->position;
    size_t count = position_size(position);
    analysis->values = JOB_ARRAY(job, Value, count);
    analysis->has_compared = analysis->omit.values && analysis->basis == BASIS_VALUES &&
                             choose_compared(job, analysis, &analysis->compared);
    Valuation valuation = {.analysis = analysis};
    if (!job_try(job, value_pieces, &valuation))
        blame_piece(job, position, valuation.place);

    IntTotal finite = int_total_create(job);
    for (size_t i = 0; i < count; i++) {
        if (analysis->values[i].kind == VALUE_FINITE)
            int_total_xor(&finite, analysis->values[i].grundy);
        else
            note_unusual(analysis, &analysis->values[i]);
    }
    analysis->finite_sum = int_total_nim_sum(job, &finite);
    analysis->total = sum_without(job, analysis, NULL);
}

// Misère Nim is played as normal Nim until no heap is above 1; then an odd number of 1s loses.
static Verdict misere_nim_verdict(Analysis *analysis) {
    for (size_t i = 0, count = position_size(analysis->position); i < count; i++) {
        analysis->single_heaps += int_is(analysis->values[i].grundy, 1);
        analysis->large_heaps += !int_below(analysis->values[i].grundy, 2);
    }
    return int_is(analysis->total.grundy, analysis->large_heaps == 0) ? VERDICT_LOSE : VERDICT_WIN;
}

static _Noreturn void refuse_unknown_sum(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    Place unknown = {0};
    while (position_find(position, &unknown) && analysis_value(analysis, unknown).kind != VALUE_UNKNOWN)
        unknown.index++;
    const Part *part = &position->parts[unknown.part];
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value", .pointer = part->origin},
             "The sum needs the Grundy value of part %zu (%s), which is out of reach: that part is only "
             "known to be a win "
             "alone, which decides a sum only when the other parts XOR to 0. Its limits: %s",
             unknown.part, part->rules->game->name, table_limit_fill_in(job, part->rules->game->limits));
}

static WorkEnd decide_by_values(Job *job, void *subject, uint64_t effort) {
    Analysis *analysis = subject;
    bool misere = analysis->position->misere;
    analysis->basis = misere ? BASIS_MISERE_NIM : BASIS_VALUES;
    add_values(job, analysis);
    analysis->verdict = misere ? misere_nim_verdict(analysis) : value_verdict(analysis->total);
    if (analysis->verdict == VERDICT_UNKNOWN)
        refuse_unknown_sum(job, analysis);
    return WORK_DONE;
}

static bool is_normal(Job *job, const void *analysis) {
    return !((const Analysis *)analysis)->position->misere;
}

// Past the table limit a period is needed, and that of a lone heap's winners never comes later than that of
// its values. The values explain better.
static bool is_better_alone(const Analysis *analysis) {
    const Position *position = analysis->position;
    const Part *part = position->parts;
    return position->part_count == 1 && part->pieces.count == 1 && rules_facts(part->rules)->winners[1] &&
           !analysis->extras.explanation && !analysis->extras.distance &&
           !int_below(part->pieces.numbers[0], table_limit() + 1);
}

static bool is_tame(Job *job, const void *analysis) {
    return misere_tameness(job, ((const Analysis *)analysis)->position) != NOT_TAME &&
           !is_better_alone(analysis);
}

const Method method_sum = {"sum", is_normal, .work = decide_by_values};
const Method method_misere_nim = {"misère Nim", is_tame, .work = decide_by_values};
