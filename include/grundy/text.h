// UTF-8 text. Strings end in NUL, and new ones live in the job's memory.
#pragma once

#include "grundy/job.h"

__attribute__((format(printf, 2, 3), nonnull, returns_nonnull)) const char *
text_format(Job *job, const char *format, ...);
// Returns the size of the character at `text`. A byte that is not UTF-8 reads as U+FFFD, of size 1.
size_t text_read_character(const char *text, int32_t *character);

static inline bool text_is_digit(int32_t character) {
    return character >= '0' && character <= '9';
}

enum { NOT_A_DIGIT = 16 };
// The value of a hexadecimal digit in either letter case, or NOT_A_DIGIT.
int text_digit_value(char character);

// Without the white space, Unicode's included, at either end.
const char *text_trim(Job *job, const char *text);
// Trimmed and in Normalization Form C: equal for two spellings of one name.
const char *text_canonical(Job *job, const char *text);
// Canonical and case-folded: equal for names that differ only in letter case.
const char *text_caseless(Job *job, const char *text);
// Trimmed, case-folded and with full-width forms made plain: how field names and keywords are compared.
const char *text_keyword(Job *job, const char *text);
// For sentences: the text, cut short if it is long.
const char *text_brief(Job *job, const char *text);

// Finds the known name nearest to a misspelt one. Start with {.text = misspelt} and offer each name.
typedef struct {
    const char *text;
    const char *nearest; // NULL until a name has been offered
    size_t distance;     // in edits
} Spelling;

void spelling_offer(Spelling *spelling, const char *name);
