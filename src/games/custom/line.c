// A circle is found as in Brent's method, with no mark on any piece. The search always follows a piece's
// first unknown option, and no piece that leads to a circle ever becomes known. So a line that meets one of
// its own pieces goes round the same circle for ever, and soon meets its latest milestone again.
#include "line.h"

#include "grundy/bits.h"
#include "grundy/text.h"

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

// A move is its loops and values unless it starts afresh, its rule with that flag, and the change in the
// piece.
static void put_move(Line *line, const Bookmark *bookmark, const Tuple *option) {
    const Choice *choice = &bookmark->choice;
    buffer_reserve(line->moves, (size_t)MAX_NUMBER_SIZE * (MAX_LOOPS + 2 + MAX_WIDTH));
    uint8_t *start = (uint8_t *)line->moves->data + line->moves->size, *at = start;
    if (!bookmark->afresh) {
        for (size_t i = 0; i < line->program->rules[choice->rule].loop_count; i++)
            at = put_number(at, choice->loops[i]);
        at = put_number(at, (int64_t)bookmark->small_values);
    }
    at = put_number(at, (int64_t)(2 * choice->rule + bookmark->afresh));
    for (size_t axis = 0; axis < line->program->width; axis++)
        at = put_number(at, option->at[axis] - line->piece.at[axis]);
    line->moves->size += (size_t)(at - start);
}

// Takes back the move that ends at `*end`.
static Bookmark take_move(const Line *line, size_t *end, Tuple *piece) {
    for (size_t axis = line->program->width; axis-- > 0;)
        piece->at[axis] -= take_number(line->moves, end);
    size_t tag = (size_t)take_number(line->moves, end);
    Bookmark bookmark = {.choice.rule = tag / 2, .afresh = tag % 2};
    if (bookmark.afresh)
        return bookmark;
    bookmark.small_values = (uint64_t)take_number(line->moves, end);
    for (size_t i = line->program->rules[tag / 2].loop_count; i-- > 0;)
        bookmark.choice.loops[i] = take_number(line->moves, end);
    return bookmark;
}

// Names the piece at which the line first joins its circle.
static _Noreturn void fail_recurring(Job *job, const Line *line, size_t circle) {
    size_t late_end = line->moves->size, early_end = late_end, rule = 0;
    Tuple late = line->piece, early = late, entry = late;
    for (size_t i = 0; i < circle; i++)
        rule = take_move(line, &early_end, &early).choice.rule;
    for (size_t earlier_rule = rule; tuple_equal(&early, &late);) {
        entry = early;
        rule = earlier_rule;
        if (early_end == 0)
            break;
        earlier_rule = take_move(line, &early_end, &early).choice.rule;
        take_move(line, &late_end, &late);
    }
    job_fail(
        job,
        (Fault){.code = ERROR_BAD_RULE,
                .reason = "recurrence",
                .within = line->origin,
                .pointer = text_format(job, "/rules/%zu", rule)},
        "The piece %s can recur: %s. Custom rules must make every game end; for play that can go round in "
        "circles, use a graph.",
        tuple_text(job, &entry, line->program->width),
        circle == 1 ? text_format(job, "a move by rule %zu leaves it again", rule)
                    : text_format(job, "it comes back after %zu moves, the first by rule %zu", circle, rule));
}

static _Noreturn void fail_too_long(Job *job, const Line *line) {
    size_t width = line->program->width;
    job_fail(
        job, (Fault){.code = ERROR_TOO_LARGE, .reason = "play_length", .limit = MAX_PLAY_LENGTH},
        "Play from the piece %s can last more than %d moves: by then it has reached %s. Try a smaller piece, "
        "and check that the rules cannot go on for ever.",
        tuple_text(job, &line->milestones[0], width), MAX_PLAY_LENGTH, tuple_text(job, &line->piece, width));
}

// The last milestone of a line of this length.
static size_t milestone_at(size_t length) {
    return bits_length(length);
}

void line_start(Job *job, Line *line, const Program *program, const char *origin, const Tuple *piece) {
    line->program = program;
    line->origin = origin;
    line->piece = line->milestones[0] = *piece;
    line->length = 0;
    line->moves = buffer_create(job);
}

void line_push(Job *job, Line *line, const Bookmark *bookmark, const Tuple *option) {
    if (line->length == MAX_PLAY_LENGTH)
        fail_too_long(job, line);
    put_move(line, bookmark, option);
    size_t milestone = milestone_at(line->length++);
    line->piece = *option;
    if (tuple_equal(option, &line->milestones[milestone]))
        fail_recurring(job, line, line->length - ((size_t)1 << milestone) / 2);
    if (milestone_at(line->length) > milestone)
        line->milestones[milestone + 1] = *option;
}

Bookmark line_pop(Line *line) {
    line->length--;
    return take_move(line, &line->moves->size, &line->piece);
}
