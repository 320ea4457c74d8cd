#include "catalog.h"

#include "methods/forms/reducing.h"
#include "runs.h"

#include "grundy/order.h"

#include <stdlib.h>

enum { ENDED = INT32_MAX, FEW_FORMS = 16, LONG_FORM = 8 };

// Set beside the slot of a long form, which is stored in runs.
#define IN_RUNS ((uint64_t)1 << 32)

typedef struct {
    uint32_t form;                       // its own number plus 1, or STAR or ENDED
    uint32_t options_start, options_end; // equal until its options are on record
} Entry;

Catalog catalog_create(Job *job) {
    return (Catalog){.rule_ids = interner_create(job),
                     .rule_keys = interner_create(job),
                     .slot_by_id = buffer_create(job),
                     .rules_by_slot = buffer_create(job),
                     .forms = interner_create(job),
                     .entries = buffer_create(job),
                     .options = buffer_create(job),
                     .reduction = reduction_create(job, false),
                     .key = buffer_create(job)};
}

void catalog_clear(Catalog *catalog) {
    catalog->digest = (Digest){0};
    interner_clear(&catalog->rule_ids);
    interner_clear(&catalog->rule_keys);
    interner_clear(&catalog->forms);
    Buffer *buffers[] = {
        catalog->slot_by_id,      catalog->rules_by_slot,   catalog->entries,        catalog->options,
        catalog->reduction.words, catalog->reduction.forms, catalog->reduction.sums, catalog->key};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++)
        buffer_release(buffers[i]);
}

static uint32_t slot_by_key(Catalog *catalog, const Rules *rules) {
    Buffer *key = catalog->key;
    key->size = 0;
    buffer_append(key, rules->game->name, strlen(rules->game->name) + 1);
    buffer_append(key, rules->key, rules->key_size);
    uint32_t slot = interner_add(&catalog->rule_keys, key->data, key->size);
    if (slot == BUFFER_COUNT(catalog->rules_by_slot, const Rules *)) {
        buffer_extend(catalog->rules_by_slot, sizeof(const Rules *));
        buffer_append(key, &catalog->digest, sizeof catalog->digest);
        catalog->digest = hash_digest(key->data, key->size);
    }
    return slot;
}

// A key can be megabytes long, so it is read only once for rules that many positions share.
uint32_t catalog_slot(Job *job, Catalog *catalog, const Rules *rules) {
    job_charge(job, 100);
    rules = rules->standard;
    uint32_t number = interner_add(&catalog->rule_ids, &rules->id, sizeof rules->id);
    if (number == BUFFER_COUNT(catalog->slot_by_id, uint32_t)) {
        uint32_t slot = slot_by_key(catalog, rules);
        *BUFFER_PUSH(catalog->slot_by_id, uint32_t) = slot;
    }
    uint32_t slot = BUFFER_ITEMS(catalog->slot_by_id, uint32_t)[number];
    BUFFER_ITEMS(catalog->rules_by_slot, const Rules *)[slot] = rules;
    return slot;
}

static const Rules *rules_in(const Catalog *catalog, uint64_t slot) {
    return BUFFER_ITEMS(catalog->rules_by_slot, const Rules *)[slot];
}

static uint32_t number_form(Job *job, Catalog *catalog, uint32_t slot, Form form) {
    Packed words = reduction_words(&catalog->reduction, form);
    job_charge(job, 60 + words.length);
    catalog->key->size = 0;
    bool is_long = words.length >= LONG_FORM;
    if (is_long)
        runs_pack(catalog->key, words);
    else
        buffer_append(catalog->key, words.words, words.length * sizeof(uint64_t));
    *BUFFER_PUSH(catalog->key, uint64_t) = is_long ? slot | IN_RUNS : slot;
    uint32_t number = interner_add(&catalog->forms, catalog->key->data, catalog->key->size);
    if (number == BUFFER_COUNT(catalog->entries, Entry)) {
        if (number >= MAX_SEARCH_FORMS)
            search_refuse(job, "different pieces", MAX_SEARCH_FORMS);
        FormLength length = form_length(job, rules_in(catalog, slot), words);
        *BUFFER_PUSH(catalog->entries, Entry) = (Entry){.form = length == FORM_ENDED  ? ENDED
                                                                : length == FORM_STAR ? STAR
                                                                                      : number + 1};
    }
    return BUFFER_ITEMS(catalog->entries, Entry)[number].form;
}

Packed catalog_words(const Catalog *catalog, uint32_t form) {
    static const uint64_t none;
    size_t size = 0;
    const uint64_t *words = form == STAR ? &none : interner_key(&catalog->forms, form - 1, &size);
    return (Packed){words, size / sizeof *words};
}

static void number_sum(Job *job, Catalog *catalog, uint32_t slot, FormSum sum, Buffer *buffer) {
    for (size_t i = sum.first; i < sum.first + sum.count; i++) {
        uint32_t number = number_form(job, catalog, slot, BUFFER_ITEMS(catalog->reduction.forms, Form)[i]);
        if (number != ENDED)
            *BUFFER_PUSH(buffer, uint32_t) = number;
    }
}

void catalog_number_pieces(Job *job, Catalog *catalog, const Rules *rules, uint32_t slot, Pieces pieces,
                           Buffer *buffer) {
    for (size_t i = 0; i < pieces.count; i++) {
        JobMark mark = job_mark(job);
        reduction_cut(&catalog->reduction, 0, 0, 0);
        reduce_pieces(job, rules->standard, piece_alone(pieces_get(pieces, i)), &catalog->reduction);
        number_sum(job, catalog, slot, catalog->reduction.open, buffer);
        job_rewind(job, mark);
    }
}

