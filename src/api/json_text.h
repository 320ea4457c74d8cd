// From the bytes of a body to a tree of JSON values.
#pragma once

#include "grundy/buffer.h"
#include "grundy/text.h"

#include <cJSON.h>

enum { MAX_JSON_VALUES = 4000000, MAX_JSON_DEPTH = 32 };

typedef struct {
    const char *start, *end;
} Span;

// Routes cJSON's allocations to the job that is parsing.
void json_init(void);

// A number's `valuestring` points at its literal in the body, which does not end in NUL, and its
// `valuedouble` means nothing. A list of numbers alone has no children: `valuestring` points at its text, and
// `valueint` is its length. JsonItems hides that difference.
typedef struct {
    const cJSON *object;
    Buffer
        *memory; // all of the tree, which is several times the size of the body: release it once it is read
} JsonTree;

JsonTree json_parse(Job *job, const char *body, size_t size);

typedef struct {
    const cJSON *next;
    const char *next_number;
    cJSON number;
} JsonItems;

size_t json_length(const cJSON *container);
JsonItems json_items(const cJSON *list);
// NULL after the last. An item is valid until the next call.
const cJSON *json_items_next(JsonItems *items);

// ---- The steps of json_parse

// The body as UTF-8 without a byte-order mark.
Span json_decode(Job *job, const char *body, size_t size);

// A number, a list of numbers alone, or a null.
typedef struct {
    uint32_t offset, length; // where it starts in the text; how many items a list has
} Literal;

// What cJSON is given: the text with null in the place of each literal.
typedef struct {
    Buffer *text, *literals;
    size_t tree_size; // enough for cJSON's nodes and strings
} Outline;

// Checks that the text is exactly one object by RFC 8259, within the limits.
Outline json_scan(Job *job, Span text);

// Fails as bad JSON, giving the line and column of `at`.
_Noreturn void json_refuse(Job *job, Span text, const char *at, const char *reason, const char *cause);

#define JSON_NOT_TEXT "this is not text in UTF-8; save the body as UTF-8, or as UTF-16 with a byte-order mark"

typedef enum {
    EXPECT_OBJECT,
    EXPECT_VALUE,
    EXPECT_NAME,
    EXPECT_COLON,
    EXPECT_COMMA_OR_BRACKET,
    EXPECT_COMMA_OR_BRACE,
    EXPECT_END
} Expectation;

// Fails with the likeliest reason why a person put what is at `at` where something else was expected.
_Noreturn void json_refuse_unexpected(Job *job, Span text, const char *at, Expectation expected);

static inline bool json_is_space(char character) {
    return character <= ' ' &&
           (character == ' ' || character == '\n' || character == '\r' || character == '\t');
}

static inline bool json_in_number(char character) {
    return text_is_digit(character) || character == '-' || character == '+' || character == '.' ||
           character == 'e' || character == 'E';
}
