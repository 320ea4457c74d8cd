// What a game's own theory says of a piece: by a formula, or from its table of single heaps.
#include "methods/method.h"

static bool has_theorem(Job *job, const void *subject) {
    const Question *question = subject;
    const Rules *rules = question->rules->standard;
    return question->misere ? rules->misere->outcome != NULL
                            : rules->normal->outcome || (rules->normal->value && !rules->facts.values);
}

static WorkEnd ask_theory(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    const Rules *rules = question->rules->standard;
    const Theory *theory = rules_theory(rules, question->misere);
    Verdict outcome = theory->outcome ? theory->outcome(job, rules, question->piece) : VERDICT_UNKNOWN;
    if (outcome == VERDICT_LOSE || (outcome == VERDICT_WIN && question_is_who_wins(question)))
        question_settle(question, outcome == VERDICT_WIN);
    else
        question->answer = theory->value ? theory->value(job, rules, question->piece) : value_opaque();
    return question->answer.kind == VALUE_OPAQUE ? WORK_DECLINED : WORK_DONE;
}

const Method method_theorem = {"theorem", has_theorem, .work = ask_theory, .serves_theory = true};

// ---- Tables of single heaps, which end once they prove a period

static bool has_values(Job *job, const void *subject) {
    const Question *question = subject;
    return !question->misere && rules_facts(question->rules)->values;
}

// Whether this method or another tells who wins may depend on the cache, so it says no more than they do.
static inline bool read_table(Job *job, Question *question, const SequenceTable *table) {
    if (!table)
        return false;
    uint16_t entry = table->values[sequence_reduce(job, table, question->piece.at[0])];
    if (question_is_who_wins(question))
        question_settle(question, entry != 0);
    else
        question->answer = value_finite(int_of(entry));
    return true;
}

static bool recall_value(Job *job, void *subject) {
    Question *question = subject;
    return read_table(job, question,
                      sequence_recall(rules_facts(question->rules)->values, question->piece.at[0]));
}

static WorkEnd look_up_value(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    ask_theory(job, question, effort);
    if (question_is_who_wins(question))
        question_settle(question, !int_is(question->answer.grundy, 0));
    return WORK_DONE;
}

const Method method_heap_values = {"heap values", has_values, recall_value, look_up_value,
                                   .serves_theory = true};

static Sequence *winners_for(const Question *question) {
    return rules_facts(question->rules)->winners[question->misere];
}

static bool has_winners(Job *job, const void *subject) {
    return question_is_who_wins(subject) && winners_for(subject);
}

static WorkEnd look_up_winner(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    read_table(job, question, sequence_require(job, winners_for(question), question->piece.at[0]));
    return WORK_DONE;
}

static bool recall_winner(Job *job, void *subject) {
    Question *question = subject;
    return read_table(job, question, sequence_recall(winners_for(question), question->piece.at[0]));
}

const Method method_heap_winners = {"heap winners", has_winners, recall_winner, look_up_winner};
