// Codes with a cycle that never split a heap, in linear time.
//
// Whatever the repeating takes leave of one heap, they also leave of each heap that is whole cycles larger.
// So each class of heaps has a set of options that only grows. The mex is the first gap in that set which
// none of the few other takes fills.
#include "octal.h"

#include <string.h>

typedef struct {
    uint64_t *options;
    // Ascending: every value below `scanned` that is not in `options`, and some that have joined them since.
    uint32_t gaps[MAX_CODE_DIGITS + 2];
    size_t gap_count, scanned;
} Class;

typedef struct {
    Takes early, repeating; // those that leave a heap: before the cycle, and in its first turn
    uint32_t *values;
    Class *classes;
    uint64_t *others; // the options of the early takes; empty between heaps
} Unsplit;

static uint32_t first_gap(Class *class, const uint64_t *others) {
    for (size_t i = 0;;) {
        if (i == class->gap_count) {
            while (set_has(class->options, class->scanned))
                class->scanned++;
            class->gaps[class->gap_count++] = (uint32_t) class->scanned++;
        }
        uint32_t *gap = &class->gaps[i];
        if (set_has(class->options, *gap))
            memmove(gap, gap + 1, (--class->gap_count - i) * sizeof *gap);
        else if (set_has(others, *gap))
            i++;
        else
            return *gap;
    }
}

static uint32_t mex(const Unsplit *game, Class *class, size_t heap, unsigned digit) {
    size_t count = 0;
    game->others[0] = digit & LEAVES_NONE;
    for (; count < game->early.count && game->early.takes[count] < heap; count++)
        set_add(game->others, game->values[heap - game->early.takes[count]]);
    uint32_t value = first_gap(class, game->others);
    while (count-- > 0)
        game->others[game->values[heap - game->early.takes[count]] / 64] = 0;
    return value;
}

size_t octal_extend_unsplit(Job *job, const OctalCode *code, uint32_t *values, size_t from, size_t to) {
    JobMark mark = job_mark(job);
    size_t words = to / 64 + 1; // no value is above its heap
    Unsplit game = {.values = values,
                    .classes = JOB_ZEROS(job, Class, code->cycle),
                    .others = JOB_ZEROS(job, uint64_t, words)};
    for (uint32_t take = 1; take < code->length; take++) {
        Takes *takes = take < octal_cycle_start(code) ? &game.early : &game.repeating;
        if (code->digits[take] & LEAVES_ONE)
            takes->takes[takes->count++] = take;
    }
    for (size_t i = 0; i < code->cycle; i++)
        game.classes[i].options = JOB_ZEROS(job, uint64_t, words);

    // `place` is where the heap's own digit stands, and in the cycle that tells its class.
    size_t heap = 0;
    for (size_t place = 0, start = octal_cycle_start(code); heap < to; heap++) {
        if (!job_spend(job, 4 + 2 * (game.repeating.count + game.early.count)))
            break;
        // A heap before the cycle has no repeating take, and all the classes are still empty.
        Class *class = &game.classes[place < start ? 0 : place - start];
        for (size_t i = 0; i < game.repeating.count && game.repeating.takes[i] < heap; i++)
            set_add(class->options, values[heap - game.repeating.takes[i]]);
        if (heap >= from) {
            values[heap] = mex(&game, class, heap, code->digits[place]);
            progress_show_heap(&job->progress, heap);
        }
        place = place + 1 < code->length ? place + 1 : start;
    }
    job_rewind(job, mark);
    return size_max(heap, from);
}
