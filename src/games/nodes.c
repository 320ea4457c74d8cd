#include "nodes.h"

#include "grundy/text.h"

#include <errno.h>
#include <stdlib.h>

enum {
    WORK_PER_NAME = 60,
    WORK_PER_SPELLING = 500,
    MAX_SPELLED_NODES = 1000, // a larger graph is not searched for a misspelt name
};

const Shape shape_node = {.name = "Node",
                          .forms = SHAPE_INTEGER | SHAPE_TEXT,
                          .expected = "a node: an integer or a string",
                          .least = INT64_MIN};

static const Shape shape_edge = {.forms = SHAPE_LIST,
                                 .expected = "an edge: a list of two nodes, such as [\"a\", \"b\"]",
                                 .min_items = 2,
                                 .max_items = 2,
                                 .item = &shape_node};

const Shape shape_edges = {.name = "Edges",
                           .forms = SHAPE_LIST,
                           .expected = "a list of edges, such as [[\"a\", \"b\"], [\"b\", \"c\"]]",
                           .limit = MAX_EDGES,
                           .item = &shape_edge};

const Shape shape_nodes = {.name = "Nodes",
                           .forms = SHAPE_LIST,
                           .expected = "a list of nodes, such as [\"a\", \"b\"]",
                           .limit = 2 * MAX_EDGES,
                           .item = &shape_node};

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

typedef struct {
    const char *bytes;
    size_t size;
} Key;

static Key key_of(Name name, WordKey room) {
    room[0] = '\0';
    memcpy(room + 1, &name.word, sizeof name.word);
    return name.text ? (Key){name.text, strlen(name.text)} : (Key){room, sizeof(WordKey)};
}

// What the name has in common with its twins.
static Name fold(Job *job, const Nodes *nodes, Name name) {
    if (!name.text)
        return name;
    const char *narrow = text_narrow(job, name.text);
    return name_of_text(nodes->case_matters ? narrow : text_caseless(job, narrow));
}

static uint32_t look_up(const NodeIndex *index, Name name) {
    WordKey room;
    Key key = key_of(name, room);
    uint32_t number = interner_find(&index->keys, key.bytes, key.size);
    return number == INTERNER_ABSENT ? NODE_ABSENT : BUFFER_ITEMS(index->nodes, uint32_t)[number];
}

// The node under the name, which is `node` if the name is new.
static uint32_t enter(NodeIndex *index, Name name, uint32_t node) {
    WordKey room;
    Key key = key_of(name, room);
    uint32_t number = interner_add(&index->keys, key.bytes, key.size);
    if (number == BUFFER_COUNT(index->nodes, uint32_t))
        *BUFFER_PUSH(index->nodes, uint32_t) = node;
    return BUFFER_ITEMS(index->nodes, uint32_t)[number];
}

// The first node that has this name or a twin of it.
static uint32_t find_first(Job *job, const Nodes *nodes, Name name) {
    Name folded = fold(job, nodes, name);
    return is_direct(nodes, folded) ? nodes->by_integer[folded.word] - 1 : look_up(&nodes->firsts, folded);
}

// The same, which is `node` if there was none.
static uint32_t enter_first(Job *job, Nodes *nodes, Name name, uint32_t node) {
    Name folded = fold(job, nodes, name);
    nodes->has_wide_integer |= name.text && !folded.text;
    if (!is_direct(nodes, folded))
        return enter(&nodes->firsts, folded, node);
    uint32_t *entry = &nodes->by_integer[folded.word];
    *entry = *entry ? *entry : node + 1;
    return *entry - 1;
}

// Whether the name differs from that of the node which find_first gives for it.
static bool is_twin(Job *job, const Nodes *nodes, Name name, uint32_t first) {
    if (!name.text && !nodes->has_wide_integer)
        return false;
    Datum written = nodes_written(nodes, first);
    if (name.text && written.kind == DATUM_TEXT && strcmp(name.text, written.text) == 0)
        return false;
    Name other = name_of(job, written);
    return name.text && other.text ? strcmp(name.text, other.text) != 0 : name.text || other.text;
}

uint32_t nodes_find(Job *job, const Nodes *nodes, Datum name) {
    JobMark mark = job_mark(job);
    job_charge(job, WORK_PER_NAME);
    Name identity = name_of(job, name);
    uint32_t node = find_first(job, nodes, identity);
    if (node != NODE_ABSENT && is_twin(job, nodes, identity, node))
        node = look_up(&nodes->twins, identity);
    job_rewind(job, mark);
    return node;
}

uint32_t nodes_find_alike(Job *job, const Nodes *nodes, Datum name) {
    JobMark mark = job_mark(job);
    job_charge(job, WORK_PER_NAME);
    uint32_t node = find_first(job, nodes, name_of(job, name));
    job_rewind(job, mark);
    return node;
}

// Where a name stands in the request, for its faults.
typedef struct {
    const Naming *naming;
    bool declared;
    size_t index, end;
} Mention;

static Fault fault_at(Job *job, Mention mention, const char *reason) {
    return (Fault){.code = ERROR_BAD_FIELD,
                   .reason = reason,
                   .pointer =
                       mention.declared
                           ? text_format(job, "/%s/%zu", mention.naming->declaring_field, mention.index)
                           : text_format(job, "/edges/%zu/%zu", mention.index, mention.end)};
}

