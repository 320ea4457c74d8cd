// Loops that run along a line of the table, against the same rules taken turn by turn.
#include "custom_support.h"

#include "grundy/table.h"

// The same rules, each with a last condition that always holds but that no shortcut can see through.
static const char *disguised(Job *job, const char *lines) {
    int size = (int)strcspn(lines, "\n");
    return text_format(job, "%.*s if (k ^ k) == 0%s%s", size, lines, lines[size] ? "\n" : "",
                       lines[size] ? disguised(job, lines + size + 1) : "");
}

// Some are no stretch, or meet a fault, and must be left to the plain loop.
static const char *random_condition(void) {
    return PICK("", "", "", " if 2*k <= n", " if k*k < 9*n", " if k > 3 && n - k >= 5", " if k != 70",
                " if n % 3 > 0", " if k < 20 || k > 90", " if k/7 >= n/50", " if abs(k - 100) < 80",
                " if !(k >= isqrt(40*n))", " if 900/(k - 130) < 1000");
}

static const char *random_heap_rule(Job *job) {
    const char *first = PICK("1", "1", "2", "n/5+1", "isqrt(n)+1", "n%97+1"),
               *last = PICK("n", "n/2", "2*n/3", "150", "n/3+60", "9*isqrt(n)", "n*n%211", "n&255");
    const char *spellings[] = {
        text_format(job, "(n) -> (n-k) for k in %s..%s", first, last),
        text_format(job, "(n) -> (k) for k in n-(%s)..n-(%s)", last, first),
        text_format(job, "(n) -> (n+k) for k in -(%s)..-(%s)", last, first),
        text_format(job, "(n) -> (r) for k in %s..%s let r = n - %s", first, last,
                    PICK("k", "2*k", "k*3+1", "(k<<1)")),
        text_format(job, "(n) -> (n-j*k) for j in [3, 2] for k in %s..%s", first, last),
        text_format(job, "(n) -> (max(n-k, %s)) if n > 9 for k in %s..%s", PICK("0", "9", "-999"), first,
                    last),
        text_format(job, "(n) -> (n - (4*k + 2)/%s) for k in %s..%s", PICK("2", "3"), first, last),
    };
    return text_format(job, "%s%s", spellings[random_below(COUNT(spellings))], random_condition());
}

// For large heaps, whose values would otherwise take long where the condition leaves no stretch.
static const char *random_short_rule(Job *job) {
    return text_format(job, "(n) -> (n-%s) for k in %s", PICK("k", "k", "k-1"),
                       PICK("1..n/2", "isqrt(n)+1..2*isqrt(n)", "1..popcount(n)", "2..n%7"));
}

static const char *random_pair_rule(Job *job) {
    return text_format(job, "(n,m) -> %s for k in %s..%s%s",
                       PICK("(n-k,m)", "(n-k,m)", "(n,m-k)", "(n,m-k)", "(n-k,m-k)", "(n-2*k,m-k)",
                            "(n-k,m-1)", "(n-k,k/2)", "(n-k-1,m-k)", "(m-k,n)", "(n-k,m-j*k) for j in 0..2"),
                       PICK("1", "1", "1", "3", "m/8+1"),
                       PICK("n", "max(n,m)", "n+m", "m", "n/2", "60", "999"), random_condition());
}

static const char *random_triple_rule(Job *job) {
    return text_format(job, "(n,m,p) -> %s for k in %s..%s%s",
                       PICK("(n-k,m,p)", "(n,m-k,p)", "(n,m,p-k)", "(n-k,m-k,p-k)", "(n,m-k,p-2*k)",
                            "(n-k,m-1,p)", "(n-k*(s&1),m-k*(s>>1&1),p-k*(s>>2)) for s in 1..7",
                            "(n-k*i,m-k*j,p) for i in 0..1 for j in [0,1] if i+j > 0"),
                       PICK("1", "1", "2"), PICK("max(n,m,p)", "n+m+p", "p", "20", "999"),
                       PICK("", "", " if k != 5", " if k <= n+9", " if p % 2 == 0"));
}

