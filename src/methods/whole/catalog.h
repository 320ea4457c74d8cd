// Forms as small numbers with lists of options, and whole positions as sorted sets of those numbers: how the
// search of whole positions sees every game.
#pragma once

#include "grundy/hash.h"
#include "grundy/position.h"

enum {
    MAX_SEARCH_FORMS = 1 << 22,
    MAX_SEARCH_POSITIONS = 1 << 23,
};

// All forms whose every move ends them, in whatever game, share this number.
enum { STAR = 0 };

typedef struct {
    Interner rule_ids, rule_keys;
    Digest digest;         // of the keys of all the slots, in their order
    Buffer *slot_by_id;    // uint32_t, by number in `rule_ids`
    Buffer *rules_by_slot; // const Rules *
    Interner forms;        // each with its slot as one more word
    Buffer *entries;       // by number in `forms`
    Buffer *options;       // uint32_t
    Reduction reduction;
    Buffer *key;
} Catalog;

Catalog catalog_create(Job *job);
void catalog_clear(Catalog *catalog);
// Rules with equal keys have the same forms, though not always the same pieces, and share a slot. This must
// be called again for each new position, before its pieces are used.
uint32_t catalog_slot(Job *job, Catalog *catalog, const Rules *rules);

// What stands for a form in any catalog with the same digest. Valid until another form is numbered.
Packed catalog_words(const Catalog *catalog, uint32_t form);

// A form's options, in a buffer of uint32_t. Each is its forms, ascending, and then their count, so the
// list reads from the end: from the moves that take most, which are the quickest to decide.
typedef struct {
    Buffer *buffer;
    uint32_t start, end;
} Options;

// Options that are not on record yet are appended to `scratch` if it is given, else put on record.
Options catalog_options(Job *job, Catalog *catalog, uint32_t form, Buffer *scratch);
// Appends to `buffer` the numbers of the pieces' forms, but for those that have no move, in no order.
void catalog_number_pieces(Job *job, Catalog *catalog, const Rules *rules, uint32_t slot, Pieces pieces,
                           Buffer *buffer);

// Some forms, ascending.
typedef struct {
    const uint32_t *forms;
    uint32_t count;
} FormList;

// Removes the last option, which is valid until the buffer grows.
static inline FormList options_pop(Options *options) {
    const uint32_t *words = BUFFER_ITEMS(options->buffer, uint32_t);
    uint32_t count = words[options->end - 1];
    options->end -= count + 1;
    return (FormList){.forms = words + options->end, .count = count};
}

// ---- Whole positions

typedef struct {
    uint32_t form, copies;
} Group;

typedef struct {
    const Group *groups; // ascending by form
    size_t count;
} State;

static inline State state_stored(const Interner *states, uint32_t number) {
    size_t size;
    const Group *groups = interner_key(states, number, &size);
    return (State){.groups = groups, .count = size / sizeof(Group)};
}

// Sorts the numbers that a buffer holds from `start` on.
FormList form_list_sort(Job *job, Buffer *numbers, size_t start);
// The state with the forms `removed` replaced by the forms `added`, built in `out`.
State state_after(State state, FormList removed, FormList added, Buffer *out);
// Two * never change who wins a sum, under either convention: the winner answers one with the other.
// `state` must lie in writable memory.
State state_cancel_stars(State state);
// Numbers a state, within MAX_SEARCH_POSITIONS.
uint32_t state_intern(Job *job, Interner *states, State state);
