// A form is a connected graph with its nodes numbered breadth first, ties going by a hash of each node's
// surroundings. That gives most copies of a graph one form at a small part of the cost of a true canonical
// form, and the others are merely searched twice. After the count of nodes come, for each node, the bits that
// say which earlier nodes it is joined to, starting from the parent of the node before it.
//
// Twins are nodes with the same neighbours, each other aside. Of joined twins one is enough, since they are
// the same move and go together. Unjoined twins become lone nodes once one is taken, so for the value only
// the parity of their number matters. A path is Dawson's chess, and any move in a cycle leaves a path. A
// region with a pairing has the value 0.
#include "forms.h"

#include "pairing.h"

#include "grundy/bits.h"

enum { COUNT_BITS = 10, TALLY_BITS = 7, SHORT_END = 64, MAX_WORDS = (MAX_SEARCHED_NODES + 63) / 64 };

// The words in which a node and its neighbours lie.
typedef struct {
    uint8_t first, end;
} Extent;

typedef struct {
    Job *job;
    const Rules *paths;
    Reduction *reduction;
    size_t count;
    uint64_t *rows;  // a set of neighbours for each node
    Extent *extents; // in a long thin graph they are a word or two, so the work on it is linear.
    // Room for the work on one region, by node or by place in its order.
    uint64_t *colours, *next_colours;
    uint32_t *members, *order, *parents;
} Graph;

// Sets of nodes have `width` words. Everything is inlined, so that the usual width of 1 costs no loops.

ALWAYS_INLINE bool has(const uint64_t *set, size_t node, size_t width) {
    return set[width == 1 ? 0 : node / 64] >> node % 64 & 1;
}

ALWAYS_INLINE void flip(uint64_t *set, size_t node, size_t width) {
    set[width == 1 ? 0 : node / 64] ^= (uint64_t)1 << node % 64;
}

ALWAYS_INLINE Extent extent_of(const Graph *graph, size_t node, size_t width) {
    return width == 1 ? (Extent){0, 1} : graph->extents[node];
}

// NOLINTBEGIN(bugprone-macro-parentheses): `w` is declared
#define FOR_EACH_WORD(w, extent) for (size_t w = (extent).first, w##_end = (extent).end; w < w##_end; w++)
// NOLINTEND(bugprone-macro-parentheses)

static Graph graph_create(Job *job, const Rules *paths, size_t count, Reduction *reduction) {
    size_t width = (count + 63) / 64;
    uint64_t *words = JOB_ZEROS(job, uint64_t, count * (width + 2));
    uint32_t *lists = JOB_ARRAY(job, uint32_t, 3 * count);
    Extent *extents = JOB_ARRAY(job, Extent, count);
    for (size_t node = 0; node < count; node++)
        extents[node] = (Extent){(uint8_t)(node / 64), (uint8_t)(node / 64 + 1)};
    return (Graph){job,   paths,         reduction, count,         words + 2 * count, extents,
                   words, words + count, lists,     lists + count, lists + 2 * count};
}

static inline void add_neighbour(Graph *graph, size_t node, size_t other, size_t width) {
    flip(graph->rows + node * width, other, width);
    Extent *extent = &graph->extents[node];
    uint8_t word = (uint8_t)(other / 64);
    extent->first = word < extent->first ? word : extent->first;
    extent->end = word >= extent->end ? word + 1 : extent->end;
}

static uint32_t line_value(Job *job, const Rules *paths, size_t count, bool is_cycle) {
    Int length = int_of((int64_t)count - (is_cycle ? 3 : 0));
    int64_t value = paths->normal->value(job, paths, piece_of(&length, 1)).grundy.word;
    return (uint32_t)(is_cycle ? value == 0 : value);
}

// ---- One region

// Moves the nodes connected to the first of `rest` into `region`, and returns how many they are.
ALWAYS_INLINE size_t take_region(Graph *graph, uint64_t *rest, size_t first, uint64_t *region, size_t width) {
    for (size_t w = 0; w < width; w++)
        region[w] = 0;
    size_t count = 0;
    graph->members[count++] = (uint32_t)first;
    flip(region, first, width);
    flip(rest, first, width);
    for (size_t i = 0; i < count; i++) {
        FOR_EACH_WORD (w, extent_of(graph, graph->members[i], width)) {
            uint64_t found = graph->rows[graph->members[i] * width + w] & rest[w];
            rest[w] ^= found;
            region[w] |= found;
            for (; found; found &= found - 1)
                graph->members[count++] = (uint32_t)(64 * w + bits_lowest(found));
        }
    }
    return count;
}

