// What decided misère play: the rule of misère Nim, a game's own theorem, a quotient, or a search.
#include "steps.h"

#include "../misere.h"
#include "methods/whole/search.h"

enum { SHOWN_FACTORS = 8, SHOWN_LOSING = 32 };

static const char *misere_nim_text(Job *job, size_t large, size_t single) {
    if (large == 0)
        return text_format(job,
                           "No heap is above 1, so each move removes one of the %zu heaps of 1. "
                           "Whoever takes the last loses, so an odd number of them is a loss.",
                           single);
    if (large == 1)
        return text_format(job,
                           "One heap is above 1, beside %zu of 1. Cutting it to 1 or to 0 leaves an odd "
                           "number of 1s, and the other player must then take the last.",
                           single);
    return text_format(
        job,
        "While two heaps or more are above 1 (here %zu), misère Nim is played as normal Nim is, by the "
        "XOR. Whoever is left with one such heap wins, by leaving an odd number of 1s.",
        large);
}

static const char *ferguson_text(Job *job, size_t large, size_t single) {
    const char *finding =
        large == 0
            ? text_format(job, "No value is above 1, so an odd number of 1s is a loss; here there are %zu.",
                          single)
        : large == 1 ? text_format(job,
                                   "One value is above 1, and %zu are 1. A move can make it 1 or 0 so as to "
                                   "leave an odd number of 1s, which is a loss.",
                                   single)
                     : text_format(job,
                                   "While two values or more are above 1 (here %zu), a total of 0 is a loss, "
                                   "as in normal play.",
                                   large);
    return text_format(
        job,
        "In a subtraction game, a heap of value 0 that has a move has one to the value 1. So misère play "
        "follows the rule of misère Nim, with the values of normal play for heaps (Ferguson's theorem). %s",
        finding);
}

static void explain_tame(Job *job, Explanation *explanation) {
    size_t large = explanation->analysis->large_heaps, single = explanation->analysis->single_heaps;
    bool is_nim = misere_tameness(job, explanation->position) == TAME_AS_NIM;
    if (!is_nim)
        explain_pieces(job, explanation);
    explanation_add(job, explanation, "formula",
                    (is_nim ? misere_nim_text : ferguson_text)(job, large, single),
                    RECORD(job, {"formula", datum_text(is_nim ? "misere_nim" : "ferguson")},
                           {"large_heaps", datum_size(large)}, {"single_heaps", datum_size(single)}));
}

const Theory *lone_theorem(const Analysis *analysis) {
    const Theory *theory = analysis->basis == BASIS_LONE_PIECE
                               ? position_rules(analysis->position, analysis->alone)->misere
                               : NULL;
    return theory && theory->outcome ? theory : NULL;
}

static void explain_theorem(Job *job, Explanation *explanation) {
    Place place = explanation->analysis->alone;
    const Rules *rules = position_rules(explanation->position, place);
    Piece piece = position_piece(explanation->position, place);
    Value value = value_finite(int_of(explanation->analysis->verdict == VERDICT_WIN));
    Datum step = datum_join(job, rules->misere->explain(job, rules, piece, value),
                            piece_subject(job, explanation, place, piece));
    *BUFFER_PUSH(explanation->steps, Datum) = step;
}

// ---- A quotient

// A few pieces with their elements. Adds their list to `text`.
static Datum factors_to_show(Job *job, const Explanation *explanation, const char **text) {
    const Analysis *analysis = explanation->analysis;
    Place places[SHOWN_FACTORS];
    Datum factors = datum_list(job, places_to_show(job, explanation, places, SHOWN_FACTORS));
    for (size_t i = 0; i < factors.count; i++) {
        Element element = analysis->products[analysis_index(analysis, places[i])].own;
        factors.items[i] = datum_join(job, place_show(job, explanation->position, places[i]),
                                      RECORD(job, {"element", datum_size(element)}));
        *text = text_format(job, "%s%s %s has %s%u", *text, i > 0 ? "," : "",
                            place_name(job, explanation->position, places[i]), i > 0 ? "" : "the element ",
                            element);
    }
    return factors;
}