FormList form_list_sort(Job *job, Buffer *numbers, size_t start) {
    size_t count = BUFFER_COUNT(numbers, uint32_t) - start;
    if (count == 0)
        return (FormList){0};
    uint32_t *forms = BUFFER_ITEMS(numbers, uint32_t) + start;
    if (count > FEW_FORMS) {
        job_charge(job, 100 * count);
        qsort(forms, count, sizeof *forms, uint32_order);
    }
    for (size_t i = 1; i < count; i++) {
        uint32_t form = forms[i];
        size_t at = i;
        for (; at > 0 && forms[at - 1] > form; at--)
            forms[at] = forms[at - 1];
        forms[at] = form;
    }
    return (FormList){.forms = forms, .count = (uint32_t)count};
}

typedef struct {
    Catalog *catalog;
    uint32_t slot;
    Buffer *buffer;
} Numbering;

static void number_options(Job *job, void *context) {
    const Numbering *numbering = context;
    Reduction *reduction = &numbering->catalog->reduction;
    Buffer *buffer = numbering->buffer;
    for (size_t i = 0; i < BUFFER_COUNT(reduction->sums, FormSum); i++) {
        size_t start = BUFFER_COUNT(buffer, uint32_t);
        number_sum(job, numbering->catalog, numbering->slot, BUFFER_ITEMS(reduction->sums, FormSum)[i],
                   buffer);
        uint32_t count = form_list_sort(job, buffer, start).count;
        *BUFFER_PUSH(buffer, uint32_t) = count;
        if (BUFFER_COUNT(buffer, uint32_t) > INT32_MAX)
            search_refuse(job, "moves", INT32_MAX);
    }
    reduction_cut(reduction, 0, 0, 0);
}

static Options append_options(Job *job, Catalog *catalog, uint32_t number, Buffer *buffer) {
    JobMark mark = job_mark(job);
    size_t size;
    const uint64_t *key = interner_key(&catalog->forms, number, &size);
    Packed form = {key, size / sizeof *key - 1};
    Numbering numbering = {catalog, (uint32_t)key[form.length], buffer};
    if (key[form.length] & IN_RUNS)
        form = runs_unpack(job, form);
    Options options = {.buffer = buffer, .start = (uint32_t)BUFFER_COUNT(buffer, uint32_t)};
    reduction_cut(&catalog->reduction, 0, 0, 0);
    reduce_options_draining(job, rules_in(catalog, numbering.slot), form, &catalog->reduction,
                            (Drain){number_options, &numbering});
    options.end = (uint32_t)BUFFER_COUNT(buffer, uint32_t);
    job_rewind(job, mark);
    return options;
}

Options catalog_options(Job *job, Catalog *catalog, uint32_t form, Buffer *scratch) {
    if (catalog->options->size == 0)
        *BUFFER_PUSH(catalog->options, uint32_t) = 0; // the one option of *
    if (form == STAR)
        return (Options){.buffer = catalog->options, .end = 1};
    Entry entry = BUFFER_ITEMS(catalog->entries, Entry)[form - 1];
    if (entry.options_end > entry.options_start)
        return (Options){catalog->options, entry.options_start, entry.options_end};
    Options options = append_options(job, catalog, form - 1, scratch ? scratch : catalog->options);
    if (!scratch)
        BUFFER_ITEMS(catalog->entries, Entry)[form - 1] = (Entry){form, options.start, options.end};
    return options;
}

// Adds forms that are no lower than any already there, and returns the new count of groups.
static size_t add_copies(Group *groups, size_t count, uint32_t form, uint32_t copies) {
    if (count > 0 && groups[count - 1].form == form)
        groups[count - 1].copies += copies;
    else if (copies > 0)
        groups[count++] = (Group){.form = form, .copies = copies};
    return count;
}

State state_after(State state, FormList removed, FormList added, Buffer *out) {
    buffer_reserve(out, (state.count + added.count) * sizeof(Group));
    Group *groups = BUFFER_ITEMS(out, Group);
    size_t count = 0, next_added = 0, next_removed = 0;
    for (const Group *group = state.groups; group < state.groups + state.count; group++) {
        for (; next_added < added.count && added.forms[next_added] < group->form; next_added++)
            count = add_copies(groups, count, added.forms[next_added], 1);
        uint32_t copies = group->copies;
        for (; next_removed < removed.count && removed.forms[next_removed] == group->form; next_removed++)
            copies--;
        count = add_copies(groups, count, group->form, copies);
    }
    for (; next_added < added.count; next_added++)
        count = add_copies(groups, count, added.forms[next_added], 1);
    return (State){.groups = groups, .count = count};
}

State state_cancel_stars(State state) {
    if (state.count == 0 || state.groups[0].form != STAR)
        return state;
    if (state.groups[0].copies % 2 == 0)
        return (State){.groups = state.groups + 1, .count = state.count - 1};
    ((Group *)state.groups)->copies = 1;
    return state;
}

uint32_t state_intern(Job *job, Interner *states, State state) {
    job_charge(job, 60 + 4 * state.count);
    if (states->count >= MAX_SEARCH_POSITIONS)
        search_refuse(job, "positions", MAX_SEARCH_POSITIONS);
    return interner_add(states, state.groups, state.count * sizeof(Group));
}
