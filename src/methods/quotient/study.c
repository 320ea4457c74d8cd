#include "study.h"
#include "growth.h"

enum { WORK_PER_OPTION = 60, WORK_PER_WRITTEN_OPTION = 240 };

void study_exhaust(Study *study) {
    job_fail(study->job, (Fault){.code = ERROR_TOO_LARGE}, "The next misère quotient is out of reach.");
}

void study_give_up(Study *study) {
    study->is_out_of_reach = true;
    study_exhaust(study);
}

static Fault unfit(const Rules *rules) {
    return (Fault){ERROR_BAD_FIELD, "no_quotient", rules->origin, "/rules"};
}

void quotient_admit_empty_heap(Job *job, const Rules *rules) {
    if (piece_has_move(job, rules, piece_of(&(Int){0}, 1)))
        job_fail(job, unfit(rules),
                 "A quotient takes the heap 0 for no heap, but under these rules it has a move. Add \"if n > "
                 "0\", or count the heaps from 1.");
}

// The games that have a code need no such check.
static void admit_option(Job *job, const Rules *rules, Int heap, Pieces left) {
    for (const Int *part = left.numbers; part < left.numbers + left.count; part++) {
        if (!int_less(*part, heap))
            job_fail(job, unfit(rules),
                     "A quotient needs moves that leave only smaller heaps, but the heap %s has one that "
                     "leaves %s.",
                     int_brief(job, heap), int_brief(job, *part));
        if (int_is(*part, 0))
            quotient_admit_empty_heap(job, rules);
    }
}

void study_visit_options(Study *study, size_t heap, void (*visit)(void *context, Pieces left),
                         void *context) {
    Job *job = study->job;
    const Rules *rules = study->rules;
    Int size = int_of((int64_t)heap);
    Piece piece = piece_of(&size, 1);
    JobMark outset = job_mark(job);
    study_charge(study, WORK_PER_OPTION);
    for (Move move = {0}; rules->game->next(job, rules, piece, &move);) {
        JobMark mark = job_mark(job);
        study_charge(study, rules->program ? WORK_PER_WRITTEN_OPTION : WORK_PER_OPTION);
        Pieces left = rules->game->leaves(job, rules, piece, &move);
        if (rules->program)
            admit_option(job, rules, size, left);
        visit(context, left);
        job_rewind(job, mark);
    }
    job_rewind(job, outset);
}

Heaps heaps_joined(Job *job, const Link *links, size_t rest, uint32_t heap) {
    size_t count = 1;
    for (size_t at = rest; at > 0; at = links[at].rest)
        count++;
    Heaps joined = {.heaps = JOB_ARRAY(job, uint32_t, count)};
    for (; rest > 0 && links[rest].heap > heap; rest = links[rest].rest)
        joined.heaps[joined.count++] = links[rest].heap;
    joined.heaps[joined.count++] = heap;
    for (; rest > 0; rest = links[rest].rest)
        joined.heaps[joined.count++] = links[rest].heap;
    return joined;
}

bool heaps_precede(Heaps first, Heaps second) {
    for (size_t i = 0; i < first.count && i < second.count; i++)
        if (first.heaps[i] != second.heaps[i])
            return first.heaps[i] < second.heaps[i];
    return first.count < second.count;
}

Guess guess_create(Job *job) {
    return (Guess){.product = buffer_create(job),
                   .losing = buffer_create(job),
                   .elements = buffer_create(job),
                   .least = buffer_create(job)};
}

Quotient guess_quotient(const Guess *guess) {
    return (Quotient){.order = BUFFER_COUNT(guess->losing, bool),
                      .product = BUFFER_ITEMS(guess->product, Element),
                      .losing = BUFFER_ITEMS(guess->losing, bool),
                      .elements = BUFFER_ITEMS(guess->elements, Element),
                      .heap_count = BUFFER_COUNT(guess->elements, Element)};
}
