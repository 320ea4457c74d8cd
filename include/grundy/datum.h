// Plain data: what games read their fields from, and describe moves and reasoning in, without knowing JSON.
#pragma once

#include "grundy/int.h"

typedef enum {
    DATUM_NULL, // also an absent field
    DATUM_FLAG,
    DATUM_WORD, // DATUM_WORD and DATUM_BIG are the two halves of Int, apart so that a Datum is 16 bytes
    DATUM_BIG,
    DATUM_TEXT,
    DATUM_LIST,
    DATUM_RECORD,
} DatumKind;

typedef struct Datum {
    DatumKind kind;
    uint32_t count; // of items or members
    union {
        bool flag;
        int64_t word;
        mpz_srcptr big;
        const char *text;
        struct Datum *items;
        struct Member *members;
    };
} Datum;

typedef struct Member {
    const char *name;
    Datum value;
} Member;

static inline Datum datum_null(void) {
    return (Datum){.kind = DATUM_NULL};
}

static inline Datum datum_flag(bool flag) {
    return (Datum){.kind = DATUM_FLAG, .flag = flag};
}

static inline Datum datum_word(int64_t word) {
    return (Datum){.kind = DATUM_WORD, .word = word};
}

static inline Datum datum_size(size_t size) {
    return datum_word((int64_t)size);
}

static inline Datum datum_int(Int n) {
    return n.big ? (Datum){.kind = DATUM_BIG, .big = n.big} : datum_word(n.word);
}

static inline Datum datum_text(const char *text) {
    return (Datum){.kind = DATUM_TEXT, .text = text};
}

static inline bool datum_is_int(Datum datum) {
    return datum.kind == DATUM_WORD || datum.kind == DATUM_BIG;
}

static inline Int datum_as_int(Datum datum) {
    return datum.kind == DATUM_BIG ? (Int){.big = datum.big} : int_of(datum.word);
}

// Whether two lists, or nulls, are one and the same in memory.
static inline bool datum_is_same_list(Datum a, Datum b) {
    return a.count == b.count && (a.count == 0 || a.items == b.items);
}

// A list of nulls, for the caller to fill.
Datum datum_list(Job *job, size_t count);
Datum datum_ints(Job *job, const Int *numbers, size_t count);
Int *datum_as_ints(Job *job, Datum list);

Datum datum_record(Job *job, const Member *members, size_t count);
// RECORD(job, {"take", datum_int(take)}, {"leaves", leaves})
#define RECORD(job, ...) \
    datum_record(job, (const Member[]){__VA_ARGS__}, sizeof((const Member[]){__VA_ARGS__}) / sizeof(Member))
// The members of `first`, then those of `second`. Either may be null.
Datum datum_join(Job *job, Datum first, Datum second);
// The first member of this name. Null if the record has no such member, or is null itself.
Datum datum_get(Datum record, const char *name);

// For qsort over integers and lists of them. Lists compare from their first items, and follow the integers.
int datum_order(const void *a, const void *b);

// An integer or a text as the name of something: 1, "1" and " 1 " give one string (see text_canonical).
const char *datum_name(Job *job, Datum datum);
// For sentences: much as JSON would write it, cut short if it is long.
const char *datum_brief(Job *job, Datum datum);
// text_contrast for two names. Empty unless both are texts.
const char *datum_contrast(Job *job, Datum given, Datum known);
