// Reading a take-and-break code, or the name of a well-known game.
#include "octal.h"

#include <string.h>

typedef struct {
    const char *name, *code;
    bool unequal;
} Preset;

static const Preset presets[] = {
    {"kayles", .code = "0.77"},  {"dawsons-kayles", .code = "0.07"},       {"dawsons-chess", .code = "0.137"},
    {"officers", .code = "0.6"}, {"grundy", .code = "4", .unequal = true}, {"lasker", .code = "4.[3]"},
};

enum { PRESET_COUNT = sizeof presets / sizeof *presets };

static Fault fault_at(const char *reason, size_t column) {
    return (Fault){.code = ERROR_BAD_RULE, .reason = reason, .pointer = "/code", .column = (uint32_t)column};
}

// The whole UTF-8 character at `text`.
static const char *character_at(Job *job, const char *text) {
    return text_format(job, "%.*s", (int)text_read_character(text, &(int32_t){0}), text);
}

// What to do instead, where a character is another notation's way to say something.
static const char *advice_for(const char *at) {
    if (*at == '(' || strncmp(at, "..", 2) == 0)
        return " Digits that repeat go in square brackets, as in \"0.[3]\".";
    if (*at >= 'g' && *at <= 'z')
        return " CGSuite's digits G to Z leave four heaps or more; for those use the game \"custom\", with "
               "rules "
               "such as \"(n) -> (a) + (b) + (c) + (n-1-a-b-c) for a in 1..n for b in a..n for c in "
               "b..(n-1-a-b)/2\".";
    return "";
}

// Returns what follows the point.
static const char *parse_first_digit(Job *job, const char *text, size_t first_column, OctalCode *code) {
    if (*text == '.')
        return text + 1;
    size_t digits = strspn(text, "0123456789abcdef");
    const char *advice =
        digits > 1 && text[digits] == '.'
            ? " In CGSuite, further digits before the point add to a heap; for that use the game \"custom\", "
              "with rules such as \"(n) -> (a) + (n+1-a) for a in 2..(n+1)/2\"."
            : "";
    int digit = text_digit_value(*text);
    if (digit == NOT_A_DIGIT || digit % 4 != 0)
        job_fail(job, fault_at("first_digit", first_column),
                 "The code starts with \"%s\". Before the point it must have 0, 4, 8 or C, as in "
                 "\"0.77\": a move that takes nothing must split the heap.%s",
                 character_at(job, text), *advice ? advice : advice_for(text));
    if (text[1] && text[1] != '.')
        job_fail(job, fault_at("missing_point", first_column + 1),
                 "The code has \"%s\" at column %zu, where a point was expected, as in \"0.77\".%s",
                 character_at(job, text + 1), first_column + 1, advice);
    code->digits[0] = (uint8_t)digit;
    return text + (text[1] ? 2 : 1);
}

// Zeros are not stored, so any number of them may end a finite code.
static void set_digit(Job *job, OctalCode *code, size_t take, int digit) {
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

// Makes the cycle as short as can be, and starts it as early.
static void shorten_cycle(OctalCode *code) {
    const uint8_t *first = code->digits + octal_cycle_start(code);
    size_t cycle = 1;
    while (code->cycle % cycle != 0 || memcmp(first, first + cycle, code->cycle - cycle) != 0)
        cycle++;
    code->length -= code->cycle - cycle;
    code->cycle = cycle;
    while (code->length > cycle + 1 &&
           code->digits[code->length - 1] == code->digits[code->length - 1 - cycle])
        code->length--;
}

static _Noreturn void refuse_brackets(Job *job, size_t column, const char *fault) {
    job_fail(job, fault_at("bad_cycle", column),
             "The code %s at column %zu. One pair of square brackets may end a code, around the digits that "
             "repeat for ever, as in \"0.300[3]\".",
             fault, column);
}

// `first_column` is where the code starts in what the user wrote.
static void parse_digits(Job *job, const char *text, size_t first_column, OctalCode *code) {
    const char *at = parse_first_digit(job, text, first_column, code);
    size_t take = 1, cycle_start = 0, column = first_column + (size_t)(at - text);
    code->length = 1;
    for (; *at && !(*at == ']' && cycle_start); at++, column++) {
        int digit = text_digit_value(*at);
        if (*at == '[' && !cycle_start) {
            cycle_start = take;
            continue;
        }
        if (*at == '[' || *at == ']')
            refuse_brackets(job, column, "has a stray bracket");
        if (digit == NOT_A_DIGIT)
            job_fail(job, fault_at("bad_digit", column),
                     "The code has \"%s\" at column %zu, where a digit from 0 to F was expected.%s",
                     character_at(job, at), column, advice_for(at));
        if (digit != 0)
            set_digit(job, code, take, digit);
        take++;
    }
    if (!cycle_start)
        return;
    if (!*at || take == cycle_start)
        refuse_brackets(job, column, *at ? "has no digit before its \"]\"" : "lacks a \"]\"");
    if (at[1])
        refuse_brackets(job, column + 1, "goes on after its \"]\"");
    if (code->length <= cycle_start)
        return; // only zeros repeat
    set_digit(job, code, take - 1, text_digit_value(at[-1]));
    code->cycle = take - cycle_start;
    shorten_cycle(code);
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
             "\"%s\" is neither a code such as \"0.77\" nor one of the names%s. The nearest name is %s.",
             text_brief(job, name), names + 1, spelling_quote(job, spelling));
}

static bool starts_as_code(const char *word) {
    if (!word[0] || word[0] == '.')
        return word[0] && word[1];
    if (text_is_digit(word[0]) || word[0] == '[' || word[0] == '{' || word[1] == '.')
        return true;
    return text_digit_value(word[0]) != NOT_A_DIGIT && (!word[1] || strchr("!?=", word[1]));
}

void octal_parse(Job *job, const char *text, Octal *octal) {
    const char *word = text_keyword(job, text);
    for (const Preset *preset = presets; preset < presets + PRESET_COUNT; preset++) {
        if (strcmp(word, preset->name) == 0) {
            parse_digits(job, preset->code, 1, &octal->code);
            octal->code.unequal = preset->unequal;
            octal->name = preset->name;
            return;
        }
    }
    if (!starts_as_code(word))
        refuse_name(job, word);
    size_t first_column = 1 + strspn(text, " \t");
    octal_refuse_notation(job, word, first_column);
    parse_digits(job, word, first_column, &octal->code);
    octal->name = text_brief(job, text_trim(job, text));
}
