// Declarations of what a field may hold. They drive the reading of requests and the schemas in /games.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The forms that a shape accepts, and the Datum that each is read into.
enum {
    SHAPE_FLAG = 1 << 0,
    SHAPE_INTEGER = 1 << 1, // also from a string, unless the shape takes text or keywords
    SHAPE_TEXT = 1 << 2,    // as written
    SHAPE_KEYWORD = 1 << 3, // a text: the matching entry of `keywords`
    SHAPE_LIST = 1 << 4,    // of `item`
    SHAPE_RECORD = 1 << 5,  // of those `fields` that are present
    SHAPE_MAP = 1 << 6,     // a record of `item` under names of the caller's choice
};

typedef struct Shape {
    unsigned forms;
    const char *expected; // for errors: "a list of heap sizes"

    int64_t least; // of an integer; INT64_MIN for any
    int64_t most;  // 0 for any

    size_t min_items, max_items; // a list outside these is malformed; max_items 0 for any
    size_t limit;                // a longer list is too large; 0 for no limit of its own
    const struct Shape *item;

    const struct Field *fields;  // ends with a NULL name
    const char *const *keywords; // ends with NULL
} Shape;

typedef struct Field {
    const char *name; // in lower case
    const Shape *shape;
    bool required;
    const char *summary;
} Field;

enum { MAX_COMPONENTS = 1000000 }; // heaps, steps, tokens, edges or pieces in one list

extern const Shape shape_flag, shape_natural, shape_positive, shape_naturals, shape_pair;
