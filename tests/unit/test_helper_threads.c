// A job's helpers: what they share with it, how they give way, and that no answer depends on them.
#include "graphs.h"
#include "samples.h"

#include "grundy/questions.h"

#include <sched.h>

enum { CORES = 3 };

static atomic_int started;

static bool start_thread(pthread_t *thread, const char *name, void *(*run)(void *), void *context) {
    started++;
    return pthread_create(thread, NULL, run, context) == 0;
}

static Cores cores = {CORES, start_thread};

static JobLimits helped(JobLimits limits) {
    limits.cores = &cores;
    started = 0;
    return limits;
}

// No helper may outlive a failure.
static ErrorCode run(JobLimits limits, void (*body)(Job *job, void *context), void *context) {
    Job job;
    job_start(&job, limits);
    ErrorCode code = job_try(&job, body, context) ? ERROR_NONE : job.error.code;
    assert_null(job.helpers);
    job_finish(&job);
    return code;
}

// ---- Fork and join

static atomic_int running;

static void count_out(void *unused) {
    running--;
}

static void hold_and_spin(Job *job, void *bytes) {
    job_defer(job, count_out, NULL);
    job_alloc(job, *(size_t *)bytes, 1);
    for (running++;; sched_yield())
        job_charge(job, 1000);
}

static void await(const atomic_int *count, int value) {
    while (*count != value)
        sched_yield();
}

static void fork_spinners(Job *job, size_t bytes) {
    job_fork(job, hold_and_spin, job_copy(job, &bytes, 1, sizeof bytes));
    await(&running, CORES);
}

static void lose_and_regain_cores(Job *job, void *unused) {
    fork_spinners(job, 0);
    assert_false(job_can_fork(job));
    cores.idle -= 2;
    await(&running, CORES - 2);
    assert_int_equal(cores.idle, 0);
    cores.idle += 2;
    fork_spinners(job, 0);
    job_join(job);
    assert_int_equal(running, 0);
}

JOB_TEST(as_many_helpers_give_way_as_other_work_needs) {
    assert_int_equal(run(helped(job->limits), lose_and_regain_cores, NULL), ERROR_NONE);
    assert_int_equal(started, CORES + 2);
    assert_int_equal(cores.idle, CORES);
}

static void cancel_beside_helpers(Job *job, void *cancelled) {
    fork_spinners(job, 0);
    *(atomic_bool *)cancelled = true;
    job_charge(job, ANY_EFFORT);
}

JOB_TEST(helpers_end_with_a_job_that_is_cancelled) {
    atomic_bool cancelled = false;
    JobLimits limits = helped(job->limits);
    limits.cancelled = &cancelled;
    assert_int_equal(run(limits, cancel_beside_helpers, &cancelled), ERROR_CANCELLED);
    assert_int_equal(running, 0);
    assert_int_equal(cores.idle, CORES);
}

static void spin(Job *job, void *unused) {
    for (;; sched_yield())
        job_charge(job, 1000);
}

static void take_half_and_spin(Job *job, void *unused) {
    job_alloc(job, job->limits.memory->limit / 2, 1);
    spin(job, NULL);
}

static void outlast_helpers(Job *job, void *body) {
    job_fork(job, *(void (**)(Job *, void *))body, NULL);
    await(&cores.idle, CORES);
    job_join(job);
}

JOB_TEST(helpers_stop_at_the_deadline_and_at_their_share_of_memory) {
    JobLimits limits = helped(job->limits);
    void (*body)(Job *, void *) = take_half_and_spin;
    assert_int_equal(run(limits, outlast_helpers, &body), ERROR_NONE);
    limits.seconds = 0.01;
    body = spin;
    assert_int_equal(run(limits, outlast_helpers, &body), ERROR_NONE);
    assert_int_equal(started, 2 * CORES);
}

static void take_all_memory(Job *job, void *unused) {
    fork_spinners(job, job->limits.memory->limit / 256);
    job_alloc(job, job->limits.memory->limit - 1000, 1);
}

JOB_TEST(helpers_give_up_memory_that_their_job_needs) {
    MemoryPool memory = {.limit = 16 << 20};
    assert_int_equal(run(helped((JobLimits){.memory = &memory}), take_all_memory, NULL), ERROR_NONE);
    assert_int_equal(memory.used, 0);
}

// ---- Searches

typedef struct {
    Part (*place)(Job *job, int64_t rows, int64_t columns);
    int64_t rows, columns, value;
    Move move;
} Problem;

static Part empty_board(Job *job, int64_t rows, int64_t columns) {
    Datum size = RECORD(job, {"rows", datum_word(rows)}, {"columns", datum_word(columns)});
    return part_from_fields(job, game_named("cram"), RECORD(job, {"board", size}));
}

