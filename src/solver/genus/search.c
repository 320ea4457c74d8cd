// Exponent i of a position is the mex of its options' exponents i and, for the moves in a heap of 2, of its
// own exponent i - 1 and that XOR 1. Each follows from the one before, so once the options' exponents
// alternate, one repetition two places apart shows that the position's do too.
//
// Two facts spare most sums a search. A sum of tame forms is tame (Conway): it is fickle, with the genus of a
// Nim heap of 0 or 1, if they all are, and otherwise firm, with each exponent its value or that XOR 2. And
// forms that equal Nim heaps up to 3 can be set aside: * flips the last bit of every number of a genus, *2
// drops the first exponent, and *3 is the sum of those two.
#include "search.h"

#include "grundy/order.h"

// A finding is twice the number of a record in `genera`, plus 1 if a * is added.
enum { NOT_FOUND = INT32_MAX };

// Each holds for all that can follow a position as well, and implies those before it.
typedef enum { WILD, TAME, NIM_HEAP } Kind;

typedef struct {
    uint32_t grundy, kind;
    uint32_t exponents[];
} Record;

typedef struct {
    const Record *record; // valid until another is added
    size_t count;         // of its exponents
    uint32_t flip;
} View;

typedef struct {
    uint32_t state, next_group;
    Options options;                 // what is left of the current group's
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
                         .core = buffer_create(job),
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

static uint32_t grundy_of(View view) {
    return view.record->grundy ^ view.flip;
}

static uint32_t tame_finding(GenusSearch *search, Kind kind, uint32_t grundy, bool is_fickle) {
    uint32_t even = grundy & ~1U, fickle[] = {0, kind, 1, 2, 0}, firm[] = {even, kind, even, even ^ 2};
    return 2 * interner_add(&search->genera, is_fickle ? fickle : firm,
                            is_fickle ? sizeof fickle : sizeof firm) +
           grundy % 2;
}

static void start_wild_draft(GenusSearch *search, uint32_t grundy) {
    search->draft->size = 0;
    *BUFFER_PUSH(search->draft, Record) = (Record){grundy, WILD};
}

static uint32_t draft_finding(GenusSearch *search, size_t count) {
    return 2 * interner_add(&search->genera, search->draft->data, sizeof(Record) + count * sizeof(uint32_t));
}

// Of a wild position.
static uint32_t add_heaps_of_two(GenusSearch *search, uint32_t finding, size_t twos) {
    if (twos == 0)
        return finding;
    View view = view_of(search, finding);
    size_t count = view.count > twos + 2 ? view.count - twos : 2;
    start_wild_draft(search, grundy_of(view) ^ (twos % 2 ? 2 : 0));
    for (size_t i = 0; i < count; i++)
        *BUFFER_PUSH(search->draft, uint32_t) = exponent(view, twos + i);
    return draft_finding(search, count);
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

typedef struct {
    const uint32_t *findings;
    size_t count;
    uint8_t *marks; // by value; no mex is above the last
    size_t bound;
} Mex;

static void mark(const Mex *mex, uint32_t value) {
    if (value < mex->bound)
        mex->marks[value] = 1;
}

// Also clears the marks.
static uint32_t least_unmarked(Job *job, const Mex *mex) {
    job_charge(job, 20 + 5 * mex->count);
    size_t value = (size_t)((uint8_t *)memchr(mex->marks, 0, mex->bound) - mex->marks);
    memset(mex->marks, 0, mex->bound);
    return (uint32_t)value;
}

static uint32_t exponent_mex(Job *job, const GenusSearch *search, const Mex *mex, size_t i) {
    for (size_t option = 0; option < mex->count; option++)
        mark(mex, exponent(view_of(search, mex->findings[option]), i));
    return least_unmarked(job, mex);
}

// There is at least one option.
static uint32_t combine(Job *job, GenusSearch *search, const uint32_t *options, size_t count) {
    search->marks->size = 0;
    Mex mex = {options, count, memset(buffer_extend(search->marks, count + 3), 0, count + 3), count + 3};
    size_t longest = 0, kind = NIM_HEAP;
    for (size_t i = 0; i < count; i++) {
        View view = view_of(search, options[i]);
        longest = size_max(longest, view.count);
        kind = size_min(kind, view.record->kind);
        mark(&mex, grundy_of(view));
    }
    uint32_t grundy = least_unmarked(job, &mex), last = exponent_mex(job, search, &mex, 0);
    // Under misère play the mex of Nim heaps is a Nim heap only if one of them is 0 or 1.
    if (kind != WILD && (last == grundy || last + grundy == 1))
        return tame_finding(search, last + grundy == 0 ? TAME : (Kind)kind, grundy, last != grundy);

    start_wild_draft(search, grundy);
    *BUFFER_PUSH(search->draft, uint32_t) = last;
    const uint32_t *exponents;
    size_t length = 1;
    do {
        mark(&mex, last);
        mark(&mex, last ^ 1);
        last = exponent_mex(job, search, &mex, length++);
        *BUFFER_PUSH(search->draft, uint32_t) = last;
        exponents = BUFFER_ITEMS(search->draft, Record)->exponents;
    } while (length <= longest || last != exponents[length - 3]);
    while (length > 2 && exponents[length - 1] == exponents[length - 3])
        length--;
    return draft_finding(search, length);
}

// ---- The search, depth first with a stack of its own

static bool is_one_form(State state) {
    return state.count == 1 && state.groups[0].copies == 1;
}

// Starts a frame for the state if it is new.
static uint32_t visit(Job *job, GenusSearch *search, State state) {
    uint32_t number = state_intern(job, &search->states, state), finding = *entry(search->by_state, number);
    if (finding == NOT_FOUND)
        *BUFFER_PUSH(search->frames, Frame) = (Frame){
            .state = number, .options_size = search->options->size, .found_size = search->found->size};
    return finding;
}

// The state's finding; or NOT_FOUND, with a new frame for one of its forms or for what is not set aside.
static uint32_t look_up(Job *job, GenusSearch *search, State state) {
    job_charge(job, 30 + 10 * state.count);
    size_t kind = NIM_HEAP, firm_forms = 0, twos = 0;
    uint32_t grundy = 0, flip = 0;
    search->core->size = 0;
    for (const Group *group = state.groups; group < state.groups + state.count; group++) {
        uint32_t finding = *entry(search->by_form, group->form);
        if (finding == NOT_FOUND)
            return visit(job, search, (State){&(Group){group->form, 1}, 1});
        if (is_one_form(state))
            return finding;
        View view = view_of(search, finding);
        uint32_t value = grundy_of(view);
        kind = size_min(kind, view.record->kind);
        firm_forms += value == exponent(view, 0) ? group->copies : 0;
        grundy ^= group->copies % 2 ? value : 0;
        if (view.record->kind == NIM_HEAP && value < 4) {
            flip ^= value & group->copies & 1;
            twos += value >= 2 ? group->copies : 0;
        } else {
            *BUFFER_PUSH(search->core, Group) = *group;
        }
    }
    if (kind != WILD)
        return tame_finding(search, firm_forms > 1 ? TAME : (Kind)kind, grundy, firm_forms == 0);
    uint32_t finding =
        visit(job, search, (State){BUFFER_ITEMS(search->core, Group), BUFFER_COUNT(search->core, Group)});
    return finding == NOT_FOUND ? finding : add_heaps_of_two(search, finding, twos) ^ flip;
}

static void settle(Job *job, GenusSearch *search, const Frame *frame, State state) {
    uint32_t *options = (uint32_t *)(void *)(search->found->data + frame->found_size);
    size_t count = drop_repeats(search, frame->state, options,
                                (search->found->size - frame->found_size) / sizeof *options);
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
            frame->options = catalog_options(job, &search->catalog, state.groups[frame->next_group++].form,
                                             is_one_form(state) ? search->options : NULL);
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
    Genus genus = {int_of(grundy_of(view)), JOB_ARRAY(job, Int, view.count), view.count};
    for (size_t i = 0; i < view.count; i++)
        genus.exponents[i] = int_of(exponent(view, i));
    *is_tame = view.record->kind != WILD;
    return genus;
}
