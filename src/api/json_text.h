// From the bytes of a body to a tree of JSON values.
#pragma once

#include "grundy/buffer.h"

#include <cJSON.h>

enum { MAX_JSON_VALUES = 4000000, MAX_JSON_DEPTH = 32 };

typedef struct {
    const char *start, *end;
} Span;

// Routes cJSON's allocations to the job that is parsing.
void json_init(void);

// The body's one object, in the job's memory. A number's `valuestring` points at its literal, which does not
// end in NUL; its `valuedouble` means nothing.
const cJSON *json_parse(Job *job, const char *body, size_t size);

// ---- The steps of json_parse

// The body as UTF-8 without a byte-order mark.
Span json_decode(Job *job, const char *body, size_t size);

// Checks that the text is exactly one object by RFC 8259 and within the limits. Appends to `numbers` the
// offset of each number literal, as a uint32_t.
void json_scan(Job *job, Span text, Buffer *numbers);

// Fails as bad JSON, giving the line and column of `at`.
_Noreturn void json_refuse(Job *job, Span text, const char *at, const char *reason, const char *cause);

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

static inline bool json_is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool json_in_number(char character) {
    return json_is_digit(character) || character == '-' || character == '+' || character == '.' ||
           character == 'e' || character == 'E';
}
