// What the files that guess and verify a quotient share.
//
// Positions are ordered by their largest heaps, then their next largest, and so on. Every move goes down in
// this order, and adding the same heaps to two positions keeps it.
#pragma once

#include "grundy/buffer.h"
#include "grundy/quotient.h"

// A guess is right only up to its least mistake, and what it makes of the rest can double its order.
enum { MAX_GUESS_ORDER = 2 * MAX_QUOTIENT_ORDER };

// Makes the buffer `count` uninitialised items.
static inline void *buffer_refill(Buffer *buffer, size_t count, size_t size) {
    buffer->size = 0;
    return buffer_extend(buffer, count * size);
}

// ---- study.c

// One game's heaps being worked on, and the effort spent on them.
typedef struct {
    Job *job;
    const Rules *rules;
    uint64_t effort, effort_limit;
    bool is_out_of_reach; // no effort would have finished the heap
} Study;

// Both fail as too large.
_Noreturn void study_give_up(Study *study);
_Noreturn void study_exhaust(Study *study);

// The charges must depend on nothing but the game and the heap at hand, since effort decides answers.
static inline void study_charge(Study *study, uint64_t work) {
    job_charge(study->job, work);
    study->effort += work;
    if (study->effort > study->effort_limit)
        study_exhaust(study);
}

// Visits the heaps that each move from `heap` leaves. They are all smaller, and 0 stands for no heap.
void study_visit_options(Study *study, size_t heap, void (*visit)(void *context, Pieces left), void *context);

// A position in a list that starts with the empty one: an earlier position, and a heap as large as any in it.
typedef struct {
    uint32_t rest, heap;
} Link;

// A position's heaps, the largest first.
typedef struct {
    uint32_t *heaps;
    size_t count;
} Heaps;

// The position `links[rest]` with one more heap of any size.
Heaps heaps_joined(Job *job, const Link *links, size_t rest, uint32_t heap);
bool heaps_precede(Heaps first, Heaps second);

// A monoid that may be the quotient, with the least position of each element. It lives as a Buffer does.
typedef struct {
    Buffer *product, *losing, *elements, *least;
} Guess;

Guess guess_create(Job *job);
// Valid until the guess changes.
Quotient guess_quotient(const Guess *guess);

// ---- enlarge.c. The guesses that these make are reduced, and may be the ones that they start from.

// The quotient of the heaps below `heap_count`, from that of at least as many.
void guess_fewer_heaps(Study *study, Quotient quotient, size_t heap_count, Guess *guess);
// A first guess at the quotient with one more heap, which must have a move.
void guess_next_heap(Study *study, Quotient quotient, Guess *guess);
// Makes the guess right for the least position that it gets wrong, and keeps it right for all before that.
void guess_correct(Study *study, Guess *guess, Heaps mistake);

// ---- reduce.c

// A commutative monoid that heaps generate, whose states are numbered in the order of their least positions.
typedef struct {
    size_t size, heap_count;
    const Link *least;
    const bool *losing;
    const uint32_t *states; // of single heaps
    // For each heap that is in some least position, what adding it does to each state; else NULL.
    const uint32_t *const *actions;
} Machine;

size_t machine_order(Study *study, const Machine *machine);
// Merges the states that no further heaps can tell apart.
void machine_reduce(Study *study, const Machine *machine, Guess *guess);

// ---- verify.c

// Holds a guess to the rules of the game, for all positions at once. It lives as a Buffer does.
typedef struct Verifier Verifier;

Verifier *verifier_create(Study *study);
// Starts afresh on all the guess's heaps. False if it is wrong, with the least position that shows it.
bool verifier_check(Verifier *verifier, const Guess *guess, Heaps *mistake);
// Adds the next heap to the guess just verified, if one of its elements serves.
bool verifier_extend(Verifier *verifier, Guess *guess);
