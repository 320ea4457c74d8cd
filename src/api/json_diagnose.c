// Naming the cause of bad JSON as the person who typed, pasted or quoted it would know it.
#include "json_text.h"

#include "grundy/text.h"

#include <ctype.h>
#include <strings.h>
#include <utf8proc.h>

void json_refuse(Job *job, Span text, const char *at, const char *reason, const char *cause) {
    uint32_t line = 1, column = 1;
    for (const char *passed = text.start; passed < at; passed++) {
        if (*passed == '\n' || (*passed == '\r' && (passed + 1 == text.end || passed[1] != '\n'))) {
            line++;
            column = 1;
        } else {
            column += ((unsigned char)*passed & 0xC0) != 0x80;
        }
    }
    job_fail(job, (Fault){.code = ERROR_BAD_JSON, .reason = reason, .line = line, .column = column},
             "The body is not one JSON object. At line %u, column %u: %s.", line, column, cause);
}

#define QUOTING_ADVICE "in PowerShell or cmd, save the body in a file and send it with curl -d @file"

typedef struct {
    const char *starts[8]; // ends with NULL; compared in any letter case
    const char *reason, *cause;
} Symptom;

static const Symptom symptoms[] = {
    {{"```", "~~~"}, "code_fence", "this is a Markdown code fence; send only the JSON inside it"},
    {{"//", "/*", "#"}, "comment", "JSON allows no comment; remove it"},
    {{"'{"}, "single_quotes", "the shell passed on the single quotes around the body; " QUOTING_ADVICE},
    {{"'", "`"}, "single_quotes", "JSON strings take double quotes (\"), not single quotes"},
    {{"\\\""},
     "shell_quotes",
     "a backslash meant for the shell was passed on with this quote; " QUOTING_ADVICE},
    {{"“", "”", "‘", "’", "„", "«", "＂"},
     "curly_quotes",
     "this is a curly quote, as word processors make them; JSON takes straight quotes (\")"},
    {{"^", "*"}, "bad_number", "JSON has no formulas; write the number in digits, or 1e18 for 10^18"},
    {{"，", "、"}, "full_width_comma", "this is a full-width comma; JSON takes the ASCII comma (,)"},
    {{"\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xE2\x80\x89", "\xEF\xBB\xBF"},
     "unusual_space",
     "this is a no-break, full-width or invisible space; remove it or use a plain space"},
};

static const Symptom value_symptoms[] = {
    {{"true", "false", "null", "none"},
     "bad_literal",
     "JSON spells these words true, false and null, in lower case"},
    {{"nan", "infinity", "undefined"}, "bad_literal", "JSON has no NaN, Infinity or undefined"},
    {{"+", "."}, "bad_number", "a number must start with a digit"},
    {{"("}, "unexpected_character", "JSON lists take square brackets, not parentheses"},
};

static void refuse_if_matching(Job *job, Span text, const char *at, const Symptom *list, size_t count) {
    for (const Symptom *symptom = list; symptom < list + count; symptom++)
        for (const char *const *start = symptom->starts; *start; start++)
            if ((size_t)(text.end - at) >= strlen(*start) && strncasecmp(at, *start, strlen(*start)) == 0)
                json_refuse(job, text, at, symptom->reason, symptom->cause);
}

static void refuse_if_not_object(Job *job, Span text, const char *at) {
    if (*at == '[' || *at == '"' || text_is_digit(*at))
        json_refuse(job, text, at, "not_an_object",
                    "the body must be an object in braces, such as {\"heaps\": [3, 6, 9]}");
    if (*at == '@')
        json_refuse(job, text, at, "file_name",
                    "this is the name of a file, not its content; curl reads a file with -d @file or "
                    "--data-binary @file");
    if (isalpha((unsigned char)*at) && memchr(at, '=', (size_t)(text.end - at)))
        json_refuse(job, text, at, "form_data",
                    "this looks like form data; send JSON such as {\"heaps\": [3, 6, 9]}");
}

void json_refuse_unexpected(Job *job, Span text, const char *at, Expectation expected) {
    static const char *const expectations[] = {
        [EXPECT_OBJECT] = "an object such as {\"heaps\": [3, 6, 9]}",
        [EXPECT_VALUE] = "a value",
        [EXPECT_NAME] = "a field name in double quotes",
        [EXPECT_COLON] = "a colon",
        [EXPECT_COMMA_OR_BRACKET] = "a comma or ]",
        [EXPECT_COMMA_OR_BRACE] = "a comma or }",
        [EXPECT_END] = "the end of the body",
    };
    if (at == text.end && expected == EXPECT_OBJECT)
        json_refuse(job, text, at, "empty_body",
                    "the body is empty; send an object such as {\"heaps\": [3, 6, 9]}");
    if (at == text.end)
        json_refuse(job, text, at, "truncated",
                    text_format(job,
                                "the body ends where %s was expected; a shell cuts a body at its first space "
                                "unless it is quoted",
                                expectations[expected]));
    refuse_if_matching(job, text, at, symptoms, sizeof symptoms / sizeof *symptoms);
    if (expected == EXPECT_VALUE)
        refuse_if_matching(job, text, at, value_symptoms, sizeof value_symptoms / sizeof *value_symptoms);
    if (expected == EXPECT_OBJECT)
        refuse_if_not_object(job, text, at);
    if (expected == EXPECT_END)
        json_refuse(job, text, at, "trailing_text",
                    "there is more text after the object; send one object, or many positions to /batch");
    if ((expected == EXPECT_NAME || expected == EXPECT_VALUE) && isalpha((unsigned char)*at))
        json_refuse(job, text, at, "missing_quotes",
                    "this word has no double quotes around it. If you typed them, they were eaten by a "
                    "shell; " QUOTING_ADVICE);

    utf8proc_int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)at, text.end - at, &character);
    if (size < 0 || character == 0)
        json_refuse(job, text, at, "bad_encoding", JSON_NOT_TEXT);
    if (character >= 0xFF01 && character <= 0xFF5E)
        json_refuse(job, text, at, "full_width_character",
                    text_format(job, "%.3s is a full-width character; JSON takes the ASCII %c", at,
                                character - 0xFEE0));
    bool after_item = expected == EXPECT_COMMA_OR_BRACKET || expected == EXPECT_COMMA_OR_BRACE;
    bool starts_item = *at == '"' || *at == '[' || *at == '{' || text_is_digit(*at);
    const char *found = character > ' ' && character < 0x7F
                            ? text_format(job, "%c", character)
                            : text_format(job, "the character U+%04X", (unsigned)character);
    json_refuse(job, text, at, after_item && starts_item ? "missing_comma" : "unexpected_character",
                text_format(job, "found %s where %s was expected", found, expectations[expected]));
}
