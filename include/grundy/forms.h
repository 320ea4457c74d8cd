// Pieces as searches store them.
//
// A form is a string of words that stands for a piece without regard to how the user wrote it: a region of a
// board, wherever it lies and whichever way it is turned. Equal forms must be equal games. The more equal
// games get one form, the faster a search is. A piece or an option reduces to a sum of forms and a nimber.
#pragma once

#include "grundy/piece.h"

typedef struct {
    uint32_t start, length; // in `words`
    uint32_t weight;        // for the search to fill in
} Form;

typedef struct {
    uint32_t first, count; // in `forms`
    uint32_t nimber;
} FormSum;

// A list of sums, which is filled one sum after another. It lives as a Buffer does.
typedef struct {
    // Whether only the Grundy value matters. If not, a reduction must keep the whole tree of play: it may
    // merge equal moves and drop what has no move, but not put a nimber or nothing in the place of a game.
    bool by_value;
    Buffer *words, *forms, *sums;
    FormSum open; // the sum being filled
    // Optional: looks at the sums so far, and says whether they answer the search's question.
    bool (*has_enough)(void *context);
    void *context;
} Reduction;

static inline Reduction reduction_create(Job *job, bool by_value) {
    return (Reduction){.by_value = by_value,
                       .words = buffer_create(job),
                       .forms = buffer_create(job),
                       .sums = buffer_create(job)};
}

// Adds the last `length` words to the open sum, as one form.
static inline void reduction_add_form(Reduction *reduction, size_t length) {
    uint32_t start = (uint32_t)(BUFFER_COUNT(reduction->words, uint64_t) - length);
    *BUFFER_PUSH(reduction->forms, Form) = (Form){start, (uint32_t)length, 0};
    reduction->open.count++;
}

static inline void reduction_add_word(Reduction *reduction, uint64_t word) {
    *BUFFER_PUSH(reduction->words, uint64_t) = word;
    reduction_add_form(reduction, 1);
}

// Only if `by_value`.
static inline void reduction_add_nimber(Reduction *reduction, uint32_t nimber) {
    reduction->open.nimber ^= nimber;
}

static inline void reduction_end_sum(Reduction *reduction) {
    // Field by field: the processor would stall on reading whole what has just been written in parts.
    uint32_t first = reduction->open.first, count = reduction->open.count, nimber = reduction->open.nimber;
    reduction->open = (FormSum){.first = first + count};
    *BUFFER_PUSH(reduction->sums, FormSum) = (FormSum){first, count, nimber};
}

// Takes back the open sum's forms, whose words are the last.
static inline void reduction_drop_sum(Reduction *reduction) {
    if (reduction->open.count > 0)
        reduction->words->size =
            BUFFER_ITEMS(reduction->forms, Form)[reduction->open.first].start * sizeof(uint64_t);
    reduction->forms->size = reduction->open.first * sizeof(Form);
    reduction->open = (FormSum){.first = reduction->open.first};
}

// A game that lists a form's options may ask this after every few, and stop if it is true.
static inline bool reduction_has_enough(const Reduction *reduction) {
    return reduction->has_enough && reduction->has_enough(reduction->context);
}

// Valid until the reduction grows.
static inline Packed reduction_words(const Reduction *reduction, Form form) {
    return (Packed){BUFFER_ITEMS(reduction->words, uint64_t) + form.start, form.length};
}
