// Why a piece has its value: the game's own formula, a proved period, the mex of its options, or a search.
#include "steps.h"

#include "../periods.h"

#include "grundy/hash.h"

#include <stdlib.h>

enum { SHOWN_OPTIONS = 12, FEWER_OPTIONS = 2, SHOWN_VALUES = 32, LONG_PIECE = 256 };

enum {
    LEAST_PROVED_HEAP = 100,  // below this, a heap's own options tell more than a proof
    MOST_LISTED_MOVES = 1000, // with more, the formula of the standard game tells more than they do
};

// Other pieces are whole boards, whose options are too dear to value.
static bool is_explained_by_options(const Rules *rules) {
    return rules->game->piece_kind == PIECE_TUPLE || rules->list_program;
}

Datum piece_subject(Job *job, const Explanation *explanation, Place place, Piece piece) {
    const Rules *rules = position_rules(explanation->position, place);
    Datum fields = place_show(job, explanation->position, place);
    if (is_explained_by_options(rules))
        fields = datum_join(job, fields, RECORD(job, {"piece", piece_show(job, rules, piece)}));
    const Analysis *analysis = explanation->analysis;
    return datum_join(
        job, fields,
        RECORD(job, {"value", analysis_has_values(analysis) ? value_datum(analysis_value(analysis, place))
                                                            : datum_null()}));
}

typedef struct {
    Datum shown; // {leaves, value} of the first few
    int64_t count;
    Int *values; // the distinct finite ones, ascending
    size_t value_count;
} OptionSummary;

static OptionSummary summarize_options(Job *job, const Rules *rules, Piece piece, Value own) {
    bool is_long = rules->game->piece_kind == PIECE_TUPLE ? piece.at[0].big != NULL : piece.size > LONG_PIECE;
    OptionSummary summary = {.shown = datum_list(job, is_long ? FEWER_OPTIONS : SHOWN_OPTIONS)};
    Interner distinct = interner_create(job);
    for (Move move = {0}; rules->game->next(job, rules, piece, &move); summary.count++) {
        JobMark mark = job_mark(job);
        job_charge(job, 40);
        Value value = piece_value_after(job, rules, piece, own, &move);
        if (value.kind == VALUE_FINITE)
            interner_add(&distinct, &value.grundy.word, sizeof value.grundy.word); // a mex is never big
        if (summary.count < summary.shown.count) {
            Datum leaves = pieces_show(job, rules, rules->game->leaves(job, rules, piece, &move));
            summary.shown.items[summary.count] =
                RECORD(job, {"leaves", leaves}, {"value", value_datum(value)});
        } else {
            job_rewind(job, mark);
        }
    }
    if (summary.count < summary.shown.count)
        summary.shown.count = (uint32_t)summary.count;
    summary.value_count = distinct.count;
    summary.values = JOB_ARRAY(job, Int, distinct.count);
    for (uint32_t i = 0; i < distinct.count; i++)
        summary.values[i] = int_of(*(const int64_t *)interner_key(&distinct, i, &(size_t){0}));
    qsort(summary.values, summary.value_count, sizeof(Int), int_order);
    return summary;
}

static const char *set_text(Job *job, Datum values, size_t omitted) {
    const char *text = "";
    for (size_t i = 0; i < values.count; i++)
        text = text_format(job, "%s%s%s", text, i > 0 ? ", " : "", datum_brief(job, values.items[i]));
    return omitted > 0 ? text_format(job, "{%s, and %zu more}", text, omitted)
                       : text_format(job, "{%s}", text);
}

