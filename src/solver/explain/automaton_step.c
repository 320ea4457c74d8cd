// That a proved automaton gives a piece's value, or who wins it.
#include "steps.h"

#include "methods/prover/proofs.h"
#include "methods/table/search.h"

enum { QUICK_SEARCH = 1 << 22 };

typedef struct {
    const Rules *rules;
    Sought sought;
    Tuple piece;
    bool is_quick;
} Searching;

static void search_apart(Job *job, void *context) {
    Searching *searching = context;
    searching->is_quick = search_run(job, workshop_apart(job, searching->rules), searching->sought,
                                     &searching->piece) != MEMO_UNKNOWN;
}

// An explanation must not depend on which method the cache has favoured.
static bool is_beyond_search(Job *job, const Rules *rules, Piece piece, Sought sought) {
    Searching searching = {rules, sought, tuple_of_piece(job, piece)};
    JobMark mark = job_mark(job);
    job_attempt(job, QUICK_SEARCH, DECLINE_BAD_RULE, search_apart, &searching);
    job_rewind(job, mark);
    return !searching.is_quick;
}

bool explain_automaton(Job *job, Explanation *explanation, Place place, Sought sought) {
    const Rules *rules = position_rules(explanation->position, place);
    Piece piece = position_piece(explanation->position, place);
    if (!rules->program || !is_beyond_search(job, rules, piece, sought))
        return false;
    const Analysis *analysis = explanation->analysis;
    Proved proved = prover_find(job, rules, sought);
    // A value of 0, and one that is out of reach, need only who wins.
    if (!proved.automaton && sought == SEEK_VALUES && !rules->program->splits &&
        int_is(analysis_value(analysis, place).grundy, 0))
        proved = prover_find(job, rules, sought = SEEK_WINNERS);
    if (!proved.automaton)
        return false;
    bool loses = sought == SEEK_MISERE_WINNERS
                     ? analysis->verdict == VERDICT_LOSE
                     : value_verdict(analysis_value(analysis, place)) == VERDICT_LOSE;
    const char *finding =
        sought == SEEK_VALUES
            ? text_format(job, "has the value %s", int_brief(job, analysis_value(analysis, place).grundy))
        : loses ? "loses alone"
                : "wins alone";
    const char *text = text_format(job, "In %s, an automaton decides that %s %s. %s",
                                   place_name(job, explanation->position, place),
                                   datum_brief(job, piece_show(job, rules, piece)), finding, proved.note);
    Numeration numeration = automaton_numeration(proved.automaton);
    Datum details = RECORD(job, {"about", datum_text(sought == SEEK_VALUES ? "values" : "losing")},
                           {"states", datum_size(automaton_states(proved.automaton))},
                           {"numeration", datum_text(numeration.is_ostrowski ? "ostrowski" : "base")},
                           {"number", datum_size(numeration.times)});
    Datum step = datum_join(job, formula_step(job, "automaton", text, details),
                            piece_subject(job, explanation, place, piece));
    *BUFFER_PUSH(explanation->steps, Datum) = step;
    return true;
}
