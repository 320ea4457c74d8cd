// The bodies of requests: from an argument, a file or standard input, whole or one on each line.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *bytes;
    size_t size; // past MAX_BODY_SIZE, the rest has been left out
} Body;

typedef struct {
    FILE *file;
    const char *name;
    char *bytes;
    size_t size;
    bool by_lines, is_utf16, has_ended, has_failed;
} Input;

// `argument` is JSON, "@FILE", or for standard input NULL, "-" or "@-". False after reporting a failure.
bool input_open(Input *input, const char *argument, bool by_lines);
// The next body, valid until the next call. False at the end, or after reporting a failure to read.
bool input_next(Input *input, Body *body);
void input_close(Input *input);