// Whether a's neighbours are all b's too, b itself aside.
ALWAYS_INLINE bool is_covered(const Graph *graph, const uint64_t *region, size_t a, size_t b, size_t width) {
    FOR_EACH_WORD (w, extent_of(graph, a, width))
        if (graph->rows[a * width + w] & ~graph->rows[b * width + w] & region[w] &
            ~((uint64_t)(width == 1 || b / 64 == w) << b % 64))
            return false;
    return true;
}

// Takes the node's spare twins out of the region. Each is `neighbour` or a neighbour of that.
ALWAYS_INLINE bool drop_twins_of(Graph *graph, uint64_t *region, size_t a, size_t neighbour, size_t width) {
    bool dropped = false;
    size_t waiting = a;
    FOR_EACH_WORD (w, extent_of(graph, neighbour, width)) {
        uint64_t near = graph->rows[neighbour * width + w] | (uint64_t)(neighbour / 64 == w)
                                                                 << neighbour % 64;
        for (near &= region[w]; near; near &= near - 1) {
            size_t b = 64 * w + bits_lowest(near);
            if (b <= a || !is_covered(graph, region, a, b, width) || !is_covered(graph, region, b, a, width))
                continue;
            bool are_joined = has(graph->rows + a * width, b, width);
            if (!are_joined && (waiting == a || !graph->reduction->by_value)) {
                waiting = b;
                continue;
            }
            flip(region, b, width);
            if (!are_joined) {
                flip(region, waiting, width);
                waiting = a;
            }
            dropped = true;
        }
    }
    return dropped;
}

// Says whether there were any.
ALWAYS_INLINE bool drop_twins(Graph *graph, uint64_t *region, size_t count, size_t width) {
    bool dropped = false;
    for (size_t i = 0; i < count; i++) {
        size_t node = graph->members[i];
        FOR_EACH_WORD (w, extent_of(graph, node, width)) {
            uint64_t neighbours = graph->rows[node * width + w] & region[w];
            if (neighbours && has(region, node, width)) {
                dropped |= drop_twins_of(graph, region, node, 64 * w + bits_lowest(neighbours), width);
                break;
            }
        }
    }
    return dropped;
}

// Colours only put the nodes in order, so two that collide cost no more than a missed likeness.
ALWAYS_INLINE uint64_t scramble(uint64_t colour) {
    __extension__ unsigned __int128 product = (unsigned __int128)colour * 0x9E3779B97F4A7C15;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

// Adds the colours of each node's neighbours into its own.
ALWAYS_INLINE void refine_colours(Graph *graph, const uint64_t *region, size_t count, size_t width) {
    for (size_t i = 0; i < count; i++) {
        size_t node = graph->members[i];
        uint64_t sum = 3 * graph->colours[node];
        FOR_EACH_WORD (w, extent_of(graph, node, width))
            for (uint64_t others = graph->rows[node * width + w] & region[w]; others; others &= others - 1)
                sum += graph->colours[64 * w + bits_lowest(others)];
        graph->next_colours[node] = scramble(sum);
    }
    uint64_t *old = graph->colours;
    graph->colours = graph->next_colours;
    graph->next_colours = old;
}

// The middle of a long thin graph looks the same all along, so a start from there would give it many forms.
ALWAYS_INLINE uint32_t rarest_node(const Graph *graph, size_t count) {
    uint16_t alike[1 << TALLY_BITS] = {0};
    for (size_t i = 0; i < count; i++)
        alike[graph->colours[graph->members[i]] >> (64 - TALLY_BITS)]++;
    uint32_t rarest = 0;
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        uint64_t colour = graph->colours[graph->members[i]],
                 rank = (uint64_t)alike[colour >> (64 - TALLY_BITS)] << 48 | colour >> 16;
        rarest = rank < least ? graph->members[i] : rarest;
        least = rank < least ? rank : least;
    }
    return rarest;
}

