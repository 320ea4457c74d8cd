// CGSuite's generalised digits, which no code here may have: what one says, and the custom rules that have
// the same moves as the code.
#include "octal.h"

#include <stdlib.h>

enum {
    MOST_WAYS = 24,
    MOST_SHOWN_HEAPS = 12, // a rule needs a loop for all but one, and one for a take that repeats
    LONGEST_RULES = 420,   // what an error's sentence has room for
};

// One way to move: a take, and how many heaps it leaves.
typedef struct {
    size_t take, heaps;
    bool or_more;
    char mark; // one of "!?=", or 0
} Way;

// A digit, or a list of heap counts in braces, with perhaps a mark after it.
typedef struct {
    const char *start, *end;
    Way ways[MOST_WAYS];
    size_t count;
    char mark;
} Digit;

typedef struct {
    Digit general; // the first that is not a plain digit; `start` is NULL if there is none
    Way ways[MOST_WAYS];
    size_t count;
    size_t cycle_start, cycle; // the takes in square brackets
    bool is_whole;             // the code was read to its end, and these are all its ways
} Reading;

static char read_mark(const char **at) {
    return **at && strchr("!?=", **at) ? *(*at)++ : 0;
}

// Marks say nothing of fewer than two heaps, so those are ways of their own.
static bool add_way(Digit *digit, Way way) {
    for (; digit->count < MOST_WAYS; way.heaps++) {
        digit->ways[digit->count++] = way.heaps < 2 ? (Way){way.take, way.heaps} : way;
        if (way.heaps >= 2 || !way.or_more)
            return true;
    }
    return false;
}

// Reads a list such as {0,2!,4+}, and returns its end, or NULL if it is not one.
static const char *read_counts(const char *at, size_t take, Digit *digit) {
    do {
        at += 1 + strspn(at + 1, " ");
        if (!text_is_digit(*at))
            return NULL;
        Way way = {.take = take, .heaps = strtoul(at, NULL, 10)};
        at += strspn(at, "0123456789");
        way.mark = read_mark(&at);
        way.or_more = *at == '+';
        at += way.or_more;
        if (!add_way(digit, way))
            return NULL;
    } while (*at == ',');
    return *at == '}' ? at + 1 : NULL;
}

static bool read_digit(const char *at, size_t take, Digit *digit) {
    digit->start = at;
    digit->count = 0;
    int bits = text_digit_value(*at);
    digit->end = *at == '{' ? read_counts(at, take, digit) : bits != NOT_A_DIGIT ? at + 1 : NULL;
    if (!digit->end)
        return false;
    for (size_t heaps = 0; bits != NOT_A_DIGIT && heaps <= OCTAL_MAX_PARTS; heaps++)
        if (bits >> heaps & 1)
            add_way(digit, (Way){take, heaps});
    digit->mark = read_mark(&digit->end);
    for (Way *way = digit->ways; way < digit->ways + digit->count; way++)
        if (way->heaps >= 2 && !way->mark)
            way->mark = digit->mark;
    return true;
}

// Reads as far as the first fault of any other kind.
static Reading read_code(const char *at) {
    Reading reading = {.is_whole = true};
    size_t take = 0;
    for (Digit digit;; at = digit.end, take++) {
        if (take <= 1 && *at == '.') {
            at++;
            take = 1;
        } else if (take == 1) {
            reading.is_whole &= !*at;
            return reading;
        }
        if (*at == '[' && take > 0 && !reading.cycle_start) {
            at++;
            reading.cycle_start = take;
        }
        if (!read_digit(at, take, &digit))
            break;
        if (!reading.general.start && (digit.mark || *at == '{'))
            reading.general = digit;
        reading.is_whole &= reading.count + digit.count <= MOST_WAYS;
        for (size_t i = 0; i < digit.count && reading.is_whole; i++)
            reading.ways[reading.count++] = digit.ways[i];
    }
    reading.cycle = reading.cycle_start ? take - reading.cycle_start : 0;
    reading.is_whole &= strcmp(at, reading.cycle_start ? "]" : "") == 0;
    return reading;
}

// ---- Custom rules

// How a rule speaks of a take.
typedef struct {
    const char *rest; // what it leaves of n
    const char *loop; // over the takes, if they repeat
} Take;

static Take take_of(Job *job, const Reading *reading, size_t take) {
    if (!reading->cycle || take < reading->cycle_start)
        return (Take){take ? text_format(job, "n-%zu", take) : "n", ""};
    const char *phase = reading->cycle > 1
                            ? text_format(job, " if t %% %zu == %zu", reading->cycle, take % reading->cycle)
                            : "";
    return (Take){"n-t", text_format(job, " for t in %zu..n%s", take, phase)};
}

