// Hopcroft's minimisation, in time n log n however long the words are that tell nodes apart.
//
// Nodes start in three blocks: those from which no word is accepted, those that accept, and the rest. A block
// is split when a digit leads only some of its nodes into another block, the splitter. When no splitter is
// left, two nodes share a block exactly if they accept the same words. Levels need no care, since live nodes
// of different levels accept words of different lengths.
//
// Not every block need be a splitter. Edges that enter no other block enter the dead one, and edges that
// enter a former splitter but not one half of it enter the other half. So of two halves only the smaller is
// added.
#include "nodes.h"

typedef struct {
    uint32_t begin, marked_end, end; // in `members`
} Block;

typedef struct {
    uint32_t block, index; // the block is DEAD, or has the node at members[index]
} Home;

typedef struct {
    Foundry *foundry;
    Draft draft;
    unsigned radix;
    uint32_t *first_source, *sources; // of the edges into a node by a digit, at node × radix + digit
    uint32_t *members;
    Home *homes;
    Block *blocks;
    uint32_t *splitters, *gathered, *touched;
    uint32_t block_count, splitter_count;
} Partition;

static void reverse_edges(Partition *p) {
    size_t radix = p->radix, edges = p->draft.count * radix;
    const uint32_t *next = p->draft.next;
    uint32_t *first = p->first_source = JOB_ZEROS(p->foundry->job, uint32_t, edges + 1);
    for (size_t node = START; node < p->draft.count; node++)
        for (size_t digit = 0; digit < radix; digit++)
            first[next[node * radix + digit] * radix + digit] += next[node * radix + digit] != DEAD;
    for (size_t i = 0; i < edges; i++)
        first[i + 1] += first[i];
    p->sources = JOB_ARRAY(p->foundry->job, uint32_t, first[edges]);
    for (uint32_t node = START; node < p->draft.count; node++)
        for (size_t digit = 0; digit < radix; digit++)
            if (next[node * radix + digit] != DEAD)
                p->sources[--first[next[node * radix + digit] * radix + digit]] = node;
}

static void add_block(Partition *p, uint32_t begin, uint32_t end) {
    for (uint32_t i = begin; i < end; i++)
        p->homes[p->members[i]] = (Home){p->block_count, i};
    p->blocks[p->block_count] = (Block){begin, begin, end};
    p->splitters[p->splitter_count++] = p->block_count++;
}

// Goes back from the accepting nodes. All that this does not reach stay in the dead block.
static void start_blocks(Partition *p) {
    uint32_t count = 0;
    for (uint32_t node = START; node < p->draft.count; node++)
        if (p->draft.accepts[node]) {
            p->members[count++] = node;
            p->homes[node].block = START;
        }
    uint32_t accepting = count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *first = p->first_source + (size_t)p->members[i] * p->radix;
        for (uint32_t edge = first[0]; edge < first[p->radix]; edge++)
            if (p->homes[p->sources[edge]].block == DEAD) {
                p->members[count++] = p->sources[edge];
                p->homes[p->sources[edge]].block = START;
            }
    }
    if (count > accepting)
        add_block(p, accepting, count);
    if (accepting > 0)
        add_block(p, 0, accepting);
}

// Parts the first `count` gathered nodes, which are distinct, from the others of their blocks.
static void split_blocks(Partition *p, uint32_t count) {
    uint32_t touched = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t node = p->gathered[i];
        Home home = p->homes[node];
        Block *block = &p->blocks[home.block];
        if (block->end - block->begin == 1)
            continue;
        if (block->marked_end == block->begin)
            p->touched[touched++] = home.block;
        uint32_t front = block->marked_end++, other = p->members[front];
        p->members[home.index] = other;
        p->homes[other].index = home.index;
        p->members[front] = node;
        p->homes[node].index = front;
    }
    for (uint32_t i = 0; i < touched; i++) {
        Block *block = &p->blocks[p->touched[i]], old = *block;
        if (old.marked_end == old.end) {
            block->marked_end = old.begin;
        } else if (old.marked_end - old.begin <= old.end - old.marked_end) {
            block->begin = old.marked_end;
            add_block(p, old.begin, old.marked_end);
        } else {
            *block = (Block){old.begin, old.begin, old.marked_end};
            add_block(p, old.marked_end, old.end);
        }
    }
}

