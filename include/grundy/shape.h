// Declarations of what a field may hold. They drive the reading of requests, /games and openapi.yaml.
#pragma once

#include "grundy/datum.h"

// The forms that a shape accepts, and the Datum that each is read into.
enum {
    SHAPE_FLAG = 1 << 0,
    SHAPE_INTEGER = 1 << 1, // also from a string, unless the shape takes text or keywords
    SHAPE_TEXT = 1 << 2,    // as written
    SHAPE_KEYWORD = 1 << 3, // a text: the matching entry of `keywords`
    SHAPE_LIST = 1 << 4,    // of `item`
    SHAPE_RECORD = 1 << 5,  // of those `fields` that are present
    SHAPE_MAP = 1 << 6,     // a record of `item` under names of the caller's choice
    SHAPE_NULL = 1 << 7,    // only in answers
};

typedef struct Shape {
    unsigned forms;
    const char *name;     // optional: what openapi.yaml calls it
    const char *expected; // for errors: "a list of heap sizes"

    int64_t least; // of an integer; INT64_MIN for any, unless there is a `most`
    int64_t most;  // 0 for any

    size_t min_items, max_items; // a list outside these is malformed; max_items 0 for any
    size_t limit;                // a longer list or map is too large; 0 for no limit of its own
    bool is_unordered; // the list is a set of numbers, or of lists of them, and is sorted as it is read
    const struct Shape *item;

    const struct Field *fields;  // ends with a NULL name
    const char *const *keywords; // ends with NULL
} Shape;

typedef struct Field {
    const char *name; // in lower case
    const Shape *shape;
    bool required;
    const char *summary;
    // A position field that lays out the board. `compile` reads it, and a piece says what is left of it.
    bool is_board;
    // For a rule field that defines what the others name, and that a batch may leave to its entries: raises
    // those faults of the other `fields` that no value of this one could mend.
    void (*check_others)(Job *job, Datum fields);
} Field;

enum { MAX_LIST_ITEMS = 1000000 }; // heaps, steps, tokens or pieces in one list

extern const Shape shape_flag, shape_natural, shape_positive, shape_naturals, shape_pair, shape_modulus;
// For answers.
extern const Shape shape_text, shape_count, shape_counts, shape_natural_or_null;

#define SHAPE_LIST_OF(item_shape) (&(const Shape){.forms = SHAPE_LIST, .item = (item_shape)})
#define SHAPE_LIST_OR_NULL(item_shape) \
    (&(const Shape){.forms = SHAPE_LIST | SHAPE_NULL, .item = (item_shape)})
#define SHAPE_ONE_OF(...) \
    (&(const Shape){.forms = SHAPE_KEYWORD, .keywords = (const char *const[]){__VA_ARGS__, NULL}})
// For answers: a schema that openapi.yaml has from elsewhere.
#define SHAPE_NAMED(schema) (&(const Shape){.name = (schema)})
