#include "catalog.h"

#include "grundy/order.h"
#include "grundy/piece.h"

#include <stdlib.h>

typedef struct {
    uint32_t piece;                      // its own number plus 1, or PIECE_STAR or PIECE_ENDED
    uint32_t options_start, options_end; // equal until its options are on record
} Entry;

Catalog catalog_create(Job *job) {
    return (Catalog){.rule_serials = interner_create(job),
                     .rule_keys = interner_create(job),
                     .slot_by_serial = buffer_create(job),
                     .rules_by_slot = buffer_create(job),
                     .pieces = interner_create(job),
                     .entries = buffer_create(job),
                     .options = buffer_create(job)};
}

void catalog_clear(Catalog *catalog) {
    interner_clear(&catalog->rule_serials);
    interner_clear(&catalog->rule_keys);
    interner_clear(&catalog->pieces);
    buffer_release(catalog->slot_by_serial);
    buffer_release(catalog->rules_by_slot);
    buffer_release(catalog->entries);
    buffer_release(catalog->options);
}

static uint32_t slot_by_key(Job *job, Catalog *catalog, const Rules *rules) {
    JobMark mark = job_mark(job);
    Buffer *key = buffer_create(job);
    buffer_append(key, rules->game->name, strlen(rules->game->name) + 1);
    *BUFFER_PUSH(key, char) = rules->key ? 'k' : 's';
    buffer_append(key, rules->key ? rules->key : &rules->serial,
                  rules->key ? rules->key_size : sizeof rules->serial);
    uint32_t slot = interner_add(&catalog->rule_keys, key->data, key->size);
    job_rewind(job, mark);
    if (slot == BUFFER_COUNT(catalog->rules_by_slot, Rules *))
        buffer_extend(catalog->rules_by_slot, sizeof(Rules *));
    return slot;
}

uint32_t catalog_slot(Job *job, Catalog *catalog, Rules *rules) {
    // An address cannot identify rules, since the next entry of a batch may reuse it.
    static atomic_uint_fast64_t last_serial;
    if (!rules->serial)
        rules->serial = atomic_fetch_add(&last_serial, 1) + 1;
    job_charge(job, 100);
    uint32_t number = interner_add(&catalog->rule_serials, &rules->serial, sizeof rules->serial);
    if (number == BUFFER_COUNT(catalog->slot_by_serial, uint32_t)) {
        uint32_t slot = slot_by_key(job, catalog, rules);
        *BUFFER_PUSH(catalog->slot_by_serial, uint32_t) = slot;
    }
    uint32_t slot = BUFFER_ITEMS(catalog->slot_by_serial, uint32_t)[number];
    BUFFER_ITEMS(catalog->rules_by_slot, Rules *)[slot] = rules;
    return slot;
}

void catalog_refuse(Job *job, const char *what, uint64_t limit) {
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = limit},
             "Misère play has a formula only for Nim. This position needs a search of more than %llu %s; try "
             "a smaller one.",
             (unsigned long long)limit, what);
}

static bool every_move_ends(Job *job, Rules *rules, Piece piece) {
    for (Move move = {0}; rules->game->next(job, rules, piece, &move);) {
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        for (size_t i = 0; i < leaves.count; i++)
            if (piece_has_move(job, rules, pieces_get(leaves, i)))
                return false;
    }
    return true;
}

uint32_t catalog_piece(Job *job, Catalog *catalog, uint32_t slot, Piece piece) {
    JobMark mark = job_mark(job);
    job_charge(job, 60);
    size_t size;
    const void *key = piece_pack(job, piece, slot, &size);
    uint32_t number = interner_add(&catalog->pieces, key, size);
    if (number == BUFFER_COUNT(catalog->entries, Entry)) {
        Rules *rules = BUFFER_ITEMS(catalog->rules_by_slot, Rules *)[slot];
        if (number >= MAX_SEARCH_PIECES ||
            (rules->game->count && !int_below(piece_count(job, rules, piece), MAX_SEARCH_PIECES)))
            catalog_refuse(job, "different components or moves", MAX_SEARCH_PIECES);
        uint32_t same_as = !piece_has_move(job, rules, piece)   ? PIECE_ENDED
                           : every_move_ends(job, rules, piece) ? PIECE_STAR
                                                                : number + 1;
        *BUFFER_PUSH(catalog->entries, Entry) = (Entry){.piece = same_as};
    }
    job_rewind(job, mark);
    return BUFFER_ITEMS(catalog->entries, Entry)[number].piece;
}

