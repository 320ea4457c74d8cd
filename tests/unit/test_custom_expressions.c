// The parser, both evaluators and spans, against arithmetic on 128 bits that is done as the text is written.
#include "custom_support.h"

#include "rules/arithmetic.h"
#include "rules/scan.h"
#include "rules/span.h"

#include <inttypes.h>

enum { TURNS = 200, FIRST_TURN = -20, HEAP_SIZE = 37, ATOM = 12 };

#define FAILED ((Wide)1 << 100)

// An expression in n and k, and its value for each k.
typedef struct {
    const char *text;
    int level; // of its loosest operator
    Wide values[TURNS];
} Sample;

static Wide plain_gcd(Wide a, Wide b) {
    return b == 0 ? (a < 0 ? -a : a) : plain_gcd(b, a % b);
}

static Wide plain_sqrt(Wide n) {
    Wide root = 0;
    for (Wide bit = (Wide)1 << 32; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= n ? bit : 0;
    return root;
}

static Wide plain_power(Wide base, Wide exponent) {
    Wide power = 1;
    // Past 64, only whether the exponent is odd can matter.
    for (Wide i = exponent > 64 ? 64 + exponent % 2 : exponent; i > 0 && power == (int64_t)power; i--)
        power *= base;
    return exponent < 0 ? FAILED : power;
}

static bool plain_is_prime(Job *job, Wide n) {
    JobMark mark = job_mark(job);
    bool prime = n > 0 && mpz_probab_prime_p(int_scratch(job, int_of((int64_t)n)), 1) > 0;
    job_rewind(job, mark);
    return prime;
}

static const struct {
    const char *spelling;
    int level; // 0 for a function
} binaries[] = {{"*", 10},  {"/", 10}, {"%", 10},  {"+", 9},   {"-", 9},   {"<<", 8}, {">>", 8}, {"&", 7},
                {"xor", 0}, {"|", 5},  {"<", 4},   {"<=", 4},  {">", 4},   {">=", 4}, {"==", 3}, {"!=", 3},
                {"&&", 2},  {"||", 1}, {"min", 0}, {"max", 0}, {"gcd", 0}, {"pow", 0}};

static const char *const unaries[] = {"-", "+", "!", "~", "abs", "isqrt", "popcount", "is_prime"};

static Wide plain_binary(size_t op, Wide a, Wide b) {
    const char *spelling = binaries[op].spelling;
    if (a != FAILED && strcmp(spelling, a ? "||" : "&&") == 0)
        return a != 0;
    if (a == FAILED || b == FAILED)
        return FAILED;
    Wide power = (Wide)1 << (b < 0 ? 0 : b < 64 ? b : 64);
    const Wide results[COUNT(binaries)] = {a * b,
                                           b ? a / b : FAILED,
                                           b ? a % b : FAILED,
                                           a + b,
                                           a - b,
                                           b < 0 ? FAILED : a * power,
                                           b < 0 ? FAILED : (a - (a < 0 ? power - 1 : 0)) / power,
                                           a & b,
                                           a ^ b,
                                           a | b,
                                           (a < b),
                                           a <= b,
                                           (a > b),
                                           a >= b,
                                           a == b,
                                           a != b,
                                           a && b,
                                           a || b,
                                           a < b ? a : b,
                                           a > b ? a : b,
                                           plain_gcd(a, b),
                                           plain_power(a, b)};
    return results[op];
}

static Wide plain_unary(Job *job, size_t op, Wide a) {
    if (a == FAILED)
        return FAILED;
    const Wide results[COUNT(unaries)] = {-a,
                                          a,
                                          !a,
                                          -a - 1,
                                          a < 0 ? -a : a,
                                          a < 0 ? FAILED : plain_sqrt(a),
                                          a < 0 ? FAILED : (Wide)int_popcount(int_of((int64_t)a)),
                                          op == COUNT(unaries) - 1 && plain_is_prime(job, a)};
    return results[op];
}

// With brackets only where the precedence demands them.
static const char *operand(Job *job, const Sample *sample, int least_level) {
    return sample->level < least_level ? text_format(job, "(%s)", sample->text) : sample->text;
}

static Sample *random_atom(Job *job) {
    static const int64_t edges[] = {62, 63, 64, UINT32_MAX, (int64_t)1 << 62, INT64_MAX - 100, INT64_MAX};
    Sample *sample = JOB_NEW(job, Sample);
    uint64_t kind = random_below(8);
    int64_t number = kind == 4 ? edges[random_below(COUNT(edges))] : random_between(0, 9);
    sample->text = kind < 3 ? "k" : kind == 3 ? "n" : int_text(job, int_of(number));
    sample->level = ATOM;
    for (int turn = 0; turn < TURNS; turn++)
        sample->values[turn] = kind < 3 ? FIRST_TURN + turn : kind == 3 ? HEAP_SIZE : number;
    return sample;
}

static Sample *random_sample(Job *job, int depth) {
    if (depth == 0 || random_below(6) == 0)
        return random_atom(job);
    Sample *sample = JOB_NEW(job, Sample), *a = random_sample(job, depth - 1),
           *b = random_sample(job, depth - 1);
    size_t op = random_below(COUNT(binaries) + COUNT(unaries) + 2), unary = op - COUNT(binaries);
    if (op < COUNT(binaries)) {
        int level = binaries[op].level, chains = level != 3 && level != 4;
        sample->level = level ? level : ATOM;
        sample->text = level ? text_format(job, "%s %s %s", operand(job, a, level + !chains),
                                           binaries[op].spelling, operand(job, b, level + 1))
                             : text_format(job, "%s(%s,%s)", binaries[op].spelling, a->text, b->text);
        for (int turn = 0; turn < TURNS; turn++)
            sample->values[turn] = plain_binary(op, a->values[turn], b->values[turn]);
    } else if (unary < COUNT(unaries)) {
        sample->level = ATOM;
        sample->text =
            text_format(job, "%s%s", unaries[unary], operand(job, a, ATOM + (unaries[unary][1] != 0)));
        for (int turn = 0; turn < TURNS; turn++)
            sample->values[turn] = plain_unary(job, unary, a->values[turn]);
    } else {
        const Sample *c = random_sample(job, depth - 1);
        sample->text = text_format(job, "%s ? %s : %s", operand(job, a, 1), b->text, c->text);
        for (int turn = 0; turn < TURNS; turn++)
            sample->values[turn] =
                a->values[turn] == FAILED ? FAILED : (a->values[turn] ? b : c)->values[turn];
    }
    for (int turn = 0; turn < TURNS; turn++)
        if (sample->values[turn] < INT64_MIN || sample->values[turn] > INT64_MAX)
            sample->values[turn] = FAILED;
    return sample;
}

typedef struct {
    const char *rule;
    size_t count;
    int64_t turns[TURNS], results[TURNS];
} Trace;

static Program parse(Job *job, const char *rule) {
    return program_parse(job, (Datum){DATUM_LIST, 1, .items = (Datum[]){datum_text(rule)}}, datum_null());
}

static void trace_rule(Job *job, void *context) {
    Trace *trace = context;
    Program program = parse(job, trace->rule);
    Scan scan;
    scan_open(job, &scan, &program, NULL, lists_create(job, &program));
    scan_start(&scan, &(Tuple){{HEAP_SIZE}}, 0);
    while (scan_next(&scan)) {
        for (size_t move = 0; move < scan.count; move++, trace->count++) {
            Choice choice;
            scan_choice(&scan, move, &choice);
            trace->turns[trace->count] = choice.turns[0];
            trace->results[trace->count] = scan_leaf(&scan, move, 0).at[0];
        }
    }
}

typedef enum { AS_RESULT, AS_COMPLEMENT, AS_CONDITION } Use;

// The rule has the right moves up to the first turn that fails, and fails there. Returns whether one does.
static bool check_use(Job *job, const Sample *sample, Use use) {
    const char *result = use == AS_CONDITION ? "0" : text_format(job, "%s(%s)", use ? "~" : "", sample->text);
    Trace trace = {.rule = text_format(job, "(n) -> (%s) for k in %d..%d if %s", result, FIRST_TURN,
                                       FIRST_TURN + TURNS - 1, use == AS_CONDITION ? sample->text : "1")};
    bool succeeded = job_try(job, trace_rule, &trace);
    size_t count = 0;
    int turn = 0;
    for (; turn < TURNS && sample->values[turn] != FAILED; turn++) {
        Wide value = sample->values[turn];
        Wide expected = use == AS_RESULT ? value : use == AS_COMPLEMENT ? ~value : value ? 0 : -1;
        if (expected < 0)
            continue;
        if (count == trace.count || trace.turns[count] != FIRST_TURN + turn ||
            trace.results[count] != expected)
            fail_msg("wrong at k = %d: %s", FIRST_TURN + turn, trace.rule);
        count++;
    }
    if (count != trace.count || succeeded != (turn == TURNS))
        fail_msg("wrong ending: %s: %s", trace.rule, succeeded ? "no error" : job->error.detail);
    assert_true(succeeded || (job->error.code == ERROR_BAD_RULE && strstr(job->error.detail, "(37)")));
    return !succeeded;
}

JOB_TEST(random_expressions_have_their_plain_values_and_failures) {
    enum { TRIALS = 6000 };
    size_t failures = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        JobMark mark = job_mark(job);
        const Sample *sample = random_sample(job, 1 + (int)(trial % 4));
        check_use(job, sample, AS_RESULT);
        check_use(job, sample, AS_COMPLEMENT);
        failures += check_use(job, sample, AS_CONDITION);
        job_rewind(job, mark);
    }
    assert_in_range(failures, TRIALS / 20, TRIALS / 2);
}

