// Sets that are given by listing their tuples or their transitions.
#include "nodes.h"

// A tree of words, whose root is a cycle that reads letters of zeros. A word leaves the cycle at its first
// digit that is not 0 and never comes back, so it is accepted with any zeros in front, and brings no other
// word along.
typedef struct {
    Foundry *foundry;
    Tracks tracks;
    unsigned radix;
    Buffer *next, *accepts;
} Tree;

static uint32_t *tree_edge(const Tree *tree, uint32_t node, unsigned digit) {
    return BUFFER_ITEMS(tree->next, uint32_t) + (size_t)node * tree->radix + digit;
}

static uint32_t tree_add_node(Tree *tree) {
    size_t node = BUFFER_COUNT(tree->accepts, bool), size = tree->radix * sizeof(uint32_t);
    if (node > AUTOMATON_MAX_NODES)
        foundry_fail_states(tree->foundry);
    memset(buffer_extend(tree->next, size), DEAD, size);
    *BUFFER_PUSH(tree->accepts, bool) = false;
    return (uint32_t)node;
}

static Tree tree_create(Foundry *foundry, Tracks tracks) {
    Tree tree = {foundry, tracks, numeration_radix(foundry->numeration), buffer_create(foundry->job),
                 buffer_create(foundry->job)};
    unsigned levels = tracks_levels(tracks);
    for (unsigned node = DEAD; node < START + levels; node++)
        tree_add_node(&tree);
    for (unsigned level = 0; level < levels; level++)
        *tree_edge(&tree, START + level, 0) = START + (level + 1) % levels;
    return tree;
}

static void tree_add(Tree *tree, const Digits *numbers, unsigned width) {
    size_t length = 0;
    for (unsigned level = 0; level < width; level++)
        length = numbers[level].length > length ? numbers[level].length : length;
    foundry_charge(tree->foundry, 10 * (length * width + 1));
    uint32_t node = START;
    for (size_t place = length; place-- > 0;)
        for (unsigned level = 0; level < width; level++) {
            unsigned digit = digits_at(numbers[level], place);
            uint32_t to =
                *tree_edge(tree, node, digit) == DEAD ? tree_add_node(tree) : *tree_edge(tree, node, digit);
            node = *tree_edge(tree, node, digit) = to;
        }
    BUFFER_ITEMS(tree->accepts, bool)[node] = true;
}

static const Automaton *tree_minimise(const Tree *tree) {
    return draft_minimise(tree->foundry,
                          (Draft){tree->tracks, (uint32_t)BUFFER_COUNT(tree->accepts, bool),
                                  tree_edge(tree, DEAD, 0), BUFFER_ITEMS(tree->accepts, bool)});
}

const Automaton *nodes_number(Foundry *foundry, unsigned track, Int n) {
    JobMark mark = job_mark(foundry->job);
    Tree tree = tree_create(foundry, TRACK(track));
    Digits digits = numeration_write(foundry->job, foundry->numeration, n);
    tree_add(&tree, &digits, 1);
    return automaton_keep(foundry, mark, tree_minimise(&tree));
}

const Automaton *automaton_number(Foundry *foundry, unsigned track, Int n) {
    foundry_track(foundry, track);
    return nodes_number(foundry, track, n);
}

const Automaton *automaton_of_tuples(Foundry *foundry, Tracks tracks, const uint64_t *tuples, size_t count) {
    if (tracks == 0)
        return count > 0 ? automaton_all(foundry, 0) : automaton_none(foundry, 0);
    foundry_track(foundry, bits_highest(tracks));
    Job *job = foundry->job;
    JobMark mark = job_mark(job);
    Tree tree = tree_create(foundry, tracks);
    unsigned width = bits_count(tracks);
    for (size_t i = 0; i < count; i++) {
        JobMark tuple_mark = job_mark(job);
        Digits numbers[MAX_LEVELS];
        for (unsigned level = 0; level < width; level++)
            numbers[level] = numeration_write(job, foundry->numeration, int_of((int64_t)*tuples++));
        tree_add(&tree, numbers, width);
        job_rewind(job, tuple_mark);
    }
    return automaton_keep(foundry, mark, tree_minimise(&tree));
}

// The ones so far are counted in u.
static bool step_place_value(void *context, Memo *memo, unsigned level, unsigned digit) {
    return (memo->u += digit) <= 1;
}

static bool is_place_value(void *context, Memo memo) {
    return memo.u == 1;
}

const Automaton *automaton_place_value(Foundry *foundry, unsigned track) {
    return machine_build(foundry,
                         (Machine){foundry_track(foundry, track), 0, {0}, step_place_value, is_place_value});
}

// A state before the table's own. It stays put on zeros, and is otherwise like state 0.
enum { LEADING_ZEROS = -1 };

typedef struct {
    TransitionTable table;
    unsigned radix, levels;
} Tabled;

// The state is in u, and the letter so far in v.
static bool step_table(void *context, Memo *memo, unsigned level, unsigned digit) {
    const Tabled *tabled = context;
    memo->v = memo->v * tabled->radix + digit;
    if (level + 1 < tabled->levels || (memo->u == LEADING_ZEROS && memo->v == 0))
        return true;
    int64_t row = memo->u == LEADING_ZEROS ? 0 : memo->u;
    for (unsigned i = 0; i < tabled->levels; i++)
        row *= tabled->radix;
    *memo = (Memo){tabled->table.next[row + memo->v]};
    return memo->u != AUTOMATON_REJECT;
}

static bool table_accepts(void *context, Memo memo) {
    return ((const Tabled *)context)->table.accepts[memo.u == LEADING_ZEROS ? 0 : memo.u];
}

const Automaton *automaton_of_table(Foundry *foundry, TransitionTable table) {
    foundry_track(foundry, bits_highest(table.tracks));
    Tabled tabled = {table, numeration_radix(foundry->numeration), bits_count(table.tracks)};
    return machine_build(
        foundry, (Machine){table.tracks, table.tracks, {LEADING_ZEROS}, step_table, table_accepts, &tabled});
}
