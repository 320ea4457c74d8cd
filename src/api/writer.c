#include "writer.h"

#include "grundy/api.h"

#include <utf8proc.h>

void writer_admit(Job *job, size_t size) {
    if (size > MAX_ANSWER_SIZE)
        job_fail(job,
                 (Fault){.code = ERROR_TOO_LARGE,
                         .reason = "answer_size",
                         .scope = SCOPE_REQUEST,
                         .limit = MAX_ANSWER_SIZE},
                 "The answer would be larger than the limit of %d MiB. Ask for it in parts.",
                 MAX_ANSWER_SIZE >> 20);
}

static void append_char(Buffer *text, char character) {
    *BUFFER_PUSH(text, char) = character;
}

static void begin_item(Writer *writer) {
    if (writer->after_item)
        append_char(writer->text, ',');
    writer->after_item = true;
}

void write_open(Writer *writer, char bracket) {
    begin_item(writer);
    append_char(writer->text, bracket);
    writer->after_item = false;
}

void write_close(Writer *writer, char bracket) {
    append_char(writer->text, bracket);
    writer->after_item = true;
}

void write_json(Writer *writer, const char *json, size_t size) {
    writer_admit(writer->text->job, writer->text->size + size);
    begin_item(writer);
    buffer_append(writer->text, json, size);
}

void append_int(Buffer *text, Int n) {
    if (n.big || n.word < 0) {
        JobMark mark = job_mark(text->job);
        const char *digits = int_text(text->job, n);
        buffer_append(text, digits, strlen(digits));
        job_rewind(text->job, mark);
        return;
    }
    size_t length = 1;
    for (uint64_t rest = (uint64_t)n.word; rest >= 10; rest /= 10)
        length++;
    char *digits = buffer_extend(text, length);
    for (uint64_t rest = (uint64_t)n.word; length > 0; rest /= 10)
        digits[--length] = (char)('0' + rest % 10);
}

char *json_quote(char *out, const char *text) {
    *out++ = '"';
    for (const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)text; *at;) {
        utf8proc_int32_t character = *at;
        utf8proc_ssize_t size = *at < 0x80 ? 1 : utf8proc_iterate(at, -1, &character);
        if (size < 0) {
            out = stpcpy(out, "\\ufffd");
        } else if (character < ' ') {
            out = stpcpy(out, character < 16 ? "\\u000" : "\\u001");
            *out++ = "0123456789abcdef"[character % 16];
        } else {
            if (character == '"' || character == '\\')
                *out++ = '\\';
            for (utf8proc_ssize_t i = 0; i < size; i++)
                *out++ = (char)at[i];
        }
        at += size < 0 ? 1 : size;
    }
    *out++ = '"';
    return out;
}

static void append_string(Buffer *text, const char *string) {
    size_t length = 0, escapes = 0;
    for (unsigned char byte; (byte = (unsigned char)string[length]); length++)
        escapes += byte < ' ' || byte >= 0x80 || byte == '"' || byte == '\\';
    job_charge(text->job, length);
    char *out = buffer_extend(text, length + 5 * escapes + 2);
    if (escapes > 0) {
        text->size = (size_t)(json_quote(out, string) - text->data);
        return;
    }
    out[0] = out[length + 1] = '"';
    memcpy(out + 1, string, length);
}

static void append_json_int(Buffer *text, Int n) {
    bool quoted = n.big || n.word > MAX_JSON_INTEGER || n.word < -MAX_JSON_INTEGER;
    if (quoted)
        append_char(text, '"');
    append_int(text, n);
    if (quoted)
        append_char(text, '"');
}

static void write_contents(Writer *writer, Datum datum) {
    bool is_list = datum.kind == DATUM_LIST;
    write_open(writer, is_list ? '[' : '{');
    for (size_t i = 0; i < datum.count; i++) {
        if (is_list)
            write_datum(writer, datum.items[i]);
        else
            write_field(writer, datum.members[i].name, datum.members[i].value);
    }
    write_close(writer, is_list ? ']' : '}');
}

void write_datum(Writer *writer, Datum datum) {
    Buffer *text = writer->text;
    job_charge(text->job, 15);
    if (text->size > MAX_ANSWER_SIZE)
        writer_admit(text->job, text->size);
    if (datum.kind == DATUM_LIST || datum.kind == DATUM_RECORD) {
        write_contents(writer, datum);
        return;
    }
    begin_item(writer);
    if (datum_is_int(datum)) {
        append_json_int(text, datum_as_int(datum));
    } else if (datum.kind == DATUM_TEXT) {
        append_string(text, datum.text);
    } else {
        const char *word = datum.kind == DATUM_NULL ? "null" : datum.flag ? "true" : "false";
        buffer_append(text, word, strlen(word));
    }
}
