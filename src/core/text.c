#include "grundy/text.h"

#include "grundy/order.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum {
    BRIEF_BYTES = 60,
    MAX_SPELLING = 48,
    MAX_COMBINING_RUN = 256, // normalisation sorts a run of combining marks in quadratic time
    WORK_PER_BYTE = 60,
};

const char *text_format(Job *job, const char *format, ...) {
    char first_try[128];
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(first_try, sizeof first_try, format, arguments) + 1;
    va_end(arguments);
    if (size <= sizeof first_try)
        return job_copy(job, first_try, size, 1);
    char *text = job_alloc(job, size, 1);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

size_t text_read_character(const char *text, int32_t *character) {
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    *character = size > 0 ? *character : 0xFFFD;
    return size > 0 ? (size_t)size : 1;
}

int text_digit_value(char character) {
    int letter = character | ' ';
    return text_is_digit(character)         ? character - '0'
           : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10
                                            : NOT_A_DIGIT;
}

static bool is_space(utf8proc_int32_t character) {
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    utf8proc_category_t category = utf8proc_category(character);
    bool invisible = character == 0x85 || character == 0x200B || character == 0xFEFF;
    return invisible || (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static bool is_visible_ascii(char byte) {
    return byte > ' ' && byte < 0x7F;
}

const char *text_trim(Job *job, const char *text) {
    size_t length = strlen(text);
    if (length == 0 || (is_visible_ascii(text[0]) && is_visible_ascii(text[length - 1])))
        return text;
    job_charge(job, 10 * length);
    const char *start = NULL, *end = NULL;
    for (const char *at = text; *at;) {
        utf8proc_int32_t character;
        size_t size = text_read_character(at, &character);
        if (!is_space(character)) {
            start = start ? start : at;
            end = at + size;
        }
        at += size;
    }
    if (!start)
        return "";
    return *end ? text_format(job, "%.*s", (int)(end - start), start) : start;
}

// utf8proc 2.8 drops it after a Hangul syllable, which would make two names one.
#define DROPPED_VOWEL "\u11A7"

static bool has_long_combining_run(const char *text) {
    size_t run = 0;
    for (const char *at = text; *at && run <= MAX_COMBINING_RUN;) {
        utf8proc_int32_t character, parts[4];
        at += text_read_character(at, &character);
        int boundary = 0;
        utf8proc_ssize_t count =
            utf8proc_decompose_char(character, parts, 4, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &boundary);
        run = count > 0 && count <= 4 && utf8proc_get_property(parts[0])->combining_class ? run + 1 : 0;
    }
    return run > MAX_COMBINING_RUN;
}

bool text_can_be_composed(const char *text) {
    return !strstr(text, DROPPED_VOWEL) && !has_long_combining_run(text);
}

static const char *map_unicode(Job *job, const char *text, size_t length, utf8proc_option_t options) {
    job_charge(job, WORK_PER_BYTE * length);
    if (strstr(text, DROPPED_VOWEL))
        job_fail(job, (Fault){ERROR_BAD_FIELD, "unsupported_character"},
                 "The text \"%s\" has the old Hangul vowel U+11A7, which cannot be compared safely. Write it "
                 "without.",
                 text_brief(job, text));
    if (has_long_combining_run(text))
        job_fail(job,
                 (Fault){.code = ERROR_TOO_LARGE, .reason = "combining_marks", .limit = MAX_COMBINING_RUN},
                 "A text has more than %d combining marks in a row.", MAX_COMBINING_RUN);
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    options |= UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, (utf8proc_ssize_t)length, NULL, 0, options);
    if (count < 0)
        return text;
    utf8proc_int32_t *characters = JOB_ARRAY(job, utf8proc_int32_t, (size_t)count + 1);
    utf8proc_decompose(bytes, (utf8proc_ssize_t)length, characters, count, options);
    return utf8proc_reencode(characters, count, options) < 0 ? text : (const char *)characters;
}

static const char *normalize(Job *job, const char *text, utf8proc_option_t options) {
    text = text_trim(job, text);
    size_t length = 0;
    bool ascii = true, has_capital = false;
    for (; text[length]; length++) {
        ascii &= (unsigned char)text[length] < 0x80;
        has_capital |= text[length] >= 'A' && text[length] <= 'Z';
    }
    job_charge(job, length);
    if (!ascii)
        return map_unicode(job, text, length, options);
    if (!has_capital || !(options & UTF8PROC_CASEFOLD))
        return text;
    char *lower = job_copy(job, text, length + 1, 1);
    for (char *at = lower; *at; at++)
        *at = (char)utf8proc_tolower(*at);
    return lower;
}

const char *text_composed(Job *job, const char *text) {
    return map_unicode(job, text, strlen(text), UTF8PROC_COMPOSE);
}

const char *text_canonical(Job *job, const char *text) {
    return normalize(job, text, UTF8PROC_COMPOSE);
}

const char *text_caseless(Job *job, const char *text) {
    return normalize(job, text, UTF8PROC_CASEFOLD);
}

int32_t text_narrow_character(int32_t character) {
    utf8proc_int32_t plain;
    int boundary = 0;
    bool is_wide =
        utf8proc_get_property(character)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE &&
        utf8proc_decompose_char(character, &plain, 1, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &boundary) == 1;
    return is_wide ? plain : character;
}

const char *text_narrow(Job *job, const char *text) {
    if (!strpbrk(text, "\xE3\xEF")) // the first bytes of all full-width forms
        return text;
    size_t length = strlen(text);
    job_charge(job, WORK_PER_BYTE * length);
    char *narrowed = job_alloc(job, length + 1, 1), *end = narrowed; // no plain form is longer
    for (size_t size; *text; text += size) {
        utf8proc_int32_t character;
        size = text_read_character(text, &character);
        utf8proc_int32_t plain = text_narrow_character(character);
        end = plain == character ? mempcpy(end, text, size)
                                 : end + utf8proc_encode_char(plain, (utf8proc_uint8_t *)end);
    }
    *end = '\0';
    return text_canonical(job, narrowed);
}

const char *text_keyword(Job *job, const char *text) {
    return normalize(job, text, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT);
}

const char *text_cut(Job *job, const char *text) {
    if (strnlen(text, BRIEF_BYTES + 1) <= BRIEF_BYTES)
        return text;
    int end = BRIEF_BYTES;
    while (end > 0 && ((unsigned char)text[end] & 0xC0) == 0x80)
        end--;
    return text_format(job, "%.*s…", end, text);
}

// It prints as a space or as nothing. Joiners and tags are left alone, since words and emoji need them.
static bool is_hidden(utf8proc_int32_t character) {
    if (character < 0x7F || character == 0x200C || character == 0x200D || character > 0xFFFF)
        return false;
    utf8proc_category_t category = utf8proc_category(character);
    return is_space(character) || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF;
}

const char *text_brief(Job *job, const char *text) {
    text = text_cut(job, text);
    for (size_t at = 0; text[at];) {
        utf8proc_int32_t character;
        size_t size = text_read_character(text + at, &character);
        if (is_hidden(character))
            text = text_format(job, "%.*s\\u%04x%s", (int)at, text, (unsigned)character, text + at + size);
        else
            at += size;
    }
    return text;
}

// The end of a text counts too.
static bool is_plain_to_see(utf8proc_int32_t character) {
    return character == 0 || (character < 0x80 && is_visible_ascii((char)character));
}

static const char *character_name(Job *job, utf8proc_int32_t character) {
    return character ? text_format(job, "U+%04X", (unsigned)character) : "nothing";
}

const char *text_contrast(Job *job, const char *given, const char *known) {
    utf8proc_int32_t ours, theirs;
    size_t at = 0, column = 1;
    for (;; column++) {
        size_t size = text_read_character(given + at, &ours);
        if (size != text_read_character(known + at, &theirs) || ours != theirs)
            break;
        if (!ours)
            return "";
        at += size;
    }
    job_charge(job, 10 * at);
    if (at < BRIEF_BYTES && is_plain_to_see(ours) && is_plain_to_see(theirs))
        return "";
    return text_format(job, " (character %zu is %s in place of %s)", column, character_name(job, ours),
                       character_name(job, theirs));
}

// Insertions, deletions, replacements and swaps of neighbours, over the first MAX_SPELLING bytes.
static size_t edit_distance(const char *a, const char *b) {
    size_t rows = strnlen(a, MAX_SPELLING), columns = strnlen(b, MAX_SPELLING);
    size_t cost[MAX_SPELLING + 1][MAX_SPELLING + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = size_min(size_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                  cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = size_min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

static bool is_spelled(utf8proc_int32_t character) {
    if (character < 0x80)
        return isalnum(character);
    utf8proc_category_t category = utf8proc_category(character);
    bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
    return !is_punctuation && !is_space(character) && !utf8proc_get_property(character)->ignorable;
}

// A name without its punctuation, spaces and invisible characters.
static void strip_punctuation(const char *name, char stripped[MAX_SPELLING + 1]) {
    size_t length = 0;
    while (*name && length < MAX_SPELLING) {
        utf8proc_int32_t character;
        size_t size = text_read_character(name, &character);
        size_t kept = is_spelled(character) ? size_min(size, MAX_SPELLING - length) : 0;
        memcpy(stripped + length, name, kept);
        length += kept;
        name += size;
    }
    stripped[length] = '\0';
}

void spelling_offer(Spelling *spelling, const char *name) {
    enum { SHORTEST_PART = 3 };
    char given[MAX_SPELLING + 1], known[MAX_SPELLING + 1];
    strip_punctuation(spelling->text, given);
    strip_punctuation(name, known);
    size_t distance = edit_distance(given, known);
    // A part of a name is a near miss however much is left out: "win" for "winning", "/sum" for "/sg/sum".
    if (strlen(given) >= SHORTEST_PART && strstr(known, given))
        distance = size_min(distance, 1);
    if (strlen(given) == SHORTEST_PART + 1 &&
        strncmp(known, given, SHORTEST_PART) == 0) // "lose" for "losing"
        distance = size_min(distance, 2);
    if (strlen(known) >= SHORTEST_PART && strstr(given, known))
        distance = size_min(distance, 2);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
}

const char *spelling_quote(Job *job, Spelling spelling) {
    bool is_near = spelling.distance <= NEAR_SPELLING;
    return text_format(job, "\"%s\"%s", spelling.nearest,
                       is_near ? text_contrast(job, spelling.text, spelling.nearest) : "");
}
