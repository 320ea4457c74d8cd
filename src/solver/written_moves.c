#include "written_moves.h"

#include "plan.h"

#include "methods/table/search.h"

enum { WORK_PER_OPTION = 20 };

// A move that leaves one piece is asked about as that piece was, so that it meets no other faults.
static bool is_hit(Job *job, const Question *question, const Scan *scan, size_t move) {
    size_t count = scan_leaf_count(scan), width = scan->loops.program->width;
    int64_t sum = question->misere && count == 0;
    for (size_t leaf = 0; leaf < count; leaf++) {
        job_charge(job, WORK_PER_OPTION);
        Tuple option = scan_leaf(scan, move, leaf);
        Int numbers[MAX_WIDTH];
        for (size_t axis = 0; axis < width; axis++)
            numbers[axis] = int_of(option.at[axis]);
        bool asks_winner = scan->loops.rule->leaf_count == 1 && question_is_who_wins(question);
        Question asked = {question->rules, piece_of(numbers, width), asks_winner ? question->target : NULL,
                          question->misere};
        plan_answer(job, &asked);
        sum ^= asked.answer.kind == VALUE_FINITE ? asked.answer.grundy.word : 1;
    }
    return sum == question->target->word;
}

void written_reaching(Job *job, const Question *question, Ranks *ranks) {
    Workshop *workshop = workshop_of(job, question->rules);
    Tuple piece = tuple_of_piece(job, question->piece);
    if (!int_below(*question->target, MEMO_UNKNOWN))
        return;
    uint32_t target = (uint32_t)question->target->word, values[LANES];
    Sought sought = question->misere || search_recall(workshop, SEEK_VALUES, &piece) == MEMO_UNKNOWN
                        ? sought_by(question)
                        : SEEK_VALUES;
    // The ranks are gathered aside: they must outlive the scan's room, and they take theirs from the job too.
    Buffer *found = buffer_create_sized(job, 2 * sizeof(int64_t));
    JobMark mark = job_mark(job);
    Scan scan;
    scan_open(job, &scan, workshop->program, workshop->rules->origin, lists_create(job, workshop->program));
    scan.least_stretch = sought == SEEK_VALUES ? LONG_STRETCH : 0;
    scan_start(&scan, &piece, 0);
    for (uint64_t rank = 0; !(ranks->first_only && found->size > 0) && scan_next(&scan);
         rank += scan_size(&scan)) {
        if (scan.count == 0 && !search_rules_out(workshop, &scan, &piece, target))
            scan_unroll(&scan);
        const Memo *memo = search_table(workshop, sought);
        bool can_gather =
            memo && scan.count > 0 && (sought == SEEK_VALUES || scan.loops.rule->leaf_count == 1);
        size_t known = can_gather ? search_value_block(memo, &scan, values) : 0;
        for (size_t i = 0; i < scan.count && !(ranks->first_only && found->size > 0); i++)
            if (i < known ? values[i] == target : is_hit(job, question, &scan, i))
                *BUFFER_PUSH(found, uint64_t) = rank + i;
    }
    job_rewind(job, mark);
    for (size_t i = 0; i < BUFFER_COUNT(found, int64_t); i++)
        ranks_add(job, ranks, int_of(BUFFER_ITEMS(found, int64_t)[i]));
}
