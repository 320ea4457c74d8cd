// The sieve under rules that move along lines, or nearly do, against a table filled from each piece's moves.
#include "custom_support.h"
#include "requests.h"

#include "methods/sieve/lines.h"
#include "methods/sieve/sieve.h"

#include <stdlib.h>

// Most are lines. The others miss by a little: an end, a gap, a condition on the piece.
static const char *random_rule(Job *job) {
    if (random_below(5) == 0)
        return PICK("(a,b,c) -> (k,b,c) for k in 0..a-1", "(a,b,c) -> (a,m,c-b+m) for m in 0..b-2",
                    "(a,b,c) -> (a,b,c+k) for k in -c..-1", "(a,b,c) -> (a,b,k) for k in 1..c-1",
                    "(a,b,c) -> (a,k,c-2*(b-k)) for k in 0..b-1", "(a,b,c) -> (a,k,k) for k in 0..min(b,c)-1",
                    "(a,b,c) -> (a-1,b,c-k) for k in 0..c", "(a,b,c) -> (a-k,b,c-1) for k in 0..a",
                    "(a,b,c) -> (a,b-1,c-2)", "(a,b,c) -> (a,b-k,c/2) for k in 1..b",
                    "(a,b,c) -> (a-k*(s&1),b-k*(s>>1&1),c-k*(s>>2)) for k in 1..max(a,b,c) for s in [3,4,6]");
    return text_format(
        job, "(a,b,c) -> %s for k in %s..%s%s",
        PICK("(a-k,b,c)", "(a,b-k,c)", "(a,b,c-k)", "(a,b,c-k)", "(a,b,c-3*k)", "(a-k,b-k,c)", "(a-k,b,c-k)",
             "(a,b-k,c-k)", "(a-k,b-k,c-k)", "(a,b-2*k,c-k)", "(a-1,b-k,c)", "(a,b-k,c-k-1)",
             "(a,b-k,c-65*k)", "(a,b-1,c-2*k)", "(a,b-k+1,c-k)",
             "(a-k*x,b-k*y,c-k) for x in 0..1 for y in 0..1"),
        PICK("1", "1", "1", "1", "2", "3"),
        PICK("max(a,b,c)", "max(a,b,c)", "a+b+c", "a+b+c", "999", "c", "b", "40", "max(a,b,c)-1"),
        PICK("", "", "", "", "", "", " if k > 1", " if k != 3", " if c > 0", " if k <= b+c",
             " if a % 2 == 0"));
}

static const char *random_rules(Job *job) {
    const char *lines = random_rule(job);
    for (uint64_t more = random_below(4); more > 0; more--)
        lines = text_format(job, "%s\n%s", lines, random_rule(job));
    return lines;
}

// Rows of more than a word, of just one, of a few pieces, and along another axis than the last.
static Box random_box(void) {
    static const Tuple corners[] = {{{2, 4, 140}}, {{3, 5, 63}}, {{4, 9, 20}}, {{9, 20, 3}}, {{8, 70, 0}}};
    return box_of_corner(&corners[random_below(COUNT(corners))], 3);
}

static Piece piece_at(Job *job, const Tuple *tuple) {
    Int numbers[] = {int_of(tuple->at[0]), int_of(tuple->at[1]), int_of(tuple->at[2])};
    return piece_of(job_copy(job, numbers, 3, sizeof(Int)), 3);
}

static size_t index_in(Job *job, const Box *box, Piece piece) {
    Tuple tuple = tuple_of_piece(job, piece);
    return box_index(box, &tuple);
}

static const bool *plain_losses(Job *job, const Rules *rules, const Box *box, bool misere) {
    bool *loses = JOB_ARRAY(job, bool, box->size);
    for (size_t index = 0; index < box->size; index++) {
        JobMark mark = job_mark(job);
        Tuple tuple = box_piece(box, index);
        Piece piece = piece_at(job, &tuple);
        bool wins = misere && !piece_has_move(job, rules, piece);
        for (Move move = {0}; !wins && piece_next(job, rules, piece, &move);)
            wins = loses[index_in(job, box, pieces_get(rules->game->leaves(job, rules, piece, &move), 0))];
        loses[index] = !wins;
        job_rewind(job, mark);
    }
    return loses;
}

typedef struct {
    const Rules *rules;
    Box box;
    bool misere, is_listed;
    bool *loses;
} Listing;

static void note_loss(Job *job, void *context, Piece piece) {
    Listing *listing = context;
    listing->loses[index_in(job, &listing->box, piece)] = true;
}

static void list_losses(Job *job, void *context) {
    Listing *listing = context;
    listing->is_listed =
        sieve_list_losing(job, listing->rules, listing->misere, piece_at(job, &(Tuple){0}),
                          piece_at(job, &listing->box.corner), (PieceSink){note_loss, listing});
}

