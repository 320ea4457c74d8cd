// A strict pass over the text, ahead of cJSON, which accepts much that is not JSON, cuts strings at \u0000,
// keeps numbers only as doubles, and cannot say what is wrong. It puts numbers, and whole lists of them, in
// quotes, so that cJSON keeps their text.
#include "json_text.h"

#include "grundy/text.h"

#include <utf8proc.h>

typedef struct {
    Job *job;
    Span text;
    const char *at;
    size_t values;
    Outline outline;
    const char *copied; // how far the outline has come
    bool in_raw_item;
} Scanner;

// NUL at the end of the text.
static char peek(const Scanner *scanner) {
    return *(scanner->at < scanner->text.end ? scanner->at : "");
}

static bool take(Scanner *scanner, char character) {
    bool found = peek(scanner) == character;
    scanner->at += found;
    return found;
}

static void skip_space(Scanner *scanner) {
    while (json_is_space(peek(scanner)))
        scanner->at++;
}

static _Noreturn void refuse(const Scanner *scanner, const char *at, const char *reason, const char *cause) {
    json_refuse(scanner->job, scanner->text, at, reason, cause);
}

static _Noreturn void refuse_unexpected(const Scanner *scanner, Expectation expected) {
    json_refuse_unexpected(scanner->job, scanner->text, scanner->at, expected);
}

static void scan_digits(Scanner *scanner) {
    if (!text_is_digit(peek(scanner)))
        refuse(scanner, scanner->at, "bad_number", "the number needs a digit here");
    while (text_is_digit(peek(scanner)))
        scanner->at++;
}

static void scan_number(Scanner *scanner) {
    take(scanner, '-');
    const char *first_digit = scanner->at;
    scan_digits(scanner);
    if (*first_digit == '0' && scanner->at - first_digit > 1)
        refuse(scanner, first_digit, "leading_zero",
               "a number cannot start with 0; write it without leading zeros or thousands separators");
    if (take(scanner, '.'))
        scan_digits(scanner);
    if (take(scanner, 'e') || take(scanner, 'E')) {
        if (!take(scanner, '+'))
            take(scanner, '-');
        scan_digits(scanner);
    }
}

// The code unit of a \u escape, after its "\u".
static unsigned scan_code_unit(Scanner *scanner, const char *escape) {
    unsigned unit = 0;
    for (int i = 0; i < 4; i++, scanner->at++) {
        int digit = text_digit_value(peek(scanner));
        if (digit == NOT_A_DIGIT)
            refuse(scanner, escape, "bad_escape", "\\u needs four hexadecimal digits");
        unit = 16 * unit + (unsigned)digit;
    }
    return unit;
}

static void scan_escape(Scanner *scanner) {
    const char *escape = scanner->at++;
    if (!take(scanner, 'u')) {
        if (!peek(scanner) || !strchr("\"\\/bfnrt", *scanner->at++))
            refuse(scanner, escape, "bad_escape",
                   "this backslash starts no escape; write \\\\ for a backslash");
        return;
    }
    unsigned unit = scan_code_unit(scanner, escape);
    if (unit == 0)
        refuse(scanner, escape, "null_character", "a string cannot hold \\u0000");
    if (unit < 0xD800 || unit > 0xDFFF)
        return;
    if (unit >= 0xDC00 || !take(scanner, '\\') || !take(scanner, 'u') ||
        (scan_code_unit(scanner, escape) & 0xFC00) != 0xDC00)
        refuse(scanner, escape, "bad_escape", "this is half of a surrogate pair");
}

// `size` counts the quotes, as cJSON's estimate does.
static void count_string(Scanner *scanner, size_t size) {
    scanner->outline.tree_size += json_block_size(size);
}

static void scan_string(Scanner *scanner) {
    const char *opening = scanner->at++;
    while (!take(scanner, '"')) {
        unsigned char byte = (unsigned char)peek(scanner);
        if (byte == '\\') {
            scan_escape(scanner);
        } else if (byte >= 0x80) {
            utf8proc_int32_t character;
            utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)scanner->at,
                                                     scanner->text.end - scanner->at, &character);
            if (size < 0)
                refuse(scanner, scanner->at, "bad_encoding", JSON_NOT_TEXT);
            scanner->at += size;
        } else if (byte >= ' ') {
            scanner->at++;
        } else if (scanner->at == scanner->text.end || byte == '\n' || byte == '\r') {
            refuse(scanner, opening, "unclosed_string",
                   "this string has no closing straight quote (\") on its line");
        } else {
            refuse(scanner, scanner->at, "control_character",
                   "a tab or other control character in a string must be escaped, as in \\t");
        }
    }
    count_string(scanner, (size_t)(scanner->at - opening));
}

static bool take_word(Scanner *scanner, const char *word) {
    size_t length = strlen(word);
    bool found =
        (size_t)(scanner->text.end - scanner->at) >= length && memcmp(scanner->at, word, length) == 0;
    scanner->at += found ? length : 0;
    return found;
}

