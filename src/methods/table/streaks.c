// Every few places a line has a post, which remembers how many wins follow it. A count goes from post to
// post, and then tells each that it has passed how far it got.
#include "streaks.h"

#include "grundy/order.h"

enum { SPACING = 32, MEMORY_SHARE = 8, BYTES_PER_POST = 150, WORK_PER_POST = 40 };

struct Streaks {
    Interner posts;
    Buffer *lengths; // uint64_t, by post: a multiple of the spacing
    Buffer *passed;  // Passage
};

typedef struct {
    uint64_t index; // in the stretch
    uint32_t post;  // or INTERNER_ABSENT
} Passage;

typedef struct {
    uint64_t words[1 + 2 * MAX_WIDTH];
    size_t size;
} PostKey;

Streaks *streaks_create(Job *job) {
    return job_copy(job, &(Streaks){interner_create(job), buffer_create(job), buffer_create(job)}, 1,
                    sizeof(Streaks));
}

static PostKey key_of(const Memo *memo, uint64_t table, const Stretch *stretch, uint64_t index) {
    PostKey key;
    size_t length = 0;
    key.words[length++] = table;
    for (size_t axis = 0; axis < memo_width(memo); axis++) {
        key.words[length++] = (uint64_t)stretch->step.at[axis];
        key.words[length++] = (uint64_t)stretch->start.at[axis] + index * (uint64_t)stretch->step.at[axis];
    }
    key.size = length * sizeof *key.words;
    return key;
}

static uint64_t steps_to_post(const Stretch *stretch) {
    size_t lead = stretch_lead(stretch);
    int64_t start = stretch->start.at[lead], step = stretch->step.at[lead];
    return (uint64_t) - (step == 1 ? start : step == -1 ? -start : start / step) % SPACING;
}

// Moves the index on over the wins before `end`, which is near; false if it stops short.
static bool read_wins(Job *job, const Memo *memo, const Stretch *stretch, uint64_t *index, uint64_t end) {
    uint32_t winners[SPACING];
    size_t count = size_min(end, stretch->count) - *index, wins = 0;
    job_charge(job, 2 * count);
    count = count > 0 ? memo_read(memo, stretch, *index, count, winners) : 0;
    while (wins < count && winners[wins])
        wins++;
    *index += wins;
    return *index == end;
}

static void tell_posts(Streaks *streaks, const Memo *memo, uint64_t table, const Stretch *stretch,
                       uint64_t reached) {
    for (size_t i = 0; i < BUFFER_COUNT(streaks->passed, Passage); i++) {
        Passage passage = BUFFER_ITEMS(streaks->passed, Passage)[i];
        if (passage.post == INTERNER_ABSENT && reached - passage.index > SPACING) {
            PostKey key = key_of(memo, table, stretch, passage.index);
            buffer_reserve(streaks->lengths, 2 * sizeof(uint64_t));
            passage.post = interner_add(&streaks->posts, key.words, key.size);
            buffer_extend(streaks->lengths, sizeof(uint64_t));
        }
        if (passage.post != INTERNER_ABSENT)
            BUFFER_ITEMS(streaks->lengths, uint64_t)[passage.post] = reached - passage.index;
    }
}

uint64_t streaks_count_wins(Job *job, Streaks *streaks, const Memo *memo, uint64_t table,
                            const Stretch *stretch) {
    if ((size_t)streaks->posts.count * BYTES_PER_POST > job->limits.memory->limit / MEMORY_SHARE) {
        interner_clear(&streaks->posts);
        buffer_release(streaks->lengths);
    }
    streaks->passed->size = 0;
    uint64_t index = 0, post = 0;
    for (bool goes_on = read_wins(job, memo, stretch, &index, steps_to_post(stretch)); goes_on;) {
        post = index;
        if (index >= stretch->count)
            break;
        job_charge(job, WORK_PER_POST);
        PostKey key = key_of(memo, table, stretch, index);
        uint32_t number = interner_find(&streaks->posts, key.words, key.size);
        *BUFFER_PUSH(streaks->passed, Passage) = (Passage){index, number};
        if (number != INTERNER_ABSENT)
            index += BUFFER_ITEMS(streaks->lengths, uint64_t)[number];
        else
            goes_on = read_wins(job, memo, stretch, &index, index + SPACING);
    }
    tell_posts(streaks, memo, table, stretch, post);
    return size_min(index, stretch->count);
}
