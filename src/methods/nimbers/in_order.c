// For rules that may fault, the search values every option, in the game's order. A form is then stored only
// if no play from it meets a fault, so the cache cannot hide one, nor change which comes first.
//
// A frame holds only a few of its unknown options, and lists them again for more. So a line of play that
// grows for ever meets its limit soon, and a long one takes little memory.
#include "frames.h"

#include "methods/forms/reducing.h"

#include "grundy/bits.h"

// A frame may hold so many words at first, unless the stack is already deep.
enum { FIRST_HELD_WORDS = 512, DEEP_WORDS = 1 << 18, MAX_LINE = 1 << 21, ADMITTED_FRAMES = 4 };

typedef struct {
    NimberSearch *search;
    Frame *frame;
    size_t first_sum;
    size_t met;                // options, counting those that an earlier listing took
    size_t form_end, word_end; // of what the frame holds
    size_t word_limit;         // it rises by the words passed over, so that all listings cost a few times one
} Listing;

// Moves the option's forms down to the end of those that are held.
static void hold(Listing *listing, Option option) {
    NimberSearch *search = listing->search;
    Form *forms = BUFFER_ITEMS(search->stack.forms, Form);
    uint64_t *words = BUFFER_ITEMS(search->stack.words, uint64_t);
    size_t first = listing->form_end;
    for (size_t i = 0; i < option.sum.count; i++) {
        Form form = forms[option.sum.first + i];
        memmove(words + listing->word_end, words + form.start, form.length * sizeof *words);
        forms[listing->form_end++] = (Form){(uint32_t)listing->word_end, form.length};
        listing->word_end += form.length;
    }
    option.sum.first = (uint32_t)first;
    *BUFFER_PUSH(search->options, Option) = option;
}

static bool take_options(void *context) {
    Listing *listing = context;
    NimberSearch *search = listing->search;
    Reduction *stack = &search->stack;
    Frame *frame = listing->frame;
    const FormSum *sum = BUFFER_ITEMS(stack->sums, FormSum) + listing->first_sum,
                  *end = BUFFER_ITEMS(stack->sums, FormSum) + BUFFER_COUNT(stack->sums, FormSum);
    for (; sum < end && listing->met < frame->listed; sum++, listing->met++)
        for (size_t i = 0; i < sum->count; i++)
            listing->word_limit += forms_of(search, *sum)[i].length;
    size_t form_count = sum < end ? stack->open.first - sum->first : 0;
    job_charge(search->job, WORK_PER_LOOKUP * (1 + form_count));
    const Knowledge *known =
        findings_get_all(search->findings, stack, form_count > 0 ? forms_of(search, *sum) : NULL, form_count);
    for (; sum < end && !frame->is_cut; known += sum->count, sum++) {
        Option option = option_of(search, *sum, known);
        if (option.sum.count == 0 && option.sum.nimber < SMALL_NIMBERS)
            rule_out(frame, option.sum.nimber);
        else
            hold(listing, option);
        frame->listed = (uint32_t)++listing->met;
        frame->is_cut = listing->word_end > listing->word_limit || listing->met > MAX_SEARCH_MOVES;
    }
    reduction_cut(stack, listing->first_sum, listing->form_end, listing->word_end);
    return frame->is_cut;
}

static void list_options(Job *job, void *context) {
    const Listing *listing = context;
    Reduction *stack = &listing->search->stack;
    reduce_options(job, listing->search->rules, reduction_words(stack, listing->frame->form), stack);
}

// Gives `take` the options until it has enough. False if a move had a fault, which is left in the job.
static bool try_listing(Listing *listing, bool (*take)(void *listing)) {
    Job *job = listing->search->job;
    Reduction *stack = &listing->search->stack;
    stack->has_enough = take;
    stack->context = listing;
    JobMark mark = job_mark(job);
    bool is_sound = job_try(job, list_options, listing);
    stack->has_enough = NULL;
    stack->context = NULL;
    if (!is_sound && job->error.code != ERROR_BAD_RULE &&
        (job->error.code != ERROR_TOO_LARGE || job->error.scope != SCOPE_WORK))
        job_fail_again(job);
    job_rewind(job, mark);
    take(listing);
    return is_sound;
}

void frame_list_in_order(NimberSearch *search, Frame *frame) {
    Job *job = search->job;
    Reduction *stack = &search->stack;
    if (frame->listed > MAX_SEARCH_MOVES)
        search_refuse(job, "moves of one piece", MAX_SEARCH_MOVES);
    Listing listing = {search,
                       frame,
                       BUFFER_COUNT(stack->sums, FormSum),
                       .form_end = frame->first_form,
                       .word_end = frame->first_word,
                       .word_limit =
                           frame->first_word + (frame->first_word < DEEP_WORDS ? FIRST_HELD_WORDS : 0)};
    reduction_cut(stack, listing.first_sum, listing.form_end, listing.word_end);
    frame->is_cut = false;
    bool has_failed = !try_listing(&listing, take_options);
    // A move's fault waits for the faults of the options before it.
    if (has_failed && listing.form_end == frame->first_form)
        job_fail_again(job);
    frame->is_cut |= has_failed;
}

static bool count_options(void *context) {
    Listing *listing = context;
    Reduction *stack = &listing->search->stack;
    listing->met += BUFFER_COUNT(stack->sums, FormSum) - listing->first_sum;
    reduction_cut(stack, listing->first_sum, listing->form_end, listing->word_end);
    return listing->met > MAX_SEARCH_MOVES;
}

// A frame that is cut short has not seen all its moves. For the first few frames it is worth a look at once.
static void admit_moves(NimberSearch *search, Frame *frame) {
    Reduction *stack = &search->stack;
    Listing listing = {search, frame, BUFFER_COUNT(stack->sums, FormSum), .form_end = stack->open.first,
                       .word_end = BUFFER_COUNT(stack->words, uint64_t)};
    try_listing(&listing, count_options);
    if (listing.met > MAX_SEARCH_MOVES)
        search_refuse(search->job, "moves of one piece", MAX_SEARCH_MOVES);
}

// ---- Circles

static Packed form_at(const NimberSearch *search, size_t depth) {
    return reduction_words(&search->stack, frame_at(search, depth)->form);
}

// No form that leads to a circle is ever valued. So a line that meets one of its own forms goes round for
// ever, and soon meets its latest milestone again, as in Brent's method.
static void admit_form(NimberSearch *search, Form form) {
    size_t depth = BUFFER_COUNT(search->frames, Frame);
    if (depth == 0)
        return;
    if (depth >= MAX_LINE)
        search_refuse(search->job, "moves in a row", MAX_LINE);
    size_t milestone = ((size_t)1 << bits_highest(depth)) - 1;
    Packed again = reduction_words(&search->stack, form), earlier = form_at(search, milestone);
    if (again.length == earlier.length &&
        memcmp(again.words, earlier.words, again.length * sizeof *again.words) == 0)
        search->rules->game->search->refuse_circle(
            search->job, search->rules, again, milestone + 1 < depth ? form_at(search, milestone + 1) : again,
            depth - milestone);
}

void frame_open_in_order(NimberSearch *search, Frame *frame) {
    admit_form(search, frame->form);
    search->options->size = frame->first_option * sizeof(Option);
    frame->asked = ANY_VALUE;
    frame->trial = SMALL_NIMBERS;
    frame_list_in_order(search, frame);
    if (frame->is_cut && BUFFER_COUNT(search->frames, Frame) < ADMITTED_FRAMES)
        admit_moves(search, frame);
}
