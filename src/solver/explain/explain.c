// The order of an explanation: the pieces, their sum, the move, the verdict.
#include "steps.h"

#include "../misere.h"

enum { EXPLAINED_PIECES = 6, FEWER_PIECES = 2 };
enum { EMPTIED = 1000 }; // duller than any other piece

void explanation_add(Job *job, Explanation *explanation, const char *kind, const char *text, Datum details) {
    Datum step =
        datum_join(job, RECORD(job, {"kind", datum_text(kind)}, {"text", datum_text(text)}), details);
    *BUFFER_PUSH(explanation->steps, Datum) = step;
}

Datum place_show(Job *job, const Position *position, Place place) {
    Datum component = RECORD(job, {"component", datum_size(place.index)});
    return position->is_sum ? datum_join(job, RECORD(job, {"part", datum_size(place.part)}), component)
                            : component;
}

const char *place_name(Job *job, const Position *position, Place place) {
    const char *noun = position_rules(position, place)->game->index_field;
    if (!noun)
        return position->is_sum ? text_format(job, "part %zu", place.part) : "the position";
    const char *name = text_format(job, "%s %zu", noun, place.index);
    return position->is_sum ? text_format(job, "%s of part %zu", name, place.part) : name;
}

// Such as a heap that play has emptied, which stays so that the others keep their indexes.
static bool is_emptied(Job *job, const Position *position, Place place) {
    const Rules *rules = position_rules(position, place);
    Piece piece = position_piece(position, place);
    return rules->game->piece_kind == PIECE_TUPLE && piece_width(piece) == 1 && int_is(piece.at[0], 0) &&
           !piece_has_move(job, rules, piece);
}

// How little a piece would add to those chosen. The verdict turns on the one that moves, and on any without a
// finite value. The others count for less with each chosen piece of their game, and more so of their part.
static size_t dullness(Job *job, const Explanation *explanation, Place place, const Place *chosen,
                       const size_t *scores, size_t count) {
    const Position *position = explanation->position;
    const Analysis *analysis = explanation->analysis;
    if (explanation->winning && place_equal(place, explanation->winning->place))
        return 0;
    if (analysis_has_values(analysis) && analysis_value(analysis, place).kind != VALUE_FINITE)
        return 1;
    if (is_emptied(job, position, place))
        return EMPTIED;
    size_t alike = 0;
    for (size_t i = 0; i < count; i++)
        if (position_rules(position, chosen[i])->game == position_rules(position, place)->game &&
            scores[i] != EMPTIED)
            alike += chosen[i].part == place.part ? 2 : 1;
    return 2 + alike;
}

size_t places_to_show(Job *job, const Explanation *explanation, Place *places, size_t capacity) {
    size_t *scores = JOB_ARRAY(job, size_t, capacity), count = 0;
    for (Place place = {0}; position_find(explanation->position, &place); place.index++) {
        size_t score = dullness(job, explanation, place, places, scores, count);
        if (count == capacity) {
            size_t dullest = 0;
            for (size_t i = 1; i < count; i++)
                dullest = scores[i] >= scores[dullest] ? i : dullest;
            if (score >= scores[dullest])
                continue;
            for (count--; dullest < count; dullest++) {
                places[dullest] = places[dullest + 1];
                scores[dullest] = scores[dullest + 1];
            }
        }
        places[count] = place;
        scores[count++] = score;
    }
    return count;
}

static bool has_huge_number(const Position *position, const Place *places, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Piece piece = position_piece(position, places[i]);
        bool has_numbers = position_rules(position, places[i])->game->piece_kind != PIECE_BYTES;
        for (size_t k = 0; has_numbers && k < piece_width(piece); k++)
            if (int_bit_length(piece.at[k]) > HUGE_BITS)
                return true;
    }
    return false;
}

void explain_pieces(Job *job, Explanation *explanation) {
    Place places[EXPLAINED_PIECES];
    size_t count = places_to_show(job, explanation, places, EXPLAINED_PIECES);
    if (has_huge_number(explanation->position, places, count))
        count = places_to_show(job, explanation, places, FEWER_PIECES);
    for (size_t i = 0; i < count; i++)
        explain_piece(job, explanation, places[i]);
    size_t omitted = position_size(explanation->position) - count;
    if (omitted > 0)
        explanation_add(job, explanation, "omitted",
                        text_format(job, "The steps for %zu more %s are left out; they go the same way.",
                                    omitted, omitted == 1 ? "piece" : "pieces"),
                        RECORD(job, {"components", datum_size(omitted)}));
}