static void explain_mex(Job *job, Explanation *explanation, Place place, Piece piece) {
    const Rules *rules = position_rules(explanation->position, place);
    Value value = analysis_value(explanation->analysis, place);
    OptionSummary options = summarize_options(job, rules, piece, value);
    Datum values = datum_ints(job, options.values,
                              options.value_count < SHOWN_VALUES ? options.value_count : SHOWN_VALUES);
    size_t values_omitted = options.value_count - values.count;
    int64_t options_omitted = options.count - options.shown.count;

    const char *name = datum_brief(job, piece_show(job, rules, piece));
    const char *where = place_name(job, explanation->position, place);
    const char *text = text_format(job, "In %s, %s has no move, so its value is 0.", where, name);
    if (options.count > 0)
        text = text_format(
            job,
            "In %s, %s has %lld %s%s, reaching the values %s. The least number missing (the mex) is %s: that "
            "is its value.",
            where, name, (long long)options.count, options.count == 1 ? "move" : "moves",
            options_omitted > 0 ? text_format(job, " (the first %u are listed)", options.shown.count) : "",
            set_text(job, values, values_omitted), int_brief(job, value.grundy));
    explanation_add(
        job, explanation, "mex", text,
        datum_join(job, piece_subject(job, explanation, place, piece),
                   RECORD(job, {"options", options.shown}, {"options_omitted", datum_word(options_omitted)},
                          {"option_values", values}, {"option_values_omitted", datum_size(values_omitted)})));
}

static Datum proof_show(Job *job, const PeriodProof *proof) {
    return RECORD(
        job, {"settled_from", datum_size(proof->settled_from)}, {"modulus", datum_size(proof->modulus)},
        {"reach", datum_size(proof->reach)}, {"states", datum_size(proof->state_count)},
        {"window_end", datum_size(proof->value_count - proof->shift)}, {"shift", datum_size(proof->shift)});
}

static const char *proof_text(Job *job, const PeriodProof *proof, bool has_state, Sought sought) {
    const char *phase = proof->modulus > 1 ? text_format(job, "n %% %zu", proof->modulus) : NULL;
    const char *dependence = has_state ? text_format(job, "depend only on the other coordinates%s%s",
                                                     phase ? " and on " : "", phase ? phase : "")
                             : phase   ? text_format(job, "depend only on %s", phase)
                                       : "are the same for every n";
    const char *states =
        has_state ? text_format(job, ", in each of the %zu states that play can reach", proof->state_count)
                  : "";
    return text_format(
        job,
        "Call the first coordinate n. From n = %zu on, the moves %s, and lower n by at most %zu. So "
        "%s follows from the %zu before it%s. Those before n = %zu are the same as those before "
        "n = %zu, and so all that follows repeats.",
        proof->settled_from, dependence, proof->reach,
        sought == SEEK_VALUES ? "each value" : "who wins each piece", proof->reach, states,
        proof->value_count - proof->shift, proof->value_count);
}

// A proved period, and what a step says of its proof.
typedef struct {
    Period period;
    const char *text;
    Datum details;
} ShownPeriod;

static bool period_of_rules(Job *job, const Rules *rules, Sought sought, Piece piece, ShownPeriod *shown) {
    PeriodProof proof;
    if (int_below(piece.at[0], LEAST_PROVED_HEAP) || !period_prove(job, rules, sought, piece, true, &proof))
        return false;
    bool is_from_values = sought == SEEK_VALUES || rules->program->splits;
    *shown = (ShownPeriod){.period = proof.period,
                           .text = text_format(job, "%s The period is %s from n = %s on",
                                               proof_text(job, &proof, piece_width(piece) > 1,
                                                          is_from_values ? SEEK_VALUES : sought),
                                               int_brief(job, proof.period.period),
                                               int_brief(job, proof.period.preperiod)),
                           .details = RECORD(job, {"proof", proof_show(job, &proof)})};
    return true;
}

typedef struct {
    Sequence *sequence;
    Int heap;
    const SequenceTable *table;
} Tabling;

static void require_table(Job *job, void *context) {
    Tabling *tabling = context;
    tabling->table = sequence_require(job, tabling->sequence, tabling->heap);
}