// It has a loop for each heap but the largest.
static const char *rule_for_split(Job *job, Way way, Take take) {
    const char *leaves = "", *loops = take.loop, *largest = take.rest, *least = "1";
    for (size_t i = 0; i + 1 < way.heaps; i++) {
        const char *last = text_format(job, "%c", (int)('a' + i));
        leaves = text_format(job, "%s(%s) + ", leaves, last);
        loops = text_format(job, "%s for %s in %s..n/%zu", loops, last, least, way.heaps - i);
        largest = text_format(job, "%s-%s", largest, last);
        least = way.mark == '!' ? text_format(job, "%s+1", last) : last;
    }
    return text_format(job, "(n) -> %s(%s)%s if %s >= %s%s", leaves, largest, loops, largest, least,
                       way.mark == '?' ? text_format(job, " && %s > a", largest) : "");
}

static const char *rule_for_equal_heaps(Job *job, Way way, Take take) {
    const char *rest = way.take ? text_format(job, "(%s)", take.rest) : take.rest;
    const char *most = way.or_more ? rest : text_format(job, "min(%zu, %s)", way.heaps, rest);
    return text_format(job, "(n) -> {(%s/j) for i in 1..j}%s for j in %zu..%s if %s %% j == 0", rest,
                       take.loop, way.heaps, most, rest);
}

// NULL if no rule can say it. Of heaps that need not be equal, a rule leaves only the fewest.
static const char *rule_for(Job *job, const Reading *reading, Way way) {
    Take take = take_of(job, reading, way.take);
    if (way.heaps < 2)
        return way.take == 0 ? NULL
               : way.heaps   ? text_format(job, "(n) -> (%s)%s if %s > 0", take.rest, take.loop, take.rest)
                             : text_format(job, "(n) -> ()%s if %s == 0", take.loop, take.rest);
    if (way.mark == '=')
        return rule_for_equal_heaps(job, way, take);
    return way.heaps <= MOST_SHOWN_HEAPS ? rule_for_split(job, way, take) : NULL;
}

static bool needs_endless_rules(Way way) {
    return way.or_more && way.mark != '=';
}

// The items of a JSON list, or NULL if they cannot all be shown.
static const char *all_rules(Job *job, const Reading *reading) {
    const char *list = "";
    for (const Way *way = reading->ways; way < reading->ways + reading->count; way++) {
        const char *rule = needs_endless_rules(*way) ? NULL : rule_for(job, reading, *way);
        if (!rule)
            return NULL;
        list = text_format(job, "%s%s\"%s\"", list, *list ? ", " : "", rule);
    }
    return reading->is_whole && strlen(list) <= LONGEST_RULES ? list : NULL;
}

// ---- The error

static bool is_plain(Way way) {
    return way.heaps <= OCTAL_MAX_PARTS && !way.or_more && !way.mark;
}

static bool is_grundys_game(const Reading *reading) {
    Way way = reading->ways[0];
    return reading->is_whole && reading->count == 1 && way.take == 0 && way.heaps == 2 && !way.or_more &&
           way.mark != '=';
}

// `way` is the first of the generalised digit that no plain one has.
static const char *advise(Job *job, const Reading *reading, Way way, Fault *fault) {
    if (is_grundys_game(reading)) {
        fault->suggestion = "grundy";
        return "This one is Grundy's game: use the name \"grundy\".";
    }
    const char *rules = all_rules(job, reading);
    if (rules)
        return text_format(job, "Use the game \"custom\" with the rules [%s].", rules);
    const char *rule = rule_for(job, reading, way);
    if (!rule || strlen(rule) > LONGEST_RULES - 100)
        return text_format(job, "The game \"custom\" can leave up to %d heaps of any sizes.",
                           MOST_SHOWN_HEAPS);
    return text_format(
        job,
        "Use the game \"custom\", with a rule for each take and each number of heaps. Just one "
        "of those is \"%s\".",
        rule);
}

static const char *meaning_of(char mark) {
    return mark == '!'   ? "heaps that all differ in size"
           : mark == '?' ? "heaps that are not all of one size"
           : mark == '=' ? "heaps that are all of one size"
                         : "the numbers of heaps that a move may leave";
}

void octal_refuse_notation(Job *job, const char *text, size_t first_column) {
    Reading reading = read_code(text);
    const Digit *digit = &reading.general;
    if (!digit->start)
        return;
    Fault fault = {.code = ERROR_BAD_RULE,
                   .reason = "extended_digit",
                   .pointer = "/code",
                   .column =
                       (uint32_t)(first_column + (size_t)(digit->start - text) + (*digit->start != '{'))};
    unsigned bits = 0;
    const Way *way = digit->ways, *end = digit->ways + digit->count;
    for (; way < end && is_plain(*way); way++)
        bits |= 1U << way->heaps;
    const char *advice = way < end ? advise(job, &reading, *way, &fault)
                                   : text_format(job, "Write the digit %X in its place.", bits);
    job_fail(job, fault,
             "\"%s\" at column %u is CGSuite's notation for %s, which a code here cannot have. %s",
             text_brief(job, text_format(job, "%.*s", (int)(digit->end - digit->start), digit->start)),
             fault.column, meaning_of(digit->mark), advice);
}