// The sieve is stopped again and again. A second box has it grow, or start afresh.
JOB_TEST(losing_pieces_are_those_of_the_moves) {
    size_t rules_seen = 0, lined = 0, listed = 0;
    for (int round = 0; round < 90; round++) {
        JobMark mark = job_mark(job);
        const char *lines = random_rules(job);
        Listing listing = {compile_lines(job, lines), .misere = round % 3 == 0};
        for (int boxes = 0; boxes < 2; boxes++) {
            listing.box = random_box();
            listing.loses = JOB_ZEROS(job, bool, listing.box.size);
            for (uint64_t effort = 10000; !job_within(job, effort, list_losses, &listing);)
                effort += effort / 4;
            listed += listing.is_listed;
            if (listing.is_listed &&
                memcmp(listing.loses, plain_losses(job, listing.rules, &listing.box, listing.misere),
                       listing.box.size) != 0)
                fail_msg("the losing pieces differ under %s", lines);
            Lines found = lines_find(job, listing.rules->program, &listing.box);
            for (size_t rule = 0; rule < listing.rules->program->rule_count; rule++, rules_seen++)
                lined += found.is_lined[rule];
        }
        job_rewind(job, mark);
    }
    assert_true(listed > 110);
    assert_in_range(lined, rules_seen / 3, rules_seen * 4 / 5);
}

// ---- Queries

static const char *const three_heaps = "(a,b,c) -> (a-k*x,b-k*y,c-k*z) for x in 0..1 for y in 0..1 for z in "
                                       "0..1 if x+y+z > 0 for k in 1..max(a,b,c)";

// The answer from its count on, or else the fault's reason.
static const char *query(Job *job, JobLimits limits, const char *rule, bool misere, const char *text) {
    const char *body =
        text_format(job, "{\"game\":\"custom\",\"rules\":[\"%s\"],\"misere\":%s,\"query\":\"%s\"}", rule,
                    misere ? "true" : "false", text);
    Reply reply = request_reply(limits, "/query", body, strlen(body), false);
    const char *gist =
        text_format(job, "%s", reply.code ? reply.error.reason : strstr(reply.text, "\"count\""));
    free(reply.text);
    return gist;
}

JOB_TEST(a_query_passes_over_no_losing_piece_and_no_fault) {
    static const char *const loops[] = {"for x in 0..6 for y in 0..9 for z in 0..70",
                                        "for z in 0..70 for y in 0..9 for x in 0..6",
                                        "for x in 0..6 for z in 0..70 for y in 0..9"};
    const Rules *rules = compile_lines(job, three_heaps);
    Box box = box_of_corner(&(Tuple){{6, 9, 70}}, 3);
    for (int misere = 0; misere < 2; misere++) {
        list_losses(job, &(Listing){rules, box, misere, .loses = JOB_ZEROS(job, bool, box.size)});
        const bool *loses = plain_losses(job, rules, &box, misere);
        size_t count = 0, sum = 0;
        for (size_t index = 0; index < box.size; index++) {
            Tuple piece = box_piece(&box, index);
            count += loses[index] && piece.at[0] <= piece.at[1];
            sum += loses[index] && piece.at[0] <= piece.at[1] ? index : 0;
        }
        const char *expected = text_format(job, "\"count\":%zu,\"sum\":%zu,", count, sum);
        for (size_t i = 0; i < 3 * COUNT(loops); i++) {
            const char *condition = (const char *[]){"x <= y && lose(x,y,z)", "x <= y if lose(x,y,z)",
                                                     "lose(x,y,z) && x <= y"}[i % 3];
            const char *text = text_format(job, "(x*10+y)*71+z %s if %s", loops[i / 3], condition);
            assert_memory_equal(query(job, job->limits, three_heaps, misere, text), expected,
                                strlen(expected));
        }
    }
    static const char *const faults[][2] = {
        {"z for z in 0..70 if 70/(z-50) < 99 && lose(1,2,z)", "division_by_zero"},
        {"z for z in 0..70 if lose(1,z-z+2,z) || 1/(z-50)", "division_by_zero"},
        {"z*z for y in 0..3 for z in 0..70 if lose(1,2-y,z)", "negative"},
        {"z*z for z in -5..70 if lose(1,2,z)", "negative"},
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        assert_string_equal(query(job, job->limits, three_heaps, false, faults[i][0]), faults[i][1]);
}

// Project Euler 260 gives the sum.
JOB_TEST(ascending_pieces_come_to_the_sieve) {
    const char *text = "x+y+z for x in 0..100 for y in x..100 for z in y..100 if lose(x,y,z)";
    JobLimits limits = job->limits;
    limits.allowance = 400 << 20; // most of which goes to seeking an automaton
    assert_non_null(strstr(query(job, limits, three_heaps, false, text), "\"sum\":173895,"));
}

int main(void) {
    api_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losing_pieces_are_those_of_the_moves),
        cmocka_unit_test(a_query_passes_over_no_losing_piece_and_no_fault),
        cmocka_unit_test(ascending_pieces_come_to_the_sieve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
