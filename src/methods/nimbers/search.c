// Asks whether a form has the value n (Lemoine and Viennot; Beling and Rogalski).
//
// A trial of m looks for an option of value m, by asking the same question of the options, easiest first. If
// there is one, the form's value is not m. If there is none, and all smaller values have been ruled out, it
// is m. One option is enough to say no, so most options of most forms are never searched. An option that is a
// sum has all its forms but the heaviest valued, which leaves one question about that one.
//
// Play may last millions of moves, so the search keeps a stack of its own.
#include "frames.h"

#include "methods/forms/reducing.h"

#include "grundy/bits.h"

#include <stdlib.h>

enum { FEW_ITEMS = 64 };

// Past this, frames are listed in order, which holds only a few options of each.
enum { MAX_STACK_WORDS = 1 << 20 };

// A higher value is so rare that a trial of it would seldom meet one, and so would search every line of play.
// It is ruled out sooner by finding the value from 0 up.
enum { COMMON_NIMBERS = 4 };

typedef struct {
    Form form;
    uint32_t value; // or ANY_VALUE
} Asking;

NimberSearch nimber_search_create(Job *job, const Rules *rules) {
    return (NimberSearch){.job = job,
                          .rules = rules,
                          .findings = findings_open(job, rules->game->name, rules->key, rules->key_size),
                          .stack = reduction_create(job, true),
                          .frames = buffer_create(job),
                          .options = buffer_create(job)};
}

// ---- Sums

static int form_order(const void *a, const void *b, void *stack) {
    const Form *first = a, *second = b;
    if (first->weight != second->weight || first->length != second->length)
        return first->weight > second->weight ||
                       (first->weight == second->weight && first->length > second->length)
                   ? -1
                   : 1;
    return memcmp(reduction_words(stack, *first).words, reduction_words(stack, *second).words,
                  first->length * sizeof(uint64_t));
}

void sum_tidy(NimberSearch *search, FormSum *sum) {
    if (sum->count == 0)
        return;
    Form *forms = forms_of(search, *sum);
    for (size_t i = 0; i < sum->count; i++)
        forms[i].weight = form_weight(search->rules, reduction_words(&search->stack, forms[i]));
    if (sum->count == 1)
        return;
    job_charge(search->job, 50 * (uint64_t)sum->count);
    if (sum->count > 2) {
        qsort_r(forms, sum->count, sizeof *forms, form_order, &search->stack);
    } else if (form_order(&forms[0], &forms[1], &search->stack) > 0) {
        Form lighter = forms[0];
        forms[0] = forms[1];
        forms[1] = lighter;
    }
    uint32_t kept = 0;
    for (size_t i = 0; i < sum->count; i++) {
        if (kept > 0 && form_order(&forms[kept - 1], &forms[i], &search->stack) == 0)
            kept--;
        else
            forms[kept++] = forms[i];
    }
    sum->count = kept;
}

uint64_t sum_difficulty(const NimberSearch *search, FormSum sum) {
    uint64_t difficulty = 0;
    for (size_t i = 0; i < sum.count; i++) {
        uint64_t weight = forms_of(search, sum)[i].weight;
        difficulty += weight * weight;
    }
    return difficulty;
}

// ---- Opening a frame

static int option_order(const void *a, const void *b) {
    const Option *first = a, *second = b;
    return (first->difficulty > second->difficulty) - (first->difficulty < second->difficulty);
}

// An option that has been searched before is likely to have much of its own search in the table.
static uint64_t option_difficulty(NimberSearch *search, Frame *frame, Option *option) {
    if (option->sum.count == 1 && knowledge_decides(option->heaviest, frame->trial ^ option->sum.nimber))
        return 0; // not worth weighing for this trial
    if (option->difficulty == 0)
        sum_tidy(search, &option->sum);
    if (option->sum.count == 0)
        rule_out(frame, option->sum.nimber);
    return sum_difficulty(search, option->sum) * 8 / (8 + bits_count(option->heaviest));
}

static void order_options(NimberSearch *search, Frame *frame) {
    Option *options = BUFFER_ITEMS(search->options, Option) + frame->first_option;
    size_t count = BUFFER_COUNT(search->options, Option) - frame->first_option;
    for (Option *option = options; option < options + count; option++)
        option->difficulty = option_difficulty(search, frame, option);
    if (count > FEW_ITEMS) {
        qsort(options, count, sizeof *options, option_order);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        Option option = options[i];
        size_t at = i;
        for (; at > 0 && options[at - 1].difficulty > option.difficulty; at--)
            options[at] = options[at - 1];
        options[at] = option;
    }
}

