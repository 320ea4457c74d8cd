#include "growth.h"

#include "grundy/shortcuts.h"

bool game_has_quotients(const Game *game) {
    return game->heaps && game->heaps->sequence;
}

void wish_pursue(Job *job, const Wish *wish, void (*body)(Job *job, void *context), void *context) {
    bool is_done = job_try(job, body, context);
    bool is_at_limit =
        !is_done && (job->error.code == ERROR_TIME_LIMIT || job->error.code == ERROR_TOO_LARGE);
    if (!is_done && !(is_at_limit && wish->may_fall_short))
        job_fail_again(job);
    if (wish->may_fall_short)
        job->deadline = 0;
}

static size_t count_up_to(Int max_heap) {
    return 1 + (int_below(max_heap, MAX_QUOTIENT_HEAP) ? (size_t)max_heap.word : MAX_QUOTIENT_HEAP);
}

static Quotient grant(Job *job, Wish wish) {
    return rules_are_tame(wish.rules) ? tame_quotient(job, wish) : grown_quotient(job, wish);
}

Quotient quotient_find(Job *job, const Rules *rules, Int max_heap, uint64_t effort) {
    return grant(job, (Wish){.rules = rules, .heap_count = count_up_to(max_heap), .effort = effort});
}

Quotient quotient_attempt(Job *job, const Rules *rules, Int max_heap) {
    return grant(job, (Wish){.rules = rules,
                             .heap_count = count_up_to(max_heap),
                             .effort = QUOTIENT_ANY_EFFORT,
                             .may_fall_short = true});
}

Element quotient_element(Job *job, const Quotient *quotient, Int heap) {
    if (int_below(heap, quotient->heap_count))
        return quotient->elements[heap.word];
    JobMark mark = job_mark(job);
    Int past_preperiod = int_plus(job, heap, -(int64_t)quotient->preperiod);
    size_t phase = (size_t)int_mod(job, past_preperiod, int_of((int64_t)quotient->period)).word;
    job_rewind(job, mark);
    return quotient->elements[quotient->preperiod + phase];
}