void catalog_append_option(Job *job, Catalog *catalog, uint32_t slot, Pieces leaves, Buffer *buffer) {
    size_t start = BUFFER_COUNT(buffer, uint32_t);
    uint32_t count = 0;
    for (size_t i = 0; i < leaves.count; i++) {
        uint32_t piece = catalog_piece(job, catalog, slot, pieces_get(leaves, i));
        if (piece == PIECE_ENDED)
            continue;
        buffer_extend(buffer, sizeof piece);
        uint32_t *sorted = BUFFER_ITEMS(buffer, uint32_t) + start, at = count++;
        for (; at > 0 && sorted[at - 1] > piece; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = piece;
    }
    *BUFFER_PUSH(buffer, uint32_t) = count;
}

static Options append_options(Job *job, Catalog *catalog, uint32_t number, Buffer *buffer) {
    JobMark start = job_mark(job);
    size_t size;
    const void *key = interner_key(&catalog->pieces, number, &size);
    int64_t slot;
    Piece piece = piece_unpack(job, key, size, &slot);
    Rules *rules = BUFFER_ITEMS(catalog->rules_by_slot, Rules *)[slot];
    Options options = {.buffer = buffer, .start = (uint32_t)BUFFER_COUNT(buffer, uint32_t)};
    for (Move move = {0}; rules->game->next(job, rules, piece, &move);) {
        JobMark mark = job_mark(job);
        catalog_append_option(job, catalog, (uint32_t)slot, rules->game->leaves(job, rules, piece, &move),
                              buffer);
        job_rewind(job, mark);
        if (BUFFER_COUNT(buffer, uint32_t) > INT32_MAX)
            catalog_refuse(job, "moves", INT32_MAX);
    }
    job_rewind(job, start);
    options.end = (uint32_t)BUFFER_COUNT(buffer, uint32_t);
    return options;
}

Options catalog_options(Job *job, Catalog *catalog, uint32_t piece, Buffer *scratch) {
    if (catalog->options->size == 0)
        *BUFFER_PUSH(catalog->options, uint32_t) = 0; // the one option of *
    if (piece == PIECE_STAR)
        return (Options){.buffer = catalog->options, .end = 1};
    Entry entry = BUFFER_ITEMS(catalog->entries, Entry)[piece - 1];
    if (entry.options_end > entry.options_start)
        return (Options){catalog->options, entry.options_start, entry.options_end};
    Options options = append_options(job, catalog, piece - 1, scratch ? scratch : catalog->options);
    if (!scratch)
        BUFFER_ITEMS(catalog->entries, Entry)[piece - 1] = (Entry){piece, options.start, options.end};
    return options;
}

// Adds pieces that are no lower than any already there, and returns the new count of groups.
static size_t add_copies(Group *groups, size_t count, uint32_t piece, uint32_t copies) {
    if (count > 0 && groups[count - 1].piece == piece)
        groups[count - 1].copies += copies;
    else if (copies > 0)
        groups[count++] = (Group){.piece = piece, .copies = copies};
    return count;
}

State state_create(Job *job, uint32_t *pieces, size_t count) {
    job_charge(job, 100 * count);
    qsort(pieces, count, sizeof *pieces, uint32_order);
    Group *groups = JOB_ARRAY(job, Group, count);
    State state = {.groups = groups};
    for (size_t i = 0; i < count && pieces[i] != PIECE_ENDED; i++)
        state.count = add_copies(groups, state.count, pieces[i], 1);
    return state;
}

State state_after(State state, uint32_t moved, Option option, Buffer *out) {
    buffer_reserve(out, (state.count + option.count) * sizeof(Group));
    Group *groups = BUFFER_ITEMS(out, Group);
    size_t count = 0, added = 0;
    for (const Group *group = state.groups; group < state.groups + state.count; group++) {
        for (; added < option.count && option.pieces[added] < group->piece; added++)
            count = add_copies(groups, count, option.pieces[added], 1);
        count = add_copies(groups, count, group->piece, group->copies - (group->piece == moved));
    }
    for (; added < option.count; added++)
        count = add_copies(groups, count, option.pieces[added], 1);
    return (State){.groups = groups, .count = count};
}

State state_cancel_stars(State state) {
    if (state.count == 0 || state.groups[0].piece != PIECE_STAR)
        return state;
    if (state.groups[0].copies % 2 == 0)
        return (State){.groups = state.groups + 1, .count = state.count - 1};
    ((Group *)state.groups)->copies = 1;
    return state;
}

uint32_t state_intern(Job *job, Interner *states, State state) {
    job_charge(job, 60 + 4 * state.count);
    if (states->count >= MAX_SEARCH_POSITIONS)
        catalog_refuse(job, "positions", MAX_SEARCH_POSITIONS);
    return interner_add(states, state.groups, state.count * sizeof(Group));
}
