#include "deciding.h"

#include "rules/lowering.h"

#include "grundy/text.h"

const char *statement_obstacle(Job *job, const Statement *statement, Obstacle obstacle) {
    return obstacle.what ? text_format(job, "The %s is not linear, as column %u has %s.", statement->field,
                                       obstacle.column, obstacle.what)
                         : NULL;
}

bool unknowns_need_bits(const Unknown *unknowns, size_t count) {
    bool needs_bits = false;
    for (size_t u = 0; u < count; u++)
        needs_bits |= unknowns[u].kind == UNKNOWN_BITS;
    return needs_bits;
}

const char *claim_inspect(Job *job, const Statement *claim, bool *needs_bits) {
    Lowering lowering = lowering_open(job, claim->free_count);
    lower_condition(&lowering, claim->rule.result[0]);
    *needs_bits = unknowns_need_bits(BUFFER_ITEMS(lowering.unknowns, Unknown),
                                     BUFFER_COUNT(lowering.unknowns, Unknown));
    return statement_obstacle(job, claim, lowering.obstacle);
}

static size_t call_count(const Statement *statement) {
    return BUFFER_COUNT(statement->calls, const Expression *);
}

static const Expression *call_at(const Statement *statement, size_t index) {
    return BUFFER_ITEMS(statement->calls, const Expression *)[index];
}

Decider decider_with(Job *job, const Statement *statement, size_t width, Proved proved, uint64_t effort) {
    Numeration numeration = proved.automaton ? automaton_numeration(proved.automaton) : (Numeration){2};
    Foundry *foundry = foundry_create(job, numeration, effort);
    return (Decider){statement,
                     foundry,
                     {width, proved.automaton ? proved_losing(foundry, proved, width) : NULL,
                      proved.automaton, proved.writing == WRITES_ZEROS}};
}

// Who loses follows from the values, so one automaton serves all the calls.
const char *decider_open(Job *job, Decider *decider, const Statement *statement, Subject subject,
                         bool needs_bits) {
    bool wants_values = false;
    for (size_t i = 0; i < call_count(statement); i++)
        wants_values |= call_at(statement, i)->op == OP_GRUNDY;
    Proved proved =
        call_count(statement) > 0 ? subject_automaton(job, subject, wants_values, needs_bits) : (Proved){0};
    *decider = decider_with(job, statement, subject.rules->table_axes, proved, STATEMENT_EFFORT);
    return proved.automaton ? NULL : proved.note;
}

static const Automaton *translate_lowered(Decider *decider, const Lowering *lowering, const Guard *guard) {
    Foundry *foundry = decider->foundry;
    Job *job = foundry->job;
    if (lowering->obstacle.what)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_states"}, "%s",
                 statement_obstacle(job, decider->statement, lowering->obstacle));
    unsigned free_count = (unsigned)decider->statement->free_count;
    Translation translation = translation_open(foundry, BUFFER_ITEMS(lowering->unknowns, Unknown),
                                               BUFFER_COUNT(lowering->unknowns, Unknown), free_count);
    translation.callee = &decider->callee;
    for (unsigned track = 0; track < free_count; track++)
        translation.tracks[track] = track;
    return automaton_and(foundry, translate_guard(&translation, guard),
                         automaton_all(foundry, TRACKS_BELOW(free_count)));
}

const Automaton *decider_truth(Decider *decider) {
    Lowering lowering = lowering_open(decider->foundry->job, decider->statement->free_count);
    return translate_lowered(decider, &lowering,
                             lower_condition(&lowering, decider->statement->rule.result[0]));
}

static const Automaton *meeting(Decider *decider, Hazard hazard) {
    Lowering lowering = lowering_open(decider->foundry->job, decider->statement->free_count);
    return translate_lowered(decider, &lowering, lower_hazard(&lowering, &decider->statement->rule, hazard));
}

const Automaton *decider_doubts(Decider *decider) {
    const Automaton *doubts = automaton_none(decider->foundry, TRACKS_BELOW(decider->statement->free_count));
    for (size_t i = 0; decider->callee.has_counted_zeros && i < call_count(decider->statement); i++) {
        const Expression *call = call_at(decider->statement, i);
        if (call->op == OP_GRUNDY)
            doubts =
                automaton_or(decider->foundry, doubts, meeting(decider, (Hazard){call, MAX_COUNTED_ZEROS}));
    }
    return doubts;
}

const Int *first_tuple(Foundry *foundry, const Automaton *a, size_t count) {
    unsigned tracks[AUTOMATON_TRACKS];
    for (unsigned track = 0; track < count; track++)
        tracks[track] = track;
    Int *tuple = JOB_ZEROS(foundry->job, Int, AUTOMATON_TRACKS);
    return automaton_least(foundry, a, 0, (TrackOrder){tracks, count}, tuple) ? tuple : NULL;
}

void decider_raise_faults(Decider *decider) {
    const Statement *statement = decider->statement;
    Foundry *foundry = decider->foundry;
    const Expression *faulty = NULL;
    const Int *first = NULL;
    for (size_t i = 0; i < call_count(statement); i++) {
        const Automaton *met = meeting(decider, (Hazard){call_at(statement, i)});
        if (!automaton_is_empty(met))
            met = automaton_combine(foundry, LOGIC_AND_NOT, met, decider_doubts(decider));
        const Int *tuple = first_tuple(foundry, met, statement->free_count);
        if (tuple && (!first || ints_compare(tuple, first, statement->free_count) < 0)) {
            first = tuple;
            faulty = call_at(statement, i);
        }
    }
    if (!faulty)
        return;
    const char *where = statement->free_count > 0 ? "" : " in some turn";
    for (size_t i = 0; i < statement->free_count; i++)
        where = text_format(foundry->job, "%s%s %s = %s", where, i > 0 ? "," : " with",
                            text_brief(foundry->job, statement->rule.names[i]),
                            int_brief(foundry->job, first[i]));
    statement_fail_negative(foundry->job, statement, faulty, where);
}