// The top two rows and the first column, whose larger regions are forms of several words.
static Part bent_board(Job *job, int64_t rows, int64_t columns) {
    Datum board = datum_list(job, (size_t)rows);
    for (int64_t row = 0; row < rows; row++) {
        char *text = memset(JOB_ZEROS(job, char, (size_t)columns + 1), row < 2 ? '.' : '#', (size_t)columns);
        text[0] = '.';
        board.items[row] = datum_text(text);
    }
    return part_from_fields(job, game_named("cram"), RECORD(job, {"board", board}));
}

static Part kayles_grid(Job *job, int64_t rows, int64_t columns) {
    Datum edges = edges_datum(job, grid_graph(job, (uint32_t)rows, (uint32_t)columns));
    return part_from_fields(job, game_named("node-kayles"), RECORD(job, {"edges", edges}));
}

static Part clobber_row(Job *job, int64_t rows, int64_t columns) {
    Datum rules = datum_list(job, 2), pieces = datum_list(job, 1);
    rules.items[0] = datum_text("(...l, a, b, ...r) -> (...l) + (a, ...r) if a != b");
    rules.items[1] = datum_text("(...l, a, b, ...r) -> (...l, b) + (...r) if a != b");
    pieces.items[0] = datum_list(job, (size_t)columns);
    for (int64_t i = 0; i < columns; i++)
        pieces.items[0].items[i] = datum_word(i % 2);
    Datum fields = RECORD(job, {"rules", rules}, {"pieces", pieces});
    const Rules *compiled = game_compile(job, game_named("custom"), fields, "");
    return (Part){.rules = compiled, .pieces = compiled->game->place(job, compiled, fields)};
}

static void solve(Job *job, void *context) {
    Problem *problem = context;
    Part part = problem->place(job, problem->rows, problem->columns);
    Piece piece = pieces_get(part.pieces, 0);
    problem->value = piece_value(job, part.rules, piece).grundy.word;
    piece_find_move(job, part.rules, piece, int_of(problem->value - 1), &problem->move);
}

static void *come_and_go(void *is_over) {
    while (!*(atomic_bool *)is_over) {
        cores.idle -= 2;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        cores.idle += 2;
        nanosleep(&(struct timespec){.tv_nsec = 3000000}, NULL);
    }
    return NULL;
}

JOB_TEST(helpers_change_no_value_and_no_move) {
    static const Problem problems[] = {{empty_board, 5, 6},
                                       {empty_board, 4, 7},
                                       {bent_board, 12, 14},
                                       {kayles_grid, 5, 7},
                                       {clobber_row, 1, 70}};
    static const size_t cache_sizes[] = {512 << 10, 64 << 20};
    atomic_bool is_over = false;
    pthread_t other_work;
    assert_int_equal(pthread_create(&other_work, NULL, come_and_go, &is_over), 0);
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++) {
        Problem alone = problems[i];
        solve(job, &alone);
        for (size_t k = 0; k < sizeof cache_sizes / sizeof *cache_sizes; k++) {
            Problem problem = problems[i];
            JobLimits limits = helped(job->limits);
            limits.cache = cache_create(cache_sizes[k], limits.memory);
            assert_int_equal(run(limits, solve, &problem), ERROR_NONE);
            cache_destroy(limits.cache);
            assert_true(started > 0);
            assert_int_equal(problem.value, alone.value);
            assert_int_equal(problem.move.at[0].word, alone.move.at[0].word);
        }
    }
    is_over = true;
    pthread_join(other_work, NULL);
    assert_int_equal(cores.idle, CORES);
}

// The value is Beling's.
JOB_TEST(a_helped_search_that_is_stopped_goes_on_when_asked_again) {
    Problem problem = {empty_board, 5, 6};
    JobLimits limits = helped(job->limits);
    limits.seconds = 0.001;
    ErrorCode code;
    while ((code = run(limits, solve, &problem)) == ERROR_TIME_LIMIT)
        limits.seconds *= 1.3;
    assert_int_equal(code, ERROR_NONE);
    assert_int_equal(problem.value, 2);
    assert_true(started > 0);
    assert_int_equal(cores.idle, CORES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(as_many_helpers_give_way_as_other_work_needs),
        cmocka_unit_test(helpers_end_with_a_job_that_is_cancelled),
        cmocka_unit_test(helpers_stop_at_the_deadline_and_at_their_share_of_memory),
        cmocka_unit_test(helpers_give_up_memory_that_their_job_needs),
        cmocka_unit_test(helpers_change_no_value_and_no_move),
        cmocka_unit_test(a_helped_search_that_is_stopped_goes_on_when_asked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
