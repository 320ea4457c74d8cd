// Depth-first search with a stack of its own. A position is a win as soon as one option is a loss, so each
// looks among the options already solved before it descends into any. A distance needs all the options.
#include "search.h"

enum { WORK_PER_OPTION_WORD = 60 };

// A position that took no more than this many others is quicker to solve again than to archive.
enum { FEW_POSITIONS = 1 };

typedef struct {
    uint32_t state;
    uint32_t next_group;
    Options options; // what is left of the current group's
    Options lone;    // if the position is one form: all its options, which no other position will need
    uint32_t scratch_start;
    uint32_t earlier_states; // how many had been met before it
} Frame;

Forward forward_create(Job *job) {
    return (Forward){.states = interner_create(job),
                     .verdicts = buffer_create(job),
                     .distances = buffer_create(job),
                     .frames = buffer_create(job),
                     .options = buffer_create(job),
                     .child = buffer_create(job),
                     .effort_left = INT64_MAX};
}

void forward_clear(Forward *forward) {
    interner_clear(&forward->states);
    buffer_release(forward->verdicts);
    buffer_release(forward->distances);
    buffer_release(forward->frames);
    buffer_release(forward->options);
    buffer_release(forward->child);
}

static Outcome outcome_of(const Forward *forward, uint32_t state) {
    return (Outcome){.verdict = BUFFER_ITEMS(forward->verdicts, uint8_t)[state],
                     .distance =
                         forward->objective.distance ? BUFFER_ITEMS(forward->distances, uint32_t)[state] : 0};
}

// A state that has a number may have been left open when the effort ran out.
static bool is_solved(const Forward *forward, uint32_t state) {
    return state < forward->verdicts->size &&
           BUFFER_ITEMS(forward->verdicts, uint8_t)[state] != VERDICT_UNKNOWN;
}

static State simplified(const Forward *forward, State state) {
    return forward->objective.distance ? state : state_cancel_stars(state);
}

static void spend(Job *job, Forward *forward, size_t work) {
    job_charge(job, work);
    forward->effort_left -= (int64_t)work;
}

static Options options_of(Job *job, Forward *forward, Catalog *catalog, uint32_t form, Buffer *scratch) {
    size_t before = catalog->options->size + forward->options->size;
    Options options = catalog_options(job, catalog, form, scratch);
    size_t new_words = (catalog->options->size + forward->options->size - before) / sizeof(uint32_t);
    forward->effort_left -= WORK_PER_OPTION_WORD * (int64_t)new_words;
    return options;
}

bool forward_has_solved(const Forward *forward, State state) {
    return is_solved(forward, interner_find(&forward->states, state.groups, state.count * sizeof(Group)));
}

static bool next_child(Job *job, Forward *forward, Catalog *catalog, Frame *frame, State *child) {
    State state = state_stored(&forward->states, frame->state);
    if (frame->options.end == frame->options.start) {
        if (frame->next_group == state.count)
            return false;
        uint32_t form = state.groups[frame->next_group++].form;
        frame->options = frame->lone.buffer ? frame->lone : options_of(job, forward, catalog, form, NULL);
    }
    spend(job, forward, 50 + 4 * state.count);
    FormList moved = {&state.groups[frame->next_group - 1].form, 1};
    *child = simplified(forward, state_after(state, moved, options_pop(&frame->options), forward->child));
    return true;
}

// The outcome if the options solved so far settle it, else an unknown verdict.
static Outcome look_ahead(Job *job, Forward *forward, Catalog *catalog, Frame frame) {
    frame.next_group = 0;
    frame.options.end = frame.options.start;
    bool has_move = false, all_solved = true;
    uint32_t quickest_win = UINT32_MAX, longest = 0;
    for (State child; next_child(job, forward, catalog, &frame, &child); has_move = true) {
        uint32_t number = interner_find(&forward->states, child.groups, child.count * sizeof(Group));
        if (!is_solved(forward, number)) {
            all_solved = false;
            continue;
        }
        Outcome option = outcome_of(forward, number);
        if (option.verdict == VERDICT_LOSE && !forward->objective.distance)
            return (Outcome){.verdict = VERDICT_WIN};
        if (option.verdict == VERDICT_LOSE && option.distance < quickest_win)
            quickest_win = option.distance;
        longest = option.distance > longest ? option.distance : longest;
    }
    if (!has_move)
        return (Outcome){.verdict = forward->objective.misere ? VERDICT_WIN : VERDICT_LOSE};
    if (!all_solved)
        return (Outcome){.verdict = VERDICT_UNKNOWN};
    return quickest_win < UINT32_MAX ? (Outcome){VERDICT_WIN, quickest_win + 1}
                                     : (Outcome){VERDICT_LOSE, longest + 1};
}

