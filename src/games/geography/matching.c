// Edmonds' method, with Gabow's labels and no recursion. A round grows alternating trees from all the
// unmatched nodes at once, and shrinks each odd cycle (a blossom) into its base. Where two trees meet, the
// path between their roots is flipped, and both sit out the rest of the round. A round takes nearly linear
// time and flips many paths. In the last, which flips none, the outer nodes are those that a maximum matching
// can leave out (Gallai and Edmonds).
#include "matching.h"

typedef enum { UNSEEN, INNER, OUTER, ABSENT } Label;

typedef struct {
    Label label;
    uint32_t root;
    uint32_t parent; // of a node that joined its tree as inner
    Edge bridge;     // for such a node that is now outer, the edge that closed its blossom; else from NO_MATE
    uint32_t base;   // toward the base of its blossom
    uint32_t stamp;
} Node;

typedef struct {
    Job *job;
    Digraph graph;
    const uint32_t *removed;
    size_t removed_count;
    uint32_t *mates;
    Node *nodes;
    uint32_t *queue, queued, stamp;
    Buffer *pending; // Edge
} Forest;

static uint32_t base_of(Forest *forest, uint32_t node) {
    Node *nodes = forest->nodes;
    while (nodes[node].base != node)
        node = nodes[node].base = nodes[nodes[node].base].base;
    return node;
}

static void make_outer(Forest *forest, uint32_t node) {
    forest->nodes[node].label = OUTER;
    forest->queue[forest->queued++] = node;
}

// The base next nearer the root, or NO_MATE from the root.
static uint32_t base_above(Forest *forest, uint32_t base) {
    uint32_t mate = forest->mates[base];
    return mate == NO_MATE ? NO_MATE : base_of(forest, forest->nodes[mate].parent);
}

// The two walks take turns, so neither goes further than the blossom is long.
static uint32_t common_base(Forest *forest, uint32_t a, uint32_t b) {
    for (forest->stamp++;;) {
        if (a != NO_MATE) {
            if (forest->nodes[a].stamp == forest->stamp)
                return a;
            forest->nodes[a].stamp = forest->stamp;
            a = base_above(forest, a);
        }
        uint32_t other = a;
        a = b;
        b = other;
    }
}

static void shrink_side(Forest *forest, Edge bridge, uint32_t top) {
    for (uint32_t base = base_of(forest, bridge.from); base != top;) {
        uint32_t inner = forest->mates[base], above = base_above(forest, base);
        forest->nodes[inner].bridge = bridge;
        forest->nodes[inner].base = forest->nodes[base].base = top;
        make_outer(forest, inner);
        base = above;
    }
}

// Matches the outer node `from` with `to`, and flips its path to its root.
static void rematch(Forest *forest, Edge first) {
    uint32_t *mates = forest->mates;
    *BUFFER_PUSH(forest->pending, Edge) = first;
    while (forest->pending->size > 0) {
        forest->pending->size -= sizeof(Edge);
        Edge edge = BUFFER_ITEMS(forest->pending, Edge)[BUFFER_COUNT(forest->pending, Edge)];
        uint32_t old = mates[edge.from];
        mates[edge.from] = edge.to;
        if (old == NO_MATE || mates[old] != edge.from)
            continue;
        Edge bridge = forest->nodes[edge.from].bridge;
        if (bridge.from == NO_MATE) {
            mates[old] = forest->nodes[old].parent;
            *BUFFER_PUSH(forest->pending, Edge) = (Edge){mates[old], old};
        } else {
            *BUFFER_PUSH(forest->pending, Edge) = (Edge){bridge.to, bridge.from};
            *BUFFER_PUSH(forest->pending, Edge) = bridge;
        }
    }
}

static bool sits_out(const Forest *forest, uint32_t node) {
    return forest->mates[forest->nodes[node].root] != NO_MATE;
}

