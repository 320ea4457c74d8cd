#include "input.h"

#include "grundy/api.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CAPACITY = MAX_BODY_SIZE + 1, UTF16_MARK_SIZE = 2 };

static bool fail_to_read(Input *input) {
    input->has_failed = true;
    return report_failure("cannot read %s: %s", input->name, strerror(errno));
}

bool input_open(Input *input, const char *argument, bool by_lines) {
    *input = (Input){.file = stdin, .name = "standard input", .by_lines = by_lines};
    if (!argument || strcmp(argument, "-") == 0 || strcmp(argument, "@-") == 0) {
        if (isatty(STDIN_FILENO))
            report_failure("type %s, and then Ctrl-D", by_lines ? "a request on each line" : "the request");
    } else if (*argument == '@') {
        input->name = argument + 1;
        input->file = fopen(input->name, "re");
    } else {
        input->name = "the body";
        input->file = fmemopen((char *)argument, strlen(argument), "r");
    }
    // Only the pages that a body fills take memory.
    input->bytes = input->file ? malloc(CAPACITY) : NULL;
    return input->bytes || fail_to_read(input);
}

static int read_byte(Input *input) {
    int byte = getc_unlocked(input->file);
    if (byte != EOF && input->size < CAPACITY)
        input->bytes[input->size++] = (char)byte;
    return byte;
}

// A byte, or two in UTF-16.
static int read_unit(Input *input) {
    int first = read_byte(input);
    if (!input->is_utf16 || first == EOF)
        return first;
    int second = read_byte(input);
    return second == EOF ? first : input->bytes[0] == '\xFF' ? second << 8 | first : first << 8 | second;
}

static bool holds_only(const Input *input, const char *mark) {
    return input->size == strlen(mark) && memcmp(input->bytes, mark, input->size) == 0;
}

// False for a blank line. The byte-order mark of UTF-16 stays in front of every line, for the API to see.
static bool read_line(Input *input) {
    input->size = input->is_utf16 ? UTF16_MARK_SIZE : 0;
    bool has_text = false;
    int unit;
    while ((unit = read_unit(input)) != EOF && unit != '\n') {
        bool is_utf16_mark = holds_only(input, "\xFF\xFE") || holds_only(input, "\xFE\xFF");
        input->is_utf16 |= is_utf16_mark;
        has_text |= unit != ' ' && unit != '\t' && unit != '\r';
        has_text &= !is_utf16_mark && !holds_only(input, "\xEF\xBB\xBF");
    }
    input->has_ended = unit == EOF;
    if (!input->has_ended && input->size < CAPACITY) // the line's end is no part of it
        input->size -= input->is_utf16 ? 2 : 1;
    return has_text;
}

static void read_whole(Input *input) {
    input->size = fread(input->bytes, 1, CAPACITY, input->file);
    input->has_ended = true;
}

bool input_next(Input *input, Body *body) {
    bool has_body = false;
    while (!has_body && !input->has_ended) {
        if (!input->by_lines)
            read_whole(input);
        has_body = !input->by_lines || read_line(input);
    }
    *body = (Body){input->bytes, input->size};
    return ferror(input->file) ? fail_to_read(input) : has_body;
}

void input_close(Input *input) {
    fclose(input->file);
    free(input->bytes);
}