// What the span of the sample claims for a range of k holds at each of its turns there. Returns whether it
// claims an exact line.
static bool check_span(Job *job, const Sample *sample, int64_t from, int64_t to) {
    Program program = parse(job, text_format(job, "(n) -> (%s) for k in 0..0", sample->text));
    Span spans[MAX_VARIABLES];
    SpanScope scope = {.exact = &(Scope){.variables = {HEAP_SIZE}}, .spans = spans};
    span_assign(&scope, 1, span_line(1, 0));
    span_begin(&scope, from, to);
    Span span = span_of(program.rules[0].result[0], &scope);
    for (int64_t k = FIRST_TURN; k < FIRST_TURN + TURNS && scope.trouble != TROUBLE_POSSIBLE; k++) {
        Wide value = sample->values[k - FIRST_TURN], rest = value - span.slope * k;
        bool holds =
            scope.trouble ? value == FAILED : value != FAILED && rest >= span.least && rest <= span.most;
        if (k >= from && k <= to && !holds)
            fail_msg("wrong at k = %d of %" PRId64 "..%" PRId64 ": %s", (int)k, from, to, sample->text);
    }
    return !scope.trouble && span_is_line(span) && span.slope != 0;
}

JOB_TEST(a_span_holds_every_value_of_its_range) {
    enum { TRIALS = 20000 };
    size_t lines = 0;
    for (size_t trial = 0; trial < TRIALS; trial++) {
        JobMark mark = job_mark(job);
        const Sample *sample = random_sample(job, 1 + (int)(trial % 3));
        int64_t from = random_between(FIRST_TURN, 70), far = INT64_MAX >> random_below(56);
        lines += check_span(job, sample, from, from + random_between(1, 9));
        check_span(job, sample, from, from + 100);
        check_span(job, sample, from, far);
        check_span(job, sample, -far, from);
        job_rewind(job, mark);
    }
    assert_in_range(lines, TRIALS / 10, TRIALS / 2);
}

