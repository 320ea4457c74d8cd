// Reading an automaton as it stands.
#include "nodes.h"

uint64_t tracks_as_levels(Tracks tracks, Tracks some) {
    uint64_t levels = 0;
    for (Tracks rest = tracks & some; rest; rest &= rest - 1)
        levels |= (uint64_t)1 << tracks_level(tracks, bits_lowest(rest));
    return levels;
}

size_t automaton_size(const Automaton *a) {
    return nodes_size(a->count, a->radix);
}

Numeration automaton_numeration(const Automaton *a) {
    return a->numeration;
}

Tracks automaton_tracks(const Automaton *a) {
    return a->tracks;
}

bool automaton_is_empty(const Automaton *a) {
    return nodes_start(a) == DEAD;
}

bool automaton_accepts(const Automaton *a, const uint64_t *tuple) {
    uint64_t rests[MAX_LEVELS], places[NUMERATION_WORD_DIGITS], greatest = 0;
    unsigned width = 0;
    for (Tracks rest = a->tracks; rest; rest &= rest - 1, width++) {
        rests[width] = tuple[bits_lowest(rest)];
        greatest = rests[width] > greatest ? rests[width] : greatest;
    }
    uint32_t node = nodes_start(a);
    for (size_t i = numeration_word_places(a->numeration, greatest, places); i-- > 0 && node != DEAD;)
        for (unsigned level = 0; level < width; level++)
            node = node_edges(a, node)[numeration_take_digit(a->numeration, &rests[level], places[i])];
    return node_accepts(a, node);
}

uint32_t automaton_states(const Automaton *a) {
    return a->first[1] - START;
}

bool automaton_state_accepts(const Automaton *a, uint32_t state) {
    return node_accepts(a, START + state);
}

typedef struct {
    Foundry *foundry;
    const Automaton *a;
    TransitionVisitor *visit;
    void *context;
    uint32_t from;
    uint8_t digits[MAX_LEVELS];
} Listing;

static void list_letters(Listing *listing, uint32_t node, unsigned level) {
    foundry_charge(listing->foundry, 10);
    if (level == bits_count(listing->a->tracks)) {
        listing->visit(listing->context, listing->from, listing->digits, node - START);
        return;
    }
    const uint32_t *edges = node_edges(listing->a, node);
    for (uint8_t digit = 0; digit < listing->a->radix; digit++) {
        listing->digits[level] = digit;
        if (edges[digit] != DEAD)
            list_letters(listing, edges[digit], level + 1);
    }
}

void automaton_transitions(Foundry *foundry, const Automaton *a, TransitionVisitor *visit, void *context) {
    Listing listing = {foundry, a, visit, context};
    for (; listing.from < automaton_states(a); listing.from++)
        list_letters(&listing, START + listing.from, 0);
}