typedef struct {
    NimberSearch *search;
    Frame frame;
    size_t first_sum;
} Opening;

static bool is_crowded(const NimberSearch *search) {
    return BUFFER_COUNT(search->stack.words, uint64_t) > MAX_STACK_WORDS &&
           rules_have_own_forms(search->rules);
}

// Takes the options listed so far off the stack's sums.
static bool look_up_options(void *context) {
    Opening *opening = context;
    NimberSearch *search = opening->search;
    Reduction *stack = &search->stack;
    const FormSum *sum = BUFFER_ITEMS(stack->sums, FormSum) + opening->first_sum;
    size_t count = BUFFER_COUNT(stack->sums, FormSum) - opening->first_sum;
    size_t form_count = count > 0 ? stack->open.first - sum->first : 0;
    job_charge(search->job, WORK_PER_LOOKUP * (1 + form_count));
    Knowledge *known =
        findings_get_all(search->findings, stack, form_count > 0 ? forms_of(search, *sum) : NULL, form_count);
    Option *end = buffer_extend(search->options, count * sizeof(Option));
    for (; count > 0; known += sum->count, sum++, count--) {
        Option option = option_of(search, *sum, known);
        // An unknown value is like a large one: it rules nothing out, and the option stays.
        uint32_t value = option.sum.nimber | (uint32_t)(option.sum.count > 0) * SMALL_NIMBERS;
        rule_out(&opening->frame, value);
        *end = option;
        end += value >= SMALL_NIMBERS;
    }
    search->options->size = (size_t)((char *)end - search->options->data);
    stack->sums->size = opening->first_sum * sizeof(FormSum);
    return knowledge_decides(opening->frame.knowledge, opening->frame.asked) || is_crowded(search);
}

// All the options are looked up before any is searched, since one of them usually answers the question. False
// if the stack has no room for them.
static bool list_all(NimberSearch *search, Opening *opening) {
    Reduction *stack = &search->stack;
    Frame *frame = &opening->frame;
    stack->has_enough = look_up_options;
    stack->context = opening;
    reduce_options(search->job, search->rules, reduction_words(stack, frame->form), stack);
    stack->has_enough = NULL;
    stack->context = NULL;
    if (look_up_options(opening))
        return knowledge_decides(frame->knowledge, frame->asked);
    order_options(search, frame);
    return true;
}

static void open_frame(NimberSearch *search, Asking question, Knowledge knowledge) {
    Reduction *stack = &search->stack;
    uint32_t first_option = (uint32_t)BUFFER_COUNT(search->options, Option);
    Opening opening = {.search = search,
                       .first_sum = BUFFER_COUNT(stack->sums, FormSum),
                       .frame = {.form = question.form,
                                 .asked = question.value,
                                 .trial = question.value < COMMON_NIMBERS ? question.value : 0,
                                 .knowledge = knowledge,
                                 .first_option = first_option,
                                 .option = first_option,
                                 .first_form = (uint32_t)BUFFER_COUNT(stack->forms, Form),
                                 .first_word = (uint32_t)BUFFER_COUNT(stack->words, uint64_t),
                                 .effort = search->effort++}};
    if (search->rules->facts.may_fault || is_crowded(search) || !list_all(search, &opening))
        frame_open_in_order(search, &opening.frame);
    *BUFFER_PUSH(search->frames, Frame) = opening.frame;
}

// ---- Working on the top frame

// Every small value has been ruled out, and every option has been valued.
static uint32_t large_mex(NimberSearch *search, const Frame *frame) {
    JobMark mark = job_mark(search->job);
    size_t count = BUFFER_COUNT(search->options, Option) - frame->first_option;
    bool *seen = JOB_ZEROS(search->job, bool, count + 1);
    for (size_t i = 0; i < count; i++) {
        uint32_t value = BUFFER_ITEMS(search->options, Option)[frame->first_option + i].sum.nimber;
        if (value >= SMALL_NIMBERS && value - SMALL_NIMBERS < count)
            seen[value - SMALL_NIMBERS] = true;
    }
    uint32_t least = 0;
    while (seen[least])
        least++;
    job_rewind(search->job, mark);
    if (least >= MAX_SEARCH_MOVES)
        search_refuse(search->job, "moves of one piece", MAX_SEARCH_MOVES);
    return SMALL_NIMBERS + least;
}

