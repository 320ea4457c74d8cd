#include "study.h"

enum { WORK_PER_OPTION = 60 };

void study_exhaust(Study *study) {
    job_fail(study->job, (Fault){.code = ERROR_TOO_LARGE}, "The next misère quotient is out of reach.");
}

void study_give_up(Study *study) {
    study->is_out_of_reach = true;
    study_exhaust(study);
}

void study_visit_options(Study *study, size_t heap, void (*visit)(void *context, Pieces left),
                         void *context) {
    Job *job = study->job;
    const Game *game = study->rules->game;
    Int size = int_of((int64_t)heap);
    Piece piece = piece_of(&size, 1);
    JobMark mark = job_mark(job);
    study_charge(study, WORK_PER_OPTION);
    for (Move move = {0}; game->next(job, study->rules, piece, &move); job_rewind(job, mark)) {
        study_charge(study, WORK_PER_OPTION);
        visit(context, game->leaves(job, study->rules, piece, &move));
    }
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
