// With the primes for takes, one heap in six loses, and the sieve would take quadratic time. But then
// games are short, so the heaps fall into a few levels by their distance. A heap wins by the lowest losing
// level that it can reach, or else holds out by the highest level.
//
// A level that can be reached shows it within a few tries. To show that one cannot, either its heaps or the
// takes must be few. Keeping the remainders modulo 2, 3 and 5 apart makes that so: a level that is out of
// reach mostly lies a multiple of one of those below the heap, and only one prime is such a multiple.
#include "stage.h"

#include "grundy/order.h"

enum { MAX_LEVELS = 64, MODULUS = 30, LISTED_HEAPS = 1024, MIN_SIEVE_WORK = 256, WORK_PER_TRY = 3 };

// The heaps above 0 of one distance and one remainder.
typedef struct {
    size_t count;
    uint32_t *first; // up to LISTED_HEAPS of them
} Class;

typedef struct {
    Class classes[MODULUS];
    uint8_t remainders[MODULUS]; // of the classes that have a heap
    size_t class_count;
} Level;

typedef struct {
    const Stage *stage;
    Level levels[MAX_LEVELS];
    uint32_t level_count;
    Takes by_remainder[MODULUS];
    uint64_t *is_take; // a bit for each partial one
    uint64_t tries;
} Levels;

// How many takes the sieve would go through for each heap, to judge by the last half of the table.
static size_t sieve_work(const Stage *stage) {
    if (stage->partial.count < MIN_SIEVE_WORK)
        return 0;
    size_t losing = 0;
    for (size_t heap = stage->from / 2; heap < stage->from; heap++)
        losing += stage_loses(stage, heap);
    return 2 * losing * stage->partial.count / (stage->from / 2 + 1);
}

// False if the heap's distance is too great for a level.
static bool file_heap(Job *job, Levels *levels, size_t heap) {
    uint32_t distance = levels->stage->distances[heap];
    if (distance >= MAX_LEVELS)
        return false;
    Level *level = &levels->levels[distance];
    Class *class = &level->classes[heap % MODULUS];
    if (class->count == 0) {
        class->first = JOB_ARRAY(job, uint32_t, LISTED_HEAPS);
        level->remainders[level->class_count++] = (uint8_t)(heap % MODULUS);
    }
    if (class->count < LISTED_HEAPS)
        class->first[class->count] = (uint32_t)heap;
    class->count++;
    levels->level_count = distance < levels->level_count ? levels->level_count : distance + 1;
    return true;
}

static void file_takes(Job *job, Levels *levels) {
    Takes takes = levels->stage->partial;
    Buffer *by_remainder[MODULUS];
    for (size_t i = 0; i < MODULUS; i++)
        by_remainder[i] = buffer_create(job);
    levels->is_take = JOB_ZEROS(job, uint64_t, levels->stage->to / 64 + 1);
    job_charge(job, 4 * takes.count);
    for (size_t i = 0; i < takes.count; i++) {
        *BUFFER_PUSH(by_remainder[takes.at[i] % MODULUS], uint32_t) = takes.at[i];
        levels->is_take[takes.at[i] / 64] |= (uint64_t)1 << takes.at[i] % 64;
    }
    for (size_t i = 0; i < MODULUS; i++)
        levels->by_remainder[i] = takes_in(by_remainder[i]);
}

static bool is_take(const Levels *levels, size_t take) {
    return levels->is_take[take / 64] >> take % 64 & 1;
}

static bool reaches_class(Levels *levels, size_t heap, uint32_t distance, size_t remainder) {
    const Class *class = &levels->levels[distance].classes[remainder];
    Takes takes = levels->by_remainder[(heap - remainder) % MODULUS];
    size_t listed = size_min(class->count, LISTED_HEAPS);
    if (listed <= takes.count) {
        for (size_t i = 0; i < listed; i++, levels->tries++)
            if (is_take(levels, heap - class->first[i]))
                return true;
        if (listed == class->count)
            return false;
    }
    for (size_t i = 0; i < takes.count && takes.at[i] < heap; i++, levels->tries++)
        if (levels->stage->distances[heap - takes.at[i]] == distance)
            return true;
    return false;
}

static bool reaches(Levels *levels, size_t heap, uint32_t distance) {
    const Level *level = &levels->levels[distance];
    for (size_t i = 0; i < level->class_count; i++, levels->tries++)
        if (reaches_class(levels, heap, distance, level->remainders[i]))
            return true;
    return false;
}

static uint32_t distance_of(Levels *levels, size_t heap, bool can_take_all) {
    bool misere = levels->stage->misere;
    if (can_take_all && !misere)
        return 1;
    for (uint32_t losing = misere; losing < levels->level_count; losing += 2)
        if (reaches(levels, heap, losing))
            return losing + 1;
    for (uint32_t level = levels->level_count; level-- > 0;)
        if (verdict_at_distance(level, misere) == VERDICT_WIN && reaches(levels, heap, level))
            return level + 1;
    return can_take_all;
}

size_t stage_by_levels(Job *job, const Stage *stage) {
    job_charge(job, stage->from);
    size_t tries_allowed = sieve_work(stage);
    if (tries_allowed < MIN_SIEVE_WORK)
        return stage->from;
    Levels levels = {.stage = stage};
    for (size_t heap = 1; heap < stage->from; heap++)
        if (!file_heap(job, &levels, heap))
            return stage->from;
    file_takes(job, &levels);
    for (size_t heap = stage->from, whole = takes_below(stage->whole, heap); heap < stage->to; heap++) {
        bool can_take_all = whole < stage->whole.count && stage->whole.at[whole] == heap;
        whole += can_take_all;
        uint64_t tries = levels.tries;
        stage->distances[heap] = distance_of(&levels, heap, can_take_all);
        bool is_slower = levels.tries > tries_allowed * (heap - stage->from + MIN_SIEVE_WORK);
        if (!file_heap(job, &levels, heap) || is_slower ||
            !job_spend(job, 20 + WORK_PER_TRY * (levels.tries - tries)))
            return heap + 1;
    }
    return stage->to;
}
