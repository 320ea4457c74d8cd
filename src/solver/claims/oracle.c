// lose and grundy, for one piece at a time.
#include "subject.h"

#include "methods/sieve/reader.h"
#include "solver/misere.h"

#include "grundy/questions.h"
#include "grundy/text.h"

typedef struct {
    Oracle oracle;
    const Rules *rules;
    bool misere;
    MisereRange range;
    SieveReader sieve;
} Solver;

static Value ask(Job *job, const Solver *solver, Operator op, Piece piece) {
    if (solver->misere)
        return value_finite(int_of(misere_range_verdict(job, &solver->range, piece) == VERDICT_WIN));
    return op == OP_LOSE ? piece_judge(job, solver->rules, piece) : piece_value(job, solver->rules, piece);
}

static Piece piece_of_arguments(Job *job, const Rules *rules, List arguments) {
    if (rules->list_program) {
        Datum pieces = {DATUM_LIST, 1, .items = (Datum[]){list_show(job, arguments)}};
        return pieces_get(rules->game->place(job, rules, RECORD(job, {"pieces", pieces})), 0);
    }
    Int *numbers = JOB_ARRAY(job, Int, arguments.count);
    for (size_t axis = 0; axis < arguments.count; axis++)
        numbers[axis] = int_of(list_item(arguments, axis));
    return piece_of(numbers, arguments.count);
}

static bool solve(Job *job, const Solver *solver, Operator op, List arguments, int64_t *result) {
    JobMark mark = job_mark(job);
    Piece piece = piece_of_arguments(job, solver->rules, arguments);
    Value value = ask(job, solver, op, piece);
    if (op == OP_LOSE ? value_verdict(value) == VERDICT_UNKNOWN : value.kind != VALUE_FINITE)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value"},
                 "The Grundy value of %s is out of reach. The game's limits: %s",
                 datum_brief(job, piece_show(job, solver->rules, piece)),
                 table_limit_fill_in(job, solver->rules->game->limits));
    *result = op == OP_LOSE ? value_verdict(value) == VERDICT_LOSE : value.grundy.word;
    job_rewind(job, mark);
    return op == OP_LOSE || !value.grundy.big;
}

static bool answer(Job *job, Oracle *oracle, Operator op, List arguments, int64_t *result) {
    Solver *solver = (Solver *)oracle;
    if (op != OP_LOSE || !solver->sieve.rules)
        return solve(job, solver, op, arguments, result);
    Tuple piece = {0};
    for (size_t axis = 0; axis < arguments.count; axis++)
        piece.at[axis] = list_item(arguments, axis);
    Verdict verdict = sieve_read(job, &solver->sieve, &piece);
    *result = verdict == VERDICT_LOSE;
    if (verdict == VERDICT_UNKNOWN) {
        int64_t before = job_work(job);
        solve(job, solver, op, arguments, result);
        sieve_note_miss(job, &solver->sieve, &piece, (uint64_t)(job_work(job) - before));
    }
    return true;
}

static uint64_t count_wins(Job *job, Oracle *oracle, const Tuple *piece, size_t axis, uint64_t most) {
    return sieve_count_wins(job, &((Solver *)oracle)->sieve, piece, axis, most);
}

Oracle *oracle_open(Job *job, const Rules *rules, bool misere) {
    Solver *solver = JOB_NEW(job, Solver);
    SieveReader sieve = sieve_reader_of(rules, misere);
    *solver = (Solver){{answer, rules->table_axes, sieve.rules ? count_wins : NULL},
                       rules,
                       misere,
                       {rules, misere ? whole_search_create(job) : NULL, BASIS_SEARCH},
                       sieve};
    return &solver->oracle;
}