static void settle(Forward *forward, const Frame *frame, Outcome outcome) {
    BUFFER_ITEMS(forward->verdicts, uint8_t)[frame->state] = (uint8_t)outcome.verdict;
    if (forward->objective.distance)
        BUFFER_ITEMS(forward->distances, uint32_t)[frame->state] = outcome.distance;
    forward->options->size = frame->scratch_start * sizeof(uint32_t);
}

// Numbers the state. If its verdict is not known after that, it has a frame on top of the stack.
static uint32_t visit(Job *job, Forward *forward, Catalog *catalog, State state) {
    uint32_t number = state_intern(job, &forward->states, state);
    if (is_solved(forward, number))
        return number;
    if (number == forward->verdicts->size) {
        *BUFFER_PUSH(forward->verdicts, uint8_t) = VERDICT_UNKNOWN;
        if (forward->objective.distance)
            *BUFFER_PUSH(forward->distances, uint32_t) = 0;
    }
    Frame frame = {.state = number,
                   .earlier_states = forward->states.count,
                   .options.buffer = forward->options,
                   .scratch_start = (uint32_t)BUFFER_COUNT(forward->options, uint32_t)};
    if (state.count == 1 && state.groups[0].copies == 1)
        frame.lone = options_of(job, forward, catalog, state.groups[0].form, forward->options);
    Outcome outcome = look_ahead(job, forward, catalog, frame);
    if (outcome.verdict == VERDICT_UNKNOWN && forward->archive)
        outcome = archive_find(job, forward->archive, state_stored(&forward->states, number));
    if (outcome.verdict == VERDICT_UNKNOWN)
        *BUFFER_PUSH(forward->frames, Frame) = frame;
    else
        settle(forward, &frame, outcome);
    return number;
}

static Frame *top_frame(const Forward *forward) {
    return BUFFER_ITEMS(forward->frames, Frame) + BUFFER_COUNT(forward->frames, Frame) - 1;
}

static void settle_top(Job *job, Forward *forward, Outcome outcome) {
    const Frame *frame = top_frame(forward);
    uint32_t effort = forward->states.count - frame->earlier_states;
    if (forward->archive && effort > FEW_POSITIONS)
        archive_add(job, forward->archive, state_stored(&forward->states, frame->state), outcome, effort);
    settle(forward, frame, outcome);
    forward->frames->size -= sizeof(Frame);
}

Outcome forward_solve(Job *job, Forward *forward, Catalog *catalog, State state, bool uses_archive) {
    bool wants_distance = forward->objective.distance;
    JobMark mark = job_mark(job);
    Archive archive = {catalog, forward->objective};
    forward->archive = uses_archive ? &archive : NULL;
    uint32_t root = visit(job, forward, catalog, simplified(forward, state));
    while (forward->frames->size > 0 && forward->effort_left > 0) {
        State child;
        uint32_t latest = top_frame(forward)->state;
        if (next_child(job, forward, catalog, top_frame(forward), &child))
            latest = visit(job, forward, catalog, child);
        else
            settle_top(job, forward,
                       wants_distance ? look_ahead(job, forward, catalog, *top_frame(forward))
                                      : (Outcome){.verdict = VERDICT_LOSE});
        if (!wants_distance && forward->frames->size > 0 &&
            outcome_of(forward, latest).verdict == VERDICT_LOSE)
            settle_top(job, forward, (Outcome){.verdict = VERDICT_WIN});
    }
    forward->frames->size = forward->options->size = 0;
    forward->archive = NULL;
    job_rewind(job, mark);
    return outcome_of(forward, root);
}
