// The options that a code's repeating digits give, for the dense kernel.
#pragma once

#include "octal.h"

#include "grundy/buffer.h"

// A class is a remainder modulo the length of the cycle. In each list the class changes fastest.
typedef struct {
    const OctalCode *code;
    const uint16_t *values;
    bool splits;        // some repeating digit leaves two heaps or three
    size_t totals;      // those below this have been added
    size_t bound;       // on values and their XORs
    Buffer *singles;    // words of the values of heaps, by the heap's class
    Buffer *pairs;      // words of the XORs of two heaps, by their total's class
    Buffer *pair_total; // uint32_t: the least total behind each of those, or 0
    Buffer *reached;    // words of the options found so far, by the class of the heap that moves
} Cycle;

Cycle *cycle_create(Job *job, const OctalCode *code, const uint16_t *values);
// `bound` is whole words, and only grows.
void cycle_widen(Cycle *cycle, size_t bound);
// Takes in the next total, with the set of the XORs of its splits in two.
void cycle_add_total(Job *job, Cycle *cycle, const uint64_t *pairs, size_t pair_bound);

// These two need just the totals that repeating takes can leave of `heap` to have been added.
// Adds the options that earlier heaps have shown.
void cycle_add_options(const Cycle *cycle, size_t heap, uint64_t *options);
// Whether a repeating take reaches the value by leaving at least one heap.
bool cycle_reaches(Job *job, Cycle *cycle, size_t heap, size_t value);