JOB_TEST(the_least_integer_overflows_where_it_has_no_opposite) {
    static const char *const overflowing[] = {"m / -1", "-m",    "abs(m)", "gcd(m, 0)",
                                              "m * -1", "m - 1", "m << 1"};
    for (size_t i = 0; i < COUNT(overflowing); i++) {
        Trace trace = {.rule = text_format(job, "(n) -> (%s) for m in -1<<63..-1<<63", overflowing[i])};
        assert_job_fails(job, ERROR_BAD_RULE, trace_rule, &trace);
        assert_string_equal(job->error.reason, "overflow");
    }
    Trace trace = {.rule = "(n) -> (m % -1 + gcd(m, 6)) for m in -1<<63..-1<<63"};
    trace_rule(job, &trace);
    assert_int_equal(trace.results[0], 2);
}

JOB_TEST(a_range_may_end_at_the_largest_integer) {
    Trace trace = {.rule = "(n) -> (k) for k in 9223372036854775807 - 149..9223372036854775807"};
    trace_rule(job, &trace);
    assert_int_equal(trace.count, 150);
    assert_int_equal(trace.results[149], INT64_MAX);
}

JOB_TEST(primes_and_roots_are_exact) {
    static const int64_t hard[] = {3215031751, 341550071728321, 3825123056546413051, 9223372036854775783};
    for (size_t i = 0; i < COUNT(hard); i++)
        assert_int_equal(word_is_prime((uint64_t)hard[i]), i == COUNT(hard) - 1);
    for (int64_t i = 0; i < 20000; i++) {
        int64_t numbers[] = {i, (1 << 20) - 10000 + i, random_between(1, INT64_MAX)};
        for (size_t j = 0; j < COUNT(numbers); j++)
            assert_int_equal(word_is_prime((uint64_t)numbers[j]), plain_is_prime(job, numbers[j]));
        uint64_t root = 3037000499 - (uint64_t)i * 100000;
        assert_int_equal(word_sqrt(root * root), root);
        assert_int_equal(word_sqrt(root * root - 1), root - 1);
    }
}

