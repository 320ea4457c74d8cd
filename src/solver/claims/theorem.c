// A game's theorem: its automaton, and a formula if there is a short one.
#include "formula.h"

enum { FORMULA_PROOFS_EFFORT = 1 << 29 };

Theorem theorem_find(Job *job, Subject subject, bool is_about_values) {
    Proved proved = subject_automaton(job, subject, is_about_values, false);
    Theorem theorem = {
        proved.automaton, proved.writing == WRITES_ZEROS, NULL, subject_names(subject), proved.note,
        proved.reason};
    if (!theorem.automaton || theorem.writes_zeros)
        return theorem;
    const Rules *written = subject_written_rules(job, subject);
    Target target = {job, proved, theorem.names, subject.rules->table_axes, FORMULA_PROOFS_EFFORT};
    theorem.formula = formula_find(&target, written ? written->program : NULL);
    return theorem;
}