static bool period_of_table(Job *job, const Rules *rules, Sought sought, Int heap, ShownPeriod *shown) {
    Tabling tabling = {rules_sequence(rules, sought), heap};
    // The answer may have come from another method.
    if (tabling.sequence)
        job_attempt(job, ANY_EFFORT, DECLINE_TOO_LARGE, require_table, &tabling);
    const SequenceTable *table = tabling.table;
    // For a heap below the proof's bound, whether the period is known would depend on the cache.
    if (!table || !table->period || int_below(heap, table->proof_count))
        return false;
    *shown = (ShownPeriod){
        .period = period_of((Repetition){table->preperiod, table->period}),
        .text = text_format(
            job, "The %s of these rules are proved to repeat with period %zu from a heap of %zu on",
            sought == SEEK_VALUES ? "values" : "wins and losses", table->period, table->preperiod),
        .details = datum_null()};
    return true;
}

Piece explain_period(Job *job, Explanation *explanation, Place place, Sought sought) {
    const Rules *rules = position_rules(explanation->position, place);
    Piece piece = position_piece(explanation->position, place);
    ShownPeriod shown = {0};
    if (rules->game->piece_kind != PIECE_TUPLE || (!period_of_rules(job, rules, sought, piece, &shown) &&
                                                   !period_of_table(job, rules, sought, piece.at[0], &shown)))
        return piece;
    Period period = shown.period;
    Int *reduced = job_copy(job, piece.at, piece_width(piece), sizeof(Int));
    *reduced =
        int_add(job, period.preperiod, int_mod(job, int_sub(job, *reduced, period.preperiod), period.period));
    Piece small = piece_of(reduced, piece_width(piece));
    const char *noun = rules->program ? "" : "a heap of ",
               *large = datum_brief(job, piece_show(job, rules, piece));
    const char *text = text_format(job, "%s, so %s%s has the %s of %s%s", shown.text, noun, large,
                                   sought == SEEK_VALUES ? "value" : "winner", noun,
                                   datum_brief(job, piece_show(job, rules, small)));
    Datum fields = RECORD(job, {"preperiod", datum_int(period.preperiod)},
                          {"period", datum_int(period.period)}, {"reduced", datum_int(*reduced)});
    if (sought == SEEK_VALUES)
        text = text_format(job, "%s, which is %s", text,
                           int_brief(job, analysis_value(explanation->analysis, place).grundy));
    else
        fields = datum_join(job, fields, RECORD(job, {"only", datum_text("losing")}));
    explanation_add(job, explanation, "period", text_format(job, "%s.", text),
                    datum_join(job, piece_subject(job, explanation, place, piece),
                               datum_join(job, fields, shown.details)));
    return small;
}

static Datum step_of_theory(Job *job, const Rules *rules, Piece piece, Value value) {
    const Rules *standard = rules->standard;
    if (!standard->normal->explain ||
        (standard != rules && int_below(piece_count(job, standard, piece), MOST_LISTED_MOVES + 1)))
        return datum_null();
    return standard->normal->explain(job, standard, piece, value);
}

void explain_piece(Job *job, Explanation *explanation, Place place) {
    const Rules *rules = position_rules(explanation->position, place);
    Piece piece = position_piece(explanation->position, place);
    Datum own_step = step_of_theory(job, rules, piece, analysis_value(explanation->analysis, place));
    if (own_step.kind != DATUM_NULL) {
        Datum step = datum_join(job, own_step, piece_subject(job, explanation, place, piece));
        *BUFFER_PUSH(explanation->steps, Datum) = step;
    } else if (is_explained_by_options(rules) && !analysis_only_compares(explanation->analysis, place)) {
        Piece small = explain_period(job, explanation, place, SEEK_VALUES);
        if (small.at != piece.at || !explain_automaton(job, explanation, place, SEEK_VALUES))
            explain_mex(job, explanation, place, small);
    } else if (explain_period(job, explanation, place, SEEK_WINNERS).at != piece.at ||
               !explain_automaton(job, explanation, place, SEEK_WINNERS)) {
        explain_by_search(job, explanation, place);
    }
}
