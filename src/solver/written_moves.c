#include "written_moves.h"

#include "plan.h"

#include "methods/prover/hits.h"
#include "methods/table/search.h"
#include "rules/far_moves.h"

enum { WORK_PER_OPTION = 20, MOST_RANKED_AT_ONCE = 16 };

// A move that leaves one piece is asked about as that piece was, so that it meets no other faults.
static bool is_hit(Job *job, const Question *question, const Scan *scan, size_t move) {
    size_t count = scan_leaf_count(scan), width = scan->loops.program->width;
    Int sum = int_of(question->misere && count == 0);
    for (size_t leaf = 0; leaf < count; leaf++) {
        job_charge(job, WORK_PER_OPTION);
        Tuple option = scan_leaf(scan, move, leaf);
        Int numbers[MAX_WIDTH];
        for (size_t axis = 0; axis < width; axis++)
            numbers[axis] = int_of(option.at[axis]);
        bool asks_winner = scan->loops.rule->leaf_count == 1 && question_is_who_wins(question);
        Question asked = {question->rules, piece_of(numbers, width), asks_winner ? question->target : NULL,
                          question->misere, .needs_value = true};
        plan_answer(job, &asked);
        sum = int_xor(job, sum, asked.answer.kind == VALUE_FINITE ? asked.answer.grundy : int_of(1));
    }
    return int_equal(sum, *question->target);
}

void written_reaching(Job *job, const Question *question, Ranks *ranks) {
    Workshop *workshop = workshop_of(job, question->rules);
    Tuple piece = tuple_of_piece(job, question->piece);
    bool is_small = int_below(*question->target, MEMO_UNKNOWN);
    // Each option of a piece that is in the table has a value that fits there.
    if (!is_small && search_recall(workshop, SEEK_VALUES, &piece) != MEMO_UNKNOWN)
        return;
    uint32_t target = is_small ? (uint32_t)question->target->word : MEMO_UNKNOWN, values[LANES];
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

// ---- From an automaton

typedef struct {
    PieceMoves *hits, *legal;
} Ranking;

static Int rank_of_hit(Job *job, const void *context, Int index) {
    const Ranking *ranking = context;
    Offsets hit = piece_moves_nth(ranking->hits, index);
    return piece_moves_rank(ranking->legal, &hit);
}

static void add_ranks(Job *job, const Question *question, PieceMoves *hits, Ranks *ranks) {
    Int count = piece_moves_count(hits);
    const MoveSet *legal = far_moves_obtain(job, question->rules->program, SET_LEGAL, ANY_EFFORT);
    if (!legal->exists)
        moves_past_counting(job);
    Ranking ranking = {hits, piece_moves_open(job, question->rules->program, legal, question->piece)};
    if (!ranks->count_only && !int_is(count, 0))
        piece_moves_count(ranking.legal);
    if (ranks->count_only || !int_below(count, MOST_RANKED_AT_ONCE + 1))
        ranks_add_run(job, ranks, int_of(0), count, rank_of_hit, job_copy(job, &ranking, 1, sizeof ranking));
    else
        for (int64_t i = 0; i < count.word; i++)
            ranks_add(job, ranks, rank_of_hit(job, &ranking, int_of(i)));
}

static const MoveSet *obtain(Job *job, void *search, uint64_t effort) {
    return hits_obtain(job, ((const MoveSearch *)search)->question, effort);
}

static void search_set(Job *job, void *context, const MoveSet *set) {
    MoveSearch *search = context;
    const Question *question = search->question;
    PieceMoves *hits = hits_of_piece(job, question, set);
    Offsets first;
    search->is_found = search->ranks || (hits && piece_moves_first_from(hits, 0, &first));
    if (search->ranks && hits)
        add_ranks(job, question, hits, search->ranks);
    else if (!search->ranks && search->is_found)
        search->move =
            move_of_offsets(job, question->rules->program, question->rules->origin, question->piece, &first);
}

// Ranks take milliseconds, so this is only for the first move.
bool written_recall(Job *job, MoveSearch *search) {
    const MoveSet *set = obtain(job, search, 1);
    if (set && set->exists)
        search_set(job, search, set);
    return set && set->exists;
}

// The theory of a built-in game finds moves at any size, so only an overflow calls for an automaton there.
void written_search(Job *job, MoveSearch *search, void (*by_scan)(Job *job, void *search)) {
    moves_by_either(job, &(MoveWays){by_scan, obtain, search_set}, search,
                    search->theory->reaching ? ANY_EFFORT : MOVE_SET_LEAST_EFFORT);
}