static void refine(Partition *p) {
    while (p->splitter_count > 0) {
        // Should the splitter itself be split, its nodes stay within this range.
        Block splitter = p->blocks[p->splitters[--p->splitter_count]];
        for (unsigned digit = 0; digit < p->radix; digit++) {
            uint32_t count = 0;
            for (uint32_t i = splitter.begin; i < splitter.end; i++) {
                const uint32_t *first = p->first_source + (size_t)p->members[i] * p->radix + digit;
                for (uint32_t edge = first[0]; edge < first[1]; edge++)
                    p->gathered[count++] = p->sources[edge];
            }
            foundry_charge(p->foundry, 4 * (splitter.end - splitter.begin) + 8 * count);
            split_blocks(p, count);
        }
    }
}

// The edges of any one of a live block's nodes.
static const uint32_t *block_edges(const Partition *p, uint32_t block) {
    return p->draft.next + (size_t)p->members[p->blocks[block].begin] * p->radix;
}

// Numbers the blocks by level, and breadth first within each, which depends on the accepted words alone.
static const Automaton *write_automaton(const Partition *p) {
    Job *job = p->foundry->job;
    unsigned levels = tracks_levels(p->draft.tracks);
    uint32_t *queue = JOB_ARRAY(job, uint32_t, p->block_count), count = 0;
    uint32_t *numbers = JOB_ZEROS(job, uint32_t, p->block_count); // from 1 within a level, at first
    uint8_t *level_of = JOB_ZEROS(job, uint8_t, p->block_count);
    uint32_t sizes[MAX_LEVELS] = {0};
    if (p->homes[START].block != DEAD)
        numbers[queue[count++] = p->homes[START].block] = ++sizes[0];
    for (uint32_t i = 0; i < count; i++) {
        uint8_t level = level_of[queue[i]] + 1U < levels ? level_of[queue[i]] + 1 : 0;
        for (unsigned digit = 0; digit < p->radix; digit++) {
            uint32_t to = p->homes[block_edges(p, queue[i])[digit]].block;
            if (to != DEAD && numbers[to] == 0) {
                numbers[queue[count++] = to] = ++sizes[level];
                level_of[to] = level;
            }
        }
    }

    Automaton *a = job_alloc_zeroed(job, 1, nodes_size(START + count, p->radix));
    a->tracks = p->draft.tracks;
    a->numeration = p->foundry->numeration;
    a->radix = (uint8_t)p->radix;
    a->levels = (uint8_t)levels;
    a->count = START + count;
    a->first[0] = START;
    for (unsigned level = 0; level < levels; level++)
        a->first[level + 1] = a->first[level] + sizes[level];
    for (uint32_t i = 0; i < count; i++)
        numbers[queue[i]] += a->first[level_of[queue[i]]] - 1;
    bool *accepts = (bool *)(a->next + (size_t)a->count * a->radix);
    for (uint32_t i = 0; i < count; i++) {
        size_t node = numbers[queue[i]];
        accepts[node] = p->draft.accepts[p->members[p->blocks[queue[i]].begin]];
        for (unsigned digit = 0; digit < a->radix; digit++)
            a->next[node * a->radix + digit] = numbers[p->homes[block_edges(p, queue[i])[digit]].block];
    }
    return a;
}

const Automaton *draft_minimise(Foundry *foundry, Draft draft) {
    Job *job = foundry->job;
    unsigned radix = numeration_radix(foundry->numeration);
    foundry_charge(foundry, 500 + (uint64_t)15 * draft.count * radix);
    Partition p = {.foundry = foundry,
                   .draft = draft,
                   .radix = radix,
                   .members = JOB_ARRAY(job, uint32_t, draft.count),
                   .homes = JOB_ZEROS(job, Home, draft.count),
                   .blocks = JOB_ARRAY(job, Block, draft.count),
                   .splitters = JOB_ARRAY(job, uint32_t, draft.count),
                   .gathered = JOB_ARRAY(job, uint32_t, draft.count),
                   .touched = JOB_ARRAY(job, uint32_t, draft.count),
                   .block_count = START};
    reverse_edges(&p);
    start_blocks(&p);
    refine(&p);
    return write_automaton(&p);
}
