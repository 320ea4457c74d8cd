// How a graph's nodes are named, and what is said about them.
#include "support.h"

#include "grundy/questions.h"
#include "grundy/text.h"

#include <stdlib.h>
#include <string.h>

// Names between commas. "#1" is the integer 1, and "1" is the text.
static Datum names(Job *job, const char *text) {
    Datum list = datum_list(job, strlen(text));
    for (list.count = 0; *text; text += *text == ',') {
        int size = (int)strcspn(text, ",");
        list.items[list.count++] = *text == '#' ? datum_word(strtoll(text + 1, NULL, 10))
                                                : datum_text(text_format(job, "%.*s", size, text));
        text += size;
    }
    return list;
}

typedef struct {
    const char *nodes, *edges, *tokens; // the edges' ends, two by two
    const Rules *rules;
    Pieces pieces;
} Sample;

static void read_request(Job *job, void *context) {
    Sample *request = context;
    Datum ends = names(job, request->edges), edges = datum_list(job, ends.count / 2);
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i] = (Datum){.kind = DATUM_LIST, .count = 2, .items = ends.items + 2 * i};
    const Game *game = game_named("graph");
    request->rules =
        game_compile(job, game, RECORD(job, {"nodes", names(job, request->nodes)}, {"edges", edges}), "");
    request->pieces = game->place(job, request->rules, RECORD(job, {"tokens", names(job, request->tokens)}));
}

static Sample accepted(Job *job, const char *nodes, const char *edges, const char *tokens) {
    Sample request = {.nodes = nodes, .edges = edges, .tokens = tokens};
    read_request(job, &request);
    return request;
}

static const char *all_nodes(Job *job, const char *nodes, const char *edges) {
    const Rules *rules = accepted(job, nodes, edges, "").rules;
    return datum_brief(job, pieces_show(job, rules, rules->game->tables->nodes(job, rules)));
}

static void assert_refused(Job *job, Sample request, const char *pointer, const char *suggestion) {
    assert_job_fails(job, ERROR_BAD_FIELD, read_request, &request);
    assert_string_equal(job->error.pointer, pointer);
    assert_string_equal(job->error.suggestion, suggestion);
}

JOB_TEST(one_node_may_be_written_in_several_ways_and_keeps_its_first) {
    assert_string_equal(all_nodes(job, "", "#1,01, 1 ,+1"), "[1, \"01\", \"+1\"]");
    assert_string_equal(all_nodes(job, "2,2", "#0,#2,0,-0"), "[\"2\", 0, \"-0\"]");
    assert_string_equal(all_nodes(job, "", "#-5,#999999,-5,999999"), "[-5, 999999]");
    assert_string_equal(all_nodes(job, "", "#9223372036854775807,9223372036854775808"),
                        "[9223372036854775807, \"9223372036854775808\"]");
    assert_string_equal(all_nodes(job, "", "cafe\u0301, a,caf\u00e9,a\u00a0"), "[\"cafe\u0301\", \" a\"]");
}

JOB_TEST(names_that_differ_in_letter_case_must_both_be_declared) {
    assert_string_equal(all_nodes(job, "a,A", "A,a"), "[\"a\", \"A\"]");
    assert_true(int_is(accepted(job, "a,A", "", "A").pieces.numbers[0], 1));
    assert_refused(job, (Sample){"", "a,b,b,A", .tokens = ""}, "/edges/1/1", "a");
    assert_refused(job, (Sample){"A", "a,b", .tokens = ""}, "/edges/0/0", "A");
    assert_refused(job, (Sample){"ab,AB", "AB,Ab", .tokens = ""}, "/edges/0/1", "ab");
    assert_refused(job, (Sample){"", "\u00c9t\u00e9,\u00e9T\u00e9", .tokens = ""}, "/edges/0/1",
                   "\u00c9t\u00e9");
}

JOB_TEST(names_that_differ_in_full_width_forms_must_both_be_declared) {
    static const struct {
        const char *nodes, *edges, *pointer, *suggestion;
    } slips[] = {
        {"", "a,b,ａ,c", "/edges/1/0", "a"},
        {"", "Ａ,a", "/edges/0/1", "Ａ"},
        {"ａ", "b,a", "/edges/0/1", "ａ"},
        {"", "#1,１", "/edges/0/1", "1"},
        {"", "１,#1", "/edges/0/1", "１"},
        {"#1", "１,b", "/edges/0/0", "1"},
        {"１", "b,#1", "/edges/0/1", "１"},
        {"１,x,y,z", "b,#1", "/edges/0/1", "１"},
        {"", "－９９,#-99", "/edges/0/1", "－９９"},
        {"", "甲 乙,甲\u3000乙", "/edges/0/1", "甲 乙"},
        {"", "\u00e9,ｅ\u0301", "/edges/0/1", "\u00e9"},
    };
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        assert_refused(job, (Sample){slips[i].nodes, slips[i].edges, ""}, slips[i].pointer,
                       slips[i].suggestion);
        assert_string_equal(job->error.reason, "letter_width");
    }
    assert_string_equal(all_nodes(job, "１,#1,a,ａ", "#1,１,ａ,a,1,１"), "[\"１\", 1, \"a\", \"ａ\"]");
    Pieces tokens = accepted(job, "#1,１", "１,#1", "#1,１,1").pieces;
    assert_true(int_is(tokens.numbers[0], 1) && int_is(tokens.numbers[1], 0) && int_is(tokens.numbers[2], 1));
    assert_string_equal(all_nodes(job, "", "x²,x2,①,#1"), "[\"x²\", \"x2\", \"①\", 1]");
    assert_refused(job, (Sample){"", "a,b", "ａ"}, "/tokens/0", "a");
    assert_refused(job, (Sample){"", "#1,b", "１"}, "/tokens/0", "1");
    assert_refused(job, (Sample){"", "１,b", "#1"}, "/tokens/0", "１");
}