static Datum losing_to_show(Job *job, const Quotient *quotient, size_t *count) {
    Datum losing = datum_list(job, SHOWN_LOSING);
    *count = 0;
    for (size_t element = 0; element < quotient->order; element++)
        if (quotient->losing[element] && (*count)++ < SHOWN_LOSING)
            losing.items[*count - 1] = datum_size(element);
    losing.count = *count < SHOWN_LOSING ? (uint32_t)*count : SHOWN_LOSING;
    return losing;
}

static void explain_quotient(Job *job, Explanation *explanation) {
    const Analysis *analysis = explanation->analysis;
    const Quotient *quotient = &analysis->quotient;
    Element product = quotient_times(quotient, analysis->products[0].own, analysis->products[0].rest);
    const char *reach =
        quotient->period
            ? text_format(job, "Their elements are proved to repeat with period %zu from a heap of %zu on",
                          quotient->period, quotient->preperiod)
            : text_format(job, "It holds for heaps up to %zu", quotient->heap_count - 1);
    const char *text =
        text_format(job,
                    "The misère quotient of these rules has %zu elements. Each heap has one, and their "
                    "product tells who wins. %s. Here",
                    quotient->order, reach);
    Datum factors = factors_to_show(job, explanation, &text);
    size_t omitted = position_size(explanation->position) - factors.count, losing_count;
    Datum losing = losing_to_show(job, quotient, &losing_count);
    text = text_format(job, "%s%s. The product is %u, which is %s of the %zu losing elements.", text,
                       omitted > 0 ? text_format(job, ", and %zu more are left out", omitted) : "", product,
                       quotient->losing[product] ? "one" : "not one", losing_count);
    explanation_add(
        job, explanation, "quotient", text,
        RECORD(job, {"order", datum_size(quotient->order)},
               {"checked_to", quotient->period ? datum_null() : datum_size(quotient->heap_count - 1)},
               {"preperiod", quotient->period ? datum_size(quotient->preperiod) : datum_null()},
               {"period", quotient->period ? datum_size(quotient->period) : datum_null()},
               {"factors", factors}, {"factors_omitted", datum_size(omitted)},
               {"product", datum_size(product)}, {"is_losing", datum_flag(quotient->losing[product])},
               {"losing", losing}, {"losing_omitted", datum_size(losing_count - losing.count)}));
}

static void explain_search(Job *job, Explanation *explanation) {
    const Analysis *analysis = explanation->analysis;
    bool cycles = analysis->basis == BASIS_SEARCH && whole_search_has_cycles(analysis->root);
    explanation->has_misere_automaton =
        analysis->basis == BASIS_LONE_PIECE &&
        explain_period(job, explanation, analysis->alone, SEEK_MISERE_WINNERS).at ==
            position_piece(explanation->position, analysis->alone).at &&
        explain_automaton(job, explanation, analysis->alone, SEEK_MISERE_WINNERS);
    if (explanation->has_misere_automaton)
        return;
    const char *text =
        text_format(job,
                    "Under misère play the values of pieces do not decide their sum, so whole "
                    "positions were searched%s. A position is a win if it has no move or a move to a "
                    "loss, and a loss if all its moves lead to wins.",
                    cycles ? ", backward from the ends of the game because play can cycle" : "");
    explanation_add(job, explanation, "search", text,
                    RECORD(job, {"verdict", datum_text(verdict_name(explanation->analysis->verdict))},
                           {"cycles", datum_flag(cycles)}));
}

void explain_misere(Job *job, Explanation *explanation) {
    Basis basis = explanation->analysis->basis;
    if (basis == BASIS_MISERE_NIM)
        explain_tame(job, explanation);
    else if (lone_theorem(explanation->analysis))
        explain_theorem(job, explanation);
    else if (basis == BASIS_QUOTIENT)
        explain_quotient(job, explanation);
    else
        explain_search(job, explanation);
}
