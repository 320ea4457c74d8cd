// Growing tables and proving their periods.
#include "grundy/sequence.h"
#include "plain_tables.h"

static size_t extend_calls;

static size_t extend_octal(Job *job, const void *code, uint16_t *values, size_t from, size_t to) {
    assert_true(from < to);
    extend_calls++;
    return octal_extend(job, code, values, from, to);
}

// Under a key that no other call has used, so that the cache is cold.
static SequenceSource source_of(Job *job, OctalCode code) {
    static size_t serial;
    serial++;
    uint8_t bits = 0;
    for (size_t take = 0; take < code.length; take++)
        bits |= code.digits[take];
    return (SequenceSource){.key = job_copy(job, &serial, 1, sizeof serial),
                            .key_size = sizeof serial,
                            .extend = extend_octal,
                            .rules = job_copy(job, &code, 1, sizeof code),
                            .proof = bits & 8   ? PROOF_SPLITS_IN_THREE
                                     : bits & 4 ? PROOF_SPLITS
                                                : PROOF_WINDOW,
                            .reach = code.length - 1};
}

static const SequenceTable *require(Job *job, SequenceSource source, size_t heap) {
    return sequence_require(job, sequence_open(job, source), int_of((int64_t)heap));
}

static void assert_least_period(const SequenceTable *table, const uint16_t *plain, size_t count) {
    assert_int_equal(table->count, table->preperiod + table->period);
    for (size_t heap = 0; heap < count; heap++)
        assert_int_equal(sequence_at(table, heap), plain[heap]);
    if (table->preperiod > 0)
        assert_int_not_equal(plain[table->preperiod - 1], plain[table->count - 1]);
    for (size_t shorter = 1; shorter < table->period; shorter++) {
        size_t heap = table->preperiod;
        while (heap < table->count && plain[heap] == plain[heap + shorter])
            heap++;
        assert_true(heap < table->count);
    }
}

// Asking heap by heap offers every short table to the proof, which is where false periods would pass.
static bool check_proof(Job *job, OctalCode code) {
    bool splits_in_three = octal_bits_from(&code, 0) & LEAVES_THREE;
    int64_t longest_proof = splits_in_three ? 100 : 300;
    size_t checked = splits_in_three ? 300 : 1500;
    Sequence *sequence = sequence_open(job, source_of(job, code));
    const SequenceTable *table = NULL;
    for (int64_t heap = 0; heap < longest_proof; heap++)
        table = sequence_require(job, sequence, int_of(heap));
    if (!table->period)
        return false;
    assert_least_period(table, plain_octal_table(job, &code, checked), checked);
    assert_int_equal(require(job, source_of(job, code), table->proof_count - 1)->period, table->period);
    assert_int_equal(require(job, source_of(job, code), table->proof_count - 2)->period, 0);
    return true;
}

JOB_TEST(proved_periods_hold_and_come_exactly_at_their_bound) {
    size_t proved = 0;
    for (int round = 0; round < 400; round++) {
        JobMark mark = job_mark(job);
        proved += check_proof(job, round % 2 ? random_code(4, 7) : random_code(12, 3));
        job_rewind(job, mark);
    }
    assert_in_range(proved, 250, 399);
    assert_true(check_proof(job, code_of("0.1")) && check_proof(job, code_of("0.4")));
}

JOB_TEST(periods_with_splits_in_three_hold_and_come_exactly_at_their_bound) {
    size_t proved = 0;
    for (int round = 0; round < 600; round++) {
        JobMark mark = job_mark(job);
        OctalCode code = random_code(3, 15);
        proved += octal_bits_from(&code, 0) & LEAVES_THREE && check_proof(job, code);
        job_rewind(job, mark);
    }
    assert_in_range(proved, 20, 300);
}

JOB_TEST(published_periods) {
    const struct {
        const char *code;
        size_t preperiod, period;
    } games[] = {{"0.1", 2, 1},         {"0.77", 71, 12},    {"0.156", 3479, 349},
                 {"0.165", 5181, 1550}, {"0.127", 46578, 4}, {"0.16", 105351, 149459}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        Sequence *sequence = sequence_open(job, source_of(job, code_of(games[i].code)));
        const SequenceTable *table = sequence_require(job, sequence, power_of_ten(job, 100));
        assert_int_equal(table->preperiod, games[i].preperiod);
        assert_int_equal(table->period, games[i].period);
    }
}

