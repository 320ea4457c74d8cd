// Exponent i of a position is the mex of its options' exponents i and, for the moves in a heap of 2, of its own
// exponent i - 1 and that XOR 1. Each follows from the one before, so once the options' exponents alternate, one
// repetition two places apart shows that the position's do too.
//
// Two facts spare most sums a search. A * flips the last bit of every number of a genus. And a sum of tame forms
// is tame (Conway): it is fickle, with the genus of a Nim heap of 0 or 1, if they all are, and otherwise firm,
// with each exponent equal to its value or to that XOR 2.
#include "search.h"

#include "grundy/order.h"

// A finding is twice the number of a record in `genera`, plus 1 if a * is added.
enum { NOT_FOUND = INT32_MAX };

typedef struct {
    uint32_t grundy, is_tame;
    uint32_t exponents[];
} Record;

typedef struct {
    const Record *record; // valid until another is added
    size_t count;         // of its exponents
    uint32_t flip;
} View;

typedef struct {
    uint32_t state, next_group;
    Options options; // what is left of the current group's
    size_t options_size, found_size; // of those buffers, when the frame began
} Frame;

GenusSearch genus_search_create(Job *job) {
    return (GenusSearch){.catalog = catalog_create(job),
                         .states = interner_create(job),
                         .genera = interner_create(job),
                         .by_form = buffer_create(job),
                         .by_state = buffer_create(job),
                         .frames = buffer_create(job),
                         .options = buffer_create(job),
                         .child = buffer_create(job),
                         .found = buffer_create(job),
                         .last_seen = buffer_create(job),
                         .draft = buffer_create(job),
                         .marks = buffer_create(job)};
}

// An entry of a list that grows as it is read.
static uint32_t *entry(Buffer *list, size_t index) {
    while (BUFFER_COUNT(list, uint32_t) <= index)
        *BUFFER_PUSH(list, uint32_t) = NOT_FOUND;
    return BUFFER_ITEMS(list, uint32_t) + index;
}

static View view_of(const GenusSearch *search, uint32_t finding) {
    size_t size;
    const Record *record = interner_key(&search->genera, finding / 2, &size);
    return (View){record, (size - sizeof *record) / sizeof(uint32_t), finding % 2};
}

static uint32_t exponent(View view, size_t i) {
    return view.record->exponents[i < view.count ? i : view.count - 2 + (i - view.count) % 2] ^ view.flip;
}

static uint32_t tame_finding(GenusSearch *search, uint32_t grundy, bool is_fickle) {
    uint32_t even = grundy & ~1U, fickle[] = {0, true, 1, 2, 0}, firm[] = {even, true, even, even ^ 2};
    return 2 * interner_add(&search->genera, is_fickle ? fickle : firm, is_fickle ? sizeof fickle : sizeof firm) + grundy % 2;
}

// ---- From the options' findings to a position's

// Leaves one of each.
static size_t drop_repeats(GenusSearch *search, uint32_t state, uint32_t *findings, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t *last_seen = entry(search->last_seen, findings[i]);
        if (*last_seen != state)
            findings[kept++] = findings[i];
        *last_seen = state;
    }
    return kept;
}

// The number at `place` in the position's genus: its Grundy value, and then its exponents.
static uint32_t mex_at(Job *job, GenusSearch *search, const uint32_t *options, size_t count, size_t place, uint32_t previous) {
    job_charge(job, 20 + 5 * count);
    size_t bound = count + 2; // the mex is no higher
    search->marks->size = 0;
    uint8_t *marks = memset(buffer_extend(search->marks, bound + 1), 0, bound + 1);
    for (size_t i = 0; i < count + (place > 1 ? 2 : 0); i++) {
        View view = i < count ? view_of(search, options[i]) : (View){0};
        size_t value = i >= count ? previous ^ (i - count) : place == 0 ? view.record->grundy ^ view.flip : exponent(view, place - 1);
        if (value < bound)
            marks[value] = 1;
    }
    return (uint32_t)((uint8_t *)memchr(marks, 0, bound + 1) - marks);
}

// There is at least one option.
static uint32_t combine(Job *job, GenusSearch *search, const uint32_t *options, size_t count) {
    size_t longest = 0;
    bool all_tame = true;
    for (size_t i = 0; i < count; i++) {
        View view = view_of(search, options[i]);
        longest = size_max(longest, view.count);
        all_tame &= view.record->is_tame;
    }
    uint32_t grundy = mex_at(job, search, options, count, 0, 0), last = mex_at(job, search, options, count, 1, 0);
    if (all_tame && (last == grundy || last + grundy == 1))
        return tame_finding(search, grundy, last != grundy);

    Buffer *draft = search->draft;
    draft->size = 0;
    buffer_append(draft, (uint32_t[]){grundy, false, last}, 3 * sizeof last);
    const uint32_t *exponents;
    size_t length = 1;
    do {
        last = mex_at(job, search, options, count, ++length, last);
        *BUFFER_PUSH(draft, uint32_t) = last;
        exponents = BUFFER_ITEMS(draft, Record)->exponents;
    } while (length <= longest || last != exponents[length - 3]);
    while (length > 2 && exponents[length - 1] == exponents[length - 3])
        length--;
    return 2 * interner_add(&search->genera, draft->data, sizeof(Record) + length * sizeof last);
}

