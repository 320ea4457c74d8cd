// The table of what searches have found about forms. It lives in the cache, and any number of jobs read and
// write it at once. It may forget a finding, but it compares whole forms, so it never gives another's.
#pragma once

#include "grundy/cache.h"
#include "grundy/game.h"

// Values from here on are found whole, not ruled out one by one.
enum { SMALL_NIMBERS = 16 };

// A form's value with the flag KNOWN_EXACTLY, or else a bit for each small value that it does not have.
typedef uint32_t Knowledge;

enum { KNOWN_EXACTLY = 1 << 23 };

static inline bool knowledge_is_exact(Knowledge knowledge) {
    return knowledge & KNOWN_EXACTLY;
}

static inline uint32_t knowledge_value(Knowledge knowledge) {
    return knowledge - KNOWN_EXACTLY;
}

static inline Knowledge knowledge_joined(Knowledge a, Knowledge b) {
    return knowledge_is_exact(a) ? a : knowledge_is_exact(b) ? b : a | b;
}

// That the value is not this one. Of a large one, nothing can be said.
static inline Knowledge knowledge_against(uint32_t value) {
    return (Knowledge)(value < SMALL_NIMBERS) << value % SMALL_NIMBERS;
}

// Whether it tells if the value is `value`.
static inline bool knowledge_decides(Knowledge knowledge, uint32_t value) {
    return knowledge & (KNOWN_EXACTLY | knowledge_against(value));
}

// One job's view of the table under one name and key, which must outlive it. It lives as a Lease does.
typedef struct Findings Findings;

Findings *findings_open(Job *job, const char *name, const void *key, size_t key_size);
// Makes a new view use the shelves that another has, for a helper of that one's job. The job joins its
// helpers before its shelves change, and only it makes them grow.
void findings_borrow(Findings *findings, const Findings *lender);
uint64_t findings_hash(Packed form);
Knowledge findings_get(Findings *findings, Packed form);
// The same for several forms of a reduction, and quicker than one by one. It allocates nothing from the job,
// and so knows only about forms of a size that findings_get has been asked about. Valid until the next call.
Knowledge *findings_get_all(Findings *findings, const Reduction *reduction, const Form *forms, size_t count);
// `effort` is how many forms were searched for this: where there is no room, the cheapest finding goes.
void findings_put(Findings *findings, Packed form, Knowledge knowledge, uint64_t effort);