JOB_TEST(a_huge_heap_reduces_into_the_table) {
    const SequenceTable *kayles = require(job, source_of(job, code_of("0.77")), 1000);
    assert_int_equal(sequence_reduce(job, kayles, int_of(82)), 82);
    assert_int_equal(sequence_reduce(job, kayles, int_of(83)), 71);
    assert_int_equal(sequence_reduce(job, kayles, power_of_ten(job, 30)), 76); // both are 4 modulo 12
}

JOB_TEST(asking_for_each_next_heap_grows_the_table_seldom) {
    Sequence *sequence = sequence_open(job, source_of(job, code_of("0.6")));
    sequence_require(job, sequence, int_of(8000));
    extend_calls = 0;
    for (int64_t heap = 8000; heap < 10000; heap++)
        assert_in_range(sequence_require(job, sequence, int_of(heap))->count, heap + 1, heap + heap / 16);
    assert_in_range(extend_calls, 1, 10);
}

typedef struct {
    SequenceSource source;
    size_t heap;
} Request;

static void make_request(Job *job, void *context) {
    const Request *request = context;
    require(job, request->source, request->heap);
}

static ErrorCode request_within(Job *job, int64_t allowance, Request request) {
    Job limited;
    job_start(&limited,
              (JobLimits){.memory = job->limits.memory, .cache = job->limits.cache, .allowance = allowance});
    bool answered = job_try(&limited, make_request, &request);
    job_finish(&limited);
    return answered ? ERROR_NONE : limited.error.code;
}

JOB_TEST(small_tables_fit_an_event_loop) {
    assert_int_equal(request_within(job, 300000, (Request){source_of(job, code_of("0.77")), SIZE_MAX / 2}),
                     ERROR_NONE);
    assert_int_equal(request_within(job, 300000, (Request){source_of(job, code_of("0.6")), 1000}),
                     ERROR_NONE);
}

JOB_TEST(work_that_a_budget_cuts_off_is_kept) {
    OctalCode code = code_of("0.6");
    Request request = {source_of(job, code), 8000};
    size_t stops = 0;
    for (ErrorCode error; (error = request_within(job, 800000, request)) != ERROR_NONE; stops++)
        assert_true(error == ERROR_NEEDS_WORKER && stops < 1000);
    assert_true(stops > 3);
    assert_memory_equal(require(job, request.source, 8000)->values, plain_octal_table(job, &code, 8001),
                        8001 * sizeof(uint16_t));
}

JOB_TEST(an_attempt_returns_what_the_time_allowed) {
    OctalCode code = code_of("0.007");
    Sequence *sequence = sequence_open(job, source_of(job, code));
    sequence_require(job, sequence, int_of(500));
    job->deadline = job_clock() + 0.02;
    const SequenceTable *table = sequence_attempt(job, sequence, DEFAULT_TABLE_LIMIT);
    job->deadline = 0;
    assert_in_range(table->count, 501, DEFAULT_TABLE_LIMIT);
    assert_int_equal(table->values[table->count - 1],
                     plain_octal_value(&code, table->values, table->count - 1));
}

// Zeros, but for a 1 at the heap that the rules point to.
static size_t extend_one_spike(Job *job, const void *rules, uint16_t *values, size_t from, size_t to) {
    (void)job;
    for (size_t heap = from; heap < to; heap++)
        values[heap] = heap == *(const size_t *)rules;
    return to;
}

static SequenceSource spike_source(Job *job, size_t heap, size_t reach) {
    SequenceSource source = source_of(job, code_of("0.3"));
    source.extend = extend_one_spike;
    source.rules = job_copy(job, &heap, 1, sizeof heap);
    source.reach = reach;
    return source;
}