static void explain_move(Job *job, Explanation *explanation) {
    const Analysis *analysis = explanation->analysis;
    const Position *position = explanation->position;
    const Play *play = explanation->winning;
    Datum before = datum_null(), after = datum_null();
    if (analysis_has_values(analysis)) {
        Value value = analysis_value(analysis, play->place);
        before = value_datum(value);
        // A winning move leaves the value that cancels the rest.
        after = value_datum(analysis_rest(job, analysis, play->place));
    }
    const char *effect = "leaves a position that loses";
    if (analysis->basis == BASIS_VALUES && after.kind != DATUM_NULL) {
        const char *from =
            before.kind == DATUM_NULL ? "" : text_format(job, " from %s", datum_brief(job, before));
        effect = text_format(job, "changes the value of %s%s to %s, which leaves a total of 0",
                             place_name(job, position, play->place), from, datum_brief(job, after));
    }
    Datum move = play_describe(job, position, play, NULL);
    explanation_add(
        job, explanation, "move", text_format(job, "The move %s %s.", datum_brief(job, move), effect),
        datum_join(job, place_show(job, position, play->place),
                   RECORD(job, {"move", move}, {"value_before", before}, {"value_after", after})));
}

typedef struct {
    const char *token, *clause;
} Cause;

static Cause cause_of(Job *job, const Explanation *explanation) {
    const Analysis *analysis = explanation->analysis;
    if (analysis->game_over)
        return (Cause){"no_moves", "There is no move"};
    if (analysis->basis == BASIS_MISERE_NIM)
        return misere_tameness(job, analysis->position) == TAME_AS_NIM
                   ? (Cause){"misere_nim", "The rule for misère Nim decides it"}
                   : (Cause){"theorem", "Ferguson's theorem decides it"};
    if (analysis->basis == BASIS_QUOTIENT)
        return (Cause){"quotient", "The misère quotient decides it"};
    if (lone_theorem(analysis))
        return (Cause){"theorem", "The game's theorem for misère play decides it"};
    if (explanation->has_misere_automaton)
        return (Cause){"theorem", "The proved automaton decides it"};
    if (!analysis_has_values(analysis))
        return (Cause){"search", "The search decides it"};
    if (analysis->total.kind == VALUE_UNKNOWN)
        return (Cause){"outcome", int_is(analysis->finite_sum, 0)
                                      ? "One piece is a win alone and all else adds up to 0"
                                      : "One piece does not have the value that would cancel the rest"};
    if (analysis->total.kind == VALUE_INFINITE && analysis->verdict == VERDICT_WIN)
        return (Cause){"exit",
                       "The one piece of infinite value has a move to the value that cancels the rest"};
    if (analysis->total.kind == VALUE_INFINITE)
        return (Cause){"endless", "The total is infinite and no move makes it 0"};
    if (analysis->verdict == VERDICT_LOSE)
        return (Cause){"zero", "The total is 0 and no move keeps it at 0"};
    return (Cause){"nonzero", "The total is not 0 and a move can make it 0"};
}

static void explain_verdict(Job *job, Explanation *explanation) {
    static const char *const conclusions[] = {[VERDICT_LOSE] = "the player to move loses",
                                              [VERDICT_WIN] = "the player to move wins",
                                              [VERDICT_DRAW] = "best play goes on for ever: a draw"};
    Verdict verdict = explanation->analysis->verdict;
    Cause cause = cause_of(job, explanation);
    explanation_add(
        job, explanation, "verdict", text_format(job, "%s, so %s.", cause.clause, conclusions[verdict]),
        RECORD(job, {"verdict", datum_text(verdict_name(verdict))}, {"because", datum_text(cause.token)}));
}

Datum explain(Job *job, const Analysis *analysis, const Play *winning) {
    Explanation explanation = {.analysis = analysis,
                               .position = analysis->position,
                               .winning = winning,
                               .steps = buffer_create(job)};
    job_charge(job, 20000);
    if (analysis->basis == BASIS_VALUES)
        explain_pieces(job, &explanation);
    else
        explain_misere(job, &explanation);
    if (analysis->basis == BASIS_VALUES ? analysis->total.kind == VALUE_FINITE : analysis->large_heaps > 1)
        explain_xor(job, &explanation);
    if (winning)
        explain_move(job, &explanation);
    explain_verdict(job, &explanation);
    return (Datum){.kind = DATUM_LIST,
                   .count = (uint32_t)BUFFER_COUNT(explanation.steps, Datum),
                   .items = BUFFER_ITEMS(explanation.steps, Datum)};
}
