// Bodies as people send them: each gives the clean body's answer, or an error that names the cause.
#include "requests.h"
#include "support.h"

#include "api/json_text.h"

#include "grundy/text.h"

#include <stdlib.h>
#include <string.h>

static Reply post_bytes(Job *job, const char *path, const char *body, size_t size) {
    // An exact copy, so that a sanitizer sees any read past the end.
    Reply reply = request_reply(job->limits, path, job_copy(job, body, size, 1), size, false);
    job_defer(job, free, reply.text);
    return reply;
}

static Reply post(Job *job, const char *path, const char *body) {
    return post_bytes(job, path, body, strlen(body));
}

static Reply post_heap(Job *job, const char *heap) {
    return post(job, "/nim", text_format(job, "{\"heaps\":[%s]}", heap));
}

static void assert_refused(Reply reply, ErrorCode code, const char *reason) {
    if (reply.code != code || strcmp(reply.error.reason, reason) != 0)
        fail_msg("expected %s, got %s", reason, reply.text);
}

JOB_TEST(every_spelling_of_an_integer_is_exact) {
    static const char *const spellings[][2] = {
        {"3.0", "3"},
        {"1e3", "1000"},
        {"1.50E+1", "15"},
        {"100e-2", "1"},
        {"0.05e2", "5"},
        {"-0", "0"},
        {"0e999999999999", "0"},
        {"\" 42\\u00a0\"", "42"},
        {"\"1e2\"", "100"},
        {"9007199254740991", "9007199254740991"},
        {"9007199254740992", "\"9007199254740992\""},
        {"12345678901234567890.1e1", "\"123456789012345678901\""},
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        Reply reply = post_heap(job, spellings[i][0]);
        if (!strstr(reply.text, text_format(job, "\"grundy\":%s,", spellings[i][1])))
            fail_msg("%s gave %s", spellings[i][0], reply.text);
    }
}

JOB_TEST(what_is_not_a_natural_number_says_why) {
    static const char *const refusals[][2] = {
        {"-1", "negative"},
        {"\"-1e30\"", "negative"},
        {"1.5", "fraction"},
        {"1e-999999999999", "fraction"},
        {"1.00000000000000000001", "fraction"},
        {"\"1,000\"", "separator"},
        {"\"1 000\"", "separator"},
        {"\"1.000.000\"", "separator"},
        {"\"007\"", "leading_zero"},
        {"\"１２\"", "full_width_character"},
        {"\"\"", "not_a_number"},
        {"\"0x10\"", "not_a_number"},
        {"\"1e\"", "not_a_number"},
        {"\"10²\"", "not_a_number"},
        {"true", "wrong_type"},
        {"null", "wrong_type"},
        {"[1]", "wrong_type"},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        Reply reply = post_heap(job, refusals[i][0]);
        assert_refused(reply, ERROR_BAD_FIELD, refusals[i][1]);
        assert_string_equal(reply.error.pointer, "/heaps/0");
    }
    assert_int_equal(post_heap(job, "9e9999").code, ERROR_NONE);
    assert_refused(post_heap(job, "1e10000"), ERROR_TOO_LARGE, "digits");
    assert_refused(post_heap(job, "1e99999999999999999999999"), ERROR_TOO_LARGE, "digits");
}

