// The stack of the nimber search: a frame for each form that is being searched, with its options.
#pragma once

#include "search.h"

enum { ANY_VALUE = UINT32_MAX >> 1, WORK_PER_LOOKUP = 20 };

// An option whose value is not known yet.
typedef struct {
    FormSum sum;        // its forms whose values are unknown, and the XOR of the others
    Knowledge heaviest; // what is known of the first of them
    uint64_t difficulty;
} Option;

typedef struct {
    Form form;
    uint32_t asked;      // or ANY_VALUE
    uint32_t trial;      // from SMALL_NIMBERS on, every option is valued
    Knowledge knowledge; // of the form
    uint32_t first_option, option, first_form, first_word;
    uint32_t listed; // in order: how many options have been taken,
    bool is_cut;     // and whether there may be more
    uint64_t effort; // of the search, when the frame was opened
} Frame;

static inline Form *forms_of(const NimberSearch *search, FormSum sum) {
    return BUFFER_ITEMS(search->stack.forms, Form) + sum.first;
}

static inline void rule_out(Frame *frame, uint32_t value) {
    frame->knowledge |= value < SMALL_NIMBERS ? 1U << value : 0;
}

// Replaces the forms whose values are in the table by those values.
static inline Option option_of(NimberSearch *search, FormSum sum, const Knowledge *known) {
    Option option = {.sum = {.first = sum.first, .nimber = sum.nimber}};
    for (size_t i = 0; i < sum.count; i++) {
        Form *forms = forms_of(search, sum);
        if (knowledge_is_exact(known[i])) {
            option.sum.nimber ^= knowledge_value(known[i]);
        } else {
            option.heaviest = option.sum.count == 0 ? known[i] : 0;
            forms[option.sum.count++] = forms[i];
        }
    }
    return option;
}

// ---- in_order.c

// Makes it a frame that values every option, and puts its first ones on the stack. Fails if it would close a
// circle, or make the line of play too long.
void frame_open_in_order(NimberSearch *search, Frame *frame);
// Puts its next options there, once all those before have been valued.
void frame_list_in_order(NimberSearch *search, Frame *frame);