static void scan_name(Scanner *scanner) {
    if (peek(scanner) != '"')
        refuse_unexpected(scanner, EXPECT_NAME);
    scan_string(scanner);
    skip_space(scanner);
    if (!take(scanner, ':'))
        refuse_unexpected(scanner, EXPECT_COLON);
    skip_space(scanner);
}

static void scan_value(Scanner *scanner, int depth);

static void scan_container(Scanner *scanner, char closer, int depth) {
    if (depth > MAX_JSON_DEPTH)
        job_fail(scanner->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "depth", .limit = MAX_JSON_DEPTH},
                 "The body nests lists and objects more than %d levels deep.", MAX_JSON_DEPTH);
    scanner->at++;
    skip_space(scanner);
    if (take(scanner, closer))
        return;
    for (;;) {
        if (closer == '}')
            scan_name(scanner);
        scan_value(scanner, depth);
        skip_space(scanner);
        if (take(scanner, closer))
            return;
        const char *comma = scanner->at;
        if (!take(scanner, ','))
            refuse_unexpected(scanner, closer == '}' ? EXPECT_COMMA_OR_BRACE : EXPECT_COMMA_OR_BRACKET);
        skip_space(scanner);
        if (peek(scanner) == closer)
            refuse(scanner, comma, "trailing_comma",
                   "JSON allows no trailing comma after the last item; remove it");
    }
}

static void scan_plain_value(Scanner *scanner, int depth) {
    char first = peek(scanner);
    if (first == '-' || text_is_digit(first))
        scan_number(scanner);
    else if (first == '"')
        scan_string(scanner);
    else if (first == '[' || first == '{')
        scan_container(scanner, first == '[' ? ']' : '}', depth + 1);
    else if (!take_word(scanner, "true") && !take_word(scanner, "false") && !take_word(scanner, "null"))
        refuse_unexpected(scanner, EXPECT_VALUE);
}

// A number, or a list that has nothing but numbers.
static bool starts_raw_item(const Scanner *scanner) {
    const char *at = scanner->at, *end = scanner->text.end;
    if (peek(scanner) != '[')
        return json_in_number(peek(scanner));
    bool has_number = false;
    while (++at < end && (json_in_number(*at) || *at == ',' || json_is_space(*at)))
        has_number |= text_is_digit(*at);
    return has_number && at < end && *at == ']';
}

static void copy_to_outline(Scanner *scanner) {
    buffer_append(scanner->outline.text, scanner->copied, (size_t)(scanner->at - scanner->copied));
}

static void scan_raw_item(Scanner *scanner, int depth) {
    copy_to_outline(scanner);
    const char *start = scanner->at;
    scanner->in_raw_item = true;
    scan_plain_value(scanner, depth);
    scanner->in_raw_item = false;
    scanner->copied = scanner->at;

    Buffer *outline = scanner->outline.text;
    char *quoted = buffer_extend(outline, (size_t)(scanner->at - start) + 2), *end = quoted;
    *end++ = '"';
    for (const char *at = start, *stop = scanner->at; at < stop; at++)
        if (!json_is_space(*at))
            *end++ = *at;
    *end++ = '"';
    outline->size = (size_t)(end - outline->data);
    count_string(scanner, (size_t)(end - quoted));
}

static void scan_value(Scanner *scanner, int depth) {
    if (++scanner->values > MAX_JSON_VALUES)
        job_fail(scanner->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "values", .limit = MAX_JSON_VALUES},
                 "The body has more than %d JSON values.", MAX_JSON_VALUES);
    job_charge(scanner->job, scanner->in_raw_item ? 10 : 100); // for cJSON's pass as well
    if (scanner->in_raw_item) {
        scan_plain_value(scanner, depth);
        return;
    }
    scanner->outline.tree_size += json_block_size(sizeof(cJSON));
    bool is_raw = starts_raw_item(scanner);
    if (is_raw || peek(scanner) == '"')
        *BUFFER_PUSH(scanner->outline.is_raw, bool) = is_raw;
    if (is_raw)
        scan_raw_item(scanner, depth);
    else
        scan_plain_value(scanner, depth);
}

Outline json_scan(Job *job, Span text) {
    enum { FEW_STRINGS = 64, SHORT_OUTLINE = 256 };
    Outline outline = {.text = buffer_create_sized(job, SHORT_OUTLINE),
                       .is_raw = buffer_create_sized(job, FEW_STRINGS)};
    Scanner scanner = {.job = job, .text = text, .at = text.start, .outline = outline, .copied = text.start};
    job_charge(job, 3 * (size_t)(text.end - text.start));
    skip_space(&scanner);
    if (peek(&scanner) != '{')
        refuse_unexpected(&scanner, EXPECT_OBJECT);
    scan_value(&scanner, 0);
    copy_to_outline(&scanner);
    skip_space(&scanner);
    if (scanner.at < text.end)
        refuse_unexpected(&scanner, EXPECT_END);
    return scanner.outline;
}