JOB_TEST(bad_json_is_placed_and_named) {
    static const struct {
        const char *body, *reason;
        uint32_t line, column;
    } cases[] = {
        {" ", "empty_body", 1, 2},
        {"[1]", "not_an_object", 1, 1},
        {"{\"heaps\":[1,\r\n 2,]}", "trailing_comma", 2, 3},
        {"{\"é\":1 // x\n}", "comment", 1, 8},
        {"{'heaps':[]}", "single_quotes", 1, 2},
        {"{“heaps”:[]}", "curly_quotes", 1, 2},
        {"{heaps:[]}", "missing_quotes", 1, 2},
        {"{\"heaps\":[1，2]}", "full_width_comma", 1, 12},
        {"```json\n{}\n```", "code_fence", 1, 1},
        {"{\"heaps\":[01]}", "leading_zero", 1, 11},
        {"{\"heaps\":[1.]}", "bad_number", 1, 13},
        {"{\"heaps\":[1 2]}", "missing_comma", 1, 13},
        {"{\"a\":True}", "bad_literal", 1, 6},
        {"{} {}", "trailing_text", 1, 4},
        {"{\"a\\u0000\":1}", "null_character", 1, 4},
        {"{\"\\uZZZZ\":1}", "bad_escape", 1, 3},
        {"{\"\\ud800x\":1}", "bad_escape", 1, 3},
        {"{\"\xE9\":1}", "bad_encoding", 1, 3},
        {"{\"a\tb\":1}", "control_character", 1, 4},
        {"heaps=1", "form_data", 1, 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Reply reply = post(job, "/nim", cases[i].body);
        assert_refused(reply, ERROR_BAD_JSON, cases[i].reason);
        assert_int_equal(reply.error.line, cases[i].line);
        assert_int_equal(reply.error.column, cases[i].column);
    }
}

// The library's own printer must be able to use the tree.
JOB_TEST(the_tree_is_valid_cjson_with_exact_numbers) {
    const char *body = "{\"a\": [ 1 ,\n-2.50e+3 ], \"1\":\"2\", \"b\":[[ ],[0],null,\"[3]\",4,{\"c\":true}],"
                       "\"d\":123456789012345678901234567890123456789012345678901234567890123456789}";
    const char *expected = "{\"a\":[1,-2.50e+3],\"1\":\"2\",\"b\":[[],[0],null,\"[3]\",4,{\"c\":true}],"
                           "\"d\":123456789012345678901234567890123456789012345678901234567890123456789}";
    char *text = job_copy(job, body, strlen(body), 1), printed[200];
    JsonTree tree = json_parse(job, text, strlen(body));
    memset(text, ' ', strlen(body));
    assert_true(cJSON_PrintPreallocated((cJSON *)tree.object, printed, sizeof printed, false));
    assert_string_equal(printed, expected);
}

JOB_TEST(a_list_of_numbers_is_refused_item_by_item_like_any_other) {
    static const char *const cases[][3] = {
        {"/sg/graph", "{\"edges\":[1,2],\"tokens\":[]}", "\"/edges/0\""},
        {"/sg/sum", "{\"parts\":[1,2]}", "\"/parts/0\""},
        {"/batch", "{\"game\":\"nim\",\"positions\":[1,2]}", "\"/positions/1\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Reply reply = post(job, cases[i][0], cases[i][1]);
        if (!strstr(reply.text, cases[i][2]) || !strstr(reply.text, "is a number, but must be an"))
            fail_msg("%s gave %s", cases[i][1], reply.text);
    }
    assert_string_equal(post_heap(job, "1, 2.0 ,3e0,-4").error.pointer, "/heaps/3");
}

JOB_TEST(a_body_cut_anywhere_is_bad_json) {
    const char *body = "{\"edges\":[[\"\\ud83c\\udfb2\",-1.5e+3],[\"é\\n\",true]],\"tokens\":null}";
    for (size_t size = 0; size < strlen(body); size++)
        assert_int_equal(post_bytes(job, "/sg/graph", body, size).code, ERROR_BAD_JSON);
}

JOB_TEST(utf16_in_either_order_gives_the_utf8_answer) {
    const uint16_t *units = u"\uFEFF{\"edges\":[[\"🎲\",\"é\"]],\"tokens\":[\"🎲\"]}";
    Reply expected = post(job, "/sg/graph", "\xEF\xBB\xBF{\"edges\":[[\"🎲\",\"é\"]],\"tokens\":[\"🎲\"]}");
    assert_non_null(strstr(expected.text, "\"from\":\"🎲\""));
    for (size_t high_byte = 0; high_byte < 2; high_byte++) {
        char bytes[200];
        size_t size = 0;
        for (const uint16_t *unit = units; *unit; unit++, size += 2) {
            bytes[size + high_byte] = (char)(*unit >> 8);
            bytes[size + 1 - high_byte] = (char)*unit;
        }
        assert_string_equal(post_bytes(job, "/sg/graph", bytes, size).text, expected.text);
        assert_refused(post_bytes(job, "/sg/graph", bytes + 2, size - 2), ERROR_BAD_JSON, "bad_encoding");
        assert_refused(post_bytes(job, "/sg/graph", bytes, size - 1), ERROR_BAD_JSON, "bad_encoding");
    }
}

JOB_TEST(faults_point_into_the_whole_request) {
    static const char *const cases[][3] = {
        {"/nim", "{\"heaps\":[],\"a/b~\":1}", "\"/a~1b~0\""},
        {"/nim", "{\"heaps\":[],\"HEAPS\":[]}", "\"/heaps\""},
        {"/nim", "{\"heaps\":[],\"game\":\"split\"}", "\"/game\""},
        {"/sg/sum",
         "{\"parts\":[{\"game\":\"nim\",\"heaps\":[]},{\"game\":\"octal\",\"code\":\"0.G\",\"heaps\":[]}]}",
         "\"/parts/1/code\""},
        {"/sg/sum", "{\"parts\":[{\"game\":\"subtraction\",\"set\":\"squares\",\"heaps\":[1,1e18]}]}",
         "\"/parts/0/heaps/1\""},
        {"/batch", "{\"game\":\"graph\",\"edges\":[[1,2]],\"positions\":[{\"tokens\":[1]},{\"tokens\":[3]}]}",
         "\"/positions/1/tokens/0\""},
        {"/batch", "{\"game\":\"graph\",\"tokens\":[3],\"positions\":[{\"edges\":[[1,2]]}]}",
         "\"/tokens/0\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Reply reply = post(job, cases[i][0], cases[i][1]);
        if (!strstr(reply.text, text_format(job, "\"pointer\":%s", cases[i][2])))
            fail_msg("%s gave %s", cases[i][1], reply.text);
    }
}

int main(void) {
    api_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_an_integer_is_exact),
        cmocka_unit_test(what_is_not_a_natural_number_says_why),
        cmocka_unit_test(bad_json_is_placed_and_named),
        cmocka_unit_test(the_tree_is_valid_cjson_with_exact_numbers),
        cmocka_unit_test(a_list_of_numbers_is_refused_item_by_item_like_any_other),
        cmocka_unit_test(a_body_cut_anywhere_is_bad_json),
        cmocka_unit_test(utf16_in_either_order_gives_the_utf8_answer),
        cmocka_unit_test(faults_point_into_the_whole_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
