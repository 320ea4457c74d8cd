// The stack of the nimber search: a frame for each form that is being searched, with its options.
#pragma once

#include "search.h"

enum { ANY_VALUE = UINT32_MAX >> 1, WORK_PER_LOOKUP = 20 };

// An option whose value is not known yet.
typedef struct {
    FormSum sum;         // its forms whose values are unknown, and the XOR of the others
    Knowledge heaviest;  // what is known of the first of them
    uint64_t difficulty; // 0 until the sum is tidy
} Option;

typedef struct {
    Form form;
    uint32_t asked;      // or ANY_VALUE
    uint32_t trial;      // from SMALL_NIMBERS on, every option is valued
    Knowledge knowledge; // of the form
    uint32_t first_option, option, first_form, first_word;
    uint32_t listed;            // in order: how many options have been taken,
    bool is_cut;                // and whether there may be more
    bool is_marked, has_lasted; // in a crew: others are told of it, and of its options,
    uint32_t put_off;           // and so many options have gone to the end in this trial
    uint64_t effort;            // of the search, when the frame was opened
} Frame;

static inline Frame *frame_at(const NimberSearch *search, size_t depth) {
    return BUFFER_ITEMS(search->frames, Frame) + depth;
}

static inline Form *forms_of(const NimberSearch *search, FormSum sum) {
    return BUFFER_ITEMS(search->stack.forms, Form) + sum.first;
}

static inline void rule_out(Frame *frame, uint32_t value) {
    frame->knowledge |= knowledge_against(value);
}

// Replaces the forms whose values are in the table by those values.
static inline Option option_of(NimberSearch *search, FormSum sum, const Knowledge *known) {
    uint32_t count = 0, nimber = sum.nimber;
    Knowledge partial = 0;
    for (size_t i = 0; i < sum.count; i++) {
        Form *forms = forms_of(search, sum);
        uint32_t if_exact = -(uint32_t)knowledge_is_exact(known[i]); // a branch could not be predicted
        nimber ^= knowledge_value(known[i]) & if_exact;
        partial |= known[i] & ~if_exact;
        forms[count] = forms[i];
        count += !if_exact;
    }
    return (Option){{sum.first, count, nimber}, partial & -(uint32_t)(count == 1)};
}

// ---- search.c

// Enough knowledge to say whether the form has the value, which may be ANY_VALUE.
Knowledge search_ask(NimberSearch *search, Form form, uint32_t value);

// ---- crew.c

// These two go around each question.
void crew_begin(NimberSearch *search);
void crew_end(NimberSearch *search);
// Due at `next_meeting`: calls for helpers, and catches up with them. Returns how many frames to keep, since
// those above them are about what another thread has settled.
size_t crew_meet(NimberSearch *search);
// Tells the others whether this thread is busy with the frame's form.
void crew_mark(NimberSearch *search, Frame *frame, bool is_busy);
// Moves the frame's present option to the end, if `form` is better left to another thread for now.
bool crew_puts_off(NimberSearch *search, Frame *frame, Form form);

// ---- in_order.c

// Makes it a frame that values every option, and puts its first ones on the stack. Fails if it would close a
// circle, or make the line of play too long.
void frame_open_in_order(NimberSearch *search, Frame *frame);
// Puts its next options there, once all those before have been valued.
void frame_list_in_order(NimberSearch *search, Frame *frame);
