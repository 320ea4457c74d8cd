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
// If not, the functions that compose a text refuse it.
bool text_can_be_composed(const char *text);
// In Normalization Form C.
const char *text_composed(Job *job, const char *text);
// Trimmed and composed: equal for two spellings of one name.
const char *text_canonical(Job *job, const char *text);
// Canonical and case-folded: equal for names that differ only in letter case.
const char *text_caseless(Job *job, const char *text);
// A canonical text with its full-width forms made plain. Other look-alikes, such as ² and ①, stay.
const char *text_narrow(Job *job, const char *text);
// Trimmed, case-folded and with full-width forms made plain: how field names and keywords are compared.
const char *text_keyword(Job *job, const char *text);
// The items of a string, as a piece or a rule has them: in Normalization Form C, a digit is its number and
// any other character its code point. Returns how many there are.
size_t text_items(Job *job, const char *text, int32_t **items);
// Whether a string may have this item. It may not have a control character, nor one that is never seen.
bool text_allows_item(int64_t item);
// The string that has exactly these items, or NULL.
const char *text_of_items(Job *job, const int32_t *items, size_t count);
// A full-width character's plain form; any other is its own.
int32_t text_narrow_character(int32_t character);
// The text, cut short if it is long.
const char *text_cut(Job *job, const char *text);
// For sentences: the same, with unusual spaces and invisible characters as JSON escapes.
const char *text_brief(Job *job, const char *text);
// For a sentence that sets two names side by side, where they may print alike:
// " (character 6 is U+00A0 in place of U+0020)". Empty if the difference is plain to see.
const char *text_contrast(Job *job, const char *given, const char *known);

// Finds the known name nearest to a misspelt one. Start with {.text = misspelt} and offer each name.
typedef struct {
    const char *text;
    const char *nearest; // NULL until a name has been offered
    size_t distance;     // in edits
} Spelling;

enum { NEAR_SPELLING = 2 }; // a name this many edits away was probably meant

void spelling_offer(Spelling *spelling, const char *name);
// The nearest name in quotes, with how it differs if that may be hard to see.
const char *spelling_quote(Job *job, Spelling spelling);
