// Who wins a heap alone, in a game of finitely many takes. This often repeats long before the values do.
//
// A heap that loses marks those that can move to it, so only the losing heaps go through the takes.
#include "heaps.h"

#include "grundy/order.h"

typedef struct {
    const Rules *rules;
    size_t largest_take;
    bool misere;
} Contest;

// Returns how many takes it went through.
static size_t mark_wins(uint16_t *wins, size_t loser, const Buffer *takes, size_t from, size_t to) {
    const uint32_t *take = BUFFER_ITEMS(takes, uint32_t);
    size_t count = 0;
    for (size_t all = BUFFER_COUNT(takes, uint32_t); count < all && take[count] < to - loser; count++)
        if (loser + take[count] >= from)
            wins[loser + take[count]] = 1;
    return count;
}

// Under misère play a heap wins if it has no move. Such a heap is too small to leave any of it.
static void mark_finished(uint16_t *wins, TakeLists takes, size_t from, size_t to) {
    size_t end =
        takes.partial->size > 0 ? size_min(BUFFER_ITEMS(takes.partial, uint32_t)[0] + (size_t)1, to) : to;
    for (size_t heap = from; heap < end; heap++)
        wins[heap] = 1;
    for (size_t i = 0; i < BUFFER_COUNT(takes.whole, uint32_t); i++)
        if (BUFFER_ITEMS(takes.whole, uint32_t)[i] >= from)
            wins[BUFFER_ITEMS(takes.whole, uint32_t)[i]] = 0;
}

static size_t extend(Job *job, const void *context, uint16_t *wins, size_t from, size_t to) {
    const Contest *contest = context;
    TakeLists takes = {buffer_create(job), buffer_create(job)};
    contest->rules->facts.takes(job, contest->rules, to - 1, takes);
    memset(wins + from, 0, (to - from) * sizeof *wins);
    if (contest->misere)
        mark_finished(wins, takes, from, to);
    for (size_t heap = from - size_min(from, contest->largest_take); heap < to; heap++)
        if (!job_spend(
                job,
                1 + (wins[heap] ? 0 : mark_wins(wins, heap, heap ? takes.partial : takes.whole, from, to))))
            return size_max(from, heap + 1);
    return to;
}

void heaps_open_winners(Job *job, Rules *rules, size_t largest_take) {
    for (size_t misere = 0; misere < 2; misere++) {
        static const char names[2][8] = {"winners", "misere"};
        size_t size = sizeof *names + rules->key_size;
        char *key = memcpy(job_alloc(job, size, 1), names[misere], sizeof *names);
        memcpy(key + sizeof *names, rules->key, rules->key_size);
        Contest *contest = job_copy(job, &(Contest){rules, largest_take, misere}, 1, sizeof *contest);
        rules->facts.winners[misere] =
            sequence_open(job, (SequenceSource){key, size, extend, contest, PROOF_WINDOW, largest_take});
    }
}
