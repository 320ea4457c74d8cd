// Reading a take-and-break code, or the name of a well-known game.
#include "octal.h"

#include <string.h>

typedef struct {
    const char *name, *code;
    bool unequal, is_lasker;
} Preset;

static const Preset presets[] = {
    {"kayles", .code = "0.77"},
    {"dawsons-kayles", .code = "0.07"},
    {"dawsons-chess", .code = "0.137"},
    {"officers", .code = "0.6"},
    {"grundy", .code = "4", .unequal = true},
    {"lasker", .code = "4", .is_lasker = true},
};

enum { PRESET_COUNT = sizeof presets / sizeof *presets };

static Fault fault_at(const char *reason, size_t column) {
    return (Fault){.code = ERROR_BAD_RULE, .reason = reason, .pointer = "/code", .column = (uint32_t)column};
}

// The whole UTF-8 character at `text`.
static const char *character_at(Job *job, const char *text) {
    return text_format(job, "%.*s", (int)text_read_character(text, &(int32_t){0}), text);
}

// `first_column` is where the code starts in what the user wrote.
static void parse_digits(Job *job, const char *text, size_t first_column, OctalCode *code) {
    const char *at = text;
    if (*at != '.') {
        int before_point = text_digit_value(*at);
        if (before_point == NOT_A_DIGIT || before_point % 4 != 0)
            job_fail(job, fault_at("first_digit", first_column),
                     "The code starts with \"%s\". Before the point it must have 0, 4, 8 or C, as in "
                     "\"0.77\": a move that takes nothing must split the heap.",
                     character_at(job, at));
        code->digits[0] = (uint8_t)before_point;
        at++;
    }
    if (*at && *at != '.')
        job_fail(job, fault_at("missing_point", first_column + 1),
                 "The code has \"%s\" at column %zu, where a point was expected, as in \"0.77\".",
                 character_at(job, at), first_column + 1);
    code->length = 1;
    for (size_t take = 1; *at && *++at; take++) {
        size_t column = first_column + (size_t)(at - text);
        int digit = text_digit_value(*at);
        if (digit == NOT_A_DIGIT)
            job_fail(job, fault_at("bad_digit", column),
                     "The code has \"%s\" at column %zu, where a digit from 0 to F was expected.",
                     character_at(job, at), column);
        if (digit == 0)
            continue;
        if (take > MAX_CODE_DIGITS)
            job_fail(job,
                     (Fault){.code = ERROR_TOO_LARGE,
                             .reason = "code_length",
                             .pointer = "/code",
                             .limit = MAX_CODE_DIGITS},
                     "A code may have up to %d digits after the point.", MAX_CODE_DIGITS);
        code->digits[take] = (uint8_t)digit;
        code->length = take + 1;
    }
}

static _Noreturn void refuse_name(Job *job, const char *name) {
    Spelling spelling = {.text = name};
    const char *names = "";
    for (size_t i = 0; i < PRESET_COUNT; i++) {
        spelling_offer(&spelling, presets[i].name);
        names = text_format(job, "%s, %s", names, presets[i].name);
    }
    Fault fault = fault_at("unknown_name", 1);
    fault.suggestion = spelling.nearest;
    job_fail(job, fault,
             "\"%s\" is neither a code such as \"0.77\" nor one of the names%s. The nearest name is \"%s\".",
             text_brief(job, name), names + 1, spelling.nearest);
}

void octal_parse(Job *job, const char *text, Octal *octal) {
    const char *word = text_keyword(job, text);
    for (const Preset *preset = presets; preset < presets + PRESET_COUNT; preset++) {
        if (strcmp(word, preset->name) == 0) {
            parse_digits(job, preset->code, 1, &octal->code);
            octal->code.unequal = preset->unequal;
            octal->is_lasker = preset->is_lasker;
            octal->name = preset->name;
            return;
        }
    }
    bool starts_as_code = text_is_digit(word[0]) || (word[0] == '.' && word[1]) ||
                          (text_digit_value(word[0]) != NOT_A_DIGIT && (word[1] == '.' || !word[1]));
    if (!starts_as_code)
        refuse_name(job, word);
    parse_digits(job, word, 1 + strspn(text, " \t"), &octal->code);
    octal->name = text_brief(job, text_trim(job, text));
}
