// Depth-first search with a stack of its own. A position is a win as soon as one option is a loss, so each
// looks among the options already solved before it descends into any.
#include "search.h"

typedef struct {
    uint32_t state;
    uint32_t next_group;
    Options options; // what is left of the current group's
    Options lone;    // if the position is one piece: all its options, which no other position will need
    uint32_t scratch_start;
} Frame;

Forward forward_create(Job *job) {
    return (Forward){.states = interner_create(job),
                     .verdicts = buffer_create(job),
                     .frames = buffer_create(job),
                     .options = buffer_create(job),
                     .child = buffer_create(job)};
}

void forward_clear(Forward *forward) {
    interner_clear(&forward->states);
    buffer_release(forward->verdicts);
    buffer_release(forward->frames);
    buffer_release(forward->options);
    buffer_release(forward->child);
}

static uint8_t *verdict_of(const Forward *forward, uint32_t state) {
    return BUFFER_ITEMS(forward->verdicts, uint8_t) + state;
}

static bool next_child(Job *job, Forward *forward, Catalog *catalog, Frame *frame, State *child) {
    State state = state_stored(&forward->states, frame->state);
    if (frame->options.end == frame->options.start) {
        if (frame->next_group == state.count)
            return false;
        uint32_t piece = state.groups[frame->next_group++].piece;
        frame->options = frame->lone.buffer ? frame->lone : catalog_options(job, catalog, piece, NULL);
    }
    job_charge(job, 50 + 4 * state.count);
    uint32_t moved = state.groups[frame->next_group - 1].piece;
    *child = state_cancel_stars(state_after(state, moved, options_pop(&frame->options), forward->child));
    return true;
}

// The verdict, if the options solved so far settle it.
static Verdict look_ahead(Job *job, Forward *forward, Catalog *catalog, Frame frame) {
    bool has_move = false, all_solved = true;
    for (State child; next_child(job, forward, catalog, &frame, &child); has_move = true) {
        uint32_t number = interner_find(&forward->states, child.groups, child.count * sizeof(Group));
        if (number == INTERNER_ABSENT)
            all_solved = false;
        else if (*verdict_of(forward, number) == VERDICT_LOSE)
            return VERDICT_WIN;
    }
    return !has_move ? VERDICT_WIN : all_solved ? VERDICT_LOSE : VERDICT_UNKNOWN;
}

// Numbers the state. If its verdict is not known after that, it has a frame on top of the stack.
static uint32_t visit(Job *job, Forward *forward, Catalog *catalog, State state) {
    uint32_t number = state_intern(job, &forward->states, state);
    if (number < forward->verdicts->size)
        return number;
    *BUFFER_PUSH(forward->verdicts, uint8_t) = VERDICT_UNKNOWN;
    Frame frame = {.state = number,
                   .options.buffer = forward->options,
                   .scratch_start = (uint32_t)BUFFER_COUNT(forward->options, uint32_t)};
    if (state.count == 1 && state.groups[0].copies == 1)
        frame.lone = catalog_options(job, catalog, state.groups[0].piece, forward->options);
    Verdict verdict = look_ahead(job, forward, catalog, frame);
    *verdict_of(forward, number) = (uint8_t)verdict;
    if (verdict == VERDICT_UNKNOWN)
        *BUFFER_PUSH(forward->frames, Frame) = frame;
    else
        forward->options->size = frame.scratch_start * sizeof(uint32_t);
    return number;
}

static Frame *top_frame(const Forward *forward) {
    return BUFFER_ITEMS(forward->frames, Frame) + BUFFER_COUNT(forward->frames, Frame) - 1;
}

static void settle_top(Forward *forward, Verdict verdict) {
    const Frame *frame = top_frame(forward);
    *verdict_of(forward, frame->state) = (uint8_t)verdict;
    forward->options->size = frame->scratch_start * sizeof(uint32_t);
    forward->frames->size -= sizeof(Frame);
}

Verdict forward_verdict(Job *job, Forward *forward, Catalog *catalog, State state) {
    uint32_t root = visit(job, forward, catalog, state_cancel_stars(state));
    while (forward->frames->size > 0) {
        State child;
        if (!next_child(job, forward, catalog, top_frame(forward), &child)) {
            settle_top(forward, VERDICT_LOSE);
            if (forward->frames->size > 0)
                settle_top(forward, VERDICT_WIN);
            continue;
        }
        uint32_t number = visit(job, forward, catalog, child);
        if (*verdict_of(forward, number) == VERDICT_LOSE)
            settle_top(forward, VERDICT_WIN);
    }
    return (Verdict)*verdict_of(forward, root);
}