JOB_TEST(divisors_are_all_there_and_ascend) {
    Buffer *found = buffer_create(job);
    for (int64_t n = -2; n < 3000; n++) {
        word_divisors(n, found);
        size_t count = 0;
        for (int64_t d = 1; d <= n; d++)
            if (n % d == 0)
                assert_int_equal(BUFFER_ITEMS(found, int64_t)[count++], d);
        assert_int_equal(BUFFER_COUNT(found, int64_t), count);
    }
    // A prime, its like squared, cubed and multiplied, and the number with the most divisors below 10^18.
    static const int64_t counts[][2] = {{9223372036854775783, 2},
                                        {3037000493LL * 3037000493, 3},
                                        {2097143LL * 2097143 * 2097143, 4},
                                        {3037000493LL * 3037000453, 4},
                                        {897612484786617600, 103680}};
    for (size_t i = 0; i < COUNT(counts); i++) {
        word_divisors(counts[i][0], found);
        const int64_t *divisors = BUFFER_ITEMS(found, int64_t);
        assert_int_equal(BUFFER_COUNT(found, int64_t), counts[i][1]);
        for (int64_t j = 0; j < counts[i][1]; j++)
            assert_true(counts[i][0] % divisors[j] == 0 && (j == 0 || divisors[j - 1] < divisors[j]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_expressions_have_their_plain_values_and_failures),
        cmocka_unit_test(a_span_holds_every_value_of_its_range),
        cmocka_unit_test(the_least_integer_overflows_where_it_has_no_opposite),
        cmocka_unit_test(a_range_may_end_at_the_largest_integer),
        cmocka_unit_test(primes_and_roots_are_exact),
        cmocka_unit_test(divisors_are_all_there_and_ascend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
