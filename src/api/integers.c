// Exact integers from the text of a number, however long, and with a fraction or exponent if it is whole.
#include "reader.h"

#include <inttypes.h>

// Beyond any count of digits that a body can hold, so a larger exponent changes no decision.
enum { EXPONENT_CAP = 1000000000, WORD_DIGITS = 18 };

typedef struct {
    bool negative;
    Span whole, fraction;
    int64_t exponent;
    const char *end;
} Numeral;

static Span take_digits(const char **at) {
    Span digits = {*at, *at};
    while (text_is_digit(*digits.end))
        digits.end++;
    *at = digits.end;
    return digits;
}

static size_t length_of(Span span) {
    return (size_t)(span.end - span.start);
}

// Reads as far as the text is a JSON number; false if it does not start as one.
static bool split_numeral(const char *at, Numeral *numeral) {
    *numeral = (Numeral){.negative = *at == '-'};
    at += numeral->negative;
    numeral->whole = take_digits(&at);
    numeral->fraction = (Span){at, at};
    bool valid =
        length_of(numeral->whole) == 1 || (length_of(numeral->whole) > 1 && *numeral->whole.start != '0');
    if (*at == '.') {
        at++;
        numeral->fraction = take_digits(&at);
        valid &= length_of(numeral->fraction) > 0;
    }
    if (*at == 'e' || *at == 'E') {
        bool downward = *++at == '-';
        at += *at == '-' || *at == '+';
        Span digits = take_digits(&at);
        valid &= length_of(digits) > 0;
        for (const char *digit = digits.start; digit < digits.end && numeral->exponent < EXPONENT_CAP;
             digit++)
            numeral->exponent = 10 * numeral->exponent + (*digit - '0');
        numeral->exponent *= downward ? -1 : 1;
    }
    numeral->end = at;
    return valid;
}

typedef struct {
    Reader *reader;
    const Shape *shape;
    const Path *path;
    Span text;
    bool in_string;
} Source;

static _Noreturn void refuse_with(const Source *source, Fault fault, const char *problem) {
    Job *job = source->reader->job;
    const char *shown =
        text_brief(job, text_format(job, "%.*s", (int)length_of(source->text), source->text.start));
    const char *quote = source->in_string ? "\"" : "";
    reader_refuse(source->reader, source->path, fault,
                  text_format(job, "is %s%s%s, which %s; it must be %s", quote, shown, quote, problem,
                              source->shape->expected));
}

static _Noreturn void refuse(const Source *source, const char *reason, const char *problem) {
    refuse_with(source, (Fault){.reason = reason}, problem);
}

static _Noreturn void refuse_string(const Source *source) {
    const char *text = source->text.start;
    if (!*text)
        refuse(source, "not_a_number", "is empty");
    if (strstr(text, "\xEF\xBC"))
        refuse(source, "full_width_character", "has full-width characters in place of ASCII ones");
    bool has_separator = strpbrk(text, ",_' ") || strstr(text, "\xC2\xA0") || strstr(text, "\xE2\x80") ||
                         strchr(text, '.') != strrchr(text, '.');
    if (text_is_digit(text[0]) && has_separator)
        refuse(source, "separator", "has a thousands separator, a decimal comma or a space among its digits");
    if (text[0] == '0' && text_is_digit(text[1]))
        refuse(source, "leading_zero", "has a leading zero");
    if (strpbrk(text, "^*"))
        refuse(source, "not_a_number", "is a formula (for 10^18 write 1e18)");
    refuse(source, "not_a_number", "is not a number as JSON writes them, such as 12, 3.0 or 1e18");
}

static void count_digits(Reader *reader, const Path *path, int64_t digits) {
    if (digits > MAX_DIGITS)
        reader_refuse(reader, path, (Fault){.code = ERROR_TOO_LARGE, .reason = "digits", .limit = MAX_DIGITS},
                      text_format(reader->job, "has more than %d digits when written out, which is the limit",
                                  MAX_DIGITS));
    reader->digits += (size_t)digits;
    if (reader->digits > MAX_REQUEST_DIGITS)
        job_fail(
            reader->job,
            (Fault){.code = ERROR_TOO_LARGE,
                    .reason = "request_digits",
                    .scope = SCOPE_REQUEST,
                    .limit = MAX_REQUEST_DIGITS},
            "The request's integers have more than %d digits in all when written out, which is the limit.",
            MAX_REQUEST_DIGITS);
}

static Int magnitude_of(const Source *source, const Numeral *numeral) {
    Job *job = source->reader->job;
    Span digits = numeral->whole;
    if (length_of(numeral->fraction) > 0) {
        size_t whole = length_of(digits), fraction = length_of(numeral->fraction);
        char *joined = memcpy(job_alloc(job, whole + fraction, 1), digits.start, whole);
        memcpy(joined + whole, numeral->fraction.start, fraction);
        digits = (Span){joined, joined + whole + fraction};
    }
    int64_t zeros = numeral->exponent - (int64_t)length_of(numeral->fraction);
    while (digits.start < digits.end && *digits.start == '0')
        digits.start++;
    if (digits.start == digits.end)
        return int_of(0);
    if (numeral->negative && source->shape->least >= 0)
        refuse(source, "negative", "is negative");
    for (; digits.end[-1] == '0'; digits.end--)
        zeros++;
    if (zeros < 0)
        refuse(source, "fraction", "is a fraction, not a whole number");
    count_digits(source->reader, source->path, (int64_t)length_of(digits) + zeros);
    return int_from_digits(job, digits.start, length_of(digits), (size_t)zeros);
}

static Int value_of(const Source *source, const Numeral *numeral) {
    Job *job = source->reader->job;
    const Shape *shape = source->shape;
    Int n = magnitude_of(source, numeral);
    n = numeral->negative ? int_sub(job, int_of(0), n) : n;
    Fault out_of_range = {.reason = "out_of_range", .limit = (uint64_t)shape->most};
    if ((shape->least != INT64_MIN || shape->most > 0) && int_less(n, int_of(shape->least)))
        refuse_with(source, out_of_range, "is too small");
    if (shape->most > 0 && int_less(int_of(shape->most), n))
        refuse_with(source, out_of_range, text_format(job, "is above %" PRId64, shape->most));
    return n;
}

Int read_integer(Reader *reader, const char **text, const Shape *shape, const Path *path) {
    const char *start = *text;
    int64_t word = 0;
    size_t length = 0;
    for (; length < WORD_DIGITS && text_is_digit(start[length]); length++)
        word = 10 * word + (start[length] - '0');
    // Nearly every number is a few plain digits.
    if (!json_in_number(start[length]) && word >= shape->least && (!shape->most || word <= shape->most)) {
        count_digits(reader, path, (int64_t)length);
        *text = start + length;
        return int_of(word);
    }
    Numeral numeral;
    split_numeral(start, &numeral);
    *text = numeral.end;
    return value_of(&(Source){.reader = reader, .shape = shape, .path = path, .text = {start, numeral.end}},
                    &numeral);
}

Int read_quoted_integer(Reader *reader, const char *string, const Shape *shape, const Path *path) {
    const char *text = text_trim(reader->job, string);
    Source source = {.reader = reader,
                     .shape = shape,
                     .path = path,
                     .in_string = true,
                     .text = {text, text + strlen(text)}};
    Numeral numeral;
    if (!split_numeral(text, &numeral) || numeral.end != source.text.end)
        refuse_string(&source);
    return value_of(&source, &numeral);
}