JOB_TEST(empty_names_and_unknown_tokens_are_refused) {
    assert_refused(job, (Sample){"a, ", "", .tokens = ""}, "/nodes/1", "");
    assert_refused(job, (Sample){"", "a,b", .tokens = "a,x"}, "/tokens/1", "");
    assert_refused(job, (Sample){"", "#0,#1", .tokens = "#2"}, "/tokens/0", "");
    assert_refused(job, (Sample){"", "", .tokens = "#0"}, "/tokens/0", "");
    assert_refused(job, (Sample){"", "Start,end", .tokens = "START"}, "/tokens/0", "Start");
    assert_refused(job, (Sample){"", "start,end", .tokens = "strat"}, "/tokens/0", "start");
}

static const char *target_of(Job *job, Sample request, const Move *move) {
    return datum_get(request.rules->game->describe(job, request.rules, pieces_get(request.pieces, 0), move),
                     "to")
        .text;
}

JOB_TEST(repeated_edges_count_once_in_their_first_order) {
    Sample request = accepted(job, "b", "a,c,x,b,a,b,a,c,a,d,a,b", "a");
    const char *targets = "";
    for (Move move = {0};
         request.rules->game->next(job, request.rules, pieces_get(request.pieces, 0), &move);)
        targets = text_format(job, "%s%s", targets, target_of(job, request, &move));
    assert_string_equal(targets, "cbd");
}

JOB_TEST(the_slowest_move_heads_for_the_longest_play) {
    SlowMove slow;
    Sample finite = accepted(job, "", "a,z,a,b,a,c,b,z,c,b", "a");
    slow = piece_slowest(job, finite.rules, pieces_get(finite.pieces, 0));
    assert_true(int_is(slow.haste, 1));
    assert_string_equal(target_of(job, finite, &slow.move), "c");
    Sample endless = accepted(job, "", "a,c,a,b,b,a,c,d,d,e", "a");
    slow = piece_slowest(job, endless.rules, pieces_get(endless.pieces, 0));
    assert_true(int_is(slow.haste, 0));
    assert_string_equal(target_of(job, endless, &slow.move), "b");
}

JOB_TEST(a_claimed_move_is_found_or_refused_with_its_reason) {
    Sample request = accepted(job, "", "a,b,a,d,b,c", "a");
    const Rules *rules = request.rules;
    Piece token = pieces_get(request.pieces, 0);
    Proposals found = rules->game->propose(job, rules, token, RECORD(job, {"to", datum_text(" d")}));
    assert_int_equal(found.count, 1);
    assert_string_equal(target_of(job, request, &found.moves[0]), "d");
    assert_int_equal(rules->game->propose(job, rules, token, RECORD(job, {"from", datum_text("a")})).count,
                     2);
    assert_string_equal(
        rules->game->propose(job, rules, token, RECORD(job, {"to", datum_text("c")})).objection,
        "there is no edge from \"a\" to \"c\"");
    assert_string_equal(
        rules->game->propose(job, rules, token, RECORD(job, {"from", datum_text("b")})).objection,
        "the token is on \"a\", not on \"b\"");
}

JOB_TEST(an_infinite_value_is_explained_by_its_exits) {
    Sample request = accepted(job, "", "a,a,a,two,a,zero,two,one,two,zero,one,zero", "a");
    Piece token = pieces_get(request.pieces, 0);
    Datum step =
        request.rules->normal->explain(job, request.rules, token, piece_value(job, request.rules, token));
    assert_string_equal(datum_get(step, "kind").text, "cycle");
    assert_string_equal(datum_brief(job, datum_get(step, "exits")), "[0, 2]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_node_may_be_written_in_several_ways_and_keeps_its_first),
        cmocka_unit_test(names_that_differ_in_letter_case_must_both_be_declared),
        cmocka_unit_test(names_that_differ_in_full_width_forms_must_both_be_declared),
        cmocka_unit_test(empty_names_and_unknown_tokens_are_refused),
        cmocka_unit_test(repeated_edges_count_once_in_their_first_order),
        cmocka_unit_test(the_slowest_move_heads_for_the_longest_play),
        cmocka_unit_test(a_claimed_move_is_found_or_refused_with_its_reason),
        cmocka_unit_test(an_infinite_value_is_explained_by_its_exits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
