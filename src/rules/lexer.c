#include "lexer.h"

#include "program.h"

#include "grundy/text.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { WORK_PER_CHARACTER = 100, FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

void lexer_fail(const Lexer *lexer, Fault fault, const char *format, ...) {
    char sentence[sizeof lexer->job->error.detail];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    fault.code = fault.code ? fault.code : ERROR_BAD_RULE;
    fault.column = fault.column ? fault.column : lexer->token->column;
    if (lexer->field) {
        fault.pointer = text_format(lexer->job, "/%s", lexer->field);
        job_fail(lexer->job, fault, "Column %u of the %s: %s", fault.column, lexer->field, sentence);
    }
    fault.pointer = text_format(lexer->job, "/rules/%zu", lexer->rule);
    job_fail(lexer->job, fault, "Rule %zu, column %u: %s", lexer->rule, fault.column, sentence);
}

// ---- Characters

// What word processors and input methods put in place of the notation's characters. Unicode's own folding
// will not do: it would read n² as the name n2.
static const struct {
    int32_t character;
    char plain[4];
} look_alikes[] = {
    {0x00D7, "*"},  {0x00B7, "*"},  {0x22C5, "*"},  {0x2217, "*"},  {0x00F7, "/"},  {0x2215, "/"},
    {0x2010, "-"},  {0x2011, "-"},  {0x2012, "-"},  {0x2013, "-"},  {0x2014, "-"},  {0x2212, "-"},
    {0x2192, "->"}, {0x27F6, "->"}, {0x2264, "<="}, {0x2265, ">="}, {0x2260, "!="}, {0x2025, ".."},
    {0x3001, ","},  {0x3002, "."},  {0x200B, " "},  {0xFEFF, " "},  {0x0085, " "},  {0x2026, "..."},
    {0x2018, "'"},  {0x2019, "'"},
};