static const char *random_rules(Job *job, const char *(*random_rule)(Job *job), uint64_t most) {
    const char *lines = random_rule(job);
    for (uint64_t more = random_below(most); more > 0; more--)
        lines = text_format(job, "%s\n%s", lines, random_rule(job));
    return lines;
}

static Piece random_piece(Job *job, size_t width, int64_t least, int64_t most) {
    Pieces pieces = pieces_create(job, 1, width);
    for (size_t axis = 0; axis < width; axis++)
        pieces.numbers[axis] = int_of(random_between(least, most));
    return pieces_get(pieces, 0);
}

// ---- Values

typedef struct {
    const Rules *rules;
    Piece piece;
    int64_t target;
    const char *report;
} Inquiry;

// All that the game's shortcuts say about the piece.
static void inquire(Job *job, void *context) {
    Inquiry *inquiry = context;
    const Rules *rules = inquiry->rules;
    Piece piece = inquiry->piece;
    int64_t value = grundy_of(job, rules, piece);
    Ranks ranks = {0};
    assert_true(piece_reaching(job, rules, piece, int_of(inquiry->target), &ranks));
    Move first = {0}, middle = {0};
    Int count = piece_count(job, rules, piece);
    bool is_found = piece_find_move(job, rules, piece, int_of(inquiry->target), &first);
    if (count.word > 0)
        rules->game->seek(job, rules, piece, int_of(count.word / 2), &middle);
    inquiry->report = text_format(
        job, "value %d, %d moves, %d to the target: %s, middle %s", (int)value, (int)count.word,
        (int)ranks.count.word,
        is_found ? datum_brief(job, rules->game->describe(job, rules, piece, &first)) : "",
        count.word > 0 ? datum_brief(job, rules->game->describe(job, rules, piece, &middle)) : "");
}

// Returns how many pieces meet a fault. Which of several faults comes first may differ.
static size_t compare_values(Job *job, const char *lines, size_t width, int64_t most) {
    Inquiry fast = {compile_lines(job, lines)}, plain = {compile_lines(job, disguised(job, lines))};
    size_t faults = 0;
    for (size_t trial = 0; trial < 12; trial++) {
        fast.piece = plain.piece = random_piece(job, width, 0, most);
        fast.target = plain.target = random_between(0, 5);
        fast.report = plain.report = "a fault";
        assert_true(job_try(job, inquire, &fast) || job->error.code == ERROR_BAD_RULE);
        faults += !job_try(job, inquire, &plain);
        if (strcmp(fast.report, plain.report) != 0)
            fail_msg("%s\nat %d: %s, not %s", lines, (int)fast.piece.at[0].word, fast.report, plain.report);
    }
    return faults;
}

typedef struct {
    const char *(*random_rule)(Job *job);
    size_t width;
    int64_t size; // of a coordinate
    size_t faults;
} Trial;

static void try_values(Job *job, void *context) {
    Trial *trial = context;
    trial->faults += compare_values(job, random_rules(job, trial->random_rule, 3), trial->width, trial->size);
}

// Each in a job of its own, since compiled rules keep their tables until their job ends.
static void repeat(Job *job, size_t count, void (*body)(Job *job, void *context), Trial *trial) {
    while (count-- > 0)
        assert_int_equal(run_briefly(job, INT64_MAX / 2, body, trial), ERROR_NONE);
}

JOB_TEST(random_rules_have_the_values_and_moves_of_their_plain_loops) {
    Trial heaps = {random_heap_rule, 1, 600}, pairs = {random_pair_rule, 2, 100};
    repeat(job, 120, try_values, &heaps);
    repeat(job, 16, try_values, &pairs);
    assert_in_range(heaps.faults, 5, 12 * 120 / 5);
}

// ---- Verdicts

typedef struct {
    const Rules *rules;
    Buffer *losing; // the coordinates, end to end
} Losers;

static void note_loser(Job *job, void *context, Piece piece) {
    (void)job;
    for (size_t axis = 0; axis < piece_width(piece); axis++)
        *BUFFER_PUSH(((Losers *)context)->losing, int64_t) = piece.at[axis].word;
}

static void note_if_losing(Job *job, void *context, const TableCell *cell) {
    if (cell->verdict == VERDICT_LOSE)
        note_loser(job, context, cell->piece);
}

