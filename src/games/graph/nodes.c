#include "nodes.h"

#include "grundy/text.h"

#include <errno.h>
#include <stdlib.h>

enum {
    WORK_PER_NAME = 60,
    WORK_PER_SPELLING = 500,
    MAX_SPELLED_NODES = 1000, // a larger graph is not searched for a misspelt name
    MAX_SPELLING_EDITS = 2,
};

// A node's identity: a word if its name is exactly the decimal form of one, else the canonical name.
typedef struct {
    const char *text; // NULL for a word
    int64_t word;
} Name;

static Name name_of_text(const char *text) {
    const char *digits = text + (text[0] == '-');
    if ((digits[0] >= '1' && digits[0] <= '9') || strcmp(text, "0") == 0) {
        char *end;
        errno = 0;
        int64_t word = strtoll(text, &end, 10);
        if (!*end && !errno)
            return (Name){.word = word};
    }
    return (Name){.text = text};
}

static Name name_of(Job *job, Datum datum) {
    return datum.kind == DATUM_WORD ? (Name){.word = datum.word} : name_of_text(datum_name(job, datum));
}

static bool is_direct(const Nodes *nodes, Name name) {
    return !name.text && (uint64_t)name.word < nodes->integer_bound;
}

// A word's key starts with a zero byte, which no text has.
typedef char WordKey[1 + sizeof(int64_t)];

static const char *key_of(Name name, WordKey room, size_t *size) {
    *size = name.text ? strlen(name.text) : sizeof(WordKey);
    room[0] = '\0';
    memcpy(room + 1, &name.word, sizeof name.word);
    return name.text ? name.text : room;
}

static uint32_t look_up(const Interner *keys, const Buffer *nodes, const char *key, size_t size) {
    uint32_t number = interner_find(keys, key, size);
    return number == INTERNER_ABSENT ? NODE_ABSENT : BUFFER_ITEMS(nodes, uint32_t)[number];
}

// The node under the key, which is `node` if the key is new.
static uint32_t enter(Interner *keys, Buffer *nodes, const char *key, size_t size, uint32_t node) {
    uint32_t number = interner_add(keys, key, size);
    if (number == BUFFER_COUNT(nodes, uint32_t))
        *BUFFER_PUSH(nodes, uint32_t) = node;
    return BUFFER_ITEMS(nodes, uint32_t)[number];
}

uint32_t nodes_find(Job *job, const Nodes *nodes, Datum name) {
    JobMark mark = job_mark(job);
    job_charge(job, WORK_PER_NAME);
    Name identity = name_of(job, name);
    WordKey room;
    size_t size;
    const char *key = key_of(identity, room, &size);
    uint32_t node = is_direct(nodes, identity) ? nodes->by_integer[identity.word] - 1
                                               : look_up(&nodes->names, nodes->named, key, size);
    job_rewind(job, mark);
    return node;
}

// Where a name stands in the request, for its faults.
typedef struct {
    bool declared;
    size_t index, end;
} Mention;

static Fault fault_at(Job *job, Mention mention, const char *reason) {
    return (Fault){.code = ERROR_BAD_FIELD,
                   .reason = reason,
                   .pointer = mention.declared
                                  ? text_format(job, "/nodes/%zu", mention.index)
                                  : text_format(job, "/edges/%zu/%zu", mention.index, mention.end)};
}

// Holds a new node's name against the others. Declared nodes come first, so one that is not declared may
// resemble no other.
static void vet_name(Job *job, Nodes *nodes, const char *name, uint32_t node, Mention mention) {
    if (!name[0])
        job_fail(job, fault_at(job, mention, "empty_name"),
                 "A node's name is empty or only spaces. Name it with an integer or with some text.");
    const char *fold = text_caseless(job, name);
    size_t size = strlen(fold);
    uint32_t twin = look_up(&nodes->folds, nodes->folded, fold, size);
    if (twin == NODE_ABSENT && strcmp(fold, name) != 0) {
        twin = look_up(&nodes->names, nodes->named, fold, size);
        enter(&nodes->folds, nodes->folded, fold, size, node);
    }
    if (twin == NODE_ABSENT || mention.declared)
        return;
    Fault fault = fault_at(job, mention, "letter_case");
    fault.suggestion = datum_name(job, nodes_written(nodes, twin));
    job_fail(
        job, fault,
        "The nodes %s and %s differ only in letter case. If they are one node, spell it one way; if they "
        "are two, declare both in \"nodes\".",
        datum_brief(job, nodes_written(nodes, twin)), datum_brief(job, nodes_written(nodes, node)));
}

