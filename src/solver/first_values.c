#include "first_values.h"

#include "grundy/questions.h"

FirstValues first_values_open(Job *job, const Rules *rules, Sought sought, Piece piece, Int max_heap) {
    if (!int_below(max_heap, table_limit() + 1))
        job_fail(
            job,
            (Fault){
                .code = ERROR_TOO_LARGE, .reason = "heap", .pointer = "/max_heap", .limit = table_limit()},
            "\"max_heap\" is %s, and tables go up to %zu.%s", int_brief(job, max_heap), table_limit(),
            table_limit_advice(table_limit()));
    return (FirstValues){.rules = rules,
                         .sought = sought,
                         .piece = piece,
                         .wanted = (size_t)max_heap.word + 1,
                         .values = buffer_create(job)};
}

void first_values_copy(FirstValues *first, const SequenceTable *table) {
    size_t count = table->period || table->count > first->wanted ? first->wanted : table->count;
    first->values->size = 0;
    uint32_t *values = buffer_extend(first->values, count * sizeof *values);
    for (size_t heap = 0; heap < count; heap++)
        values[heap] = heap >= table->count           ? values[heap - table->period]
                       : first->sought == SEEK_VALUES ? table->values[heap]
                                                      : table->values[heap] != 0;
}

static void gather_by_piece(Job *job, FirstValues *first) {
    size_t width = piece_width(first->piece);
    Int *numbers = job_copy(job, first->piece.at, width, sizeof(Int));
    for (numbers[0] = int_of((int64_t)BUFFER_COUNT(first->values, uint32_t));
         (size_t)numbers[0].word < first->wanted; numbers[0].word++) {
        JobMark mark = job_mark(job);
        Piece piece = piece_of(numbers, width);
        uint32_t found =
            first->sought == SEEK_VALUES
                ? (uint32_t)piece_grundy(job, first->rules, piece).word
                : value_verdict(piece_compare(job, first->rules, piece, int_of(0))) == VERDICT_WIN;
        *BUFFER_PUSH(first->values, uint32_t) = found;
        job_rewind(job, mark);
    }
}

void first_values_gather(Job *job, void *first_values) {
    FirstValues *first = first_values;
    Sequence *sequence = rules_sequence(first->rules, first->sought);
    if (sequence)
        first_values_copy(first, sequence_require(job, sequence, int_of((int64_t)first->wanted - 1)));
    else
        gather_by_piece(job, first);
}