// Goes on from the first in the order. Returns whether two children of a node had one colour.
ALWAYS_INLINE bool order_nodes(Graph *graph, const uint64_t *region, size_t count, size_t width) {
    uint32_t *order = graph->order;
    bool has_tie = false;
    uint64_t rest[MAX_WORDS];
    for (size_t w = 0; w < width; w++)
        rest[w] = region[w];
    flip(rest, order[0], width);
    graph->parents[0] = 0;
    for (size_t parent = 0, placed = 1; placed < count; parent++) {
        size_t first_child = placed;
        FOR_EACH_WORD (w, extent_of(graph, order[parent], width)) {
            uint64_t children = graph->rows[order[parent] * width + w] & rest[w];
            for (rest[w] ^= children; children; children &= children - 1) {
                uint32_t child = (uint32_t)(64 * w + bits_lowest(children));
                size_t at = placed;
                for (; at > first_child && graph->colours[order[at - 1]] > graph->colours[child]; at--)
                    order[at] = order[at - 1];
                has_tie |= at > first_child && graph->colours[order[at - 1]] == graph->colours[child];
                order[at] = child;
                graph->parents[placed++] = (uint32_t)parent;
            }
        }
    }
    return has_tie;
}

// Adds into each node's colour those of its neighbours that are further from the start, the furthest first.
// Two branches then differ if they do so anywhere.
ALWAYS_INLINE void gather_colours(Graph *graph, const uint64_t *region, size_t count, size_t width) {
    uint64_t *depths = graph->next_colours;
    for (size_t place = 0; place < count; place++)
        depths[graph->order[place]] = place == 0 ? 0 : depths[graph->order[graph->parents[place]]] + 1;
    for (size_t place = count; place-- > 0;) {
        size_t node = graph->order[place];
        uint64_t sum = 3 * graph->colours[node];
        FOR_EACH_WORD (w, extent_of(graph, node, width)) {
            for (uint64_t others = graph->rows[node * width + w] & region[w]; others; others &= others - 1) {
                size_t other = 64 * w + bits_lowest(others);
                sum += depths[other] > depths[node] ? graph->colours[other] : 0;
            }
        }
        graph->colours[node] = scramble(sum);
    }
}

ALWAYS_INLINE void add_form(Graph *graph, size_t count, size_t width) {
    Buffer *words = graph->reduction->words;
    size_t start = words->size, used = COUNT_BITS;
    uint64_t word = count;
    for (size_t place = 1; place < count; place++) {
        const uint64_t *row = graph->rows + graph->order[place] * width;
        for (size_t earlier = graph->parents[place - 1]; earlier < place; earlier++) {
            if (used == 64) {
                *BUFFER_PUSH(words, uint64_t) = word;
                word = used = 0;
            }
            word |= (uint64_t)has(row, graph->order[earlier], width) << used++;
        }
    }
    *BUFFER_PUSH(words, uint64_t) = word;
    reduction_add_form(graph->reduction, (words->size - start) / sizeof word);
}

// A node has the colour of its image. The long ends of a thin graph are passed over, since the same ones come
// up as options again and again.
ALWAYS_INLINE bool may_be_paired(const Graph *graph, size_t count) {
    bool is_long_end = count > SHORT_END && count + SHORT_END < graph->count;
    if (!graph->reduction->by_value || count % 2 == 1 || count < LEAST_PAIRED_NODES || is_long_end)
        return false;
    uint64_t unpaired = 0;
    for (size_t i = 0; i < count; i++)
        unpaired ^= graph->colours[graph->members[i]];
    return unpaired == 0;
}

static bool is_paired(const Graph *graph, const uint64_t *region, size_t count, size_t edge_ends) {
    size_t width = (graph->count + 63) / 64;
    JobMark mark = job_mark(graph->job);
    uint32_t *indexes = JOB_ARRAY(graph->job, uint32_t, graph->count),
             *first = JOB_ARRAY(graph->job, uint32_t, count + 1),
             *targets = JOB_ARRAY(graph->job, uint32_t, edge_ends);
    for (size_t i = 0; i < count; i++)
        indexes[graph->members[i]] = (uint32_t)i;
    first[0] = 0;
    for (size_t i = 0; i < count; i++) {
        size_t node = graph->members[i];
        first[i + 1] = first[i];
        FOR_EACH_WORD (w, graph->extents[node])
            for (uint64_t others = graph->rows[node * width + w] & region[w]; others; others &= others - 1)
                targets[first[i + 1]++] = indexes[64 * w + bits_lowest(others)];
    }
    bool is_found = pairing_find(graph->job, (Digraph){(uint32_t)count, first, targets}).images;
    job_rewind(graph->job, mark);
    return is_found;
}

