// Finding the splits of a total whose parts have the right labels, at any size where the labels repeat.
#pragma once

#include "grundy/ranks.h"
#include "grundy/sequence.h"

// What a move must leave. Each heap has a label, and a heap that is missing or empty has the label 0.
typedef struct {
    const SequenceTable *table; // of labels
    uint16_t target;            // for the XOR of the labels
    // Optional: decides in place of the XOR.
    bool (*accepts)(const void *context, uint16_t smallest, uint16_t middle, uint16_t largest);
    const void *context;
} Aim;

static inline bool aim_is_hit(const Aim *aim, uint16_t smallest, uint16_t middle, uint16_t largest) {
    return aim->accepts ? aim->accepts(aim->context, smallest, middle, largest)
                        : (smallest ^ middle ^ largest) == aim->target;
}

// Each adds the ranks of the hits among the splits of `total`, of which the first has the rank `first_rank`.

// Looks at the first `count` splits in two, and stores each hit up to the end of the first period.
void splits_list_pairs(Job *job, const Aim *aim, Int total, Int count, Int first_rank, Ranks *ranks);
// These two only count the hits, and find each again when it is asked for. So the aim, with all that it
// points to, must outlive the ranks.
void splits_add_pairs(Job *job, const Aim *aim, Int total, Int first_rank, Ranks *ranks);
void splits_add_triples(Job *job, const Aim *aim, Int total, Int first_rank, Ranks *ranks);
