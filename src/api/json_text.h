// From the bytes of a body to a tree of JSON values.
#pragma once

#include "grundy/buffer.h"
#include "grundy/text.h"

#include <cJSON.h>

enum { MAX_JSON_VALUES = 8000000, MAX_JSON_DEPTH = 32 };

typedef struct {
    const char *start, *end;
} Span;

// Routes cJSON's allocations to the job that is parsing.
void json_init(void);

// cJSON would round numbers to doubles, so each is a raw item, which holds its text. So is a list of numbers
// alone, without its spaces: a node for each would take many times the memory of the body.
typedef struct {
    const cJSON *object;
    Buffer *memory; // holds all of the tree: release it once the tree is read
} JsonTree;

JsonTree json_parse(Job *job, const char *body, size_t size);

static inline bool json_is_number(const cJSON *json) {
    return json->type == cJSON_Raw && json->valuestring[0] != '[';
}

// A list of one or more numbers and nothing else. It has no children.
static inline bool json_is_numbers(const cJSON *json) {
    return json->type == cJSON_Raw && json->valuestring[0] == '[';
}

static inline bool json_is_list(const cJSON *json) {
    return json->type == cJSON_Array || json_is_numbers(json);
}

// Of an object, or a list of either kind.
size_t json_length(const cJSON *container);

// ---- The steps of json_parse

// The body as UTF-8 without a byte-order mark.
Span json_decode(Job *job, const char *body, size_t size);

// What cJSON is given: the text with quotes around all that is to be a raw item.
typedef struct {
    Buffer *text;
    Buffer *is_raw;   // a bool for each string that is a value, in order
    size_t tree_size; // enough for cJSON's nodes and strings
} Outline;

// The room that a node or a string takes in the tree's memory.
static inline size_t json_block_size(size_t size) {
    return (size + alignof(cJSON) - 1) / alignof(cJSON) * alignof(cJSON);
}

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