ALWAYS_INLINE void add_region(Graph *graph, const uint64_t *region, size_t count, size_t width) {
    size_t most_neighbours = 0, edge_ends = 0;
    for (size_t i = 0; i < count; i++) {
        size_t node = graph->members[i], degree = 0;
        FOR_EACH_WORD (w, extent_of(graph, node, width))
            degree += bits_count(graph->rows[node * width + w] & region[w]);
        graph->colours[node] = scramble(degree + 0xD6E8FEB86659FD93);
        most_neighbours = degree > most_neighbours ? degree : most_neighbours;
        edge_ends += degree;
    }
    job_charge(graph->job, 50 + 30 * count + 6 * edge_ends);
    if (most_neighbours <= 2 && graph->reduction->by_value) {
        reduction_add_nimber(graph->reduction,
                             line_value(graph->job, graph->paths, count, edge_ends == 2 * count));
        return;
    }
    // Where nodes have few neighbours, they differ only in what lies further away.
    for (size_t round = edge_ends < 3 * count ? 2 : 1; round > 0; round--)
        refine_colours(graph, region, count, width);
    if (may_be_paired(graph, count) && is_paired(graph, region, count, edge_ends))
        return;
    graph->order[0] = rarest_node(graph, count);
    if (order_nodes(graph, region, count, width)) {
        gather_colours(graph, region, count, width);
        order_nodes(graph, region, count, width);
    }
    add_form(graph, count, width);
}

// Adds the graph on the nodes `rest`, and empties that set.
ALWAYS_INLINE void add_nodes(Graph *graph, uint64_t *rest, size_t width) {
    for (size_t w = 0; w < width; w++) {
        while (rest[w]) {
            uint64_t region[MAX_WORDS];
            size_t count = take_region(graph, rest, 64 * w + bits_lowest(rest[w]), region, width);
            if (!drop_twins(graph, region, count, width)) {
                add_region(graph, region, count, width);
                continue;
            }
            for (size_t k = 0; k < width; k++)
                rest[k] |= region[k];
        }
    }
}

// Adds the graph without the node and its neighbours, or all of it if there is no such node.
static void add_without(Graph *graph, size_t taken) {
    size_t width = (graph->count + 63) / 64;
    uint64_t rest[MAX_WORDS] = {0};
    for (size_t w = 0; w < width; w++) {
        rest[w] = bits_mask(graph->count - 64 * w);
        rest[w] &= taken < graph->count ? ~graph->rows[taken * width + w] : UINT64_MAX;
    }
    if (taken < graph->count)
        flip(rest, taken, width);
    if (width == 1)
        add_nodes(graph, rest, 1);
    else
        add_nodes(graph, rest, width);
}

// ---- The hooks

bool graph_is_line(Digraph part) {
    for (uint32_t node = 0; node < part.node_count; node++)
        if (digraph_degree(part, node) > 2)
            return false;
    return true;
}

void graph_reduce(Job *job, const Rules *paths, Digraph part, Reduction *reduction) {
    size_t count = part.node_count, width = (count + 63) / 64;
    if (reduction->by_value && graph_is_line(part)) {
        reduction_add_nimber(reduction, line_value(job, paths, count, part.first[count] == 2 * count));
        return;
    }
    if (count > MAX_SEARCHED_NODES && reduction->by_value && pairing_find(job, part).images)
        return;
    if (count > MAX_SEARCHED_NODES)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = MAX_SEARCHED_NODES},
                 "The answer needs a search of a connected graph of %zu nodes, and the limit is %d. Only "
                 "paths, cycles and graphs with a pairing symmetry go further, under normal play.",
                 count, MAX_SEARCHED_NODES);
    Graph graph = graph_create(job, paths, count, reduction);
    for (uint32_t node = 0; node < count; node++)
        for (size_t k = 0; k < digraph_degree(part, node); k++)
            add_neighbour(&graph, node, digraph_followers(part, node)[k], width);
    add_without(&graph, count);
}

uint32_t graph_weigh(Packed form) {
    return form.words[0] % (1 << COUNT_BITS);
}

void graph_expand(Job *job, const Rules *paths, Packed form, Reduction *reduction) {
    size_t count = graph_weigh(form), width = (count + 63) / 64, bit = COUNT_BITS;
    Graph graph = graph_create(job, paths, count, reduction);
    for (size_t node = 1, parent = 0; node < count; node++) {
        bool has_parent = false;
        for (size_t earlier = parent; earlier < node; earlier++, bit++) {
            if (!(form.words[bit / 64] >> bit % 64 & 1))
                continue;
            add_neighbour(&graph, node, earlier, width);
            add_neighbour(&graph, earlier, node, width);
            parent = has_parent ? parent : earlier;
            has_parent = true;
        }
    }
    for (size_t node = 0; node < count; node++) {
        add_without(&graph, node);
        reduction_end_sum(reduction);
        if (reduction_has_enough(reduction))
            return;
    }
}