static void try_verdicts(Job *job, void *context) {
    const Trial *trial = context;
    const char *lines;
    do
        lines = random_rules(job, trial->random_rule, 4);
    while (strstr(lines, "130"));
    Losers fast = {compile_lines(job, lines), buffer_create(job)},
           plain = {compile_lines(job, text_format(job, "%s ", lines)), buffer_create(job)};
    Piece from = random_piece(job, trial->width, 0, 2),
          to = random_piece(job, trial->width, trial->size, trial->size + 3);
    Verdict verdict = value_verdict(piece_compare(job, fast.rules, to, int_of(0)));
    table_visit_losing(job, (TableRange){fast.rules, from, to}, (PieceSink){note_loser, &fast});
    table_visit(job, (TableRange){plain.rules, from, to}, note_if_losing, &plain);
    bool loses = grundy_of(job, plain.rules, to) == 0;
    if (verdict != (loses ? VERDICT_LOSE : VERDICT_WIN) || fast.losing->size != plain.losing->size ||
        (fast.losing->size > 0 && memcmp(fast.losing->data, plain.losing->data, fast.losing->size) != 0))
        fail_msg("the losing pieces differ under %s", lines);
}

JOB_TEST(verdicts_alone_are_those_of_the_values) {
    repeat(job, 6, try_verdicts, &(Trial){random_short_rule, 1, 70000});
    repeat(job, 6, try_verdicts, &(Trial){random_pair_rule, 2, 256});
    repeat(job, 8, try_verdicts, &(Trial){random_triple_rule, 3, 40});
}

// ---- Work

enum { WORK_PER_PIECE = 1500 };

JOB_TEST(a_line_costs_far_less_than_its_length_however_it_is_written) {
    static const char *const take_half[] = {
        "(n) -> (n-k) for k in 1..n/2",
        "(n) -> (m) for m in (n+1)/2..n-1",
        "(n) -> (n-k) for k in 1..n if 2*k <= n",
        "(n) -> (n+k) for k in -9e18..-1 if n + k >= -k",
        "(n) -> (m) for k in 0..n/2-1 let m = n-1-k",
    };
    for (size_t i = 0; i < COUNT(take_half); i++) {
        HeapQuestion question = {take_half[i], 100000};
        assert_int_equal(run_briefly(job, WORK_PER_PIECE * question.heap, ask, &question), ERROR_NONE);
        assert_int_equal(grundy_of(job, compile_lines(job, question.lines), HEAP(100000)), 50000);
        assert_int_equal(grundy_of(job, compile_lines(job, question.lines), HEAP(99999)), 1562);
    }
}

static void judge_three_heaps(Job *job, void *lines) {
    const Rules *rules = compile_lines(job, lines);
    // Taking equally from all three never makes or mends a nim-sum of 0, so they play as Nim.
    for (int64_t third = 96; third <= 97; third++) {
        Piece piece = piece_of((Int[]){int_of(103), int_of(7), int_of(third)}, 3);
        assert_int_equal(value_verdict(piece_compare(job, rules, piece, int_of(0))),
                         third == 96 ? VERDICT_LOSE : VERDICT_WIN);
    }
}

JOB_TEST(a_verdict_costs_a_few_steps_for_each_piece_of_its_box) {
    const char *lines = "(a,b,c) -> (a-k,b,c) for k in 1..a\n(a,b,c) -> (a,b-k,c) for k in 1..b\n"
                        "(a,b,c) -> (a,b,c-k) for k in 1..c\n(a,b,c) -> (a-k,b-k,c-k) for k in 1..min(a,b,c)";
    assert_int_equal(run_briefly(job, (int64_t)200 * 104 * 8 * 98, judge_three_heaps, (void *)lines),
                     ERROR_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_have_the_values_and_moves_of_their_plain_loops),
        cmocka_unit_test(verdicts_alone_are_those_of_the_values),
        cmocka_unit_test(a_line_costs_far_less_than_its_length_however_it_is_written),
        cmocka_unit_test(a_verdict_costs_a_few_steps_for_each_piece_of_its_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
