#include "grundy/error.h"

#include <stdio.h>
#include <string.h>

// Drops the character in which snprintf cut the text, so that it stays valid UTF-8.
static void mend_cut(char *text, size_t capacity, int wanted) {
    if (wanted < (int)capacity)
        return;
    size_t end = capacity - 1;
    while (end > 0 && ((unsigned char)text[end - 1] & 0xC0) == 0x80)
        end--;
    if (end > 0 && (unsigned char)text[end - 1] >= 0xC0)
        end--;
    text[end] = '\0';
}

static void join(char *text, size_t capacity, const char *first, const char *second) {
    mend_cut(text, capacity, snprintf(text, capacity, "%s%s", first ? first : "", second ? second : ""));
}

void error_set_va(Error *error, Fault fault, const char *format, va_list arguments) {
    // Built aside, because the arguments may quote the error that this one replaces.
    Error fresh = {.code = fault.code,
                   .reason = fault.reason,
                   .limit = fault.limit,
                   .line = fault.line,
                   .column = fault.column,
                   .scope = fault.scope,
                   .resumable = fault.resumable,
                   .has_limit = fault.has_limit};
    mend_cut(fresh.detail, sizeof fresh.detail,
             vsnprintf(fresh.detail, sizeof fresh.detail, format, arguments));
    join(fresh.pointer, sizeof fresh.pointer, fault.within, fault.pointer);
    join(fresh.suggestion, sizeof fresh.suggestion, fault.suggestion, NULL);
    *error = fresh;
}

void error_set(Error *error, Fault fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_va(error, fault, format, arguments);
    va_end(arguments);
}

void error_nest(Error *error, const char *prefix) {
    if (!error->pointer[0])
        return;
    char relative[sizeof error->pointer];
    memcpy(relative, error->pointer, sizeof relative);
    join(error->pointer, sizeof error->pointer, prefix, relative);
}
