// From a rule to an automaton: a node for each thing that the rule can remember, found breadth first.
#include "slots.h"

typedef struct {
    Memo memo;
    // Bit l says that level l last read Ostrowski's greatest digit, so that only a 0 is greedy there next.
    // Above those bits is the node's own level.
    uint64_t place;
} Key;

enum { LEVEL_SHIFT = 56 };
_Static_assert((int)MAX_LEVELS <= LEVEL_SHIFT, "a key has a bit for each level");

typedef struct {
    Slots slots;
    Buffer *keys; // of each node
    Key sought;
} Nodes;

static bool is_sought(void *context, uint32_t node) {
    const Nodes *nodes = context;
    const Key *key = BUFFER_ITEMS(nodes->keys, Key) + node, *sought = &nodes->sought;
    return key->memo.u == sought->memo.u && key->memo.v == sought->memo.v && key->place == sought->place;
}

ALWAYS_INLINE uint32_t node_for(Nodes *nodes, Key key) {
    uint32_t fresh = (uint32_t)nodes->slots.count + START;
    uint64_t hash = slots_mix(slots_mix(slots_mix(key.place) + (uint64_t)key.memo.u) + (uint64_t)key.memo.v);
    nodes->sought = key;
    uint32_t node = slots_number(&nodes->slots, hash, fresh, is_sought, nodes);
    if (node == fresh) {
        if (fresh > AUTOMATON_MAX_NODES)
            foundry_fail_states(nodes->slots.foundry);
        *BUFFER_PUSH(nodes->keys, Key) = key;
    }
    return node;
}

const Automaton *machine_build(Foundry *foundry, Machine machine) {
    Job *job = foundry->job;
    JobMark mark = job_mark(job);
    unsigned radix = numeration_radix(foundry->numeration), levels = tracks_levels(machine.tracks);
    uint64_t checked =
        foundry->numeration.is_ostrowski ? tracks_as_levels(machine.tracks, machine.unchecked) : 0;
    Buffer *next = buffer_create_sized(job, 2048), *accepts = buffer_create_sized(job, 256);
    Nodes nodes = {slots_create(foundry), buffer_create_sized(job, 2048)};

    *BUFFER_PUSH(nodes.keys, Key) = (Key){0};
    *BUFFER_PUSH(accepts, bool) = false;
    memset(buffer_extend(next, radix * sizeof(uint32_t)), DEAD, radix * sizeof(uint32_t));
    node_for(&nodes, (Key){machine.start});

    uint32_t node = START;
    for (; node < BUFFER_COUNT(nodes.keys, Key); node++) {
        foundry_charge(foundry, 10 * radix);
        Key key = BUFFER_ITEMS(nodes.keys, Key)[node];
        unsigned level = (unsigned)(key.place >> LEVEL_SHIFT);
        uint64_t bit = checked & (uint64_t)1 << level;
        uint64_t place = (key.place & checked & ~bit) | (uint64_t)(level + 1 < levels ? level + 1 : 0)
                                                            << LEVEL_SHIFT;
        *BUFFER_PUSH(accepts, bool) = level == 0 && machine.accepts(machine.context, key.memo);
        uint32_t *edges = buffer_extend(next, radix * sizeof *edges);
        for (unsigned digit = 0; digit < radix; digit++) {
            Key to = {key.memo, digit == radix - 1 ? place | bit : place};
            bool is_greedy = digit == 0 || !(key.place & bit);
            bool goes_on = is_greedy && machine.step(machine.context, &to.memo, level, digit);
            edges[digit] = goes_on ? node_for(&nodes, to) : DEAD;
        }
    }
    buffer_release(nodes.keys);
    buffer_release(nodes.slots.table);
    Draft draft = {machine.tracks, node, BUFFER_ITEMS(next, uint32_t), BUFFER_ITEMS(accepts, bool)};
    return automaton_keep(foundry, mark, draft_minimise(foundry, draft));
}
