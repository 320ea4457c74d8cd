// A guess is right for all positions if no move joins two that it calls losing, and each that it calls
// winning is finished or has a move to one that it calls losing.
//
// Both depend on a position only through its element and its "wins": the elements beside which a move in it
// wins. The first needs only the wins of single heaps. For the second, an earlier position stands for a later
// one if it has the same element and no more wins: wherever the later lacks a winning move, so does the
// earlier. Only the positions for which none stands are kept, and they are finitely many.
#include "study.h"

#include "grundy/bits.h"
#include "grundy/order.h"

enum { MAX_KEPT = 1 << 16 };

// A position that is kept.
typedef struct {
    uint32_t first_option;  // in `kept_options`
    uint32_t earlier_alike; // the last kept before it with its element, or 0
    uint32_t grown_in;      // the latest pass that kept it with a heap added
    uint16_t option_count;
    Element element;
} Witness;

// The moves of one position. An option that brings no new win is left out.
typedef struct {
    bool has_move;
    size_t count;
    Element elements[MAX_GUESS_ORDER + 1];
    uint64_t wins[MAX_GUESS_ORDER / 64];
} Options;

// A set of elements is a mask of `mask_words` words.
struct Verifier {
    Study *study;
    Quotient quotient;
    size_t mask_words;
    Buffer *losing_with; // a mask for each element: those whose product with it loses
    Buffer *last_alike;  // uint32_t, for each element: the last position kept with it, or 0
    Buffer *witnesses, *links, *kept_wins, *kept_options;
    uint32_t pass;
    Options of_heap, of_sum;
};

Verifier *verifier_create(Study *study) {
    Job *job = study->job;
    Verifier *verifier = JOB_ARRAY(job, Verifier, 1);
    verifier->study = study;
    verifier->losing_with = buffer_create(job);
    verifier->last_alike = buffer_create(job);
    verifier->witnesses = buffer_create(job);
    verifier->links = buffer_create(job);
    verifier->kept_wins = buffer_create(job);
    verifier->kept_options = buffer_create(job);
    return verifier;
}

static const uint64_t *mask_at(const Verifier *verifier, const Buffer *masks, size_t index) {
    return BUFFER_ITEMS(masks, uint64_t) + index * verifier->mask_words;
}

static size_t kept_count(const Verifier *verifier) {
    return BUFFER_COUNT(verifier->links, Link);
}

// ---- Options

static void clear_options(const Verifier *verifier, Options *options) {
    options->has_move = false;
    options->count = 0;
    memset(options->wins, 0, verifier->mask_words * sizeof(uint64_t));
}

static inline void add_option(const Verifier *verifier, Options *options, Element element) {
    const uint64_t *restrict wins = mask_at(verifier, verifier->losing_with, element);
    uint64_t new_wins = 0;
    for (size_t word = 0, words = verifier->mask_words; word < words; word++) {
        new_wins |= wins[word] & ~options->wins[word];
        options->wins[word] |= wins[word];
    }
    options->elements[options->count] = element;
    options->count += new_wins != 0;
    options->has_move = true;
}

static void note_option(void *context, Pieces left) {
    Verifier *verifier = context;
    const Quotient *quotient = &verifier->quotient;
    Element element = 0;
    for (size_t i = 0; i < left.count; i++)
        element = quotient_times(quotient, element, quotient->elements[left.numbers[i].word]);
    add_option(verifier, &verifier->of_heap, element);
}

// Makes it the heap at hand. False if it has no move.
static bool take_up_heap(Verifier *verifier, size_t heap) {
    clear_options(verifier, &verifier->of_heap);
    study_visit_options(verifier->study, heap, note_option, verifier);
    return verifier->of_heap.has_move;
}