// Follows an edge from an outer node, and says whether that flipped a path.
static bool follow(Forest *forest, Edge edge) {
    Node *from = &forest->nodes[edge.from], *to = &forest->nodes[edge.to];
    if (to->label == UNSEEN) {
        uint32_t mate = forest->mates[edge.to];
        to->label = INNER;
        to->parent = edge.from;
        to->root = forest->nodes[mate].root = from->root;
        make_outer(forest, mate);
        return false;
    }
    if (to->label != OUTER || sits_out(forest, edge.to))
        return false;
    Edge back = {edge.to, edge.from};
    if (to->root != from->root) {
        rematch(forest, edge);
        rematch(forest, back);
        return true;
    }
    uint32_t top = common_base(forest, base_of(forest, edge.from), base_of(forest, edge.to));
    shrink_side(forest, edge, top);
    shrink_side(forest, back, top);
    return false;
}

// Returns how many paths it flipped.
static size_t grow_forest(Forest *forest) {
    Digraph graph = forest->graph;
    job_charge(forest->job, 5 * (uint64_t)graph.node_count);
    forest->queued = forest->stamp = 0;
    for (uint32_t node = 0; node < graph.node_count; node++)
        forest->nodes[node] = (Node){.label = UNSEEN, .root = node, .bridge.from = NO_MATE, .base = node};
    for (size_t i = 0; i < forest->removed_count; i++)
        forest->nodes[forest->removed[i]].label = ABSENT;
    for (uint32_t node = 0; node < graph.node_count; node++)
        if (forest->mates[node] == NO_MATE && forest->nodes[node].label != ABSENT)
            make_outer(forest, node);
    size_t flipped = 0;
    for (size_t head = 0; head < forest->queued; head++) {
        uint32_t node = forest->queue[head], degree = digraph_degree(graph, node);
        job_charge(forest->job, 10 + 20 * (uint64_t)degree);
        for (uint32_t i = 0; i < degree && !sits_out(forest, node); i++)
            flipped += follow(forest, (Edge){node, digraph_followers(graph, node)[i]});
    }
    return flipped;
}

// Enlarges the matching of this size in `mates` until it is a maximum one.
static Matching maximise(Forest forest, size_t size, bool *is_spare) {
    Job *job = forest.job;
    size_t count = forest.graph.node_count;
    JobMark mark = job_mark(job);
    forest.nodes = JOB_ARRAY(job, Node, count);
    forest.queue = JOB_ARRAY(job, uint32_t, count);
    forest.pending = buffer_create(job);
    for (size_t flipped; (flipped = grow_forest(&forest)) > 0;)
        size += flipped;
    for (size_t node = 0; node < count; node++)
        is_spare[node] = forest.nodes[node].label == OUTER;
    job_rewind(job, mark);
    return (Matching){forest.graph, size, forest.mates, is_spare};
}

// The room counts as filled only at the end, since the job may be stopped on the way.
Matching matching_kept(Job *job, Digraph graph, Buffer *room) {
    if (room->size == 0) {
        size_t count = graph.node_count, size = sizeof(Matching) + count * (sizeof(uint32_t) + sizeof(bool));
        buffer_reserve(room, size);
        Matching *kept = BUFFER_ITEMS(room, Matching);
        uint32_t *mates = memset(kept + 1, UINT8_MAX, count * sizeof *mates);
        *kept = maximise((Forest){job, graph, .mates = mates}, 0, (bool *)(mates + count));
        room->size = size;
    }
    return *BUFFER_ITEMS(room, Matching);
}

Matching matching_without(Job *job, Matching whole, const uint32_t *removed, size_t count) {
    uint32_t *mates = job_copy(job, whole.mates, whole.graph.node_count, sizeof *mates);
    for (const uint32_t *node = removed; node < removed + count; node++) {
        if (mates[*node] == NO_MATE)
            continue;
        mates[mates[*node]] = NO_MATE;
        mates[*node] = NO_MATE;
        whole.size--;
    }
    return maximise((Forest){job, whole.graph, removed, count, mates}, whole.size,
                    JOB_ARRAY(job, bool, whole.graph.node_count));
}