// ---- The search, depth first with a stack of its own

static bool is_one_form(State state) {
    return state.count == 1 && state.groups[0].copies == 1;
}

// Starts a frame for the state if it is new.
static uint32_t visit(Job *job, GenusSearch *search, State state) {
    uint32_t number = state_intern(job, &search->states, state), finding = *entry(search->by_state, number);
    if (finding == NOT_FOUND)
        *BUFFER_PUSH(search->frames, Frame) = (Frame){.state = number, .options_size = search->options->size, .found_size = search->found->size};
    return finding;
}

// The state's finding; or NOT_FOUND, with a new frame for the state or for one of its forms.
static uint32_t look_up(Job *job, GenusSearch *search, State state) {
    job_charge(job, 30 + 10 * state.count);
    bool has_stars = state.count > 0 && state.groups[0].form == STAR;
    uint32_t flip = has_stars ? state.groups[0].copies % 2 : 0, grundy = 0;
    state = (State){state.groups + has_stars, state.count - has_stars};
    bool all_tame = true, all_fickle = true;
    for (const Group *group = state.groups; group < state.groups + state.count; group++) {
        uint32_t finding = *entry(search->by_form, group->form);
        if (finding == NOT_FOUND)
            return visit(job, search, (State){&(Group){group->form, 1}, 1});
        if (is_one_form(state))
            return finding ^ flip;
        View view = view_of(search, finding);
        all_tame &= view.record->is_tame;
        all_fickle &= view.record->grundy != view.record->exponents[0];
        grundy ^= group->copies % 2 ? view.record->grundy ^ view.flip : 0;
    }
    uint32_t finding = all_tame ? tame_finding(search, grundy, all_fickle) : visit(job, search, state);
    return finding == NOT_FOUND ? finding : finding ^ flip;
}

static void settle(Job *job, GenusSearch *search, const Frame *frame, State state) {
    uint32_t *options = (uint32_t *)(void *)(search->found->data + frame->found_size);
    size_t count = drop_repeats(search, frame->state, options, (search->found->size - frame->found_size) / sizeof *options);
    uint32_t finding = *entry(search->by_state, frame->state) = combine(job, search, options, count);
    if (is_one_form(state))
        *entry(search->by_form, state.groups[0].form) = finding;
    search->found->size = frame->found_size;
    search->options->size = frame->options_size;
    search->frames->size -= sizeof *frame;
}

// Takes the top frame one step on. An option that needs a frame of its own stays, to be looked up again.
static void advance(Job *job, GenusSearch *search) {
    Frame *frame = BUFFER_ITEMS(search->frames, Frame) + BUFFER_COUNT(search->frames, Frame) - 1;
    State state = state_stored(&search->states, frame->state);
    if (frame->options.end == frame->options.start) {
        if (frame->next_group == state.count)
            settle(job, search, frame, state);
        else // The options of a form that stands alone are put on record only if a sum needs them too.
            frame->options = catalog_options(job, &search->catalog, state.groups[frame->next_group++].form, is_one_form(state) ? search->options : NULL);
        return;
    }
    Options rest = frame->options;
    FormList moved = {&state.groups[frame->next_group - 1].form, 1};
    uint32_t finding = look_up(job, search, state_after(state, moved, options_pop(&rest), search->child));
    if (finding == NOT_FOUND)
        return;
    *BUFFER_PUSH(search->found, uint32_t) = finding;
    frame->options = rest;
}

Genus genus_search(Job *job, GenusSearch *search, State state, bool *is_tame) {
    // The forms come first, one by one, since a look at the whole state for each would take quadratic time.
    uint32_t finding = NOT_FOUND;
    for (size_t i = 0; i <= state.count; i++) {
        State wanted = i < state.count ? (State){&(Group){state.groups[i].form, 1}, 1} : state;
        while ((finding = look_up(job, search, wanted)) == NOT_FOUND)
            while (search->frames->size > 0)
                advance(job, search);
    }
    View view = view_of(search, finding);
    Genus genus = {int_of(view.record->grundy ^ view.flip), JOB_ARRAY(job, Int, view.count), view.count};
    for (size_t i = 0; i < view.count; i++)
        genus.exponents[i] = int_of(exponent(view, i));
    *is_tame = view.record->is_tame;
    return genus;
}
