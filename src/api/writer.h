// Writing an answer as it is computed. cJSON would hold a node for every number, and round the large ones.
#pragma once

#include "grundy/buffer.h"
#include "grundy/datum.h"

// JavaScript reads integers exactly up to here; larger ones are written as strings.
#define MAX_JSON_INTEGER (((int64_t)1 << 53) - 1)

typedef struct {
    Buffer *text;
    bool after_item; // so the next one needs a comma
} Writer;

static inline Writer writer_create(Job *job) {
    enum { USUAL_ANSWER = 512 };
    Writer writer = {.text = buffer_create(job)};
    buffer_reserve(writer.text, USUAL_ANSWER);
    return writer;
}

// Fails if an answer of this size is past the limit.
void writer_admit(Job *job, size_t size);

// `bracket` is one of [ ] { }.
void write_open(Writer *writer, char bracket);
void write_close(Writer *writer, char bracket);
// `name` must need no escaping. Inline, so that a literal's length is known when compiling.
static inline void write_name(Writer *writer, const char *name) {
    size_t length = strlen(name);
    char *out = buffer_extend(writer->text, writer->after_item + length + 3);
    *out = ',';
    out += writer->after_item;
    *out = '"';
    memcpy(mempcpy(out + 1, name, length), "\":", 2); // NOLINT(bugprone-not-null-terminated-result)
    writer->after_item = false;
}

void write_datum(Writer *writer, Datum datum);
// A value that is JSON already.
void write_json(Writer *writer, const char *json, size_t size);

static inline void write_field(Writer *writer, const char *name, Datum value) {
    write_name(writer, name);
    write_datum(writer, value);
}

// Decimal digits alone, as CSV needs them.
void append_int(Buffer *text, Int n);
// The text as a JSON string, with invalid UTF-8 replaced. Takes up to 6 bytes a byte, and 2. Returns its end.
char *json_quote(char *out, const char *text);
