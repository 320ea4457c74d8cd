// CGSuite's generalised digits, which no code here may have: what one says, and how to ask for its moves.
#include "octal.h"

#include "grundy/bits.h"

#include <stdlib.h>

enum { MOST_SHOWN_HEAPS = 7 };

// A digit, or a list of heap counts in braces, with perhaps a mark after it.
typedef struct {
    const char *start, *end;
    size_t take;
    uint64_t counts; // bit j allows leaving j heaps; bit 63 stands for all that are higher
    char mark;       // one of "!?=", or 0
} Digit;

static bool is_mark(char character) {
    return character && strchr("!?=", character);
}

// Reads a list such as {0,2+}, and returns its end, or NULL if it is not one.
static const char *read_counts(const char *at, uint64_t *counts) {
    do {
        if (!text_is_digit(*++at))
            return NULL;
        char *end;
        unsigned long count = strtoul(at, &end, 10);
        *counts |= (*end == '+' ? UINT64_MAX : 1) << (count < 63 ? count : 63);
        at = end + (*end == '+');
    } while (*at == ',');
    return *at == '}' ? at + 1 : NULL;
}

// The first generalised digit, unless some other fault comes before it.
static bool find_digit(const char *at, Digit *digit) {
    for (size_t take = 0;; at++) {
        *digit = (Digit){.start = at, .end = at + 1, .take = take};
        if (*at == '.' && take == 0)
            take = 1;
        else if (*at == '{')
            digit->end = read_counts(at, &digit->counts);
        else if (text_digit_value(*at) != NOT_A_DIGIT)
            digit->counts = (uint64_t)text_digit_value(*at);
        else if (*at != '[')
            return false;
        if (*at == '.' || *at == '[')
            continue;
        if (!digit->end)
            return false;
        if (is_mark(*digit->end))
            digit->mark = *digit->end++;
        if (digit->mark || *at == '{')
            return true;
        take += take > 0;
    }
}

// The rule for leaving `heaps` heaps, 2 or more, of `rest`: a loop for each heap but the largest.
static const char *rule_for(Job *job, const Digit *digit, const char *rest, unsigned heaps) {
    const char *leaves = "", *loops = "", *largest = rest, *least = "1", *last = "";
    for (unsigned i = 0; i + 1 < heaps; i++) {
        last = text_format(job, "%c", 'a' + i);
        leaves = text_format(job, "%s(%s) + ", leaves, last);
        loops = text_format(job, "%s for %s in %s..n/%u", loops, last, least, heaps - i);
        largest = text_format(job, "%s-%s", largest, last);
        least = digit->mark == '!' ? text_format(job, "%s+1", last) : last;
    }
    return text_format(job, "(n) -> %s(%s)%s if %s >= %s%s", leaves, largest, loops, largest, least,
                       digit->mark == '?' ? text_format(job, " && %s > a", largest) : "");
}

static const char *rule_for_equal_heaps(Job *job, const Digit *digit, unsigned least, bool unbounded) {
    const char *rest = digit->take ? text_format(job, "(n-%zu)", digit->take) : "n";
    const char *most = unbounded ? rest : text_format(job, "min(%u, %s)", least, rest);
    return text_format(job, "(n) -> {(%s/j) for i in 1..j} for j in %u..%s if %s %% j == 0", rest, least,
                       most, rest);
}

// The end of the sentence. The rule that it shows is for the digit's fewest heaps that are two or more.
static const char *advise(Job *job, const char *text, const Digit *digit, Fault *fault) {
    if (digit->counts < 16 && (!digit->mark || digit->counts < LEAVES_TWO))
        return text_format(job, "Write the digit %X in its place.", (unsigned)digit->counts);
    bool is_alone = digit->start == text &&
                    (!*digit->end || (*digit->end == '.' && !digit->end[1 + strspn(digit->end + 1, "0")]));
    if (is_alone && digit->counts == LEAVES_TWO && digit->mark != '=') {
        fault->suggestion = "grundy";
        return "This one is Grundy's game: use the name \"grundy\".";
    }
    unsigned least = bits_lowest(digit->counts >> 2) + 2;
    bool unbounded = digit->mark == '=' && digit->counts >> least == UINT64_MAX >> least;
    if (digit->mark != '=' && least > MOST_SHOWN_HEAPS)
        least = MOST_SHOWN_HEAPS;
    const char *rule =
        digit->mark == '='
            ? rule_for_equal_heaps(job, digit, least, unbounded)
            : rule_for(job, digit, digit->take ? text_format(job, "n-%zu", digit->take) : "n", least);
    return text_format(job,
                       "Use the game \"custom\", with a rule for each kind of move. To take %zu and leave "
                       "%u%s heaps%s, it is \"%s\".",
                       digit->take, least, unbounded ? " or more" : "", digit->mark ? " of that kind" : "",
                       rule);
}

void octal_refuse_notation(Job *job, const char *text, size_t first_column) {
    Digit digit;
    if (!find_digit(text, &digit))
        return;
    const char *meaning = digit.mark == '!'   ? "heaps that all differ in size"
                          : digit.mark == '?' ? "heaps that are not all of one size"
                          : digit.mark == '=' ? "heaps that are all of one size"
                                              : "the numbers of heaps that a move may leave";
    Fault fault = {.code = ERROR_BAD_RULE,
                   .reason = "extended_digit",
                   .pointer = "/code",
                   .column = (uint32_t)(first_column + (size_t)(digit.start - text) + (*digit.start != '{'))};
    const char *advice = advise(job, text, &digit, &fault);
    job_fail(job, fault,
             "\"%s\" at column %u is CGSuite's notation for %s, which a code here cannot have. %s",
             text_brief(job, text_format(job, "%.*s", (int)(digit.end - digit.start), digit.start)),
             fault.column, meaning, advice);
}
