// A circle is found as in Brent's method, with no mark on any piece. The search always follows a piece's
// first unknown option, and no piece that leads to a circle ever becomes known. So a line that meets one of
// its own pieces goes round the same circle for ever, and soon meets its latest milestone again.
#include "trail.h"

#include "rules/evaluate.h"

#include "grundy/bits.h"

enum { MAX_NUMBER_SIZE = 10, MORE = 0x80 };

// Seven bits to a byte, to be read backward, with the sign moved to the lowest bit.
static uint8_t *put_number(uint8_t *at, int64_t number) {
    uint64_t bits = (uint64_t)number << 1 ^ (uint64_t)(number >> 63);
    *at++ = bits % MORE;
    while ((bits /= MORE) > 0)
        *at++ = (uint8_t)(bits % MORE | MORE);
    return at;
}

static int64_t take_number(const Buffer *moves, size_t *end) {
    uint64_t bits = 0;
    uint8_t byte;
    do {
        byte = (uint8_t)moves->data[--*end];
        bits = bits * MORE + byte % MORE;
    } while (byte >= MORE);
    return (int64_t)(bits >> 1 ^ -(bits & 1));
}

// A move is its loops and values unless it starts afresh, its rule with the flags, and the change in the
// piece.
static void put_move(Trail *trail, const Bookmark *bookmark, const Tuple *option) {
    const Choice *choice = &bookmark->choice;
    buffer_reserve(trail->moves, (size_t)MAX_NUMBER_SIZE * (MAX_LOOPS + 2 + MAX_WIDTH));
    uint8_t *start = (uint8_t *)trail->moves->data + trail->moves->size, *at = start;
    if (!bookmark->afresh) {
        for (size_t i = 0; i < trail->program->rules[choice->rule].loop_count; i++)
            at = put_number(at, choice->turns[i]);
        at = put_number(at, (int64_t)bookmark->small_values);
    }
    at = put_number(at, (int64_t)(4 * choice->rule + 2 * (size_t)bookmark->at_stretch + bookmark->afresh));
    for (size_t axis = 0; axis < trail->program->width; axis++)
        at = put_number(at, option->at[axis] - trail->piece.at[axis]);
    trail->moves->size += (size_t)(at - start);
}

// Takes back the move that ends at `*end`.
static void take_move(const Trail *trail, size_t *end, Tuple *piece, Bookmark *bookmark) {
    for (size_t axis = trail->program->width; axis-- > 0;)
        piece->at[axis] -= take_number(trail->moves, end);
    size_t tag = (size_t)take_number(trail->moves, end);
    bookmark->choice.rule = tag / 4;
    bookmark->choice.turns[0] = 0; // of a rule without loops
    bookmark->afresh = tag & 1;
    bookmark->at_stretch = tag & 2;
    bookmark->small_values = bookmark->afresh ? 0 : (uint64_t)take_number(trail->moves, end);
    for (size_t i = bookmark->afresh ? 0 : trail->program->rules[tag / 4].loop_count; i-- > 0;)
        bookmark->choice.turns[i] = take_number(trail->moves, end);
}

// Names the circle's greatest piece, which is the same wherever a search has joined it.
static _Noreturn void fail_recurring(Job *job, const Trail *trail, size_t circle) {
    size_t end = trail->moves->size, rule = 0;
    Tuple piece = trail->piece, greatest = {0};
    for (size_t i = 0; i < circle; i++) {
        Bookmark bookmark;
        take_move(trail, &end, &piece, &bookmark);
        size_t axis = 0;
        while (axis + 1 < MAX_WIDTH && piece.at[axis] == greatest.at[axis])
            axis++;
        if (piece.at[axis] >= greatest.at[axis]) {
            greatest = piece;
            rule = bookmark.choice.rule;
        }
    }
    // Whether a long circle was walked or leapt over depends on the cache, so its length is not given.
    bool is_long = circle >= LEAP_INTERVAL || trail->leapt_to + circle > trail->length;
    fail_recurrence(job, trail->origin, tuple_text(job, &greatest, trail->program->width), rule,
                    is_long ? 0 : circle);
}

// The last milestone of a line of this length.
static size_t milestone_at(size_t length) {
    return bits_length(length);
}

void trail_open(Job *job, Trail *trail, const Program *program, const char *origin) {
    trail->program = program;
    trail->origin = origin;
    trail->moves = buffer_create(job);
    trail->length = 0;
}

void trail_start(Trail *trail, const Tuple *piece) {
    trail->piece = trail->milestones[0] = *piece;
    trail->length = trail->moves->size = 0;
    trail->leapt_to = 0;
}

void trail_push(Job *job, Trail *trail, const Bookmark *bookmark, const Tuple *option) {
    put_move(trail, bookmark, option);
    size_t milestone = milestone_at(trail->length++);
    trail->piece = *option;
    if (tuple_equal(option, &trail->milestones[milestone]))
        fail_recurring(job, trail, trail->length - ((size_t)1 << milestone) / 2);
    if (milestone_at(trail->length) > milestone)
        trail->milestones[milestone + 1] = *option;
}

void trail_pop(Trail *trail, Bookmark *bookmark) {
    trail->length--;
    trail->leapt_to = trail->leapt_to > trail->length + 1 ? 0 : trail->leapt_to;
    take_move(trail, &trail->moves->size, &trail->piece, bookmark);
}