// The frame's next question about one of its options; false once it knows enough.
static bool next_question(NimberSearch *search, Frame *frame, Asking *question) {
    while (!knowledge_decides(frame->knowledge, frame->asked)) {
        uint32_t least_open = bits_lowest(~frame->knowledge);
        bool is_over = frame->option == BUFFER_COUNT(search->options, Option);
        if (is_over && frame->is_cut) {
            frame_list_in_order(search, frame);
        } else if (is_over && (frame->trial == least_open || frame->trial == SMALL_NIMBERS)) {
            frame->knowledge =
                KNOWN_EXACTLY | (least_open < SMALL_NIMBERS ? least_open : large_mex(search, frame));
        } else if (is_over || frame->knowledge >> frame->trial & 1) {
            frame->trial = least_open;
            frame->option = frame->first_option;
            frame->put_off = 0;
            if (least_open < SMALL_NIMBERS && search->options->size > 0)
                order_options(search, frame);
        } else {
            const Option *option = BUFFER_ITEMS(search->options, Option) + frame->option;
            bool is_last = option->sum.count == 1 && frame->trial < SMALL_NIMBERS;
            question->value = is_last ? frame->trial ^ option->sum.nimber : ANY_VALUE;
            if (option->sum.count == 0 || knowledge_decides(option->heaviest, question->value)) {
                frame->option++;
                continue;
            }
            question->form = forms_of(search, option->sum)[option->sum.count - 1];
            if (!search->is_in_crew || !crew_puts_off(search, frame, question->form))
                return true;
        }
    }
    return false;
}

static void take_answer(NimberSearch *search, Frame *frame, Knowledge answer) {
    Option *option = BUFFER_ITEMS(search->options, Option) + frame->option;
    if (!knowledge_is_exact(answer)) {
        option->heaviest |= answer;
        return;
    }
    option->sum.nimber ^= knowledge_value(answer);
    if (--option->sum.count == 0)
        rule_out(frame, option->sum.nimber);
}

static Knowledge close_frame(NimberSearch *search, Frame *frame) {
    Reduction *stack = &search->stack;
    findings_put(search->findings, reduction_words(stack, frame->form), frame->knowledge,
                 search->effort - frame->effort);
    if (frame->is_marked)
        crew_mark(search, frame, false);
    reduction_cut(stack, BUFFER_COUNT(stack->sums, FormSum), frame->first_form, frame->first_word);
    search->options->size = frame->first_option * sizeof(Option);
    search->frames->size -= sizeof(Frame);
    return frame->knowledge;
}

// Opens a frame, and does what is due for a crew.
static void descend(NimberSearch *search, Asking question, Knowledge knowledge) {
    open_frame(search, question, knowledge);
    size_t depth = BUFFER_COUNT(search->frames, Frame);
    Frame *top = frame_at(search, depth - 1);
    if (depth > 1 && top[-1].has_lasted && !knowledge_decides(top->knowledge, top->asked))
        crew_mark(search, top, true);
    if (job_work(search->job) >= search->next_meeting)
        for (size_t kept = crew_meet(search); depth > kept; depth--)
            close_frame(search, frame_at(search, depth - 1));
}

Knowledge search_ask(NimberSearch *search, Form form, uint32_t value) {
    crew_begin(search);
    for (Asking question = {form, value};;) {
        job_charge(search->job, WORK_PER_LOOKUP);
        Knowledge answer = findings_get(search->findings, reduction_words(&search->stack, question.form));
        bool is_answered = knowledge_decides(answer, question.value);
        if (!is_answered)
            descend(search, question, answer);
        for (;; is_answered = true) {
            size_t depth = BUFFER_COUNT(search->frames, Frame);
            if (depth == 0) {
                crew_end(search);
                return answer;
            }
            Frame *top = frame_at(search, depth - 1);
            if (is_answered)
                take_answer(search, top, answer);
            if (next_question(search, top, &question))
                break;
            answer = close_frame(search, top);
        }
    }
}

uint32_t sum_value(NimberSearch *search, FormSum sum) {
    for (size_t i = sum.count; i-- > 0;)
        sum.nimber ^= knowledge_value(search_ask(search, forms_of(search, sum)[i], ANY_VALUE));
    return sum.nimber;
}

bool sum_has_value(NimberSearch *search, FormSum sum, uint32_t value) {
    if (sum.count == 0)
        return sum.nimber == value;
    value ^= sum_value(search, (FormSum){sum.first + 1, sum.count - 1, sum.nimber});
    Knowledge found = search_ask(search, forms_of(search, sum)[0], value < KNOWN_EXACTLY ? value : ANY_VALUE);
    return knowledge_is_exact(found) && knowledge_value(found) == value;
}