// For a position that is kept, with the heap at hand added.
static void find_options_of_sum(Verifier *verifier, const Witness *rest, Element added) {
    const Quotient *quotient = &verifier->quotient;
    const Element *of_rest = BUFFER_ITEMS(verifier->kept_options, Element) + rest->first_option;
    const Options *of_heap = &verifier->of_heap;
    study_charge(verifier->study, 20 + (rest->option_count + of_heap->count) * (4 + verifier->mask_words));
    clear_options(verifier, &verifier->of_sum);
    for (size_t i = 0; i < rest->option_count; i++)
        add_option(verifier, &verifier->of_sum, quotient_times(quotient, added, of_rest[i]));
    for (size_t i = 0; i < of_heap->count; i++)
        add_option(verifier, &verifier->of_sum,
                   quotient_times(quotient, of_heap->elements[i], rest->element));
}

// ---- No move joins two losing positions

// The first element beside which the heap at hand has a winning move and `element` loses; else the order.
static size_t first_clash(const Verifier *verifier, Element element) {
    const uint64_t *losing_with = mask_at(verifier, verifier->losing_with, element);
    for (size_t word = 0; word < verifier->mask_words; word++) {
        uint64_t clashes = verifier->of_heap.wins[word] & losing_with[word];
        if (clashes)
            return 64 * word + bits_lowest(clashes);
    }
    return verifier->quotient.order;
}

// ---- Every winning position has a winning move

static bool is_stood_for(Verifier *verifier, Element element) {
    const Witness *witnesses = BUFFER_ITEMS(verifier->witnesses, Witness);
    uint32_t alike = BUFFER_ITEMS(verifier->last_alike, uint32_t)[element];
    for (; alike; alike = witnesses[alike].earlier_alike) {
        const uint64_t *wins = mask_at(verifier, verifier->kept_wins, alike);
        size_t word = 0;
        while (word < verifier->mask_words && !(wins[word] & ~verifier->of_sum.wins[word]))
            word++;
        study_charge(verifier->study, 8 + word);
        if (word == verifier->mask_words)
            return true;
    }
    return false;
}

static void keep_sum(Verifier *verifier, Link link, Element element) {
    if (kept_count(verifier) == MAX_KEPT)
        study_give_up(verifier->study);
    const Options *options = &verifier->of_sum;
    uint32_t *last_alike = BUFFER_ITEMS(verifier->last_alike, uint32_t) + element;
    *BUFFER_PUSH(verifier->witnesses, Witness) =
        (Witness){.first_option = (uint32_t)BUFFER_COUNT(verifier->kept_options, Element),
                  .earlier_alike = *last_alike,
                  .option_count = (uint16_t)options->count,
                  .element = element};
    *last_alike = (uint32_t)kept_count(verifier);
    *BUFFER_PUSH(verifier->links, Link) = link;
    buffer_append(verifier->kept_wins, options->wins, verifier->mask_words * sizeof(uint64_t));
    buffer_append(verifier->kept_options, options->elements, options->count * sizeof(Element));
}

static void keep_only(Verifier *verifier, size_t count) {
    for (size_t dropped = kept_count(verifier); dropped-- > count;) {
        const Witness *witness = BUFFER_ITEMS(verifier->witnesses, Witness) + dropped;
        BUFFER_ITEMS(verifier->last_alike, uint32_t)[witness->element] = witness->earlier_alike;
        verifier->kept_options->size = witness->first_option * sizeof(Element);
    }
    verifier->witnesses->size = count * sizeof(Witness);
    verifier->links->size = count * sizeof(Link);
    verifier->kept_wins->size = count * verifier->mask_words * sizeof(uint64_t);
}

// Adds the heap at hand to each position kept, and to those that this keeps, which meets them in order.
// False if one lacks a winning move; it is then the last kept.
static bool add_heap(Verifier *verifier, uint32_t heap, Element added) {
    uint32_t pass = ++verifier->pass;
    for (uint32_t rest = 0; rest < kept_count(verifier); rest++) {
        Witness *witnesses = BUFFER_ITEMS(verifier->witnesses, Witness);
        study_charge(verifier->study, 2);
        // A position that is not kept is part of none that is.
        if (rest > 0 && witnesses[BUFFER_ITEMS(verifier->links, Link)[rest].rest].grown_in != pass)
            continue;
        Element element = quotient_times(&verifier->quotient, added, witnesses[rest].element);
        find_options_of_sum(verifier, &witnesses[rest], added);
        if (!is_stood_for(verifier, element)) {
            witnesses[rest].grown_in = pass;
            keep_sum(verifier, (Link){.rest = rest, .heap = heap}, element);
            bool wins_alone = verifier->of_sum.wins[0] & 1;
            if (!wins_alone && !verifier->quotient.losing[element])
                return false;
        } else if (rest == 0) {
            break;
        }
    }
    return true;
}