// Writes at most 4 bytes, and returns their number.
static size_t make_plain(int32_t character, char *plain) {
    for (size_t i = 0; character >= 0x80 && i < sizeof look_alikes / sizeof *look_alikes; i++) {
        if (look_alikes[i].character == character) {
            memcpy(plain, look_alikes[i].plain, sizeof look_alikes[i].plain);
            return strlen(plain);
        }
    }
    utf8proc_category_t category = utf8proc_category(character);
    if ((category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
        (character >= '\t' && character <= '\r'))
        character = ' ';
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        character -= FULL_WIDTH_FIRST - '!';
    return (size_t)utf8proc_encode_char(character, (utf8proc_uint8_t *)plain);
}

// The text made plain, with the column that each of its bytes came from.
typedef struct {
    char *bytes;
    uint32_t *columns;
    const char **sources; // by column: the character as it was typed
    size_t size;
} Plain;

static Plain plain_text(const Lexer *lexer, const char *text) {
    size_t room = 4 * strnlen(text, MAX_RULE_LENGTH) + 1;
    Plain plain = {.bytes = job_alloc(lexer->job, room, 1),
                   .columns = JOB_ARRAY(lexer->job, uint32_t, room),
                   .sources = JOB_ARRAY(lexer->job, const char *, room / 4 + 1)};
    uint32_t column = 1;
    for (; *text; column++) {
        if (column > MAX_RULE_LENGTH)
            lexer_fail(lexer,
                       (Fault){ERROR_TOO_LARGE, "rule_length", .limit = MAX_RULE_LENGTH, .column = column},
                       "a %s may have at most %d characters.", lexer_noun(lexer), MAX_RULE_LENGTH);
        job_charge(lexer->job, WORK_PER_CHARACTER);
        int32_t character;
        plain.sources[column] = text;
        text += text_read_character(text, &character);
        for (size_t end = plain.size + make_plain(character, plain.bytes + plain.size); plain.size < end;)
            plain.columns[plain.size++] = column;
    }
    plain.bytes[plain.size] = '\0';
    plain.columns[plain.size] = column;
    return plain;
}

// The size of the name at `text`, in any script; 0 if none starts there.
static size_t name_size(const char *text) {
    for (size_t size = 0;;) {
        int32_t character;
        size_t step = text_read_character(text + size, &character);
        utf8proc_category_t category = utf8proc_category(character);
        bool letter = category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL ||
                      category == UTF8PROC_CATEGORY_LO || character == '_';
        bool mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
        if (!letter && !(size > 0 && (mark || text_is_digit(character))))
            return size;
        size += step;
    }
}

// ---- Tokens

// Returns where the digits end. The number is negative if it does not fit.
static const char *read_digits(const char *at, int base, int64_t *number) {
    for (*number = 0; text_digit_value(*at) < base; at++)
        if (*number < 0 || __builtin_mul_overflow(*number, base, number) ||
            __builtin_add_overflow(*number, text_digit_value(*at), number))
            *number = -1;
    return at;
}

// Decimal, with an exponent or without, or hexadecimal.
static size_t read_number(const Lexer *lexer, const char *start, int64_t *number) {
    bool hexadecimal = start[0] == '0' && (start[1] | ' ') == 'x' && text_digit_value(start[2]) < 16;
    const char *end = hexadecimal ? read_digits(start + 2, 16, number) : read_digits(start, 10, number);
    if (!hexadecimal && start[0] == '0' && *number > 7)
        lexer_fail(lexer,
                   (Fault){.reason = "leading_zero", .suggestion = int_text(lexer->job, int_of(*number))},
                   "a number with a leading zero is octal in C and decimal elsewhere. Write it without.");
    if ((*end | ' ') == 'e' && text_is_digit(end[1])) {
        int64_t exponent;
        end = read_digits(end + 1, 10, &exponent);
        for (; exponent != 0 && *number > 0; exponent--)
            *number = *number <= INT64_MAX / 10 ? *number * 10 : -1;
    }
    if (*number < 0)
        lexer_fail(lexer, (Fault){.reason = "overflow"},
                   "the number is above 2^63 - 1, which is the largest that a %s can hold.",
                   lexer_noun(lexer));
    if (end[0] == '.' && text_is_digit(end[1]))
        lexer_fail(lexer, (Fault){.reason = "fraction"},
                   "found a number with a fraction, but rules have only integers. A range is written 1..5.");
    return (size_t)(end - start);
}

bool token_is_decimal(const Token *token) {
    return token->kind == TOKEN_NUMBER && !strpbrk(token->text, "xX'");
}

// Some of these are only here to be named in an error.
static size_t symbol_size(const char *text) {
    static const char *const long_symbols[] = {
        "...", "..", "->", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "**", "//", "=>", "=<", "<>"};
    for (size_t i = 0; i < sizeof long_symbols / sizeof *long_symbols; i++)
        if (strncmp(text, long_symbols[i], strlen(long_symbols[i])) == 0)
            return strlen(long_symbols[i]);
    int32_t character;
    return text_read_character(text, &character);
}

static size_t read_token(const Lexer *lexer, const char *at, Token *token) {
    Job *job = lexer->job;
    size_t size = name_size(at);
    token->kind = size > 0 ? TOKEN_NAME : text_is_digit(*at) ? TOKEN_NUMBER : TOKEN_SYMBOL;
    if (token->kind != TOKEN_NAME)
        size = token->kind == TOKEN_NUMBER ? read_number(lexer, at, &token->number) : symbol_size(at);
    char *text = job_copy(job, at, size + 1, 1);
    text[size] = '\0';
    token->text = token->kind == TOKEN_NAME ? text_canonical(job, text) : text;
    token->keyword = token->kind == TOKEN_NAME ? text_caseless(job, text) : text;
    return size;
}

// 'x' is a number. What stands between the quotes is not made plain, as it must equal a string's item.
// Returns its size in the plain text, or 0 if there is no such thing here.
static size_t read_character(Job *job, const Plain *plain, size_t at, Token *token) {
    const char *start = plain->bytes + at;
    const char *end = *start == '\'' && start[1] ? strchr(start + 2, '\'') : NULL;
    if (!end)
        return 0;
    const char *first = plain->sources[token->column + 1];
    const char *typed =
        text_format(job, "%.*s", (int)(plain->sources[plain->columns[end - plain->bytes]] - first), first);
    int32_t *items;
    if (text_items(job, typed, &items) != 1 || !text_allows_item(items[0]))
        return 0;
    const char *text = text_format(job, "'%s'", typed);
    *token = (Token){TOKEN_NUMBER, token->column, text, text, items[0]};
    return (size_t)(end - start) + 1;
}

static Lexer read_tokens(Lexer lexer, const char *text) {
    Plain plain = plain_text(&lexer, text);
    Token *tokens = JOB_ARRAY(lexer.job, Token, plain.size + 1), *token = tokens;
    for (size_t at = 0;; token++) {
        at += strspn(plain.bytes + at, " ");
        *token = (Token){.kind = TOKEN_END, .column = plain.columns[at], .text = "", .keyword = ""};
        if (at == plain.size)
            break;
        lexer.token = token;
        size_t size = read_character(lexer.job, &plain, at, token);
        at += size > 0 ? size : read_token(&lexer, plain.bytes + at, token);
    }
    lexer.token = tokens;
    return lexer;
}

Lexer lexer_open(Job *job, size_t rule, const char *text) {
    return read_tokens((Lexer){.job = job, .rule = rule}, text);
}

Lexer lexer_open_field(Job *job, const char *field, const char *text) {
    return read_tokens((Lexer){.job = job, .field = field}, text);
}

bool lexer_at(const Lexer *lexer, const char *keyword) {
    return strcmp(lexer->token->keyword, keyword) == 0;
}

bool lexer_accept(Lexer *lexer, const char *keyword) {
    bool found = lexer_at(lexer, keyword);
    lexer->token += found;
    return found;
}

bool lexer_at_call(const Lexer *lexer, const char *keyword) {
    return lexer_at(lexer, keyword) && strcmp(lexer->token[1].text, "(") == 0;
}

void lexer_expect(Lexer *lexer, const char *keyword, const char *expected) {
    if (!lexer_accept(lexer, keyword))
        lexer_fail_expecting(lexer, expected);
}

// ---- Habits from other languages

#define NO_POWERS "There is no power operator: write pow(a, b), or k*k for a square."

static const struct {
    const char *found, *suggestion, *advice;
} habits[] = {
    {"=", "==", "Equality is written ==, a loop: for k in 1..n, and a new name: let m = n/2."},
    {"<>", "!=", "Inequality is written !=."},
    {"=<", "<=", "\"At most\" is written <=."},
    {"=>", NULL, "The arrow is written ->, and \"at least\" is written >=."},
    {"and", "&&", "Write && for it."},
    {"or", "||", "Write || for it."},
    {"not", "!", "Write !(…) for it."},
    {"xor", "xor(a, b)", "Exclusive or is written xor(a, b)."},
    {"mod", "%", "Write % for it."},
    {"div", "/", "Write / for it."},
    {"//", "/", "Division is written /, and drops the fraction. Rules have no comments."},
    {"**", NULL, NO_POWERS},
    {"²", NULL, NO_POWERS},
    {"³", NULL, NO_POWERS},
    {"...", "..",
     "A range is written with two dots, and includes both ends. Three dots give the items of a list, and "
     "only in a piece or between [ and ]: write max(l), or sorted([...l, ...r])."},
    {"'", NULL, "A character stands alone in single quotes, as in 'x'. Some emoji are several characters."},
    {"\"", NULL, "A character stands alone in single quotes, as in 'x'."},
    {"to", "..", "A range is written 1..n, and includes both ends."},
    {"step", NULL, "A range has no step: multiply its variable, or add a condition."},
    {"where", "if", "A condition is written: if k < n."},
    {"when", "if", "A condition is written: if k < n."},
    {"else", NULL, "A choice is written: condition ? a : b."},
    {"[", "(",
     "Pieces stand in round brackets. Square ones are for a loop's list, and for an item of a list in "
     "\"constants\"."},
    {"{", NULL, "A loop's list is written [1, 3, 4]. Braces stand only in a result, and do not nest."},
    {"let", NULL, "A new name is written: let m = n/2."},
    {";", NULL, "Each rule is a string of its own in \"rules\"."},
};

static const char *found_text(const Lexer *lexer) {
    const Token *token = lexer->token;
    if (token->kind == TOKEN_END)
        return text_format(lexer->job, "the end of the %s", lexer_noun(lexer));
    int32_t character;
    text_read_character(token->text, &character);
    if (token->kind != TOKEN_SYMBOL || (character > ' ' && character < 0x7F))
        return text_format(lexer->job, "\"%s\"", text_brief(lexer->job, token->text));
    bool invisible = utf8proc_category(character) >= UTF8PROC_CATEGORY_CC;
    return invisible ? text_format(lexer->job, "the invisible character U+%04X", (unsigned)character)
                     : text_format(lexer->job, "\"%s\" (U+%04X)", token->text, (unsigned)character);
}

void lexer_fail_expecting(const Lexer *lexer, const char *expected) {
    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++)
        if (lexer_at(lexer, habits[i].found))
            lexer_fail(lexer, (Fault){.reason = "syntax", .suggestion = habits[i].suggestion},
                       "expected %s, but found %s. %s", expected, found_text(lexer), habits[i].advice);
    lexer_fail(lexer, (Fault){.reason = "syntax"}, "expected %s, but found %s.", expected, found_text(lexer));
}