static _Noreturn void fail_on_twin(Job *job, Datum first, Datum twin, Mention mention) {
    const char *ours = datum_name(job, twin), *theirs = datum_name(job, first);
    bool in_width = strcmp(text_caseless(job, ours), text_caseless(job, theirs)) != 0,
         in_case = strcmp(text_narrow(job, ours), text_narrow(job, theirs)) != 0;
    Fault fault = fault_at(job, mention, in_width ? "letter_width" : "letter_case");
    fault.suggestion = theirs;
    job_fail(job, fault,
             "The nodes %s and %s differ only in %s%s. If they are one node, spell it one way; if they are "
             "two, %s.",
             datum_brief(job, first), datum_brief(job, twin),
             !in_width ? "letter case"
             : in_case ? "letter case and full-width characters"
                       : "full-width characters",
             text_contrast(job, theirs, ours),
             strcmp(mention.naming->declaring_field, "nodes") == 0 ? "declare both in \"nodes\""
                                                                   : "rename one");
}

// The name's node, which is the next number if the name is new.
static uint32_t number_name(Job *job, Nodes *nodes, Datum written, Mention mention) {
    Name name = name_of(job, written);
    if (name.text && !name.text[0])
        job_fail(job, fault_at(job, mention, "empty_name"),
                 "A node's name is empty or only spaces. Name it with an integer or with some text.");
    uint32_t fresh = nodes_count(nodes), first = enter_first(job, nodes, name, fresh);
    if (first == fresh || !is_twin(job, nodes, name, first))
        return first;
    // Declared nodes come first, so a new twin that is declared has a declared first.
    uint32_t twin = enter(&nodes->twins, name, fresh);
    if (twin == fresh && !mention.declared && !mention.naming->admits_twins)
        fail_on_twin(job, nodes_written(nodes, first), written, mention);
    return twin;
}

static uint32_t add(Job *job, Nodes *nodes, const Datum *written, Mention mention) {
    job_charge(job, WORK_PER_NAME);
    JobMark mark = job_mark(job);
    uint32_t node = number_name(job, nodes, *written, mention);
    job_rewind(job, mark);
    if (node == nodes_count(nodes))
        *BUFFER_PUSH(nodes->written, const Datum *) = written;
    return node;
}

Nodes nodes_read(Job *job, Datum declared, Datum edges, Naming naming, Buffer *numbered) {
    naming.declaring_field = naming.declaring_field ? naming.declaring_field : "nodes";
    size_t integer_bound = declared.count + 2 * (size_t)edges.count + 1;
    Nodes nodes = {.integer_bound = integer_bound,
                   .by_integer = JOB_ZEROS(job, uint32_t, integer_bound),
                   .case_matters = naming.case_matters};
    nodes.written = buffer_create(job);
    nodes.firsts = (NodeIndex){interner_create(job), buffer_create(job)};
    nodes.twins = (NodeIndex){interner_create(job), buffer_create(job)};
    for (size_t i = 0; i < declared.count; i++)
        add(job, &nodes, &declared.items[i], (Mention){.naming = &naming, .declared = true, .index = i});
    nodes.declared_count = nodes_count(&nodes);
    buffer_reserve(numbered, (edges.count + 1) * sizeof(Edge));
    for (size_t i = 0; i < edges.count; i++) {
        uint32_t from =
            add(job, &nodes, &edges.items[i].items[0], (Mention){.naming = &naming, .index = i, .end = 0});
        uint32_t to =
            add(job, &nodes, &edges.items[i].items[1], (Mention){.naming = &naming, .index = i, .end = 1});
        *BUFFER_PUSH(numbered, Edge) = (Edge){from, to};
    }
    return nodes;
}

Datum nodes_show_edge(Job *job, const Nodes *nodes, Edge edge) {
    Datum ends = datum_list(job, 2);
    ends.items[0] = nodes_written(nodes, edge.from);
    ends.items[1] = nodes_written(nodes, edge.to);
    return ends;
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
    bool close = spelling.distance <= NEAR_SPELLING && 2 * spelling.distance < strlen(name);
    return close ? nearest : NODE_ABSENT;
}

uint32_t nodes_guess(Job *job, const Nodes *nodes, Datum name) {
    uint32_t node = nodes_find_alike(job, nodes, name);
    if (node == NODE_ABSENT && name.kind == DATUM_TEXT && nodes_count(nodes) <= MAX_SPELLED_NODES)
        node = nearest_in_spelling(job, nodes, datum_name(job, name));
    return node;
}

void nodes_refuse(Job *job, const Nodes *nodes, Datum name, const char *pointer) {
    Fault fault = {.code = ERROR_BAD_FIELD, .reason = "unknown_node", .pointer = pointer};
    uint32_t guess = nodes_guess(job, nodes, name);
    if (guess == NODE_ABSENT)
        job_fail(job, fault,
                 "The graph has no node %s. A token must stand on a node of \"edges\", or on one declared in "
                 "\"nodes\".",
                 datum_brief(job, name));
    Datum meant = nodes_written(nodes, guess);
    fault.suggestion = datum_name(job, meant);
    job_fail(job, fault, "The graph has no node %s. Did you mean %s%s?", datum_brief(job, name),
             datum_brief(job, meant), datum_contrast(job, name, meant));
}