static uint32_t add_name(Job *job, Nodes *nodes, const Datum *written, Name name, Mention mention) {
    uint32_t fresh = nodes_count(nodes), node;
    if (is_direct(nodes, name)) {
        uint32_t *entry = &nodes->by_integer[name.word];
        *entry = *entry ? *entry : fresh + 1;
        node = *entry - 1;
    } else {
        WordKey room;
        size_t size;
        const char *key = key_of(name, room, &size);
        node = enter(&nodes->names, nodes->named, key, size, fresh);
    }
    if (node == fresh) {
        *BUFFER_PUSH(nodes->written, const Datum *) = written;
        if (name.text)
            vet_name(job, nodes, name.text, node, mention);
    }
    return node;
}

static uint32_t add(Job *job, Nodes *nodes, const Datum *written, Mention mention) {
    job_charge(job, WORK_PER_NAME);
    if (written->kind == DATUM_WORD)
        return add_name(job, nodes, written, (Name){.word = written->word}, mention);
    JobMark mark = job_mark(job);
    uint32_t node = add_name(job, nodes, written, name_of(job, *written), mention);
    job_rewind(job, mark);
    return node;
}

Nodes nodes_read(Job *job, Datum declared, Datum edges, Buffer *numbered) {
    size_t integer_bound = declared.count + 2 * (size_t)edges.count + 1;
    Nodes nodes = {.integer_bound = integer_bound, .by_integer = JOB_ZEROS(job, uint32_t, integer_bound)};
    nodes.written = buffer_create(job);
    nodes.names = interner_create(job);
    nodes.named = buffer_create(job);
    nodes.folds = interner_create(job);
    nodes.folded = buffer_create(job);
    for (size_t i = 0; i < declared.count; i++)
        add(job, &nodes, &declared.items[i], (Mention){.declared = true, .index = i});
    buffer_reserve(numbered, (edges.count + 1) * sizeof(Edge));
    for (size_t i = 0; i < edges.count; i++) {
        uint32_t from = add(job, &nodes, &edges.items[i].items[0], (Mention){.index = i, .end = 0});
        uint32_t to = add(job, &nodes, &edges.items[i].items[1], (Mention){.index = i, .end = 1});
        *BUFFER_PUSH(numbered, Edge) = (Edge){from, to};
    }
    return nodes;
}

static uint32_t nearest_in_spelling(Job *job, const Nodes *nodes, const char *name) {
    Spelling spelling = {.text = name};
    uint32_t nearest = NODE_ABSENT;
    for (uint32_t node = 0; node < nodes_count(nodes); node++) {
        Datum written = nodes_written(nodes, node);
        if (written.kind != DATUM_TEXT)
            continue;
        job_charge(job, WORK_PER_SPELLING);
        spelling_offer(&spelling, written.text);
        nearest = spelling.nearest == written.text ? node : nearest;
    }
    // Any two short names are a few edits apart.
    bool close = spelling.distance <= MAX_SPELLING_EDITS && 2 * spelling.distance < strlen(name);
    return close ? nearest : NODE_ABSENT;
}

uint32_t nodes_guess(Job *job, const Nodes *nodes, Datum name) {
    if (name.kind != DATUM_TEXT)
        return NODE_ABSENT;
    const char *fold = text_caseless(job, name.text);
    uint32_t node = look_up(&nodes->names, nodes->named, fold, strlen(fold));
    if (node == NODE_ABSENT)
        node = look_up(&nodes->folds, nodes->folded, fold, strlen(fold));
    if (node == NODE_ABSENT && nodes_count(nodes) <= MAX_SPELLED_NODES)
        node = nearest_in_spelling(job, nodes, datum_name(job, name));
    return node;
}