// ---- Both

static void find_losing_products(Verifier *verifier) {
    const Quotient *quotient = &verifier->quotient;
    uint64_t *out =
        buffer_refill(verifier->losing_with, quotient->order * verifier->mask_words, sizeof(uint64_t));
    for (size_t element = 0; element < quotient->order; element++) {
        study_charge(verifier->study, quotient->order);
        const Element *row = quotient->product + element * quotient->order;
        for (size_t first = 0; first < quotient->order; first += 64) {
            uint64_t word = 0;
            for (size_t other = size_min(first + 64, quotient->order); other-- > first;)
                word = 2 * word + quotient->losing[row[other]];
            *out++ = word;
        }
    }
}

static void start(Verifier *verifier, const Guess *guess) {
    verifier->quotient = guess_quotient(guess);
    size_t order = verifier->quotient.order;
    verifier->mask_words = (order + 63) / 64;
    verifier->pass = 0;
    find_losing_products(verifier);
    memset(buffer_refill(verifier->last_alike, order, sizeof(uint32_t)), 0, order * sizeof(uint32_t));
    verifier->witnesses->size = verifier->links->size = 0;
    verifier->kept_wins->size = verifier->kept_options->size = 0;
    // The empty position wins without a move, so it must stand for no other. Its number, 0, sees to that.
    clear_options(verifier, &verifier->of_sum);
    keep_sum(verifier, (Link){0}, 0);
}

static void note_mistake(Heaps *least, Heaps mistake) {
    if (least->count == 0 || heaps_precede(mistake, *least))
        *least = mistake;
}

bool verifier_check(Verifier *verifier, const Guess *guess, Heaps *mistake) {
    Job *job = verifier->study->job;
    start(verifier, guess);
    const Quotient *quotient = &verifier->quotient;
    *mistake = (Heaps){0};
    bool lacks_move = false;
    for (uint32_t heap = 1; heap < quotient->heap_count; heap++) {
        if (!take_up_heap(verifier, heap))
            continue;
        size_t clash = first_clash(verifier, quotient->elements[heap]);
        if (clash < quotient->order)
            note_mistake(mistake, heaps_joined(job, BUFFER_ITEMS(guess->least, Link), clash, heap));
        if (lacks_move || add_heap(verifier, heap, quotient->elements[heap]))
            continue;
        lacks_move = true;
        const Link *links = BUFFER_ITEMS(verifier->links, Link);
        note_mistake(mistake, heaps_joined(job, links, links[kept_count(verifier) - 1].rest, heap));
    }
    return mistake->count == 0;
}

// The monoid is reduced, so at most one element serves.
static bool find_element(Verifier *verifier, uint32_t heap, Element *element) {
    *element = 0;
    if (!take_up_heap(verifier, heap))
        return true;
    size_t order = verifier->quotient.order, kept = kept_count(verifier);
    study_charge(verifier->study, 2 * order);
    for (; *element < order; ++*element) {
        if (first_clash(verifier, *element) < order)
            continue;
        if (add_heap(verifier, heap, *element))
            return true;
        keep_only(verifier, kept);
    }
    return false;
}

bool verifier_extend(Verifier *verifier, Guess *guess) {
    verifier->quotient = guess_quotient(guess);
    Element element;
    if (!find_element(verifier, (uint32_t)verifier->quotient.heap_count, &element))
        return false;
    *BUFFER_PUSH(guess->elements, Element) = element;
    return true;
}
