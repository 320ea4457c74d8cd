// The set of a subtraction game, in any of the forms that a request may give it.
#pragma once

#include "../heaps.h"

#include "grundy/buffer.h"
#include "grundy/cache.h"
#include "grundy/sequence.h"

typedef struct Set Set;

typedef struct {
    // The member of this rank, in ascending order; false if the set has no more.
    bool (*member)(Job *job, const Set *set, Int rank, Int *member);
    // How many members are at most `bound`.
    Int (*count)(Job *job, const Set *set, Int bound);
    Int (*value)(Job *job, const Set *set, Int heap);
    void (*reaching)(Job *job, const Set *set, Int heap, Int target, Ranks *ranks);
    // For sentences: "the set {2, 3}".
    const char *(*name)(Job *job, const Set *set);
    // A closed form has these two, and the others have a sequence.
    Datum (*explain)(Job *job, const Set *set, Int heap, Int value);
    void (*tally)(Job *job, const Set *set, Int end, ValueSpan *spans);
    Int (*distance)(Job *job, const Rules *rules, Piece heap); // optional
} SetForm;

struct Set {
    Rules base;
    const SetForm *form;
    Theory theory;
    Sequence *sequence;
    Buffer *small_members; // uint32_t: the first members, as far as tables have needed them
    union {
        struct {
            const Int *members; // ascending, distinct
            size_t count;
            size_t small_count; // those within the table limit, of which the sequence is made
        } list;
        struct {
            Int min, max;
        } range;
        Int base_of_powers;
        Lease *primes;
    };
};

// SetForm.count by binary search, which may ask for a member of twice the rank.
Int set_count_by_search(Job *job, const Set *set, Int bound);

void set_from_list(Job *job, Set *set, Datum members);
void set_from_name(Job *job, Set *set, const char *name);
void set_from_range(Job *job, Set *set, Int min, Int max);
void set_from_powers(Job *job, Set *set, Int base);

extern const char *const set_names[];