JOB_TEST(a_proof_may_need_the_very_last_heap) {
    size_t half = DEFAULT_TABLE_LIMIT / 2;
    assert_int_equal(require(job, spike_source(job, half - 1, half), SIZE_MAX / 2)->proof_count,
                     DEFAULT_TABLE_LIMIT + 1);
    assert_job_fails(job, ERROR_TOO_LARGE, make_request,
                     &(Request){spike_source(job, half, half), DEFAULT_TABLE_LIMIT + 1});
    assert_int_equal(job->error.limit, DEFAULT_TABLE_LIMIT);
}

JOB_TEST(a_huge_heap_is_refused_at_once_where_nothing_can_be_proved) {
    Request no_theorem = {source_of(job, code_of("0.6")), DEFAULT_TABLE_LIMIT + 1};
    no_theorem.source.proof = PROOF_NONE;
    assert_int_equal(request_within(job, 1000, no_theorem), ERROR_TOO_LARGE);
    assert_int_equal(
        request_within(job, 1000, (Request){spike_source(job, 0, SIZE_MAX), DEFAULT_TABLE_LIMIT + 1}),
        ERROR_TOO_LARGE);
}

// Zeros, but for a large value at the heap that the rules point to.
static size_t extend_tall_spike(Job *job, const void *rules, uint16_t *values, size_t from, size_t to) {
    extend_one_spike(job, rules, values, from, to);
    for (size_t heap = from; heap < to; heap++)
        values[heap] *= 256;
    return to;
}

// Of a game that splits in three. Its proof needs `count` values.
static SequenceSource late_proof_source(Job *job, size_t count, bool has_large_value) {
    SequenceSource source = spike_source(job, 8, count - 30);
    source.proof = PROOF_SPLITS_IN_THREE;
    source.extend = has_large_value ? extend_tall_spike : extend_one_spike;
    return source;
}

JOB_TEST(with_splits_in_three_only_small_values_get_a_long_search) {
    assert_int_equal(require(job, late_proof_source(job, 4096, true), SIZE_MAX / 2)->proof_count, 4096);
    assert_int_equal(require(job, late_proof_source(job, 50000, false), SIZE_MAX / 2)->proof_count, 50000);
    Request late = {late_proof_source(job, 4097, true), SIZE_MAX / 2};
    assert_job_fails(job, ERROR_TOO_LARGE, make_request, &late);
    assert_int_equal(require(job, late.source, 0)->count, 4096);
    // A longer table in the cache makes no difference.
    assert_int_equal(require(job, late.source, 20000)->period, 0);
    assert_job_fails(job, ERROR_TOO_LARGE, make_request, &late);
}

static size_t extend_to_a_limit(Job *job, const void *rules, uint16_t *values, size_t from, size_t to) {
    if (to > *(const size_t *)rules + 1)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE}, "Past the limit.");
    return extend_one_spike(job, rules, values, from, to);
}

JOB_TEST(a_warm_table_answers_up_to_the_same_limit_as_a_cold_one) {
    SequenceSource source = spike_source(job, 1000, SIZE_MAX);
    source.extend = extend_to_a_limit;
    require(job, source, 999);
    assert_int_equal(require(job, source, 1000)->values[1000], 1);
    assert_job_fails(job, ERROR_TOO_LARGE, make_request, &(Request){source, 1001});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proved_periods_hold_and_come_exactly_at_their_bound),
        cmocka_unit_test(periods_with_splits_in_three_hold_and_come_exactly_at_their_bound),
        cmocka_unit_test(published_periods),
        cmocka_unit_test(a_huge_heap_reduces_into_the_table),
        cmocka_unit_test(asking_for_each_next_heap_grows_the_table_seldom),
        cmocka_unit_test(small_tables_fit_an_event_loop),
        cmocka_unit_test(work_that_a_budget_cuts_off_is_kept),
        cmocka_unit_test(an_attempt_returns_what_the_time_allowed),
        cmocka_unit_test(a_proof_may_need_the_very_last_heap),
        cmocka_unit_test(a_huge_heap_is_refused_at_once_where_nothing_can_be_proved),
        cmocka_unit_test(with_splits_in_three_only_small_values_get_a_long_search),
        cmocka_unit_test(a_warm_table_answers_up_to_the_same_limit_as_a_cold_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
