#include "support.h"

#include "grundy/buffer.h"
#include "grundy/hash.h"
#include "grundy/ranks.h"
#include "grundy/text.h"

static void count_up(void *counter) {
    ++*(int *)counter;
}

static void defer_and_fail(Job *job, void *counter) {
    job_defer(job, count_up, counter);
    buffer_extend(buffer_create(job), 1 << 20);
    job_fail(job, (Fault){.code = ERROR_BAD_FIELD, .within = "/parts/1", .pointer = "/set"}, "bad %d", 7);
}

JOB_TEST(a_rewind_releases_what_a_failed_step_held) {
    int cleanups = 0;
    JobMark mark = job_mark(job);
    assert_job_fails(job, ERROR_BAD_FIELD, defer_and_fail, &cleanups);
    assert_string_equal(job->error.detail, "bad 7");
    assert_string_equal(job->error.pointer, "/parts/1/set");
    assert_int_equal(cleanups, 0);
    job_rewind(job, mark);
    assert_int_equal(cleanups, 1);
    assert_int_equal(job->held, 0);
}

static void allocate(Job *job, void *size) {
    job_alloc(job, *(size_t *)size, 2);
}

JOB_TEST(memory_is_too_large_or_busy_by_who_holds_it) {
    MemoryPool *pool = job->limits.memory;
    assert_job_fails(job, ERROR_TOO_LARGE, allocate, &(size_t){pool->limit});
    assert_job_fails(job, ERROR_TOO_LARGE, allocate, &(size_t){SIZE_MAX / 2 + 2});
    assert_true(memory_reserve(pool, pool->limit - 1000));
    assert_job_fails(job, ERROR_BUSY, allocate, &(size_t){100000});
    memory_release(pool, pool->limit - 1000);
    assert_true(job_try(job, allocate, &(size_t){100000}));
}

static void work_for_ever(Job *job, void *unused) {
    for (;;)
        job_charge(job, 1000);
}

JOB_TEST(work_stops_for_the_deadline_cancellation_and_the_allowance) {
    atomic_bool cancelled = true;
    const struct {
        JobLimits limits;
        ErrorCode code;
    } cases[] = {{{.seconds = 1e-6}, ERROR_TIME_LIMIT},
                 {{.cancelled = &cancelled}, ERROR_CANCELLED},
                 {{.allowance = 5000}, ERROR_NEEDS_WORKER}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Job limited;
        job_start(&limited, cases[i].limits);
        assert_job_fails(&limited, cases[i].code, work_for_ever, NULL);
        job_finish(&limited);
    }
}

JOB_TEST(long_error_text_is_cut_between_characters) {
    const char *text = "";
    for (int i = 0; i < 300; i++)
        text = text_format(job, "%s石", text);
    Error error;
    error_set(&error, (Fault){.code = ERROR_BAD_FIELD}, "xx%s", text);
    assert_in_range(strlen(error.detail), sizeof error.detail - 7, sizeof error.detail - 1);
    assert_int_equal((strlen(error.detail) - 2) % strlen("石"), 0);
}

JOB_TEST(names_are_compared_as_people_mean_them) {
    assert_string_equal(text_canonical(job, "\u00A0 Cafe\u0301\t\u3000"), "Caf\u00E9");
    assert_string_equal(text_caseless(job, "CAFE\u0301"), "caf\u00E9");
    assert_string_equal(text_keyword(job, " ＨＥＡＰs "), "heaps");
    assert_string_equal(text_trim(job, " \n"), "");
    Spelling spelling = {.text = "misre"};
    const char *names[] = {"game", "misere", "move"};
    for (size_t i = 0; i < 3; i++)
        spelling_offer(&spelling, names[i]);
    assert_string_equal(spelling.nearest, "misere");
}

JOB_TEST(the_interner_numbers_keys_in_order_of_first_appearance) {
    Interner interner = interner_create(job);
    assert_int_equal(interner_add(&interner, "", 0), 0);
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 1; i < 5000; i++) {
            const char *key = text_format(job, "%*u", (int)(i % 40), i);
            assert_int_equal(interner_find(&interner, key, strlen(key)), pass ? i : INTERNER_ABSENT);
            assert_int_equal(interner_add(&interner, key, strlen(key)), i);
        }
    }
}

JOB_TEST(members_and_gaps_of_ranks_share_out_the_numbers) {
    static const uint32_t offsets[] = {0, 3, 4};
    Ranks ranks = {0};
    bool is_member[200] = {[2] = true, [3] = true, [4] = true, [5] = true};
    ranks_add(job, &ranks, int_of(2));
    ranks_add_span(job, &ranks, int_of(3), int_of(3));
    ranks_add_pattern(job, &ranks, int_of(10), int_of(102), 7, offsets, 3);
    for (size_t i = 0; i < 102; i++)
        is_member[10 + i] = i % 7 == 0 || i % 7 == 3 || i % 7 == 4;
    int64_t members = 0, gaps = 0;
    for (int64_t n = 0; n < 200; n++)
        assert_int_equal((is_member[n] ? ranks_member(job, &ranks, int_of(members++))
                                       : ranks_gap(job, &ranks, int_of(gaps++)))
                             .word,
                         n);
    assert_int_equal(ranks.count.word, members);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewind_releases_what_a_failed_step_held),
        cmocka_unit_test(memory_is_too_large_or_busy_by_who_holds_it),
        cmocka_unit_test(work_stops_for_the_deadline_cancellation_and_the_allowance),
        cmocka_unit_test(long_error_text_is_cut_between_characters),
        cmocka_unit_test(names_are_compared_as_people_mean_them),
        cmocka_unit_test(the_interner_numbers_keys_in_order_of_first_appearance),
        cmocka_unit_test(members_and_gaps_of_ranks_share_out_the_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
